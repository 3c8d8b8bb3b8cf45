using UnityEngine;

namespace Flingwalk
{
    /// <summary>
    /// The object that a FlingCamera keeps in view, as of this frame. A Walker supplies its input. With none, the
    /// object's velocity is used as the stick.
    /// </summary>
    struct FollowTarget
    {
        public Transform transform;
        public Vector3 feet;      // Relative to the plane's origin.
        public Vector2 velocity;  // m/s along the plane.
        public Vector2 keys, stick;
        public bool wasKeyPressed, isGrounded;

        public bool HasMovementInput => keys != Vector2.zero || stick != Vector2.zero;
        public bool IsMoving => HasMovementInput || velocity != Vector2.zero;

        public static FollowTarget Read(FlingCamera owner, GroundView view, FollowTarget previous, float dt)
        {
            var current = new FollowTarget { transform = owner.keepInView, isGrounded = true };
            if (current.transform == null) return current;
            current.feet = GetFeet(current.transform) - owner.origin;
            if (previous.transform == current.transform && dt > 0) current.stick = current.velocity = view.ToPlane(current.feet - previous.feet) / dt;
#if (FLINGWALK_PHYSICS && FLINGWALK_ANIMATION) || !FLINGWALK_ASMDEF
            CharacterController controller;
            if (current.transform.TryGetComponent(out controller) && controller.enabled) current.isGrounded = controller.isGrounded;
            Walker walker = current.transform.GetComponentInParent<Walker>();
            if (walker == null || !walker.IsActive || Time.timeScale == 0) return current;
            current.isGrounded = walker.IsGrounded;
            current.keys = walker.Keys;
            current.stick = walker.Stick;
            for (int axis = 0; axis < 2; axis++) current.wasKeyPressed |= current.keys[axis] != 0 && current.keys[axis] != previous.keys[axis];
#endif
            return current;
        }

        /// <summary>A CharacterController may have its pivot anywhere, and floats on its skin.</summary>
        public static Vector3 GetFeet(Transform target)
        {
#if (FLINGWALK_PHYSICS && FLINGWALK_ANIMATION) || !FLINGWALK_ASMDEF
            CharacterController controller;
            if (target.TryGetComponent(out controller))
                return target.TransformPoint(controller.center + Vector3.down * (controller.height / 2)) + Vector3.down * controller.skinWidth;
#endif
            return target.position;
        }
    }
}
