// Used when the Input System is not.
#if !(ENABLE_INPUT_SYSTEM && (FLINGWALK_INPUT_SYSTEM || !FLINGWALK_ASMDEF))
using System;
using System.Collections.Generic;
using UnityEngine;

namespace Flingwalk
{
    static class Devices
    {
        static readonly HashSet<string> MissingAxes = new HashSet<string>();

        public static bool SwitchPressed => Input.GetKeyDown(KeyCode.C);
        public static bool EscapePressed => Input.GetKeyDown(KeyCode.Escape);

        /// <summary>In pixels. The mouse's default axes have a sensitivity of 0.1.</summary>
        public static Vector2 MouseDelta => new Vector2(ReadAxis("Mouse X"), ReadAxis("Mouse Y")) * 10;

        public static Vector2 MousePosition => Input.mousePosition;

        /// <summary>Of the wheel, in this frame. Positive zooms in.</summary>
        public static float Notches => Input.mouseScrollDelta.y;

        public static void ReadPointers(List<PointerState> pointers, bool withRightButton)
        {
            for (int i = 0; i < Input.touchCount; i++)
            {
                Touch touch = Input.GetTouch(i);
                bool isCancelled = touch.phase == TouchPhase.Canceled;
                pointers.Add(new PointerState
                {
                    id = touch.fingerId, start = touch.position, position = touch.position,
                    isDown = touch.phase != TouchPhase.Ended && !isCancelled, isCancelled = isCancelled,
                });
            }
            if (Input.touchCount > 0) return;  // Unity simulates a mouse from touches.

            bool isDown = IsDown(KeyCode.Mouse0) || IsDown(KeyCode.Mouse2) || (withRightButton && IsDown(KeyCode.Mouse1));
            pointers.Add(new PointerState { id = PointerState.MouseId, start = MousePosition, position = MousePosition, isDown = isDown });
        }

        /// <summary>The Input Manager applies its own dead zone to a stick, so the Feel's is not used.</summary>
        public static WalkState ReadWalk(float deadZone)
        {
            bool left = IsDown(KeyCode.A) || IsDown(KeyCode.LeftArrow), right = IsDown(KeyCode.D) || IsDown(KeyCode.RightArrow);
            bool back = IsDown(KeyCode.S) || IsDown(KeyCode.DownArrow), forward = IsDown(KeyCode.W) || IsDown(KeyCode.UpArrow);
            return new WalkState
            {
                keys = new Vector2(WalkState.GetAxisValue(left, right), WalkState.GetAxisValue(back, forward)),
                // The default axes mix the keys with the stick, so they mean the stick only while no key is down.
                stick = left || right || back || forward ? Vector2.zero : new Vector2(ReadAxis("Horizontal"), ReadAxis("Vertical")),
                run = Input.GetKey(KeyCode.LeftShift) || Input.GetKey(KeyCode.RightShift),
                jump = Input.GetKeyDown(KeyCode.Space) || Input.GetKeyDown(KeyCode.JoystickButton0),
                jumpHeld = IsDown(KeyCode.Space) || IsDown(KeyCode.JoystickButton0),
                attack = Input.GetKeyDown(KeyCode.J) || Input.GetKeyDown(KeyCode.JoystickButton2),
                beHit = Input.GetKeyDown(KeyCode.K) || Input.GetKeyDown(KeyCode.JoystickButton1),
                toggleHurt = Input.GetKeyDown(KeyCode.H) || Input.GetKeyDown(KeyCode.JoystickButton3),
            };
        }

        public static Vector2 ReadRightStick(float deadZone, string xAxis, string yAxis) => new Vector2(ReadAxis(xAxis), ReadAxis(yAxis));

        static float ReadAxis(string axis)
        {
            try
            {
                return string.IsNullOrEmpty(axis) || MissingAxes.Contains(axis) ? 0 : Input.GetAxisRaw(axis);
            }
            catch (ArgumentException)
            {
                MissingAxes.Add(axis);
                Debug.LogWarning("Flingwalk cannot read the axis " + axis + ". Add it to the Input Manager.");
                return 0;
            }
        }

        /// <summary>A tap that is over within one frame still counts for that frame.</summary>
        static bool IsDown(KeyCode key) => Input.GetKey(key) || Input.GetKeyDown(key);
    }
}
#endif
