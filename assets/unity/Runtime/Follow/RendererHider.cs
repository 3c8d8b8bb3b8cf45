#if (FLINGWALK_PHYSICS && FLINGWALK_ANIMATION) || !FLINGWALK_ASMDEF
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.Rendering;

namespace Flingwalk
{
    /// <summary>Hides a character and keeps its shadow. Show restores each renderer's settings.</summary>
    sealed class RendererHider
    {
        readonly List<Renderer> renderers = new List<Renderer>();
        readonly List<ShadowCastingMode> modes = new List<ShadowCastingMode>();

        public bool IsHiding { get; private set; }

        public void Hide(Transform character)
        {
            if (IsHiding) return;
            IsHiding = true;
            character.GetComponentsInChildren(true, renderers);
            renderers.RemoveAll(renderer => renderer.forceRenderingOff);
            modes.Clear();
            foreach (Renderer renderer in renderers)
            {
                modes.Add(renderer.shadowCastingMode);
                // Shadows Only would give a shadow to what had none.
                if (renderer.shadowCastingMode == ShadowCastingMode.Off) renderer.forceRenderingOff = true;
                else renderer.shadowCastingMode = ShadowCastingMode.ShadowsOnly;
            }
        }

        public void Show()
        {
            for (int i = 0; IsHiding && i < renderers.Count; i++)
            {
                if (renderers[i] == null) continue;
                renderers[i].shadowCastingMode = modes[i];
                renderers[i].forceRenderingOff = false;
            }
            IsHiding = false;
        }
    }
}
#endif
