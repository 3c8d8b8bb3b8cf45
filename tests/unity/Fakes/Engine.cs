// Fakes of Unity's attributes, static classes, camera and animator.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public class TooltipAttribute : Attribute { public TooltipAttribute(string text) { } }
    public class HeaderAttribute : Attribute { public HeaderAttribute(string text) { } }
    public class MinAttribute : Attribute { public MinAttribute(float min) { } }
    public class AddComponentMenu : Attribute { public AddComponentMenu(string path) { } }
    public class DisallowMultipleComponent : Attribute { }
    public class CreateAssetMenuAttribute : Attribute { public string menuName, fileName; }

    public class RequireComponent : Attribute
    {
        public readonly Type type;
        public RequireComponent(Type type) { this.type = type; }
    }

    public class DefaultExecutionOrder : Attribute
    {
        public readonly int order;
        public DefaultExecutionOrder(int order) { this.order = order; }
    }

    public class RangeAttribute : Attribute
    {
        public readonly float min, max;
        public RangeAttribute(float min, float max) { this.min = min; this.max = max; }
    }

    public static class Time
    {
        public const float fixedDeltaTime = 0.02f;

        public static double unscaledTimeAsDouble, fixedTimeAsDouble;
        public static float unscaledDeltaTime, timeScale;
        public static int frameCount;

        public static float unscaledTime => (float)unscaledTimeAsDouble;
        public static float deltaTime => unscaledDeltaTime * timeScale;
    }

    public enum RuntimePlatform { WindowsPlayer, WindowsEditor, OSXPlayer }

    public static class Screen
    {
        public static float dpi;
        public static int width => 1280;
        public static int height => 720;
    }

    public enum CursorLockMode { None, Locked }

    public static class Cursor
    {
        public static CursorLockMode lockState;
        public static bool visible = true;
    }

    public static class Application
    {
        public static bool isMobilePlatform, isEditor;
        public static RuntimePlatform platform;
    }

    public static class Debug
    {
        public static readonly List<string> Messages = new List<string>();

        public static void LogError(string message, object context = null) => Messages.Add(message);
        public static void LogWarning(string message, object context = null) => Messages.Add(message);
    }

    public struct Color
    {
        public float r, g, b;
        public Color(float r, float g, float b) { this.r = r; this.g = g; this.b = b; }

        public static Color yellow => new Color(1, 0.92f, 0.016f);
    }

    public static class Gizmos
    {
        public static Color color;
        public static Vector3 LastCenter, LastSize;

        public static void DrawWireCube(Vector3 center, Vector3 size)
        {
            LastCenter = center;
            LastSize = size;
        }
    }

    public class Camera : Behaviour
    {
        public bool orthographic;
        public float fieldOfView = 60, orthographicSize = 5, nearClipPlane = 0.3f, farClipPlane = 1000;
        public Rect pixelRect = new Rect(0, 0, 1280, 720);

        public static Camera main => (Camera)Scene.Components.Find(component => component != null && component is Camera && ((Camera)component).enabled && component.gameObject.tag == "MainCamera");

        /// <summary>The number of calls of ScreenPointToRay, whose ray starts on the near plane.</summary>
        public static int raysCast;

        public Ray ScreenPointToRay(Vector3 pixels)
        {
            raysCast++;
            Vector2 fromCenter = ((Vector2)pixels - pixelRect.center) * (2 / pixelRect.height);
            Vector3 lateralOffset = transform.right * fromCenter.x + transform.up * fromCenter.y;
            if (orthographic) return new Ray(transform.position + lateralOffset * orthographicSize + transform.forward * nearClipPlane, transform.forward);
            Vector3 direction = transform.forward + lateralOffset * Mathf.Tan(fieldOfView * Mathf.Deg2Rad / 2);
            return new Ray(transform.position + direction * nearClipPlane, direction);
        }
    }

    public enum AnimatorControllerParameterType { Float = 1, Bool = 4, Trigger = 9 }

    public class RuntimeAnimatorController : Object { }

    public class AnimatorControllerParameter
    {
        public int nameHash;
        public AnimatorControllerParameterType type;
    }

    public class Animator : Behaviour
    {
        public readonly Dictionary<int, float> values = new Dictionary<int, float>();
        public RuntimeAnimatorController runtimeAnimatorController = new RuntimeAnimatorController();
        public AnimatorControllerParameter[] parameters = { };
        public bool applyRootMotion;

        /// <summary>The fake clip's root velocity, in m/s.</summary>
        public Vector3 clipVelocity;

        /// <summary>More than 1 with Animate Physics at a low frame rate.</summary>
        public int updatesPerFrame = 1;

        public Vector3 deltaPosition => clipVelocity * (Time.deltaTime / updatesPerFrame);

        public static int StringToHash(string name) => name.GetHashCode();
        public void SetBool(int id, bool value) => SetFloat(id, value ? 1 : 0);
        public void SetFloat(string name, float value) => SetFloat(StringToHash(name), value);
        public void SetTrigger(int id) => SetFloat(id, 1);
        public void ApplyBuiltinRootMotion() => transform.position += deltaPosition;

        public void SetFloat(int id, float value)
        {
            if (!parameters.Any(parameter => parameter.nameHash == id)) Debug.LogWarning("Parameter does not exist.");
            values[id] = value;
        }

        // A script with OnAnimatorMove handles the root motion itself.
        void Animate()
        {
            Component handler = gameObject.components.Find(component => component != null && component.Method<Action>("OnAnimatorMove") != null);
            for (int i = 0; i < updatesPerFrame; i++)
            {
                if (handler != null) handler.Send("OnAnimatorMove");
                else if (applyRootMotion) ApplyBuiltinRootMotion();
            }
        }
    }
}

// In the Device Simulator, only these follow the simulated phone.
namespace UnityEngine.Device
{
    public static class Screen
    {
        public static float dpi => UnityEngine.Screen.dpi;
    }

    public static class Application
    {
        public static bool SimulatesPhone;

        public static bool isMobilePlatform => SimulatesPhone || UnityEngine.Application.isMobilePlatform;
    }
}
