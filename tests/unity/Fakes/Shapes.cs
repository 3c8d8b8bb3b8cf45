// The convex shapes that colliders consist of, in world coordinates.
namespace UnityEngine
{
    public abstract class Shape
    {
        /// <summary>The axis-aligned bounding box.</summary>
        public Vector3 min, max;

        public abstract Vector3 ClosestPoint(Vector3 position);

        /// <summary>The face that a hit from above belongs to: the y of its normal, and its maximum height.</summary>
        public abstract void GetFace(Vector3 normal, out float normalY, out float top);

        /// <summary>A cast passes through the back of a triangle.</summary>
        public virtual bool Faces(Vector3 direction) => true;

        public bool OverlapsBounds(Vector3 from, Vector3 to) =>
            min.x <= to.x && max.x >= from.x && min.z <= to.z && max.z >= from.z && min.y <= to.y && max.y >= from.y;
    }

    public class BoxShape : Shape
    {
        readonly Vector3 center, halfExtents;
        readonly Quaternion rotation;
        readonly Vector3[] axes;

        public BoxShape(Vector3 center, Quaternion rotation, Vector3 halfExtents)
        {
            this.center = center;
            this.rotation = rotation;
            this.halfExtents = halfExtents;
            axes = new[] { rotation * Vector3.right, rotation * Vector3.up, rotation * Vector3.forward };
            min = center - Vector3.one * halfExtents.magnitude;
            max = center + Vector3.one * halfExtents.magnitude;
        }

        public override Vector3 ClosestPoint(Vector3 position)
        {
            // Computed as an offset from the position, so that a large box loses no precision.
            Vector3 local = Quaternion.Inverse(rotation) * (position - center);
            return position + rotation * (Vector3.Max(-halfExtents, Vector3.Min(local, halfExtents)) - local);
        }

        public override void GetFace(Vector3 normal, out float normalY, out float top)
        {
            // An edge belongs to the face that is closer to horizontal.
            normalY = 0;
            foreach (Vector3 axis in axes)
            {
                float along = Vector3.Dot(axis, normal);
                if (Mathf.Abs(along) > 0.01f) normalY = Mathf.Max(normalY, axis.y * Mathf.Sign(along));
            }
            top = center.y + Mathf.Abs(axes[0].y) * halfExtents.x + Mathf.Abs(axes[1].y) * halfExtents.y + Mathf.Abs(axes[2].y) * halfExtents.z;
        }
    }

    /// <summary>A vertical capsule. It is mutable, so that moving a character allocates nothing.</summary>
    public class CapsuleShape : Shape
    {
        /// <summary>The center of the lower sphere.</summary>
        public Vector3 bottomCenter;

        /// <summary>The span is the distance between the two spheres.</summary>
        public float radius, span;

        public Vector3 Center => bottomCenter + Vector3.up * (span / 2);

        public void SetPose(Vector3 center, float newRadius, float newSpan)
        {
            radius = newRadius;
            span = newSpan;
            bottomCenter = center - Vector3.up * (span / 2);
            min = bottomCenter - Vector3.one * radius;
            max = bottomCenter + Vector3.up * span + Vector3.one * radius;
        }

        public override Vector3 ClosestPoint(Vector3 position)
        {
            Vector3 axis = bottomCenter + Vector3.up * Mathf.Clamp(position.y - bottomCenter.y, 0, span);
            return Vector3.Distance(position, axis) <= radius ? position : axis + (position - axis).normalized * radius;
        }

        // PhysX applies the slope limit to triangles only.
        public override void GetFace(Vector3 normal, out float normalY, out float top)
        {
            normalY = 1;
            top = max.y;
        }
    }

    public class Triangle : Shape
    {
        public readonly Vector3 a, b, c, normal;

        public Triangle(Vector3 a, Vector3 b, Vector3 c)
        {
            this.a = a;
            this.b = b;
            this.c = c;
            normal = Vector3.Cross(b - a, c - a).normalized;
            min = Vector3.Min(a, Vector3.Min(b, c));
            max = Vector3.Max(a, Vector3.Max(b, c));
        }

        public override bool Faces(Vector3 direction) => Vector3.Dot(normal, direction) < 1e-4f;

        public override Vector3 ClosestPoint(Vector3 position)
        {
            if (IsInside(a, b, position) && IsInside(b, c, position) && IsInside(c, a, position)) return position - normal * Vector3.Dot(position - a, normal);
            return SelectNearer(position, ClosestOnEdge(a, b, position), SelectNearer(position, ClosestOnEdge(b, c, position), ClosestOnEdge(c, a, position)));
        }

        public override void GetFace(Vector3 hitNormal, out float normalY, out float top)
        {
            normalY = normal.y;
            top = max.y;
        }

        bool IsInside(Vector3 from, Vector3 to, Vector3 position) => Vector3.Dot(Vector3.Cross(to - from, position - from), normal) >= 0;

        static Vector3 ClosestOnEdge(Vector3 from, Vector3 to, Vector3 position) =>
            from + (to - from) * Mathf.Clamp01(Vector3.Dot(position - from, to - from) / (to - from).sqrMagnitude);

        static Vector3 SelectNearer(Vector3 position, Vector3 one, Vector3 other) => (one - position).sqrMagnitude <= (other - position).sqrMagnitude ? one : other;
    }
}
