using System;
using UnityEngine;

namespace Flingwalk
{
    /// <summary>
    /// The pointer's velocity at the release: the slope of a parabola fitted to its last 100 ms. Most input gives one
    /// sample per frame, so each time limit grows with a long frame.
    /// </summary>
    sealed class ReleaseVelocity
    {
        const double MaxSampleAge = 0.1;       // Seconds. Older samples say little about the current speed.
        const double MaxSampleInterval = 0.04;   // Seconds. After a longer interval, the pointer had stopped.
        const double MaxFrameTime = 0.1;  // Seconds. A longer frame is a hitch, and widens no limit further.
        const double Epsilon = 1e-6;

        readonly double[] times = new double[128];
        readonly Vector2[] positions = new Vector2[128];  // Points.
        int count;

        public void Restart(Vector2 position, double time)
        {
            count = 0;
            Add(position, time, 0);
        }

        public void Add(Vector2 position, double time, float frameTime)
        {
            if (count > 0 && time - times[count - 1] > Widen(MaxSampleInterval, 1.5, frameTime)) count = 0;

            // One sample per millisecond is enough, and lets the arrays span MaxSampleAge.
            bool isSameTime = count > 0 && time <= times[count - 1];
            if (isSameTime || (count > 1 && time - times[count - 2] < 0.001 - Epsilon)) count--;

            int staleCount = count == times.Length ? 1 : 0;
            while (staleCount < count && time - times[staleCount] > Widen(MaxSampleAge, 2.5, frameTime)) staleCount++;
            count -= staleCount;
            Array.Copy(times, staleCount, times, 0, count);
            Array.Copy(positions, staleCount, positions, 0, count);

            times[count] = time;
            positions[count++] = position;
        }

        /// <summary>Whether there are enough recent samples for a velocity.</summary>
        public bool IsMoving(double time, float frameTime, Feel feel)
        {
            return count >= 2 && time - times[count - 1] <= Widen(feel.releaseWindow, 1.5, frameTime);
        }

        /// <summary>Points per second, or zero if the release is not a fling.</summary>
        public Vector2 Estimate(double time, float frameTime, Feel feel)
        {
            if (!IsMoving(time, frameTime, feel)) return Vector2.zero;

            Vector2 linear;
            Vector2 velocity = FitSlopes(out linear);
            // A parabola fitted to a pointer that brakes to a stop often ends with a reversed slope.
            if (Vector2.Dot(linear, velocity) < 0 || velocity.magnitude < feel.minFling) return Vector2.zero;
            return Vector2.ClampMagnitude(velocity, feel.maxFling);
        }

        /// <summary>
        /// Least squares. With the time t measured from its mean, the terms 1, t and quadraticTerm are orthogonal over
        /// the samples, so each coefficient is one division.
        /// </summary>
        Vector2 FitSlopes(out Vector2 linear)
        {
            double mean = 0;
            for (int i = 0; i < count; i++) mean += times[i] / count;

            float sumT2 = 0, sumT3 = 0;
            linear = Vector2.zero;
            for (int i = 0; i < count; i++)
            {
                float t = (float)(times[i] - mean);
                sumT2 += t * t;
                sumT3 += t * t * t;
                linear += (positions[i] - positions[count - 1]) * t;
            }
            linear /= sumT2;
            if (count == 2) return linear;

            float skew = sumT3 / sumT2, quadraticNorm = 0;
            Vector2 quadraticMoment = Vector2.zero;
            for (int i = 0; i < count; i++)
            {
                float t = (float)(times[i] - mean);
                float quadraticTerm = t * t - skew * t - sumT2 / count;
                quadraticNorm += quadraticTerm * quadraticTerm;
                quadraticMoment += (positions[i] - positions[count - 1]) * quadraticTerm;
            }
            return linear + quadraticMoment / quadraticNorm * (2 * (float)(times[count - 1] - mean) - skew);
        }

        static double Widen(double limit, double frameCount, float frameTime)
        {
            return Math.Max(limit, frameCount * Math.Min(frameTime, MaxFrameTime)) + Epsilon;
        }
    }
}
