// Without the assembly definition there are no version defines, so the UI packages are assumed to exist.
#if FLINGWALK_UGUI || !FLINGWALK_ASMDEF
#define HAS_UGUI
#endif
#if UNITY_2021_2_OR_NEWER && (FLINGWALK_UI_TOOLKIT || !FLINGWALK_ASMDEF)
#define HAS_UI_TOOLKIT
#endif
using UnityEngine;
#if HAS_UGUI
using System.Collections.Generic;
using UnityEngine.EventSystems;
#endif
#if HAS_UI_TOOLKIT
using UnityEngine.UIElements;
#endif

namespace Flingwalk
{
    /// <summary>Tests whether a screen position is over the game's UI.</summary>
    sealed class UiProbe
    {
        public bool Covers(Vector2 pixels) => CanvasCovers(pixels) || DocumentCovers(pixels);

#if HAS_UGUI
        readonly List<RaycastResult> hits = new List<RaycastResult>();
        EventSystem probed;
        PointerEventData probe;

        // IsPointerOverGameObject is a frame late for a new finger, and also counts 3D objects.
        bool CanvasCovers(Vector2 pixels)
        {
            if (EventSystem.current == null) return false;
            if (probed != EventSystem.current) probe = new PointerEventData(probed = EventSystem.current);
            probe.position = pixels;
            probed.RaycastAll(probe, hits);
            for (int i = 0; i < hits.Count; i++)
            {
                if (!(hits[i].module is PhysicsRaycaster)) return true;
            }
            return false;
        }
#else
        static bool CanvasCovers(Vector2 pixels) => false;
#endif

#if HAS_UI_TOOLKIT
        // UI Toolkit works with no EventSystem, so each of its panels is tested.
        static bool DocumentCovers(Vector2 pixels)
        {
            var fromTop = new Vector2(pixels.x, Screen.height - pixels.y);
            foreach (UIDocument document in Diagnostics.FindAll<UIDocument>())
            {
                if (RootCovers(document.rootVisualElement, fromTop)) return true;
            }
#if UNITY_6000_5_OR_NEWER
            foreach (PanelRenderer renderer in Diagnostics.FindAll<PanelRenderer>())
            {
                // It exposes its root only to a callback, which it calls at once if it has one.
                VisualElement root = null;
                PanelRenderer.VersionedUIReloadCallback captureRoot = (sender, loaded, version) => root = loaded;
                renderer.RegisterUIReloadCallback(captureRoot);
                renderer.UnregisterUIReloadCallback(captureRoot);
                if (RootCovers(root, fromTop)) return true;
            }
#endif
            return false;
        }

        static bool RootCovers(VisualElement root, Vector2 fromTop)
        {
            IPanel panel = root?.panel;
            return panel != null && panel.Pick(RuntimePanelUtils.ScreenToPanel(panel, fromTop)) != null;
        }
#else
        static bool DocumentCovers(Vector2 pixels) => false;
#endif
    }
}
