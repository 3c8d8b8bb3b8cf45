using System;
using System.Linq;
using UnityEngine;
using static Runner;

/// <summary>The Walker among boxes.</summary>
public static class LevelTests
{
    static readonly int[] FrameRates = { 20, 60, 240 };

    static Recording CreateRecordingAt(float x, float y, float z, string settings = "") => new Recording(settings) { character = new Vector3(x, y, z) };

    /// <summary>The ramp's surface passes through (0, 0, 2) and rises along z.</summary>
    static Recording AddRamp(Recording recording, float degrees)
    {
        Quaternion tilt = Quaternion.Euler(-degrees, 0, 0);
        return recording.Box(new Vector3(0, 0, 2) + tilt * new Vector3(0, -0.5f, 9), new Vector3(10, 1, 20), new Vector3(-degrees, 0, 0));
    }

    static Recording AddGully(Recording recording, float side, float tilt) =>
        recording.Box(new Vector3(-1.2f, 3, 0), new Vector3(2, 2, 16), new Vector3(-tilt, 0, 90 - side)).Box(new Vector3(1.2f, 3, 0), new Vector3(2, 2, 16), new Vector3(-tilt, 0, side - 90));

    static void ExpectGroundedFor(Game game, double seconds, int fps)
    {
        for (int frame = 0; frame < seconds * fps; frame++) Expect(game.Run(1.0 / fps, fps).walker.IsGrounded, $"in the air at z = {game.Feet.z}, {fps} fps");
    }

    public static void StaysGroundedOnStairs()
    {
        foreach (int fps in FrameRates)
        {
            Recording recording = new Recording().HoldKey("forward", 0, 2500).HoldKey("run", 2500, 9000).HoldKey("back", 2500, 4500);
            for (int step = 1; step <= 6; step++) recording.Box(new Vector3(0, 0.1f * step, 6 + 0.4f * step), new Vector3(40, 0.2f * step, 10));
            var game = new Game(recording);
            ExpectGroundedFor(game, 2.5, fps);
            ExpectNear(game.Feet.y, 1.2, 0.01, "top");
            ExpectGroundedFor(game, 2, fps);
            ExpectNear(game.Feet.y, 0, 0.01, "bottom");
        }
    }

    public static void ClimbsOnlyWithinSlopeLimit()
    {
        Expect(new Game(AddRamp(new Recording().HoldKey("forward", 0, 9000), 40)).Run(3, 60).Feet.y > 2, "40°");
        Expect(new Game(AddRamp(new Recording().HoldKey("forward", 0, 9000), 50)).Run(3, 60).Feet.y < 0.3, "50°");
    }

    public static void ControllerVelocityIsCorrectDownhill()
    {
        foreach (int fps in FrameRates)
        {
            Game game = new Game(AddRamp(CreateRecordingAt(0, 7.1f, 14).HoldKey("run", 0, 9000).HoldKey("back", 500, 9000), 30)).Run(1, fps);
            ExpectGroundedFor(game, 0.8, fps);
            ExpectNear((game.controller.velocity - new Vector3(0, -3.1f, -5.37f)).magnitude, 0, 0.1, "m/s off");
        }
    }

    public static void SlidesOffSteepSlopeWithoutJumping()
    {
        foreach (int fps in FrameRates)
        {
            foreach (float degrees in new[] { 50, 75 })
            {
                Recording recording = AddRamp(CreateRecordingAt(0, 7.2f, 2 + 6 / Mathf.Tan(degrees * Mathf.Deg2Rad)).HoldKey("forward", 0, 9000).HoldKey("jump", 500, 600), degrees);
                var game = new Game(recording);
                game.walker.Jumped += () => Expect(false, "it jumped");
                Expect(game.Run(2.5, fps).Feet.y < 0.3 && game.walker.IsGrounded, $"at y = {game.Feet.y} on {degrees}°, {fps} fps");
            }
        }
    }

    public static void RoofSlideMatchesTraceAt30Fps()
    {
        Recording recording = CreateRecordingAt(0, 9, 0.8f, "duration_ms = 3000").Box(new Vector3(0, 6, 0), new Vector3(6, 0.4f, 5), new Vector3(-55, 0, 0));
        var end = recording.ReadTrace().Last();
        Expect(end["char_z"] < -3, "the trace's slide does not pass the edge");
        ExpectAtMost(Math.Abs(new Game(recording).Run(3, 30).Feet.z - end["char_z"]), 0.05, "landing error against the trace (m)");
    }

    public static void StepsDownAndFallsFromLedge()
    {
        foreach (int fps in FrameRates)
        {
            foreach (float height in new[] { 0.24f, 0.5f })
            {
                var game = new Game(CreateRecordingAt(0, height, 0).Box(new Vector3(0, height / 2, 0), new Vector3(2, height, 2)).HoldKey("forward", 0, 9000));
                int landings = 0;
                game.walker.Landed += speed => landings++;
                Expect(game.Run(1.5, fps).Feet.y < 0.01 && landings == (height > 0.25 ? 1 : 0), $"{landings} landings from {height} m, {fps} fps");
            }
        }
    }

#if UNITY_2022_2_OR_NEWER
    public static void FallsThroughExcludedLayers()
    {
        foreach (bool byTheCharacter in new[] { true, false })
        {
            var game = new Game(CreateRecordingAt(0, 3, 0).Box(new Vector3(0, 2.5f, 0), new Vector3(4, 0.2f, 4)));
            game.boxes[0].gameObject.layer = 4;
            if (byTheCharacter) game.controller.excludeLayers = 1 << 4;
            else game.boxes[0].GetComponent<Collider>().excludeLayers = 1;
            int landings = 0;
            game.walker.Landed += speed => landings++;
            Expect(game.Run(1, 60).Feet.y < 0.01 && landings == 1, $"at y = {game.Feet.y}, after {landings} landings");
        }
    }
#endif

    public static void WalksAndJumpsInGully()
    {
        foreach (int fps in FrameRates)
        {
            foreach (float side in new[] { 50, 60 })
            {
                foreach (float tilt in new[] { -10, 0, 1, 10 })
                {
                    Game game = new Game(AddGully(CreateRecordingAt(0.2f, 4.8f, 0).HoldKey("forward", 1500, 9000), side, tilt)).Run(1.5, fps);
                    ExpectGroundedFor(game, 1.5, fps);
                    Expect(game.Feet.z > 2.4, $"only to z = {game.Feet.z} at {side}°, {tilt}°, {fps} fps");
                    float from = game.Feet.y;
                    game.walker.Jump();
                    ExpectNear(game.Run(0.4, fps).Feet.y - from, 1.2, 0.02, "jump");
                }
            }
        }
    }

    public static void CeilingEndsJump()
    {
        var game = new Game(new Recording().Box(new Vector3(0, 2.5f, 0), new Vector3(4, 0.4f, 4)).HoldKey("jump", 0, 900));
        Expect(game.Run(0.45, 60).walker.IsGrounded, "it hangs under the ceiling");
    }

    public static void WallClearsVelocity()
    {
        Game game = new Game(new Recording("move.model = 'direct'").Box(new Vector3(0, 1, 2), new Vector3(9, 2, 1)).HoldKey("run", 0, 9000).HoldKey("forward", 0, 9000)).Run(1, 60);
        UnityEngine.Object.Destroy(game.boxes[0].gameObject);
        Expect(game.Run(1 / 60.0, 60).walker.Velocity.z < 0.6, $"{game.walker.Velocity.z} m/s");
    }

    public static void RidesMovingRotatingPlatform()
    {
        foreach (float rise in new[] { 1, -1 })
        {
            Game game = new Game(CreateRecordingAt(1, 5.5f, 0).Box(new Vector3(0, 5, 0), new Vector3(6, 1, 6))).Run(0.1, 60);
            for (float frame = 1; frame <= 60; frame++)
            {
                game.boxes[0].SetPositionAndRotation(new Vector3(3 * frame / 60, 5 + rise * frame / 60, 0), Quaternion.Euler(0, 1.5f * frame, 0));
                ExpectGroundedFor(game, 0.01, 60);
            }
            ExpectNear((game.Feet - new Vector3(3, 5.5f + rise, -1)).magnitude, 0, 0.02, "position error (m)");
            ExpectNear(game.walker.transform.eulerAngles.y, 90, 0.1, "facing");
        }
    }

    public static void JumpOnPlatformPreservesLocalPosition()
    {
        Game game = new Game(CreateRecordingAt(0, 5.5f, 0).Box(new Vector3(0, 5, 0), new Vector3(2, 1, 2)).HoldKey("jump", 300, 900)).Run(0.1, 60);
        for (int frame = 0; frame < 90; frame++)
        {
            game.boxes[0].position += Vector3.right * 0.05f;
            game.Run(0.01, 60);
        }

        ExpectNear((game.Feet - new Vector3(4.5f, 5.5f, 0)).magnitude, 0, 0.02, "position error (m)");
    }
}
