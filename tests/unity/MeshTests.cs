using System;
using System.Linq;
using Flingwalk;
using UnityEngine;
using static Runner;

/// <summary>The Walker on meshes and terrain, at every frame rate.</summary>
public static class MeshTests
{
#if PHYSX
    const int WalkSeeds = 10, WalkSeconds = 60;
#else
    const int WalkSeeds = 2, WalkSeconds = 30;
#endif

    /// <summary>
    /// Calls <paramref name="test"/> with a settled character for each frame rate, at a walk and at a run.
    /// </summary>
    static void ForEachFrameRate(Action build, Vector3 start, Action<Walk, float> test)
    {
        foreach (int fps in Walk.FrameRates)
        {
            foreach (float magnitude in new[] { 0.5f, 1 })
            {
                var walk = new Walk(fps, start);
                build();
                test(walk.Settle(), magnitude);
            }
        }
    }

    static void ExpectAlwaysGrounded(Walk walk, bool hasArrived) => Expect(walk.secondsInAir == 0 && hasArrived, $"{walk.secondsInAir} s in the air, {walk}");

    public static void StaysGroundedAlongWallOfSameMesh()
    {
        foreach (float intoWall in new[] { 2, 20, 45 })
        {
            ForEachFrameRate(() => Levels.CreateRamp(20, 8), new Vector3(1.1f, 7.4f, 22), (walk, magnitude) =>
                ExpectAlwaysGrounded(walk.Steer(180 - intoWall, magnitude).Run(2.5), walk.Feet.z < 22 - 5 * magnitude));
        }
    }

    public static void CrossesLowSteepBank()
    {
        foreach (float degrees in new[] { 50, 70, 85 })
        {
            ForEachFrameRate(() => Levels.CreateRamp(degrees, 0.24f), Vector3.zero, (walk, magnitude) =>
            {
                ExpectAlwaysGrounded(walk.Steer(10, magnitude).Run(2), walk.Feet.z > 3 && walk.Feet.y > 0.23f);
                ExpectAlwaysGrounded(walk.Steer(190, magnitude).Run(2.2), walk.Feet.z < 1.5f);
            });
        }
    }

    public static void HighSteepBankBlocksAtAnyTessellation()
    {
        foreach (int strips in new[] { 1, 30 })
        {
            foreach (float heading in new[] { 0, 30 })
                ForEachFrameRate(() => Levels.CreateRamp(55, 3, strips), new Vector3(-1, 0, 1), (walk, magnitude) => ExpectAlwaysGrounded(walk.Steer(heading, magnitude).Run(2), walk.Feet.y < 0.3f));
        }
    }

    public static void StaysGroundedSteeringAcrossGully()
    {
        foreach (float rise in new[] { -10, 0, 10 })
        {
            foreach (float heading in new[] { 5, 20, 60 })
            {
                ForEachFrameRate(() => Levels.CreateGully(60, rise), Vector3.up * 0.5f, (walk, magnitude) =>
                {
                    ExpectAlwaysGrounded(walk.Steer(heading, magnitude).Run(2), walk.Feet.z > 4 * magnitude * Mathf.Cos(heading * Mathf.Deg2Rad));
                    Expect(walk.Jump() > 1.1f, $"no jump, {walk}");
                });
            }
        }
    }

    public static void SteepStairsNeverStall()
    {
        foreach (float start in new[] { 0, 0.04f, 0.09f, 0.13f })
        {
            ForEachFrameRate(() => Levels.CreateStairs(12, 0.2f, 0.25f), new Vector3(1.1f, 0, start), (walk, magnitude) =>
            {
                float seconds = magnitude < 1 ? 3 : 1.4f;
                ExpectAlwaysGrounded(walk.Steer(100 * start, magnitude).Run(seconds), walk.Feet.z > 5.2f);
                ExpectAlwaysGrounded(walk.Steer(180, magnitude).Run(seconds + 0.2f), walk.Feet.y < 0.01f);
            });
        }
    }

    public static void SlideLandsOnceWithActualSpeed()
    {
        foreach (int fps in Walk.FrameRates)
        {
            // The capsule touches the slope 0.16 m above its feet.
            var walk = new Walk(fps, new Vector3(0, 6.02f, 2 + 5.84f / Mathf.Tan(50 * Mathf.Deg2Rad)));
            Levels.CreateRamp(50, 8);
            walk.Run(3);
            Expect(walk.landingSpeeds.Count == 1, $"{walk}");
            ExpectNear(walk.landingSpeeds[0], Mathf.Sqrt(2 * 15 * 6) * Mathf.Sin(50 * Mathf.Deg2Rad), 0.5, $"m/s downwards, {walk}");
        }
    }

    public static void DoesNotHangOnCliff()
    {
        foreach (float degrees in new[] { 60, 84, 89 })
        {
            foreach (int fps in Walk.FrameRates)
            {
                var walk = new Walk(fps, new Vector3(0, 4, 1.65f + 4 / Mathf.Tan(degrees * Mathf.Deg2Rad)));
                walk.walker.feel.model = MoveModel.Direct;
                Levels.CreateRamp(degrees, 8);
                Expect(walk.Steer(10).Run(1.2).Feet.y < 0.3f && walk.landingSpeeds.Count == 1, $"on {degrees}°, {walk}");
            }
        }
    }

    public static void DepenetratesFromPlane()
    {
        Game.CreateEmptyScene();
        GameObject.CreatePrimitive(PrimitiveType.Plane);
        Walker walker = GameObject.CreatePrimitive(PrimitiveType.Capsule).AddComponent<Walker>();
        for (int frame = 1; frame <= 60; frame++)
        {
            if (frame == 30) walker.Teleport(Vector3.right);
            Scene.Frame(frame / 60.0);
            Expect(walker.IsGrounded && Math.Abs(walker.transform.position.y - 1.02f) < 0.002f, $"at {walker.transform.position} in frame {frame}");
        }
        Expect(Debug.Messages.Count == 0, string.Join("; ", Debug.Messages));
    }

    public static void RandomWalksIndoors() => WalkAtRandom(Levels.CreateDungeon, 0.1f, 1);
    public static void RandomWalksOnRoughTerrain() => WalkAtRandom(Levels.CreateRoughTerrain, 1.8f, 3);
    public static void RandomWalksAmongRubble() => WalkAtRandom(Levels.CreateRubble, 2, 3);

    static void WalkAtRandom(Action<System.Random> build, float startHeight, double maxFalseLandings)
    {
        foreach (int fps in Walk.FrameRates)
        {
            int falseLandings = 0;
            for (int seed = 0; seed < WalkSeeds; seed++)
            {
                var rng = new System.Random(100 * seed + fps);
                var walk = new Walk(fps, Vector3.up * startHeight);
                walk.walker.feel.model = seed % 2 == 0 ? MoveModel.Refined : MoveModel.Direct;
                if (seed % 5 == 4) UseDefaultCapsule(walk.walker);
                build(rng);
                walk.Settle();
                for (int interval = 0; interval < WalkSeconds / 10; interval++) WanderForTenSeconds(walk, rng, $"seed {seed}");
                falseLandings += walk.falseLandings;
            }
            ExpectAtMost(falseLandings * 60.0 / (WalkSeeds * WalkSeconds), maxFalseLandings, $"false landings a minute on {build.Method.Name}, {fps} fps");
        }
    }

    static void UseDefaultCapsule(Walker walker)
    {
        var controller = walker.GetComponent<CharacterController>();
        walker.fitController = false;
        walker.feel.skinWidth = controller.skinWidth;
        controller.center = Vector3.up;
    }

    static void WanderForTenSeconds(Walk walk, System.Random rng, string name)
    {
        Vector3 from = walk.Feet;
        float farthest = 0;
        for (int second = 0; second < 10; second++)
        {
            walk.Steer(rng.Next(360), rng.Next(2) == 0 ? 0.5f : 1).Run(0.5);
            if (rng.Next(6) == 0 && walk.walker.IsGrounded) Expect(walk.Jump() > 1, $"a jump is lost, {name}, {walk}");
            else walk.Run(0.5);
            farthest = Math.Max(farthest, Vector3.Distance(from, walk.Feet));
        }
        Expect(farthest > 0.5f && walk.maxAirTime < 4, $"it is stuck, {name}, {walk}");
        Expect(walk.Feet.y > -0.05f, $"it is through the floor, {name}, {walk}");
    }
}
