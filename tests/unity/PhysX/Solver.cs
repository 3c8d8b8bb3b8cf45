// Forwards the fakes' casts and character moves to real PhysX, through bridge.cpp.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;

namespace UnityEngine
{
    public static class Solver
    {
        const string Bridge = "physx_bridge";

        static readonly bool ClimbsEasily = Environment.GetEnvironmentVariable("CLIMBING") == "easy";
        // The index is the collider's ID in the bridge.
        static readonly List<Collider> Colliders = new List<Collider>();
        static readonly Hit[] Hits = new Hit[256];
        static readonly byte[] Blocks = new byte[1024];

        [StructLayout(LayoutKind.Sequential)]
        struct Hit
        {
            public int collider;
            public float distance;
            public Vector3 point, normal;
        }

        [StructLayout(LayoutKind.Sequential)]
        struct Character
        {
            public Vector3 center;
            public float radius, span, skinWidth, stepOffset, slopeLimit, minMoveDistance;
        }

        public static void Clear()
        {
            Colliders.Clear();
            create_scene(ClimbsEasily);
        }

        public static void SyncCollider(Collider collider)
        {
            if (!Colliders.Contains(collider)) Colliders.Add(collider);
            int id = Colliders.IndexOf(collider);
            var upright = collider as UprightCapsule;
            var terrain = collider as TerrainCollider;
            if (collider is BoxCollider) set_box(id, collider.position, collider.rotation, collider.scale / 2);
            else if (upright != null) set_capsule(id, upright.capsule.Center, upright.capsule.radius, upright.capsule.span);
            else if (terrain != null) set_height_field(id, terrain.position, terrain.heights.Cast<float>().ToArray(), terrain.heights.GetLength(0), terrain.spacing);
            else set_mesh(id, GetVertices(collider), collider.shapes.Length);
        }

        public static void CastSphere(Vector3 from, float radius, Vector3 direction, float maxDistance, List<RaycastHit> hits)
        {
            int count = cast_sphere(from, radius, direction, maxDistance, Hits, Hits.Length);
            for (int i = 0; i < count; i++)
                hits.Add(new RaycastHit { collider = Colliders[Hits[i].collider], distance = Hits[i].distance, point = Hits[i].point, normal = Hits[i].normal });
        }

        public static CollisionFlags Move(CharacterController controller, Vector3 motion, out Vector3 moved)
        {
            for (int id = 0; id < Colliders.Count; id++) Blocks[id] = Convert.ToByte(controller.IsBlockedBy(Colliders[id]));
            var character = new Character
            {
                center = controller.capsule.Center, radius = controller.capsule.radius, span = controller.capsule.span, skinWidth = controller.skinWidth,
                stepOffset = controller.stepOffset, slopeLimit = controller.slopeLimit, minMoveDistance = controller.minMoveDistance,
            };
            return move_character(ref character, motion, Blocks, out moved);
        }

        static Vector3[] GetVertices(Collider mesh) => mesh.shapes.Cast<Triangle>().SelectMany(triangle => new[] { triangle.a, triangle.b, triangle.c }).ToArray();

        [DllImport(Bridge)] static extern void create_scene(bool climbsEasily);
        [DllImport(Bridge)] static extern void set_box(int id, Vector3 center, Quaternion rotation, Vector3 halfExtents);
        [DllImport(Bridge)] static extern void set_capsule(int id, Vector3 center, float radius, float span);
        [DllImport(Bridge)] static extern void set_mesh(int id, Vector3[] vertices, int triangles);
        [DllImport(Bridge)] static extern void set_height_field(int id, Vector3 corner, float[] heights, int side, float spacing);
        [DllImport(Bridge)] static extern int cast_sphere(Vector3 from, float radius, Vector3 direction, float maxDistance, [Out] Hit[] hits, int capacity);
        [DllImport(Bridge)] static extern CollisionFlags move_character(ref Character character, Vector3 motion, byte[] blocks, out Vector3 moved);
    }
}
