// Fakes of Unity's objects, and of the order in which Unity calls their messages.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public class Object
    {
        internal bool isDestroyed;

        public string name { get; set; }

        /// <summary>As in Unity, a destroyed object equals null.</summary>
        public static bool operator ==(Object a, Object b) => ReferenceEquals(GetIfAlive(a), GetIfAlive(b));
        public static bool operator !=(Object a, Object b) => !(a == b);
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();

        public static T[] FindObjectsOfType<T>() => Scene.Components.Where(found => found != null).OfType<T>().ToArray();

        public static T FindObjectOfType<T>() => FindObjectsOfType<T>().FirstOrDefault();

        public static T[] FindObjectsByType<T>() => FindObjectsOfType<T>();

        public static T FindAnyObjectByType<T>() => FindObjectOfType<T>();

        public static void Destroy(Object target)
        {
            var targetObject = target as GameObject;
            foreach (Component component in Scene.Components.ToArray())
            {
                if (component == null || (component != target && (targetObject == null || !component.transform.IsChildOf(targetObject.transform)))) continue;
                if (component is Behaviour) ((Behaviour)component).enabled = false;
                component.Send("OnDestroy");
                if (!(component is Transform)) component.isDestroyed = true;
            }
            if (targetObject != null) targetObject.transform.isDestroyed = true;
            target.isDestroyed = true;
        }

        static Object GetIfAlive(Object candidate) => ReferenceEquals(candidate, null) || candidate.isDestroyed ? null : candidate;
    }

    public class ScriptableObject : Object
    {
        public static T CreateInstance<T>() where T : new() => new T();
    }

    public partial class GameObject : Object
    {
        public readonly List<Component> components = new List<Component>();
        public readonly Transform transform;
        public string tag;
        public int layer;

        public GameObject(string name = "")
        {
            this.name = name;
            transform = new Transform { gameObject = this };
        }

        public T AddComponent<T>() where T : Component => (T)AddComponent(typeof(T));
        public T GetComponent<T>() => transform.GetComponent<T>();

        Component AddComponent(Type type)
        {
            Type required = type.GetCustomAttribute<RequireComponent>()?.type;
            if (required != null && !components.Any(required.IsInstanceOfType)) AddComponent(required);
            var added = (Component)Activator.CreateInstance(type, true);
            added.gameObject = this;
            components.Add(added);
            Scene.Add(added);
            added.Send("Awake");
            added.Send("OnEnable");
            return added;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject;

        readonly Dictionary<string, Action> messages = new Dictionary<string, Action>();

        public Transform transform => gameObject.transform;
        public T GetComponent<T>() => gameObject.components.Where(component => component != null).OfType<T>().FirstOrDefault();
        public bool CompareTag(string tag) => gameObject.tag == tag;
        public T GetComponentInChildren<T>() => GetComponentsInChildren<T>().FirstOrDefault();
        public T[] GetComponentsInChildren<T>() => Scene.Components.Where(component => component != null && component.transform.IsChildOf(transform)).OfType<T>().ToArray();

        public void GetComponentsInChildren<T>(bool includeInactive, List<T> found)
        {
            found.Clear();
            found.AddRange(GetComponentsInChildren<T>());
        }

        public bool TryGetComponent<T>(out T found) where T : Component
        {
            found = null;
            foreach (Component component in gameObject.components) found = found ?? component as T;
            return found != null;
        }

        public T GetComponentInParent<T>() where T : Component
        {
            T found;
            return TryGetComponent(out found) ? found : transform.parent?.GetComponentInParent<T>();
        }

        public Component GetComponent(string type)
        {
            foreach (Component component in gameObject.components)
            {
                if (component.GetType().Name == type) return component;
            }
            return null;
        }

        /// <summary>Calls one of the private methods that Unity calls by name, if there is one.</summary>
        public void Send(string message)
        {
            Action method;
            if (!messages.TryGetValue(message, out method)) messages[message] = method = Method<Action>(message);
            method?.Invoke();
        }

        public T Method<T>(string message) where T : class =>
            GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic)?.CreateDelegate(typeof(T), this) as T;
    }

    public class Behaviour : Component
    {
        internal bool hasStarted;
        bool isEnabled = true;

        public bool isActiveAndEnabled => enabled;

        public bool enabled
        {
            get { return isEnabled; }
            set
            {
                if (value == isEnabled) return;
                isEnabled = value;
                Send(value ? "OnEnable" : "OnDisable");
            }
        }
    }

    public class MonoBehaviour : Behaviour { }

    public class Transform : Component
    {
        public Vector3 localPosition, localScale = Vector3.one;
        public Quaternion localRotation = Quaternion.identity;

        public Transform parent { get; private set; }
        public Vector3 lossyScale => parent == null ? localScale : Vector3.Scale(parent.lossyScale, localScale);
        public Vector3 eulerAngles => rotation.eulerAngles;
        public Vector3 forward => rotation * Vector3.forward;
        public Vector3 right => rotation * Vector3.right;
        public Vector3 up => rotation * Vector3.up;

        public Vector3 position
        {
            get
            {
                if (isDestroyed) throw new InvalidOperationException("the transform has been destroyed");
                return parent == null ? localPosition : parent.TransformPoint(localPosition);
            }
            set { localPosition = parent == null ? value : parent.InverseTransformPoint(value); }
        }

        public Quaternion rotation
        {
            get { return parent == null ? localRotation : parent.rotation * localRotation; }
            set { localRotation = parent == null ? value : Quaternion.Inverse(parent.rotation) * value; }
        }

        public void SetParent(Transform newParent, bool worldPositionStays = true)
        {
            Vector3 worldPosition = position;
            Quaternion worldRotation = rotation;
            parent = newParent;
            if (worldPositionStays) SetPositionAndRotation(worldPosition, worldRotation);
        }

        public void SetPositionAndRotation(Vector3 worldPosition, Quaternion worldRotation)
        {
            position = worldPosition;
            rotation = worldRotation;
        }

        public bool IsChildOf(Transform other) => ReferenceEquals(this, other) || (parent != null && parent.IsChildOf(other));
        public Vector3 TransformPoint(Vector3 local) => position + rotation * Vector3.Scale(local, lossyScale);

        public Vector3 InverseTransformPoint(Vector3 worldPosition)
        {
            Vector3 unrotated = Quaternion.Inverse(rotation) * (worldPosition - position), scale = lossyScale;
            return new Vector3(unrotated.x / scale.x, unrotated.y / scale.y, unrotated.z / scale.z);
        }
    }

    public static class Scene
    {
        public static readonly List<Component> Components = new List<Component>();

        static double nextFixedTime;

        public static void Clear()
        {
            Components.Clear();
            Time.unscaledTimeAsDouble = Time.fixedTimeAsDouble = nextFixedTime = 0;
        }

        public static void Add(Component added)
        {
            Components.Insert(Components.Count(other => GetExecutionOrder(other) <= GetExecutionOrder(added)), added);
        }

        public static void Frame(double time)
        {
            Time.unscaledDeltaTime = (float)(time - Time.unscaledTimeAsDouble);
            Time.unscaledTimeAsDouble = time;
            Time.frameCount++;
            for (Behaviour behaviour = FindUnstarted(); behaviour != null; behaviour = FindUnstarted())
            {
                behaviour.hasStarted = true;
                behaviour.Send("Start");
            }
            for (; nextFixedTime <= time; nextFixedTime += Time.fixedDeltaTime)
            {
                Time.fixedTimeAsDouble = nextFixedTime;
                SendToAll("FixedUpdate");
                SendToAll("Sync");
            }
            SendToAll("Update");
            SendToAll("Animate");
            SendToAll("LateUpdate");
        }

        static Behaviour FindUnstarted() => (Behaviour)Components.Find(component => component is Behaviour && ((Behaviour)component).enabled && !((Behaviour)component).hasStarted);

        static int GetExecutionOrder(Component component) => component.GetType().GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0;

        public static void SendToAll(string message)
        {
            for (int i = 0; i < Components.Count; i++)
            {
                var behaviour = Components[i] as Behaviour;
                if (behaviour != null && behaviour.enabled) behaviour.Send(message);
            }
        }
    }
}
