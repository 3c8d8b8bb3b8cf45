// Fakes of Unity's colliders and casts. A Solver does the work: the one in this directory, or real PhysX.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public enum QueryTriggerInteraction { UseGlobal, Ignore }

    [Flags] public enum CollisionFlags { None = 0, Sides = 1, Above = 2, Below = 4 }

    public struct LayerMask
    {
        public int value;

        public static implicit operator int(LayerMask mask) => mask.value;
        public static implicit operator LayerMask(int value) => new LayerMask { value = value };
    }

    public struct RaycastHit
    {
        public Vector3 point, normal;
        public float distance;
        public Collider collider;

        public Transform transform => collider.transform;
    }

    public class Rigidbody : Component
    {
        public bool isKinematic;
        public LayerMask includeLayers, excludeLayers;
    }

    /// <summary>Physics sees that its transform has changed only at the next fixed step, or at SyncTransforms.</summary>
    public abstract class Collider : Behaviour
    {
        public bool isTrigger;
        public LayerMask includeLayers, excludeLayers;
        public int layerOverridePriority;

        /// <summary>The shapes at the last sync. Empty until the first.</summary>
        internal Shape[] shapes = { };
        internal Vector3 position, scale;
        internal Quaternion rotation;

        public Rigidbody attachedRigidbody => GetComponentInParent<Rigidbody>();

        public Vector3 ClosestPoint(Vector3 target) => shapes.Select(shape => shape.ClosestPoint(target)).OrderBy(point => Vector3.Distance(point, target)).First();

        internal void Sync()
        {
            if (shapes.Length > 0 && position.Equals(transform.position) && rotation.Equals(transform.rotation) && scale.Equals(transform.lossyScale)) return;
            Rebuild();
        }

        internal void Rebuild()
        {
            position = transform.position;
            rotation = transform.rotation;
            scale = transform.lossyScale;
            shapes = CreateShapes();
            Solver.SyncCollider(this);
        }

        protected abstract Shape[] CreateShapes();
    }

    public class BoxCollider : Collider
    {
        protected override Shape[] CreateShapes() => new Shape[] { new BoxShape(position, rotation, scale / 2) };
    }

    public class MeshCollider : Collider
    {
        public Mesh sharedMesh;

        protected override Shape[] CreateShapes()
        {
            Vector3[] corners = sharedMesh.triangles.Select(index => transform.TransformPoint(sharedMesh.vertices[index])).ToArray();
            return Enumerable.Range(0, corners.Length / 3).Select(i => (Shape)new Triangle(corners[3 * i], corners[3 * i + 1], corners[3 * i + 2])).ToArray();
        }
    }

    public class TerrainCollider : Collider
    {
        /// <summary>In metres, by x and then z. They lie on a square grid that starts at the transform.</summary>
        public float[,] heights;
        public float spacing;

        protected override Shape[] CreateShapes()
        {
            Func<int, int, Vector3> getVertex = (x, z) => position + new Vector3(x * spacing, heights[x, z], z * spacing);
            var cells = Enumerable.Range(0, heights.GetLength(0) - 1);
            return cells.SelectMany(x => cells.SelectMany(z => new Shape[]
            {
                new Triangle(getVertex(x, z), getVertex(x, z + 1), getVertex(x + 1, z)), new Triangle(getVertex(x + 1, z), getVertex(x, z + 1), getVertex(x + 1, z + 1)),
            })).ToArray();
        }
    }

    public abstract class UprightCapsule : Collider
    {
        public float radius = 0.5f, height = 2;
        public Vector3 center;

        internal readonly CapsuleShape capsule = new CapsuleShape();

        protected override Shape[] CreateShapes()
        {
            float worldRadius = radius * Mathf.Max(scale.x, scale.z);
            capsule.SetPose(position + rotation * Vector3.Scale(center, scale), worldRadius, Mathf.Max(height * scale.y - 2 * worldRadius, 0));
            return shapes.Length > 0 ? shapes : new Shape[] { capsule };
        }
    }

    public class CapsuleCollider : UprightCapsule { }

    public class CharacterController : UprightCapsule
    {
        public float slopeLimit = 45, skinWidth = 0.08f, minMoveDistance = 0.001f;

        float step = 0.3f;

        public bool isGrounded { get; private set; }

        /// <summary>Of the last Move alone.</summary>
        public Vector3 velocity { get; private set; }

        public float stepOffset
        {
            get { return step; }
            set
            {
                if (value > (height + 2 * radius) * transform.lossyScale.y) Debug.LogError("Step Offset must be less or equal to <height> + <radius> * 2");
                else step = value;
            }
        }

        /// <summary>Starts from the position at the last sync, and ignores later changes to the transform.</summary>
        public CollisionFlags Move(Vector3 motion)
        {
            if (!enabled) Debug.LogWarning("CharacterController.Move called on inactive controller");
            if (!enabled || motion.magnitude < minMoveDistance) return CollisionFlags.None;
            if (shapes.Length == 0) Sync();
            CreateShapes();  // Its size may have changed.

            Vector3 moved;
            CollisionFlags flags = Solver.Move(this, motion, out moved);
            transform.position = position + moved;
            Rebuild();
            velocity = moved / Time.deltaTime;
            isGrounded = (flags & CollisionFlags.Below) != 0;
            return flags;
        }

        internal bool IsBlockedBy(Collider other)
        {
            if (other == null || !other.enabled || other.isTrigger || other.gameObject == gameObject) return false;
            return (excludeLayers >> other.gameObject.layer & 1) == 0 && (other.excludeLayers >> gameObject.layer & 1) == 0;
        }

        void OnEnable()
        {
            if (shapes.Length > 0) Rebuild();
        }
    }

    public static class Physics
    {
        public const int DefaultRaycastLayers = -5;

        static readonly List<RaycastHit> Found = new List<RaycastHit>(256);

        public static bool GetIgnoreLayerCollision(int first, int other) => false;
        public static bool GetIgnoreCollision(Collider first, Collider second) => false;

        public static void SyncTransforms() => Scene.SendToAll("Sync");

        public static bool Raycast(Ray ray, out RaycastHit hit) => Raycast(ray.origin, ray.direction, out hit, 5000, DefaultRaycastLayers, QueryTriggerInteraction.UseGlobal);

        public static bool Raycast(Vector3 from, Vector3 direction, out RaycastHit hit, float maxDistance, int layers, QueryTriggerInteraction triggers)
        {
            var hits = new RaycastHit[64];
            hit = hits.Take(SphereCastNonAlloc(from, 0.001f, direction, hits, maxDistance, layers, triggers)).Where(candidate => candidate.distance > 0).OrderBy(candidate => candidate.distance).FirstOrDefault();
            return hit.collider != null;
        }

        /// <summary>
        /// One hit for each collider, in no order. If the sphere starts inside any part of a collider, that
        /// is its hit, with a distance of 0 and a normal against the cast.
        /// </summary>
        public static int SphereCastNonAlloc(Vector3 from, float radius, Vector3 direction, RaycastHit[] hits, float maxDistance, int layers, QueryTriggerInteraction triggers)
        {
            Found.Clear();
            Solver.CastSphere(from, radius, direction.normalized, maxDistance, Found);
            int count = 0;
            for (int i = 0; i < Found.Count && count < hits.Length; i++)
            {
                Collider collider = Found[i].collider;
                if (collider == null || !collider.enabled || (layers >> collider.gameObject.layer & 1) == 0) continue;
                if (!collider.isTrigger || triggers != QueryTriggerInteraction.Ignore) hits[count++] = Found[i];
            }
            return count;
        }
    }
}
