namespace Boneless
{
    using System;
    using UnityEngine;

    /// <summary>The travel and the turn that were taken out of a clip's poses, over all its loops.</summary>
    static class RootPath
    {
        /// <summary>In degrees about Unity's Y, which turns the other way than the manifest's.</summary>
        public static float Turn(Manifest manifest, Playback playback, float time)
        {
            float[] track = manifest.root_turn;
            if (track == null || track.Length == 0) return 0;
            float amount = playback.FramesAt(time, out int first, out int second);
            float to = playback.Loops && second < first ? LapTurn(manifest, playback.Clip) : -Mathf.Rad2Deg * track[second];
            return Mathf.Lerp(-Mathf.Rad2Deg * track[first], to, amount) + (playback.Loops ? LapTurn(manifest, playback.Clip) * Laps(playback, time) : 0);
        }

        public static Vector3 Travel(Manifest manifest, Playback playback, float time)
        {
            float[] track = manifest.root_motion;
            if (track == null || track.Length == 0) return Vector3.zero;
            Clip clip = playback.Clip;
            float amount = playback.FramesAt(time, out int first, out int second);
            if (!playback.Loops) return Vector3.Lerp(Manifest.VectorAt(track, first), Manifest.VectorAt(track, second), amount);

            Vector3 lap = Manifest.VectorAt(track, clip.first_frame + clip.frames - 1) * (clip.period / clip.duration);
            Vector3 within = Vector3.Lerp(Manifest.VectorAt(track, first), second < first ? lap : Manifest.VectorAt(track, second), amount);
            float laps = Laps(playback, time), turn = LapTurn(manifest, clip);
            // Each lap is turned by those before it, so their sum is a chord of the circle that they walk.
            double half = turn * Math.PI / 360;
            Vector3 chord = Math.Abs(Math.Sin(half)) < 1e-6 ? lap * laps
                : Quaternion.AngleAxis((laps - 1) * turn / 2, Vector3.up) * lap * (float)(Math.Sin(laps * half) / Math.Sin(half));
            return new Vector3(chord.x, lap.y * laps, chord.z) + Quaternion.AngleAxis(laps * turn, Vector3.up) * within;
        }

        static float Laps(Playback playback, float time) => Mathf.Floor(playback.Elapsed(time) / playback.Clip.period);

        static float LapTurn(Manifest manifest, Clip clip) => manifest.root_turn == null || manifest.root_turn.Length == 0 ? 0
            : -Mathf.Rad2Deg * manifest.root_turn[clip.first_frame + clip.frames - 1] * (clip.period / clip.duration);
    }
}
