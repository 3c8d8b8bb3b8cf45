using Flingwalk;
using UnityEngine;
using UnityEngine.Rendering;
using static Runner;

/// <summary>The follow camera among a game's walls, characters and other cameras.</summary>
public static class FollowLevelTests
{
    static Recording CreateFollowRecording(params string[] settings) => new Recording("camera.mode = 'follow'", string.Join("\n", settings));

    static Recording CreateBackwardRun() => CreateFollowRecording().Box(new Vector3(0, 3, -10.5f), new Vector3(40, 6, 1)).HoldKey("run", 0, 9000).HoldKey("back", 0, 3000);

    static Renderer AddRenderer(Game game, ShadowCastingMode shadow)
    {
        var renderer = new GameObject().AddComponent<Renderer>();
        renderer.transform.SetParent(game.walker.transform);
        renderer.shadowCastingMode = shadow;
        return renderer;
    }

    public static void StaysOutsideCharacterGivenClearance()
    {
        foreach (int fps in new[] { 20, 30, 60, 240 })
        {
            var game = new Game(CreateBackwardRun());
            Transform cameraTransform = game.UseFollowCamera().transform;
            while (game.Run(1.0 / fps, fps).Feet.z > -9) Expect(game.Feet.z - cameraTransform.position.z > 0.5f, $"at {cameraTransform.position} from {game.Feet}, {fps} fps");
        }
    }

    public static void HidesCharacterButKeepsShadow()
    {
        foreach (bool walksAway in new[] { true, false })
        {
            var game = new Game(CreateBackwardRun().HoldKey("forward", 3000, 9000));
            FollowCamera follow = game.UseFollowCamera();
            Renderer body = AddRenderer(game, ShadowCastingMode.TwoSided), glow = AddRenderer(game, ShadowCastingMode.Off);
            game.Run(3, 30);
            Expect(body.shadowCastingMode == ShadowCastingMode.ShadowsOnly && !body.forceRenderingOff, "the body shows, or has no shadow");
            Expect(glow.shadowCastingMode == ShadowCastingMode.Off && glow.forceRenderingOff, "the glow shows, or has a shadow");
            follow.enabled = walksAway;
            game.Run(0.7, 30);
            Expect(body.shadowCastingMode == ShadowCastingMode.TwoSided && !glow.forceRenderingOff, "it stays hidden");
        }
    }

    public static void IgnoresOtherCharacters()
    {
        var game = new Game(CreateFollowRecording());
        Transform cameraTransform = game.UseFollowCamera().transform;
        var other = GameObject.CreatePrimitive(PrimitiveType.Capsule).AddComponent<Walker>();
        other.transform.position = new Vector3(-2, 1, -1);
        other.readDevices = false;
        other.Stick = new Vector2(0.35f, 0);
        for (int frame = 0; frame < 200; frame++) ExpectNear(game.Run(0.01, 60).camera.transform.position.z, -3, 0.001, $"z, with the other at {other.transform.position}");
        Expect(other.transform.position.x > 1 && cameraTransform.position.y > 2, "it has passed");
    }

    public static void FollowsSmallCharacterIntoTunnel()
    {
        foreach (bool crouches in new[] { true, false })
        {
            var game = new Game(CreateFollowRecording().Box(new Vector3(0, 0.85f, 12), new Vector3(4, 0.1f, 20)).HoldKey("forward", 500, 9000));
            Transform cameraTransform = game.UseFollowCamera().transform;
            if (!crouches) game.walker.transform.localScale = Vector3.one * 0.4f;
            game.Run(0.1, 30);
            if (crouches) game.controller.center = Vector3.up * ((game.controller.height = 0.7f) / 2);
            game.Run(6, 30);
            Expect(game.Feet.z > 9 && cameraTransform.position.y < 0.8f, $"at {cameraTransform.position} from {game.Feet}");
            Expect(Vector3.Dot((game.Feet + Vector3.up * 0.4f - cameraTransform.position).normalized, cameraTransform.forward) > 0.99f, "it looks past the character");
        }
    }

    public static void TeleportThroughWallCutsImmediately()
    {
        var game = new Game(CreateFollowRecording().Box(new Vector3(1, 3, 0), new Vector3(0.2f, 6, 40)));
        game.UseFollowCamera();
        game.Run(0.5, 60).walker.Teleport(new Vector3(2, 0, 0));
        ExpectNear(game.Run(0.01, 60).camera.transform.position.x, 2, 0.001, "x");
    }

    public static void EscapeUnlocksCursorWhilePaused()
    {
        var game = new Game(CreateFollowRecording("mouse_look = true").AddEvent(100, "down", 9, 9).AddEvent(120, "up", 9, 9));
        game.UseFollowCamera();
        game.Run(0.3, 60);
        Time.timeScale = 0;
        FakeDevices.Key(KeyCode.Escape).Set(true);
        game.Run(0.1, 60);
        Expect(Cursor.lockState == CursorLockMode.None && Cursor.visible, "it is still locked");
    }

    public static void WalkStaysStraightWithCinemachineCamera()
    {
        var game = new Game(CreateFollowRecording("fov = 65").HoldKey("run", 0, 9000).HoldKey("right", 0, 9000));
        game.fling.enabled = false;
        var live = game.camera.gameObject.AddComponent<CinemachineBrain>().active = new GameObject().AddComponent<CinemachineCamera>();
        live.gameObject.AddComponent<FollowCamera>().feel = game.walker.feel;
        float from = game.Run(1, 30).Feet.z;
        ExpectNear(game.Run(5, 30).Feet.z, from, 0.01, "z");
        ExpectNear(game.camera.fieldOfView, 65, 0, "field of view");
        Expect(Debug.Messages.Count == 0, string.Join("; ", Debug.Messages));
    }
}
