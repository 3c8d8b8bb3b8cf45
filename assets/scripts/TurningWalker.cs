using UnityEngine;

// Walks with WASD or the left stick, relative to the main camera. Put this on your character.
// It moves along its facing, by its Animator's root motion if it has any. The Animator gets a float called "speed".
[RequireComponent(typeof(CharacterController))]
public class TurningWalker : MonoBehaviour
{
    [Tooltip("A turn is 59% done after this many seconds, and 95% after 2.37 times as long.")]
    [Range(0, 0.3f)] public float RotationSmoothTime = 0.12f;
    [Tooltip("In m/s, where no root motion moves the character.")]
    public float MoveSpeed = 2f;
    public float Gravity = -15f;
    [Tooltip("How fast a held axis ramps up to 1, per second.")]
    public float AxisSensitivity = 8f;
    [Tooltip("How fast a released axis falls back to 0, per second.")]
    public float AxisGravity = 8f;

    CharacterController controller;
    Animator animator;
    Vector2 axes;
    float turnVelocity, fallSpeed;

    bool HasClips => animator != null && animator.runtimeAnimatorController != null;

    void Awake()
    {
        controller = GetComponent<CharacterController>();
        animator = GetComponent<Animator>();
    }

    void Update()
    {
        // While the game is paused, SmoothDampAngle would divide 0 by 0.
        if (Time.deltaTime == 0) return;

        Vector2 input = ReadInput();
        // Otherwise a diagonal would be 1.41 times as fast.
        input = Vector2.ClampMagnitude(input, 1);

        Steer(input);

        bool usesRootMotion = HasClips && animator.applyRootMotion;
        Vector3 velocity = usesRootMotion ? Vector3.zero : transform.forward * (input.magnitude * MoveSpeed);
        fallSpeed = controller.isGrounded ? -2 : fallSpeed + Gravity * Time.deltaTime;
        controller.Move((velocity + Vector3.up * fallSpeed) * Time.deltaTime);
    }

    void Steer(Vector2 input)
    {
        // Also set with no input, or the clips would keep walking.
        if (HasClips) animator.SetFloat("speed", input.magnitude);
        if (input == Vector2.zero)
        {
            // Otherwise the next turn would start with a stale velocity.
            turnVelocity = 0;
            return;
        }

        float target = Mathf.Atan2(input.x, input.y) * Mathf.Rad2Deg + Camera.main.transform.eulerAngles.y;
        float yaw = Mathf.SmoothDampAngle(transform.eulerAngles.y, target, ref turnVelocity, RotationSmoothTime);
        transform.rotation = Quaternion.Euler(0, yaw, 0);
    }

    // Smoothed as by Input.GetAxis, so that the Animator's speed does not jump.
    Vector2 ReadInput()
    {
        Vector2 raw = ReadRawInput();
        axes = new Vector2(RampAxis(axes.x, raw.x), RampAxis(axes.y, raw.y));
        return axes;
    }

    float RampAxis(float value, float raw)
    {
        float rate = raw == 0 ? AxisGravity : AxisSensitivity;
        return Mathf.MoveTowards(value * raw < 0 ? 0 : value, raw, rate * Time.deltaTime);
    }

    static Vector2 ReadRawInput()
    {
#if ENABLE_INPUT_SYSTEM && !ENABLE_LEGACY_INPUT_MANAGER
        var keys = UnityEngine.InputSystem.Keyboard.current;
        var pad = UnityEngine.InputSystem.Gamepad.current;
        Vector2 input = pad != null ? pad.leftStick.ReadValue() : Vector2.zero;
        if (keys == null) return input;
        input.x += keys.dKey.ReadValue() - keys.aKey.ReadValue();
        input.y += keys.wKey.ReadValue() - keys.sKey.ReadValue();
        return input;
#else
        return new Vector2(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical"));
#endif
    }
}
