namespace Boneless
{
    using System;
    using UnityEngine;

    /// <summary>One clip, running from a start time at a speed. With a speed of 0, the start is the time in the clip itself.</summary>
    readonly struct Playback
    {
        const float rounding = 1e-4f;

        public readonly Clip Clip;
        readonly float start, speed;

        /// <summary>The values are the shader's: the clip's number, its start and its speed.</summary>
        public Playback(Manifest manifest, Vector4 values)
        {
            Clip = manifest.clips[0];
            foreach (Clip clip in manifest.clips)
                if (clip.number == (int)values.x) Clip = clip;
            start = values.y;
            speed = values.z;
        }

        public static Vector4 Started(Clip clip, float time, float speed, float offset, float fourth) =>
            new Vector4(clip.number, speed == 0 ? offset : time - offset / speed, speed, fourth);

        public bool Loops => speed != 0 && Clip.duration > 0 && Clip.loop == "loop";
        float Length => Clip.loop == "loop" ? Clip.period : Clip.duration;
        float Cycle => Clip.loop == "once" ? 0 : Clip.loop == "loop" ? Clip.period : 2 * Clip.duration;

        public float Elapsed(float time) => speed == 0 ? start : (time - start) * speed;

        /// <summary>When it next reaches its end going forward, counting from `since`; or infinity.</summary>
        public float EndAfter(float since)
        {
            if (speed <= 0) return float.PositiveInfinity;
            float laps = Cycle > 0 ? Mathf.Floor((Elapsed(since) - Length) / Cycle + rounding) + 1 : 0;
            return Math.Max(start + (Length + Math.Max(laps, 0) * Cycle) / speed, since);
        }

        /// <summary>The frame within the clip, with its fraction. Frames lie evenly from each knot to the next.</summary>
        float FrameAt(float seconds)
        {
            float[] knots = Clip.knots;
            if (knots == null || knots.Length == 0) return seconds / Clip.duration * (Clip.frames - 1);
            int at = 0;
            while (at + 4 < knots.Length && knots[at + 2] <= seconds) at += 2;
            float share = (seconds - knots[at]) / Math.Max(knots[at + 2] - knots[at], 1e-9f);
            return knots[at + 1] + (knots[at + 3] - knots[at + 1]) * Mathf.Clamp(share, 0, 1);
        }

        /// <summary>How far the shader is between the two frames that it blends.</summary>
        public float FramesAt(float time, out int first, out int second)
        {
            Clip clip = Clip;
            float elapsed = Elapsed(time);
            float seconds = Mathf.Clamp(elapsed, 0, clip.duration);
            if (speed != 0 && clip.duration > 0 && clip.loop != "once")
                seconds = clip.loop == "loop" ? Mathf.Repeat(elapsed, clip.period) : Mathf.PingPong(elapsed, clip.duration);
            int last = clip.first_frame + clip.frames - 1;
            bool isPastEnd = seconds >= clip.duration;
            float frame = isPastEnd ? last : clip.first_frame + FrameAt(seconds);
            first = Math.Min((int)(frame + 0.001f), last);
            second = isPastEnd ? clip.first_frame : Math.Min(first + 1, last);
            if (clip.stepped) return 0;
            return isPastEnd ? (seconds - clip.duration) / Math.Max(clip.period - clip.duration, 1e-9f) : Math.Max(frame - first, 0);
        }

        /// <summary>Reports each event that it passes from one time, inclusive, to another. With `toEnd`, that is the clip's end, whose own events come too.</summary>
        public void VisitEvents(float fromTime, float toTime, bool toEnd, Action<string> visit)
        {
            float from = Elapsed(fromTime), to = toEnd ? Math.Max(Elapsed(toTime) - rounding, from) : Elapsed(toTime);
            foreach (ClipEvent each in Clip.events)
            {
                if (each.time > Clip.duration + rounding) continue;
                bool comesTwice = Clip.loop == "ping-pong" && each.time > 0 && each.time < Clip.duration;
                int count = Passes(each.time, from, to) + (comesTwice ? Passes(Cycle - each.time, from, to) : 0);
                if (toEnd && each.time >= Length - rounding) count++;
                for (; count > 0; count--) visit(each.name);
            }
        }

        int Passes(float at, float from, float to)
        {
            float sign = to < from ? -1 : 1;
            if (Cycle <= 0) return sign * from <= sign * at && sign * at < sign * to ? 1 : 0;
            return Mathf.CeilToInt(sign * (to - at) / Cycle) - Mathf.CeilToInt(sign * (from - at) / Cycle);
        }
    }
}
