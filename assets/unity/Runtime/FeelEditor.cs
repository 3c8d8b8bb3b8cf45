#if UNITY_EDITOR
using UnityEditor;
using UnityEngine;

namespace Flingwalk
{
    /// <summary>
    /// Shows a map's width, depth and orthographic sizes as Flingwalk's panel does. The Feel stores half-extents and
    /// distances.
    /// </summary>
    [CustomEditor(typeof(Feel), true)]
    sealed class FeelEditor : Editor
    {
        public override void OnInspectorGUI()
        {
            serializedObject.Update();
            SerializedProperty property = serializedObject.GetIterator();
            for (bool isRoot = true; property.NextVisible(isRoot); isRoot = false)
            {
                if (property.name != "m_Script") DrawProperty(property, (Feel)target);
            }
            serializedObject.ApplyModifiedProperties();
        }

        static void DrawProperty(SerializedProperty property, Feel feel)
        {
            bool isOrthographic = feel.projection == Projection.Orthographic;
            float sizePerDistance = Mathf.Tan(feel.fov * Mathf.Deg2Rad / 2);
            if (property.name == "bounds") DrawScaled(property, "Map Width", "Along x. 0 is no limit. (m)", 2);
            else if (property.name == "boundsZ") DrawScaled(property, "Map Depth", "Along z. 0 is the same as the width. (m)", 2);
            else if (isOrthographic && property.name == "minDistance") DrawScaled(property, "Min Size", "The least orthographic size. (m)", sizePerDistance);
            else if (isOrthographic && property.name == "maxDistance") DrawScaled(property, "Max Size", "The greatest orthographic size. (m)", sizePerDistance);
            else if (isOrthographic && property.name == "distance") DrawScaled(property, "Size", "The orthographic size at the start. (m)", sizePerDistance);
            else EditorGUILayout.PropertyField(property, true);
        }

        static void DrawScaled(SerializedProperty property, string label, string tooltip, float factor)
        {
            var range = (RangeAttribute)System.Attribute.GetCustomAttribute(typeof(Feel).GetField(property.name), typeof(RangeAttribute));
            float displayed = (float)System.Math.Round(property.floatValue * factor, 3);
            float edited = EditorGUILayout.Slider(new GUIContent(label, tooltip), displayed, range.min * factor, range.max * factor);
            // Rounding for display must not modify the asset.
            if (Mathf.Abs(edited - displayed) >= 0.001f) property.floatValue = Mathf.Clamp(edited / factor, range.min, range.max);
        }
    }
}
#endif
