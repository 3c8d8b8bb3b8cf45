using System.Reflection;
using UnityEngine;

namespace Flingwalk
{
    public enum PanCurve { Exponential, Android }
    public enum PanMode { Cam, Obj }
    public enum BoundsHold { Focus, View }
    public enum MoveModel { Refined, Classic, Direct, Starter }  // Here, Classic is the same as Refined.
    public enum FollowRig { Orbits, Shoulder }
    public enum MapOrFollow { Map, Follow }
    public enum Projection { Perspective, Orthographic }

    /// <summary>
    /// The values tuned in Flingwalk. An export writes them into Feel.asset. The numbers here are
    /// only the defaults, for a component with no asset.
    /// </summary>
    [CreateAssetMenu(menuName = "Flingwalk Feel", fileName = "Feel")]
    public class Feel : ScriptableObject
    {
        static Feel defaults;

        // From here to the view, one of Flingwalk's tests checks the fields against its parameter table.

        [Header("Loop")]
        [Tooltip("Simulation steps a second. The frame rate never changes the result. In the Unity package, the starter model and the follow camera's damping use it. (Hz)")]
        [Range(10f, 1000f)] public float tickRate = 120f;

        [Header("Pan")]
        [Tooltip("Fraction of a glide's speed that is left after one second. 0 stops at once and 1 never stops.")]
        [Range(0f, 1f)] public float decelerationRate = 0.1f;
        [Tooltip("A glide ends when it is this slow. Set it high and it ends with a jolt. (m/s)")]
        [Range(0.001f, 10f)] public float stopSpeed = 0.05f;
        [Tooltip("What a drag moves: the camera or the object.")]
        public PanMode mode = PanMode.Cam;
        [Tooltip("exponential slows by the deceleration rate, as iOS does. android slows by the friction, and ends by itself.")]
        public PanCurve curve = PanCurve.Exponential;
        [Tooltip("Friction of the android curve. More gives a shorter glide.")]
        [Range(0.001f, 1f)] public float friction = 0.015f;
        [Tooltip("A slower release gives no glide. The classic pan ignores it, but the follow camera does not. (points/s)")]
        [Range(0f, 100000f)] public float minFling = 50f;
        [Tooltip("A faster release is slowed to this. The classic pan ignores it, but the follow camera does not. (points/s)")]
        [Range(0f, 100000f)] public float maxFling = 8000f;
        [Tooltip("A longer pause before the release gives no glide. Raise it if your trackpad delays the release. (s)")]
        [Range(0.01f, 0.5f)] public float releaseWindow = 0.04f;
        [Tooltip("A press that never gets this far from where it began is a tap. Not used by the classic model. (points)")]
        [Range(0f, 50f)] public float slop = 8f;
        [Tooltip("In a tilted view, the camera's glide is never faster than the same flick would be in the center of the view.")]
        public bool evenGlide = true;
        [Tooltip("How far the pan reaches each way from the center of the bounds. 0 is no limit. (m)")]
        [Range(0f, 10000f)] public float bounds = 100f;
        [Tooltip("The half-extent along z. 0 is the same as along x. (m)")]
        [Range(0f, 10000f)] public float boundsZ = 0f;
        [Tooltip("The center of the bounds along x. (m)")]
        [Range(-10000f, 10000f)] public float boundsCenterX = 0f;
        [Tooltip("The center of the bounds along z. (m)")]
        [Range(-10000f, 10000f)] public float boundsCenterZ = 0f;
        [Tooltip("What stays inside the bounds: the center of the view, or all the ground in it.")]
        public BoundsHold boundsHold = BoundsHold.Focus;

        [Header("Camera")]
        [Tooltip("The map camera that you fling, or the camera that follows the character.")]
        public MapOrFollow cameraMode = MapOrFollow.Map;
        [Tooltip("The map camera's projection. The follow camera is always perspective.")]
        public Projection projection = Projection.Perspective;
        [Tooltip("Vertical field of view. (°)")]
        [Range(10f, 150f)] public float fov = 50f;
        [Tooltip("How far a drag orbits. (°/point)")]
        [Range(0.01f, 2f)] public float orbitSensitivity = 0.25f;
        [Tooltip("How fast the keys and the right stick orbit. (°/s)")]
        [Range(10f, 720f)] public float orbitSpeed = 120f;
        [Tooltip("Each wheel notch divides the camera's distance by this.")]
        [Range(1.01f, 2f)] public float zoomStep = 1.2f;
        [Tooltip("Time until 1% of a zoom is left. (s)")]
        [Range(0f, 2f)] public float zoomDamping = 0.3f;
        [Tooltip("The map camera's minimum distance from the ground in the center of the view. (m)")]
        [Range(2f, 200f)] public float minDistance = 2f;
        [Tooltip("The map camera's maximum distance. A map image raises it, unless it is below its default. (m)")]
        [Range(2f, 50000f)] public float maxDistance = 200f;
        [Tooltip("Two fingers can turn the map.")]
        public bool twist = true;

        [Header("Follow")]
        [Tooltip("Height of the top orbit above the feet. (m)")]
        [Range(-100f, 100f)] public float topHeight = 4.5f;
        [Tooltip("Radius of the top orbit. (m)")]
        [Range(0.1f, 100f)] public float topRadius = 1.75f;
        [Tooltip("Height of the middle orbit above the feet. (m)")]
        [Range(-100f, 100f)] public float middleHeight = 2.5f;
        [Tooltip("Radius of the middle orbit. (m)")]
        [Range(0.1f, 100f)] public float middleRadius = 3f;
        [Tooltip("Height of the bottom orbit above the feet. (m)")]
        [Range(-100f, 100f)] public float bottomHeight = 0.6f;
        [Tooltip("Radius of the bottom orbit. (m)")]
        [Range(0.1f, 100f)] public float bottomRadius = 2.8f;
        [Tooltip("The follow camera aims this far above the feet. Over the shoulder, it swings about that point. (m)")]
        [Range(-20f, 20f)] public float lookHeight = 1f;
        [Tooltip("Time until 1% of the follow camera's lag is left. (s)")]
        [Range(0f, 20f)] public float damping = 0.4f;
        [Tooltip("The follow camera swings behind the character when you leave it alone.")]
        public bool recenter = false;
        [Tooltip("How long the camera is left alone before it recenters. (s)")]
        [Range(0f, 10f)] public float recenterWait = 1f;
        [Tooltip("Time until 1% of the recentering is left. (s)")]
        [Range(0.1f, 10f)] public float recenterTime = 2f;
        [Tooltip("Pushing up raises the follow camera instead of the view.")]
        public bool invertY = false;
        [Tooltip("A click captures the pointer, and the mouse then orbits with no button held. Esc frees it.")]
        public bool mouseLook = false;
        [Tooltip("orbits is Cinemachine's FreeLook, which aims at the character. shoulder is its Third Person Follow, as in Starter Assets.")]
        public FollowRig rig = FollowRig.Orbits;

        [Header("Shoulder")]
        [Tooltip("How far the camera is behind the shoulder. (m)")]
        [Range(0.1f, 100f)] public float cameraDistance = 4f;
        [Tooltip("How far the shoulder is right of the camera's target. (m)")]
        [Range(-50f, 50f)] public float offsetX = 1f;
        [Tooltip("How far the shoulder is above the camera's target. (m)")]
        [Range(-50f, 50f)] public float offsetY = 0f;
        [Tooltip("How far the shoulder is ahead of the camera's target. (m)")]
        [Range(-50f, 50f)] public float offsetZ = 0f;
        [Tooltip("0 is the left shoulder, and 1 the right.")]
        [Range(0f, 1f)] public float cameraSide = 0.6f;
        [Tooltip("From the shoulder along the camera's up. (m)")]
        [Range(-50f, 50f)] public float armLength = 0f;
        [Tooltip("Time until 1% of the camera's lag sideways is left. (s)")]
        [Range(0f, 20f)] public float dampingX = 0.1f;
        [Tooltip("Time until 1% of the camera's lag upwards is left. (s)")]
        [Range(0f, 20f)] public float dampingY = 0.25f;
        [Tooltip("Time until 1% of the camera's lag forwards is left. (s)")]
        [Range(0f, 20f)] public float dampingZ = 0.3f;
        [Tooltip("How far the camera can look down. (°)")]
        [Range(-90f, 90f)] public float topClamp = 70f;
        [Tooltip("How far it can look up, as a negative angle. (°)")]
        [Range(-90f, 90f)] public float bottomClamp = -30f;

        [Header("Move")]
        [Tooltip("SmoothDampAngle's smooth time. A turn is 59% done after this long, and 95% after 2.37 times as long. (s)")]
        [Range(0f, 0.3f)] public float RotationSmoothTime = 0.12f;
        [Tooltip("refined moves by its clips. classic adds the three bugs of the original Unity script. direct moves by an acceleration and a deceleration. starter moves as Unity's Starter Assets do.")]
        public MoveModel model = MoveModel.Refined;
        [Tooltip("Speed of the walk. The clips' stride and cadence follow it. (m/s)")]
        [Range(0.1f, 100f)] public float walkSpeed = 2f;
        [Tooltip("Speed of the run. The clips' stride and cadence follow it. (m/s)")]
        [Range(0.1f, 100f)] public float runSpeed = 5.37f;
        [Tooltip("Starter Assets' SpeedChangeRate. Each step closes this fraction of the difference to the target speed, times the step's length. (1/s)")]
        [Range(0.1f, 1000f)] public float speedChangeRate = 10f;
        [Tooltip("How fast the direct model gains speed, and changes its direction. (m/s²)")]
        [Range(1f, 1000f)] public float acceleration = 30f;
        [Tooltip("How fast the direct model loses speed. (m/s²)")]
        [Range(1f, 1000f)] public float deceleration = 40f;
        [Tooltip("The fraction of the acceleration and the deceleration that acts in the air.")]
        [Range(0f, 1f)] public float airControl = 0.5f;
        [Tooltip("How fast a held key ramps its axis up to 1. (1/s)")]
        [Range(0.1f, 1000f)] public float axisSensitivity = 8f;
        [Tooltip("How fast a released axis falls back to 0. (1/s)")]
        [Range(0.1f, 1000f)] public float axisGravity = 8f;
        [Tooltip("The keys' fraction of a full stick. Running makes it 1.")]
        [Range(0f, 1f)] public float keyStrength = 0.5f;
        [Tooltip("A stick pushed less than this counts as centered.")]
        [Range(0f, 0.9f)] public float deadZone = 0.2f;
        [Tooltip("Speed along the target direction while there is any input, on top of root motion. (m/s)")]
        [Range(0f, 50f)] public float scriptedSpeed = 0f;
        [Tooltip("The clips move the character along its facing.")]
        public bool rootMotion = true;
        [Tooltip("How high a jump rises. (m)")]
        [Range(0f, 50f)] public float jumpHeight = 1.2f;
        [Tooltip("A factor on gravity while rising with the jump released. Above 1, a tap jumps lower.")]
        [Range(1f, 10f)] public float jumpCut = 1f;
        [Tooltip("A factor on gravity while falling.")]
        [Range(1f, 5f)] public float fallGravity = 1f;
        [Tooltip("A jump pressed up to this long before landing happens on landing. (s)")]
        [Range(0f, 0.5f)] public float jumpBuffer = 0.12f;
        [Tooltip("A jump pressed up to this long after walking off a ledge still happens. (s)")]
        [Range(0f, 0.5f)] public float coyoteTime = 0.1f;
        [Tooltip("Starter Assets' JumpTimeout: the time after a landing before the next jump. (s)")]
        [Range(0f, 5f)] public float jumpTimeout = 0f;
        [Tooltip("Downward acceleration. (m/s²)")]
        [Range(1f, 500f)] public float gravity = 15f;

        [Header("Animator")]
        [Tooltip("Idle changes to Move when speed exceeds this, and back.")]
        [Range(0f, 1f)] public float moveThreshold = 0.3f;
        [Tooltip("Move is all walk up to this speed, and blends to all run at 1.")]
        [Range(0f, 0.95f)] public float walkThreshold = 0.5f;
        [Tooltip("Length of a change of state. A strike or a hit fades in three times as fast. (s)")]
        [Range(0f, 1f)] public float crossFade = 0.15f;

        [Header("Controller")]
        [Tooltip("Radius of the capsule. (m)")]
        [Range(0.02f, 5f)] public float radius = 0.28f;
        [Tooltip("Height of the capsule. It is never less than two radii. (m)")]
        [Range(0.1f, 20f)] public float height = 1.8f;
        [Tooltip("The highest step that is walked up or down. (m)")]
        [Range(0f, 5f)] public float stepOffset = 0.25f;
        [Tooltip("The steepest slope that can be stood on. (°)")]
        [Range(0f, 90f)] public float slopeLimit = 45f;
        [Tooltip("The gap kept from walls and ceilings. (m)")]
        [Range(0.0001f, 1f)] public float skinWidth = 0.02f;

        [Header("View")]
        [Tooltip("Where a Fling Camera starts if it is outside the bounds. (m)")]
        public float focusX = 0, focusZ = 0;
        [Tooltip("How far the camera looks down. (°)")]
        [Range(5, 90)] public float pitch = 50;
        [Tooltip("Which way it faces. 0 is +Z. (°)")]
        [Range(0, 360)] public float yaw = 0;
        [Tooltip("From the ground in the center of the view. (m)")]
        [Range(2, 50000)] public float distance = 12;
        [Tooltip("Where the follow camera starts. 0 is the bottom orbit and 1 the top.")]
        [Range(0, 1)] public float followOrbit = 0.5f;
        [Tooltip("The factor on its orbits that it starts with.")]
        [Range(0.5f, 5)] public float followZoom = 1;

        public static Feel Defaults
        {
            get
            {
                if (defaults == null) defaults = CreateInstance<Feel>();
                return defaults;
            }
        }

        /// <summary>A check that is cheap enough for each frame. It catches values that would make a position NaN.</summary>
        internal bool IsValid
        {
            get
            {
                bool positive = stopSpeed > 0 && friction > 0 && zoomStep > 0 && fov > 0 && gravity > 0 && tickRate > 0 && deadZone < 1;
                float sum = decelerationRate + maxFling + zoomDamping + RotationSmoothTime + walkSpeed + runSpeed
                    + axisSensitivity + axisGravity + keyStrength + scriptedSpeed + walkThreshold + jumpHeight
                    + acceleration + deceleration + airControl + jumpCut + fallGravity
                    + bounds + boundsZ + boundsCenterX + boundsCenterZ + minDistance + maxDistance
                    + topHeight + topRadius + middleHeight + middleRadius + bottomHeight + bottomRadius
                    + lookHeight + damping + orbitSensitivity + orbitSpeed + recenterTime + speedChangeRate
                    + cameraDistance + offsetX + offsetY + offsetZ + cameraSide + armLength + dampingX + dampingY + dampingZ
                    + topClamp + bottomClamp;
                return positive && decelerationRate >= 0 && jumpHeight >= 0 && sum < float.MaxValue;
            }
        }

        void OnValidate()
        {
            maxDistance = Mathf.Max(minDistance, maxDistance);
        }

        /// <summary>Names the first value that is outside its range, or returns null.</summary>
        public string FindProblem()
        {
            foreach (FieldInfo field in typeof(Feel).GetFields())
            {
                var range = field.GetCustomAttribute<RangeAttribute>();
                if (range == null) continue;
                float value = (float)field.GetValue(this);
                if (!(value >= range.min && value <= range.max))
                    return $"the Feel's {field.Name} must be from {range.min} to {range.max}, got {value}.";
            }
            return minDistance > maxDistance ? $"the Feel's Min Distance ({minDistance}) must not exceed its Max Distance ({maxDistance})." : null;
        }
    }
}
