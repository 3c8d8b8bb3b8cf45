using UnityEngine;

namespace Flingwalk
{
    /// <summary>The mouse or one finger, in one frame.</summary>
    struct PointerState
    {
        public const int MouseId = -1;

        public int id;
        public double startTime;  // Distinguishes two touches with the same id, where it is known.
        public Vector2 start;     // Pixels, where it was pressed.
        public Vector2 position;  // Pixels.
        public bool isDown, isCancelled;
    }

    /// <summary>The keyboard and the gamepad in one frame.</summary>
    struct WalkState
    {
        public Vector2 keys;   // Each axis is -1, 0 or 1.
        public Vector2 stick;  // Past its dead zone.
        public bool run, jumpHeld;
        public bool jump, attack, beHit, toggleHurt;  // Pressed in this frame.

        public static float GetAxisValue(bool negative, bool positive) => (positive ? 1 : 0) - (negative ? 1 : 0);
    }
}
