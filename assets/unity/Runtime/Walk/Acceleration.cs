using UnityEngine;

namespace Flingwalk
{
    /// <summary>It mirrors Flingwalk's acceleration.h and jump_arc.h. Each step is an exact integral.</summary>
    static class Acceleration
    {
        const float TerminalSpeed = 55;  // m/s

        /// <summary>Moves a velocity towards a target, and returns the displacement.</summary>
        public static Vector2 Accelerate(ref Vector2 velocity, Vector2 target, float acceleration, float deceleration, float dt)
        {
            Vector2 displacement = Vector2.zero;

            // 1. Opposing input brakes at the higher of the two rates. The lateral speed drops by the same amount.
            float opposingSpeed = -Vector2.Dot(velocity, target.normalized);
            if (opposingSpeed > 0)
            {
                Vector2 lateralVelocity = velocity + target.normalized * opposingSpeed;
                Vector2 brakedVelocity = Vector2.ClampMagnitude(lateralVelocity, Mathf.Max(lateralVelocity.magnitude - opposingSpeed, 0));
                displacement += MoveVelocityTowards(ref velocity, brakedVelocity, Mathf.Max(acceleration, deceleration), ref dt);
            }

            // 2. Decelerate while the speed exceeds the target's. In a sharp turn, that ends partway along delta.
            Vector2 delta = target - velocity;
            float excessSpeedSquared = velocity.sqrMagnitude - target.sqrMagnitude;
            if (excessSpeedSquared > 0) displacement += MoveVelocityTowards(ref velocity, velocity + delta * Mathf.Min(excessSpeedSquared / delta.sqrMagnitude, 1), deceleration, ref dt);

            // 3. Accelerate for the rest of dt.
            displacement += MoveVelocityTowards(ref velocity, target, acceleration, ref dt);
            if (dt > 0) velocity = target;
            return displacement + velocity * dt;
        }

        /// <summary>
        /// Accelerate against a wall. The normal and tangent components each get the full rate, or the wall would
        /// absorb part of the acceleration.
        /// </summary>
        public static Vector2 AccelerateAlongWall(Vector2 intoWall, ref Vector2 velocity, Vector2 target, float acceleration, float deceleration, float dt)
        {
            if (Vector2.Dot(target, intoWall) <= 0) return Accelerate(ref velocity, target, acceleration, deceleration, dt);
            Vector2 normalTarget = intoWall * Vector2.Dot(target, intoWall), normalVelocity = intoWall * Vector2.Dot(velocity, intoWall), tangentVelocity = velocity - normalVelocity;
            Vector2 displacement = Accelerate(ref normalVelocity, normalTarget, acceleration, deceleration, dt) + Accelerate(ref tangentVelocity, target - normalTarget, acceleration, deceleration, dt);
            velocity = normalVelocity + tangentVelocity;
            return displacement;
        }

        /// <summary>One step of the speed smoothing in Unity's Starter Assets. The rate is their SpeedChangeRate.</summary>
        public static float StepStarterSpeed(float speed, float target, float rate, float dt)
        {
            const float SnapTolerance = 0.1f;  // m/s
            return Mathf.Abs(speed - target) <= SnapTolerance ? target : Mathf.Lerp(speed, target, rate * dt);
        }

        /// <summary>
        /// Moves a velocity linearly towards a target, subtracts the time used from dt, and returns the displacement.
        /// </summary>
        static Vector2 MoveVelocityTowards(ref Vector2 velocity, Vector2 target, float rate, ref float dt)
        {
            Vector2 initial = velocity;
            float delta = Vector2.Distance(initial, target);
            if (delta < 1e-6f) return Vector2.zero;
            bool reachesTarget = delta < rate * dt;
            float time = reachesTarget ? delta / rate : dt;
            velocity = reachesTarget ? target : initial + (target - initial) * (rate * dt / delta);
            dt -= time;
            return (initial + velocity) * (time / 2);
        }

        public static float MapInputToSpeed(float magnitude, Feel feel) => magnitude <= 0.5f ? 2 * magnitude * feel.walkSpeed : Mathf.Lerp(feel.walkSpeed, feel.runSpeed, 2 * magnitude - 1);

        public static float MapSpeedToInput(float speed, Feel feel)
        {
            if (speed <= feel.walkSpeed) return speed / feel.walkSpeed / 2;
            return speed < feel.runSpeed ? 0.5f + Mathf.InverseLerp(feel.walkSpeed, feel.runSpeed, speed) / 2 : 1;
        }

        /// <summary>
        /// Applies gravity to an upward speed, and returns the change in height. The step is split at the apex.
        /// </summary>
        public static float StepJumpArc(ref float speed, float risingGravity, float fallingGravity, float dt)
        {
            float deltaY = 0;
            if (speed > 0 && speed < risingGravity * dt)
            {
                deltaY = speed * speed / (2 * risingGravity);
                dt -= speed / risingGravity;
                speed = 0;
            }
            float initial = speed;
            speed = Mathf.Max(initial - (initial > 0 ? risingGravity : fallingGravity) * dt, -TerminalSpeed);
            return deltaY + (initial + speed) / 2 * dt;
        }
    }
}
