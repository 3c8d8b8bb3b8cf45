#if (FLINGWALK_PHYSICS && FLINGWALK_ANIMATION) || !FLINGWALK_ASMDEF
using UnityEngine;

namespace Flingwalk
{
    /// <summary>A Walker's forward direction, also as cameras are added and removed.</summary>
    struct ViewHeading
    {
        Transform fallbackView;  // The main camera, while View is not assigned.
        Transform previousView;
        bool hasWarned;
        float yaw;

        /// <summary>In degrees. With no usable view, it is the last one's.</summary>
        public float GetViewYaw(Walker walker)
        {
            if (walker.view == null || walker.view == fallbackView) walker.view = fallbackView = Camera.main != null ? Camera.main.transform : null;
            Transform view = walker.view;
            if (view != previousView) hasWarned = false;
            previousView = view;

            FollowCamera follow;
            if (view == null) Warn(walker, "there is no camera, so forward stays as it is. Assign View, or tag a camera MainCamera.");
            else if (view.TryGetComponent(out follow) && follow.enabled) yaw = follow.Yaw;
            else if (IsShowing(view, walker.Follower)) yaw = walker.Follower.Yaw;
            else if (view.IsChildOf(walker.transform)) Warn(walker, "the camera is its child, so it would spin in place. Move the camera out of the character's hierarchy.");
            // From the right vector, since a camera that looks straight down has no forward on the ground.
            else yaw = Mathf.Atan2(-view.right.z, view.right.x) * Mathf.Rad2Deg;
            return yaw;
        }

        /// <summary>Whether the view is at a Follow Camera's position, as with Cinemachine's live camera.</summary>
        static bool IsShowing(Transform view, FollowCamera follow)
        {
            const float ShakeTolerance = 0.5f;  // Metres.
            return follow != null && follow.isActiveAndEnabled && Vector3.Distance(view.position, follow.transform.position) < ShakeTolerance;
        }

        void Warn(Walker walker, string error)
        {
            if (!hasWarned) Diagnostics.Warn(walker, error);
            hasWarned = true;
        }
    }
}
#endif
