#if (FLINGWALK_PHYSICS && FLINGWALK_ANIMATION) || !FLINGWALK_ASMDEF
using UnityEngine;

namespace Flingwalk
{
    /// <summary>The segment from inside the character to the camera's orbit position.</summary>
    struct SpringArm
    {
        public Vector3 pivot, end;
        public float minDistance;  // Metres from the pivot, which keeps the camera outside the character.

        public float Length => Mathf.Max(Vector3.Distance(pivot, end), 0.01f);

        public Vector3 GetPoint(float fraction) => pivot + (end - pivot) * fraction;

        /// <summary>
        /// Sets minDistance for a capsule whose top is <paramref name="headroom"/> metres above the pivot.
        /// </summary>
        public void SetMinDistance(float radius, float headroom)
        {
            const float Margin = 0.4f;  // Metres.
            float elevationSine = Mathf.Max(end.y - pivot.y, 0) / Length;
            minDistance = Mathf.Lerp(radius, headroom, elevationSine * elevationSine) + Margin;
        }
    }

    /// <summary>
    /// Camera collision with only sphere casts. Retracting the arm never rotates the view, and probes along the
    /// predicted path start the retraction early enough to be smooth. It mirrors Flingwalk's spring_arm.h.
    /// </summary>
    sealed class SpringArmSolver
    {
        const float OcclusionProbeRadius = 0.02f;  // Metres, of the cast that tests whether the character is occluded.

        public readonly SphereCaster caster = new SphereCaster { ignoresCharacters = true };

        /// <summary>Of the camera's collider, in metres.</summary>
        public float radius;

        /// <summary>The tangents of half the horizontal and vertical field of view, less a safe-area margin.</summary>
        public Vector2 halfFovTangents;

        /// <summary>Of the character in m/s, and of the orbit in degrees per second.</summary>
        public Vector3 velocity;
        public float turnRate;

        Vector3? cameraPosition;
        float fraction = 1;  // Of the arm's length.
        float extendDelay;       // Seconds until the arm may extend again.
        float occludedTime;     // Seconds for which the character has been occluded.
        Vector3 collisionOffset;   // From the arm to the camera.

        public bool HasBegun => cameraPosition != null;

        /// <summary>Whether the character is occluded so badly that only a camera cut can show it again.</summary>
        bool NeedsCut()
        {
            const float MaxOccludedTime = 1.7f;  // Seconds. A retraction would have finished by then.
            const float StuckOffset = 0.8f;    // Metres of collision offset.
            const float StuckTime = 0.2f;    // Seconds of occlusion at that offset.
            return occludedTime > MaxOccludedTime || (occludedTime > StuckTime && collisionOffset.magnitude > StuckOffset);
        }

        public bool IsBlocked(Vector3 from, Vector3 to)
        {
            Vector3 normal;
            return Cast(from, to, OcclusionProbeRadius, out normal) < 1;
        }

        public void Restart()
        {
            cameraPosition = null;
            fraction = 1;
            turnRate = 0;
            velocity = Vector3.zero;
        }

        /// <summary>Returns the camera's position after dt.</summary>
        public Vector3 Step(SpringArm arm, float dt)
        {
            float clearFraction = GetClearFraction(arm);
            bool isCut = cameraPosition == null || NeedsCut();
            if (isCut)
            {
                fraction = Mathf.Min(fraction, clearFraction);
                extendDelay = occludedTime = 0;
                collisionOffset = Vector3.zero;
            }
            StepArmFraction(GetTargetFraction(arm, clearFraction), clearFraction, arm, dt);

            Vector3 position = arm.GetPoint(fraction);
            Vector3 newPosition = isCut ? position : KeepPivotInFrustum(SlideSphere(cameraPosition.Value, position + DampCollisionOffset(dt)), arm, Mathf.Min(fraction, clearFraction));
            occludedTime = IsBlocked(arm.pivot, newPosition) ? occludedTime + dt : 0;
            collisionOffset = newPosition - position;
            cameraPosition = newPosition;
            return newPosition;
        }

        float GetTargetFraction(SpringArm arm, float clearFraction)
        {
            const float ProbeInterval = 0.25f;       // Seconds. Long enough that a pole fits between two probes.
            const float MinOcclusionTime = 0.5f;         // Seconds. A shorter occlusion is ignored.
            const float OffsetThreshold = 0.05f;  // Metres.
            SpringArm middleProbe = PredictArm(2 * ProbeInterval, arm);

            // 1. Retract in front of obstacles that block every probe. A pole blocks only one or two.
            float targetFraction = Mathf.Max(GetClearFraction(middleProbe), Mathf.Max(GetClearFraction(PredictArm(ProbeInterval, arm)), GetClearFraction(PredictArm(3 * ProbeInterval, arm))));

            // 2. Retract until the camera's own path is clear. A nearer obstacle retracts it faster.
            Vector3 normal;
            float pathFraction = Cast(arm.GetPoint(fraction), middleProbe.GetPoint(fraction), radius, out normal);
            if (pathFraction < 1) targetFraction = Mathf.Min(targetFraction, fraction * pathFraction);

            // 3. Never extend behind an obstacle, and retract in front of one that keeps occluding.
            bool mustBeClear = fraction <= clearFraction || occludedTime > MinOcclusionTime || collisionOffset.magnitude > OffsetThreshold;
            return Mathf.Min(targetFraction, mustBeClear ? clearFraction : fraction);
        }

        /// <summary>
        /// Retracts quickly, and extends slowly after a delay. Up to minDistance it extends with no delay, where the
        /// arm is clear.
        /// </summary>
        void StepArmFraction(float targetFraction, float clearFraction, SpringArm arm, float dt)
        {
            const float RetractDamping = 0.3f, ExtendDamping = 1.2f, ExtendDelay = 0.3f;  // Seconds.
            const float MaxSpeed = 10;  // m/s
            const float RetractThreshold = 0.001f;
            float maxStep = MaxSpeed * dt / arm.Length, minFraction = Mathf.Min(arm.minDistance / arm.Length, clearFraction);
            fraction = Mathf.Max(fraction, Mathf.MoveTowards(fraction, minFraction, maxStep / 2));
            targetFraction = Mathf.Max(targetFraction, minFraction);

            bool isRetracting = targetFraction < fraction;
            extendDelay = targetFraction < fraction - RetractThreshold ? ExtendDelay : Mathf.MoveTowards(extendDelay, 0, dt + 1e-7f);
            if (!isRetracting && extendDelay > 0) return;
            fraction = Mathf.MoveTowards(fraction, targetFraction + Damping.Damp(fraction - targetFraction, isRetracting ? RetractDamping : ExtendDamping, dt), maxStep);
        }

        Vector3 DampCollisionOffset(float dt)
        {
            const float MaxSpeed = 4;  // m/s
            const float DampingTime = 0.25f;  // Seconds.
            float length = collisionOffset.magnitude;
            return collisionOffset.normalized * Mathf.MoveTowards(length, Damping.Damp(length, DampingTime, dt), MaxSpeed * dt);
        }

        /// <summary>
        /// The camera looks along the arm, so a large collision offset would move the character off screen. This moves
        /// the camera towards the clear part of the arm. If that path is blocked, it snaps to the arm.
        /// </summary>
        Vector3 KeepPivotInFrustum(Vector3 position, SpringArm arm, float safeFraction)
        {
            Vector3 armDirection = (arm.end - arm.pivot) / arm.Length, normal;
            float depth = Vector3.Dot(position - arm.pivot, armDirection);
            Vector3 lateralOffset = position - arm.pivot - armDirection * depth, right = new Vector3(armDirection.z, 0, -armDirection.x).normalized;
            var viewOffset = new Vector2(Vector3.Dot(lateralOffset, right) / halfFovTangents.x, Vector3.Dot(lateralOffset, Vector3.Cross(armDirection, right)) / halfFovTangents.y);
            float missingDepth = viewOffset.magnitude - depth;  // Metres.
            if (missingDepth <= 0) return position;

            Vector3 corrected = position + (arm.GetPoint(safeFraction) - position) * (missingDepth / (missingDepth + safeFraction * arm.Length));
            return Cast(position, corrected, radius, out normal) == 1 ? corrected : arm.GetPoint(safeFraction);
        }

        SpringArm PredictArm(float time, SpringArm arm)
        {
            const float MaxTurn = 60;  // Degrees. A user rarely sustains a faster turn.
            Vector3 pivot = SlideSphere(arm.pivot, arm.pivot + velocity * time);
            return new SpringArm { pivot = pivot, end = pivot + Quaternion.Euler(0, Mathf.Clamp(turnRate * time, -MaxTurn, MaxTurn), 0) * (arm.end - arm.pivot) };
        }

        float GetClearFraction(SpringArm arm)
        {
            const float Clearance = 0.02f;  // Metres, so that the camera never touches an obstacle.
            Vector3 normal;
            float hitFraction = Cast(arm.pivot, arm.end, radius, out normal);
            return hitFraction == 1 ? 1 : Mathf.Max(hitFraction - Clearance / arm.Length, 0);
        }

        Vector3 SlideSphere(Vector3 from, Vector3 to)
        {
            const float Skin = 0.002f;  // Metres, so that the next cast starts clear.
            for (int iteration = 0; iteration < 3; iteration++)
            {
                Vector3 normal;
                float hitFraction = Cast(from, to, radius, out normal);
                if (hitFraction == 1) return to;
                from += (to - from) * Mathf.Max(hitFraction - Skin / Vector3.Distance(from, to), 0);
                to += normal * (Skin - Vector3.Dot(to - from, normal));
            }
            return from;
        }

        /// <summary>The fraction of the cast that lies before the first hit.</summary>
        float Cast(Vector3 from, Vector3 to, float castRadius, out Vector3 normal)
        {
            float length = Vector3.Distance(from, to);
            RaycastHit hit;
            normal = Vector3.zero;
            if (length < 1e-6f || !caster.Cast(from, castRadius, (to - from) / length, length, out hit)) return 1;
            normal = hit.normal;
            return hit.distance / length;
        }
    }
}
#endif
