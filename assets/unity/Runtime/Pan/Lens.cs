using System.Reflection;
using UnityEngine;

namespace Flingwalk
{
    /// <summary>
    /// A camera's projection. Cinemachine's Brain overwrites a Camera's with that of its virtual camera,
    /// so changes go there too. Reflection keeps the package free of a dependency on Cinemachine.
    /// </summary>
    static class Lens
    {
        /// <summary>
        /// Copies the size, the field of view and the clip planes to a virtual camera on <paramref
        /// name="movedTransform"/>, if any.
        /// </summary>
        public static void CopyToVirtualCamera(Camera camera, Transform movedTransform)
        {
            if (movedTransform == camera.transform) return;
            SetVirtual(movedTransform, "FieldOfView", camera.fieldOfView);
            SetVirtual(movedTransform, "OrthographicSize", camera.orthographicSize);
            SetVirtual(movedTransform, "NearClipPlane", camera.nearClipPlane);
            SetVirtual(movedTransform, "FarClipPlane", camera.farClipPlane);
        }

        /// <summary>For the Camera or the virtual camera on <paramref name="cameraTransform"/>.</summary>
        public static void SetPerspective(Transform cameraTransform, float fov, float nearPlane)
        {
            SetVirtual(cameraTransform, "FieldOfView", fov);
            SetVirtual(cameraTransform, "NearClipPlane", nearPlane);
            var camera = cameraTransform.GetComponent<Camera>();
            if (camera == null) return;
            camera.orthographic = false;
            camera.fieldOfView = fov;
            camera.nearClipPlane = Mathf.Min(camera.nearClipPlane, nearPlane);
        }

        public static bool HasBrain(Camera camera)
        {
            var brain = camera.GetComponent("CinemachineBrain") as Behaviour;
            return brain != null && brain.enabled;
        }

        static void SetVirtual(Transform cameraTransform, string setting, float value)
        {
            Component virtualCamera = cameraTransform.GetComponent("CinemachineCamera");
            if (virtualCamera == null) virtualCamera = cameraTransform.GetComponent("CinemachineVirtualCamera");
            if (virtualCamera == null) return;

            FieldInfo field = virtualCamera.GetType().GetField("Lens") ?? virtualCamera.GetType().GetField("m_Lens");
            object lens = field.GetValue(virtualCamera);
            lens.GetType().GetField(setting).SetValue(lens, value);
            field.SetValue(virtualCamera, lens);
        }
    }
}
