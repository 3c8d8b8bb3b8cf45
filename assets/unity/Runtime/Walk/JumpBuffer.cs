using UnityEngine;

namespace Flingwalk
{
    /// <summary>Jump buffering and coyote time: a press that comes slightly early or late still jumps.</summary>
    struct JumpBuffer
    {
        float bufferRemaining;  // Seconds. While above 0, an earlier press is buffered.
        float coyoteRemaining;  // Seconds. While above 0, a jump may start in the air.

        public void ClearCoyoteTime() => coyoteRemaining = 0;

        /// <summary>
        /// Returns whether a jump starts in this frame. A jump clears both timers, which prevents a double jump.
        /// </summary>
        public bool Step(bool isPressed, bool isGrounded, bool isAllowed, Feel feel, float dt)
        {
            if ((isPressed || bufferRemaining > 0) && isAllowed && (isGrounded || coyoteRemaining > 0))
            {
                bufferRemaining = coyoteRemaining = 0;
                return true;
            }
            bufferRemaining = isPressed ? feel.jumpBuffer : Mathf.MoveTowards(bufferRemaining, 0, dt);
            coyoteRemaining = isGrounded ? feel.coyoteTime : Mathf.MoveTowards(coyoteRemaining, 0, dt);
            return false;
        }
    }
}
