using System;
using UnityEngine;

namespace Flingwalk
{
    /// <summary>
    /// A rectangle whose edges rubber-band under a drag, and spring back after it. The axes are independent. It mirrors
    /// Flingwalk's bounds.cpp.
    /// </summary>
    struct RubberBounds
    {
        const float Omega = 12;     // Of the spring, in rad/s, which settles in about 0.5 s.
        const float EdgeTolerance = 1e-4f;  // Metres. It covers the rounding of a transform's floats.

        public readonly Vector2 min, max;
        readonly float elasticity;  // The overshoot at which a drag moves at half speed. At 0 the edges are rigid.

        public RubberBounds(Vector2 min, Vector2 max, float elasticity)
        {
            this.min = min;
            this.max = max;
            this.elasticity = elasticity;
        }

        public static RubberBounds None => new RubberBounds(Vector2.negativeInfinity, Vector2.positiveInfinity, 1);

        /// <summary>The rectangle that the Feel's bounds define.</summary>
        public static RubberBounds FromFeel(Feel feel, float cameraDistance)
        {
            var center = new Vector2(feel.boundsCenterX, feel.boundsCenterZ);
            float halfWidth = feel.bounds > 0 ? feel.bounds : float.PositiveInfinity;
            var halfExtents = new Vector2(halfWidth, feel.boundsZ > 0 ? feel.boundsZ : halfWidth);
            return new RubberBounds(center - halfExtents, center + halfExtents, 0.02f * cameraDistance);
        }

        public RubberBounds ExpandToInclude(Vector2 position) => new RubberBounds(Vector2.Min(min, position), Vector2.Max(max, position), elasticity);

        /// <summary>
        /// The rigid focus bounds that keep the visible ground inside. On an axis where it does not fit, it is
        /// centered.
        /// </summary>
        public RubberBounds ConfineToView(GroundView view)
        {
            Vector2 visibleMin, visibleMax;
            view.GetVisibleGround(out visibleMin, out visibleMax);
            Vector2 innerMin = min - visibleMin, innerMax = max - visibleMax;
            for (int axis = 0; axis < 2; axis++)
            {
                if (innerMin[axis] > innerMax[axis])
                    innerMin[axis] = innerMax[axis] = Mathf.Clamp((innerMin[axis] + innerMax[axis]) / 2, min[axis], max[axis]);
            }
            return new RubberBounds(innerMin, innerMax, 0);
        }

        /// <summary>
        /// Extends focus bounds towards a character whose capsule reaches out of the map. It does so gradually, so that
        /// the rigid edge does not jump.
        /// </summary>
        public RubberBounds ExtendTowardsCharacter(RubberBounds mapRect, Vector2 character, float radius)
        {
            const float ExtensionPerOvershoot = 3;
            var halfSize = new Vector2(radius, radius);
            Vector2 overshoot = Vector2.Max(character + halfSize - mapRect.max, Vector2.zero) + Vector2.Min(character - halfSize - mapRect.min, Vector2.zero);
            Vector2 extension = overshoot * ExtensionPerOvershoot;
            RubberBounds limit = ExpandToInclude(character);
            return new RubberBounds(limit.Clamp(Vector2.Min(min, min + extension)), limit.Clamp(Vector2.Max(max, max + extension)), elasticity);
        }

        public Vector2 Clamp(Vector2 position) => Vector2.Min(Vector2.Max(position, min), max);

        public bool Contains(Vector2 position) => Vector2.Distance(Clamp(position), position) <= 10 * EdgeTolerance;

        /// <summary>Returns the position after a drag by an offset.</summary>
        public Vector2 Drag(Vector2 position, Vector2 offset)
        {
            if (elasticity == 0) return Clamp(position + offset);
            for (int axis = 0; axis < 2; axis++)
            {
                // Invert the rubber band, add the offset, and apply it again.
                float overshoot = GetOvershoot(position[axis], axis);
                float unclamped = position[axis] + overshoot * Mathf.Abs(overshoot) / (2 * elasticity) + offset[axis];
                float dragDistance = GetOvershoot(unclamped, axis);
                position[axis] = unclamped - dragDistance + Mathf.Sign(dragDistance) * elasticity * (Mathf.Sqrt(1 + 2 * Mathf.Abs(dragDistance) / elasticity) - 1);
            }
            return position;
        }

        /// <summary>Moves by an offset, but never further past an edge than it is already.</summary>
        public Vector2 Shift(Vector2 position, Vector2 offset) => ExpandToInclude(position).Clamp(position + offset);

        /// <summary>Scales a drag's velocity by the rubber band's slope.</summary>
        public Vector2 ApplyEdgeResistance(Vector2 position, Vector2 velocity)
        {
            for (int axis = 0; axis < 2 && elasticity > 0; axis++) velocity[axis] /= 1 + Mathf.Abs(GetOvershoot(position[axis], axis)) / elasticity;
            return velocity;
        }

        /// <summary>Returns a glide's position after dt seconds.</summary>
        public Vector2 Advance(Vector2 position, ref Glide glide, Feel feel, float dt)
        {
            // Split the step where it meets an edge, so that the overshoot is the same at any frame rate.
            for (int edgeCount = 0; edgeCount < 2; edgeCount++)
            {
                float timeToEdge = GetTimeToEdge(position, glide, feel);
                if (timeToEdge >= dt) break;
                position = Step(position, ref glide, feel, timeToEdge);
                dt -= timeToEdge;
            }
            return Step(position, ref glide, feel, dt);
        }

        float GetTimeToEdge(Vector2 position, Glide glide, Feel feel)
        {
            double minTime = double.PositiveInfinity;
            for (int axis = 0; axis < 2; axis++)
            {
                float speed = glide.velocity[axis];
                if (speed == 0 || IsSpringActive(position[axis], speed, axis)) continue;
                minTime = Math.Min(minTime, glide.SolveTime(feel, ((speed > 0 ? max : min)[axis] - position[axis]) / speed));
            }
            return (float)minTime;
        }

        /// <summary>An axis that is past its edge springs back, while the other keeps gliding.</summary>
        Vector2 Step(Vector2 position, ref Glide glide, Feel feel, float dt)
        {
            Vector2 springVelocity = Vector2.zero;
            for (int axis = 0; axis < 2; axis++)
            {
                float speed = glide.velocity[axis];
                if (!IsSpringActive(position[axis], speed, axis)) continue;

                // An exact step of a critically damped spring.
                float edge = position[axis] - min[axis] < max[axis] - position[axis] ? min[axis] : max[axis];
                float overshoot = position[axis] - edge;
                float impulse = (speed + Omega * overshoot) * dt;
                float decay = Mathf.Exp(-Omega * dt);
                overshoot = (overshoot + impulse) * decay;
                speed = (speed - Omega * impulse) * decay;
                bool isSettled = elasticity == 0 || (Mathf.Abs(overshoot) < 10 * EdgeTolerance && Mathf.Abs(speed) < 0.02f);
                position[axis] = isSettled ? edge : edge + overshoot;
                springVelocity[axis] = isSettled ? 0 : speed;
                glide.velocity[axis] = 0;
            }
            position += glide.Step(feel, dt);
            glide.velocity += springVelocity;
            return position;
        }

        /// <summary>Whether the position is past an edge, or on one and moving outwards.</summary>
        bool IsSpringActive(float position, float speed, int axis)
        {
            // Far from the origin, a float is coarser than EdgeTolerance.
            float margin = Mathf.Max(EdgeTolerance, 1e-6f * Mathf.Abs(position));
            return position > max[axis] + (speed > 0 ? -margin : margin) || position < min[axis] + (speed < 0 ? margin : -margin);
        }

        float GetOvershoot(float position, int axis) => position - Mathf.Clamp(position, min[axis], max[axis]);
    }
}
