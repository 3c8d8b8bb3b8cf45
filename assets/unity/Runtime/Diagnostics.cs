using UnityEngine;

namespace Flingwalk
{
    static class Diagnostics
    {
        /// <summary>
        /// Returns true if there is no error. Otherwise it logs the error and disables the component, so that the
        /// message appears once instead of in every frame.
        /// </summary>
        public static bool Check(MonoBehaviour component, string error)
        {
            if (error == null) return true;
            Debug.LogError(component.GetType().Name + " is disabled: " + error, component);
            component.enabled = false;
            return false;
        }

#if UNITY_2022_3_OR_NEWER
        public static T FindAny<T>() where T : Object => Object.FindAnyObjectByType<T>();
#else
        public static T FindAny<T>() where T : Object => Object.FindObjectOfType<T>();
#endif

#if UNITY_6000_4_OR_NEWER
        public static T[] FindAll<T>() where T : Object => Object.FindObjectsByType<T>();
#elif UNITY_2022_3_OR_NEWER
        public static T[] FindAll<T>() where T : Object => Object.FindObjectsByType<T>(FindObjectsSortMode.None);
#else
        public static T[] FindAll<T>() where T : Object => Object.FindObjectsOfType<T>();
#endif

        /// <summary>For a misconfiguration that the component can tolerate.</summary>
        public static void Warn(MonoBehaviour component, string error)
        {
            Debug.LogWarning(component.GetType().Name + ": " + error, component);
        }
    }
}
