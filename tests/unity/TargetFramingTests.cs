using System.Linq;
using UnityEngine;
using static Runner;

/// <summary>
/// The map camera's control mode and focus height. Each recording is compared with the trace at its tick rate, and at
/// 30 fps.
/// </summary>
public static class TargetFramingTests
{
    static Recording CreateWalk(string start = "") => new Recording("loop.tick_rate = 250", "move.model = 'direct'", "duration_ms = 7000", start);

    /// <summary>The mouse reports at the end of a frame at both rates, so both see the same fling.</summary>
    static Recording AddFling(Recording recording)
    {
        recording.AddEvent(1000, "down", 640, 360);
        for (int report = 1; report <= 150; report++) recording.AddEvent(1000 + report * 4 / 3.0, "move", 640 - report * 5 / 3.0, 360);
        return recording.AddEvent(1200, "up", 390, 360);
    }

    static Recording StartOnRoof(Recording recording, float roofSize = 80)
    {
        recording.character = new Vector3(0, 3, 0);
        return recording.Box(new Vector3(0, 1.5f, 0), new Vector3(roofSize, 3, roofSize));
    }

    /// <summary>At 30 fps a key is seen up to a frame late, so the tolerance is larger.</summary>
    static void ExpectMatchesTrace(Recording recording, float distance = 12, double tolerance = 0.01)
    {
        FlingCameraTests.ExpectMatchesTrace(recording, game => game.fling.keepInView = game.walker.transform, tolerance);

        var trace = recording.ReadTrace();
        var gameAt30Fps = new Game(recording);
        gameAt30Fps.fling.keepInView = gameAt30Fps.walker.transform;
        float maxError = Enumerable.Range(1, 69).Max(tenth => (gameAt30Fps.Run(0.1, 30).camera.transform.position - FlingCameraTests.GetCameraPosition(trace[25 * tenth])).magnitude);
        ExpectAtMost(maxError / distance, 0.05, "camera distances from the trace at 30 fps");
    }

    public static void KeepsRunnerInView() => ExpectMatchesTrace(CreateWalk().AddEvent(0, "press", "run").AddEvent(101, "press", "right"));

    public static void CatchesFastRunner() => ExpectMatchesTrace(CreateWalk("move.walk_speed = 30\nstart.distance = 3\nmove.acceleration = 100").HoldKey("right", 101, 5001), 30, 0.1);

    public static void FollowsBeyondViewBounds() =>
        ExpectMatchesTrace(CreateWalk("pan = { bounds = 15, bounds_hold = 'view' }\nstart.pitch = 90").AddEvent(0, "press", "run").AddEvent(101, "press", "right"), tolerance: 0.1);

    public static void PinchKeepsFollowingRunner()
    {
        Recording recording = CreateWalk().AddEvent(0, "press", "run").AddEvent(101, "press", "forward");
        foreach (int finger in new[] { 0, 1 }) recording.AddStroke(finger, 3001, 800, fraction => new Vector2(640 + (2 * finger - 1) * 100 * (1 + fraction), 360));
        ExpectMatchesTrace(recording, tolerance: 0.1);
    }

    public static void HeldKeyResumesFollowAfterGlide() => ExpectMatchesTrace(AddFling(CreateWalk().AddEvent(101, "press", "left")));

    public static void NewKeyResumesFollowImmediately() => ExpectMatchesTrace(AddFling(CreateWalk().AddEvent(101, "press", "left")).AddEvent(1501, "press", "forward"));

    public static void KeyAtReleaseDoesNotStopGlide() => ExpectMatchesTrace(AddFling(CreateWalk()).AddEvent(1200, "press", "left"));

    public static void ResizeDoesNotMoveIdleMap() => ExpectMatchesTrace(CreateWalk().HoldKey("right", 101, 3101).AddEvent(6000, "resize", 700, 720));

    public static void StickTurnStopsGlideButJitterDoesNot() =>
        ExpectMatchesTrace(AddFling(CreateWalk().AddEvent(101, "stick", 0, 0.6)).AddEvent(1301, "stick", 0.2, 0.6).AddEvent(1701, "stick", 0.6, -0.2));

    public static void PannedMapDoesNotFollow() => ExpectMatchesTrace(AddFling(CreateWalk().HoldKey("left", 101, 1101)).HoldKey("jump", 4001, 4200));

    public static void RisesToRoofAndPreservesZoom() =>
        ExpectMatchesTrace(StartOnRoof(CreateWalk("start.distance = 5")).AddEvent(101, "press", "forward").HoldKey("jump", 2001, 2400), 5);

    // The two controllers slide off an edge slightly differently.
    public static void FollowsFall() => ExpectMatchesTrace(StartOnRoof(CreateWalk(), 8).AddEvent(101, "press", "forward"), tolerance: 0.2);

    public static void DragsAndZoomsGroundFromRoof() =>
        ExpectMatchesTrace(AddFling(StartOnRoof(CreateWalk()).HoldKey("forward", 1, 101)).AddEvent(3000, "move", 900, 500).AddEvent(3100, "wheel", 2));

    public static void ZoomsAboutMovingCharacter() => ExpectMatchesTrace(CreateWalk().AddEvent(0, "move", 100, 100).AddEvent(101, "press", "right").AddEvent(4000, "wheel", 2).AddEvent(4100, "wheel", 2));

    public static void ZoomsOnCharacterAndAboveHorizon() =>
        ExpectMatchesTrace(CreateWalk("start.pitch = 15").AddEvent(0, "move", 800, 40).AddEvent(100, "wheel", -1).AddEvent(800, "move", 690, 330)
            .AddEvent(900, "wheel", 2).AddEvent(1000, "wheel", 2).AddEvent(1100, "wheel", 2).AddEvent(1200, "wheel", 2).AddEvent(1300, "wheel", 2));

    public static void ZoomOnCharacterKeepsItVisible()
    {
        Recording recording = CreateWalk().AddEvent(0, "move", 640, 315);
        for (int notch = 0; notch < 10; notch++) recording.AddEvent(100 + 100 * notch, "wheel", 1);
        ExpectMatchesTrace(recording, 4);
    }

    public static void PlainTransformResumesFollowByMoving()
    {
        var game = new Game(AddFling(CreateWalk()));
        Transform cart = game.fling.keepInView = new GameObject().transform;
        Expect(game.Run(5, 60).Focus.x > 10, "it stays where it was flung to");
        cart.position += new Vector3(-0.1f, 0, 0);
        ExpectNear(game.Run(3, 60).Focus.x, 0, 5, "focus");
    }
}
