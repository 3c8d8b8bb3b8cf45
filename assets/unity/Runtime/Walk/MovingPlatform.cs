#if (FLINGWALK_PHYSICS && FLINGWALK_ANIMATION) || !FLINGWALK_ASMDEF
using UnityEngine;

namespace Flingwalk
{
    /// <summary>A point that is fixed to a transform, and its motion since it was created.</summary>
    struct Anchor
    {
        public readonly Transform transform;
        readonly Vector3 local, world;
        readonly Quaternion rotation;

        public Anchor(Transform transform, Vector3 position) : this()
        {
            this.transform = transform;
            if (transform == null) return;
            local = transform.InverseTransformPoint(position);
            world = transform.TransformPoint(local);
            rotation = transform.rotation;
        }

        public Vector3 Position => transform.TransformPoint(local);
        public Vector3 Displacement => transform != null ? Position - world : Vector3.zero;

        /// <summary>Degrees about the vertical.</summary>
        public float Rotation
        {
            get
            {
                Vector3 forward = transform != null ? transform.rotation * Quaternion.Inverse(rotation) * Vector3.forward : Vector3.forward;
                return Mathf.Abs(forward.x) > 1e-6f ? Mathf.Atan2(forward.x, forward.z) * Mathf.Rad2Deg : 0;
            }
        }
    }

    /// <summary>
    /// Moves a character with the surface below it, also during a jump, so that it lands where it took off.
    /// </summary>
    sealed class MovingPlatform
    {
        const float MaxSpeed = 100;  // m/s. Anything faster was teleported, as by a floating origin.
        const float MinTeleportDistance = 3;  // Metres per frame.

        readonly Transform rider;
        Anchor floor, parent;
        Vector3 lastPosition;
        PlatformVelocity velocity;
        Vector3 takeoffVelocity;  // m/s.
        bool isStanding;

        public MovingPlatform(Transform rider)
        {
            this.rider = rider;
        }

        /// <summary>
        /// Whether the rider or its floor has moved since the last frame, which physics may not have synced yet.
        /// </summary>
        public bool HasMoved => (rider.position - lastPosition).sqrMagnitude + floor.Displacement.sqrMagnitude > 0;

        public void Reset()
        {
            floor = new Anchor();
            takeoffVelocity = Vector3.zero;
            SetSurface(null);
        }

        /// <summary>A ceiling has stopped the rider.</summary>
        public void StopRising() => takeoffVelocity.y = Mathf.Min(takeoffVelocity.y, 0);

        /// <summary>
        /// Call at the end of a frame. With no surface the rider is in the air, and the last floor is still tracked.
        /// </summary>
        public void SetSurface(Transform surface)
        {
            if (surface != null && surface != floor.transform) velocity = new PlatformVelocity();
            if (surface != null) takeoffVelocity = velocity.Value;
            isStanding = surface != null;
            lastPosition = rider.position;
            floor = isStanding ? new Anchor(surface, lastPosition) : new Anchor(floor.transform, floor.transform != null ? floor.Position : lastPosition);
            parent = new Anchor(rider.parent, lastPosition);
        }

        /// <summary>
        /// Returns how far the rider must still move in this frame, and outputs the degrees that it must rotate.
        /// </summary>
        public Vector3 GetDisplacement(float dt, out float turn)
        {
            // A parent's motion is already applied, and so is a shift of the whole world.
            bool hasSameParent = parent.transform == rider.parent;
            Vector3 byOthers = rider.position - lastPosition, byParent = hasSameParent ? parent.Displacement : byOthers;
            Vector3 displacement = floor.Displacement - byParent;
            bool hasTeleported = displacement.magnitude > Mathf.Max(MaxSpeed * dt, MinTeleportDistance);
            if (hasTeleported) displacement = floor.Displacement - byOthers;
            else velocity.Add(displacement, dt);

            turn = isStanding && hasSameParent ? floor.Rotation - parent.Rotation : 0;
            return isStanding ? displacement : takeoffVelocity * dt;
        }
    }
}
#endif
