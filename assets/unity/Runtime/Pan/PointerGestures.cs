using System;
using System.Collections.Generic;
using UnityEngine;
#if UNITY_2021_1_OR_NEWER
// These two follow the Device Simulator.
using Application = UnityEngine.Device.Application;
using Screen = UnityEngine.Device.Screen;
#endif

namespace Flingwalk
{
    enum PointerPhase { Down, Move, Up, Cancel }

    struct PointerEvent
    {
        public int id;
        public PointerPhase phase;
        public Vector2 pixels;
    }

    /// <summary>
    /// Converts each frame's mouse and touch state to events. From its press on, each pointer belongs to the UI or to
    /// the scene, and only the scene's produce events.
    /// </summary>
    sealed class PointerGestures
    {
        const float MaxNotches = 3;  // Per frame. Some devices report far more than a user can scroll.

        /// <summary>Those of the last Read.</summary>
        public readonly List<PointerEvent> events = new List<PointerEvent>();

        public bool withRightButton;

        readonly UiProbe ui = new UiProbe();
        readonly HashSet<int> onScene = new HashSet<int>();
        List<PointerState> previous = new List<PointerState>(), current = new List<PointerState>();
        int lastFrame = int.MinValue;
        Rect viewport;
        Func<Vector2, bool> isBlocked;

        /// <summary>Pixels per point, from the screen's DPI.</summary>
        public static float PointSize => Mathf.Max(Screen.dpi / (Application.isMobilePlatform ? 160 : 96), 1);

        public void Read(Rect sceneViewport, Func<Vector2, bool> blocksPointer)
        {
            viewport = sceneViewport;
            isBlocked = blocksPointer;
            List<PointerState> recycled = previous;
            previous = current;
            current = recycled;
            current.Clear();
            events.Clear();
            Devices.ReadPointers(current, withRightButton);

            // After skipped frames, a touch that has ended may be from any of them.
            bool isConsecutiveFrame = lastFrame == Time.frameCount - 1;
            lastFrame = Time.frameCount;

            foreach (PointerState old in previous)
            {
                if (old.isDown && FindIndex(current, old) < 0 && onScene.Remove(old.id)) Add(old.id, PointerPhase.Cancel, old.position);
            }
            foreach (PointerState pointer in current)
            {
                int index = FindIndex(previous, pointer);
                bool wasDown = index >= 0 && previous[index].isDown;
                bool isWholeTap = index < 0 && isConsecutiveFrame && pointer.id != PointerState.MouseId;
                if (!wasDown && !pointer.isDown && !isWholeTap) continue;

                if (!wasDown && IsOnScene(pointer.start) && onScene.Add(pointer.id)) Add(pointer.id, PointerPhase.Down, pointer.start);
                if (!onScene.Contains(pointer.id)) continue;
                if (!pointer.isDown)
                {
                    onScene.Remove(pointer.id);
                    Add(pointer.id, pointer.isCancelled ? PointerPhase.Cancel : PointerPhase.Up, pointer.position);
                }
                else if (pointer.position != (wasDown ? previous[index].position : pointer.start))
                {
                    Add(pointer.id, PointerPhase.Move, pointer.position);
                }
            }
        }

        /// <summary>The wheel's notches in this frame, unless the mouse is over the UI. Call it after Read.</summary>
        public float GetNotches(float sensitivity)
        {
            float notches = Mathf.Clamp(Devices.Notches, -MaxNotches, MaxNotches) * sensitivity;
            return notches != 0 && (onScene.Contains(PointerState.MouseId) || IsOnScene(Devices.MousePosition)) ? notches : 0;
        }

        void Add(int id, PointerPhase phase, Vector2 pixels) => events.Add(new PointerEvent { id = id, phase = phase, pixels = pixels });

        bool IsOnScene(Vector2 pixels) => viewport.Contains(pixels) && !ui.Covers(pixels) && (isBlocked == null || !isBlocked(pixels));

        static int FindIndex(List<PointerState> list, PointerState target)
        {
            for (int i = 0; i < list.Count; i++)
            {
                if (list[i].id == target.id && list[i].startTime == target.startTime) return i;
            }
            return -1;
        }
    }
}
