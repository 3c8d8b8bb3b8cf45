using System;
using System.Collections.Generic;
using System.Linq;
using Flingwalk;
using UnityEngine;

/// <summary>
/// A scene with a recording's boxes and values. It runs frame by frame, and sends the recording's events to the fake
/// devices.
/// </summary>
public class Game
{
    static readonly Dictionary<string, KeyCode> KeyCodes = new Dictionary<string, KeyCode>
    {
        { "forward", KeyCode.W }, { "back", KeyCode.S }, { "left", KeyCode.A }, { "right", KeyCode.D }, { "run", KeyCode.LeftShift },
        { "jump", KeyCode.Space }, { "attack", KeyCode.J }, { "hit", KeyCode.K }, { "hurt", KeyCode.H },
    };

    public readonly Camera camera;
    public readonly FlingCamera fling;
    public readonly Walker walker;
    public readonly CharacterController controller;
    public readonly Transform draggedObject;
    public readonly Transform[] boxes;
    public float pixelsPerPoint = 1;
    public bool useFinger;

    readonly Queue<object[]> events;

    public Game(Recording recording)
    {
        camera = CreateEmptyScene();
        events = new Queue<object[]>(recording.events);
        Box(new Vector3(0, -0.5f, 0), new Vector3(400, 1, 400));
        boxes = recording.boxes.Select(box => Box(box[0], box[1], box[2])).ToArray();
        draggedObject = new GameObject().transform;
        draggedObject.position = new Vector3(3, 0, 0);

        fling = camera.gameObject.AddComponent<FlingCamera>();
        fling.draggedObject = draggedObject;
        walker = new GameObject().AddComponent<Walker>();
        walker.transform.position = recording.character;
        controller = walker.GetComponent<CharacterController>();
        fling.feel = walker.feel = recording.CreateFeel();
    }

    /// <summary>The ground point at the center of the screen.</summary>
    public Vector3 Focus => GetGroundPoint(camera.pixelRect.center);
    public Vector3 Feet => walker.transform.position - Vector3.up * controller.skinWidth;

    /// <summary>Unity's default scene, which has only the Main Camera.</summary>
    public static Camera CreateEmptyScene()
    {
        Scene.Clear();
        Solver.Clear();
        FakeDevices.Reset();
        Debug.Messages.Clear();
        Screen.dpi = 0;
        Time.timeScale = 1;
        Cursor.lockState = CursorLockMode.None;
        Application.isEditor = Application.isMobilePlatform = UnityEngine.Device.Application.SimulatesPhone = false;
        Application.platform = RuntimePlatform.WindowsPlayer;
        UnityEngine.EventSystems.EventSystem.current = null;

        var main = new GameObject("Main Camera") { tag = "MainCamera" };
        main.transform.position = new Vector3(0, 1, -10);
        return main.AddComponent<Camera>();
    }

    public static Transform Box(Vector3 center, Vector3 size, Vector3 angles = default(Vector3))
    {
        Transform box = new GameObject().AddComponent<BoxCollider>().transform;
        box.SetPositionAndRotation(center, Quaternion.Euler(angles.x, angles.y, angles.z));
        box.localScale = size;
        return box;
    }

    /// <summary>Disables the FlingCamera and adds a FollowCamera.</summary>
    public FollowCamera UseFollowCamera()
    {
        fling.enabled = false;
        var follow = camera.gameObject.AddComponent<FollowCamera>();
        follow.feel = walker.feel;
        follow.target = walker.transform;
        follow.rightStickXAxis = "Look X";
        follow.rightStickYAxis = "Look Y";
        return follow;
    }

    public Vector3 GetGroundPoint(Vector2 pixels)
    {
        Ray ray = camera.ScreenPointToRay(pixels);
        return ray.origin - ray.direction * (ray.origin.y / ray.direction.y);
    }

    public Game Run(double seconds, double fps)
    {
        for (double end = Time.unscaledTimeAsDouble + seconds - 1e-6; Time.unscaledTimeAsDouble < end;) Frame(Time.unscaledTimeAsDouble + 1 / fps);
        return this;
    }

    public void Frame(double time)
    {
        while (events.Count > 0 && (double)events.Peek()[0] <= time * 1000 + 1e-3) Apply(events.Dequeue());
        Scene.Frame(time);
        FakeDevices.EndFrame();
    }

    void Apply(object[] fields)
    {
        string name = (string)fields[1];
        if (name == "press" || name == "release") FakeDevices.Key(KeyCodes[(string)fields[2]]).Set(name == "press");
        else if (name == "resize") camera.pixelRect = new Rect(0, 0, ReadVector2(fields, 2).x, ReadVector2(fields, 2).y);
        else if (name == "wheel") FakeDevices.Wheel += Convert.ToSingle(fields[2]);
        else if (name == "stick") FakeDevices.Stick = ReadVector2(fields, 2);
        else if (name == "look") FakeDevices.RightStick = ReadVector2(fields, 2);
        else if (name == "mouse_look") FakeDevices.MouseDelta += new Vector2(ReadVector2(fields, 2).x, -ReadVector2(fields, 2).y);
        else if (name == "touch") FakeDevices.Touch(Convert.ToInt32(fields[2]), (string)fields[3], ToPixels(ReadVector2(fields, 4)));
        else if (useFinger) FakeDevices.Touch(0, name, ToPixels(ReadVector2(fields, 2)));
        else MoveMouse(name, ToPixels(ReadVector2(fields, 2)));
    }

    static Vector2 ReadVector2(object[] fields, int index) => new Vector2(Convert.ToSingle(fields[index]), Convert.ToSingle(fields[index + 1]));

    Vector2 ToPixels(Vector2 points) => new Vector2(points.x, 720 - points.y) * pixelsPerPoint;

    static void MoveMouse(string name, Vector2 pixels)
    {
        FakeDevices.Mouse = pixels;
        if (name != "move") FakeDevices.Key(KeyCode.Mouse0).Set(name == "down");
    }
}
