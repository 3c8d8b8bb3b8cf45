using System;
using System.Collections.Generic;
using System.Linq;
using Flingwalk;
using UnityEngine;
using UnityEngine.EventSystems;
using static Runner;

public static class FlingCameraTests
{
    const string TopDown = "camera.fov = 90\nstart = { pitch = 90, distance = 3.6 }";  // 100 points per metre.

    static Recording CreateSteadyFling(params string[] settings) => new Recording(settings).AddFling(100, 300, 1, t => new Vector2(200 + 1500 * t, 360));

    const string Android = "pan.curve = 'android'", DraggedObject = "pan.mode = 'obj'";
    const string Orthographic = "camera.projection = 'orthographic'", TightBounds = "pan.bounds = 5";
    const string Rectangle = "pan = { bounds = 8, bounds_z = 3, bounds_center_x = 2, bounds_center_z = -1 }";
    const string ViewBounds = "pan = { bounds = 40, bounds_z = 22, bounds_center_z = 9, bounds_hold = 'view' }";

    public static void GlideMatchesTrace() => ExpectFlingsMatchTrace();
    public static void AndroidGlideMatchesTrace() => ExpectFlingsMatchTrace(Android);
    public static void DraggedObjectMatchesTrace() => ExpectFlingsMatchTrace(DraggedObject);
    public static void OrthographicViewMatchesTrace() => ExpectFlingsMatchTrace(Orthographic);
    public static void BoundsMatchTrace() => ExpectFlingsMatchTrace(TightBounds);
    public static void AndroidGlideAtBoundsMatchesTrace() => ExpectFlingsMatchTrace(Android, TightBounds);
    public static void DraggedObjectAtBoundsMatchesTrace() => ExpectFlingsMatchTrace(DraggedObject, TightBounds);
    public static void RectangularBoundsMatchTrace() => ExpectFlingsMatchTrace(Rectangle);
    public static void ViewBoundsMatchTrace() => ExpectFlingsMatchTrace(ViewBounds);
    public static void OrthographicViewBoundsMatchTrace() => ExpectFlingsMatchTrace(ViewBounds, Orthographic);
    public static void ZoomLimitsMatchTrace() => ExpectFlingsMatchTrace("camera.min_distance = 11", "camera.max_distance = 13");
    public static void ZoomBeyond200MetersMatchesTrace() => ExpectMatchesTrace(CreateFarZoom("loop.tick_rate = 250", 96));
    public static void CombinedOptionsMatchTrace() => ExpectFlingsMatchTrace(Android, DraggedObject, Orthographic, TightBounds);

    static Recording CreateFarZoom(string tickRate, double wheelTimeMs) =>
        new Recording(tickRate, Orthographic, "max_distance = 420", "start = { pitch = 90, distance = 300 }").AddEvent(0, "move", 700, 400).AddEvent(wheelTimeMs, "wheel", -5);

    public static void ZoomBeyond200MetersMatchesTraceAt30Fps()
    {
        Recording recording = CreateFarZoom("loop.tick_rate = 120", 100);
        var game = new Game(recording);
        var trace = recording.ReadTrace();
        for (int tick = 4; tick < trace.Count; tick += 4)
        {
            game.Run(1 / 30.0, 30);
            ExpectNear(game.camera.orthographicSize, trace[tick]["cam_y"] * Mathf.Tan(25 * Mathf.Deg2Rad), 0.01, $"size at tick {tick}");
            ExpectNear((game.Focus - GetGroundAtCenter(trace[tick])).magnitude, 0, 0.01, $"focus at tick {tick}");
        }
        ExpectNear(trace.Last()["cam_y"], 420, 0.01, "final distance");
    }

    static void ExpectFlingsMatchTrace(params string[] settings)
    {
        Recording recording = new Recording("loop.tick_rate = 250", "start = { yaw = 30, pitch = 40 }", string.Join("\n", settings))
            .AddFling(96, 200, 8, t => new Vector2(300 + 900 * t + 2500 * t * t, 500 - 700 * t))
            .AddEvent(196, "wheel", 1)
            .AddEvent(1500, "wheel", -3)
            .AddFling(2000, 240, 8, t => new Vector2(1000 - 3000 * t, 200 + 3000 * t * t));
        ExpectMatchesTrace(recording);
    }

    /// <summary>
    /// Runs a recording at 250 Hz, one frame per tick, and compares the camera's transform with the trace.
    /// </summary>
    internal static void ExpectMatchesTrace(Recording recording, Action<Game> setUp = null, double tolerance = 0.01)
    {
        var game = new Game(recording);
        setUp?.Invoke(game);
        foreach (var row in recording.ReadTrace().Skip(1))
        {
            game.Frame(Math.Round(row["t"], 3));
            ExpectNear((game.Focus - GetGroundAtCenter(row)).magnitude, 0, tolerance, $"focus at {row["t"]} s");
            ExpectNear((game.draggedObject.position - new Vector3(row["obj_x"], 0, row["obj_z"])).magnitude, 0, 0.01, $"object at {row["t"]} s");
            ExpectNear(Mathf.DeltaAngle(game.camera.transform.eulerAngles.y, row["cam_yaw"]), 0, 0.05, "yaw");
            float distance = row["cam_y"] / Mathf.Sin(row["cam_pitch"] * Mathf.Deg2Rad);
            if (game.camera.orthographic) ExpectNear(game.camera.orthographicSize, distance * Mathf.Tan(25 * Mathf.Deg2Rad), 0.01, "size");
            else ExpectNear(game.camera.transform.position.y, row["cam_y"], tolerance, "height");
        }
    }

    internal static Vector3 GetCameraPosition(Dictionary<string, float> row) => new Vector3(row["cam_x"], row["cam_y"], row["cam_z"]);

    static Vector3 GetGroundAtCenter(Dictionary<string, float> row)
    {
        Vector3 forward = Quaternion.Euler(row["cam_pitch"], row["cam_yaw"], 0) * Vector3.forward;
        return GetCameraPosition(row) - forward * (row["cam_y"] / forward.y);
    }

    public static void GlideMatchesWithOneSamplePerFrame()
    {
        double maxError = 0;
        foreach (string curve in new[] { "pan.curve = 'exponential'", "pan.curve = 'android'" })
        {
            Recording recording = CreateSteadyFling(TopDown, curve);
            float expected = recording.ReadTrace().Last()["focus_x"];
            foreach (int fps in new[] { 20, 30, 60, 144 })
            {
                foreach (bool finger in new[] { false, true })
                {
                    // The press is seen up to a frame late, so the glide is measured from the release.
                    Game game = new Game(recording) { useFinger = finger }.Run(0.3, fps);
                    float dragged = game.Focus.x + ((finger ? FakeDevices.Records[0].position : FakeDevices.Mouse).x - 650) / 100;
                    maxError = Math.Max(maxError, Math.Abs((game.Run(4, fps).Focus.x - dragged) / (expected + 4.5) - 1));
                }
            }
        }

        ExpectAtMost(100 * maxError, 5, "percent of the glide, with one sample a frame");
    }

    public static void PansXyPlane()
    {
        Recording recording = new Recording(TopDown).AddFling(96, 200, 8, t => new Vector2(300 + 900 * t, 500 - 700 * t));
        var game = new Game(recording);
        game.fling.plane = PanPlane.XY;
        game.camera.orthographic = true;
        game.fling.useViewFromFeel = true;
        var end = recording.ReadTrace().Last();
        ExpectNear((game.Run(4, 250).camera.transform.position - new Vector3(end["focus_x"], end["focus_z"], -3.6f)).magnitude, 0, 0.01, "position error (m)");
        Expect(game.camera.orthographic, "it is still orthographic");
    }

    public static void IsIndependentOfPixelDensity()
    {
        Recording recording = CreateSteadyFling(TopDown, "pan.curve = 'android'");
        float expectedFocus = new Game(recording).Run(3, 60).Focus.x;
        var phone = new Game(recording) { pixelsPerPoint = 3, useFinger = true };
        phone.camera.pixelRect = new Rect(0, 0, 3840, 2160);
        Screen.dpi = 480;
#if UNITY_2021_1_OR_NEWER
        UnityEngine.Device.Application.SimulatesPhone = true;
#else
        Application.isMobilePlatform = true;
#endif
        ExpectNear(phone.Run(3, 60).Focus.x, expectedFocus, 0.01, "focus");
    }

    public static void GlidesWhileGameIsPaused()
    {
        var game = new Game(CreateSteadyFling(TopDown));
        Time.timeScale = 0;
        ExpectNear(game.Run(4, 100).Focus.x, -11, 0.05, "focus");
    }

    public static void UiBlocksPressButColliderDoesNot()
    {
        foreach (BaseRaycaster raycaster in new[] { new BaseRaycaster(), new PhysicsRaycaster() })
        {
            var game = new Game(CreateSteadyFling(TopDown));
            EventSystem.current = new EventSystem { raycaster = raycaster, covered = game.camera.pixelRect };
            ExpectNear(game.Run(4, 100).Focus.x, raycaster is PhysicsRaycaster ? -11 : 0, 0.05, "focus");
        }
    }

    public static void PressStopsGlide()
    {
        Game game = new Game(CreateSteadyFling(TopDown).AddEvent(601, "down", 5, 5).AddEvent(602, "up", 5, 5)).Run(0.61, 100);
        float caught = game.Focus.x;
        ExpectNear(game.Run(2, 100).Focus.x, caught, 0, "focus");
        Expect(game.Focus.x < -6, "it glided before the press");
    }

    public static void FocusLossEndsDrag()
    {
        Game game = new Game(CreateSteadyFling(TopDown)).Run(0.2, 100);
        game.fling.Method<Action<bool>>("OnApplicationFocus")(false);
        ExpectNear(game.Run(2, 100).Focus.x, -1.5, 0.001, "focus");
    }

    public static void CancelOrDisableEndsGlide()
    {
        foreach (bool disables in new[] { false, true })
        {
            Game game = new Game(CreateSteadyFling(TopDown)).Run(0.5, 100);
            float stopped = game.Focus.x;
            if (disables) game.fling.enabled = false;
            else game.fling.Cancel();
            game.fling.enabled = true;
            ExpectNear(game.Run(2, 100).Focus.x, stopped, 0, "focus");
        }
    }

    public static void TwoFrameFlingGlides()
    {
        Recording recording = new Recording(TopDown).AddEvent(99, "down", 200, 360).AddEvent(149, "up", 300, 360);
        ExpectNear(new Game(recording) { useFinger = true }.Run(0.15, 20).fling.Velocity.x, -20, 0.01, "velocity");
    }

    public static void ReversedStrokeDoesNotGlide()
    {
        Recording recording = new Recording(TopDown).AddFling(100, 200, 10, t => new Vector2(200 + 1500 * Mathf.Min(t, 0.15f) - 10 * t, 360));
        ExpectNear(new Game(recording).Run(0.32, 100).fling.Velocity.magnitude, 0, 0, "speed");
    }

    public static void GroundStaysBetweenClipPlanes()
    {
        foreach (string view in new[] { "start.pitch = 35\n" + Orthographic, "start.pitch = 8\n" + Orthographic, "start.pitch = 30" })
        {
            var game = new Game(new Recording(view));
            foreach (float distance in new[] { 12, 21, 200, 2 })
            {
                game.fling.Distance = distance;
                Transform cameraTransform = game.Run(0.02, 100).camera.transform;
                foreach (float y in new[] { 0, 720 })
                {
                    float depth = Vector3.Dot(game.GetGroundPoint(new Vector2(0, y)) - cameraTransform.position, cameraTransform.forward);
                    Expect(depth > game.camera.nearClipPlane && depth < game.camera.farClipPlane, $"{depth} m deep at {distance} m, with {view}");
                }
            }
        }
    }

    public static void StartOutsideBoundsWarnsWithoutMoving()
    {
        var game = new Game(new Recording());
        game.camera.transform.SetPositionAndRotation(new Vector3(500, 30, 475), Quaternion.Euler(50, 0, 0));
        ExpectNear(game.Run(2, 60).camera.transform.position.x, 500, 0, "x");
        ExpectOneMessage("Origin");
    }

    public static void DrawsBoundsGizmo()
    {
        new Game(new Recording(Rectangle)).fling.Send("OnDrawGizmosSelected");
        ExpectNear((Gizmos.LastCenter - new Vector3(2, 0, -1)).magnitude + (Gizmos.LastSize - new Vector3(16, 0, 6)).magnitude, 0, 0, "position error (m)");
    }

    public static void NormalizesScrollOnEachPlatform()
    {
#if FLINGWALK_INPUT_SYSTEM_1_9
        var units = new[] { Tuple.Create(RuntimePlatform.WindowsPlayer, 120), Tuple.Create(RuntimePlatform.WindowsPlayer, 1), Tuple.Create(RuntimePlatform.OSXPlayer, 1) };
#else
        var units = new[] { Tuple.Create(RuntimePlatform.WindowsPlayer, 120), Tuple.Create(RuntimePlatform.OSXPlayer, 20) };
#endif
        foreach (var unit in units)
        {
            var game = new Game(new Recording().AddEvent(0, "move", 640, 360).AddEvent(50, "wheel", 1).AddEvent(1500, "wheel", -50));
            Application.platform = unit.Item1;
            FakeDevices.ScrollPerNotch = unit.Item2;
            ExpectNear(game.Run(1.4, 60).fling.Distance, 10, 0.001, "after a notch");
            ExpectNear(game.Run(1.4, 60).fling.Distance, 17.28, 0.001, "after a flood of notches");
        }
    }

    public static void FlyToRaisesStoppedAtTarget()
    {
        var game = new Game(new Recording());
        int stops = 0;
        game.fling.Stopped += () => stops++;
        game.fling.FlyTo(new Vector3(30, 5, 500));
        Expect(game.Run(0.3, 60).Focus.z < 99 && stops == 0, "it is on its way");
        ExpectNear((game.Run(3, 60).Focus - new Vector3(30, 0, 100)).magnitude, 0, 0.01, "position error (m)");
        Expect(stops == 1, $"{stops} stops");
    }

    public static void WarnsOfOverridingCinemachineBrain()
    {
        var game = new Game(new Recording());
        game.camera.gameObject.AddComponent<CinemachineBrain>();
        game.Run(0.1, 60);
        ExpectOneMessage("Moved Transform");
    }

    public static void DrivesCinemachineCamera()
    {
        ExpectMatchesTrace(new Recording("loop.tick_rate = 250", Orthographic).AddFling(96, 200, 8, t => new Vector2(300 + 900 * t, 500)).AddEvent(400, "wheel", -2), game =>
        {
            var virtualCamera = new GameObject().AddComponent<CinemachineCamera>();
            game.camera.gameObject.AddComponent<CinemachineBrain>().active = virtualCamera;
            game.fling.movedTransform = virtualCamera.transform;
        });
        Expect(Debug.Messages.Count == 0, "no warning");
    }

    public static void AcceptsScriptedInput()
    {
        Game game = new Game(new Recording(TopDown)).Run(0.1, 100);
        game.fling.readDevices = false;
        game.fling.Press(new Vector2(200, 360), 0.1);
        for (int ms = 10; ms <= 300; ms += 10) game.fling.Drag(new Vector2(200 + 1.5f * ms, 360), 0.1 + ms / 1000.0);
        game.fling.Release(new Vector2(650, 360), 0.4);
        ExpectNear(game.Run(4, 100).Focus.x, -11, 0.05, "focus");
    }
}
