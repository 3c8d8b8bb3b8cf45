using UnityEngine;

namespace Flingwalk
{
    /// <summary>The player's input in one frame.</summary>
    struct MoveInput
    {
        public Vector2 keys, stick;
        public float viewYaw;  // Degrees.
        public bool running, hurt, locked, jumpPressed, jumpReleased;

        public bool IsSameAs(MoveInput other) =>
            keys == other.keys && stick == other.stick && Mathf.Abs(viewYaw - other.viewYaw) < 1e-3f && running == other.running
            && hurt == other.hurt && locked == other.locked && jumpPressed == other.jumpPressed && jumpReleased == other.jumpReleased;
    }

    /// <summary>How far the character has moved and turned.</summary>
    struct Motion
    {
        public Vector2 displacement;  // Metres along x and z, by the gait or the velocity.
        public Vector2 extra;   // The same, from the scripted speed, impulses and slides.
        public float deltaY;      // Metres.
        public float turn;      // Degrees.

        public void Add(Motion other, float weight)
        {
            displacement += other.displacement * weight;
            extra += other.extra * weight;
            deltaY += other.deltaY * weight;
            turn += other.turn * weight;
        }
    }

    /// <summary>
    /// Converts input to motion, with no collisions. It is a value type, and mirrors Flingwalk's mover.cpp.
    /// </summary>
    struct Mover
    {
        public Gait gait;
        public JumpBuffer jump;
        public StarterJump starterJump;
        public float facing;         // Degrees.
        public Vector2 velocity;     // m/s. It drives only the direct and starter models.
        public Vector2 impulse;      // m/s that the game has added. It decays at the deceleration.
        public Vector2 intoWall;         // Unit vector into the last move's obstacle, or zero.
        public Vector2 slideVelocity;       // m/s from a steep slope. It lasts until landing.
        public float maxImpactSpeed;    // m/s at which it has hit a steep slope in this fall.
        public float verticalSpeed;  // m/s
        public bool grounded;
        public bool isJumping;       // Rising from a jump, which a release can lower.
        public float heightToLanding;     // Metres to the ground, if it is known to land in this frame.
        public float heightAboveGround;   // Metres, for the starter model. Infinite if the ground is not near.
        public float speedParameter;
        public bool isSteered;
        public int jumps, landings;
        public float fallSpeed;      // m/s, of the last landing.

        Vector2 axes;  // The keys' smoothed axes.
        float target;        // Degrees.
        float turnVelocity;  // Degrees a second.

        /// <summary>The input's direction, or zero.</summary>
        public Vector2 Steering => isSteered ? GetHeading(target) : Vector2.zero;

        /// <summary>One tick: input smoothing, turn, jump, move.</summary>
        public Motion Step(MoveInput input, Feel feel, float dt)
        {
            Vector2 moveInput = StepMovementInput(input, feel, dt);
            isSteered = moveInput.sqrMagnitude > 0;
            var motion = new Motion { turn = StepTurn(moveInput, input.viewYaw, feel, dt) };
            if (feel.model == MoveModel.Starter) StepStarterJump(input, feel, dt);
            else if (jump.Step(input.jumpPressed, grounded, !input.locked, feel, dt)) StartJump(Mathf.Sqrt(2 * feel.gravity * feel.jumpHeight));

            motion.extra = Acceleration.Accelerate(ref impulse, Vector2.zero, 0, GetControlFactor(feel) * feel.deceleration, dt) + slideVelocity * dt;
            if (feel.model == MoveModel.Direct) StepVelocityModel(ref motion, moveInput.magnitude, input, feel, dt);
            else if (feel.model == MoveModel.Starter) StepStarterModel(ref motion, moveInput.magnitude, input, feel, dt);
            else StepRootMotion(ref motion, moveInput.magnitude, input, feel, dt);
            if (!grounded) motion.deltaY = StepVertical(input.jumpReleased, feel, dt);
            return motion;
        }

        public void Land()
        {
            if (grounded) return;
            fallSpeed = Mathf.Max(-verticalSpeed, maxImpactSpeed);
            verticalSpeed = maxImpactSpeed = 0;
            slideVelocity = Vector2.zero;
            grounded = true;
            landings++;
        }

        /// <summary>Removes the velocity into an obstacle, so that running into a wall accumulates no speed.</summary>
        public void ClipVelocity(Vector2 wallDirection)
        {
            intoWall = wallDirection;
            velocity -= wallDirection * Mathf.Max(Vector2.Dot(velocity, wallDirection), 0);
            impulse -= wallDirection * Mathf.Max(Vector2.Dot(impulse, wallDirection), 0);
            slideVelocity -= wallDirection * Mathf.Max(Vector2.Dot(slideVelocity, wallDirection), 0);
        }

        /// <summary>
        /// A steep slope redirects the fall's velocity along itself, so it continues past the slope's edge. It allows
        /// no jump.
        /// </summary>
        public void SlideOn(Vector3 normal)
        {
            maxImpactSpeed = Mathf.Max(maxImpactSpeed, -verticalSpeed);
            var fall = new Vector3(slideVelocity.x, verticalSpeed, slideVelocity.y);
            fall -= normal * Mathf.Min(Vector3.Dot(fall, normal), 0);
            slideVelocity = new Vector2(fall.x, fall.z);
            verticalSpeed = fall.y;
            jump.ClearCoyoteTime();
        }

        public static Vector2 GetHeading(float yaw) => new Vector2(Mathf.Sin(yaw * Mathf.Deg2Rad), Mathf.Cos(yaw * Mathf.Deg2Rad));

        /// <summary>The factor on the acceleration and the deceleration.</summary>
        float GetControlFactor(Feel feel) => grounded ? 1 : feel.airControl;

        /// <summary>The refined model, which moves as Flingwalk's clips would.</summary>
        void StepRootMotion(ref Motion motion, float inputMagnitude, MoveInput input, Feel feel, float dt)
        {
            speedParameter = inputMagnitude;
            // An attack fades in three times as fast.
            float speed = gait.Step(inputMagnitude, input.hurt, grounded, feel, input.locked && grounded ? 3 * dt : dt);
            velocity = feel.rootMotion ? GetHeading(facing) * speed : Vector2.zero;
            motion.displacement = velocity * dt;
            if (inputMagnitude > 0) motion.extra += GetHeading(target) * (feel.scriptedSpeed * dt);
        }

        /// <summary>The direct model, which approaches a target velocity.</summary>
        void StepVelocityModel(ref Motion motion, float inputMagnitude, MoveInput input, Feel feel, float dt)
        {
            float speed = GetTargetSpeed(inputMagnitude, input, feel);
            motion.displacement = Acceleration.AccelerateAlongWall(intoWall, ref velocity, GetHeading(target) * speed, GetControlFactor(feel) * feel.acceleration, GetControlFactor(feel) * feel.deceleration, dt);
            speedParameter = Acceleration.MapSpeedToInput(velocity.magnitude, feel);
        }

        /// <summary>The starter model, which moves along the last target direction instead of its facing.</summary>
        void StepStarterModel(ref Motion motion, float inputMagnitude, MoveInput input, Feel feel, float dt)
        {
            velocity = GetHeading(target) * Acceleration.StepStarterSpeed(velocity.magnitude, GetTargetSpeed(inputMagnitude, input, feel), feel.speedChangeRate, dt);
            motion.displacement = velocity * dt;
            speedParameter = Acceleration.MapSpeedToInput(velocity.magnitude, feel);
        }

        static float GetTargetSpeed(float inputMagnitude, MoveInput input, Feel feel) =>
            input.hurt ? Mathf.Min(2 * inputMagnitude, 1) * feel.walkSpeed * Gait.LimpSpeedRatio : Acceleration.MapInputToSpeed(inputMagnitude, feel);

        void StartJump(float speed)
        {
            verticalSpeed = speed;
            isJumping = true;
            grounded = false;
            heightToLanding = float.PositiveInfinity;
            jumps++;
        }

        void StepStarterJump(MoveInput input, Feel feel, float dt)
        {
            if (grounded) heightAboveGround = 0;
            bool isNearGround = heightAboveGround < StarterJump.GroundCheckDepth && slideVelocity == Vector2.zero;
            bool isTakingOff = starterJump.Step(ref verticalSpeed, input.jumpPressed && !input.locked, isNearGround, feel, dt);
            if (isTakingOff && verticalSpeed > 0 && (grounded || !isJumping)) StartJump(verticalSpeed);
            if (grounded) verticalSpeed = 0;
        }

        /// <summary>
        /// As Input.GetAxis with Snap on, plus the stick. The magnitude is at most 1, so diagonals are no faster.
        /// </summary>
        Vector2 StepMovementInput(MoveInput input, Feel feel, float dt)
        {
            axes = feel.model == MoveModel.Direct || feel.model == MoveModel.Starter ? input.keys : new Vector2(RampAxis(axes.x, input.keys.x, feel, dt), RampAxis(axes.y, input.keys.y, feel, dt));
            if (input.locked) return Vector2.zero;
            // In Starter Assets any input walks, and only the run key sprints.
            if (feel.model == MoveModel.Starter) return (axes + input.stick).normalized * (input.running ? 1 : 0.5f);
            return Vector2.ClampMagnitude(Vector2.ClampMagnitude(axes, 1) * (input.running ? 1 : feel.keyStrength) + input.stick, 1);
        }

        static float RampAxis(float value, float key, Feel feel, float dt)
        {
            // The epsilon prevents a rounding error from costing one more tick.
            return Mathf.MoveTowards(value * key < 0 ? 0 : value, key, (key == 0 ? feel.axisGravity : feel.axisSensitivity) * dt + 1e-6f);
        }

        /// <summary>Returns the degrees turned.</summary>
        float StepTurn(Vector2 moveInput, float viewYaw, Feel feel, float dt)
        {
            // Otherwise the next turn would start with a stale velocity, as it does in Starter Assets.
            if (!isSteered && feel.model != MoveModel.Starter) turnVelocity = 0;
            if (!isSteered) return 0;

            // A 180° turn is always clockwise. Otherwise rounding would decide.
            target = Mathf.Atan2(moveInput.x, moveInput.y) * Mathf.Rad2Deg + viewYaw;
            float delta = Mathf.DeltaAngle(facing, target);
            float turn = Mathf.SmoothDampAngle(0, Mathf.Abs(delta) > 179.99f ? 179.99f : delta, ref turnVelocity, feel.RotationSmoothTime, Mathf.Infinity, dt);
            facing = Mathf.Repeat(facing + turn, 360);
            return turn;
        }

        float StepVertical(bool jumpReleased, Feel feel, float dt)
        {
            float cut = isJumping && jumpReleased ? feel.jumpCut : 1;
            // StarterJump has already applied gravity.
            float deltaY = feel.model == MoveModel.Starter ? verticalSpeed * dt : Acceleration.StepJumpArc(ref verticalSpeed, feel.gravity * cut, feel.gravity * feel.fallGravity, dt);
            deltaY = Mathf.Max(deltaY, -heightToLanding);
            heightAboveGround += deltaY;
            isJumping &= verticalSpeed > 0;
            heightToLanding += deltaY;
            if (heightToLanding <= 0 && verticalSpeed < 0) Land();
            return deltaY;
        }
    }
}
