namespace Flingwalk
{
    /// <summary>
    /// Runs a Mover at Flingwalk's fixed timestep, so that starts and stops are the same at any frame rate. A frame
    /// that ends within a tick extrapolates a fraction of it, so nothing lags.
    /// </summary>
    sealed class FixedStepMover
    {
        const float Epsilon = 1e-5f;

        /// <summary>As of the last whole tick. Call FinishTick before changing it.</summary>
        public Mover mover;

        MoveInput input;
        float accumulator;  // Seconds since that tick. Negative if FinishTick has run a whole tick ahead.
        Motion extrapolated;    // The part of the next tick that has already been returned.
        Motion finished;    // Of the tick that FinishTick has run ahead.

        /// <summary>Metres by which the returned motion is above the mover.</summary>
        public float ExtrapolatedRise => extrapolated.deltaY;

        public Motion Advance(MoveInput newInput, Feel feel, float dt)
        {
            if (!newInput.IsSameAs(input)) FinishTick(feel);
            newInput.jumpPressed |= input.jumpPressed;  // No tick may have seen it yet.
            input = newInput;
            float tick = GetTickDuration(feel);

            var motion = new Motion();
            motion.Add(extrapolated, -1);
            for (accumulator += dt; accumulator > tick - Epsilon; accumulator -= tick) motion.Add(Step(feel, tick), 1);
            if (System.Math.Abs(accumulator) < Epsilon) accumulator = 0;

            Mover next = mover;
            extrapolated = new Motion();
            if (accumulator != 0) extrapolated.Add(accumulator > 0 ? next.Step(input, feel, tick) : finished, accumulator / tick);
            motion.Add(extrapolated, 1);
            // An extrapolated jump or landing cannot be undone.
            if (input.jumpPressed || next.jumps != mover.jumps || next.landings != mover.landings) FinishTick(feel);
            return motion;
        }

        /// <summary>
        /// Ends the current tick early. The starter model depends on the tick's length, so its tick runs whole, and later
        /// frames get the rest of the motion.
        /// </summary>
        public void FinishTick(Feel feel)
        {
            if (accumulator <= 0) return;
            if (feel.model == MoveModel.Starter)
            {
                finished = Step(feel, GetTickDuration(feel));
                extrapolated.Add(finished, -1);
                accumulator -= GetTickDuration(feel);
                return;
            }
            Step(feel, accumulator);
            DiscardPendingMotion();
        }

        public void DiscardPendingMotion()
        {
            accumulator = 0;
            extrapolated = new Motion();
        }

        static float GetTickDuration(Feel feel) => 1 / (feel.model == MoveModel.Starter ? feel.tickRate : 120);

        Motion Step(Feel feel, float dt)
        {
            Motion motion = mover.Step(input, feel, dt);
            input.jumpPressed = false;
            return motion;
        }
    }
}
