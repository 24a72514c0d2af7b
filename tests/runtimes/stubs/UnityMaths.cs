// The part of Unity's maths that the exports use.
using System;

namespace UnityEngine
{
    public struct Color { public Color(float r, float g, float b, float a) { } public Color gamma => this; }
    public struct Vector2 { public float x, y; public Vector2(float x, float y) { this.x = x; this.y = y; } }
    public struct Pose { public Vector3 position; public Quaternion rotation; public Pose(Vector3 p, Quaternion r) { position = p; rotation = r; } }
    public struct Plane { public Vector3 normal; public float distance; }

    public struct Vector4
    {
        public float x, y, z, w;
        public Vector4(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
        public float sqrMagnitude => x * x + y * y + z * z + w * w;
        public static bool operator ==(Vector4 a, Vector4 b) => a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
        public static bool operator !=(Vector4 a, Vector4 b) => !(a == b);
        public override bool Equals(object other) => other is Vector4 vector && this == vector;
        public override int GetHashCode() => 0;
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }
        public static Vector3 zero => new Vector3();
        public static Vector3 one => new Vector3(1, 1, 1);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 positiveInfinity => one * float.PositiveInfinity;
        public static Vector3 negativeInfinity => one * float.NegativeInfinity;
        public float sqrMagnitude => Dot(this, this);
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        public Vector3 normalized => magnitude > 1e-5f ? this * (1 / magnitude) : zero;
        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator *(Vector3 a, float d) => new Vector3(a.x * d, a.y * d, a.z * d);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static float Dot(Vector3 a, Vector3 b) => a.x * b.x + a.y * b.y + a.z * b.z;
        public static Vector3 Cross(Vector3 a, Vector3 b) => new Vector3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
        public static Vector3 Min(Vector3 a, Vector3 b) => new Vector3(Math.Min(a.x, b.x), Math.Min(a.y, b.y), Math.Min(a.z, b.z));
        public static Vector3 Max(Vector3 a, Vector3 b) => new Vector3(Math.Max(a.x, b.x), Math.Max(a.y, b.y), Math.Max(a.z, b.z));
        public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => a + (b - a) * Mathf.Clamp(t, 0, 1);
        public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        public Quaternion(float x, float y, float z, float w) { this.x = x; this.y = y; this.z = z; this.w = w; }
        public static Quaternion identity => new Quaternion(0, 0, 0, 1);
        public static Quaternion Inverse(Quaternion q) => new Quaternion(-q.x, -q.y, -q.z, q.w);
        public static Quaternion AngleAxis(float angle, Vector3 axis)
        {
            Vector3 part = axis * (float)Math.Sin(angle * Math.PI / 360);
            return new Quaternion(part.x, part.y, part.z, (float)Math.Cos(angle * Math.PI / 360));
        }
        public static Quaternion operator *(Quaternion a, Quaternion b) => new Quaternion(
            a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y, a.w * b.y - a.x * b.z + a.y * b.w + a.z * b.x,
            a.w * b.z + a.x * b.y - a.y * b.x + a.z * b.w, a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z);
        public static Vector3 operator *(Quaternion q, Vector3 v)
        {
            Quaternion turned = q * new Quaternion(v.x, v.y, v.z, 0) * Inverse(q);
            return new Vector3(turned.x, turned.y, turned.z);
        }
        public static Quaternion Slerp(Quaternion a, Quaternion b, float t)
        {
            double cosine = a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w, angle = Math.Acos(Math.Min(Math.Abs(cosine), 0.9999999));
            t = Mathf.Clamp(t, 0, 1);
            float p = (float)(Math.Sin((1 - t) * angle) / Math.Sin(angle)), q = (float)(Math.Sin(t * angle) / Math.Sin(angle)) * (cosine < 0 ? -1 : 1);
            return new Quaternion(p * a.x + q * b.x, p * a.y + q * b.y, p * a.z + q * b.z, p * a.w + q * b.w);
        }
    }

    // Affine only.
    public struct Matrix4x4
    {
        Vector3 x, y, z, move;
        public float m11 => y.y;
        public static Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s) =>
            new Matrix4x4 { x = q * new Vector3(s.x, 0, 0), y = q * new Vector3(0, s.y, 0), z = q * new Vector3(0, 0, s.z), move = pos };
        public static Matrix4x4 Translate(Vector3 vector) => TRS(vector, Quaternion.identity, Vector3.one);
        public static Matrix4x4 operator *(Matrix4x4 a, Matrix4x4 b) =>
            new Matrix4x4 { x = a.MultiplyVector(b.x), y = a.MultiplyVector(b.y), z = a.MultiplyVector(b.z), move = a.MultiplyPoint3x4(b.move) };
        public static bool operator ==(Matrix4x4 a, Matrix4x4 b) =>
            (a.x - b.x).sqrMagnitude + (a.y - b.y).sqrMagnitude + (a.z - b.z).sqrMagnitude + (a.move - b.move).sqrMagnitude == 0;
        public static bool operator !=(Matrix4x4 a, Matrix4x4 b) => !(a == b);
        public override bool Equals(object other) => other is Matrix4x4 matrix && this == matrix;
        public override int GetHashCode() => 0;
        public Vector3 GetPosition() => move;
        public Vector3 MultiplyPoint3x4(Vector3 point) => MultiplyVector(point) + move;
        public Vector3 MultiplyVector(Vector3 v) => x * v.x + y * v.y + z * v.z;

        public Vector4 GetColumn(int index)
        {
            Vector3 column = index == 0 ? x : index == 1 ? y : index == 2 ? z : move;
            return new Vector4(column.x, column.y, column.z, index / 3);
        }

        public Matrix4x4 inverse
        {
            get
            {
                float share = 1 / Vector3.Dot(x, Vector3.Cross(y, z));
                Vector3 a = Vector3.Cross(y, z) * share, b = Vector3.Cross(z, x) * share, c = Vector3.Cross(x, y) * share;
                var result = new Matrix4x4 { x = new Vector3(a.x, b.x, c.x), y = new Vector3(a.y, b.y, c.y), z = new Vector3(a.z, b.z, c.z) };
                result.move = result.MultiplyVector(move * -1);
                return result;
            }
        }
    }

    public struct Bounds
    {
        public Vector3 min, max;
        public Bounds(Vector3 center, Vector3 size) { min = center - size * 0.5f; max = center + size * 0.5f; }
        public Vector3 center => (min + max) * 0.5f;
        public Vector3 size => max - min;
        public Vector3 extents => size * 0.5f;
        public void Encapsulate(Bounds bounds) { Encapsulate(bounds.min); Encapsulate(bounds.max); }
        public void Encapsulate(Vector3 point) { min = Vector3.Min(min, point); max = Vector3.Max(max, point); }
    }

    public struct Mathf
    {
        public const float Rad2Deg = 57.29578f;
        public static float Clamp(float value, float min, float max) => Math.Max(min, Math.Min(value, max));
        public static int Clamp(int value, int min, int max) => Math.Max(min, Math.Min(value, max));
        public static float Lerp(float a, float b, float t) => a + (b - a) * Clamp(t, 0, 1);
        public static float Floor(float f) => (float)Math.Floor(f);
        public static int CeilToInt(float f) => (int)Math.Ceiling(f);
        public static int RoundToInt(float f) => (int)Math.Round(f);
        public static float Sqrt(float f) => (float)Math.Sqrt(f);
        public static float Log(float f, float p) => (float)Math.Log(f, p);
        public static float Repeat(float t, float length) => t - Floor(t / length) * length;
        public static float PingPong(float t, float length) => length - Math.Abs(Repeat(t, 2 * length) - length);
        public static int NextPowerOfTwo(int value) => value <= 1 ? 1 : 2 * NextPowerOfTwo((value + 1) / 2);
    }
}
