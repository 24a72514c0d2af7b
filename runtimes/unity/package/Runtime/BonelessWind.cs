namespace Boneless
{
    using System;
    using UnityEngine;

    /// <summary>The wind of the whole game.</summary>
    public static class BonelessWind
    {
        // The export's +X is Unity's -X.
        static Vector3 flow = new Vector3(-1, 0, 0);
        static float gustiness = 0.5f;

        /// <summary>`direction` is where it blows to in the world. A strength of 1 is a fresh breeze, and gusts run from 0 to 1.</summary>
        public static void Set(Vector3 direction, float strength = 1, float gusts = 0.5f)
        {
            flow = direction.normalized * Math.Max(strength, 0);
            gustiness = Mathf.Clamp(gusts, 0, 1);
            Send();
        }

        internal static void Send() => Shader.SetGlobalVector("_BonelessWind", new Vector4(flow.x, flow.y, flow.z, gustiness));

        /// <summary>In the space of an instance, as bl_wind_at() has it.</summary>
        internal static Vector3 At(Matrix4x4 inWorld, float time)
        {
            Vector3 heading = flow.normalized, place = inWorld.GetPosition();
            float along = (Vector3.Dot(place, heading) - 6 * time) / 24, across = (place.z * heading.x - place.x * heading.z) / 40;
            float gust = 0.6f * Wave(along + 0.15f * Wave(across)) + 0.4f * Wave(0.37f * along + 0.5f * across);
            Func<float, float, float, float> share = (x, y, z) => Vector3.Dot(heading, inWorld.MultiplyVector(new Vector3(x, y, z)).normalized);
            return new Vector3(share(1, 0, 0), share(0, 1, 0), share(0, 0, 1)) * Math.Min(flow.magnitude * (1 + gustiness * gust), 3);
        }

        static float Wave(float cycles) => (float)Math.Sin(2 * Math.PI * cycles);
    }
}
