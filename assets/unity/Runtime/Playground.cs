#if (FLINGWALK_PHYSICS && FLINGWALK_ANIMATION) || !FLINGWALK_ASMDEF
using UnityEngine;
using UnityEngine.Rendering;

namespace Flingwalk
{
    /// <summary>Put it on an empty object in an empty scene, and press Play. C switches between the two cameras.</summary>
    [AddComponentMenu("Flingwalk/Playground"), DisallowMultipleComponent]
    public class Playground : MonoBehaviour
    {
        static readonly Color Ground = new Color(0.8f, 0.82f, 0.85f), Blue = new Color(0.55f, 0.65f, 0.85f), Orange = new Color(1, 0.5f, 0.2f);

        [Tooltip("The tuned values. With none, Flingwalk's defaults apply.")]
        public Feel feel;
        [Tooltip("What the level and the character are made of. With none, the render pipeline's default.")]
        public Material material;

        FlingCamera map;
        FollowCamera follow;

        // A build strips the engine's classes that no script names, and CreatePrimitive needs these.
        MeshFilter KeptFilter { get; set; }
        BoxCollider KeptBox { get; set; }
        CapsuleCollider KeptCapsule { get; set; }

        Feel Values => feel != null ? feel : Feel.Defaults;
        Vector3 Center => new Vector3(Values.boundsCenterX, 0, Values.boundsCenterZ);

        // URP has its default material only in the editor. A serialized field includes it in a build.
        void OnValidate()
        {
            if (material == null && GraphicsSettings.currentRenderPipeline != null) material = GraphicsSettings.currentRenderPipeline.defaultMaterial;
        }

        void Start()
        {
            BuildLevel();
            Transform character = BuildCharacter();

            map = (Camera.main != null ? Camera.main : CreateCamera("Map Camera")).gameObject.AddComponent<FlingCamera>();
            map.feel = feel;
            map.useViewFromFeel = true;
            map.keepInView = character;
            if (Values.mode == PanMode.Obj) map.draggedObject = CreateBox(new Vector3(3, 0.1f, 0), new Vector3(1, 0.2f, 1), 0, Orange);
            map.Focus = Center;

            follow = CreateCamera("Follow Camera").gameObject.AddComponent<FollowCamera>();
            follow.feel = feel;
            follow.target = character;
            ShowFollowCamera(Values.cameraMode == MapOrFollow.Follow);

            if (Diagnostics.FindAny<Light>() != null) return;
            Light sun = new GameObject("Sun").AddComponent<Light>();
            sun.type = LightType.Directional;
            sun.transform.rotation = Quaternion.Euler(50, -30, 0);
        }

        void Update()
        {
            if (!Devices.SwitchPressed) return;
            if (map.enabled) follow.Yaw = map.transform.eulerAngles.y;
            else map.Focus = follow.target.position;
            ShowFollowCamera(map.enabled);
        }

        void ShowFollowCamera(bool isShown)
        {
            follow.enabled = follow.GetComponent<Camera>().enabled = isShown;
            map.enabled = map.GetComponent<Camera>().enabled = !isShown;
        }

        void BuildLevel()
        {
            const float MinHalfExtent = 100, Border = 20;  // Metres.
            float halfExtentX = Mathf.Max(Values.bounds, MinHalfExtent), halfExtentZ = Values.boundsZ > 0 ? Mathf.Max(Values.boundsZ, MinHalfExtent) : halfExtentX;
            CreateBox(new Vector3(0, -0.5f, 0), new Vector3(2 * (halfExtentX + Border), 1, 2 * (halfExtentZ + Border)), 0, Ground);
            for (int step = 1; step <= 5; step++) CreateBox(new Vector3(-5, 0.1f * step, 3 + 0.6f * step), new Vector3(3, 0.2f * step, 0.6f), 0, Blue);
            for (int ramp = 0; ramp < 3; ramp++) CreateBox(new Vector3(3 * ramp, 0, 6), new Vector3(2.5f, 0.3f, 7), 20 + 15 * ramp, Blue);

            // Visual references for a fling.
            const float Spacing = 22;  // Metres, or more if that would make too many.
            const int MaxBoxesPerDirection = 15;
            float stepX = Mathf.Max(Spacing, halfExtentX / MaxBoxesPerDirection), stepZ = Mathf.Max(Spacing, halfExtentZ / MaxBoxesPerDirection);
            for (float x = stepX / 2; x < halfExtentX; x += stepX)
            {
                for (float z = stepZ / 2; z < halfExtentZ; z += stepZ)
                {
                    for (int quadrant = 0; quadrant < 4; quadrant++) CreateBox(new Vector3(quadrant < 2 ? x : -x, 1, quadrant % 2 == 0 ? z : -z), new Vector3(3, 2, 3), 0, Blue);
                }
            }
        }

        Transform BuildCharacter()
        {
            GameObject capsule = CreatePrimitive(PrimitiveType.Capsule, Orange);
            capsule.name = "Character";
            capsule.transform.position = Center + Vector3.up;
            capsule.AddComponent<Walker>().feel = feel;

            Transform visor = CreateBox(new Vector3(0, 1.5f, 0.4f), new Vector3(0.6f, 0.2f, 0.3f), 0, Ground);
            visor.GetComponent<BoxCollider>().enabled = false;
            visor.SetParent(capsule.transform);
            return capsule.transform;
        }

        /// <summary>Its center is relative to the center of the bounds.</summary>
        Transform CreateBox(Vector3 center, Vector3 size, float slope, Color color)
        {
            Transform box = CreatePrimitive(PrimitiveType.Cube, color).transform;
            box.SetPositionAndRotation(Center + center, Quaternion.Euler(-slope, 0, 0));
            box.localScale = size;
            return box;
        }

        GameObject CreatePrimitive(PrimitiveType type, Color color)
        {
            GameObject primitive = GameObject.CreatePrimitive(type);
            var renderer = primitive.GetComponent<MeshRenderer>();
            if (material != null) renderer.sharedMaterial = material;
            renderer.material.color = color;
            return primitive;
        }

        static Camera CreateCamera(string name) => new GameObject(name) { tag = "MainCamera" }.AddComponent<Camera>();
    }
}
#endif
