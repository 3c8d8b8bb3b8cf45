#if (FLINGWALK_PHYSICS && FLINGWALK_ANIMATION) || !FLINGWALK_ASMDEF
using UnityEngine;

namespace Flingwalk
{
    /// <summary>Sphere casts that ignore triggers and a character's own colliders, with no allocation.</summary>
    sealed class SphereCaster
    {
        public Transform ignored;
        public int layers = ~0;

        /// <summary>If set, only what collides with this counts.</summary>
        public Collider body;

        /// <summary>For a camera. A character has a CharacterController, or is a capsule with a Rigidbody.</summary>
        public bool ignoresCharacters;

        RaycastHit[] hits = new RaycastHit[16];

        /// <summary>Colliders that the sphere starts inside are ignored.</summary>
        public bool Cast(Vector3 from, float radius, Vector3 direction, float maxDistance, out RaycastHit nearest)
        {
            int count;
            // A full list may lack the nearest hit.
            while ((count = Physics.SphereCastNonAlloc(from, radius, direction, hits, maxDistance, layers, QueryTriggerInteraction.Ignore)) == hits.Length)
                hits = new RaycastHit[2 * hits.Length];

            int best = -1;
            for (int i = 0; i < count; i++)
            {
                if (hits[i].distance > 0 && (best < 0 || hits[i].distance < hits[best].distance) && ShouldHit(hits[i].collider)) best = i;
            }
            nearest = best < 0 ? default(RaycastHit) : hits[best];
            return best >= 0;
        }

        bool ShouldHit(Collider other)
        {
            if (ignored != null && other.transform.IsChildOf(ignored)) return false;
            if (ignoresCharacters && IsCharacter(other)) return false;
            return body == null || (LayersCollide(body, other) && !Physics.GetIgnoreCollision(body, other));
        }

        static bool IsCharacter(Collider other) =>
            (other is CapsuleCollider && other.attachedRigidbody != null) || other.GetComponentInParent<CharacterController>() != null;

#if UNITY_2022_2_OR_NEWER
        /// <summary>Each collider can override the layer matrix. Unity's manual gives the rules under Collider.layerOverridePriority.</summary>
        static bool LayersCollide(Collider first, Collider other)
        {
            bool? firstOverride = GetLayerOverride(first, other.gameObject.layer), otherOverride = GetLayerOverride(other, first.gameObject.layer);
            if (firstOverride == null || otherOverride == null) return firstOverride ?? otherOverride ?? MatrixAllows(first, other);
            if (first.layerOverridePriority == other.layerOverridePriority) return firstOverride.Value && otherOverride.Value;
            return first.layerOverridePriority > other.layerOverridePriority ? firstOverride.Value : otherOverride.Value;
        }

        static bool? GetLayerOverride(Collider collider, int layer)
        {
            Rigidbody rigidbody = collider.attachedRigidbody;
            int excluded = collider.excludeLayers | (rigidbody != null ? rigidbody.excludeLayers.value : 0);
            int included = collider.includeLayers | (rigidbody != null ? rigidbody.includeLayers.value : 0);
            if ((excluded >> layer & 1) != 0) return false;
            return (included >> layer & 1) != 0 ? true : (bool?)null;
        }
#else
        static bool LayersCollide(Collider first, Collider other) => MatrixAllows(first, other);
#endif

        static bool MatrixAllows(Collider first, Collider other) => !Physics.GetIgnoreLayerCollision(first.gameObject.layer, other.gameObject.layer);
    }
}
#endif
