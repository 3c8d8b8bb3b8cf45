using System.Collections.Generic;
using UnityEngine;

namespace Flingwalk
{
    /// <summary>What one pointer event did to a drag. Positions are pixels.</summary>
    struct DragStep
    {
        public enum Kind { None, Begin, Move, TwoFingerMove, Release, Tap, Cancel }

        public Kind kind;
        public Vector2 from, to;
        public Vector2 otherFinger;  // For TwoFingerMove.
        public bool endsPair;        // For TwoFingerMove: the finger was then released.
        public Vector2 velocity;     // Points per second, for Release.
    }

    /// <summary>
    /// A drag by the mouse or by one or two fingers, for either camera. Other fingers are ignored until one is
    /// released. It mirrors Flingwalk's pointer.cpp and touch_input.cpp.
    /// </summary>
    sealed class TouchInput
    {
        public const float MinFingerDistance = 10;  // Points. Closer fingers give too noisy a zoom.
        const double SimultaneousReleaseWindow = 0.12;   // Seconds between the two releases of one pinch.

        readonly ReleaseVelocity history = new ReleaseVelocity();
        readonly List<Finger> fingers = new List<Finger>(10);  // In order of touch down.
        Vector2 screenCenter;
        Vector2 pressPosition;
        Vector2 slopLag;  // From Pointer to the finger, while it catches up.
        double pinchEndTime;

        struct Finger
        {
            public int id;
            public Vector2 pixels;
            public bool isStale;  // The screen has changed since its last event, as when a phone rotates.
        }

        public int Count => fingers.Count;

        /// <summary>Until then, the press is a tap.</summary>
        public bool HasExceededSlop { get; private set; }

        /// <summary>The drag's position. Within the slop, a finger does not move it.</summary>
        public Vector2 Pointer { get; private set; }

        public void Cancel() => fingers.Clear();

        /// <summary>After a change, each finger's next event only updates its position.</summary>
        public void SetScreen(Rect pixelRect)
        {
            if (pixelRect.center == screenCenter) return;
            screenCenter = pixelRect.center;
            for (int i = 0; i < Count; i++) fingers[i] = new Finger { id = fingers[i].id, pixels = fingers[i].pixels, isStale = fingers[i].id != PointerState.MouseId };
        }

        public DragStep Apply(PointerEvent pointer, double time, float pointSize, Feel feel)
        {
            int index = Count - 1;
            while (index >= 0 && fingers[index].id != pointer.id) index--;
            if (pointer.phase == PointerPhase.Down)
            {
                if (index >= 0) Cancel();  // Its release was lost.
                return Add(pointer, time, pointSize);
            }
            if (index < 0) return default(DragStep);

            Vector2 last = fingers[index].pixels;
            bool wasStale = fingers[0].isStale || (Count > 1 && fingers[1].isStale);
            fingers[index] = new Finger { id = pointer.id, pixels = pointer.pixels };
            if (wasStale && index < 2 && pointer.phase == PointerPhase.Move) return RestartDrag(time, pointSize);
            if (wasStale && pointer.phase == PointerPhase.Up) pointer.phase = PointerPhase.Cancel;
            return Count > 1 ? ApplyToSeveral(index, last, pointer, time, pointSize) : ApplyToOne(last, pointer, time, pointSize, feel);
        }

        DragStep Add(PointerEvent pointer, double time, float pointSize)
        {
            if (Count > 0 && (fingers[0].id == PointerState.MouseId || pointer.id == PointerState.MouseId)) return default(DragStep);
            fingers.Add(new Finger { id = pointer.id, pixels = pointer.pixels });
            if (Count > 2) return default(DragStep);
            pinchEndTime = double.NegativeInfinity;
            DragStep beginStep = RestartDrag(time, pointSize);
            HasExceededSlop = Count == 2;
            return beginStep;
        }

        /// <summary>When the finger count changes, the drag restarts, and nothing moves.</summary>
        DragStep RestartDrag(double time, float pointSize)
        {
            Pointer = pressPosition = fingers[0].pixels;
            slopLag = Vector2.zero;
            HasExceededSlop = true;
            history.Restart(Pointer / pointSize, time);
            return new DragStep { kind = DragStep.Kind.Begin, from = Pointer, to = Pointer };
        }

        DragStep ApplyToSeveral(int index, Vector2 last, PointerEvent pointer, double time, float pointSize)
        {
            DragStep step = default(DragStep);
            if (index < 2 && pointer.phase != PointerPhase.Cancel && pointer.pixels != last)
                step = new DragStep { kind = DragStep.Kind.TwoFingerMove, from = last, to = pointer.pixels, otherFinger = fingers[1 - index].pixels };
            if (pointer.phase == PointerPhase.Move) return step;

            fingers.RemoveAt(index);
            pinchEndTime = time;
            if (index >= 2) return step;
            DragStep beginStep = RestartDrag(time, pointSize);
            step.endsPair = true;
            return step.kind == DragStep.Kind.TwoFingerMove ? step : beginStep;
        }

        /// <summary>
        /// A finger rolls as it taps, so the drag starts only beyond the slop. Snapping to the finger would then be a
        /// visible jump, so the position catches up over the next few points.
        /// </summary>
        Vector2 ApplyTouchSlop(Vector2 finger, float slop, bool wasInSlop)
        {
            const float CatchUpRate = 2f / 3;  // Pixels per pixel of finger movement.
            float distanceMoved = Vector2.Distance(finger, Pointer + slopLag);
            if (wasInSlop)
            {
                slopLag = Vector2.ClampMagnitude(finger - pressPosition, slop);
                distanceMoved = Vector2.Distance(finger, pressPosition + slopLag);
            }
            slopLag = Vector2.ClampMagnitude(slopLag, Mathf.Max(slopLag.magnitude - CatchUpRate * distanceMoved, 0));
            return HasExceededSlop ? finger - slopLag : Pointer;
        }

        DragStep ApplyToOne(Vector2 last, PointerEvent pointer, double time, float pointSize, Feel feel)
        {
            if (pointer.phase != PointerPhase.Move) Cancel();
            // Two fingers are never released at the same instant, and the later one's motion is not a fling.
            if (pointer.phase == PointerPhase.Cancel || (Count == 0 && time - pinchEndTime < SimultaneousReleaseWindow))
                return new DragStep { kind = DragStep.Kind.Cancel, from = Pointer, to = Pointer };

            bool wasInSlop = !HasExceededSlop;
            HasExceededSlop |= Vector2.Distance(pointer.pixels, pressPosition) >= feel.slop * pointSize;
            var step = new DragStep { kind = DragStep.Kind.Move, from = Pointer };
            // A mouse does not roll, so it drags from its first point.
            Pointer = pointer.id == PointerState.MouseId ? pointer.pixels : ApplyTouchSlop(pointer.pixels, feel.slop * pointSize, wasInSlop);
            step.to = Pointer;

            float frameTime = Time.unscaledDeltaTime;
            if (pointer.phase == PointerPhase.Move)
            {
                history.Add(pointer.pixels / pointSize, time, frameTime);
                return step;
            }
            // A fling can end before any frame has seen it move. Then the release is its only sample.
            if (pointer.pixels != last && !history.IsMoving(time, frameTime, feel))
            {
                history.Restart(last / pointSize, time - frameTime);
                history.Add(pointer.pixels / pointSize, time, frameTime);
            }
            // With no slop, a press that never moves is still a tap.
            bool isTap = !HasExceededSlop || (feel.slop == 0 && pointer.pixels == pressPosition && pinchEndTime < 0);
            step.kind = isTap ? DragStep.Kind.Tap : DragStep.Kind.Release;
            if (!isTap) step.velocity = history.Estimate(time, frameTime, feel);
            return step;
        }
    }
}
