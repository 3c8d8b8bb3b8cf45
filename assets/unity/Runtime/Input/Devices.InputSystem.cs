// Used whenever the Input System is enabled and installed, also if the Input Manager is too.
#if ENABLE_INPUT_SYSTEM && (FLINGWALK_INPUT_SYSTEM || !FLINGWALK_ASMDEF)
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.Controls;
using TouchPhase = UnityEngine.InputSystem.TouchPhase;

namespace Flingwalk
{
    static class Devices
    {
        static readonly Button Left = new Button("<Keyboard>/a", "<Keyboard>/leftArrow");
        static readonly Button Right = new Button("<Keyboard>/d", "<Keyboard>/rightArrow");
        static readonly Button Back = new Button("<Keyboard>/s", "<Keyboard>/downArrow");
        static readonly Button Forward = new Button("<Keyboard>/w", "<Keyboard>/upArrow");
        static readonly Button Run = new Button("<Keyboard>/leftShift", "<Keyboard>/rightShift");
        static readonly Button Jump = new Button("<Keyboard>/space", "<Gamepad>/buttonSouth");
        static readonly Button Attack = new Button("<Keyboard>/j", "<Gamepad>/buttonWest");
        static readonly Button BeHit = new Button("<Keyboard>/k", "<Gamepad>/buttonEast");
        static readonly Button Hurt = new Button("<Keyboard>/h", "<Gamepad>/buttonNorth");
        static readonly Button Drag = new Button("<Mouse>/leftButton", "<Mouse>/middleButton");

        static readonly Button RightDrag = new Button("<Mouse>/rightButton");
        static readonly Button Escape = new Button("<Keyboard>/escape");

        static readonly Button Switch = new Button("<Keyboard>/c");

        public static bool SwitchPressed => Switch.WasPressed;
        public static bool EscapePressed => Escape.WasPressed;
        public static Vector2 MouseDelta => Mouse.current != null ? Mouse.current.delta.ReadValue() : Vector2.zero;
        public static Vector2 MousePosition => Mouse.current != null ? Mouse.current.position.ReadValue() : Vector2.zero;

        /// <summary>Of the wheel, in this frame. Positive zooms in.</summary>
        public static float Notches => Mouse.current != null ? Mouse.current.scroll.ReadValue().y / ScrollPerNotch : 0;

        static bool IsWindows => Application.platform == RuntimePlatform.WindowsPlayer || Application.platform == RuntimePlatform.WindowsEditor;

#if UNITY_6000_0_OR_NEWER && FLINGWALK_INPUT_SYSTEM_1_9
        static bool IsUniform => InputSystem.settings.scrollDeltaBehavior == InputSettings.ScrollDeltaBehavior.UniformAcrossAllPlatforms;
        static float ScrollPerNotch => IsWindows && !IsUniform ? 120 : 1;
#else
        // Windows reports 120 per notch. The others report pixels, of which Unity's UI treats 20 as a line.
        static float ScrollPerNotch => IsWindows ? 120 : 20;
#endif

        /// <summary>A touch stays in the list after it has ended, so even one within a frame is seen.</summary>
        public static void ReadPointers(List<PointerState> pointers, bool withRightButton)
        {
            Touchscreen screen = Touchscreen.current;
            for (int i = 0; screen != null && i < screen.touches.Count; i++)
            {
                TouchControl touch = screen.touches[i];
                TouchPhase phase = touch.phase.ReadValue();
                if (phase == TouchPhase.None) continue;
                pointers.Add(new PointerState
                {
                    id = touch.touchId.ReadValue(), startTime = touch.startTime.ReadValue(),
                    start = touch.startPosition.ReadValue(), position = touch.position.ReadValue(),
                    isDown = phase != TouchPhase.Ended && phase != TouchPhase.Canceled, isCancelled = phase == TouchPhase.Canceled,
                });
            }
            bool isDown = Drag.IsDown || (withRightButton && RightDrag.IsDown);
            pointers.Add(new PointerState { id = PointerState.MouseId, start = MousePosition, position = MousePosition, isDown = isDown });
        }

        public static WalkState ReadWalk(float deadZone)
        {
            return new WalkState
            {
                keys = new Vector2(WalkState.GetAxisValue(Left.IsDown, Right.IsDown), WalkState.GetAxisValue(Back.IsDown, Forward.IsDown)),
                stick = Gamepad.current != null ? ReadStick(Gamepad.current.leftStick, deadZone) : Vector2.zero,
                run = Run.IsDown,
                jump = Jump.WasPressed,
                jumpHeld = Jump.IsDown,
                attack = Attack.WasPressed,
                beHit = BeHit.WasPressed,
                toggleHurt = Hurt.WasPressed,
            };
        }

        /// <summary>The axes are the Input Manager's, and not used here.</summary>
        public static Vector2 ReadRightStick(float deadZone, string xAxis, string yAxis)
        {
            return Gamepad.current != null ? ReadStick(Gamepad.current.rightStick, deadZone) : Vector2.zero;
        }

        /// <summary>
        /// Unprocessed, since the Feel has its own dead zone. It is radial, so diagonals keep their angle.
        /// </summary>
        static Vector2 ReadStick(StickControl stick, float deadZone)
        {
            Vector2 value = stick.ReadUnprocessedValue();
            return value.normalized * Mathf.Clamp01((value.magnitude - deadZone) / (1 - deadZone));
        }

        /// <summary>An action, because before version 1.9 a control misses a press and a release within one frame.</summary>
        sealed class Button
        {
            readonly InputAction action = new InputAction(type: InputActionType.Button);

            public Button(params string[] paths)
            {
                foreach (string path in paths) action.AddBinding(path);
            }

            public bool WasPressed
            {
                get
                {
                    if (!action.enabled) action.Enable();  // Leaving Play mode disables it.
                    return action.triggered;
                }
            }

            /// <summary>A tap that is over within one frame still counts for that frame.</summary>
            public bool IsDown
            {
                get
                {
                    bool isDown = WasPressed;
                    for (int i = 0; i < action.controls.Count; i++) isDown |= ((ButtonControl)action.controls[i]).isPressed;
                    return isDown;
                }
            }
        }
    }
}
#endif
