// Fakes of the math types that the package uses, written from Unity's documented behaviour.
using System;

namespace UnityEngine
{
    public static class Mathf
    {
        public const float Deg2Rad = (float)Math.PI / 180, Rad2Deg = 1 / Deg2Rad, Infinity = float.PositiveInfinity;

        public static float Abs(float x) => Math.Abs(x);
        public static float Min(float a, float b) => a < b ? a : b;
        public static float Max(float a, float b) => a > b ? a : b;
        public static float Sign(float x) => x >= 0 ? 1 : -1;
        public static float Sqrt(float x) => (float)Math.Sqrt(x);
        public static float Exp(float x) => (float)Math.Exp(x);
        public static float Log(float x) => (float)Math.Log(x);
        public static float Pow(float x, float y) => (float)Math.Pow(x, y);
        public static float Sin(float x) => (float)Math.Sin(x);
        public static float Cos(float x) => (float)Math.Cos(x);
        public static float Tan(float x) => (float)Math.Tan(x);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
        public static float Clamp(float x, float min, float max) => Max(min, Min(x, max));
        public static float Clamp01(float x) => Clamp(x, 0, 1);
        public static float Lerp(float a, float b, float fraction) => a + (b - a) * Clamp01(fraction);
        public static float InverseLerp(float a, float b, float x) => a == b ? 0 : Clamp01((x - a) / (b - a));
        public static float Repeat(float x, float length) => x - (float)Math.Floor(x / length) * length;
        public static float MoveTowards(float x, float to, float max) => Abs(to - x) <= max ? to : x + Sign(to - x) * max;
        public static float DeltaAngle(float from, float to) => 180 - Repeat(180 - (to - from), 360);

        public static float SmoothDampAngle(float yaw, float target, ref float velocity, float smoothTime) =>
            SmoothDampAngle(yaw, target, ref velocity, smoothTime, Infinity, Time.deltaTime);

        // The formula of docs/character.md, with no limit on the speed.
        public static float SmoothDampAngle(float yaw, float target, ref float velocity, float smoothTime, float maxSpeed, float dt)
        {
            float delta = DeltaAngle(yaw, target), omega = 2 / Max(smoothTime, 0.0001f), x = omega * dt;
            float decay = 1 / (1 + x * (1 + x * (0.48f + x * 0.235f)));
            float temp = (velocity - omega * delta) * dt, overshoot = (temp - delta) * decay;
            // As in Unity, being at the target counts as overshooting, and the new velocity is 0 / dt.
            bool overshoots = delta > 0 == overshoot > 0;
            velocity = overshoots ? 0 / dt : (velocity - omega * temp) * decay;
            return yaw + delta + (overshoots ? 0 : overshoot);
        }
    }

    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) { this.x = x; this.y = y; }

        public float this[int axis]
        {
            get { return axis == 0 ? x : y; }
            set { if (axis == 0) x = value; else y = value; }
        }

        public static Vector2 zero => new Vector2();
        public static Vector2 one => new Vector2(1, 1);
        public static Vector2 positiveInfinity => one * Mathf.Infinity;
        public static Vector2 negativeInfinity => -positiveInfinity;
        public float sqrMagnitude => Dot(this, this);
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        public Vector2 normalized => magnitude > 1e-5f ? this / magnitude : zero;

        public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
        public static float Distance(Vector2 a, Vector2 b) => (a - b).magnitude;
        public static Vector2 Min(Vector2 a, Vector2 b) => new Vector2(Mathf.Min(a.x, b.x), Mathf.Min(a.y, b.y));
        public static Vector2 Max(Vector2 a, Vector2 b) => new Vector2(Mathf.Max(a.x, b.x), Mathf.Max(a.y, b.y));
        public static Vector2 ClampMagnitude(Vector2 v, float max) => v.magnitude > max ? v * (max / v.magnitude) : v;
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => a + -b;
        public static Vector2 operator -(Vector2 a) => a * -1;
        public static Vector2 operator *(Vector2 a, float k) => new Vector2(a.x * k, a.y * k);
        public static Vector2 operator /(Vector2 a, float k) => new Vector2(a.x / k, a.y / k);
        public static bool operator ==(Vector2 a, Vector2 b) => Distance(a, b) < 1e-5f;
        public static bool operator !=(Vector2 a, Vector2 b) => !(a == b);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
        public override bool Equals(object other) => other is Vector2 && this == (Vector2)other;
        public override int GetHashCode() => 0;
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }

        public float this[int axis]
        {
            get { return axis == 0 ? x : axis == 1 ? y : z; }
            set { if (axis == 0) x = value; else if (axis == 1) y = value; else z = value; }
        }

        public static Vector3 zero => new Vector3();
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 down => up * -1;
        public static Vector3 forward => new Vector3(0, 0, 1);
        public static Vector3 back => forward * -1;
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 one => new Vector3(1, 1, 1);
        public float sqrMagnitude => Dot(this, this);
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        public Vector3 normalized => magnitude > 1e-5f ? this / magnitude : zero;

        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;
        public static bool operator ==(Vector3 a, Vector3 b) => (a - b).sqrMagnitude < 1e-10f;
        public static bool operator !=(Vector3 a, Vector3 b) => !(a == b);
        public override bool Equals(object other) => other is Vector3 && this == (Vector3)other;
        public override int GetHashCode() => x.GetHashCode();
        public static Vector3 ClampMagnitude(Vector3 v, float max) => v.magnitude > max ? v * (max / v.magnitude) : v;
        public static Vector3 Cross(Vector3 a, Vector3 b) => new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        public static Vector3 Min(Vector3 a, Vector3 b) => new Vector3(Mathf.Min(a.x, b.x), Mathf.Min(a.y, b.y), Mathf.Min(a.z, b.z));
        public static Vector3 Max(Vector3 a, Vector3 b) => new Vector3(Mathf.Max(a.x, b.x), Mathf.Max(a.y, b.y), Mathf.Max(a.z, b.z));
        public static Vector3 Lerp(Vector3 a, Vector3 b, float fraction) => a + (b - a) * Mathf.Clamp01(fraction);
        public static Vector3 ProjectOnPlane(Vector3 v, Vector3 normal) => v - normal * (Dot(v, normal) / normal.sqrMagnitude);
        public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3 operator -(Vector3 a) => a * -1;
        public static Vector3 operator *(Vector3 a, float k) => new Vector3(a.x * k, a.y * k, a.z * k);
        public static Vector3 operator /(Vector3 a, float k) => new Vector3(a.x / k, a.y / k, a.z / k);
        public bool Equals(Vector3 other) => x == other.x && y == other.y && z == other.z;
        public override string ToString() => $"({x:F3}, {y:F3}, {z:F3})";
    }

    public struct Quaternion
    {
        Vector3 axis;  // Times the sine of half the angle.
        float w;

        public static Quaternion identity => new Quaternion { w = 1 };

        /// <summary>For a rotation with no roll.</summary>
        public Vector3 eulerAngles
        {
            get
            {
                Vector3 right = this * Vector3.right;
                float pitch = Mathf.Atan2(-(this * Vector3.forward).y, (this * Vector3.up).y), yaw = Mathf.Atan2(-right.z, right.x);
                return new Vector3(Mathf.Repeat(pitch * Mathf.Rad2Deg, 360), Mathf.Repeat(yaw * Mathf.Rad2Deg, 360), 0);
            }
        }

        /// <summary>About Z, then X, then Y.</summary>
        public static Quaternion Euler(float x, float y, float z) => FromAxisAngle(Vector3.up, y) * FromAxisAngle(Vector3.right, x) * FromAxisAngle(Vector3.forward, z);
        public bool Equals(Quaternion other) => axis.Equals(other.axis) && w == other.w;
        public static Quaternion Inverse(Quaternion rotation) => new Quaternion { axis = -rotation.axis, w = rotation.w };

        public static Quaternion operator *(Quaternion a, Quaternion b)
        {
            Vector3 axis = b.axis * a.w + a.axis * b.w + Vector3.Cross(a.axis, b.axis);
            float w = a.w * b.w - Vector3.Dot(a.axis, b.axis), length = Mathf.Sqrt(w * w + axis.sqrMagnitude);
            return new Quaternion { axis = axis / length, w = w / length };
        }

        public static Vector3 operator *(Quaternion rotation, Vector3 v) => v + Vector3.Cross(rotation.axis, Vector3.Cross(rotation.axis, v) + v * rotation.w) * 2;

        static Quaternion FromAxisAngle(Vector3 axis, float degrees) =>
            new Quaternion { axis = axis * Mathf.Sin(degrees * Mathf.Deg2Rad / 2), w = Mathf.Cos(degrees * Mathf.Deg2Rad / 2) };
    }

    public struct Ray
    {
        public readonly Vector3 origin, direction;

        public Ray(Vector3 origin, Vector3 direction)
        {
            this.origin = origin;
            this.direction = direction.normalized;
        }
    }

    public struct Rect
    {
        public readonly float x, y, width, height;

        public Rect(float x, float y, float width, float height) { this.x = x; this.y = y; this.width = width; this.height = height; }

        public Vector2 center => new Vector2(x + width / 2, y + height / 2);
        public Vector2 size => new Vector2(width, height);
        public Vector2 min => new Vector2(x, y);
        public Vector2 max => new Vector2(x + width, y + height);
        public bool Contains(Vector2 point) => point.x >= x && point.y >= y && point.x < x + width && point.y < y + height;
    }
}
