// One set of fake devices, behind both of Unity's input back ends. A back end that is not enabled is not compiled, so
// the package cannot depend on it.
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

public class Button
{
    public bool isPressed, wasPressedThisFrame;

    public void Set(bool down)
    {
        wasPressedThisFrame |= down && !isPressed;
        isPressed = down;
    }
}

public class Finger
{
    public int id;
    public double startTime;
    public Vector2 start, position;
    public bool isDown = true, isCancelled;
}

public static class FakeDevices
{
    public static readonly Button[] Keys = new Button[(int)KeyCode.Count];

    /// <summary>Newest first, since Unity guarantees no order. Released fingers stay until the end of the frame.</summary>
    public static readonly List<Finger> Fingers = new List<Finger>();

    /// <summary>The Input System's touch slots. Each stays until a new touch reuses it.</summary>
    public static readonly List<Finger> Records = new List<Finger>();

    public static Vector2 Mouse, MouseDelta, Stick, RightStick;

    /// <summary>The scroll in notches, and the Input System's units per notch.</summary>
    public static float Wheel, ScrollPerNotch;

    static int touches;

    public static Button Key(KeyCode code) => Keys[(int)code];

    public static void Touch(int id, string phase, Vector2 position)
    {
        if (phase == "down")
        {
            Fingers.Insert(0, new Finger { id = id, start = position, startTime = ++touches });
            int free = Records.FindIndex(record => !record.isDown);
            if (free >= 0) Records[free] = Fingers[0];
            else Records.Add(Fingers[0]);
        }

        foreach (Finger finger in Fingers)
        {
            if (finger.id != id || !finger.isDown) continue;
            finger.position = position;
            finger.isCancelled = phase == "cancel";
            finger.isDown = phase == "down" || phase == "move";
        }
    }

    public static void Reset()
    {
        for (int i = 0; i < Keys.Length; i++) Keys[i] = new Button();
        Fingers.Clear();
        Records.Clear();
        Mouse = Stick = RightStick = Vector2.zero;
        ScrollPerNotch = 120;
    }

    public static void EndFrame()
    {
        foreach (Button key in Keys) key.wasPressedThisFrame = false;
        Fingers.RemoveAll(finger => !finger.isDown);
        MouseDelta = Vector2.zero;
        Wheel = 0;
    }
}

namespace UnityEngine
{
    public enum KeyCode
    {
        W, A, S, D, C, J, K, H, Space, Escape, LeftShift, RightShift, UpArrow, DownArrow, LeftArrow, RightArrow, Mouse0, Mouse1, Mouse2,
        JoystickButton0, JoystickButton1, JoystickButton2, JoystickButton3, Count,
    }

#if ENABLE_LEGACY_INPUT_MANAGER
    public enum TouchPhase { Moved, Ended, Canceled }

    public struct Touch
    {
        public int fingerId;
        public Vector2 position;
        public TouchPhase phase;
    }

    public static class Input
    {
        public static int touchCount => FakeDevices.Fingers.Count;
        /// <summary>Touches simulate the mouse, at their average position.</summary>
        public static Vector3 mousePosition => touchCount == 0 ? FakeDevices.Mouse : FakeDevices.Fingers.Aggregate(Vector2.zero, (sum, finger) => sum + finger.position) / touchCount;
        public static Vector2 mouseScrollDelta => new Vector2(0, FakeDevices.Wheel);
        public static bool GetKey(KeyCode code) => FakeDevices.Key(code).isPressed;
        public static bool GetMouseButton(int button) => GetKey(KeyCode.Mouse0 + button) || FakeDevices.Fingers.Count(finger => finger.isDown) > button;
        public static bool GetKeyDown(KeyCode code) => FakeDevices.Key(code).wasPressedThisFrame;

        /// <summary>The axes of a new project, and two for the right stick. Its mouse axes have a sensitivity of 0.1.</summary>
        public static float GetAxisRaw(string name)
        {
            if (name == "Horizontal") return GetKey(KeyCode.D) ? 1 : GetKey(KeyCode.A) ? -1 : FakeDevices.Stick.x;
            if (name == "Vertical") return GetKey(KeyCode.W) ? 1 : GetKey(KeyCode.S) ? -1 : FakeDevices.Stick.y;
            if (name == "Mouse X" || name == "Mouse Y") return 0.1f * FakeDevices.MouseDelta[name == "Mouse X" ? 0 : 1];
            if (name == "Look X" || name == "Look Y") return FakeDevices.RightStick[name == "Look X" ? 0 : 1];
            throw new System.ArgumentException("Input Axis " + name + " is not setup.");
        }

        public static Touch GetTouch(int index)
        {
            Finger finger = FakeDevices.Fingers[index];
            TouchPhase phase = finger.isDown ? TouchPhase.Moved : finger.isCancelled ? TouchPhase.Canceled : TouchPhase.Ended;
            return new Touch { fingerId = finger.id, position = finger.position, phase = phase };
        }
    }
#endif
}

#if ENABLE_INPUT_SYSTEM
namespace UnityEngine.InputSystem.Controls
{
    /// <summary>It has no wasPressedThisFrame, which before version 1.9 misses a tap within one frame.</summary>
    public class ButtonControl
    {
        public KeyCode code;

        public bool isPressed => FakeDevices.Key(code).isPressed;
        public float ReadValue() => isPressed ? 1 : 0;
    }

    public struct Control<T>
    {
        T value;

        public T ReadValue() => value;
        public static implicit operator Control<T>(T value) => new Control<T> { value = value };
    }

    public struct StickControl
    {
        public Vector2 pastDeadZone;

        public Vector2 ReadValue() => pastDeadZone;

        /// <summary>The raw value that the default dead zone of 0.2 maps to the processed one.</summary>
        public Vector2 ReadUnprocessedValue() => pastDeadZone.normalized * 0.2f + pastDeadZone * 0.8f;
    }

    public struct TouchControl
    {
        public Finger finger;

        public Control<int> touchId => finger.id + 1;
        public Control<double> startTime => finger.startTime;
        public Control<Vector2> startPosition => finger.start;
        public Control<Vector2> position => finger.position;
        public Control<TouchPhase> phase => finger.isDown ? TouchPhase.Moved : finger.isCancelled ? TouchPhase.Canceled : TouchPhase.Ended;
    }
}

namespace UnityEngine.InputSystem
{
    using Controls;

    public enum TouchPhase { None, Moved, Ended, Canceled }
    public enum InputActionType { Value, Button }

    public class InputAction
    {
        static readonly Dictionary<string, KeyCode> Aliases = new Dictionary<string, KeyCode>
        {
            { "<Mouse>/leftButton", KeyCode.Mouse0 }, { "<Mouse>/rightButton", KeyCode.Mouse1 }, { "<Mouse>/middleButton", KeyCode.Mouse2 },
            { "<Gamepad>/buttonSouth", KeyCode.JoystickButton0 }, { "<Gamepad>/buttonEast", KeyCode.JoystickButton1 },
            { "<Gamepad>/buttonWest", KeyCode.JoystickButton2 }, { "<Gamepad>/buttonNorth", KeyCode.JoystickButton3 },
        };

        public readonly List<ButtonControl> controls = new List<ButtonControl>();

        public InputAction(InputActionType type) { }

        public bool enabled { get; private set; }
        public bool triggered => enabled && controls.Exists(control => FakeDevices.Key(control.code).wasPressedThisFrame);
        public void Enable() => enabled = true;

        public void AddBinding(string path)
        {
            KeyCode code = Aliases.ContainsKey(path) ? Aliases[path] : (KeyCode)System.Enum.Parse(typeof(KeyCode), path.Replace("<Keyboard>/", ""), true);
            controls.Add(new ButtonControl { code = code });
        }
    }

    public class InputSettings
    {
        public enum ScrollDeltaBehavior { UniformAcrossAllPlatforms, KeepPlatformSpecificInputRange }

        public ScrollDeltaBehavior scrollDeltaBehavior => FakeDevices.ScrollPerNotch == 1 ? 0 : ScrollDeltaBehavior.KeepPlatformSpecificInputRange;
    }

    public static class InputSystem
    {
        public static readonly InputSettings settings = new InputSettings();
    }

    public class Touchscreen
    {
        public static readonly Touchscreen current = new Touchscreen();

        public Touchscreen touches => this;
        public int Count => FakeDevices.Records.Count;
        public TouchControl this[int i] => new TouchControl { finger = FakeDevices.Records[i] };
    }

    public class Mouse
    {
        public static readonly Mouse current = new Mouse();

        public Control<Vector2> position => FakeDevices.Mouse;
        public Control<Vector2> delta => FakeDevices.MouseDelta;
        public Control<Vector2> scroll => new Vector2(0, FakeDevices.Wheel * FakeDevices.ScrollPerNotch);
    }

    public class Pointer
    {
        public static readonly Pointer current = new Pointer();

        public readonly ButtonControl press = new ButtonControl { code = KeyCode.Mouse0 };

        public Control<Vector2> position => FakeDevices.Mouse;
    }

    public class Keyboard
    {
        public static readonly Keyboard current = new Keyboard();

        public readonly ButtonControl wKey = new ButtonControl { code = KeyCode.W }, aKey = new ButtonControl { code = KeyCode.A };
        public readonly ButtonControl sKey = new ButtonControl { code = KeyCode.S }, dKey = new ButtonControl { code = KeyCode.D };
    }

    public class Gamepad
    {
        public static readonly Gamepad current = new Gamepad();

        public StickControl leftStick => new StickControl { pastDeadZone = FakeDevices.Stick };
        public StickControl rightStick => new StickControl { pastDeadZone = FakeDevices.RightStick };
    }
}
#endif
