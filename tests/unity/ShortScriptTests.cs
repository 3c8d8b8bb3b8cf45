using System.Linq;
using UnityEngine;
using static Runner;

/// <summary>The two scripts of flingwalk export --script, against the trace.</summary>
public static class ShortScriptTests
{
    static readonly int[] FrameRates = { 30, 144 };

    static Game CreateGameWithoutPackage(Recording recording)
    {
        var game = new Game(recording);
        game.Frame(0);  // The FlingCamera applies the recording's view in this frame.
        game.fling.enabled = game.walker.enabled = false;
        return game;
    }

    public static void PanEndMatchesTrace()
    {
        foreach (int fps in FrameRates)
        {
            foreach (Vector2 speed in new[] { new Vector2(1200, 0), new Vector2(0, -700), new Vector2(-600, 700) })
            {
                Recording recording = new Recording("duration_ms = 4000").AddFling(100, 300, 1, t => new Vector2(640, 360) + speed * (t - 0.1f));
                var end = recording.ReadTrace().Last();
                var expected = new Vector3(end["focus_x"], 0, end["focus_z"]);
                Game game = CreateGameWithoutPackage(recording);
                game.camera.gameObject.AddComponent<FlingPan>();
                ExpectNear((game.Run(end["t"], fps).Focus - expected).magnitude / expected.magnitude, 0, 0.03, $"relative error at {fps} fps, {speed.y}");
            }
        }
    }

    public static void PanDoesNotGlideAfterPause()
    {
        Game game = CreateGameWithoutPackage(new Recording().AddEvent(100, "down", 300, 360).AddEvent(150, "move", 500, 360).AddEvent(200, "move", 700, 360).AddEvent(500, "up", 700, 360));
        game.camera.gameObject.AddComponent<FlingPan>();
        Vector3 held = game.Run(0.4, 60).Focus;
        ExpectNear((game.Run(1, 60).Focus - held).magnitude, 0, 1e-4, "glide");
    }

    static Game CreateGameWithPan(Recording recording)
    {
        Game game = CreateGameWithoutPackage(recording);
        game.camera.gameObject.AddComponent<FlingPan>();
        return game;
    }

    public static void DragFromUiDoesNotPan()
    {
        Game game = CreateGameWithPan(new Recording().AddEvent(100, "down", 100, 360).AddEvent(150, "move", 500, 360).AddEvent(200, "move", 700, 360).AddEvent(210, "up", 700, 360));
        UnityEngine.EventSystems.EventSystem.current = new UnityEngine.EventSystems.EventSystem { covered = new Rect(0, 0, 200, 720) };
        Vector3 before = game.Focus;
        ExpectNear((game.Run(1, 60).Focus - before).magnitude, 0, 1e-4, "pan");
    }

    public static void PanDoesNotJumpWhenReenabled()
    {
        Game game = CreateGameWithPan(new Recording().AddEvent(100, "down", 100, 360).AddEvent(150, "move", 120, 360).AddEvent(300, "move", 900, 360));
        Vector3 before = game.Run(0.2, 60).Focus;
        game.camera.GetComponent<FlingPan>().enabled = false;
        game.Run(0.2, 60).camera.GetComponent<FlingPan>().enabled = true;
        ExpectNear((game.Run(0.2, 60).Focus - before).magnitude, 0, 1e-4, "jump");
    }

    public static void PanCastsNoRayWhenIdle()
    {
        Game game = CreateGameWithPan(new Recording());
        int before = Camera.raysCast;
        game.Run(0.2, 60);
        ExpectNear(Camera.raysCast - before, 0, 0, "rays");
    }

    public static void SecondFingerDoesNotPan()
    {
        Game game = CreateGameWithPan(new Recording().AddEvent(100, "touch", 1, "down", 300, 360).AddEvent(200, "touch", 2, "down", 900, 360)
            .AddEvent(300, "touch", 1, "up", 300, 360).AddEvent(400, "touch", 2, "up", 900, 360));
        Vector3 before = game.Focus;
        for (int step = 0; step < 10; step++) ExpectNear((game.Run(0.1, 60).Focus - before).magnitude, 0, 1e-4, $"pan at step {step}");
    }

    public static void PanFollowsPointerInBothPlanesAndModes()
    {
        foreach (bool is2D in new[] { false, true })
        {
            foreach (FlingPan.Mode mode in new[] { FlingPan.Mode.cam, FlingPan.Mode.obj })
            {
                var recording = new Recording().AddFling(100, 300, 1, t => new Vector2(640 + 600 * t, 360 - 300 * t));
                Game game = CreateGameWithoutPackage(recording);
                game.camera.orthographic = is2D;
                if (is2D) game.camera.transform.SetPositionAndRotation(new Vector3(0, 0, -10), Quaternion.Euler(0, 0, 0));
                Transform moved = mode == FlingPan.Mode.cam ? game.camera.transform : game.draggedObject;
                moved.gameObject.AddComponent<FlingPan>().mode = mode;

                // The pointer's position on the plane, relative to what it holds.
                System.Func<Vector3> getGrabOffset = () =>
                {
                    Vector3 point = is2D ? game.camera.ScreenPointToRay(FakeDevices.Mouse).origin : game.GetGroundPoint(FakeDevices.Mouse);
                    return mode == FlingPan.Mode.cam ? point : point - moved.position;
                };
                game.Run(0.15, 60);
                Vector3 start = moved.position, grabOffset = getGrabOffset();
                game.Run(0.25, 60);
                ExpectNear((getGrabOffset() - grabOffset).magnitude, 0, 1e-3, $"slip with {mode}, 2D {is2D}");
                Vector3 released = moved.position;
                game.Run(2, 60);
                Expect(Vector3.Dot(moved.position - released, (released - start).normalized) > 1, $"glide with {mode}, 2D {is2D}");
                ExpectNear(is2D ? moved.position.z - start.z : moved.position.y - start.y, 0, 1e-4, "motion off the plane");
            }
        }
    }

    static Transform AddUnsmoothedWalker(Game game)
    {
        TurningWalker walker = game.walker.gameObject.AddComponent<TurningWalker>();
        walker.AxisSensitivity = walker.AxisGravity = 1000;
        return walker.transform;
    }

    public static void WalkerRampsUpAtAxisSensitivity()
    {
        Game game = CreateGameWithoutPackage(new Recording().HoldKey("forward", 1, 3000));
        game.walker.gameObject.AddComponent<TurningWalker>();
        // A ramp of 1/8 s costs half of that time.
        ExpectNear(game.Run(1, 240).walker.transform.position.z, 2 * (1 - 1 / 16.0), 0.01, "distance");
    }

    public static void WalkerHandlesPauseAndEmptyAnimator()
    {
        Game game = CreateGameWithoutPackage(new Recording().HoldKey("forward", 1, 3000));
        Animator animator = game.walker.gameObject.AddComponent<Animator>();
        animator.applyRootMotion = true;
        animator.runtimeAnimatorController = null;
        Transform walker = AddUnsmoothedWalker(game);
        game.Run(0.5, 60);
        Time.timeScale = 0;
        game.Run(0.5, 60);
        Time.timeScale = 1;
        game.Run(0.5, 60);
        ExpectNear(walker.position.z, 2, 0.1, "distance");
    }

    /// <summary>The second turn starts after a pause in mid-turn, and the third is a diagonal.</summary>
    public static void WalkerTurnMatchesTrace()
    {
        Recording recording = new Recording("loop.tick_rate = 240", "move = { axis_sensitivity = 1000, axis_gravity = 1000 }")
            .HoldKey("right", 1, 168).HoldKey("left", 501, 1501).HoldKey("forward", 1001, 1501);
        var trace = recording.ReadTrace();
        foreach (int fps in FrameRates)
        {
            Game game = CreateGameWithoutPackage(recording);
            Transform walker = AddUnsmoothedWalker(game);
            foreach (int sixths in new[] { 1, 4, 5, 7, 8 })
            {
                game.Run(sixths / 6.0 - Time.unscaledTimeAsDouble, fps);
                ExpectNear(Mathf.DeltaAngle(walker.eulerAngles.y, trace[sixths * 40]["facing"]), 0, 2, $"facing after {sixths}/6 s at {fps} fps");
            }
            Vector3 before = walker.position;
            game.Run(1.0 / 6, fps);
            ExpectNear((walker.position - before).magnitude * 6, 2, 0.01, "speed on a diagonal");
        }
    }
}
