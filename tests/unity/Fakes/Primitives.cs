// Fakes of Unity's primitives. Each has its origin at its center.
namespace UnityEngine
{
    public enum PrimitiveType { Capsule, Cube, Plane }

    public struct Bounds { public Vector3 min; }

    public class Mesh : Object
    {
        public Bounds bounds;
        public Vector3[] vertices;
        public int[] triangles;
    }

    public class MeshFilter : Component { public Mesh sharedMesh; }

    public class Material : Object
    {
        public string shader;
        public Color color;
    }

    public class MeshRenderer : Renderer { }

    public class Renderer : Component
    {
        public Material sharedMaterial = Application.isEditor ? Rendering.RenderPipelineAsset.Lit : null;
        public Rendering.ShadowCastingMode shadowCastingMode = Rendering.ShadowCastingMode.On;
        public bool forceRenderingOff, enabled = true;

        /// <summary>A copy of the shared one.</summary>
        public Material material => sharedMaterial = new Material { shader = sharedMaterial?.shader, color = sharedMaterial?.color ?? default(Color) };
    }

    public enum LightType { Spot, Directional }

    public class Light : Behaviour { public LightType type; }

    public partial class GameObject
    {
        public static GameObject CreatePrimitive(PrimitiveType type)
        {
            var primitive = new GameObject(type.ToString());
            float bottom = type == PrimitiveType.Capsule ? -1 : -0.5f;
            primitive.AddComponent<MeshFilter>().sharedMesh = new Mesh { bounds = new Bounds { min = new Vector3(-0.5f, bottom, -0.5f) } };
            primitive.AddComponent<MeshRenderer>();
            if (type == PrimitiveType.Capsule) primitive.AddComponent<CapsuleCollider>();
            else if (type == PrimitiveType.Cube) primitive.AddComponent<BoxCollider>();
            else primitive.AddComponent<MeshCollider>().sharedMesh = CreatePlaneMesh();
            return primitive;
        }

        static Mesh CreatePlaneMesh() => new Mesh
        {
            vertices = new[] { new Vector3(-5, 0, -5), new Vector3(-5, 0, 5), new Vector3(5, 0, 5), new Vector3(5, 0, -5) },
            triangles = new[] { 0, 1, 2, 0, 2, 3 },
        };
    }
}

namespace UnityEngine.Rendering
{
    public enum ShadowCastingMode { Off, On, TwoSided, ShadowsOnly }

    /// <summary>As URP's, it has a default material only in the editor.</summary>
    public class RenderPipelineAsset : Object
    {
        internal static readonly Material Lit = new Material { shader = "Lit" };

        public Material defaultMaterial => Application.isEditor ? Lit : null;
    }

    public static class GraphicsSettings
    {
        public static readonly RenderPipelineAsset currentRenderPipeline = new RenderPipelineAsset();
    }
}
