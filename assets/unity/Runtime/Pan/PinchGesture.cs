using UnityEngine;

namespace Flingwalk
{
    /// <summary>How far a two-finger gesture has moved, in points. It tells a pure zoom from a pan.</summary>
    struct PinchTravel
    {
        const float Slop = 24;

        public Vector2 midpoint;
        public float spread;

        /// <summary>A pinch with one finger at rest moves the midpoint by half of the spread.</summary>
        public bool IsPan => midpoint.magnitude > Slop + Mathf.Abs(spread) / 2;
    }

    /// <summary>The state of a pinch and a twist between touch events. It mirrors Flingwalk's pinch_gesture.h.</summary>
    struct PinchGesture
    {
        const float TwistThreshold = 10;  // Degrees.
        const float MaxOvershoot = 1.15f;

        float screenTurn;  // Degrees, since the second finger touched down.
        float? firstTurn;  // screenTurn after the first event.
        float suppressedTurn;    // Degrees on the ground, not yet applied.
        bool isTwisting;
        float logOvershoot;   // The logarithm of the zoom factor that the limits have clamped.

        /// <summary>Degrees from one direction to another, from x towards y.</summary>
        public static float GetSignedAngle(Vector2 from, Vector2 to) => Mathf.Atan2(from.x * to.y - from.y * to.x, Vector2.Dot(from, to)) * Mathf.Rad2Deg;

        /// <summary>
        /// Processes one finger's event, and returns the camera's rotation in degrees. Rotation is suppressed until the
        /// twist on screen exceeds the threshold. On the ground of a tilted view, even fingers that move in parallel
        /// appear to rotate.
        /// </summary>
        public float UpdateTwist(float screenDelta, float groundDelta)
        {
            if (isTwisting) return groundDelta;
            float previous = screenTurn;
            screenTurn += screenDelta;
            suppressedTurn += groundDelta;
            firstTurn = firstTurn ?? screenTurn;

            // The other finger's event came between this finger's last two. So the true angle lies between the angles
            // before and after, and the true start between 0 and firstTurn.
            float min = Mathf.Min(previous, screenTurn), max = Mathf.Max(previous, screenTurn);
            float confirmed = Mathf.Max(min - Mathf.Max(firstTurn.Value, 0), Mathf.Min(firstTurn.Value, 0) - max);
            isTwisting = confirmed > TwistThreshold;
            return isTwisting ? suppressedTurn * (1 - TwistThreshold / Mathf.Abs(screenTurn)) : 0;
        }

        /// <summary>
        /// Scales the zoom within its limits, and stores a bounded part of the clamped excess. With none stored,
        /// alternating finger events would move the zoom off its limit. With all of it, a pinch past a limit would have
        /// to be reversed in full.
        /// </summary>
        public float ApplyPinchZoom(float zoom, float factor, float min, float max)
        {
            float previous = Mathf.Exp(logOvershoot), requested = zoom * previous * factor, clamped = Mathf.Clamp(requested, min, max);

            // As in a twist, only the excess that exists both before and after this event is confirmed.
            float overshoot = requested / clamped, confirmed = Mathf.Clamp(1, Mathf.Min(previous, overshoot), Mathf.Max(previous, overshoot));
            logOvershoot = Mathf.Log(overshoot * Mathf.Clamp(confirmed, 1 / MaxOvershoot, MaxOvershoot) / confirmed);
            return clamped;
        }
    }
}
