using UnityEngine;

namespace Flingwalk
{
    /// <summary>
    /// A FlingCamera's pan, glide, zoom and following. It reads the transform on each use, so other scripts may move or
    /// rotate the camera too. It mirrors Flingwalk's pan.cpp and map_camera.cpp.
    /// </summary>
    sealed class MapRig
    {
        const float ExcessDecayTime = 0.2f;  // Seconds until 1% is left.

        /// <summary>Pixels. The ground under it stays fixed in a zoom.</summary>
        public Vector2 zoomAnchor;

        readonly FlingCamera owner;
        readonly TargetFraming framing = new TargetFraming();
        Glide glide;
        Vector2 excessVelocity;        // m/s by which the drag exceeded an even glide.
        float remainingLogZoom;        // The logarithm of the zoom factor that is not yet applied.
        PinchGesture pinch;
        PinchTravel? followingPinch;  // From a pinch on a moving character until the last finger lifts, or the fingers pan.
        float height;          // Metres, of the focus above the plane.
        Vector2? flyTarget;
        Vector2 confinementOffset;        // How far view confinement has moved the focus during a rotation.
        Vector3 lastForward, lastRight;
        float minDepth;
        bool ignoresBounds;

        public MapRig(FlingCamera owner)
        {
            this.owner = owner;
        }

        public Glide Glide => glide;
        public GroundView View => new GroundView(owner.viewCamera, owner.CameraTransform, owner.plane, owner.origin, height, Feel.fov);

        public bool IsMoving
        {
            get
            {
                GroundView view = View;
                bool isSpringing = !GetPanBounds(view).Contains(GetPanPosition(view));
                return glide.velocity != Vector2.zero || remainingLogZoom != 0 || flyTarget != null || framing.followVelocity != Vector3.zero || isSpringing;
            }
        }

        Feel Feel => owner.Values;
        bool MovesCamera => Feel.mode == PanMode.Cam;

        /// <summary>Returns whether it starts inside the bounds. If not, they are ignored until it gets there.</summary>
        public bool Begin()
        {
            GroundView view = View;
            minDepth = view.depth;
            DetectRotation();
            view.SetDistance(view.distance, minDepth);
            ignoresBounds = !RubberBounds.FromFeel(Feel, view.distance).Contains(GetPanPosition(view));
            return !ignoresBounds;
        }

        public void Stop()
        {
            EndFollowingPinch();
            BeginDrag();
            remainingLogZoom = 0;
        }

        /// <summary>A press stops any motion.</summary>
        public void BeginDrag()
        {
            glide = default(Glide);
            if (followingPinch == null) framing.OnDragBegin();
            flyTarget = null;
            pinch = default(PinchGesture);
        }

        public void EndFollowingPinch() => followingPinch = null;

        /// <summary>A step of one or two fingers, or of the mouse. Past the slop, it suspends following.</summary>
        public void Drag(DragStep step, bool isPastSlop, float pointSize)
        {
            bool hasTwoFingers = step.kind == DragStep.Kind.TwoFingerMove;
            if (hasTwoFingers && MovesCamera && framing.followed.IsMoving && framing.controlMode == ControlMode.Idle)
            {
                framing.controlMode = ControlMode.Follow;
                followingPinch = default(PinchTravel);
            }
            float spread = hasTwoFingers ? Vector2.Distance(step.to, step.otherFinger) - Vector2.Distance(step.from, step.otherFinger) : 0;
            bool isFollowing = ContinueFollowingPinch((step.to - step.from) / (hasTwoFingers ? 2 : 1) / pointSize, spread / pointSize);
            if (hasTwoFingers) DragTwoFingers(step.from, step.to, step.otherFinger, TouchInput.MinFingerDistance * pointSize);
            else if (!isFollowing) DragOneFinger(step.from, step.to);
            if (isPastSlop && !isFollowing) framing.controlMode = ControlMode.User;
        }

        /// <summary>Adds to the travel of a pinch that follows the character, and returns whether it still does.</summary>
        bool ContinueFollowingPinch(Vector2 midpointDelta, float spreadDelta)
        {
            if (followingPinch == null) return false;
            var travel = new PinchTravel { midpoint = followingPinch.Value.midpoint + midpointDelta, spread = followingPinch.Value.spread + spreadDelta };
            followingPinch = travel.IsPan ? (PinchTravel?)null : travel;
            return !travel.IsPan;
        }

        void DragOneFinger(Vector2 from, Vector2 to)
        {
            GroundView view = View;
            Vector2 offset = view.UnprojectToGroundOffset(to) - view.UnprojectToGroundOffset(from);
            PanBy(MovesCamera ? -offset : offset);
        }

        /// <summary>
        /// Zooms, rotates and translates so that the ground stays under both fingers. See pinch_gesture.h.
        /// </summary>
        void DragTwoFingers(Vector2 from, Vector2 to, Vector2 other, float minFingerDistance)
        {
            GroundView view = View;
            Vector2 anchor = GetGroundMidpoint(view, from, other);
            float anchorWeight = view.GetZoomAnchorWeight((from + other) / 2);
            if (Mathf.Min(Vector2.Distance(from, other), Vector2.Distance(to, other)) >= minFingerDistance)
            {
                Vector2 before = view.UnprojectToGroundOffset(from) - view.UnprojectToGroundOffset(other), after = view.UnprojectToGroundOffset(to) - view.UnprojectToGroundOffset(other);
                // A camera that starts outside the limits may stay there, but not go further.
                float minDistance = Mathf.Min(owner.MinZoomDistance, view.distance), maxDistance = Mathf.Max(owner.MaxZoomDistance, view.distance);
                remainingLogZoom = 0;
                float distance = pinch.ApplyPinchZoom(view.distance, before.magnitude / after.magnitude, minDistance, maxDistance);
                if (followingPinch != null) ZoomAboutPivot(Mathf.Log(distance / view.distance));
                else SetDistance(distance);

                float turn = pinch.UpdateTwist(PinchGesture.GetSignedAngle(from - other, to - other), PinchGesture.GetSignedAngle(before, after));
                if (turn != 0 && Feel.twist && owner.plane == PanPlane.XZ) View.Rotate(turn);
                view = View;
                anchor = anchor * anchorWeight + GetGroundMidpoint(view, from, other) * (1 - anchorWeight);
            }
            if (followingPinch != null) return;
            Vector2 groundUnderFingers = GetGroundMidpoint(view, to, other);
            PanBy(MovesCamera ? anchor - groundUnderFingers : groundUnderFingers - anchor);
        }

        public void Fling(Vector2 pixels, Vector2 screenVelocity, float pointSize)
        {
            GroundView view = View;
            Vector2 dragVelocity = view.ToGroundVelocity(pixels, screenVelocity * pointSize), velocity = dragVelocity;
            // Towards the horizon a pixel spans more ground, so an upward fling would glide many times as far as a
            // downward one.
            if (Feel.evenGlide && MovesCamera)
                velocity = Vector2.ClampMagnitude(velocity, view.ToGroundVelocity(owner.viewCamera.pixelRect.center, screenVelocity * pointSize).magnitude);
            glide = new Glide(ToGlideVelocity(view, velocity), screenVelocity.magnitude);
            excessVelocity = ToGlideVelocity(view, dragVelocity) - glide.velocity;
        }

        public void ZoomDamped(float logFactor, Vector2 pixels)
        {
            StopFollowingIfStationary();
            remainingLogZoom = LimitZoom(remainingLogZoom + logFactor, pixels);
            zoomAnchor = pixels;
        }

        public void ZoomImmediately(float logFactor, Vector2 pixels)
        {
            StopFollowingIfStationary();
            remainingLogZoom = 0;
            zoomAnchor = pixels;
            ZoomAboutPivot(LimitZoom(logFactor, pixels));
        }

        public void FlyTo(Vector2 position)
        {
            SetControlMode(ControlMode.User);
            flyTarget = position;
        }

        public void JumpTo(Vector2 position)
        {
            BeginDrag();
            SetControlMode(ControlMode.User);
            GroundView view = View;
            MoveFocus(view, GetFocusBounds(view).Clamp(position - view.CenterOffset));
        }

        public void Advance(float dt, bool isDragging)
        {
            ConfineView();
            if (remainingLogZoom != 0)
            {
                float remaining = Damping.Damp(remainingLogZoom, Feel.zoomDamping, dt);
                ZoomAboutPivot(remainingLogZoom - remaining);
                remainingLogZoom = remaining;
            }
            if (framing.followVelocity != Vector3.zero) ApplyFollowDisplacement(framing.followVelocity * dt);
            DecayExcessVelocity(dt);

            GroundView view = View;
            if (ignoresBounds) ignoresBounds = !RubberBounds.FromFeel(Feel, view.distance).Contains(GetPanPosition(view));
            if (!isDragging) MovePanned(view, GetPanBounds(view).Advance(GetPanPosition(view), ref glide, Feel, dt));
            ConfineView();
        }

        /// <summary>Updates the control mode, and the follow velocity for the next frame.</summary>
        public void StepFraming(float dt, bool isDragging)
        {
            GroundView view = View;
            height = view.height;
            framing.UpdateTarget(owner, view, dt);
            bool isGliding = flyTarget != null || (MovesCamera && glide.velocity.magnitude > TargetFraming.MinVisibleSpeed * view.distance);
            bool isOnScreen = owner.viewCamera.pixelRect.Contains(view.ProjectToScreen(owner.origin + framing.followed.feet));
            if (framing.ShouldResumeFollow(isDragging, isGliding, isOnScreen, dt)) SetControlMode(ControlMode.Follow);

            Vector3 focusError = GetFocusError(view);
            if (focusError.magnitude < Mathf.Max(1e-3f, 1e-5f * view.focus.magnitude)) focusError = Vector3.zero;
            if (focusError == Vector3.zero) flyTarget = null;
            framing.StepFollowVelocity(focusError, view.distance, dt);
        }

        /// <summary>Bounds that confine the view are rigid.</summary>
        public void ConfineView()
        {
            GroundView view = View;
            if (Feel.boundsHold != BoundsHold.View) return;

            // A game may tilt or orbit the camera. Undo the last confinement offset first, so that rotating back
            // restores the focus.
            bool hasRotated = DetectRotation();
            Vector2 unconfined = hasRotated ? view.focus - confinementOffset : view.focus, confined = GetFocusBounds(view).Clamp(unconfined);
            if (hasRotated) confinementOffset = confined - unconfined;
            MoveFocus(view, confined);
        }

        /// <summary>Returns whether the camera has rotated since the last call.</summary>
        bool DetectRotation()
        {
            bool hasRotated = Vector3.Distance(owner.CameraTransform.forward, lastForward) + Vector3.Distance(owner.CameraTransform.right, lastRight) > 1e-6f;
            lastForward = owner.CameraTransform.forward;
            lastRight = owner.CameraTransform.right;
            return hasRotated;
        }

        /// <summary>Clamped, since a small fling near the horizon would be very fast.</summary>
        Vector2 ToGlideVelocity(GroundView view, Vector2 groundVelocity) =>
            Vector2.ClampMagnitude(GetPanBounds(view).ApplyEdgeResistance(GetPanPosition(view), MovesCamera ? -groundVelocity : groundVelocity), 20 * view.distance);

        void DecayExcessVelocity(float dt)
        {
            if (glide.velocity == Vector2.zero) excessVelocity = Vector2.zero;
            if (excessVelocity == Vector2.zero) return;
            Vector2 lost = excessVelocity * (1 - Damping.GetDampingFactor(ExcessDecayTime, Mathf.Min(dt, (float)glide.GetDuration(Feel))));
            excessVelocity -= lost;
            ShiftFocus(lost * (ExcessDecayTime / Mathf.Log(100)));
        }

        /// <summary>A glide becomes follow velocity, so motion is continuous.</summary>
        void SetControlMode(ControlMode controlMode)
        {
            framing.controlMode = controlMode;
            flyTarget = null;
            confinementOffset = Vector2.zero;
            if (!MovesCamera || glide.velocity == Vector2.zero) return;
            framing.followVelocity += new Vector3(glide.velocity.x + excessVelocity.x, 0, glide.velocity.y + excessVelocity.y);
            glide = default(Glide);
        }

        /// <summary>From the focus to FlyTo's target, or to the dead zone's. x and z are along the plane.</summary>
        Vector3 GetFocusError(GroundView view)
        {
            if (flyTarget != null) return GetOffsetTo(view, GetFocusBounds(view).Clamp(flyTarget.Value), 0);
            if (framing.controlMode != ControlMode.Follow) return Vector3.zero;
            var feet = new Vector2(framing.PredictedFeet.x, framing.PredictedFeet.z);
            Vector2 target = view.GetDeadZoneFocus(feet, Feel.height);
            // The bounds yield to the character, so those of its predicted position count too.
            RubberBounds bounds = GetFocusBounds(view).ExpandToInclude(GetFocusBounds(view, feet).Clamp(target));
            return GetOffsetTo(view, bounds.Clamp(target), Mathf.Max(framing.PredictedFeet.y, 0));
        }

        static Vector3 GetOffsetTo(GroundView view, Vector2 position, float targetHeight) => new Vector3(position.x - view.focus.x, targetHeight - view.height, position.y - view.focus.y);

        void ApplyFollowDisplacement(Vector3 displacement)
        {
            ShiftFocus(new Vector2(displacement.x, displacement.z));
            float deltaY = Mathf.Max(displacement.y, -height);
            height += deltaY;
            Move(owner.CameraTransform, Vector3.up * deltaY);
        }

        void StopFollowingIfStationary()
        {
            if (framing.controlMode == ControlMode.Follow && !framing.followed.IsMoving) framing.controlMode = ControlMode.Idle;
        }

        static Vector2 GetGroundMidpoint(GroundView view, Vector2 first, Vector2 other) => (view.UnprojectToGroundOffset(first) + view.UnprojectToGroundOffset(other)) / 2;

        /// <summary>
        /// An overshoot past the bounds keeps its size on screen. At a constant size in metres, it would far exceed the
        /// elasticity after zooming in.
        /// </summary>
        void SetDistance(float distance)
        {
            GroundView view = View;
            Vector2 position = GetPanPosition(view), edge = GetPanBounds(view).Clamp(position);
            MovePanned(view, edge + (position - edge) * (distance / view.distance));
            View.SetDistance(distance, minDepth);
        }

        /// <summary>Anchors the zoom at the ground under the pointer, or at the character while following it.</summary>
        void ZoomAboutPivot(float logFactor)
        {
            GroundView view = View;
            if (framing.controlMode == ControlMode.Follow)
            {
                Rect screen = owner.viewCamera.pixelRect;
                Vector3 feet = owner.origin + view.ToWorld(new Vector2(framing.Feet.x, framing.Feet.z)) + Vector3.up * framing.Feet.y;
                zoomAnchor = Vector2.Min(Vector2.Max(view.ProjectToScreen(feet), screen.min), screen.max);
            }
            float factor = Mathf.Exp(logFactor);
            Vector2 shift = view.UnprojectAtUnitDistance(zoomAnchor) * (view.distance * (1 - factor) * view.GetZoomAnchorWeight(zoomAnchor));
            SetDistance(view.distance * factor);
            ShiftFocus(shift);
        }

        /// <summary>
        /// A camera that starts outside the limits may stay there, but not go further. A zoom on a character stops
        /// while all of it is still visible.
        /// </summary>
        float LimitZoom(float logFactor, Vector2 pixels)
        {
            GroundView view = View;
            float distance = view.distance, minDistance = owner.MinZoomDistance;
            if (owner.keepInView != null && view.IsOnBody(pixels, FollowTarget.GetFeet(owner.keepInView), Feel)) minDistance = Mathf.Max(minDistance, view.GetDistanceToFit(Feel));
            return Mathf.Clamp(logFactor, Mathf.Min(Mathf.Log(minDistance / distance), 0), Mathf.Max(Mathf.Log(owner.MaxZoomDistance / distance), 0));
        }

        void ShiftFocus(Vector2 shift)
        {
            GroundView view = View;
            MoveFocus(view, GetFocusBounds(view).Shift(view.focus, shift));
        }

        void PanBy(Vector2 offset)
        {
            GroundView view = View;
            MovePanned(view, GetPanBounds(view).Drag(GetPanPosition(view), offset));
            confinementOffset = Vector2.zero;
        }

        Vector2 GetPanPosition(GroundView view) => MovesCamera ? view.focus : view.ToPlane(owner.draggedObject.position - owner.origin);

        void MoveFocus(GroundView view, Vector2 to) => Move(owner.CameraTransform, view.ToWorld(to - view.focus));

        void MovePanned(GroundView view, Vector2 to) => Move(MovesCamera ? owner.CameraTransform : owner.draggedObject, view.ToWorld(to - GetPanPosition(view)));

        static void Move(Transform movedTransform, Vector3 offset)
        {
            if (offset.sqrMagnitude > 0) movedTransform.position += offset;
        }

        RubberBounds GetMapRect(GroundView view) => ignoresBounds ? RubberBounds.None : RubberBounds.FromFeel(Feel, view.distance);

        RubberBounds GetPanBounds(GroundView view) => MovesCamera ? GetFocusBounds(view) : GetMapRect(view);

        RubberBounds GetFocusBounds(GroundView view)
        {
            if (owner.keepInView != null) return GetFocusBounds(view, view.ToPlane(FollowTarget.GetFeet(owner.keepInView) - owner.origin));
            return Feel.boundsHold == BoundsHold.View ? GetMapRect(view).ConfineToView(view) : GetMapRect(view);
        }

        RubberBounds GetFocusBounds(GroundView view, Vector2 character)
        {
            RubberBounds mapRect = GetMapRect(view);
            return Feel.boundsHold == BoundsHold.View ? mapRect.ConfineToView(view).ExtendTowardsCharacter(mapRect, character, Feel.radius) : mapRect.ExpandToInclude(character);
        }
    }
}
