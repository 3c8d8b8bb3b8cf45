using UnityEngine;

namespace Flingwalk
{
    public enum PanPlane { XZ, XY }

    /// <summary>
    /// A camera's view of the plane at one instant. Positions on the plane are (x, z) or (x, y) metres from its origin.
    /// </summary>
    struct GroundView
    {
        // In camera distances. Towards the horizon one pixel spans an unbounded ground distance, so beyond this depth
        // the mapping is linear. A drag on the sky then still pans.
        const float MaxDragDepth = 8;

        /// <summary>The point at the center of the view, which the camera rotates about.</summary>
        public readonly Vector2 focus;

        /// <summary>Metres from the plane up to the focus.</summary>
        public readonly float height;

        /// <summary>Metres to the focus. If orthographic, the distance at which a perspective view is as tall.</summary>
        public readonly float distance;

        /// <summary>Metres from the camera to the focus, also if orthographic.</summary>
        public readonly float depth;

        readonly Camera camera;
        readonly Transform cameraTransform;
        readonly PanPlane plane;
        readonly float tangent;       // Of half the field of view.
        readonly float sine, cosine;  // Of the angle between the view and the plane.
        readonly Vector2 right, forwardOnPlane;

        public GroundView(Camera camera, Transform cameraTransform, PanPlane plane, Vector3 origin, float focusHeight, float orthographicFov) : this()
        {
            this.camera = camera;
            this.plane = plane;
            this.cameraTransform = cameraTransform;
            Vector3 normal = plane == PanPlane.XZ ? Vector3.up : Vector3.back;
            sine = -Vector3.Dot(cameraTransform.forward, normal);
            cosine = ToPlane(cameraTransform.forward).magnitude;
            right = ToPlane(cameraTransform.right).normalized;
            forwardOnPlane = new Vector2(-right.y, right.x);
            tangent = GetHalfFovTangent(camera.orthographic ? orthographicFov : camera.fieldOfView);

            // Another script may have put the camera below the focus.
            float cameraHeight = Vector3.Dot(cameraTransform.position - origin, normal);
            height = focusHeight < cameraHeight ? focusHeight : 0;
            depth = (cameraHeight - height) / Mathf.Max(sine, 0.001f);
            focus = ToPlane(cameraTransform.position - origin + cameraTransform.forward * depth);
            distance = camera.orthographic ? camera.orthographicSize / tangent : depth;
        }

        public bool IsGroundVisible => sine > 0.01f && distance > 0;

        /// <summary>From the focus to the ground at the center of the view.</summary>
        public Vector2 CenterOffset => forwardOnPlane * (height * cosine / sine);

        // Ground metres per unit of a ray's tangent, at the center of the view.
        float GroundScale => distance + Perspective * height / sine;

        float Perspective => camera.orthographic ? 0 : 1;

        // A character's head stays below this tangent from the center of the view.
        float SafeTangent => 0.9f * tangent;

        public Vector2 ToPlane(Vector3 offset) => new Vector2(offset.x, plane == PanPlane.XZ ? offset.z : offset.y);

        public Vector3 ToWorld(Vector2 offset) => plane == PanPlane.XZ ? new Vector3(offset.x, 0, offset.y) : new Vector3(offset.x, offset.y, 0);

        /// <summary>From the focus to the ground under a pixel.</summary>
        public Vector2 UnprojectToGroundOffset(Vector2 pixels) => CenterOffset + UnprojectAtUnitDistance(pixels) * GroundScale;

        /// <summary>Converts pixels per second at a screen position to metres per second.</summary>
        public Vector2 ToGroundVelocity(Vector2 pixels, Vector2 screenVelocity)
        {
            Vector2 onePixel = screenVelocity.normalized;
            return (UnprojectToGroundOffset(pixels + onePixel) - UnprojectToGroundOffset(pixels - onePixel)) * (screenVelocity.magnitude / 2);
        }

        /// <summary>
        /// The axis-aligned bounds of the visible ground, relative to the focus. No map extends to the horizon, so
        /// distant ground is excluded at a low pitch.
        /// </summary>
        public void GetVisibleGround(out Vector2 min, out Vector2 max)
        {
            const float MaxSlant = 0.75f;  // The view's top edge is then 4 distances away.
            float slant = camera.orthographic ? 0 : tangent * cosine / sine;  // At 1, the horizon is visible.
            float top = slant > MaxSlant ? tangent * Mathf.Pow(MaxSlant / slant, 2) : tangent;
            min = max = CenterOffset;
            for (int corner = 0; corner < 4; corner++)
            {
                float rayY = corner < 2 ? -tangent : top;
                float rayX = (corner % 2 == 0 ? -tangent : tangent) * camera.pixelRect.width / camera.pixelRect.height;
                float depthScale = 1 / (1 - slant * rayY / tangent);
                Vector2 position = CenterOffset + (right * rayX + forwardOnPlane * (rayY / sine)) * (depthScale * GroundScale);
                min = Vector2.Min(min, position);
                max = Vector2.Max(max, position);
            }
        }

        /// <summary>
        /// How strongly a zoom is anchored to the ground under a pixel. It is 1, but fades towards the horizon, where
        /// anchoring would move the map very far.
        /// </summary>
        public float GetZoomAnchorWeight(Vector2 pixels)
        {
            const float MaxAnchorDepth = 2.5f;  // In camera distances.
            float depthScale = 1 + Perspective * cosine * Vector2.Dot(UnprojectAtUnitDistance(pixels), forwardOnPlane);
            return depthScale > MaxAnchorDepth ? Mathf.Pow(MaxAnchorDepth / depthScale, 2) : 1;
        }

        /// <summary>The minimum distance that shows a whole character, with its feet at the center of the view.</summary>
        public float GetDistanceToFit(Feel feel) => plane == PanPlane.XZ ? feel.height * sine + (feel.height * cosine + feel.radius * sine) / SafeTangent : 0;

        /// <summary>Whether a pixel shows a character's body, and not the ground at its feet.</summary>
        public bool IsOnBody(Vector2 pixels, Vector3 feetInWorld, Feel feel)
        {
            Vector3 chest = feetInWorld + Vector3.up * (feel.height / 2);
            float toChest = Vector2.Distance(pixels, ProjectToScreen(chest));
            float screenRadius = Vector2.Distance(ProjectToScreen(chest), ProjectToScreen(chest + cameraTransform.right * (feel.height / 2)));
            return toChest < screenRadius && toChest < Vector2.Distance(pixels, ProjectToScreen(feetInWorld)) - 1;
        }

        /// <summary>The nearest focus that puts a character's feet in the dead zone, at the character's height.</summary>
        public Vector2 GetDeadZoneFocus(Vector2 feet, float bodyHeight)
        {
            Rect screen = camera.pixelRect;
            Vector2 far = UnprojectAtUnitDistance(screen.center + new Vector2(0.21f * screen.width, 0.25f * screen.height)) * distance;
            Vector2 near = UnprojectAtUnitDistance(screen.center + new Vector2(0.21f * screen.width, -0.25f * screen.height)) * distance;
            float nearLimit = Vector2.Dot(near, forwardOnPlane), farLimit = Vector2.Dot(far, forwardOnPlane);

            var local = new Vector2(Vector2.Dot(feet - focus, right), Vector2.Dot(feet - focus, forwardOnPlane));
            float clearanceLossPerMeter = sine - Perspective * SafeTangent * cosine;
            float headClearance = SafeTangent * (distance - Perspective * bodyHeight * sine) - bodyHeight * cosine;
            bool hidesHead = plane == PanPlane.XZ && local.y * clearanceLossPerMeter > headClearance;
            float forward = Mathf.Clamp(hidesHead ? headClearance / clearanceLossPerMeter : local.y, nearLimit, farLimit);
            float halfWidth = Mathf.Lerp(Vector2.Dot(near, right), Vector2.Dot(far, right), Mathf.InverseLerp(nearLimit, farLimit, forward));
            return focus + right * (local.x - Mathf.Clamp(local.x, -halfWidth, halfWidth)) + forwardOnPlane * (local.y - forward);
        }

        /// <summary>
        /// Zooms about the focus, and keeps the visible ground between the clip planes. An orthographic camera stays at
        /// least <paramref name="minDepth"/> away, or it would clip buildings.
        /// </summary>
        public void SetDistance(float newDistance, float minDepth)
        {
            // The relative change of the ground's depth from the center to the top.
            float slant = tangent * cosine / sine;
            float newDepth = newDistance, maxDepth = (newDistance + height / sine) / Mathf.Max(1 - slant, 1 / MaxDragDepth);
            if (camera.orthographic)
            {
                camera.orthographicSize = newDistance * tangent;
                newDepth = Mathf.Max(Mathf.Max(minDepth, plane == PanPlane.XZ ? newDistance : 0), newDistance * slant + camera.nearClipPlane + 0.1f);
                maxDepth = newDepth + height / sine + newDistance * slant;
            }
            else
            {
                camera.nearClipPlane = Mathf.Min(camera.nearClipPlane, 0.9f * newDistance / (1 + slant));
            }
            camera.farClipPlane = Mathf.Max(camera.farClipPlane, 1.1f * maxDepth);
            cameraTransform.position += cameraTransform.forward * (depth - newDepth);
            Lens.CopyToVirtualCamera(camera, cameraTransform);
        }

        /// <summary>Rotates about the focus.</summary>
        public void Rotate(float degrees)
        {
            Vector3 pivot = cameraTransform.position + cameraTransform.forward * depth;
            cameraTransform.rotation = Quaternion.Euler(0, degrees, 0) * cameraTransform.rotation;
            cameraTransform.position = pivot - cameraTransform.forward * depth;
        }

        /// <summary>Gives a camera the view that was tuned. A 2D game keeps its own projection.</summary>
        public static void ApplyFeelView(Camera camera, Transform cameraTransform, PanPlane plane, Vector3 focus, Feel feel)
        {
            if (plane == PanPlane.XZ) camera.orthographic = feel.projection == Projection.Orthographic;
            camera.fieldOfView = feel.fov;
            camera.orthographicSize = feel.distance * GetHalfFovTangent(feel.fov);
            cameraTransform.rotation = plane == PanPlane.XZ ? Quaternion.Euler(feel.pitch, feel.yaw, 0) : Quaternion.identity;
            cameraTransform.position = focus - cameraTransform.forward * feel.distance;
            Lens.CopyToVirtualCamera(camera, cameraTransform);
        }

        /// <summary>Not the Camera's own method, since the Camera may lag a virtual camera.</summary>
        public Vector2 ProjectToScreen(Vector3 point)
        {
            Vector3 local = Quaternion.Inverse(cameraTransform.rotation) * (point - cameraTransform.position);
            float halfHeight = Mathf.Max(tangent * (camera.orthographic ? distance : local.z), 0.001f);
            return camera.pixelRect.center + new Vector2(local.x, local.y) * (camera.pixelRect.height / 2 / halfHeight);
        }

        /// <summary>
        /// Where a pixel's ray meets a horizontal plane, relative to the center of the view, at a distance of 1 m.
        /// </summary>
        public Vector2 UnprojectAtUnitDistance(Vector2 pixels)
        {
            // The pixel's ray is forward + right * ray.x + up * ray.y.
            Rect screen = camera.pixelRect;
            Vector2 ray = (pixels - screen.center) * (2 * tangent / screen.height);
            if (camera.orthographic) return right * ray.x + forwardOnPlane * (ray.y / sine);

            float rayY = ray.y * cosine > (1 - 1 / MaxDragDepth) * sine ? (1 - 1 / MaxDragDepth) * sine / cosine : ray.y;
            float depthScale = sine / (sine - rayY * cosine);
            return right * (ray.x * depthScale) + forwardOnPlane * (depthScale * rayY / sine + ray.y - rayY);
        }

        static float GetHalfFovTangent(float fov) => Mathf.Tan(fov * Mathf.Deg2Rad / 2);
    }
}
