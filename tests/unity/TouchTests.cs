using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.EventSystems;
using static FlingCameraTests;
using static Runner;

public static class TouchTests
{
    const string TopDown = "camera.fov = 90\nstart = { pitch = 90, distance = 3.6 }";  // 100 points per metre.

    static Recording CreateTiltedRecording(string settings = "") => new Recording("loop.tick_rate = 250", "start = { yaw = 30, pitch = 40 }", settings);

    static Func<float, Vector2> MakeLine(float x, float y, float deltaX, float deltaY) => fraction => new Vector2(x + deltaX * fraction, y + deltaY * fraction);

    static Func<float, Vector2> MakeSpiral(float radius, float degrees) =>
        fraction => new Vector2(640, 400) + new Vector2(Mathf.Cos(degrees * fraction * Mathf.Deg2Rad), Mathf.Sin(degrees * fraction * Mathf.Deg2Rad)) * (radius * (1 + fraction / 2));

    static Recording AddTwist(Recording recording) => recording.AddStroke(4, 96, 400, MakeSpiral(120, 70), 100).AddStroke(2, 100, 400, MakeSpiral(-120, 70), 140);

    public static void TapAndFlingMatchTrace() => ExpectMatchesTrace(CreateTiltedRecording().AddStroke(0, 96, 48, MakeLine(600, 400, 5, 0)).AddStroke(0, 400, 200, MakeLine(300, 500, 400, 0)));
    public static void PinchMatchesTrace() => ExpectMatchesTrace(CreateTiltedRecording().AddStroke(0, 96, 400, MakeLine(640, 300, 0, -100), 100).AddStroke(1, 96, 400, MakeLine(640, 450, 0, 100), 100));
    public static void TwistMatchesTrace() => ExpectMatchesTrace(AddTwist(CreateTiltedRecording()));
    public static void OrthographicTwistMatchesTrace() => ExpectMatchesTrace(AddTwist(CreateTiltedRecording("projection = 'orthographic'")));
    public static void DisabledTwistMatchesTrace() => ExpectMatchesTrace(AddTwist(CreateTiltedRecording("twist = false")));
    public static void ObjectModeTwistMatchesTrace() => ExpectMatchesTrace(AddTwist(CreateTiltedRecording("pan.mode = 'obj'")));
    public static void ThirdFingerMatchesTrace() => ExpectMatchesTrace(AddTwist(CreateTiltedRecording()).AddStroke(1, 200, 200, MakeLine(100, 100, 300, 0)));

    public static void FirstOfThreeReleasedMatchesTrace() => ExpectMatchesTrace(AddTwist(new Recording("loop.tick_rate = 500").AddStroke(1, 40, 96, MakeLine(100, 100, 0, 0), 6)));

    public static void ScreenRotationDoesNotPan()
    {
        var game = new Game(new Recording(TopDown).AddEvent(20, "touch", 0, "down", 100, 600).AddEvent(200, "touch", 0, "move", 600, 200).AddEvent(300, "touch", 0, "move", 650, 200));
        game.Run(0.1, 30).camera.pixelRect = new Rect(0, 0, 720, 1440);
        ExpectNear(game.Run(0.15, 30).Focus.magnitude, 0, 1e-4, "after the turn");
        ExpectNear(game.Run(0.2, 30).Focus.x, -0.25, 1e-4, "after 50 more pixels");
    }

    public static void CanceledTouchMatchesTrace() => ExpectMatchesTrace(CreateTiltedRecording().AddStroke(0, 96, 200, MakeLine(300, 500, 400, 0), 4, "cancel"));

    public static void NoisyFlingsMatchTrace()
    {
        for (int seed = 0; seed < 8; seed++) ExpectMatchesTrace(Recording.CreateNoisy("flick", seed, "loop.tick_rate = 250", seed < 6 ? "" : "even_glide = false"));
    }

    public static void NoisyTwoFingerGesturesMatchTrace()
    {
        for (int seed = 0; seed < 8; seed++) ExpectMatchesTrace(Recording.CreateNoisy("fingers", seed, "loop.tick_rate = 500"));
    }

    public static void StaggeredReleaseMatchesTrace()
    {
        ExpectMatchesTrace(CreateTiltedRecording().AddStroke(0, 96, 200, MakeLine(200, 400, 300, 0)).AddStroke(1, 96, 280, MakeLine(400, 400, 420, 0)));
    }

    public static void PressAfterLostReleaseStartsNewDrag()
    {
        var game = new Game(new Recording(TopDown));
        game.fling.readDevices = false;
        game.Run(0.1, 60).fling.Press(new Vector2(100, 300), 0.1);
        game.Run(0.1, 60).fling.Press(new Vector2(500, 300), 0.2);
        game.fling.Drag(new Vector2(600, 300), 0.21);
        ExpectNear(game.Run(0.1, 60).Focus.x, -1, 0.001, "focus");
    }

    static Recording AddPinchPastLimit(Recording recording) =>
        recording.AddStroke(0, 100, 400, fraction => new Vector2(500 + 110 * Mathf.Sin(2.6f * fraction), 400), 100).AddStroke(1, 100, 400, MakeLine(640, 400, 0, 0), 100);

    public static void PinchPastLimitMatchesTrace() => ExpectMatchesTrace(AddPinchPastLimit(CreateTiltedRecording("max_distance = 12")));

    public static void FollowPinchMatchesTraceAt30Fps()
    {
        Recording recording = AddPinchPastLimit(new Recording("camera.mode = 'follow'", "start.follow_zoom = 5"));
        var game = new Game(recording);
        game.UseFollowCamera();
        ExpectNear(game.Run(3, 30).camera.transform.position.y, recording.ReadTrace().Last()["cam_y"], 0.2, "height");
    }

    public static void ZoomDuringOverscrollMatchesTrace() => ExpectMatchesTrace(CreateTiltedRecording("bounds = 1").AddFling(100, 600, 8, t => new Vector2(300 + 1000 * t, 400)).AddEvent(400, "wheel", 3));

    public static void LowPitchWithViewBoundsMatchesTrace() =>
        ExpectMatchesTrace(new Recording("loop.tick_rate = 250", "start.pitch = 15", "pan = { bounds = 30, bounds_hold = 'view' }").AddStroke(0, 100, 200, MakeLine(300, 500, 600, 100)));

    public static void TiltUnderViewBoundsPreservesFocus()
    {
        var game = new Game(new Recording("pan.bounds_hold = 'view'"));
        game.Run(0.1, 30).fling.Focus = new Vector3(0, 0, 80);
        Transform cameraTransform = game.camera.transform;
        for (int frame = -40; frame <= 40; frame++)
        {
            Vector3 focus = game.Focus;
            cameraTransform.rotation = Quaternion.Euler(10 + Math.Abs(frame), 0, 0);
            cameraTransform.position = focus - cameraTransform.forward * 12;
            game.Run(1 / 30.0, 30);
        }
        ExpectNear(game.Focus.z, 80, 0.01, "focus");
    }

    public static void PanAtZoomLimitMatchesTrace()
    {
        ExpectMatchesTrace(CreateTiltedRecording("max_distance = 12").AddStroke(0, 96, 400, MakeLine(200, 400, 600, 0), 100).AddStroke(1, 96, 400, MakeLine(300, 400, 600, 0), 100));
    }

    /// <summary>Each press is at the end of a frame, and each finger pauses before its release.</summary>
    public static void StopMatchesTraceAt30Fps()
    {
        Func<string, Recording> drag = settings => CreateTiltedRecording(settings).AddStroke(0, 100, 400, MakeLine(200, 200, 900, 450), 100);
        Func<string, float, Recording> pinch = (settings, spread) => CreateTiltedRecording(settings).AddStroke(0, 100, 400, MakeLine(640, 250, 0, -spread), 100).AddStroke(1, 100, 400, MakeLine(640, 500, 0, spread), 100);
        var recordings = new[]
        {
            CreateTiltedRecording("slop = 30").AddStroke(0, 100, 400, MakeLine(600, 400, 20, 0), 100), drag("slop = 30"),
            drag("pan = { bounds = 3, bounds_z = 2, bounds_center_x = 1, bounds_center_z = -1 }"),
            drag("pan = { bounds = 32, bounds_z = 22, bounds_center_z = 9, bounds_hold = 'view' }"),
            pinch("", 100), pinch("min_distance = 10", 100), pinch("max_distance = 14", -60),
            CreateTiltedRecording("twist = false").AddStroke(0, 100, 400, MakeSpiral(120, 70), 100).AddStroke(1, 100, 400, MakeSpiral(-120, 70), 100),
        };
        ExpectAtMost(recordings.Max(recording =>
        {
            var end = recording.ReadTrace().Last();
            Vector3 cameraTransform = new Game(recording).Run(end["t"], 30).camera.transform.position;
            return Vector3.Distance(cameraTransform, new Vector3(end["cam_x"], end["cam_y"], end["cam_z"]));
        }), 0.01, "map camera's final position error at 30 fps (m)");
    }

    public static void TwistMatchesTraceAt30Fps()
    {
        Recording recording = CreateTiltedRecording().AddStroke(0, 100, 1000, MakeSpiral(120, 70), 100).AddStroke(1, 100, 1000, MakeSpiral(-120, 70), 100);
        float yaw = new Game(recording).Run(2, 30).camera.transform.eulerAngles.y;
        ExpectAtMost(Math.Abs(Mathf.DeltaAngle(yaw, recording.ReadTrace().Last()["cam_yaw"])), 0.5, "degrees of twist at 30 fps");
    }

    public static void UiTouchDoesNotBlockOtherFinger()
    {
        foreach (int thumbMs in new[] { 20, 200 })
        {
            var game = new Game(new Recording(TopDown).AddStroke(0, thumbMs, 800, MakeLine(50, 650, 300, 0)).AddStroke(1, 100, 400, MakeLine(600, 300, 200, 0), 200));
            EventSystem.current = new EventSystem { covered = new Rect(0, 0, 100, 100) };
            ExpectNear((game.Run(2, 60).camera.transform.position - new Vector3(-2, 3.6f, 0)).magnitude, 0, 0.001, "position error (m)");
        }
    }

    public static void QueriesReplacedEventSystem()
    {
        var game = new Game(new Recording(TopDown).AddStroke(0, 20, 48, MakeLine(50, 50, 0, 0)).AddStroke(0, 300, 200, MakeLine(50, 50, 200, 0)));
        EventSystem.current = new EventSystem();
        game.Run(0.2, 60);
        EventSystem.current = new EventSystem { covered = game.camera.pixelRect };
        ExpectNear(game.Run(1, 60).Focus.x, 0, 0.001, "focus");
    }

    public static void BlocksPointerCallbackBlocksPress()
    {
        var game = new Game(new Recording(TopDown).AddStroke(0, 20, 200, MakeLine(50, 700, 200, 0)));
        game.fling.BlocksPointer = pixels => pixels.y < 100;
        ExpectNear(game.Run(1, 60).Focus.x, 0, 0.001, "focus");
    }

#if UNITY_2021_2_OR_NEWER
    public static void UiToolkitBlocksPressWithoutEventSystem()
    {
        var game = new Game(new Recording(TopDown).AddStroke(0, 20, 200, MakeLine(50, 50, 200, 0)));
        new GameObject().AddComponent<UnityEngine.UIElements.UIDocument>().rootVisualElement.covered = new Rect(0, 0, 100, 100);
        ExpectNear(game.Run(1, 60).Focus.x, 0, 0.001, "focus");
    }
#endif

#if UNITY_6000_5_OR_NEWER
    public static void PanelRendererBlocksPress()
    {
        var game = new Game(new Recording(TopDown).AddStroke(0, 20, 200, MakeLine(50, 50, 200, 0)));
        var renderer = new GameObject().AddComponent<UnityEngine.UIElements.PanelRenderer>();
        renderer.root.covered = new Rect(0, 0, 100, 100);
        ExpectNear(game.Run(1, 60).Focus.x, 0, 0.001, "focus");
        Expect(renderer.callbacks == 0, "a callback is still registered");
    }
#endif

    /// <summary>
    /// The events that a press of <paramref name="lengthMs"/> raises. It moves 3 points, and may then be dragged.
    /// </summary>
    static string SimulatePress(int lengthMs, bool dragsAfterwards, bool hasListener, bool finger, int fps)
    {
        Recording recording = new Recording().AddEvent(100, "down", 300, 200).AddEvent(200, "move", 303, 200);
        if (dragsAfterwards) recording.AddEvent(100 + lengthMs, "move", 500, 200);
        var game = new Game(recording.AddEvent(dragsAfterwards ? 2000 : 100 + lengthMs, "up", dragsAfterwards ? 500 : 303, 200)) { useFinger = finger };
        string raised = "";
        game.fling.Tapped += pixels => raised += "tap";
        if (hasListener) game.fling.LongPressed += pixels => raised += Vector2.Distance(pixels, new Vector2(300, 520)) < 4 ? "long" : "elsewhere";
        return Math.Abs(game.Run(2.5, fps).Focus.x) > 1 ? raised + "pan" : raised;
    }

    public static void HandledLongPressSuppressesTapAndPan()
    {
        foreach (bool finger in new[] { false, true })
        {
            foreach (int fps in new[] { 30, 144 })
            {
                var cases = from hasListener in new[] { true, false } from lengthMs in new[] { 420, 600 } from drags in new[] { false, true }
                            select SimulatePress(lengthMs, drags, hasListener, finger, fps);
                Expect(string.Join(" ", cases) == "tap pan long long tap pan tap pan", string.Join(" ", cases));
            }
        }
    }

    public static void TwoFingersAreNotLongPress()
    {
        var game = new Game(new Recording().AddStroke(0, 100, 8, fraction => new Vector2(300, 300), 2000).AddStroke(1, 200, 8, fraction => new Vector2(500, 300), 200));
        game.fling.LongPressed += pixels => Expect(false, "LongPressed was raised");
        Expect(!game.Run(2.5, 60).fling.IsDragging, "IsDragging is true after the release");
    }

    public static void TapWithinOneFrameIsRaisedOnce()
    {
        foreach (bool finger in new[] { false, true })
        {
            var game = new Game(new Recording().AddEvent(101, "down", 300, 200).AddEvent(105, "up", 300, 200)) { useFinger = finger };
            var taps = new List<Vector2>();
            game.fling.Tapped += taps.Add;
            game.Run(1, 20);
            Expect(taps.Count == 1 && taps[0] == new Vector2(300, 520), $"{taps.Count} taps");
        }
    }

    public static void FlingAndStopRaiseEachEventOnce()
    {
        var game = new Game(new Recording().AddStroke(0, 100, 200, MakeLine(300, 500, 400, 0)).AddStroke(0, 500, 48, MakeLine(300, 500, 2, 0)));
        string raised = "";
        game.fling.DragStarted += () => raised += "drag ";
        game.fling.Tapped += pixels => raised += "tap ";
        game.fling.Stopped += () => raised += "stop ";
        game.Run(2, 60);
        Expect(raised == "drag stop ", raised);
    }
}
