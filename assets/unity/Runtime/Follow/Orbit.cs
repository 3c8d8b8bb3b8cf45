using UnityEngine;

namespace Flingwalk
{
    /// <summary>The follow camera's yaw, height and zoom. It mirrors Flingwalk's orbit.cpp, orbits.h and shoulder.h.</summary>
    struct Orbit
    {
        const float Span = 100;          // Degrees of pitch from the bottom orbit to the top.
        const float SpinStopSpeed = 0.5f;  // Degrees per second.
        const float SmoothTimesToRecenter = 3.319176f;  // The spring is then within 1% of its target.
        const float MinZoom = 0.5f, MaxZoom = 5;

        public float yaw;  // Degrees.

        float followOrbit;  // 0 is the bottom orbit and 1 the top.
        float shoulderPitch;  // Degrees.
        float zoom, targetZoom;
        Glide spin;   // Scaled so that it ends at the Feel's stop speed.
        float recenterSpeed, recenterVelocity, recenterWait;

        public Orbit(Feel feel) : this()
        {
            yaw = feel.yaw;
            followOrbit = feel.followOrbit;
            shoulderPitch = Mathf.Lerp(feel.bottomClamp, feel.topClamp, feel.followOrbit);
            zoom = targetZoom = feel.followZoom;
            recenterWait = feel.recenterWait;
        }

        /// <summary>In degrees: +x turns the view to the right, and +y up. It stops any spin.</summary>
        public void Look(Vector2 degrees, Feel feel)
        {
            Rotate(degrees, feel);
            spin = default(Glide);
            recenterSpeed = 0;
            recenterWait = feel.recenterWait;
        }

        public void Fling(float screenSpeed, Feel feel)
        {
            spin = new Glide(new Vector2(screenSpeed * feel.orbitSensitivity * feel.stopSpeed / SpinStopSpeed, 0), Mathf.Abs(screenSpeed));
        }

        /// <summary>Starts a damped zoom by <paramref name="factor"/>.</summary>
        public void Zoom(float factor) => targetZoom = Mathf.Clamp(targetZoom / factor, MinZoom, MaxZoom);

        /// <summary>As Zoom, but with no damping, for two fingers.</summary>
        public void Pinch(float factor, ref PinchGesture pinch) => zoom = targetZoom = pinch.ApplyPinchZoom(targetZoom, 1 / factor, MinZoom, MaxZoom);

        public void Advance(Vector2 stick, Feel feel, float dt)
        {
            zoom = targetZoom * Mathf.Exp(Damping.Damp(Mathf.Log(zoom / targetZoom), feel.zoomDamping, dt));
            float spinDelta = spin.Step(feel, dt).x * SpinStopSpeed / feel.stopSpeed;
            Rotate(stick * (feel.orbitSpeed * dt) + new Vector2(recenterSpeed * dt + spinDelta, 0), feel);
        }

        /// <summary>Sets how fast the camera rotates behind a facing in the next frame.</summary>
        public void StepRecentering(float facing, bool isSteered, bool isUserOrbiting, Feel feel, float dt)
        {
            float delta = Mathf.DeltaAngle(yaw, facing);
            // A character that walks towards the camera turns as fast as it recenters, and both would rotate
            // indefinitely.
            float strength = isSteered ? (1 + Mathf.Cos(delta * Mathf.Deg2Rad)) / 2 : 1;
            bool isWaiting = isUserOrbiting || spin.velocity != Vector2.zero || strength < 0.01f || !feel.recenter;
            recenterWait = isWaiting ? feel.recenterWait : Mathf.MoveTowards(recenterWait, 0, dt + 1e-7f);
            bool isRecentering = !isWaiting && recenterWait == 0 && Mathf.Abs(delta) > 0.01f;
            if (recenterSpeed == 0) recenterVelocity = 0;
            float smoothTime = feel.recenterTime / SmoothTimesToRecenter;
            recenterSpeed = isRecentering ? Mathf.SmoothDampAngle(0, strength * delta, ref recenterVelocity, smoothTime, Mathf.Infinity, dt) / dt : 0;
        }

        /// <summary>
        /// The position on the orbit around the anchor, which is the damped feet position. The tangent is of half the
        /// vertical field of view.
        /// </summary>
        public Vector3 GetPosition(Vector3 anchor, Vector3 feet, float tangent, Feel feel)
        {
            float t = followOrbit;
            Vector2 orbit = new Vector2(feel.bottomRadius, feel.bottomHeight) * ((1 - t) * (1 - 2 * t))
                + new Vector2(feel.middleRadius, feel.middleHeight) * (4 * t * (1 - t))
                + new Vector2(feel.topRadius, feel.topHeight) * (t * (2 * t - 1));
            orbit = ZoomOrbit(new Vector2(Mathf.Max(orbit.x, 0.1f), orbit.y), tangent, feel);
            float radius = orbit.x;

            // With heavy damping, a character that runs towards the camera would pass under it.
            Vector3 forward = Quaternion.Euler(0, yaw, 0) * Vector3.forward;
            radius += Mathf.Max(Vector3.Dot(anchor - feet, forward) - 0.6f * radius, 0);
            return anchor - forward * radius + Vector3.up * orbit.y;
        }

        public Quaternion ShoulderRotation => Quaternion.Euler(shoulderPitch, yaw, 0);

        /// <summary>As Cinemachine's Third Person Follow. The lag's forward part acts along the view axis.</summary>
        public Vector3 GetShoulderPosition(Vector3 target, Vector3 lag, Feel feel)
        {
            var shoulder = new Vector3(feel.offsetX * (2 * feel.cameraSide - 1) + lag.x, feel.offsetY + lag.y, feel.offsetZ);
            return target + Quaternion.Euler(0, yaw, 0) * shoulder + ShoulderRotation * new Vector3(0, feel.armLength, lag.z - feel.cameraDistance * zoom);
        }

        /// <summary>The lag is along the heading's axes, so it turns with the camera.</summary>
        public Vector3 StepShoulderLag(Vector3 lag, Vector3 displacement, Feel feel, float dt)
        {
            var damping = new Vector3(feel.dampingX, feel.dampingY, feel.dampingZ);
            return Damping.StepFollowLag(lag, Quaternion.Euler(0, -yaw, 0) * displacement, damping, feel.tickRate, dt);
        }

        public Quaternion GetAimRotation(Vector3 cameraPosition, Vector3 target)
        {
            Vector3 local = Quaternion.Euler(0, -yaw, 0) * (target - cameraPosition);
            var horizontal = new Vector2(local.x, local.z);
            horizontal.y += Mathf.Max(0.2f - horizontal.magnitude, 0);  // Any closer, the direction is unstable.
            return Quaternion.Euler(Mathf.Atan2(-local.y, horizontal.magnitude) * Mathf.Rad2Deg, yaw + Mathf.Atan2(horizontal.x, horizontal.y) * Mathf.Rad2Deg, 0);
        }

        /// <summary>
        /// From 1 up, the zoom is a scale factor. Below 1 the camera moves towards its aim point, and at 0.5 it is at
        /// the minimum distance that shows the head and the feet.
        /// </summary>
        Vector2 ZoomOrbit(Vector2 orbit, float tangent, Feel feel)
        {
            if (zoom >= 1) return orbit * zoom;
            var aimPoint = new Vector2(0, feel.lookHeight);
            float length = Vector2.Distance(orbit, aimPoint), minDistance = length / 2;
            Vector2 direction = (orbit - aimPoint) / length;
            for (int end = 0; end < 2; end++)
            {
                float aboveAim = end * feel.height - feel.lookHeight;
                minDistance = Mathf.Max(minDistance, Mathf.Abs(aboveAim) * direction.x / tangent + aboveAim * direction.y);
            }
            return aimPoint + direction * Mathf.Lerp(Mathf.Min(minDistance, length), length, 2 * zoom - 1);
        }

        void Rotate(Vector2 degrees, Feel feel)
        {
            yaw = Mathf.Repeat(yaw + degrees.x, 360);
            float pitchDelta = feel.invertY ? degrees.y : -degrees.y;
            followOrbit = Mathf.Clamp01(followOrbit + pitchDelta / Span);
            shoulderPitch = Mathf.Clamp(shoulderPitch + pitchDelta, Mathf.Min(feel.bottomClamp, feel.topClamp), Mathf.Max(feel.bottomClamp, feel.topClamp));
        }
    }
}
