using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using Flingwalk;
using UnityEngine;

/// <summary>A recording that is built in code, and run through the flingwalk executable.</summary>
public class Recording
{
    public static string Program;

    public readonly List<object[]> events = new List<object[]>();
    public readonly List<Vector3[]> boxes = new List<Vector3[]>();
    public Vector3 character;

    readonly string settings;

    public Recording(params string[] settings)
    {
        this.settings = string.Join("\n", settings);
    }

    /// <summary>
    /// A gesture from tests/gesture_generator.h, with a random view. <paramref name="kind"/> is flick, fingers or look.
    /// </summary>
    public static Recording CreateNoisy(string kind, int seed, params string[] settings)
    {
        string[] lines = RunProcess($"{kind} {seed}", Path.Combine(Path.GetDirectoryName(Program), "tests/print_gesture")).TrimEnd().Split('\n');
        var recording = new Recording(lines[0], string.Join("\n", settings));
        foreach (string[] fields in lines.Skip(1).Select(line => line.Trim(' ', '[', ']', ',').Split(',')))
        {
            var arguments = fields.Skip(2).Select(field => field.Contains('"') ? field.Trim(' ', '"') : (object)double.Parse(field));
            recording.AddEvent(double.Parse(fields[0]), fields[1].Trim(' ', '"'), arguments.ToArray());
        }
        return recording;
    }

    public Recording AddEvent(double ms, string name, params object[] arguments)
    {
        events.Insert(events.Count(other => (double)other[0] <= ms), new object[] { ms, name }.Concat(arguments).ToArray());
        return this;
    }

    public Recording HoldKey(string action, double fromMs, double toMs) => AddEvent(fromMs, "press", action).AddEvent(toMs, "release", action);

    public Recording Box(Vector3 center, Vector3 size, Vector3 angles = default(Vector3))
    {
        boxes.Add(new[] { center, size, angles });
        return this;
    }

    /// <summary>One finger at 125 Hz. <paramref name="getPosition"/> receives the elapsed fraction of the stroke.</summary>
    public Recording AddStroke(int finger, double ms, int lengthMs, Func<float, Vector2> getPosition, int pauseMs = 4, string endPhase = "up")
    {
        AddEvent(ms, "touch", finger, "down", getPosition(0).x, getPosition(0).y);
        for (float t = 8; t <= lengthMs; t += 8) AddEvent(ms + t, "touch", finger, "move", getPosition(t / lengthMs).x, getPosition(t / lengthMs).y);
        return AddEvent(ms + lengthMs + pauseMs, "touch", finger, endPhase, getPosition(1).x, getPosition(1).y);
    }

    /// <summary>A mouse drag. <paramref name="getPosition"/> receives the seconds since the press.</summary>
    public Recording AddFling(double ms, int lengthMs, int intervalMs, Func<float, Vector2> getPosition)
    {
        AddEvent(ms, "down", getPosition(0).x, getPosition(0).y);
        for (int t = intervalMs; t <= lengthMs; t += intervalMs) AddEvent(ms + t, "move", getPosition(t / 1000f).x, getPosition(t / 1000f).y);
        Vector2 end = getPosition(lengthMs / 1000f);
        return AddEvent(ms + lengthMs + intervalMs / 2.0, "up", end.x, end.y);
    }

    /// <summary>The rows of flingwalk replay's trace.</summary>
    public List<Dictionary<string, float>> ReadTrace()
    {
        Run("replay", "--trace trace.csv");
        string[][] lines = File.ReadLines("trace.csv").Select(line => line.Split(',')).ToArray();
        return lines.Skip(1).Select(line => Enumerable.Range(0, line.Length).Where(i => !char.IsLetter(line[i][0]))
            .ToDictionary(i => lines[0][i], i => (float)double.Parse(line[i]))).ToList();
    }

    /// <summary>The fields of the Feel.asset that flingwalk export writes.</summary>
    public Dictionary<string, float> ReadExportedAsset()
    {
        // Otherwise the export would keep its view.
        if (File.Exists("package/Feel.asset")) File.Delete("package/Feel.asset");
        Run("export", "--unity package");
        return File.ReadLines("package/Feel.asset").Where(line => line.StartsWith("  ") && !line.StartsWith("  m_"))
            .Select(line => line.Split(':')).ToDictionary(parts => parts[0].Trim(), parts => float.Parse(parts[1]));
    }

    public Feel CreateFeel()
    {
        var feel = new Feel();
        foreach (var entry in ReadExportedAsset())
        {
            var field = typeof(Feel).GetField(entry.Key);
            field.SetValue(feel, field.FieldType.IsEnum ? Enum.ToObject(field.FieldType, (int)entry.Value) : Convert.ChangeType(entry.Value, field.FieldType));
        }

        return feel;
    }

    public static string RunProcess(string arguments, string program = null)
    {
        using (var process = Process.Start(new ProcessStartInfo(program ?? Program, arguments) { UseShellExecute = false, RedirectStandardOutput = true }))
        {
            string output = process.StandardOutput.ReadToEnd();
            process.WaitForExit();
            if (process.ExitCode != 0) throw new Exception("failed: flingwalk " + arguments);
            return output;
        }
    }

    static string FormatVector(Vector3 v) => $"[{v.x}, {v.y}, {v.z}]";

    void Run(string subcommand, string flags)
    {
        var lines = events.Select(fields => "[" + string.Join(", ", fields.Select(field => field is string ? $"'{field}'" : field.ToString())) + "],\n");
        var listed = boxes.Select(box => $"{{ center = {FormatVector(box[0])}, size = {FormatVector(box[1])}, rotation = {FormatVector(box[2])} }},\n");
        string start = character.magnitude > 0 ? $"start.character = {FormatVector(character)}\n" : "";
        File.WriteAllText("recording.toml", $"{start}boxes = [{string.Concat(listed)}]\nevents = [\n{string.Concat(lines)}]\n{settings}");
        RunProcess($"{subcommand} recording.toml {flags}");
    }
}
