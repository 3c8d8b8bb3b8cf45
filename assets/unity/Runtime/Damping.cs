using UnityEngine;

namespace Flingwalk
{
    /// <summary>It mirrors Flingwalk's damping.h.</summary>
    static class Damping
    {
        /// <summary>The fraction of a difference that remains after dt. 1% remains after the damping time.</summary>
        public static float GetDampingFactor(float damping, float dt) => damping > 0 ? Mathf.Pow(0.01f, dt / damping) : 0;

        /// <summary>Damps a difference towards 0, and snaps it to 0 once it is negligible.</summary>
        public static float Damp(float delta, float damping, float dt) => Mathf.Abs(delta) < 1e-5f ? 0 : delta * GetDampingFactor(damping, dt);

        /// <summary>
        /// Returns the lag behind a target that has moved by a displacement in dt seconds, with a damping time for each
        /// axis. At any frame rate it equals one damping step per tick. One step per frame would lag less in a long frame.
        /// </summary>
        public static Vector3 StepFollowLag(Vector3 lag, Vector3 displacement, Vector3 damping, float tickRate, float dt)
        {
            for (int axis = 0; axis < 3; axis++)
            {
                float tickFactor = GetDampingFactor(damping[axis], 1 / tickRate);
                float steadyLag = -displacement[axis] / (dt * tickRate) * tickFactor / (1 - tickFactor);
                lag[axis] = steadyLag + Damp(lag[axis] - steadyLag, damping[axis], dt);
            }
            return lag;
        }
    }
}
