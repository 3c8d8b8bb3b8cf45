// Casts and character moves that behave as PhysX's do, for tests that run without it.
using System.Collections.Generic;

namespace UnityEngine
{
    public static class Solver
    {
        static readonly List<Collider> Colliders = new List<Collider>();

        struct Contact
        {
            public RaycastHit hit;
            public Shape shape;
        }

        /// <summary>A vertical capsule, or a sphere if its span is 0.</summary>
        struct Swept
        {
            public Vector3 bottomCenter;
            public float radius, span;
        }

        public static void Clear() => Colliders.Clear();

        public static void SyncCollider(Collider collider)
        {
            if (!Colliders.Contains(collider)) Colliders.Add(collider);
        }

        public static void CastSphere(Vector3 from, float radius, Vector3 direction, float maxDistance, List<RaycastHit> hits)
        {
            foreach (Collider collider in Colliders)
            {
                var first = new Contact { hit = { distance = maxDistance } };
                Sweep(collider, new Swept { bottomCenter = from, radius = radius }, direction, ref first);
                if (first.shape != null) hits.Add(first.hit);
            }
        }

        /// <summary>
        /// Moves up by the step offset, then sideways, then down. If that ends on a steep face or an edge above the
        /// step offset, it retries without the step up. It never slides down by itself.
        /// </summary>
        public static CollisionFlags Move(CharacterController controller, Vector3 motion, out Vector3 moved)
        {
            var start = new Swept { bottomCenter = controller.capsule.bottomCenter, radius = controller.capsule.radius, span = controller.capsule.span };
            Swept swept = start;
            Contact ground;
            CollisionFlags flags = MoveInPasses(controller, ref swept, motion, true, out ground);
            if ((flags & CollisionFlags.Below) != 0 && ground.shape != null)
            {
                float normalY, top;
                ground.shape.GetFace(ground.hit.normal, out normalY, out top);
                float maxStepY = start.bottomCenter.y - start.radius + controller.stepOffset, minNormalY = Mathf.Cos(controller.slopeLimit * Mathf.Deg2Rad);
                if ((normalY < minNormalY && top > maxStepY) || (ground.hit.normal.y < minNormalY && ground.hit.point.y > maxStepY))
                {
                    swept = start;
                    flags = MoveInPasses(controller, ref swept, motion, false, out ground);
                }
            }
            moved = swept.bottomCenter - start.bottomCenter;
            return flags;
        }

        static CollisionFlags MoveInPasses(CharacterController controller, ref Swept swept, Vector3 motion, bool mayClimb, out Contact ground)
        {
            var side = new Vector3(motion.x, 0, motion.z);
            float lift = motion.y > 0 || side.magnitude < 1e-6f ? 0 : controller.stepOffset, before = swept.bottomCenter.y;
            var flags = CollisionFlags.None;
            if (mayClimb && Slide(controller, ref swept, Vector3.up * (Mathf.Max(motion.y, 0) + lift), 1, true, out ground))
            {
                flags |= CollisionFlags.Above;
                lift = Mathf.Min(lift, swept.bottomCenter.y - before);
            }
            if (Slide(controller, ref swept, side, 10, mayClimb, out ground)) flags |= CollisionFlags.Sides;
            if (Slide(controller, ref swept, Vector3.up * (Mathf.Min(motion.y, 0) - lift), 1, true, out ground) && motion.y <= 0) flags |= CollisionFlags.Below;
            return flags;
        }

        /// <summary>
        /// The skin is kept only along the motion, so a glancing move can get arbitrarily close to a wall.
        /// </summary>
        static bool Slide(CharacterController controller, ref Swept swept, Vector3 motion, int tries, bool mayClimb, out Contact last)
        {
            last = default(Contact);
            for (Vector3 initialMotion = motion; tries-- > 0 && motion.magnitude > 1e-7f && Vector3.Dot(motion, initialMotion) > 0;)
            {
                Vector3 direction = motion / motion.magnitude;
                var first = new Contact { hit = { distance = motion.magnitude + controller.skinWidth } };
                foreach (Collider other in Colliders)
                {
                    if (controller.IsBlockedBy(other)) Sweep(other, swept, direction, ref first);
                }
                if (first.shape == null)
                {
                    swept.bottomCenter += motion;
                    break;
                }

                last = first;
                if (first.hit.distance == 0)
                {
                    Depenetrate(ref swept, first.shape, controller.skinWidth);
                    break;
                }
                Vector3 advance = direction * Mathf.Max(first.hit.distance - controller.skinWidth, 0);
                Vector3 normal = mayClimb ? first.hit.normal : new Vector3(first.hit.normal.x, 0, first.hit.normal.z).normalized;
                swept.bottomCenter += advance;
                motion -= advance;
                motion -= normal * Vector3.Dot(motion, normal);
            }
            return last.shape != null;
        }

        static void Depenetrate(ref Swept swept, Shape shape, float skin)
        {
            RaycastHit near = FindNearest(shape, swept);
            swept.bottomCenter += near.normal * (swept.radius + skin - near.distance);
        }

        /// <summary>Replaces <paramref name="first"/> if the collider is hit earlier.</summary>
        static void Sweep(Collider collider, Swept swept, Vector3 direction, ref Contact first)
        {
            Vector3 end = swept.bottomCenter + direction * first.hit.distance, margin = Vector3.one * swept.radius;
            Vector3 min = Vector3.Min(swept.bottomCenter, end) - margin, max = Vector3.Max(swept.bottomCenter, end) + margin + Vector3.up * swept.span;
            foreach (Shape shape in collider.shapes)
            {
                RaycastHit hit;
                if (!shape.OverlapsBounds(min, max) || !shape.Faces(direction) || !Sweep(shape, swept, direction, first.hit.distance, out hit)) continue;
                hit.collider = collider;
                first = new Contact { hit = hit, shape = shape };
            }
        }

        /// <summary>Conservative advancement: each iteration moves by the distance that is known to be free.</summary>
        static bool Sweep(Shape shape, Swept swept, Vector3 direction, float maxDistance, out RaycastHit hit)
        {
            Vector3 from = swept.bottomCenter;
            float advance = 0;
            for (int i = 0; ; i++)
            {
                swept.bottomCenter = from + direction * advance;
                hit = FindNearest(shape, swept);
                float separation = hit.distance - swept.radius, closing = -Vector3.Dot(hit.normal, direction);
                hit.distance = advance;
                if (i == 0 && separation <= 0)
                {
                    hit = new RaycastHit { normal = -direction };
                    return true;
                }
                if (closing < 1e-3f) return false;
                if (i > 0 && (separation < 1e-5f || i == 30)) return true;
                advance += separation / closing;
                if (advance > maxDistance) return false;
            }
        }

        /// <summary>The shape's nearest point to the capsule's axis, the distance, and the direction back to the axis.</summary>
        static RaycastHit FindNearest(Shape shape, Swept swept)
        {
            // The distance to a convex shape has one minimum along a line, so bisect.
            float min = 0, max = shape.ClosestPoint(swept.bottomCenter).y > swept.bottomCenter.y + 1e-6f ? swept.span : 0;
            while (max - min > 1e-4f)
            {
                Vector3 midpoint = swept.bottomCenter + Vector3.up * ((min + max) / 2);
                if (shape.ClosestPoint(midpoint).y > midpoint.y + 1e-6f) min = (min + max) / 2;
                else max = (min + max) / 2;
            }
            Vector3 axis = swept.bottomCenter + Vector3.up * max, point = shape.ClosestPoint(axis);
            return new RaycastHit { point = point, normal = (axis - point).normalized, distance = Vector3.Distance(axis, point) };
        }
    }
}
