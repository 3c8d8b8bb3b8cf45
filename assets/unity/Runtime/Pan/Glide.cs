using System;
using UnityEngine;

namespace Flingwalk
{
    /// <summary>
    /// The inertial motion after a fling. Each step uses the exact integral of the speed, so the final position does
    /// not depend on the frame rate.
    /// </summary>
    struct Glide
    {
        static readonly double AndroidExponent = Math.Log(0.78) / Math.Log(0.9);

        /// <summary>Metres per second.</summary>
        public Vector2 velocity;

        // The same speed in points per second. The Android curve's duration depends on it.
        double screenSpeed;

        public Glide(Vector2 velocity, float screenSpeed)
        {
            this.velocity = velocity;
            this.screenSpeed = screenSpeed;
        }

        public float ScreenSpeed => velocity == Vector2.zero ? 0 : (float)screenSpeed;

        /// <summary>Decays the velocity for dt seconds, and returns the displacement.</summary>
        public Vector2 Step(Feel feel, float dt)
        {
            double speedFraction, distancePerSpeed;
            if (feel.curve == PanCurve.Android)
            {
                // speed(t) = speed * (1 - t / duration)^(power - 1)
                double duration = GetAndroidDuration(feel);
                double remaining = dt < duration ? 1 - dt / duration : 0;
                speedFraction = Math.Pow(remaining, AndroidExponent - 1);
                distancePerSpeed = duration / AndroidExponent * (1 - remaining * speedFraction);
            }
            else
            {
                // speed(t) = speed * rate^t, until it falls to the stop speed
                double rate = feel.decelerationRate;
                double duration = GetExponentialDuration(feel);
                double time = Math.Min(dt, duration);
                speedFraction = dt < duration ? Math.Pow(rate, dt) : 0;
                distancePerSpeed = rate >= 1 || time == 0 ? time : (Math.Pow(rate, time) - 1) / Math.Log(rate);
            }
            Vector2 displacement = velocity * (float)distancePerSpeed;
            velocity *= (float)speedFraction;
            screenSpeed *= speedFraction;
            return displacement;
        }

        /// <summary>Seconds until it stops.</summary>
        public double GetDuration(Feel feel) => feel.curve == PanCurve.Android ? GetAndroidDuration(feel) : GetExponentialDuration(feel);

        /// <summary>Seconds to travel <paramref name="distancePerSpeed"/> times the current speed, or infinity.</summary>
        public double SolveTime(Feel feel, double distancePerSpeed)
        {
            if (feel.curve == PanCurve.Android)
            {
                double duration = GetAndroidDuration(feel);
                if (distancePerSpeed * AndroidExponent >= duration) return double.PositiveInfinity;
                return duration * (1 - Math.Pow(1 - distancePerSpeed * AndroidExponent / duration, 1 / AndroidExponent));
            }
            if (feel.decelerationRate >= 1) return distancePerSpeed;
            double logRate = Math.Log(feel.decelerationRate);
            return 1 + distancePerSpeed * logRate > 0 ? Math.Log(1 + distancePerSpeed * logRate) / logRate : double.PositiveInfinity;
        }

        double GetExponentialDuration(Feel feel)
        {
            float speed = velocity.magnitude;
            if (speed <= feel.stopSpeed || feel.decelerationRate <= 0) return 0;
            if (feel.decelerationRate >= 1) return double.PositiveInfinity;
            return Math.Log(feel.stopSpeed / speed) / Math.Log(feel.decelerationRate);
        }

        double GetAndroidDuration(Feel feel)
        {
            // Gravity in inches per s², at 160 points per inch, times Android's tuning factor.
            double deceleration = feel.friction * 9.80665 * 39.37 * 160 * 0.84;
            return 0.35 * AndroidExponent * Math.Pow(0.35 * screenSpeed / deceleration, 1 / (AndroidExponent - 1));
        }
    }
}
