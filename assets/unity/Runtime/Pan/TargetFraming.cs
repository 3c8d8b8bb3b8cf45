using UnityEngine;

namespace Flingwalk
{
    /// <summary>
    /// What moves the map camera. A drag selects User, and movement input resumes Follow. Idle also changes to Follow
    /// when the character moves on screen.
    /// </summary>
    enum ControlMode { Idle, User, Follow }

    /// <summary>Keeps a character in view. It mirrors Flingwalk's target_framing.cpp and damped_follow.h.</summary>
    sealed class TargetFraming
    {
        // Lengths are in camera distances, so that they look the same at any zoom.
        const float MaxAcceleration = 12;  // Camera distances per s².
        public const float MinVisibleSpeed = 0.03f;  // Camera distances per s.

        const float FollowResumeDelay = 0.4f;        // Seconds from the end of a glide until a held key counts.
        const float StickTurnCosine = 0.5f;  // A stick that turns by 60° counts as new input.
        const float FollowLag = 0.18f;     // Seconds of steady-state lag, which the lookahead cancels.
        const float FollowDamping = 0.2f;  // A longer time would overshoot.
        const float MaxCatchUpTime = 0.1f;  // Seconds in which it can reach any target's speed.

        public ControlMode controlMode;
        public FollowTarget followed;

        /// <summary>Of the focus, in m/s. x and z are along the plane, and y is away from it.</summary>
        public Vector3 followVelocity;

        float groundHeight;    // Metres. The character's last grounded height, or lower in a fall.
        Vector2 stick;  // As it was when the last drag ended.
        float resumeTimer;   // Seconds with a movement key held since the glide ended.
        bool wasDragging;
        Vector3 lookahead;
        Vector2 viewportSize;  // Pixels.

        /// <summary>The character's position at its ground height. x and z are along the plane.</summary>
        public Vector3 Feet { get; private set; }

        public Vector3 PredictedFeet => Feet + lookahead;

        /// <summary>A press stops following.</summary>
        public void OnDragBegin()
        {
            followVelocity = Vector3.zero;
            resumeTimer = 0;
            if (controlMode == ControlMode.Follow) controlMode = ControlMode.Idle;
        }

        public void UpdateTarget(FlingCamera owner, GroundView view, float dt)
        {
            bool isNew = followed.transform != owner.keepInView;
            followed = FollowTarget.Read(owner, view, followed, dt);
            float height = owner.plane == PanPlane.XZ ? followed.feet.y : 0;
            float fallDistance = isNew ? 0 : Mathf.Max(groundHeight - height, 0);
            groundHeight = followed.isGrounded || isNew ? height : groundHeight - fallDistance;
            Vector2 position = view.ToPlane(followed.feet);
            Feet = new Vector3(position.x, groundHeight, position.y);
            lookahead = new Vector3(followed.velocity.x, dt > 0 ? -fallDistance / dt : 0, followed.velocity.y) * FollowLag;

            // After a resize, an idle camera does not move, although the dead zone has changed.
            bool staysAfterResize = owner.viewCamera.pixelRect.size != viewportSize && followVelocity == Vector3.zero;
            viewportSize = owner.viewCamera.pixelRect.size;
            if (controlMode == ControlMode.Follow && (followed.transform == null || staysAfterResize)) controlMode = ControlMode.Idle;
        }

        /// <summary>Whether the control mode should change to Follow now.</summary>
        public bool ShouldResumeFollow(bool isDragging, bool isGliding, bool isOnScreen, float dt)
        {
            // A key in the same frame as a release does not count as later input.
            bool isHeld = isDragging || (wasDragging && controlMode == ControlMode.User);
            wasDragging = isDragging;
            if (isHeld || followed.stick == Vector2.zero) stick = followed.stick;
            if (isHeld || controlMode == ControlMode.Follow) return false;
            if (controlMode == ControlMode.Idle) return followed.HasMovementInput || (followed.IsMoving && isOnScreen);

            bool hasTurned = followed.stick != Vector2.zero && Vector2.Dot(followed.stick, stick) <= StickTurnCosine * followed.stick.magnitude * stick.magnitude;
            resumeTimer = followed.HasMovementInput && !isGliding ? resumeTimer + dt : 0;
            return followed.wasKeyPressed || hasTurned || resumeTimer > FollowResumeDelay;
        }

        /// <summary>Sets the follow velocity for the next frame. toTarget is the target minus the focus.</summary>
        public void StepFollowVelocity(Vector3 toTarget, float cameraDistance, float dt)
        {
            float targetSpeed = followed.velocity.magnitude;
            float maxAcceleration = Mathf.Max(MaxAcceleration * cameraDistance, targetSpeed / MaxCatchUpTime);
            // From this speed, half the acceleration slows to the target's speed at the target. The other half compensates
            // for the damping.
            Vector3 targetVelocity = Vector3.ClampMagnitude(toTarget / FollowLag, Mathf.Sqrt(maxAcceleration * toTarget.magnitude + targetSpeed * targetSpeed));
            followVelocity += Vector3.ClampMagnitude((targetVelocity - followVelocity) * (1 - Damping.GetDampingFactor(FollowDamping, dt)), maxAcceleration * dt);
            if (toTarget == Vector3.zero && followVelocity.magnitude < 1e-3f) followVelocity = Vector3.zero;
        }
    }
}
