using System;
using UnityEngine;
using static Runner;

/// <summary>The Walker on moving platforms, in whichever update phase a game moves them.</summary>
public static class PlatformTests
{
    static readonly Vector3 Start = new Vector3(0, 5.1f, 0);

    class Mover : MonoBehaviour
    {
        public Vector3 velocity;
        public float angularSpeed;
        public string phase;

        void FixedUpdate() => MoveIn("FixedUpdate", Time.fixedDeltaTime);
        void Update() => MoveIn("Update", Time.deltaTime);
        void LateUpdate() => MoveIn("LateUpdate", Time.deltaTime);

        void MoveIn(string currentPhase, float dt)
        {
            if (currentPhase == phase) transform.SetPositionAndRotation(transform.position + velocity * dt, Quaternion.Euler(0, angularSpeed * dt, 0) * transform.rotation);
        }
    }

    /// <summary>
    /// Calls <paramref name="test"/> with a character on a thin platform, for each frame rate and update phase.
    /// </summary>
    static void ForEachPlatform(Vector3 velocity, Action<Walk, Mover> test)
    {
        foreach (int fps in Walk.FrameRates)
        {
            foreach (string phase in new[] { "FixedUpdate", "Update", "LateUpdate" })
            {
                var walk = new Walk(fps, Start);
                var platform = new GameObject().AddComponent<Mover>();
                Game.Box(Vector3.up * 5, new Vector3(6, 0.2f, 6)).SetParent(platform.transform);
                walk.Settle();
                platform.velocity = velocity;
                platform.phase = phase;
                test(walk, platform);
            }
        }
    }

    static void ExpectSameLocalPosition(Walk walk, Mover platform, double tolerance, int landings)
    {
        platform.velocity = Vector3.zero;
        platform.angularSpeed = 0;
        Vector3 offset = platform.transform.InverseTransformPoint(walk.Run(0.2).Feet) - Start;
        Expect(offset.magnitude < tolerance && walk.landingSpeeds.Count == landings, $"{offset} off, moved in {platform.phase}, {walk}");
    }

    public static void StandingJumpPreservesLocalPosition()
    {
        foreach (double wait in new[] { 0.3, 0.51, 0.523 })
        {
            ForEachPlatform(new Vector3(4, 0, 0), (walk, platform) =>
            {
                walk.Run(wait).Jump();
                ExpectSameLocalPosition(walk.Run(0.6), platform, 0.2, 1);
            });
        }
    }

    public static void JumpOnElevatorMatchesGroundJump()
    {
        foreach (float speed in new[] { -3, 2, 5, 9 })
        {
            ForEachPlatform(Vector3.up * speed, (walk, platform) =>
            {
                walk.Run(0.5).Jump();
                ExpectSameLocalPosition(walk.Run(0.8), platform, 0.021, 1);
                ExpectNear(walk.secondsInAir, 0.8, 0.12, $"seconds in the air at {speed} m/s, moved in {platform.phase}, {walk}");
            });
        }
    }

    public static void ChildOfPlatformIsCarriedOnce()
    {
        ForEachPlatform(new Vector3(3, 1, 0), (walk, platform) =>
        {
            walk.walker.transform.SetParent(platform.transform);
            platform.angularSpeed = 40;
            walk.Run(0.5).Jump();
            ExpectSameLocalPosition(walk.Run(0.6), platform, 0.02, 1);
            ExpectNear(Mathf.DeltaAngle(walk.walker.transform.eulerAngles.y, platform.transform.eulerAngles.y), 0, 0.1, "degrees off");
        });
    }

    public static void OriginShiftAddsNoVelocity()
    {
        foreach (float speed in new[] { 0, 2 })
        {
            foreach (double shiftAfter in new[] { 0, 0.2 })
            {
                ForEachPlatform(Vector3.right * speed, (walk, platform) =>
                {
                    walk.Run(0.5).walker.Jump();
                    walk.Run(shiftAfter);
                    platform.transform.position += Vector3.right * 500;
                    walk.walker.transform.position += Vector3.right * 500;
                    ExpectSameLocalPosition(walk.Run(1.1), platform, 0.2, 1);
                });
            }
        }
    }
}
