#if (FLINGWALK_PHYSICS && FLINGWALK_ANIMATION) || !FLINGWALK_ASMDEF
using UnityEngine;

namespace Flingwalk
{
    /// <summary>
    /// Applies a Mover's motion to the CharacterController. The character stays grounded while it would come to rest
    /// within a step below, and lands only where it is supported at once. That hysteresis prevents flicker.
    /// </summary>
    sealed class CharacterBody
    {
        const float ContactTolerance = 0.01f;      // Metres.
        const float MaxLandingSlide = 0.05f;  // Metres that it may still slide down, and count as landed.
        const float MaxSnapSlope = 80;  // Degrees. Any steeper, it would snap down a cliff.
        const float MaxSubstepRadii = 0.4f;   // A longer move can hit two stairs at once, which stops the controller.

        readonly CharacterController controller;
        readonly Transform transform;
        readonly FixedStepMover stepper;
        readonly GroundProbe probe;
        readonly MovingPlatform platform;
        Ground ground;
        CollisionFlags collisionFlags;  // In this frame.

        public CharacterBody(CharacterController controller, FixedStepMover stepper)
        {
            this.controller = controller;
            this.stepper = stepper;
            transform = controller.transform;
            probe = new GroundProbe(controller);
            platform = new MovingPlatform(transform);
            platform.Reset();
        }

        /// <summary>m/s in the last frame, excluding a platform's.</summary>
        public Vector3 Velocity { get; private set; }

        public bool HasGroundBelow => probe.Probe(Vector3.zero, 1000).surface != null;

        bool IsTouching => ground.surface != null && ground.distance < ContactTolerance;
        bool IsOnSteepFace => IsTouching && !ground.isStable;
        float StepDistance => Mathf.Max(controller.stepOffset, MaxLandingSlide) + ContactTolerance;

        /// <summary>Gives the controller the Feel's size and limits, scaled as its object is.</summary>
        public static void Fit(CharacterController controller, Feel feel)
        {
            // A primitive's origin is at its center, and a character's at its feet.
            var shape = controller.GetComponent<MeshFilter>();
            float feet = shape != null && shape.sharedMesh != null ? shape.sharedMesh.bounds.min.y : 0;
            float scale = Mathf.Abs(controller.transform.lossyScale.y);

            controller.stepOffset = 0;  // Unity rejects a capsule that is lower than its step offset.
            controller.radius = feel.radius;
            controller.height = Mathf.Max(feel.height, 2 * feel.radius);
            controller.center = new Vector3(0, feet + controller.height / 2, 0);
            controller.stepOffset = Mathf.Min(feel.stepOffset, controller.height) * scale;
            controller.slopeLimit = Mathf.Min(feel.slopeLimit, GroundProbe.MaxSlope);
            controller.skinWidth = feel.skinWidth * scale;
            controller.minMoveDistance = 0;  // The default drops slow moves at a high frame rate.
        }

        /// <summary>A controller caches its position, and reads the transform's only when it is enabled.</summary>
        public static void SetPosition(CharacterController controller, Vector3 position)
        {
            bool wasEnabled = controller.enabled;
            controller.enabled = false;
            controller.transform.position = position;
            controller.enabled = wasEnabled;
        }

        /// <summary>
        /// Clears the state, and probes for ground at the current position. It depenetrates a floor upwards.
        /// </summary>
        public void Reset()
        {
            Physics.SyncTransforms();  // The level may have been built in this frame.
            float depth = probe.GetPenetrationDepth();
            if (depth > 0) SetPosition(controller, transform.position + Vector3.up * depth);
            ground = probe.Probe(Vector3.zero, ContactTolerance + controller.skinWidth);
            stepper.mover.grounded = ground.isStable && stepper.mover.verticalSpeed <= 0;
            platform.Reset();
            Velocity = Vector3.zero;
        }

        /// <summary>Moves with the surface below, and returns the degrees that it has rotated.</summary>
        public float MoveWithPlatform(float dt)
        {
            if (platform.HasMoved) Physics.SyncTransforms();
            float turn;
            Vector3 platformDisplacement = platform.GetDisplacement(dt, out turn);
            if (platformDisplacement.y > 0)
            {
                // A lift may have risen into the capsule, and a Move from there would only push it out.
                float deltaY = probe.GetHeadroom(platformDisplacement.y);
                if (deltaY < platformDisplacement.y) platform.StopRising();
                transform.position += Vector3.up * deltaY;
                Physics.SyncTransforms();
                platformDisplacement.y = 0;
            }
            if (platformDisplacement.sqrMagnitude > 0) controller.Move(platformDisplacement);
            return turn;
        }

        /// <summary>
        /// Gives the Mover the height to a floor that it reaches in this frame, so that it lands in the right tick.
        /// </summary>
        public void PredictLanding(Feel feel, float dt)
        {
            stepper.mover.heightToLanding = float.PositiveInfinity;
            if (stepper.mover.grounded || stepper.mover.verticalSpeed >= 0) return;
            Ground below = probe.Probe(ToHorizontal(Velocity) * dt, GetMaxFall(feel, dt));
            if (!below.isStable || below.slide.y < 0) return;
            stepper.FinishTick(feel);
            stepper.mover.heightToLanding = Mathf.Max(below.distance - stepper.ExtrapolatedRise, 0);
        }

        /// <summary>For the starter model's ground check.</summary>
        public void MeasureHeightAboveGround(Feel feel, float dt)
        {
            if (stepper.mover.grounded) return;
            Ground below = probe.Probe(Vector3.zero, StarterJump.GroundCheckDepth + Mathf.Max(GetMaxFall(feel, dt), 0) + Mathf.Abs(stepper.ExtrapolatedRise));
            stepper.mover.heightAboveGround = below.isStable ? below.distance - stepper.ExtrapolatedRise : float.PositiveInfinity;
        }

        public void Move(Vector2 horizontal, float deltaY, Feel feel, float dt)
        {
            Vector3 from = transform.position, displacement = new Vector3(horizontal.x, 0, horizontal.y);
            collisionFlags = CollisionFlags.None;
            bool isGrounded = stepper.mover.grounded ? MoveOnGround(displacement, Mathf.Max(-deltaY, 0)) : MoveInAir(displacement, deltaY, feel, dt);
            Velocity = (transform.position - from) / dt;

            UpdateWall(displacement - ToHorizontal(transform.position - from), feel);
            platform.SetSurface(isGrounded ? ground.surface : null);
            if (isGrounded == stepper.mover.grounded) return;
            stepper.FinishTick(feel);
            if (isGrounded) stepper.mover.Land();
            else stepper.mover.grounded = false;
        }

        /// <summary>In metres, within this frame. The starter model may run a tick ahead.</summary>
        float GetMaxFall(Feel feel, float dt)
        {
            if (feel.model == MoveModel.Starter) dt += 1 / feel.tickRate;
            return (feel.gravity * feel.fallGravity * dt - stepper.mover.verticalSpeed) * dt;
        }

        static Vector3 ToHorizontal(Vector3 motion) => new Vector3(motion.x, 0, motion.z);

        /// <summary>
        /// Returns whether it is still grounded. A landing frame has a drop, and moves straight to the predicted point.
        /// On clear, flat ground it is one Move too, so that the controller's own velocity is right.
        /// </summary>
        bool MoveOnGround(Vector3 displacement, float drop)
        {
            int substepCount = 1 + (int)(displacement.magnitude / (MaxSubstepRadii * new Capsule(controller).radius));
            if (substepCount > 1 && (drop > 0 || IsFlatAndClear(displacement))) substepCount = 1;
            for (int substep = 1; substep <= substepCount; substep++)
            {
                if (MoveSubstep(displacement / substepCount, drop)) continue;
                if (substep < substepCount) collisionFlags |= controller.Move(displacement * (substepCount - substep) / substepCount);
                return false;
            }
            return true;
        }

        /// <summary>Whether the ground continues as one plane, with no obstacle.</summary>
        bool IsFlatAndClear(Vector3 displacement)
        {
            Vector3 path = displacement + Vector3.up * GetSlopeRise(displacement);
            return probe.IsPathClear(path) && probe.Probe(path, 0).surface != null;
        }

        bool MoveSubstep(Vector3 displacement, float drop)
        {
            Vector3 from = transform.position;
            bool wasOnSteepFace = ground.slide.y < 0;
            // The controller treats the faces of a crease as walls, and would not climb it.
            if (ground.isCrease && GetSlopeRise(displacement) > 0) controller.Move(Vector3.up * GetSlopeRise(displacement));

            float snap = Mathf.Max(StepDistance, displacement.magnitude * Mathf.Tan(Mathf.Min(controller.slopeLimit, MaxSnapSlope) * Mathf.Deg2Rad) + ContactTolerance);
            if (MoveAndProbe(displacement + Vector3.down * (drop + snap), StepDistance)) return true;
            bool hasClimbed = transform.position.y > from.y && Vector3.Dot(ground.normal, displacement) < 0;
            if ((wasOnSteepFace || hasClimbed) && SlideToBase()) return true;
            if (hasClimbed && MoveAndProbe(ToHorizontal(from - transform.position) + Vector3.down * snap, StepDistance)) return true;

            // Off a ledge. Undo the snap, and fall from the previous height.
            controller.Move(Vector3.up * Mathf.Max(from.y - drop - transform.position.y, 0));
            return false;
        }

        /// <summary>
        /// The controller walks along a steep face, and up it if its triangles are small. This keeps it within a step
        /// of the base.
        /// </summary>
        bool SlideToBase()
        {
            Ground deeper = probe.Probe(Vector3.zero, 3 * StepDistance);
            if (!deeper.isStable || deeper.slide.y >= 0) return false;
            float fraction = Mathf.Clamp01(1 + (StepDistance - ContactTolerance) / deeper.slide.y);
            return MoveAndProbe(deeper.slide * fraction + Vector3.down * StepDistance, 3 * StepDistance);
        }

        float GetSlopeRise(Vector3 displacement) => ground.isStable ? -Vector3.Dot(ground.restNormal, displacement) / Mathf.Max(ground.restNormal.y, 0.1f) : 0;

        /// <summary>Returns whether it has landed.</summary>
        bool MoveInAir(Vector3 displacement, float deltaY, Feel feel, float dt)
        {
            // Pushing into a steep face neither climbs it nor slows the slide.
            Vector3 outwards = ToHorizontal(ground.normal).normalized, slideDisplacement = new Vector3(stepper.mover.slideVelocity.x, 0, stepper.mover.slideVelocity.y) * dt;
            if (deltaY < 0 && IsOnSteepFace) displacement -= outwards * Mathf.Min(Vector3.Dot(displacement - slideDisplacement, outwards), 0);

            float target = transform.position.y + deltaY;
            bool isSupported = MoveAndProbe(displacement + Vector3.up * deltaY, MaxLandingSlide + controller.skinWidth);
            if (stepper.mover.verticalSpeed > 0)
            {
                if ((collisionFlags & CollisionFlags.Above) != 0) HandleCeiling(target - transform.position.y, feel);
                return false;
            }
            if (!isSupported && IsOnSteepFace)
            {
                stepper.FinishTick(feel);
                stepper.mover.SlideOn(ground.normal);
            }
            return isSupported;
        }

        /// <summary>
        /// The controller also stops rising when it depenetrates a wall, so a cast must confirm the ceiling.
        /// </summary>
        void HandleCeiling(float remainingRise, Feel feel)
        {
            if (probe.GetHeadroom(ContactTolerance) == ContactTolerance)
            {
                controller.Move(Vector3.up * remainingRise);
                return;
            }
            stepper.FinishTick(feel);
            // Starter Assets keep their speed under a ceiling.
            if (feel.model == MoveModel.Starter) stepper.mover.starterJump.isRequested = false;
            else stepper.mover.verticalSpeed = 0;
        }

        /// <summary>
        /// Returns whether it then has contact, and would come to rest within <paramref name="maxDistance"/> metres
        /// below.
        /// </summary>
        bool MoveAndProbe(Vector3 motion, float maxDistance)
        {
            float target = transform.position.y + motion.y;
            bool wasStopped = MoveOnce(motion, maxDistance);
            if (wasStopped && !IsTouching)
            {
                // The controller keeps no skin to a wall that it grazes, and then sticks to it if it is at all
                // inclined.
                Vector3 away = probe.FindWallNormal(Vector3.right) + probe.FindWallNormal(-Vector3.right) + probe.FindWallNormal(Vector3.forward) + probe.FindWallNormal(Vector3.back);
                wasStopped = MoveOnce(away.normalized * controller.skinWidth + Vector3.up * Mathf.Min(target - transform.position.y, -1e-4f), maxDistance);
            }
            // If the controller is stopped but the cast misses, it must count as ground, or it could never jump off.
            return ground.surface == null ? wasStopped : ground.isStable && (wasStopped || IsTouching);
        }

        bool MoveOnce(Vector3 motion, float maxDistance)
        {
            CollisionFlags flags = controller.Move(motion);
            collisionFlags |= flags;
            ground = probe.Probe(Vector3.zero, maxDistance);
            return (flags & CollisionFlags.Below) != 0;
        }

        /// <summary>The controller reports a grazed wall only intermittently, so one within the skin counts too.</summary>
        void UpdateWall(Vector3 blocked, Feel feel)
        {
            Vector2 previousWall = stepper.mover.intoWall, ahead = previousWall != Vector2.zero ? previousWall : stepper.mover.Steering;
            Vector3 wallDirection = Vector3.zero;
            if ((collisionFlags & CollisionFlags.Sides) != 0 && blocked.magnitude > 1e-4f) wallDirection = blocked.normalized;
            else if (ahead != Vector2.zero) wallDirection = -probe.FindWallNormal(new Vector3(ahead.x, 0, ahead.y));
            if (wallDirection.sqrMagnitude == 0 && previousWall == Vector2.zero) return;
            stepper.FinishTick(feel);
            stepper.mover.ClipVelocity(new Vector2(wallDirection.x, wallDirection.z));
        }
    }
}
#endif
