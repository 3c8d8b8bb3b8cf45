using System;
using System.Linq;
using Flingwalk;
using UnityEngine;
using static Runner;

public static class FollowCameraTests
{
    static Recording CreateFollowRecording(params string[] settings) => new Recording("camera.mode = 'follow'", string.Join("\n", settings));

    static Recording CreateWallOrbit() => CreateFollowRecording("start.yaw = 180").Box(new Vector3(0, 3, -0.6f), new Vector3(40, 6, 0.5f)).AddEvent(0, "look", 1, 0).AddEvent(2500.001, "look", 0, 0);

    static Recording CreatePorchWalk() => CreateFollowRecording().AddEvent(0, "stick", 0, 0.5).AddEvent(4000.001, "stick", 0, 0)
        .Box(new Vector3(0, 2.25f, 2), new Vector3(0.9f, 0.3f, 0.3f)).Box(new Vector3(0, 2.5f, 4), new Vector3(4, 0.2f, 4));

    static Recording CreateBoxWalk() => CreateFollowRecording().AddEvent(0, "stick", 0.5, 0).AddEvent(4000.001, "stick", 0, 0)
        .Box(new Vector3(2, 1.5f, -0.8f), new Vector3(0.1f, 3, 0.1f)).Box(new Vector3(7, 2, -3), new Vector3(3, 4, 2), new Vector3(0, 25, 0));

    public static void OrbitByWallMatchesTrace() => ExpectMatchesTrace(CreateWallOrbit());
    public static void WalkThroughPorchMatchesTrace() => ExpectMatchesTrace(CreatePorchWalk());
    public static void WalkPastBoxesMatchesTrace() => ExpectMatchesTrace(CreateBoxWalk());
    public static void ZoomAndJumpMatchTrace() => ExpectMatchesTrace(CreateFollowRecording("invert_y = true").AddEvent(0, "look", 0.3, 0.2).AddEvent(500, "wheel", -3).HoldKey("jump", 1000.001, 1500));
    public static void MinZoomMatchesTrace() => ExpectMatchesTrace(CreateFollowRecording().AddEvent(0, "look", 0, 0.2).AddEvent(500, "wheel", 3).AddEvent(600, "wheel", 3));
    public static void RecenteringMatchesTrace() => ExpectMatchesTrace(CreateFollowRecording("recenter = true", "follow.damping = 1").AddEvent(0, "stick", 0.7, 0.2).AddEvent(3000.001, "stick", 0, 0));

    static Recording CreateShoulderRun() => CreateFollowRecording("follow.rig = 'shoulder'", "shoulder = { offset_y = 0.3, offset_z = 0.2, arm_length = 0.4, damping_z = 1, top_clamp = 60 }")
        .AddEvent(0, "look", 0.3, -0.4).AddEvent(1500.1, "look", 0, 0).AddEvent(1500.1, "stick", 0.7, 0.7).HoldKey("jump", 2000.1, 2500).AddEvent(3000.1, "stick", 0, 0);

    public static void ShoulderRigMatchesTrace() => ExpectMatchesTrace(CreateShoulderRun());

    public static void ShoulderRigMatchesTraceAt30Fps()
    {
        var game = new Game(CreateShoulderRun());
        game.UseFollowCamera();
        var trace = CreateShoulderRun().ReadTrace();
        float maxError = Enumerable.Range(1, trace.Count / 4 - 1).Max(frame => (game.Run(1 / 30.0, 30).camera.transform.position - FlingCameraTests.GetCameraPosition(trace[4 * frame])).magnitude);
        ExpectAtMost(maxError, 0.02, "metres from the trace");
    }

    public static void ShoulderRigMatchesTraceOf30TicksAt30Fps()
    {
        Recording recording = CreateFollowRecording("follow.rig = 'shoulder'", "tick_rate = 30", "shoulder.damping_z = 1", "move.model = 'starter'").AddEvent(0, "stick", 0.7, 0.7);
        var game = new Game(recording);
        game.UseFollowCamera();
        ExpectAtMost(recording.ReadTrace().Skip(1).Max(row => (game.Run(1 / 30.0, 30).camera.transform.position - FlingCameraTests.GetCameraPosition(row)).magnitude), 0.02, "metres from the trace");
    }

    public static void ClampEditKeepsShoulderPitch()
    {
        var game = new Game(CreateFollowRecording("follow.rig = 'shoulder'"));
        game.UseFollowCamera();
        game.Run(0.5, 60).walker.feel.topClamp = 40;
        ExpectNear(game.Run(0.5, 60).camera.transform.eulerAngles.x, 20, 0.01, "pitch");
    }

    static Recording CreateCornerLook(int seed) => Recording.CreateNoisy("look", seed, "camera.mode = 'follow'", "mouse_look = true", "loop.tick_rate = 250")
        .AddEvent(100, "down", 9, 9).AddEvent(200, "up", 9, 9)
        .Box(new Vector3(0.85f, 3, 0), new Vector3(0.5f, 6, 40)).Box(new Vector3(0, 2.7f, 0), new Vector3(40, 0.2f, 40));

    public static void QuickLooksMatchTrace()
    {
        for (int seed = 0; seed < 6; seed++) ExpectMatchesTrace(CreateCornerLook(seed), 250);
    }

    public static void CharacterStaysInViewAt30Fps()
    {
        for (int seed = 0; seed < 12; seed++)
        {
            var game = new Game(CreateCornerLook(seed));
            Transform cameraTransform = game.UseFollowCamera().transform;
            for (int frame = 0; frame < 60; frame++)
            {
                Vector3 chest = Quaternion.Inverse(game.Run(1 / 30.0, 30).camera.transform.rotation) * (game.Feet + Vector3.up - cameraTransform.position);
                Expect(Math.Max(Math.Abs(chest.x) * 9 / 16, Math.Abs(chest.y)) < chest.z * Mathf.Tan(25 * Mathf.Deg2Rad), $"seed {seed}, frame {frame}");
            }
        }
    }

    public static void FlingMatchesTrace()
    {
        Recording recording = CreateFollowRecording().AddEvent(100, "down", 300, 300);
        for (int frame = 1; frame <= 12; frame++) recording.AddEvent(100 + 25 * frame, "move", 300 + 20 * frame, 300 + 2 * frame);
        ExpectMatchesTrace(recording.AddEvent(425, "up", 540, 324));
    }

    static void ExpectMatchesTrace(Recording recording, double fps = 120)
    {
        var game = new Game(recording);
        Transform cameraTransform = game.UseFollowCamera().transform;
        double maxPositionError = 0, maxAngleError = 0;
        foreach (var row in recording.ReadTrace().Skip(1))
        {
            game.Run(1 / fps, fps);
            maxPositionError = Math.Max(maxPositionError, Vector3.Distance(cameraTransform.position, new Vector3(row["cam_x"], row["cam_y"], row["cam_z"])));
            maxAngleError = Math.Max(maxAngleError, Math.Abs(Mathf.DeltaAngle(cameraTransform.eulerAngles.y, row["cam_yaw"])));
            maxAngleError = Math.Max(maxAngleError, Math.Abs(Mathf.DeltaAngle(cameraTransform.eulerAngles.x, row["cam_pitch"])));
        }

        ExpectAtMost(maxPositionError, 0.02, "metres from the follow camera's trace");
        ExpectAtMost(maxAngleError, 0.1, "degrees from it");
    }

    public static void OpenGroundMatchesTraceAt30Fps()
    {
        Recording recording = CreateFollowRecording("invert_y = true", "follow = { damping = 1, middle_radius = 4, top_height = 6, look_height = 1 }")
            .AddEvent(0, "look", 0.3, 0.2).AddEvent(1000.001, "look", 0, 0).AddEvent(1000.001, "stick", 0.7, 0.2).AddEvent(3000.001, "stick", 0, 0);
        var game = new Game(recording);
        Transform cameraTransform = game.UseFollowCamera().transform;
        var trace = recording.ReadTrace();
        double maxPositionError = 0, positionError = 0;
        for (int tick = 4; tick < trace.Count; tick += 4)
        {
            game.Run(1 / 30.0, 30);
            positionError = Vector3.Distance(cameraTransform.position, new Vector3(trace[tick]["cam_x"], trace[tick]["cam_y"], trace[tick]["cam_z"]));
            maxPositionError = Math.Max(maxPositionError, positionError);
        }

        ExpectAtMost(maxPositionError, 0.02, "metres from the follow camera's trace at 30 fps");
        ExpectAtMost(positionError, 0.001, "metres from it at rest");
    }

    public static void IsSmoothAndOutsideCollidersAtAnyFrameRate()
    {
        foreach (Recording recording in new[] { CreateWallOrbit(), CreatePorchWalk(), CreateBoxWalk() })
        {
            foreach (int fps in new[] { 20, 30, 240 })
            {
                var game = new Game(recording);
                Transform cameraTransform = game.UseFollowCamera().transform;
                game.Run(1.0 / fps, fps);
                for (int frame = 0; frame < 5 * fps; frame++)
                {
                    Vector3 before = cameraTransform.position;
                    game.Run(1.0 / fps, fps);
                    ExpectNear(Vector3.Distance(before, cameraTransform.position) * fps, 0, 18, $"m/s at {fps} fps");
                    foreach (Transform box in game.boxes) Expect(Vector3.Distance(box.GetComponent<Collider>().ClosestPoint(cameraTransform.position), cameraTransform.position) > 0.17, "inside");
                }
            }
        }
    }

    public static void IgnoresTriggersAndCharacterColliders()
    {
        var game = new Game(CreateFollowRecording());
        Game.Box(new Vector3(0, 1.5f, -1), Vector3.one * 0.5f).SetParent(game.walker.transform);
        Game.Box(new Vector3(0, 2, -2), Vector3.one).GetComponent<Collider>().isTrigger = true;
        ExpectNear(game.UseFollowCamera().transform.position.z, -10, 0, "before the first frame");
        ExpectNear(game.Run(2, 60).camera.transform.position.z, -3, 0.001, "z");
    }

    public static void HandlesTeleportAndDestroyedTarget()
    {
        var game = new Game(CreateFollowRecording().Box(new Vector3(0, 3, 20), new Vector3(40, 6, 1)));
        game.UseFollowCamera();
        game.Run(0.1, 60).walker.Teleport(new Vector3(0, 0, 50));
        ExpectNear(game.Run(0.01, 60).camera.transform.position.z, 47, 0.001, "after the teleport");
        UnityEngine.Object.Destroy(game.walker.gameObject);
        ExpectNear(game.Run(1, 60).camera.transform.position.z, 47, 0.001, "with no target");
        Expect(Debug.Messages.Count == 0, string.Join("; ", Debug.Messages));
    }

    public static void MouseLookMatchesTraceAt30Fps()
    {
        Recording recording = CreateFollowRecording("mouse_look = true").AddEvent(100, "down", 9, 9).AddEvent(200, "up", 9, 9);
        for (int report = 0; report < 60; report++) recording.AddEvent(300 + 8 * report, "mouse_look", 5, 1);
        var end = recording.ReadTrace().Last();
        var game = new Game(recording);
        Transform cameraTransform = game.UseFollowCamera().transform;
        game.Run(end["t"], 30);
        ExpectNear(Vector3.Distance(cameraTransform.position, new Vector3(end["cam_x"], end["cam_y"], end["cam_z"])), 0, 0.001, "position error (m)");
        ExpectNear(Mathf.DeltaAngle(cameraTransform.eulerAngles.y, end["cam_yaw"]), 0, 0.01, "degrees of yaw");
        ExpectNear(Mathf.DeltaAngle(cameraTransform.eulerAngles.x, end["cam_pitch"]), 0, 0.01, "degrees of pitch");
    }

    public static void MouseLookLocksCursorUntilEscOrDisable()
    {
        foreach (bool byKey in new[] { true, false })
        {
            var game = new Game(CreateFollowRecording("mouse_look = true").AddEvent(20, "mouse_look", 40, 0).AddEvent(100, "down", 9, 9).AddEvent(120, "up", 9, 9).AddEvent(200, "mouse_look", 100, 0));
            FollowCamera follow = game.UseFollowCamera();
            game.Run(0.3, 60);
            Expect(Cursor.lockState == CursorLockMode.Locked, "it is locked");
            ExpectNear(follow.Yaw, 25, 0.001, "yaw");
            if (byKey) FakeDevices.Key(KeyCode.Escape).Set(true);
            else follow.enabled = false;
            game.Run(0.1, 60);
            Expect(Cursor.lockState == CursorLockMode.None && Cursor.visible, "it is free");
        }
    }

    public static void MissingTargetWarnsOnce()
    {
        var game = new Game(CreateFollowRecording());
        game.UseFollowCamera().target = null;
        UnityEngine.Object.Destroy(game.walker.gameObject);
        game.Run(0.5, 60);
        ExpectOneMessage("Assign Target");
    }
}
