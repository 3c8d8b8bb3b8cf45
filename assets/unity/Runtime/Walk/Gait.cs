using UnityEngine;

namespace Flingwalk
{
    /// <summary>
    /// The speed that Flingwalk's animator would give, computed with no clips. It cross-fades between idle, move and
    /// air as that animator does, so starts and stops take the same time.
    /// </summary>
    struct Gait
    {
        const float BlendTime = 0.25f;  // Seconds from a walk to a run or a limp.
        const float AirAcceleration = 12;     // m/s²
        public const float LimpSpeedRatio = 0.5523f;  // Of the walk's speed.

        // Seconds per two steps. Blended clips are synchronized, so the longer one has more weight.
        const float WalkCycle = 0.7f, RunCycle = 0.54f, LimpCycle = 0.86f;

        /// <summary>The horizontal speed during a jump, in m/s.</summary>
        public float airSpeed;

        float moveWeight, airWeight;  // Idle has the remaining weight.
        float runWeight, hurtWeight;

        /// <summary>Returns m/s along the facing. <paramref name="input"/> is the input's magnitude.</summary>
        public float Step(float input, bool hurt, bool grounded, Feel feel, float dt)
        {
            bool hasInput = input > feel.moveThreshold;
            CrossFade(grounded && hasInput, !grounded, feel.crossFade > 0 ? dt / feel.crossFade : 1);
            runWeight = Mathf.MoveTowards(runWeight, Mathf.InverseLerp(feel.walkThreshold, 1, input), dt / BlendTime);
            hurtWeight = Mathf.MoveTowards(hurtWeight, hurt ? 1 : 0, dt / BlendTime);

            float walk = (1 - hurtWeight) * (1 - runWeight) * WalkCycle;
            float run = (1 - hurtWeight) * runWeight * RunCycle;
            float limp = hurtWeight * LimpCycle;
            float gaitSpeed = ((walk + limp * LimpSpeedRatio) * feel.walkSpeed + run * feel.runSpeed) / (walk + run + limp);

            if (airWeight > 0) airSpeed = Mathf.MoveTowards(airSpeed, hasInput ? gaitSpeed : 0, AirAcceleration * dt);
            float speed = moveWeight * gaitSpeed + airWeight * airSpeed;
            if (grounded) airSpeed = speed;
            return speed;
        }

        /// <summary>One state's weight rises linearly, and the others shrink in proportion.</summary>
        void CrossFade(bool toMove, bool toAir, float step)
        {
            float others = toMove ? 1 - moveWeight : toAir ? 1 - airWeight : moveWeight + airWeight;
            float othersAfter = Mathf.MoveTowards(others, 0, step);
            float shrink = others > 0 ? othersAfter / others : 0;
            moveWeight = toMove ? 1 - othersAfter : moveWeight * shrink;
            airWeight = toAir ? 1 - othersAfter : airWeight * shrink;
        }
    }
}
