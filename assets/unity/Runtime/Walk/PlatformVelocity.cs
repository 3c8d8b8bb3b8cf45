using UnityEngine;

namespace Flingwalk
{
    /// <summary>
    /// The velocity of an object that another script moves. A frame's displacement over its time is right only if that
    /// script ran earlier in this Update. So displacements are fitted to each clock that it may use, and the best fit
    /// wins.
    /// </summary>
    struct PlatformVelocity
    {
        const float DecayTime = 0.15f;  // Seconds until a sample's weight is 1%.

        Fit byThisFrame, byLastFrame, byFixedSteps;
        float lastDt;
        double lastFixedTime;

        /// <summary>A least-squares line through the origin, of displacement against time.</summary>
        struct Fit
        {
            Vector3 weightedDisplacement;
            float weightedTime;

            public Vector3 Velocity => weightedTime > 0 ? weightedDisplacement / weightedTime : Vector3.zero;
            public float Quality => Vector3.Dot(weightedDisplacement, Velocity);

            public void Add(Vector3 displacement, float dt, float decay)
            {
                weightedDisplacement = weightedDisplacement * decay + displacement * dt;
                weightedTime = weightedTime * decay + dt * dt;
            }
        }

        /// <summary>m/s</summary>
        public Vector3 Value
        {
            get
            {
                Fit best = byLastFrame.Quality > byThisFrame.Quality ? byLastFrame : byThisFrame;
                return (byFixedSteps.Quality > best.Quality ? byFixedSteps : best).Velocity;
            }
        }

        public void Add(Vector3 displacement, float dt)
        {
            // The first frame only sets the clocks.
            if (lastDt > 0)
            {
                float decay = Damping.GetDampingFactor(DecayTime, dt);
                byThisFrame.Add(displacement, dt, decay);
                byLastFrame.Add(displacement, lastDt, decay);
                byFixedSteps.Add(displacement, (float)(Time.fixedTimeAsDouble - lastFixedTime), decay);
            }
            lastDt = dt;
            lastFixedTime = Time.fixedTimeAsDouble;
        }
    }
}
