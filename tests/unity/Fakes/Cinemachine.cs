// The part of Cinemachine 3 that overrides a camera.
using UnityEngine;

public struct LensSettings
{
    public float FieldOfView, OrthographicSize, NearClipPlane, FarClipPlane;
}

public class CinemachineCamera : MonoBehaviour
{
    public LensSettings Lens = new LensSettings { FieldOfView = 40, OrthographicSize = 10, NearClipPlane = 0.1f, FarClipPlane = 5000 };
}

[DefaultExecutionOrder(100)]
public class CinemachineBrain : MonoBehaviour
{
    public CinemachineCamera active;

    void LateUpdate()
    {
        if (active == null) return;
        transform.SetPositionAndRotation(active.transform.position, active.transform.rotation);
        GetComponent<Camera>().orthographicSize = active.Lens.OrthographicSize;
        GetComponent<Camera>().fieldOfView = active.Lens.FieldOfView;
    }
}
