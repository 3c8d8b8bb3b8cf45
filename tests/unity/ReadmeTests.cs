using UnityEngine;
using static Runner;

/// <summary>run.sh compiles the classes in the package's README along with these tests.</summary>
public static class ReadmeTests
{
    public static void TapSelectsBuildingAndFliesToIt()
    {
        var game = new Game(new Recording().Box(new Vector3(4, 1, 0), Vector3.one * 2).AddEvent(100, "down", 900, 330).AddEvent(160, "up", 902, 330)) { useFinger = true };
        game.boxes[0].gameObject.tag = "Building";
        var selector = game.camera.gameObject.AddComponent<Selector>();
        ExpectNear((game.Run(3, 60).Focus - new Vector3(4, 0, 0)).magnitude, 0, 0.01, "position error (m)");
        Expect(selector.selected == game.boxes[0], "it is selected");
    }
}
