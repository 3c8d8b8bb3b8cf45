using UnityEngine;

namespace Flingwalk
{
    /// <summary>
    /// The jump of Unity's Starter Assets, step for step. It mirrors Flingwalk's starter_jump.h. The ground check is one
    /// tick late, and until then the takeoff speed is set again, so the jump exceeds the jump height.
    /// </summary>
    struct StarterJump
    {
        public const float GroundCheckDepth = 0.14f;  // Metres below the feet.
        const float GroundedSpeed = -2;  // m/s

        public bool isRequested;  // A grounded press is buffered until the timeout ends.

        bool wasInAir;
        float timeoutRemaining;  // Seconds.

        /// <summary>Updates the vertical speed, and returns whether it was set to the takeoff speed.</summary>
        public bool Step(ref float verticalSpeed, bool isPressed, bool isNearGround, Feel feel, float dt)
        {
            isRequested = !wasInAir && (isRequested || isPressed) && feel.jumpHeight > 0;
            if (!wasInAir && verticalSpeed < 0) verticalSpeed = GroundedSpeed;
            bool isTakingOff = isRequested && timeoutRemaining == 0;
            if (isTakingOff) verticalSpeed = Mathf.Sqrt(2 * feel.gravity * feel.jumpHeight);
            timeoutRemaining = wasInAir ? feel.jumpTimeout : Mathf.MoveTowards(timeoutRemaining, 0, dt);
            wasInAir = !isNearGround;
            verticalSpeed -= feel.gravity * dt;
            return isTakingOff;
        }
    }
}
