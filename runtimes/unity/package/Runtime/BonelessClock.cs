namespace Boneless
{
    using System;
    using UnityEngine;

    /// <summary>Gives every shader the time once a frame, and wakes whoever waits for it.</summary>
    public static class BonelessClock
    {
        /// <summary>With the last frame's time and this one's.</summary>
        public static event Action<float, float> Ticked;
        /// <summary>Comes after Ticked, whose listeners may still start a fade.</summary>
        internal static event Action Posing;
        static float last;

        public static float Now => Application.isPlaying ? Time.time : 0;
        /// <summary>It wraps where a float runs out of whole numbers.</summary>
        public static float Frame => Time.frameCount & 0xFFFFFF;

        [RuntimeInitializeOnLoadMethod]
        static void Start()
        {
            last = Now;
            BonelessWind.Send();
            Application.onBeforeRender -= Tick;
            Application.onBeforeRender += Tick;
        }

        static void Tick()
        {
            float before = last;
            last = Now;
            Shader.SetGlobalVector("_BonelessTime", new Vector4(last, before, Frame, 0));
            Ticked?.Invoke(before, last);
            Posing?.Invoke();
        }
    }
}
