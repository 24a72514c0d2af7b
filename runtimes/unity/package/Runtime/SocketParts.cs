namespace Boneless
{
    using System;
    using UnityEngine;

    [Serializable]
    public class SocketMotion
    {
        public string kind, driver;
        public float[] pivot, axis, response, curve;
        public float amplitude, offset, rate, shift, rate_variation, shift_variation, repeat, weight;
        public int salt, parameter, amplitude_parameter, speed_parameter, time_parameter, clip;
    }

    /// <summary>Moves one instance's sockets as the shader's parts move the surface beneath them.</summary>
    public struct SocketParts
    {
        public float Time;
        public uint Seed;
        /// <summary>In the instance's own space.</summary>
        public Vector3 Wind;
        public float[] Parameters;
        /// <summary>Each is a clip's number, its start time, its speed and its weight.</summary>
        public Vector4[] Cues;

        /// <summary>The seed that the shader gives an instance that has none, from its place in the world.</summary>
        public static uint SeedOf(Vector3 place)
        {
            uint bits = 0;
            foreach (float coordinate in new[] { -place.x, place.y, place.z })
                bits = Scramble(unchecked(bits + (uint)(int)Mathf.Floor(coordinate * 64 + 0.37f)));
            return bits >> 8;
        }

        /// <summary>From -1 to 1.</summary>
        public float Random(int salt) => Seed == 0 ? 0 : SignedShare(unchecked(Scramble(Seed) + (uint)salt));

        /// <summary>The pose on the track counts only if baked motion carries the parts.</summary>
        public Pose Moved(Socket socket, Pose onTrack, bool isCarried)
        {
            if (socket.motions == null || socket.motions.Length == 0) return onTrack;
            var rest = new Pose(Manifest.VectorAt(socket.rest_position, 0), Manifest.RotationAt(socket.rest_rotation, 0));
            Pose pose = rest;
            foreach (SocketMotion motion in socket.motions)
            {
                float amount = motion.offset + motion.amplitude * Parameter(motion.amplitude_parameter, 1) * SignalOf(motion);
                Vector3 pivot = Manifest.VectorAt(motion.pivot, 0), axis = Manifest.VectorAt(motion.axis, 0), arm = pose.position - pivot;
                if (motion.kind == "slide") pose.position += axis * amount;
                if (motion.kind == "scale") pose.position += arm * Math.Max(amount, -1);
                if (motion.kind == "stretch") pose.position += axis * (Vector3.Dot(arm, axis) * Math.Max(amount, -1));
                if (motion.kind == "wind")
                {
                    Vector3 bend = TurnInWind(axis, Wind, motion.offset, motion.amplitude, SignalOf(motion)) * motion.weight;
                    amount = -bend.magnitude;
                    axis = bend.normalized;
                }
                else if (motion.kind != "turn") continue;
                // Unity's X runs the other way, and so do its turns.
                Quaternion turn = Quaternion.AngleAxis(-amount, axis);
                pose = new Pose(pivot + turn * arm, turn * pose.rotation);
            }
            if (!isCarried) return pose;
            Quaternion carry = onTrack.rotation * Quaternion.Inverse(rest.rotation);
            return new Pose(onTrack.position + carry * (pose.position - rest.position), carry * pose.rotation);
        }

        /// <summary>A limb's turn, as its axis times its degrees, as bl_bend() has it.</summary>
        static Vector3 TurnInWind(Vector3 pointing, Vector3 wind, float lean, float sway, float wave)
        {
            Vector3 sideways = new Vector3(wind.z, 0, -wind.x) * (0.3f * sway * wave * (4 * wave * wave - 3));
            Vector3 turn = Vector3.Cross(pointing, wind * (lean + sway * wave) + sideways);
            return turn * (80 / Math.Max(turn.magnitude, 80));
        }

        float Parameter(int index, float fallback) => index < 0 ? fallback : Parameters[index];

        float SignalOf(SocketMotion motion)
        {
            float[] response = motion.response;
            if (motion.driver == "parameter") return Mathf.Clamp(response[0] * Parameter(motion.parameter, 0) + response[1], response[2], response[3]);
            float rate = motion.rate * Parameter(motion.speed_parameter, 1) * (1 + motion.rate_variation * Random(motion.salt));
            float shift = motion.shift + motion.shift_variation * Random(motion.salt + 1);
            float cycles = rate * Parameter(motion.time_parameter, Time) + shift;
            if (motion.driver != "curve") return Wave(motion.driver, cycles);
            if (motion.clip < 0) return CurveAt(motion.curve, motion.time_parameter < 0 ? Mathf.Repeat(cycles, 1) : cycles);
            float sum = 0;
            foreach (Vector4 cue in Cues)
            {
                float seconds = cue.z == 0 ? cue.y : (Time - cue.y) * cue.z;
                if (cue.z != 0 && motion.repeat != 0)
                    seconds = motion.repeat > 0 ? Mathf.Repeat(seconds, motion.repeat) : Mathf.PingPong(seconds, -motion.repeat);
                if ((int)cue.x == motion.clip) sum += cue.w * CurveAt(motion.curve, rate * seconds + shift);
            }
            return sum;
        }

        static float Wave(string driver, float cycles)
        {
            switch (driver)
            {
                case "sine": return (float)Math.Sin(2 * Math.PI * cycles);
                case "triangle": return 1 - 4 * Math.Abs(Mathf.Repeat(cycles + 0.25f, 1) - 0.5f);
                case "square": return Mathf.Repeat(cycles, 1) < 0.5f ? 1 : -1;
                case "saw": return 2 * Mathf.Repeat(cycles + 0.5f, 1) - 1;
                case "noise":
                    int cell = (int)Mathf.Floor(2 * cycles);
                    float from = SignedShare(unchecked((uint)(cell + 1))), to = SignedShare(unchecked((uint)(cell + 2))), share = 2 * cycles - cell;
                    return from + (to - from) * share * share * (3 - 2 * share);
                default: return cycles;
            }
        }

        static float CurveAt(float[] samples, float share)
        {
            float place = Mathf.Clamp(share, 0, 1) * (samples.Length - 1);
            int whole = Math.Min((int)place, samples.Length - 2);
            return samples[whole] + (samples[whole + 1] - samples[whole]) * (place - whole);
        }

        static uint Scramble(uint bits)
        {
            bits = unchecked((bits ^ (bits >> 16)) * 2146121005u);
            bits = unchecked((bits ^ (bits >> 15)) * 1935289751u);
            return bits ^ (bits >> 16);
        }

        static float SignedShare(uint bits) => (Scramble(bits) >> 8) / 8388608f - 1;
    }
}
