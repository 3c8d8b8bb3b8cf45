using System;
using UnityEngine;

namespace Flingwalk
{
    /// <summary>A map camera that is dragged, flung, zoomed and turned. The ground stays under each finger.</summary>
    [AddComponentMenu("Flingwalk/Fling Camera"), DisallowMultipleComponent]
    public class FlingCamera : MonoBehaviour
    {
        const float DefaultMinDistance = 2, DefaultMaxDistance = 200;
        const double LongPressTime = 0.5;  // Seconds.

        [Tooltip("The tuned values. With none, Flingwalk's defaults apply.")]
        public Feel feel;
        [Tooltip("The camera that shows the map. With none, the one on this object, or else the main camera.")]
        public Camera viewCamera;
        [Tooltip("What is moved in the camera's place, such as a Cinemachine camera. With none, the camera itself.")]
        public Transform movedTransform;
        [Tooltip("What a drag moves when the Feel's mode is Obj.")]
        public Transform draggedObject;
        [Tooltip("The camera keeps this in view. A drag suspends that, and a walk resumes it.")]
        public Transform keepInView;
        [Tooltip("XZ is the ground of a 3D game. XY is the plane of a 2D game, which two fingers never turn.")]
        public PanPlane plane = PanPlane.XZ;
        [Tooltip("A point on the plane. The Feel's bounds are measured from here.")]
        public Vector3 origin;
        [Tooltip("Start with the projection, angle and distance from the Feel.")]
        public bool useViewFromFeel;
        [Tooltip("The nearest zoom, in metres from the ground. While it is 2, the Feel's is used."), Min(0.01f)]
        public float minDistance = DefaultMinDistance;
        [Tooltip("The farthest zoom, in metres from the ground. While it is 200, the Feel's is used."), Min(0.01f)]
        public float maxDistance = DefaultMaxDistance;
        [Tooltip("A factor on the mouse wheel."), Min(0)]
        public float wheelSensitivity = 1;
        [Tooltip("Read the mouse and the touch screen. Switch it off to call Press, Drag and Release yourself.")]
        public bool readDevices = true;
        [Tooltip("Fling speeds are in points, so that all screens feel the same. 0 works it out from the screen's DPI."), Min(0)]
        public float pixelsPerPoint;

        readonly PointerGestures gestures = new PointerGestures();
        readonly TouchInput touchInput = new TouchInput();
        readonly MapRig rig;
        double clock;  // Unscaled seconds, up to which the glide and the zoom have run.
        double longPressTime = double.PositiveInfinity;
        bool hasBegun, hasCheckedForBrain, wasMoving, caughtGlide;

        public FlingCamera()
        {
            rig = new MapRig(this);
        }

        /// <summary>
        /// A press and a release within the slop, in screen pixels. A tap that stops a fast glide does not count.
        /// </summary>
        public event Action<Vector2> Tapped;

        /// <summary>A press has stayed within the slop for 0.5 s, at these screen pixels. While this has a listener, that press then neither taps nor pans.</summary>
        public event Action<Vector2> LongPressed;

        /// <summary>A press has moved past the slop, or a second finger has touched down.</summary>
        public event Action DragStarted;

        /// <summary>The camera has stopped after a drag, a glide, a zoom or FlyTo.</summary>
        public event Action Stopped;

        /// <summary>
        /// Return true for screen pixels at which the map must ignore a press or the wheel. The UI is always excluded.
        /// </summary>
        public Func<Vector2, bool> BlocksPointer { get; set; }

        /// <summary>From the press to the release, also within the slop.</summary>
        public bool IsDragging => touchInput.Count > 0;

        /// <summary>Of the glide, in metres per second along the plane's two axes.</summary>
        public Vector2 Velocity => rig.Glide.velocity;

        /// <summary>The ground at the center of the view. Setting it moves there at once, within the bounds.</summary>
        public Vector3 Focus
        {
            get { return IsReady() ? origin + rig.View.ToWorld(rig.View.focus + rig.View.CenterOffset) : origin; }
            set { if (IsReady()) rig.JumpTo(rig.View.ToPlane(value - origin)); }
        }

        /// <summary>Metres from the focus. If orthographic, the distance at which a perspective view is as tall.</summary>
        public float Distance
        {
            get { return IsReady() ? rig.View.distance : 0; }
            set { if (IsReady()) Pinch(Distance / Mathf.Max(value, 0.001f), viewCamera.pixelRect.center, clock); }
        }

        internal Feel Values => feel != null ? feel : Feel.Defaults;
        internal Transform CameraTransform => movedTransform != null ? movedTransform : viewCamera.transform;
        internal float MinZoomDistance => minDistance != DefaultMinDistance ? minDistance : Values.minDistance;
        internal float MaxZoomDistance => maxDistance != DefaultMaxDistance ? maxDistance : Values.maxDistance;

        bool IsUsable => viewCamera != null && (Values.mode == PanMode.Cam || draggedObject != null) && Values.IsValid && MinZoomDistance <= MaxZoomDistance;
        float PointSize => pixelsPerPoint > 0 ? pixelsPerPoint : PointerGestures.PointSize;

        /// <summary>
        /// Starts a drag, and stops any glide. Positions are screen pixels, and times are unscaled seconds.
        /// </summary>
        public void Press(Vector2 pixels, double time) => ApplyAsMouse(PointerPhase.Down, pixels, time);

        public void Drag(Vector2 pixels, double time) => ApplyAsMouse(PointerPhase.Move, pixels, time);

        public void Release(Vector2 pixels, double time) => ApplyAsMouse(PointerPhase.Up, pixels, time);

        /// <summary>Ends any drag, and stops.</summary>
        public void Cancel()
        {
            touchInput.Cancel();
            Stop();
        }

        /// <summary>Stops any glide, zoom or FlyTo.</summary>
        public void Stop() => rig.Stop();

        /// <summary>
        /// Moves the focus smoothly to a world position, or as near as the bounds allow. A press stops it.
        /// </summary>
        public void FlyTo(Vector3 position)
        {
            if (!IsReady()) return;
            touchInput.Cancel();
            rig.FlyTo(rig.View.ToPlane(position - origin));
            wasMoving = true;
        }

        /// <summary>Starts a damped zoom by wheel notches, about a screen position.</summary>
        public void Zoom(float notches, Vector2 pixels, double time)
        {
            if (AdvanceTo(time)) rig.ZoomDamped(-notches * Mathf.Log(Values.zoomStep), pixels);
        }

        /// <summary>Makes the ground look <paramref name="factor"/> times as large, at once.</summary>
        public void Pinch(float factor, Vector2 pixels, double time)
        {
            if (!(factor > 0) || !IsReady()) return;
            AdvanceTo(time);
            rig.ZoomImmediately(-Mathf.Log(factor), pixels);
            rig.ConfineView();
        }

        // When it is added in the editor.
        void Reset()
        {
            viewCamera = GetComponent<Camera>();
            if (viewCamera != null && viewCamera.orthographic && transform.forward.z > 0.999f) plane = PanPlane.XY;
        }

        void OnValidate()
        {
            maxDistance = Mathf.Max(minDistance, maxDistance);
        }

        void OnEnable()
        {
            clock = Time.unscaledTimeAsDouble;
        }

        void Start()
        {
            IsReady();
        }

        // Late, so that the input which other scripts give in Update comes first.
        void LateUpdate()
        {
            if (!IsUsable)
            {
                Diagnostics.Check(this, FindProblem());
                return;
            }
            // Here and not in Start, since another script's Start may assign it.
            if (!hasCheckedForBrain && movedTransform == null && Lens.HasBrain(viewCamera))
                Diagnostics.Warn(this, "a CinemachineBrain overrides the camera. Assign its virtual camera to Moved Transform.");
            hasCheckedForBrain = true;

            double now = Time.unscaledTimeAsDouble;
            if (readDevices) ReadDevices(now);
            if (!AdvanceTo(now)) return;
            if (IsDragging && !touchInput.HasExceededSlop) TryLongPress(now);
            rig.StepFraming(Time.unscaledDeltaTime, IsDragging);

            bool hadMoved = wasMoving;
            wasMoving = (IsDragging && (touchInput.HasExceededSlop || wasMoving)) || rig.IsMoving;
            if (hadMoved && !wasMoving) Stopped?.Invoke();
        }

        void OnDisable()
        {
            Cancel();
        }

        void OnApplicationFocus(bool hasFocus)
        {
            if (!hasFocus) Cancel();
        }

        void OnDrawGizmosSelected()
        {
            RubberBounds bounds = RubberBounds.FromFeel(Values, 1);
            Vector2 min = Vector2.Max(bounds.min, Vector2.one * -20000), max = Vector2.Min(bounds.max, Vector2.one * 20000);
            Vector2 center = (min + max) / 2, size = max - min;
            Gizmos.color = Color.yellow;
            if (plane == PanPlane.XY) Gizmos.DrawWireCube(origin + new Vector3(center.x, center.y, 0), new Vector3(size.x, size.y, 0));
            else Gizmos.DrawWireCube(origin + new Vector3(center.x, 0, center.y), new Vector3(size.x, 0, size.y));
        }

        /// <summary>
        /// Initializes on first use, since another script's Start may run before this one's. Returns whether there is
        /// ground to pan.
        /// </summary>
        bool IsReady()
        {
            if (!hasBegun)
            {
                hasBegun = true;
                Begin();
            }
            return IsUsable && rig.View.IsGroundVisible;
        }

        void Begin()
        {
            if (viewCamera == null) viewCamera = GetComponent<Camera>();
            if (viewCamera == null) viewCamera = Camera.main;
            if (!Diagnostics.Check(this, FindProblem())) return;

            // The camera of a new scene looks at the horizon, where there is no ground to drag.
            if (useViewFromFeel || !rig.View.IsGroundVisible) GroundView.ApplyFeelView(viewCamera, CameraTransform, plane, origin + rig.View.ToWorld(GetStartFocus()), Values);
            if (!rig.Begin())
                Diagnostics.Warn(this, "it starts outside its bounds, so they are ignored until it gets inside. Set Origin to the middle of your map, or widen the Feel's Bounds.");
        }

        /// <summary>
        /// The origin, unless that or the camera is outside the bounds. Then the tuned focus, or the center of the
        /// bounds.
        /// </summary>
        Vector2 GetStartFocus()
        {
            RubberBounds bounds = RubberBounds.FromFeel(Values, 1);
            if (bounds.Contains(Vector2.zero) && bounds.Contains(rig.View.ToPlane(CameraTransform.position - origin))) return Vector2.zero;
            var tuned = new Vector2(Values.focusX, Values.focusZ);
            return bounds.Contains(tuned) ? tuned : new Vector2(Values.boundsCenterX, Values.boundsCenterZ);
        }

        string FindProblem()
        {
            if (viewCamera == null) return "there is no camera. Assign View Camera.";
            if (Values.mode == PanMode.Obj && draggedObject == null) return "the Feel's mode is Obj. Assign Dragged Object.";
            return Values.FindProblem() ?? (MinZoomDistance > MaxZoomDistance ? $"Min Distance ({MinZoomDistance}) must not exceed Max Distance ({MaxZoomDistance})." : null);
        }

        void ReadDevices(double now)
        {
            gestures.Read(viewCamera.pixelRect, BlocksPointer);
            for (int i = 0; i < gestures.events.Count; i++) Apply(gestures.events[i], now);
            float notches = gestures.GetNotches(wheelSensitivity);
            if (notches != 0) Zoom(notches, Devices.MousePosition, now);
        }

        void ApplyAsMouse(PointerPhase phase, Vector2 pixels, double time)
        {
            Apply(new PointerEvent { id = PointerState.MouseId, phase = phase, pixels = pixels }, time);
        }

        void Apply(PointerEvent pointer, double time)
        {
            if (!AdvanceTo(time)) return;
            bool hadExceededSlop = IsDragging && touchInput.HasExceededSlop;
            touchInput.SetScreen(viewCamera.pixelRect);
            DragStep step = touchInput.Apply(pointer, time, PointSize, Values);
            if (step.kind == DragStep.Kind.None) return;

            if (step.kind == DragStep.Kind.Begin)
            {
                caughtGlide = rig.Glide.ScreenSpeed > Values.minFling;
                longPressTime = time + LongPressTime;
                if (!touchInput.HasExceededSlop) rig.EndFollowingPinch();  // A first press.
                rig.BeginDrag();
            }
            else
            {
                rig.Drag(step, touchInput.HasExceededSlop, PointSize);
                if (step.endsPair) rig.BeginDrag();
            }
            if (step.kind == DragStep.Kind.Release) rig.Fling(step.to, step.velocity, PointSize);
            rig.ConfineView();

            if (step.kind == DragStep.Kind.Tap)
            {
                if (!TryLongPress(time) && !caughtGlide) Tapped?.Invoke(pointer.pixels);
            }
            else if (touchInput.HasExceededSlop && !hadExceededSlop)
            {
                wasMoving = true;
                DragStarted?.Invoke();
            }
        }

        /// <summary>Returns whether a listener has consumed the press.</summary>
        bool TryLongPress(double time)
        {
            if (time < longPressTime) return false;
            longPressTime = double.PositiveInfinity;
            if (LongPressed == null) return false;
            touchInput.Cancel();
            LongPressed(touchInput.Pointer);
            return true;
        }

        /// <summary>Runs the zoom and the glide up to a time. Returns whether there is ground to pan.</summary>
        bool AdvanceTo(double time)
        {
            float dt = (float)(time - clock);
            if (dt > 0) clock = time;
            if (!enabled || !IsReady()) return false;
            if (IsDragging) rig.zoomAnchor = touchInput.Pointer;
            if (dt > 0) rig.Advance(dt, IsDragging);
            return true;
        }
    }
}
