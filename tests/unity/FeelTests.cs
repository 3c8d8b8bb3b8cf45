using System;
using System.Linq;
using System.Reflection;
using Flingwalk;
using UnityEditor;
using UnityEngine;
using static Runner;

public static class FeelTests
{
    public static void FieldsAndDefaultsMatchExport()
    {
        var exported = new Recording().ReadExportedAsset();
        FieldInfo[] fields = typeof(Feel).GetFields();
        Expect(fields.Length == exported.Count, "the fields differ: " + string.Join(", ", exported.Keys.Except(fields.Select(field => field.Name))));
        foreach (FieldInfo field in fields) ExpectNear(Convert.ToSingle(field.GetValue(Feel.Defaults)), exported[field.Name], 0, field.Name);
    }

    public static void InspectorShowsMapSizesAsPanelDoes()
    {
        Feel feel = new Recording("pan = { bounds = 150, bounds_z = 60 }", "camera = { projection = 'orthographic', min_distance = 17.156, max_distance = 128.67 }").CreateFeel();
        EditorGUILayout.Typed["Map Depth"] = 200;
        new FeelEditor { target = feel }.OnInspectorGUI();
        var displayed = EditorGUILayout.Displayed;
        Expect(displayed["Map Width"] == 300 && displayed["Map Depth"] == 120 && displayed["Min Size"] == 8 && displayed["Max Size"] == 60, string.Join(", ", displayed));
        Expect(displayed.Count == typeof(Feel).GetFields().Length, "each field is drawn once");
        Expect(feel.boundsZ == 100 && feel.minDistance == 17.156f, "only the typed field changes");
    }

    public static void UsesDefaultsWithoutAsset()
    {
        Recording recording = new Recording().HoldKey("forward", 5, 1005);
        var game = new Game(recording);
        game.walker.feel = game.fling.feel = null;
        ExpectNear(game.Run(3, 120).Feet.z, recording.ReadTrace().Last()["char_z"], 0.01, "distance");
    }

    public static void InvalidValueLogsOncePerComponent()
    {
        foreach (double seconds in new[] { 0, 0.1 })
        {
            Game game = new Game(new Recording()).Run(seconds, 60);
            game.fling.feel.decelerationRate = float.NaN;
            game.Run(1, 60);
            Expect(Debug.Messages.Count == 2 && Debug.Messages.All(message => message.Contains("decelerationRate")), string.Join("; ", Debug.Messages));
        }
    }

    public static void MissingCameraLogsOncePerComponent()
    {
        var game = new Game(new Recording());
        UnityEngine.Object.Destroy(game.camera);
        game.Run(1, 60);
        Expect(Debug.Messages.Count == 2 && Debug.Messages.All(message => message.Contains("no camera")), string.Join("; ", Debug.Messages));
    }
}
