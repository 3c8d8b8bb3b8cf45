#if (FLINGWALK_PHYSICS && FLINGWALK_ANIMATION) || !FLINGWALK_ASMDEF
using UnityEngine;

namespace Flingwalk
{
    /// <summary>A character's current capsule in world metres, including scale and crouching.</summary>
    struct Capsule
    {
        public Vector3 feet;  // Below the skin.
        public float radius, height, skin;

        public Capsule(CharacterController controller)
        {
            Vector3 scale = controller.transform.lossyScale;
            radius = controller.radius * Mathf.Max(Mathf.Abs(scale.x), Mathf.Abs(scale.z));
            height = Mathf.Max(controller.height * Mathf.Abs(scale.y), 2 * radius);
            skin = controller.skinWidth;
            feet = controller.transform.TransformPoint(controller.center) + Vector3.down * (height / 2 + skin);
        }

        public Vector3 LowerSphere => feet + Vector3.up * (skin + radius);

        /// <summary>Metres from its surface, negative inside.</summary>
        public float GetSignedDistance(Vector3 position) =>
            Vector3.Distance(position, LowerSphere + Vector3.up * Mathf.Clamp(position.y - LowerSphere.y, 0, height - 2 * radius)) - radius;
    }
}
#endif
