#if (FLINGWALK_PHYSICS && FLINGWALK_ANIMATION) || !FLINGWALK_ASMDEF
using UnityEngine;

namespace Flingwalk
{
    /// <summary>
    /// Sets an Animator's parameters, and collects its root motion for the Walker. The Walker adds
    /// it beside the Animator, because Unity calls OnAnimatorMove only there.
    /// </summary>
    [AddComponentMenu("")]
    sealed class AnimatorLink : MonoBehaviour
    {
        Animator animator;
        RuntimeAnimatorController inspected;
        AnimatorControllerParameter[] parameters;
        Vector3 rootMotion;

        public Walker Owner { get; set; }

        /// <summary>The root motion since the last call. With Animate Physics, a frame has any number of updates.</summary>
        public Vector3 ConsumeRootMotion()
        {
            Vector3 collected = rootMotion;
            rootMotion = Vector3.zero;
            return collected;
        }

        public void SetFloat(string parameter, float value)
        {
            int id;
            if (HasParameter(parameter, AnimatorControllerParameterType.Float, out id)) animator.SetFloat(id, value);
        }

        public void SetBool(string parameter, bool value)
        {
            int id;
            if (HasParameter(parameter, AnimatorControllerParameterType.Bool, out id)) animator.SetBool(id, value);
        }

        public void SetTrigger(string parameter)
        {
            int id;
            if (HasParameter(parameter, AnimatorControllerParameterType.Trigger, out id)) animator.SetTrigger(id);
        }

        void Awake()
        {
            animator = GetComponent<Animator>();
        }

        void OnAnimatorMove()
        {
            // While the Walker is inactive, as in a cutscene, the Animator applies its own root motion.
            if (Owner != null && Owner.IsActive) rootMotion += animator.deltaPosition;
            else if (animator.applyRootMotion) animator.ApplyBuiltinRootMotion();
        }

        /// <summary>Setting a parameter that does not exist would warn in every frame.</summary>
        bool HasParameter(string parameter, AnimatorControllerParameterType type, out int id)
        {
            id = Animator.StringToHash(parameter);
            if (animator == null || !animator.isActiveAndEnabled || animator.runtimeAnimatorController == null) return false;
            if (inspected != animator.runtimeAnimatorController) parameters = animator.parameters;
            inspected = animator.runtimeAnimatorController;

            foreach (AnimatorControllerParameter existing in parameters)
            {
                if (existing.nameHash == id && existing.type == type) return true;
            }
            return false;
        }
    }
}
#endif
