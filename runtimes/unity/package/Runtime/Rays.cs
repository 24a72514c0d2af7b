namespace Boneless
{
    using System;
    using UnityEngine;

    /// <summary>Where a ray met a hit capsule.</summary>
    public struct BonelessHit
    {
        /// <summary>The instance's index in its crowd, or 0 for a player.</summary>
        public int index;
        public string capsule;
        public float distance;
        /// <summary>In the world's space.</summary>
        public Vector3 point;
    }

    /// <summary>Each gives how many times `direction` it is from the origin to a shape: 0 from inside, and infinity for a miss.</summary>
    static class Rays
    {
        const float miss = float.PositiveInfinity;

        public static float ToSphere(Vector3 origin, Vector3 direction, Vector3 centre, float radius)
        {
            Vector3 offset = origin - centre;
            if (offset.sqrMagnitude <= radius * radius) return 0;
            float squared = direction.sqrMagnitude;
            if (squared <= 0) return miss;
            // Measuring from the nearest point keeps its precision for a small shape that is far away.
            float nearest = -Vector3.Dot(offset, direction) / squared;
            float inside = radius * radius - (offset + direction * nearest).sqrMagnitude;
            return nearest < 0 || inside < 0 ? miss : nearest - Mathf.Sqrt(inside / squared);
        }

        public static float ToCapsule(Vector3 origin, Vector3 direction, Vector3 from, Vector3 to, float radius)
        {
            float ends = Math.Min(ToSphere(origin, direction, from, radius), ToSphere(origin, direction, to, radius));
            Vector3 axis = to - from;
            float squared = axis.sqrMagnitude;
            if (squared <= 0) return ends;
            // Seen along the axis, the side is a circle.
            float start = Vector3.Dot(origin - from, axis) / squared, rate = Vector3.Dot(direction, axis) / squared;
            float side = ToSphere(origin - axis * start, direction - axis * rate, from, radius);
            float along = start + rate * side;
            return side < ends && along >= 0 && along <= 1 ? side : ends;
        }
    }
}
