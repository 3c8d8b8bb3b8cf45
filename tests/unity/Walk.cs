using System;
using System.Collections.Generic;
using Flingwalk;
using UnityEngine;

/// <summary>A Walker in an empty scene that is driven from code, and statistics of its events.</summary>
public class Walk
{
    /// <summary>In frames per second. 0 stands for random frame times, from 20 to 240 fps.</summary>
    public static readonly int[] FrameRates = { 20, 30, 60, 240, 0 };

    public readonly Walker walker;
    public readonly List<float> landingSpeeds = new List<float>();

    /// <summary>Landings with no jump, after a drop under 0.1 m.</summary>
    public int falseLandings;

    public float secondsInAir, maxAirTime;

    readonly int fps;
    readonly System.Random rng = new System.Random(1);
    float lastGroundedTime, peakHeight;
    bool hasJumped;

    public Walk(int fps, Vector3 start)
    {
        this.fps = fps;
        Game.CreateEmptyScene();
        walker = new GameObject().AddComponent<Walker>();
        walker.transform.position = start;
        walker.readDevices = false;
        walker.feel = new Feel();
        walker.Jumped += () => hasJumped = true;
        walker.Landed += OnLanded;
        peakHeight = start.y + 1;  // It may start slightly above the ground.
    }

    public Vector3 Feet => walker.transform.position - Vector3.up * walker.feel.skinWidth;

    public override string ToString() => $"at {Feet}, {fps} fps, after {falseLandings} false landings of {landingSpeeds.Count}";

    /// <summary>0° is along z, and a <paramref name="magnitude"/> of 1 runs.</summary>
    public Walk Steer(float degrees, float magnitude = 1)
    {
        walker.Stick = new Vector2(Mathf.Sin(degrees * Mathf.Deg2Rad), Mathf.Cos(degrees * Mathf.Deg2Rad)) * magnitude;
        return this;
    }

    public Walk Run(double seconds, Action afterEachFrame = null)
    {
        for (double end = Time.unscaledTimeAsDouble + seconds - 1e-6; Time.unscaledTimeAsDouble < end;)
        {
            Scene.Frame(Time.unscaledTimeAsDouble + 1 / (fps > 0 ? fps : 20 * Math.Pow(12, rng.NextDouble())));
            float now = (float)Time.unscaledTimeAsDouble;
            peakHeight = walker.IsGrounded ? Feet.y : Math.Max(peakHeight, Feet.y);
            if (walker.IsGrounded) lastGroundedTime = now;
            else secondsInAir += Time.deltaTime;
            maxAirTime = Math.Max(maxAirTime, now - lastGroundedTime);
            afterEachFrame?.Invoke();
        }
        return this;
    }

    /// <summary>Runs until the character is at rest, and resets the statistics.</summary>
    public Walk Settle()
    {
        Run(0.8);
        landingSpeeds.Clear();
        secondsInAir = maxAirTime = falseLandings = 0;
        return this;
    }

    /// <summary>Jumps, and returns the height gained in metres.</summary>
    public float Jump()
    {
        float from = Feet.y, top = from;
        walker.Jump();
        Run(0.5, () => top = Math.Max(top, Feet.y));
        return top - from;
    }

    void OnLanded(float speed)
    {
        landingSpeeds.Add(speed);
        if (!hasJumped && peakHeight - Feet.y < 0.1f) falseLandings++;
        hasJumped = false;
    }
}
