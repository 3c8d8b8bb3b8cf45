using System;
using Flingwalk;
using UnityEngine;
using static Runner;

/// <summary>Adding the components to a scene, and common mistakes in that.</summary>
public static class SetupTests
{
    static void Run(double seconds)
    {
        for (int frame = 0; frame < seconds * 60; frame++)
        {
            Scene.Frame(Time.unscaledTimeAsDouble + 1 / 60.0);
            FakeDevices.EndFrame();
        }
    }

    static void ExpectWalkerInView()
    {
        Transform cameraTransform = Camera.main.transform;
        Vector3 toWalker = UnityEngine.Object.FindObjectOfType<Walker>().transform.position - cameraTransform.position;
        Expect(Vector3.Dot(toWalker.normalized, cameraTransform.forward) > Mathf.Cos(25 * Mathf.Deg2Rad), "the walker is out of view");
        Expect(Debug.Messages.Count == 0, string.Join("; ", Debug.Messages));
    }

    public static void PlaygroundRunsWithOrWithoutCamera()
    {
        foreach (bool hasCamera in new[] { true, false })
        {
            Camera main = Game.CreateEmptyScene();
            if (!hasCamera) UnityEngine.Object.Destroy(main.gameObject);
            new GameObject().AddComponent<Playground>();
            Run(0.1);
            FakeDevices.Key(KeyCode.W).Set(true);
            foreach (float height in new[] { 8.2f, 1.5f, 8.2f })
            {
                Run(1.6);
                ExpectWalkerInView();
                float centerY = UnityEngine.Object.FindObjectOfType<Walker>().transform.position.y;
                ExpectNear(Camera.main.transform.position.y - centerY, height, 0.3, "the camera's height above the capsule's center");
                FakeDevices.Key(KeyCode.C).Set(true);
                FakeDevices.Key(KeyCode.C).Set(false);
            }
            Expect(UnityEngine.Object.FindObjectOfType<Walker>().transform.position.z > 9, "it walked up the ramp");
        }
    }

    const string FarBounds = "pan = { bounds = 300, bounds_z = 40, bounds_center_x = 900, bounds_center_z = -500 }";

    public static void PlaygroundUsesTunedBoundsAndCamera()
    {
        foreach (string mode in new[] { "map", "follow" })
        {
            Feel feel = new Recording(FarBounds, $"camera.mode = '{mode}'", "start.focus = [700, -480]").CreateFeel();
            Game.CreateEmptyScene();
            new GameObject().AddComponent<Playground>().feel = feel;
            Run(0.5);
            ExpectWalkerInView();
            Expect(Camera.main.GetComponent<FollowCamera>() != null == (mode == "follow"), "it is not the " + mode + " camera");
            RaycastHit hit;
            Expect(Physics.Raycast(new Ray(new Vector3(1199, 9, -539), Vector3.down), out hit), "no ground in the corner");
        }
    }

    public static void PlaygroundMaterialIsIncludedInBuild()
    {
        Game.CreateEmptyScene();
        Application.isEditor = true;
        new GameObject().AddComponent<Playground>().Send("OnValidate");
        Application.isEditor = false;
        Run(0.1);
        Expect(Array.TrueForAll(UnityEngine.Object.FindObjectsOfType<Renderer>(), renderer => renderer.material.shader == "Lit"), "one has no shader");
    }

    public static void ViewFromFeelStartsAtTunedFocus()
    {
        foreach (string bounds in new[] { FarBounds, "pan.bounds = 1000" })
        {
            var game = new Game(new Recording(bounds, "start.focus = [700, -480]"));
            game.fling.useViewFromFeel = true;
            Vector3 expected = bounds == FarBounds ? new Vector3(700, 0, -480) : Vector3.zero;
            ExpectNear(Vector3.Distance(game.Run(0.5, 60).Focus, expected), 0, 0.01, "position error (m)");
        }
    }

    public static void ReadmeSetupStepsWork()
    {
        foreach (bool follows in new[] { false, true })
        {
            GameObject main = Game.CreateEmptyScene().gameObject;
            Game.Box(new Vector3(0, -0.5f, 0), new Vector3(10, 1, 10));
            GameObject capsule = GameObject.CreatePrimitive(PrimitiveType.Capsule);
            capsule.transform.position = Vector3.up;
            capsule.AddComponent<Walker>().Send("Reset");
            (follows ? (Component)main.AddComponent<FollowCamera>() : main.AddComponent<FlingCamera>()).Send("Reset");
            FakeDevices.Key(KeyCode.D).Set(true);
            Run(1.5);
            ExpectWalkerInView();
            ExpectNear((capsule.transform.position - new Vector3(2.7f, 1.02f, 0.2f)).magnitude, 0, 0.2, "position error (m)");
        }
    }

    public static void WarnsOfRigidbody() => ExpectWarning("Kinematic", game => game.walker.gameObject.AddComponent<Rigidbody>());
    public static void WarnsOfRootMotionWithoutAnimator() => ExpectWarning("needs an Animator", game => game.walker.useRootMotion = true);
    public static void WarnsOfMissingGround() => ExpectWarning("collider", game => game.walker.transform.position = new Vector3(900, 0, 0));
    public static void WarnsOfTwoCameraComponents() => ExpectWarning("Disable one", game => game.camera.gameObject.AddComponent<FollowCamera>());
    public static void RejectsSwappedZoomLimits() => ExpectWarning("must not exceed Max Distance", game => game.fling.minDistance = 300);

    static void ExpectWarning(string text, Action<Game> misconfigure)
    {
        var game = new Game(new Recording());
        misconfigure(game);
        game.Run(0.5, 60);
        ExpectOneMessage(text);
    }
}
