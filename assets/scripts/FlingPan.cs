using System.Collections.Generic;
using UnityEngine;
using UnityEngine.EventSystems;

// Drag, and release to fling. It pans over the ground at y = 0 or, if the camera looks along z, over the 2D plane.
public class FlingPan : MonoBehaviour
{
    public enum Mode { cam, obj }

    [Tooltip("cam: this is on the camera, and a drag moves the world. obj: a drag moves this object.")]
    public Mode mode = Mode.cam;
    [Tooltip("The fraction of a glide's speed that is left after one second.")]
    [Range(0, 1)] public float decelerationRate = 0.1f;
    [Tooltip("A glide ends when it is this slow, in m/s.")]
    public float stopSpeed = 0.05f;

    const float SampleWindow = 0.101f, MaxPause = 0.04f;  // Seconds before the release.
    const float ExcessDecayTime = 0.043f;  // The time constant at which Flingwalk drops a fling's excess speed.

    struct Sample { internal float time; internal Vector2 pointer; }

    readonly List<Sample> samples = new List<Sample>();  // Of the drag. Empty between drags.
    Vector3 speed;  // In m/s. The transform moves against it.
    int? pressedFinger;

    Camera View => mode == Mode.cam ? GetComponent<Camera>() : Camera.main;
    Sample LastSample => samples[samples.Count - 1];

    void OnDisable() => samples.Clear();

    void Update()
    {
#if ENABLE_INPUT_SYSTEM && !ENABLE_LEGACY_INPUT_MANAGER
        var device = UnityEngine.InputSystem.Pointer.current;
        if (device != null) UpdatePointer(device.press.isPressed ? 0 : (int?)null, device.position.ReadValue());
#else
        // With two fingers, the mouse is between them.
        if (Input.touchCount > 0) UpdatePointer(Input.GetTouch(0).fingerId, Input.GetTouch(0).position);
        else UpdatePointer(Input.GetMouseButton(0) ? -1 : (int?)null, Input.mousePosition);
#endif
        Glide(Time.unscaledDeltaTime);
    }

    // The finger is null while nothing is pressed.
    void UpdatePointer(int? finger, Vector2 pointer)
    {
        if (samples.Count == 0)
        {
            if (finger != null && pressedFinger == null && !IsOnUi(pointer)) BeginDrag(pointer);
        }
        else if (finger == null) Release(Time.unscaledTime, Time.unscaledDeltaTime);
        else if (finger != pressedFinger) BeginDrag(pointer);  // The first of two fingers has lifted.
        else if (pointer != LastSample.pointer) Drag(pointer);
        pressedFinger = finger;
    }

    void BeginDrag(Vector2 pointer)
    {
        speed = Vector3.zero;
        samples.Clear();
        samples.Add(new Sample { time = Time.unscaledTime, pointer = pointer });
    }

    void Drag(Vector2 pointer)
    {
        transform.position -= GetPanOffset(LastSample.pointer, pointer);
        samples.Add(new Sample { time = Time.unscaledTime, pointer = pointer });
    }

    void Release(float now, float dt)
    {
        Vector2 velocity = EstimateReleaseVelocity(now - dt);
        speed = ToPanVelocity(LastSample.pointer, velocity);
        samples.Clear();
        if (mode == Mode.obj) return;
        // Near the horizon a pixel spans far more ground, so the speed at the screen's center is the limit.
        Vector3 limited = Vector3.ClampMagnitude(speed, ToPanVelocity(View.pixelRect.center, velocity).magnitude);
        speed = Vector3.Lerp(limited, speed, -ExcessDecayTime * Mathf.Log(decelerationRate));
    }

    // Moves by the exact distance of this frame, so that the frame rate does not matter.
    void Glide(float dt)
    {
        float rate = Mathf.Clamp(decelerationRate, 1e-30f, 0.999f);
        transform.position -= speed * (Mathf.Pow(rate, dt) - 1) / Mathf.Log(rate);
        speed *= Mathf.Pow(rate, dt);
        if (speed.magnitude < stopSpeed) speed = Vector3.zero;
    }

    static bool IsOnUi(Vector2 pointer)
    {
        var hits = new List<RaycastResult>();
        EventSystem events = EventSystem.current;
        if (events != null) events.RaycastAll(new PointerEventData(events) { position = pointer }, hits);
        return hits.Exists(hit => !(hit.module is PhysicsRaycaster));
    }

    // Pixels per second, at the end of a parabola through three samples. A single frame may have no move.
    Vector2 EstimateReleaseVelocity(float releaseTime)
    {
        Sample last = LastSample;
        samples.RemoveAll(sample => sample.time < last.time - SampleWindow);
        if (samples.Count < 2 || releaseTime - last.time > MaxPause) return Vector2.zero;

        Sample first = samples[0], middle = samples[(samples.Count - 1) / 2];
        Vector2 overall = (last.pointer - first.pointer) / (last.time - first.time);
        if (samples.Count == 2) return overall;
        Vector2 early = (middle.pointer - first.pointer) / (middle.time - first.time);
        Vector2 late = (last.pointer - middle.pointer) / (last.time - middle.time);
        Vector2 velocity = late + overall - early;
        return Vector2.Dot(velocity, overall) > 0 ? velocity : Vector2.zero;
    }

    Vector3 ToPanVelocity(Vector2 pointer, Vector2 velocity) =>
        GetPanOffset(pointer - velocity.normalized, pointer + velocity.normalized) * (velocity.magnitude / 2);

    Vector3 GetPanOffset(Vector2 from, Vector2 to) => (Unproject(to) - Unproject(from)) * (mode == Mode.cam ? 1 : -1);

    // The point of the plane under a pixel. A ray above the horizon counts as one just below it.
    Vector3 Unproject(Vector2 pointer)
    {
        Vector3 normal = View.transform.forward.z > 0.9999f ? Vector3.back : Vector3.up;
        Ray ray = View.ScreenPointToRay(pointer);
        float height = Vector3.Dot(mode == Mode.cam ? ray.origin : ray.origin - transform.position, normal);
        float descent = Mathf.Max(-Vector3.Dot(ray.direction, normal), 0.08f);
        return Vector3.ProjectOnPlane(ray.origin + ray.direction * (height / descent), normal);
    }
}
