#if (FLINGWALK_PHYSICS && FLINGWALK_ANIMATION) || !FLINGWALK_ASMDEF
using UnityEngine;

namespace Flingwalk
{
    /// <summary>What lies under a capsule.</summary>
    struct Ground
    {
        public Transform surface;   // The first hit below. Null if there is none within the probe's distance.
        public Vector3 normal;      // Of that hit.
        public float distance;           // Metres that the capsule can drop before contact.

        public bool isStable;          // It would come to rest within the probe's distance.
        public Vector3 slide;       // From the first contact to where it would rest. Zero on a floor.
        public Vector3 restNormal;  // Of the floor there, or of a plane with the slope of the crease there.
        public bool isCrease;
    }

    /// <summary>
    /// Distinguishes ground from steep slopes, which a CharacterController does not. There is one rule: slide the
    /// capsule down, and test whether it comes to rest. That covers floors, stairs, low banks, gullies and pits. It
    /// uses casts, since Unity allocates for each OnControllerColliderHit.
    /// </summary>
    sealed class GroundProbe
    {
        public const float MaxSlope = 89;  // Degrees. A vertical face is never ground.

        // A cast gives one hit per collider, so one that starts in a wall would miss the floor of the same mesh. Each
        // cast is therefore thinner than the previous one, by this fraction of the capsule's radius.
        const float RadiusReduction = 0.01f;
        const int MaxFaces = 5;

        readonly CharacterController controller;
        readonly SphereCaster caster;

        public GroundProbe(CharacterController controller)
        {
            this.controller = controller;
            caster = new SphereCaster { ignored = controller.transform, body = controller };
        }

        float MinNormalY => Mathf.Cos(Mathf.Min(controller.slopeLimit, MaxSlope) * Mathf.Deg2Rad) - 0.001f;

        /// <summary>Whether the capsule's lower sphere can move along the path with no contact.</summary>
        public bool IsPathClear(Vector3 path)
        {
            var capsule = new Capsule(controller);
            RaycastHit hit;
            return !caster.Cast(capsule.LowerSphere, capsule.radius * (1 - RadiusReduction), path.normalized, path.magnitude + controller.skinWidth, out hit);
        }

        /// <summary>The unobstructed part of an upward move.</summary>
        public float GetHeadroom(float deltaY)
        {
            var capsule = new Capsule(controller);
            Vector3 from = capsule.LowerSphere + Vector3.up * (capsule.height - 2 * capsule.radius);
            RaycastHit hit;
            return caster.Cast(from, capsule.radius * (1 - RadiusReduction), Vector3.up, deltaY + capsule.skin, out hit) ? Mathf.Max(hit.distance - capsule.skin, 0) : deltaY;
        }

        /// <summary>
        /// The horizontal normal of a wall within the skin in this direction, or zero. A step is not a wall.
        /// </summary>
        public Vector3 FindWallNormal(Vector3 direction)
        {
            var capsule = new Capsule(controller);
            Vector3 from = capsule.LowerSphere + Vector3.up * Mathf.Min(controller.stepOffset, capsule.height - 2 * capsule.radius);
            float reduction = capsule.radius * RadiusReduction;
            RaycastHit hit;
            bool isWall = caster.Cast(from, capsule.radius - reduction, direction, capsule.skin + 2 * reduction, out hit) && hit.normal.y < MinNormalY;
            return isWall ? new Vector3(hit.normal.x, 0, hit.normal.z).normalized : Vector3.zero;
        }

        /// <summary>The metres by which the feet are below a floor that passes through the capsule's lower half.</summary>
        public float GetPenetrationDepth()
        {
            var capsule = new Capsule(controller);
            float from = Mathf.Max(capsule.height / 2, controller.transform.position.y - capsule.feet.y) + capsule.radius;
            RaycastHit hit;
            bool isPenetrating = caster.Cast(capsule.feet + Vector3.up * from, capsule.radius * RadiusReduction, Vector3.down, from, out hit) && hit.normal.y >= MinNormalY;
            return isPenetrating ? Mathf.Max(hit.point.y - capsule.feet.y, 0) : 0;
        }

        /// <summary>Probes <paramref name="maxDistance"/> metres below the capsule, offset by shift.</summary>
        public Ground Probe(Vector3 shift, float maxDistance)
        {
            var capsule = new Capsule(controller);
            float reduction = capsule.radius * RadiusReduction;
            Vector3 position = capsule.LowerSphere + shift, direction = Vector3.down, last = Vector3.up, beforeLast = Vector3.up;
            float minY = position.y - maxDistance - controller.skinWidth - MaxFaces * reduction;
            var ground = new Ground();
            for (int face = 1; face <= MaxFaces; face++)
            {
                RaycastHit hit;
                if (!caster.Cast(position, capsule.radius - face * reduction, direction, (minY - position.y) / direction.y, out hit)) return ground;
                position += direction * hit.distance;
                if (face > 1)
                {
                    ground.slide += direction * hit.distance;
                }
                else
                {
                    ground.surface = hit.collider.transform;
                    ground.normal = hit.normal;
                    ground.distance = hit.distance - controller.skinWidth - reduction / Mathf.Max(hit.normal.y, 0.05f);
                }

                // Down this face, or if that leads back into the last one, down the crease between them.
                ground.restNormal = hit.normal;
                direction = Vector3.ProjectOnPlane(Vector3.down, hit.normal).normalized;
                ground.isCrease = face > 1 && hit.normal.y < MinNormalY && Vector3.Dot(direction, last) < 0;
                if (ground.isCrease)
                {
                    direction = Vector3.Cross(last, hit.normal).normalized;
                    if (direction.y > 0) direction = -direction;
                    ground.restNormal = (Vector3.up - direction * direction.y).normalized;
                }
                bool isPit = face > 2 && ground.isCrease && Vector3.Dot(direction, beforeLast) < -0.01f;
                ground.isStable = ground.restNormal.y >= MinNormalY || isPit;
                if (ground.isStable) break;
                beforeLast = last;
                last = hit.normal;
            }
            return ground;
        }
    }
}
#endif
