// Fakes of the Inspector's API. It draws into a dictionary, and takes edits from another.
using System;
using System.Collections.Generic;
using System.Reflection;
using UnityEngine;

namespace UnityEngine
{
    public class GUIContent
    {
        public readonly string text;
        public GUIContent(string text, string tooltip) { this.text = text; }
    }
}

namespace UnityEditor
{
    public class CustomEditor : Attribute { public CustomEditor(Type type, bool forChildClasses) { } }

    public class Editor
    {
        public object target;

        public SerializedObject serializedObject => new SerializedObject { target = target };

        public virtual void OnInspectorGUI() { }
    }

    public class SerializedObject
    {
        public object target;

        public void Update() { }
        public void ApplyModifiedProperties() { }
        public SerializedProperty GetIterator() => new SerializedProperty { target = target };
    }

    public class SerializedProperty
    {
        public object target;
        int index = -1;

        public string name => Field.Name;

        public float floatValue
        {
            get { return Convert.ToSingle(Field.GetValue(target)); }
            set { Field.SetValue(target, value); }
        }

        FieldInfo Field => target.GetType().GetFields()[index];

        public bool NextVisible(bool enterChildren) => ++index < target.GetType().GetFields().Length;
    }

    public static class EditorGUILayout
    {
        public static readonly Dictionary<string, float> Displayed = new Dictionary<string, float>(), Typed = new Dictionary<string, float>();

        public static void PropertyField(SerializedProperty property, bool includeChildren) => Displayed[property.name] = property.floatValue;

        public static float Slider(GUIContent label, float value, float min, float max)
        {
            Displayed[label.text] = value;
            return Mathf.Clamp(Typed.ContainsKey(label.text) ? Typed[label.text] : value, min, max);
        }
    }
}
