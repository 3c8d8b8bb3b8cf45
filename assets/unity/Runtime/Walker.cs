#if (FLINGWALK_PHYSICS && FLINGWALK_ANIMATION) || !FLINGWALK_ASMDEF
using System;
using UnityEngine;

namespace Flingwalk
{
    /// <summary>Walks, runs and jumps relative to the camera, on a CharacterController.</summary>
    [AddComponentMenu("Flingwalk/Walker"), DisallowMultipleComponent, RequireComponent(typeof(CharacterController))]
    public class Walker : MonoBehaviour
    {
        [Tooltip("The tuned values. With none, Flingwalk's defaults apply.")]
        public Feel feel;
        [Tooltip("Forward is where this looks. With none, the main camera.")]
        public Transform view;
        [Tooltip("Gets the parameters below, where it has them. With none, the first one on this object or its children.")]
        public Animator animator;
        [Tooltip("The Animator's clips move the character, instead of the walk and run speeds.")]
        public bool useRootMotion;
        [Tooltip("Give the CharacterController the Feel's size and limits, with its bottom at this object's origin or the bottom of its mesh.")]
        public bool fitController = true;
        [Tooltip("Read the keyboard and the gamepad. Switch it off to set Keys, Stick and Running yourself.")]
        public bool readDevices = true;
        [Tooltip("K staggers and H limps, as in Flingwalk. So do the gamepad's B and Y.")]
        public bool testKeys;

        [Header("Animator parameters")]
        [Tooltip("A float: 0.5 is the walk and 1 the run.")]
        public string speedParameter = "speed";
        [Tooltip("A float, in m/s upwards.")]
        public string verticalSpeedParameter = "vertical speed";
        [Tooltip("A bool.")]
        public string groundedParameter = "grounded", hurtParameter = "hurt";
        [Tooltip("A trigger.")]
        public string attackParameter = "atk", beHitParameter = "be hit";

        readonly FixedStepMover stepper = new FixedStepMover();
        CharacterController controller;
        CharacterBody body;
        AnimatorLink link;
        ViewHeading heading;
        WalkState devices, scripted;
        bool jumpPressed, jumpCanBeCut, hasCheckedConfiguration;
        float appliedYaw;  // Degrees, as last applied to the transform.

        public event Action Jumped;

        /// <summary>With the speed of the fall, in m/s downwards.</summary>
        public event Action<float> Landed;

        /// <summary>(Right, forward), each -1, 0 or 1. They walk unless Running.</summary>
        public Vector2 Keys
        {
            get { return Controls.keys; }
            set { scripted.keys = value; }
        }

        /// <summary>(Right, forward), past the dead zone. Full deflection runs.</summary>
        public Vector2 Stick
        {
            get { return Controls.stick; }
            set { scripted.stick = value; }
        }

        public bool Running
        {
            get { return Controls.run; }
            set { scripted.run = value; }
        }

        /// <summary>
        /// Set it while your jump button is down, and a release lowers the jump. Jump alone gives a full one.
        /// </summary>
        public bool JumpHeld
        {
            get { return scripted.jumpHeld || Controls.jumpHeld; }
            set
            {
                scripted.jumpHeld = value;
                jumpCanBeCut |= value;
            }
        }

        /// <summary>It limps while this is set.</summary>
        public bool Hurt { get; set; }

        /// <summary>While this is set, input neither turns nor moves it. Gravity, impulses and root motion still do.</summary>
        public bool InputLocked { get; set; }

        public bool IsGrounded => stepper.mover.grounded;

        /// <summary>The actual velocity in the last frame in m/s, excluding a platform's.</summary>
        public Vector3 Velocity => body != null ? body.Velocity : Vector3.zero;

        internal FollowCamera Follower { get; set; }
        internal bool IsSteered => stepper.mover.isSteered;
        internal bool IsActive => isActiveAndEnabled && body != null && controller.enabled;

        Feel Values => feel != null ? feel : Feel.Defaults;
        WalkState Controls => readDevices ? devices : scripted;

        /// <summary>It is ignored during a pause.</summary>
        public void Jump()
        {
            if (Time.timeScale == 0 || !enabled) return;
            jumpPressed = true;
            jumpCanBeCut = JumpHeld;
        }

        public void Attack()
        {
            if (link != null && Time.timeScale > 0) link.SetTrigger(attackParameter);
        }

        public void BeHit()
        {
            if (link != null) link.SetTrigger(beHitParameter);
        }

        /// <summary>Moves the transform to a position, and clears its velocity.</summary>
        public void Teleport(Vector3 position)
        {
            CharacterBody.SetPosition(GetComponent<CharacterController>(), position);
            stepper.FinishTick(Values);
            stepper.DiscardPendingMotion();
            stepper.mover = new Mover { facing = appliedYaw, jumps = stepper.mover.jumps, landings = stepper.mover.landings };
            body?.Reset();
        }

        /// <summary>Adds a velocity in m/s. Its horizontal part decays at the Feel's deceleration.</summary>
        public void AddImpulse(Vector3 velocity)
        {
            stepper.FinishTick(Values);
            stepper.mover.impulse += new Vector2(velocity.x, velocity.z);
            if (velocity.y == 0 || (IsGrounded && velocity.y < 0)) return;
            stepper.mover.verticalSpeed += velocity.y;
            stepper.mover.maxImpactSpeed = 0;
            stepper.mover.grounded = stepper.mover.isJumping = false;
            stepper.mover.jump.ClearCoyoteTime();
        }

        // When it is added in the editor, so that the Scene view shows the capsule that will be used.
        void Reset()
        {
            CharacterBody.Fit(GetComponent<CharacterController>(), Values);
        }

        void Start()
        {
            controller = GetComponent<CharacterController>();
            if (Diagnostics.Check(this, Values.FindProblem())) Begin();
        }

        void Begin()
        {
            if (animator == null) animator = GetComponentInChildren<Animator>();
            if (animator != null) link = animator.gameObject.AddComponent<AnimatorLink>();
            if (link != null) link.Owner = this;
            if (fitController) CharacterBody.Fit(controller, Values);
            body = new CharacterBody(controller, stepper);
            body.Reset();
        }

        void WarnOfMisconfiguration()
        {
            var rigidbody = GetComponent<Rigidbody>();
            if (rigidbody != null && !rigidbody.isKinematic) Diagnostics.Warn(this, "its Rigidbody conflicts with the CharacterController. Remove it, or tick Is Kinematic.");
            if (useRootMotion && animator == null) Diagnostics.Warn(this, "Use Root Motion needs an Animator. Assign one, or untick it.");
            if (!body.HasGroundBelow) Diagnostics.Warn(this, "there is nothing below it to stand on. Give the ground a collider, and put the character above it.");
        }

        void Update()
        {
            float dt = Time.deltaTime;
            if (!Values.IsValid) Diagnostics.Check(this, Values.FindProblem());
            if (enabled && body == null) Begin();
            if (IsActive && !hasCheckedConfiguration) WarnOfMisconfiguration();
            hasCheckedConfiguration |= IsActive;
            if (IsActive && dt > 0) Step(dt);
            jumpPressed = false;
        }

        void OnDisable()
        {
            jumpPressed = false;
        }

        void Step(float dt)
        {
            if (readDevices) ReadDevices();
            int jumps = stepper.mover.jumps, landings = stepper.mover.landings;

            // Other scripts or a platform may have rotated it.
            float platformTurn = body.MoveWithPlatform(dt), yaw = transform.eulerAngles.y + platformTurn;
            stepper.mover.facing += Mathf.DeltaAngle(appliedYaw, yaw);

            body.PredictLanding(Values, dt);
            if (Values.model == MoveModel.Starter) body.MeasureHeightAboveGround(Values, dt);
            Motion motion = stepper.Advance(ReadInput(), Values, dt);
            if (motion.turn != 0 || platformTurn != 0) transform.rotation = Quaternion.Euler(0, yaw + motion.turn, 0);
            appliedYaw = yaw + motion.turn;
            body.Move(GetDisplacement(motion, dt) + motion.extra, motion.deltaY, Values, dt);

            if (link != null) SetParameters();
            bool jumped = stepper.mover.jumps != jumps;
            if (stepper.mover.landings != landings) Landed?.Invoke(stepper.mover.fallSpeed);
            if (jumped) Jumped?.Invoke();
        }

        void ReadDevices()
        {
            devices = Devices.ReadWalk(Values.deadZone);
            if (devices.jump) Jump();
            jumpCanBeCut |= devices.jump;
            if (devices.attack) Attack();
            if (devices.beHit && testKeys) BeHit();
            if (devices.toggleHurt && testKeys) Hurt = !Hurt;
        }

        MoveInput ReadInput()
        {
            return new MoveInput
            {
                keys = Keys, stick = Stick, running = Running, hurt = Hurt, locked = InputLocked, viewYaw = heading.GetViewYaw(this),
                jumpPressed = jumpPressed, jumpReleased = jumpCanBeCut && !JumpHeld,
            };
        }

        Vector2 GetDisplacement(Motion motion, float dt)
        {
            if (link == null) return motion.displacement;
            Vector3 rootMotion = link.ConsumeRootMotion();
            if (!useRootMotion || !IsGrounded || !Values.rootMotion) return motion.displacement;

            // A jump keeps this speed.
            var displacement = new Vector2(rootMotion.x, rootMotion.z);
            if (displacement.sqrMagnitude > 0) stepper.mover.gait.airSpeed = Vector2.Dot(displacement, Mover.GetHeading(appliedYaw)) / dt;
            return displacement;
        }

        void SetParameters()
        {
            link.SetFloat(speedParameter, stepper.mover.speedParameter);
            link.SetFloat(verticalSpeedParameter, stepper.mover.verticalSpeed);
            link.SetBool(groundedParameter, IsGrounded);
            link.SetBool(hurtParameter, Hurt);
        }
    }
}
#endif
