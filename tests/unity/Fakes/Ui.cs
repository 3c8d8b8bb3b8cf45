// Fakes of both of Unity's UI systems. Each covers one rectangle of the screen.
using System.Collections.Generic;

namespace UnityEngine.EventSystems
{
    public class BaseRaycaster { }
    public class PhysicsRaycaster : BaseRaycaster { }
    public struct RaycastResult { public BaseRaycaster module; }

    public class PointerEventData
    {
        public readonly EventSystem system;
        public Vector2 position;

        public PointerEventData(EventSystem system) { this.system = system; }
    }

    public class EventSystem : Object
    {
        public static EventSystem current;

        public BaseRaycaster raycaster = new BaseRaycaster();
        public Rect covered;

        public void RaycastAll(PointerEventData pointer, List<RaycastResult> results)
        {
            if (pointer.system != this) throw new System.InvalidOperationException("the pointer is another EventSystem's");
            results.Clear();
            if (covered.Contains(pointer.position)) results.Add(new RaycastResult { module = raycaster });
        }
    }
}

namespace UnityEngine.UIElements
{
    public interface IPanel
    {
        VisualElement Pick(Vector2 fromTopLeft);
    }

    public class VisualElement : IPanel
    {
        public Rect covered;

        public IPanel panel => this;
        public VisualElement Pick(Vector2 fromTopLeft) => covered.Contains(fromTopLeft) ? this : null;
    }

    public class UIDocument : MonoBehaviour
    {
        public readonly VisualElement rootVisualElement = new VisualElement();
    }

    public class PanelRenderer : Component
    {
        public delegate void VersionedUIReloadCallback(PanelRenderer renderer, VisualElement root, int version);

        internal readonly VisualElement root = new VisualElement();
        internal int callbacks;

        public void RegisterUIReloadCallback(VersionedUIReloadCallback callback)
        {
            callbacks++;
            callback(this, root, 1);
        }

        public void UnregisterUIReloadCallback(VersionedUIReloadCallback callback) => callbacks--;
    }

    public static class RuntimePanelUtils
    {
        public static Vector2 ScreenToPanel(IPanel panel, Vector2 fromTopLeft) => fromTopLeft;
    }
}
