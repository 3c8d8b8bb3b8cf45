using System;
using System.Linq;
using UnityEngine;
using static Runner;

public static class WalkerTests
{
    public static void BrakingAtWallMatchesTraceAt30Fps()
    {
        foreach (string key in new[] { "back", "left" })
        {
            Recording recording = new Recording("move = { model = 'direct', acceleration = 10 }").Box(new Vector3(-0.8f, 1, 0), new Vector3(1, 2, 99))
                .HoldKey("run", 0, 3000).HoldKey("forward", 0, 1000.5).HoldKey(key, 1000.5, 2000.5);
            var end = recording.ReadTrace().Last();
            // A wall is detected only after the frame that hits it, which is 25 ms longer than a tick.
            ExpectNear(new Game(recording).Run(end["t"], 30).Feet.z, end["char_z"], key == "left" ? 0.025 * 5.37 : 0.03, key);
        }
    }

    static Recording CreateCourse(params string[] settings) => new Recording(settings)
        .HoldKey("forward", 105, 1505).HoldKey("back", 1505, 2505).HoldKey("right", 2205, 4505).HoldKey("run", 3005, 4505).HoldKey("jump", 3805, 3855)
        .AddEvent(5505, "stick", -0.5, 0.6).HoldKey("hurt", 6505, 6555).AddEvent(7505, "stick", 0, 0).HoldKey("jump", 8005, 8055).HoldKey("jump", 8745, 8785);

    const string ShapedJump = "jump_cut = 3\nfall_gravity = 1.7\nrun_speed = 8", Direct = "move.model = 'direct'\n";
    static readonly string[] Feels = { "", ShapedJump + "\nRotationSmoothTime = 0.25\naxis_gravity = 3\nscripted_speed = 1", Direct, Direct + ShapedJump,
        Direct + "acceleration = 12\ndeceleration = 70\nair_control = 0.9" };

    /// <summary>Each event is at a multiple of 0.5 s, where all the frame rates have a frame.</summary>
    static Recording CreateAlignedCourse(string feel) => new Recording(feel, "start.yaw = 111.6")
        .HoldKey("forward", 0.5, 1500.5).HoldKey("run", 2000.5, 6000.5).HoldKey("right", 2500.5, 3500.5).HoldKey("back", 4500.5, 5500.5)
        .HoldKey("jump", 5000.5, 6000.5).AddEvent(6500.5, "stick", -0.5, 0.6).AddEvent(8000.5, "stick", 0, 0);

    public static void MatchesTraceAtAnyFrameRate()
    {
        double maxAngleError = 0, maxPositionError = 0;
        foreach (string feel in Feels)
        {
            Recording recording = CreateAlignedCourse(feel);
            var trace = recording.ReadTrace();
            foreach (int fps in new[] { 20, 30, 50, 60, 144, 240 })
            {
                var game = new Game(recording);
                for (int half = 1; half <= 20; half++)
                {
                    var row = trace[60 * half];
                    game.Run(0.5, fps);
                    maxAngleError = Math.Max(maxAngleError, Math.Abs(Mathf.DeltaAngle(game.walker.transform.eulerAngles.y, row["facing"])));
                    maxPositionError = Math.Max(maxPositionError, (game.Feet - new Vector3(row["char_x"], row["char_y"], row["char_z"])).magnitude);
                    Expect(maxPositionError <= 0.02, $"{maxPositionError} m off at {row["t"]} s and {fps} fps, with {feel}");
                }
            }
        }

        ExpectAtMost(maxAngleError, 0.05, "degrees of facing");
        ExpectAtMost(maxPositionError, 0.02, "metres from the trace");
    }

    const string Starter = "move.model = 'starter'\nloop.tick_rate = 60\nspeed_change_rate = 6\njump_timeout = 0.4\n";

    public static void StarterMatchesTraceAtAnyFrameRate()
    {
        // The second jump is pressed during the timeout.
        Recording recording = CreateAlignedCourse(Starter).HoldKey("jump", 8500.5, 8600).HoldKey("jump", 9500.5, 9600);
        var trace = recording.ReadTrace();
        foreach (int fps in new[] { 20, 30, 50, 60, 144, 240 })
        {
            var game = new Game(recording);
            for (int half = 1; half <= 20; half++)
            {
                var row = trace[30 * half];
                game.Run(0.5, fps);
                float angleError = Math.Abs(Mathf.DeltaAngle(game.walker.transform.eulerAngles.y, row["facing"]));
                float positionError = (game.Feet - new Vector3(row["char_x"], row["char_y"], row["char_z"])).magnitude;
                Expect(angleError <= 0.05 && positionError <= 0.02, $"{angleError}° and {positionError} m off at {row["t"]} s and {fps} fps");
            }
        }
    }

    public static void StarterStaysUnderCeilingAsTraceDoes()
    {
        Recording recording = new Recording(Starter).Box(new Vector3(0, 2.7f, 0), new Vector3(6, 1, 6)).HoldKey("jump", 500.5, 600);
        var game = new Game(recording);
        int airborneFrameCount = Enumerable.Range(0, 60).Count(frame => game.Run(1 / 30.0, 30).Feet.y > 0.01f);
        ExpectNear(airborneFrameCount / 30.0, recording.ReadTrace().Count(row => row["char_y"] > 0.01f) / 60.0, 0.04, "seconds in the air");
    }

    public static void VerticalWallIsNeverGround()
    {
        Recording recording = new Recording("slope_limit = 90").Box(new Vector3(0, 2, 1), new Vector3(6, 4, 1)).HoldKey("forward", 0, 3000).HoldKey("run", 0, 3000);
        for (int time = 500; time < 3000; time += 500) recording.HoldKey("jump", time + 0.5, time + 400);
        var game = new Game(recording);
        ExpectNear(Enumerable.Range(0, 3).Max(second => GetPeakHeight(game, 60)), 1.2, 0.02, "peak height");
        // At 90°, Unity's own controller would climb the wall.
        ExpectNear(game.walker.GetComponent<CharacterController>().slopeLimit, 89, 0, "the controller's slope limit");
    }

    /// <summary>Checks Gait's cycle times and limp against the clips. The trace's limp speed varies within a step.</summary>
    public static void GaitSpeedsMatchTrace()
    {
        foreach (double magnitude in new[] { 0.4, 0.6, 0.8, 1 })
        {
            Recording recording = new Recording().AddEvent(0, "stick", 0, magnitude).AddEvent(4000.5, "press", "hurt").AddEvent(30000, "release", "hurt");
            var trace = recording.ReadTrace();
            var game = new Game(recording);
            game.walker.testKeys = true;
            ExpectNear(game.Run(4, 30).Feet.z, trace[480]["char_z"], 0.005, "walked");
            ExpectNear(game.Run(29, 30).Feet.z, trace.Last()["char_z"], 0.15, "limped");
        }
    }

    public static void TapJumpHeightMatchesTrace()
    {
        Recording recording = new Recording(ShapedJump).HoldKey("jump", 0.5, 100.5);
        foreach (int fps in new[] { 20, 30, 240 }) ExpectNear(GetPeakHeight(new Game(recording), fps), recording.ReadTrace().Max(row => row["char_y"]), 0.02, "height");
    }

    public static void ReleasingJumpHeldCutsJump()
    {
        foreach (bool releases in new[] { false, true })
        {
            Game game = new Game(new Recording(ShapedJump)).Run(0.1, 60);
            game.walker.Jump();
            game.walker.JumpHeld = releases;
            game.Run(0.1, 60).walker.JumpHeld = false;
            ExpectNear(GetPeakHeight(game, 60), releases ? 0.75 : 1.2, 0.01, "height");
        }
    }

    static float GetPeakHeight(Game game, int fps) => Enumerable.Range(0, fps).Max(frame => game.Run(1.0 / fps, fps).Feet.y);

    public static void RaisesJumpedAndLandedOnce()
    {
        var game = new Game(new Recording().HoldKey("jump", 100, 200));
        string raised = "";
        game.walker.Jumped += () => raised += $"up {game.walker.Velocity.y:F0} ";
        game.walker.Landed += fallSpeed => raised += $"down {fallSpeed:F0}";
        game.Run(2, 144);
        Expect(raised == "up 6 down 6", raised);
    }

    public static void ImpulseLaunchesAndDecays()
    {
        Game game = new Game(new Recording()).Run(0.1, 60);
        game.walker.AddImpulse(new Vector3(8, 0, 0));
        ExpectNear(game.Run(1, 60).Feet.x, 64 / 80.0, 0.001, "slide");
        game.walker.Landed += fallSpeed => game.walker.AddImpulse(Vector3.up * fallSpeed);
        game.walker.AddImpulse(Vector3.up * 6);
        ExpectNear(GetPeakHeight(game.Run(1, 60), 60), 1.2, 0.04, "bounce");
    }

    public static void TeleportClearsVelocity()
    {
        Game game = new Game(new Recording().HoldKey("forward", 0, 500).HoldKey("jump", 300, 500)).Run(0.52, 60);
        game.walker.Teleport(new Vector3(9, 0, 9));
        ExpectNear((game.Run(1, 60).Feet - new Vector3(9, 0, 9)).magnitude, 0, 0.001, "position error (m)");
    }

    public static void DisablingDevicesReleasesKeys()
    {
        Game game = new Game(new Recording().HoldKey("forward", 0, 9000)).Run(1, 60);
        game.walker.readDevices = false;
        ExpectNear(game.Run(3, 60).Feet.z, 2, 0.1, "distance");
    }

    public static void JumpWhilePausedIsDropped()
    {
        Game game = new Game(new Recording()).Run(0.1, 60);
        Time.timeScale = 0;
        game.Run(0.1, 60).walker.Jump();
        Time.timeScale = 1;
        ExpectNear(GetPeakHeight(game, 60), 0, 0.001, "height");
    }

    public static void TestKeysAreOffByDefault()
    {
        Expect(!new Game(new Recording().HoldKey("hurt", 10, 50)).Run(0.2, 60).walker.Hurt, "it limps");
    }

    public static void LockedInputStopsRun()
    {
        Game game = new Game(new Recording().HoldKey("run", 0, 9000).HoldKey("forward", 0, 9000)).Run(1, 60);
        float from = game.Feet.z;
        game.walker.InputLocked = true;
        ExpectNear(game.Run(0.5, 60).Feet.z - from, 0.1, 0.03, "metres");
    }

    public static void FitsCapsulePrimitiveAtAnyScale()
    {
        foreach (float scale in new[] { 1, 0.1f })
        {
            var game = new Game(new Recording("step_offset = 0.4"));
            Transform capsule = GameObject.CreatePrimitive(PrimitiveType.Capsule).transform;
            capsule.position = new Vector3(5, 1, 0);
            capsule.localScale = Vector3.one * scale;
            capsule.gameObject.AddComponent<Flingwalk.Walker>().feel = game.walker.feel;
            game.Run(1, 60);
            ExpectNear(capsule.position.y, 1.02 * scale, 0.001, "height of its center");
            Expect(Debug.Messages.Count == 0, string.Join("; ", Debug.Messages));
        }
    }

    public static void ChildCameraWarnsWithoutSpinning()
    {
        var game = new Game(new Recording().HoldKey("right", 0, 9000));
        game.camera.transform.SetParent(game.walker.transform);
        ExpectNear(game.Run(2, 60).walker.transform.eulerAngles.y, 90, 0.1, "facing");
        ExpectOneMessage("child");
    }

    public static void ReportsLostCameraAndFindsNewOne()
    {
        Game game = new Game(new Recording("start.yaw = 70").HoldKey("forward", 0, 9000)).Run(0.1, 60);
        UnityEngine.Object.Destroy(game.camera.gameObject);
        ExpectNear(game.Run(2, 60).walker.transform.eulerAngles.y, 70, 0.1, "with none");
        ExpectOneMessage("no camera");
        new GameObject { tag = "MainCamera" }.AddComponent<Camera>().transform.rotation = Quaternion.Euler(0, 140, 0);
        ExpectNear(game.Run(2, 60).walker.transform.eulerAngles.y, 140, 0.1, "with a new one");
    }

    public static void RootMotionAccumulatesAndAppliesWhileDisabled()
    {
        var game = new Game(new Recording());
        var animator = game.walker.gameObject.AddComponent<Animator>();
        animator.clipVelocity = new Vector3(0, 0, 3);
        animator.updatesPerFrame = 2;
        animator.applyRootMotion = game.walker.useRootMotion = true;
        ExpectNear(game.Run(1, 30).Feet.z, 2.9, 0.001, "enabled");
        game.walker.enabled = false;
        ExpectNear(game.Run(1, 30).Feet.z, 5.9, 0.001, "disabled");
    }

    public static void AnimatorParametersCanBeRenamed()
    {
        var game = new Game(new Recording().HoldKey("jump", 0, 500));
        var animator = game.walker.gameObject.AddComponent<Animator>();
        game.walker.verticalSpeedParameter = "Rise";
        int rise = Animator.StringToHash("Rise"), grounded = Animator.StringToHash("grounded");
        animator.parameters = new[]
        {
            new AnimatorControllerParameter { nameHash = rise, type = AnimatorControllerParameterType.Float },
            new AnimatorControllerParameter { nameHash = grounded, type = AnimatorControllerParameterType.Bool },
        };
        game.Run(0.2, 60);
        ExpectNear(animator.values[rise], 3, 0.01, "vertical speed");
        ExpectNear(animator.values[grounded], 0, 0, "grounded");
    }

    public static void CoyoteTimeExpires()
    {
        foreach (double late in new[] { 0.05, 0.2 })
        {
            var game = new Game(new Recording { character = new Vector3(0, 3, 0) }.Box(new Vector3(0, 1.5f, 0), new Vector3(2, 3, 2)).HoldKey("forward", 0, 9000));
            game.Run(0.1, 100);
            while (game.Run(0.01, 100).walker.IsGrounded) { }
            game.Run(late, 100).walker.Jump();
            Expect(game.Run(0.2, 100).Feet.y > 3.2 == late < 0.1, $"{late} s late");
        }
    }

    public static void JumpBufferExpires()
    {
        foreach (double early in new[] { 0.05, 0.3 })
        {
            Game game = new Game(new Recording()).Run(0.1, 100);
            int jumps = 0;
            game.walker.Jumped += () => jumps++;
            game.walker.Jump();
            game.Run(0.8 - early, 100).walker.Jump();  // The default jump lasts 0.8 s.
            game.Run(1, 100);
            Expect(jumps == (early < 0.1 ? 2 : 1), $"{jumps} jumps, {early} s early");
        }
    }

    public static void FitsController()
    {
        Game game = new Game(new Recording("controller = { height = 0.6, step_offset = 1 }")).Run(0.1, 100);
        ExpectNear(game.controller.center.y, 0.3, 1e-6, "centre");
        ExpectNear(game.controller.stepOffset, 0.6, 1e-6, "step offset");
    }

    public static void SetsOnlyExistingAnimatorParameters()
    {
        var game = new Game(new Recording().HoldKey("forward", 0, 9000).HoldKey("attack", 100, 150).HoldKey("hit", 200, 250).HoldKey("hurt", 300, 350));
        var animator = game.walker.gameObject.AddComponent<Animator>();
        int speed = Animator.StringToHash("speed"), attack = Animator.StringToHash("atk");
        animator.parameters = new[]
        {
            new AnimatorControllerParameter { nameHash = speed, type = AnimatorControllerParameterType.Float },
            new AnimatorControllerParameter { nameHash = attack, type = AnimatorControllerParameterType.Trigger },
        };
        game.Run(1, 60);
        Expect(animator.values[speed] == 0.5f && animator.values[attack] == 1 && animator.values.Count == 2, "the values");
        Expect(Debug.Messages.Count == 0, "no warnings");
    }

    public static void UsesRootMotionWhenEnabled()
    {
        var game = new Game(new Recording());
        game.walker.gameObject.AddComponent<Animator>().clipVelocity = new Vector3(0, 0, 3);
        ExpectNear(game.Run(1, 100).Feet.z, 0, 0, "without");
        game.walker.useRootMotion = true;
        ExpectNear(game.Run(1, 100).Feet.z, 3, 0.001, "with");
    }

    public static void AcceptsScriptedInput()
    {
        var game = new Game(new Recording());
        game.walker.readDevices = false;
        game.walker.Keys = new Vector2(1, 0);
        float before = game.Run(1, 60).Feet.x;
        ExpectNear(game.Run(1, 60).Feet.x - before, 2, 0.001, "speed");
    }

    public static void ComponentsAllocateNothing()
    {
        Recording recording = CreateCourse();
        for (int ms = 0; ms < 9000; ms += 1000) recording.AddFling(ms, 200, 8, t => new Vector2(200 + 900 * t, 360)).AddEvent(ms + 500, "wheel", 0.5f);
        var game = new Game(recording);
        game.Run(4.5, 250);  // By then the JIT has compiled each method.
        long before = GC.GetAllocatedBytesForCurrentThread();
        game.Run(5, 250);
#if UNITY_2021_2_OR_NEWER
        const int allowed = 10 * 500;  // Each press and notch gets lists of UI Toolkit's documents and renderers.
#else
        const int allowed = 0;
#endif
        ExpectNear(GC.GetAllocatedBytesForCurrentThread() - before, 0, allowed, "bytes");
    }
}
