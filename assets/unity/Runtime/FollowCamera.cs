#if (FLINGWALK_PHYSICS && FLINGWALK_ANIMATION) || !FLINGWALK_ASMDEF
using UnityEngine;

namespace Flingwalk
{
    /// <summary>A third-person camera on three orbits or over the shoulder, that stays out of walls.</summary>
    // Early, so that a Walker uses this frame's yaw.
    [AddComponentMenu("Flingwalk/Follow Camera"), DisallowMultipleComponent, DefaultExecutionOrder(-1)]
    public class FollowCamera : MonoBehaviour
    {
        const float TeleportDistance = 3;  // Metres in a frame, on top of the fastest fall.
        const float CameraRadius = 0.18f;  // Metres. The collider contains the near plane.
        const float NearPlane = 0.1f;      // Metres.
        const float SafeAreaFraction = 0.9f;  // The character stays within this fraction of the view.

        [Tooltip("The tuned values. With none, Flingwalk's defaults apply.")]
        public Feel feel;
        [Tooltip("The character. With none, the scene's Walker. Its own colliders are ignored.")]
        public Transform target;
        [Tooltip("What the camera stays out of. Triggers and characters never count.")]
        public LayerMask obstacles = Physics.DefaultRaycastLayers;
        [Tooltip("When a wall pushes the camera into the character, hide that and keep its shadow.")]
        public bool hideWhenInside = true;
        [Tooltip("Read the mouse, the touch screen and the right stick. Switch it off to call Look and Zoom yourself.")]
        public bool readDevices = true;
        [Tooltip("A factor on the mouse wheel."), Min(0)]
        public float wheelSensitivity = 1;
        [Tooltip("Only for the Input Manager, which has no right stick until you add its axes. Right and up are positive.")]
        public string rightStickXAxis = "", rightStickYAxis = "";

        readonly PointerGestures gestures = new PointerGestures { withRightButton = true };
        readonly TouchInput touchInput = new TouchInput();
        readonly SpringArmSolver armSolver = new SpringArmSolver();
        readonly RendererHider hider = new RendererHider();
        Orbit orbit;
        PinchGesture pinch;
        Camera attachedCamera;
        Transform followed;
        CharacterController controller;
        Walker walker;
        Vector3 anchorLag, shoulderLag, lastFeet, lastPivot;
        Vector2 stick;
        float lastYaw, lookHeight;
        bool hasBegun, hasWarned, hasLockedCursor;

        /// <summary>
        /// The orbit's yaw in degrees. A Walker uses this instead of the aim, so that a walk stays straight.
        /// </summary>
        public float Yaw
        {
            get { return EnsureInitialized().orbit.yaw; }
            set { Look(new Vector2(Mathf.DeltaAngle(Yaw, value), 0)); }
        }

        Feel Values => feel != null ? feel : Feel.Defaults;
        Rect ScreenRect => attachedCamera != null ? attachedCamera.pixelRect : new Rect(0, 0, Screen.width, Screen.height);

        /// <summary>With no CharacterController, the character has the Feel's size.</summary>
        Capsule Shape => controller != null ? new Capsule(controller) : new Capsule { feet = target.position, radius = Values.radius, height = Values.height, skin = Values.skinWidth };

        /// <summary>Turns the view at once, in degrees: +x to the right, and +y up.</summary>
        public void Look(Vector2 degrees) => EnsureInitialized().orbit.Look(degrees, Values);

        /// <summary>Starts a damped zoom by wheel notches.</summary>
        public void Zoom(float notches) => EnsureInitialized().orbit.Zoom(Mathf.Pow(Values.zoomStep, notches));

        // When it is added in the editor.
        void Reset()
        {
            Walker sceneWalker = Diagnostics.FindAny<Walker>();
            if (sceneWalker != null) target = sceneWalker.transform;
        }

        void Start()
        {
            if (!Diagnostics.Check(this, Values.FindProblem())) return;
            if (target == null) Reset();
            var flingCamera = GetComponent<FlingCamera>();
            if (flingCamera != null && flingCamera.enabled) Diagnostics.Warn(this, "a Fling Camera moves this object too. Disable one of the two.");
            attachedCamera = GetComponent<Camera>();
            Lens.SetPerspective(transform, Values.fov, NearPlane);
            if (attachedCamera != null && Lens.HasBrain(attachedCamera)) Diagnostics.Warn(this, "a CinemachineBrain overrides the camera. Remove it, or put this on a virtual camera.");
        }

        void Update()
        {
            if (!Values.IsValid) Diagnostics.Check(this, Values.FindProblem());
            // Also in a pause, whose menu needs the cursor.
            if (!readDevices || !Values.mouseLook || Devices.EscapePressed || Cursor.lockState != CursorLockMode.Locked) LockCursor(false);
            if (!enabled || Time.deltaTime <= 0) return;
            stick = EnsureInitialized().readDevices ? Devices.ReadRightStick(Values.deadZone, rightStickXAxis, rightStickYAxis) : Vector2.zero;
            orbit.Advance(stick, Values, Time.deltaTime);
            if (readDevices) ReadPointers();
        }

        void LateUpdate()
        {
            float dt = Time.deltaTime;
            if (target == null && !armSolver.HasBegun && !hasWarned) Diagnostics.Warn(this, "there is nothing to follow. Assign Target.");
            hasWarned = true;
            if (target == null || (dt <= 0 && armSolver.HasBegun)) return;
            if (target != followed) BeginFollowing();

            if (walker != null) walker.Follower = this;
            Capsule shape = Shape;
            Follow(shape, dt);
            HideIfInside(shape);

            bool isUserOrbiting = touchInput.Count > 0 || stick != Vector2.zero;
            if (dt > 0) orbit.StepRecentering(target.eulerAngles.y, walker == null || walker.IsSteered, isUserOrbiting, Values, dt);
        }

        void OnDisable()
        {
            touchInput.Cancel();
            armSolver.Restart();
            hider.Show();
            LockCursor(false);
        }

        void OnApplicationFocus(bool hasFocus)
        {
            if (hasFocus) return;
            touchInput.Cancel();
            LockCursor(false);
        }

        /// <summary>Initializes on first use, since another script's Start may run before this one's.</summary>
        FollowCamera EnsureInitialized()
        {
            if (!hasBegun) orbit = new Orbit(Values);
            hasBegun = true;
            return this;
        }

        void BeginFollowing()
        {
            followed = target;
            hider.Show();
            controller = target.GetComponent<CharacterController>();
            walker = target.GetComponentInParent<Walker>();
            armSolver.caster.ignored = walker != null ? walker.transform : target;
            armSolver.Restart();
        }

        void Follow(Capsule shape, float dt)
        {
            Vector3 feet = shape.feet;
            armSolver.caster.layers = obstacles;
            armSolver.radius = Mathf.Min(CameraRadius, 0.8f * shape.radius);
            armSolver.halfFovTangents = new Vector2(ScreenRect.width / ScreenRect.height, 1) * (SafeAreaFraction * Mathf.Tan(Values.fov * Mathf.Deg2Rad / 2));

            // The aim is lower for a crouched or small character. It is damped, but the pivot is always inside the
            // capsule.
            float targetHeight = Values.lookHeight * Mathf.Min(shape.height / Values.height, 1), bodyRadius = shape.radius + shape.skin;
            lookHeight = targetHeight + (armSolver.HasBegun ? Damping.Damp(lookHeight - targetHeight, Values.damping, dt) : 0);
            float pivotHeight = Mathf.Clamp(lookHeight, bodyRadius, Mathf.Max(shape.height - shape.radius, bodyRadius));
            Vector3 pivot = feet + Vector3.up * pivotHeight;

            bool hasTeleported = Vector3.Distance(feet, lastFeet) > TeleportDistance + 55 * dt || armSolver.IsBlocked(lastPivot, pivot);
            if (hasTeleported) armSolver.Restart();
            lastPivot = pivot;
            Vector3 displacement = feet - lastFeet;
            UpdateMotionEstimate(feet, dt);

            bool isShoulder = Values.rig == FollowRig.Shoulder;
            EnsureInitialized();
            shoulderLag = isShoulder && armSolver.HasBegun ? orbit.StepShoulderLag(shoulderLag, displacement, Values, dt) : Vector3.zero;
            anchorLag = !isShoulder && armSolver.HasBegun ? Damping.StepFollowLag(anchorLag, displacement, Vector3.one * Values.damping, Values.tickRate, dt) : Vector3.zero;

            Vector3 aimPoint = feet + Vector3.up * lookHeight;
            Vector3 end = isShoulder ? orbit.GetShoulderPosition(aimPoint, shoulderLag, Values) : orbit.GetPosition(feet + anchorLag, feet, armSolver.halfFovTangents.y, Values);
            var arm = new SpringArm { pivot = pivot, end = end };
            arm.SetMinDistance(shape.radius, shape.height - pivotHeight);
            // The aim ignores collisions, so that no obstacle rotates the view.
            transform.SetPositionAndRotation(armSolver.Step(arm, dt), isShoulder ? orbit.ShoulderRotation : orbit.GetAimRotation(end, aimPoint));
        }

        void HideIfInside(Capsule shape)
        {
            float margin = hider.IsHiding ? 1.3f * armSolver.radius : armSolver.radius;  // So that it does not flicker at the edge.
            if (hideWhenInside && shape.GetSignedDistance(transform.position) < margin) hider.Hide(armSolver.caster.ignored);
            else hider.Show();
        }

        void UpdateMotionEstimate(Vector3 feet, float dt)
        {
            if (armSolver.HasBegun)
            {
                float dampingFactor = Damping.GetDampingFactor(0.15f, dt);  // Mouse input is noisy.
                armSolver.velocity = armSolver.velocity * dampingFactor + new Vector3(feet.x - lastFeet.x, 0, feet.z - lastFeet.z) * ((1 - dampingFactor) / dt);
                armSolver.turnRate = armSolver.turnRate * dampingFactor + Mathf.DeltaAngle(lastYaw, orbit.yaw) * (1 - dampingFactor) / dt;
            }
            lastFeet = feet;
            lastYaw = orbit.yaw;
        }

        void ReadPointers()
        {
            if (hasLockedCursor && Devices.MouseDelta != Vector2.zero) LookByPixels(Devices.MouseDelta);

            touchInput.SetScreen(ScreenRect);
            gestures.Read(ScreenRect, null);
            for (int i = 0; i < gestures.events.Count; i++)
            {
                PointerEvent pointer = gestures.events[i];
                if (!Values.mouseLook || pointer.id != PointerState.MouseId) Drag(pointer);
                else if (pointer.phase == PointerPhase.Down) LockCursor(true);
            }
            Zoom(gestures.GetNotches(wheelSensitivity));
        }

        void Drag(PointerEvent pointer)
        {
            DragStep step = touchInput.Apply(pointer, Time.unscaledTimeAsDouble, PointerGestures.PointSize, Values);
            if (step.kind == DragStep.Kind.None) return;
            bool isOneOfTwo = step.kind == DragStep.Kind.TwoFingerMove;
            LookByPixels((step.to - step.from) / (isOneOfTwo ? 2 : 1));
            if (step.kind == DragStep.Kind.Release) orbit.Fling(step.velocity.x, Values);

            float before = Vector2.Distance(step.from, step.otherFinger), after = Vector2.Distance(step.to, step.otherFinger);
            if (isOneOfTwo && Mathf.Min(before, after) >= TouchInput.MinFingerDistance * PointerGestures.PointSize) orbit.Pinch(after / before, ref pinch);
            if (step.kind == DragStep.Kind.Begin || step.endsPair) pinch = default(PinchGesture);
        }

        void LookByPixels(Vector2 pixels) => Look(pixels * (Values.orbitSensitivity / PointerGestures.PointSize));

        /// <summary>Unlocks only a cursor that this component has locked.</summary>
        void LockCursor(bool locked)
        {
            if (locked == hasLockedCursor) return;
            hasLockedCursor = locked;
            Cursor.lockState = locked ? CursorLockMode.Locked : CursorLockMode.None;
            Cursor.visible = !locked;
        }
    }
}
#endif
