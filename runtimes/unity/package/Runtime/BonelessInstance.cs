namespace Boneless
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    /// <summary>What one instance plays. The shader does the rest, so an instance costs nothing between calls.</summary>
    public partial class BonelessInstance
    {
        /// <summary>A clip that has handed over in this frame, and whose last events are still to be sent.</summary>
        struct Stretch { public Playback playback; public float since, until; public bool reachedEnd; }

        public readonly Manifest Manifest;
        public Vector4 PlayValues, PreviousValues, TriggerValues;
        public readonly float[] Parameters;
        /// <summary>How far each parameter moved in the frame StepFrame. Only that frame's motion vectors read it, so it needs no clearing.</summary>
        public readonly float[] Steps;
        public float StepFrame;
        /// <summary>A bit for each hidden zone, for each layer of the outfit.</summary>
        public readonly uint[] Masks;
        public event Action Changed;
        /// <summary>Tells where it stands in the world, from which its variations follow if it has no seed.</summary>
        public Func<Vector3> Place = () => Vector3.zero;
        /// <summary>The same with its axes, for the wind. Null stands it upright at its Place.</summary>
        public Func<Matrix4x4> ObjectToWorld;
        /// <summary>Whether a posing pass draws it. Without one, layers do nothing.</summary>
        public bool HasPosingPass;

        internal readonly ClipLayer[] Layers = new ClipLayer[2];
        List<Stretch> stretches;
        float stretchFrame, playingSince;

        public static float Now => BonelessClock.Now;
        /// <summary>A bit for each object that shows.</summary>
        public ulong Shown { get; private set; }
        /// <summary>When the clip hands over to the one that it names as its next; or infinity.</summary>
        public float FollowsAt { get; private set; }

        public BonelessInstance(Manifest manifest)
        {
            Manifest = manifest;
            Parameters = Array.ConvertAll(manifest.paint.parameters, parameter => parameter.@default);
            Steps = new float[Parameters.Length];
            Masks = new uint[Math.Max(manifest.paint.layers.Length, 1)];
            Shown = BitsOf(manifest.objects.shown);
            Start(manifest.clips[0], Now, 0, 1, 0);
            Wear(Array.ConvertAll(manifest.paint.layers, layer => layer.name));
        }

        /// <summary>The clip whose events and root motion count: in a blend, the heavier one.</summary>
        Vector4 LeadValues => PreviousValues.w <= 0 && PlayValues.w < 0.5f ? PreviousValues : PlayValues;
        Playback Lead => new Playback(Manifest, LeadValues);

        /// <summary>Until this time, the posing pass has a fade, a blend or a layer to draw.</summary>
        internal float MixesUntil => !HasPosingPass ? float.NegativeInfinity : Math.Max(Math.Max(Layers[0].End, Layers[1].End),
            PreviousValues.w > 0 ? PlayValues.w + PreviousValues.w : PlayValues.w < 1 ? float.PositiveInfinity : float.NegativeInfinity);

        internal float FadeWeight(float time) => Mathf.Clamp(PreviousValues.w > 0 ? (time - PlayValues.w) / PreviousValues.w : PlayValues.w, 0, 1);

        static int Find<T>(T[] things, Func<T, string> nameOf, string name)
        {
            for (int index = 0; index < things.Length; index++)
                if (nameOf(things[index]) == name) return index;
            return -1;
        }

        static int IndexOf<T>(T[] things, Func<T, string> nameOf, string name, string kind)
        {
            int index = Find(things, nameOf, name);
            if (index >= 0) return index;
            string choice = things.Length == 0 ? "The export has none." : $"The export has: {string.Join(", ", Array.ConvertAll(things, nameOf.Invoke))}.";
            throw new ArgumentException($"Boneless: there is no {kind} \"{name}\". {choice}");
        }

        static ulong BitsOf(int[] numbers)
        {
            ulong bits = 0;
            foreach (int number in numbers) bits |= 1ul << number;
            return bits;
        }

        Clip ClipNamed(string name) => Manifest.clips[IndexOf(Manifest.clips, each => each.name, name, "clip")];

        /// <summary>The offset is the time in the clip to start from. A speed of 0 holds it.</summary>
        public void Play(string clip, float speed = 1, float offset = 0) => CrossFade(clip, 0, speed, offset);

        public void CrossFade(string clip, float seconds, float speed = 1, float offset = 0)
        {
            Clip found = ClipNamed(clip);
            Advance();
            Start(found, Now, seconds, speed, offset);
            Changed?.Invoke();
        }

        void Start(Clip clip, float time, float fade, float speed, float offset)
        {
            Vector4 next = Playback.Started(clip, time, speed, offset, fade > 0 ? time : 1);
            PreviousValues = fade > 0 ? LeadValues : next;
            PreviousValues.w = Math.Max(fade, 0);
            PlayValues = next;
            playingSince = time;
            FollowsAt = clip.next >= 0 ? Lead.EndAfter(time) : float.PositiveInfinity;
        }

        /// <summary>Plays two clips in step, with this weight of the second. The phase carries on, so it can be called each frame.</summary>
        public void Blend(string clipA, string clipB, float weight, float speed = 1)
        {
            Clip a = ClipNamed(clipA), b = ClipNamed(clipB);
            Advance();
            weight = Mathf.Clamp(weight, 0, 1);
            Playback lead = Lead;
            float phase = lead.Clip.period > 0 ? lead.Elapsed(Now) / lead.Clip.period : 0;
            // Whole laps stay while the same clips go on, so that root motion does not start again.
            if (lead.Clip.loop == "once") phase = Mathf.Clamp(phase, 0, 1);
            else if (speed == 0 || (lead.Clip != a && lead.Clip != b)) phase = Mathf.Repeat(phase, 1);
            float cycle = Mathf.Lerp(a.period, b.period, weight), rate = cycle > 0 ? speed / cycle : 0;
            EndStretch(Now, false);
            PreviousValues = Playback.Started(a, Now, rate * a.period, phase * a.period, 0);
            PlayValues = Playback.Started(b, Now, rate * b.period, phase * b.period, weight);
            playingSince = Now;
            FollowsAt = float.PositiveInfinity;
            Changed?.Invoke();
        }

        /// <summary>Starts each next clip that is due, as if at its exact moment. The player and the crowd call it.</summary>
        public void Advance()
        {
            if (FollowsAt > Now) return;
            // Clips of no length could name each other for ever.
            for (int count = 0; count < 256 && FollowsAt <= Now; count++)
            {
                Clip ended = Lead.Clip;
                EndStretch(FollowsAt, true);
                Start(new Playback(Manifest, new Vector4(ended.next, 0, 0, 0)).Clip, FollowsAt, ended.next_fade, 1, 0);
            }
            Changed?.Invoke();
        }

        void EndStretch(float until, bool reachedEnd)
        {
            stretches = stretches ?? new List<Stretch>();
            if (stretchFrame != BonelessClock.Frame) stretches.Clear();
            stretchFrame = BonelessClock.Frame;
            stretches.Add(new Stretch { playback = Lead, since = playingSince, until = until, reachedEnd = reachedEnd });
        }

        /// <summary>
        /// Plays a clip over the others in slot 0 or 1, on a bone and all below it, or with "" on all.
        /// An additive clip adds its difference from its first frame. The weight fades from the slot's present one.
        /// </summary>
        public void SetLayer(int slot, string clip, float weight = 1, string bone = "", bool additive = false, float fade = 0, float speed = 1, float offset = 0)
        {
            ClipLayer layer = Layers[Checked(slot)];
            layer.Play = Playback.Started(ClipNamed(clip), Now, speed, offset, additive ? 1 : 0);
            layer.FirstJoint = string.IsNullOrEmpty(bone) ? 0 : IndexOf(Manifest.joints, each => each.name, bone, "bone");
            layer.EndJoint = string.IsNullOrEmpty(bone) ? ClipLayer.AllJoints : Manifest.joints[layer.FirstJoint].end;
            layer.Since = Now;
            Layers[slot] = layer;
            SetLayerWeight(slot, weight, fade);
        }

        public void SetLayerWeight(int slot, float weight, float fade = 0)
        {
            if (!Layers[Checked(slot)].IsSet) return;
            Layers[slot].FadeTo(weight, Now, fade);
            Changed?.Invoke();
        }

        public void ClearLayer(int slot, float fade = 0) => SetLayerWeight(slot, 0, fade);

        static int Checked(int slot) => slot == 0 || slot == 1 ? slot : throw new ArgumentException($"Boneless: there is no layer slot {slot}. Use 0 or 1.");

        /// <summary>Plays a clip of the parts once: over the baked clip, if there is one. Any other clip plays as with Play.</summary>
        public void Trigger(string clip, float speed = 1)
        {
            int index = Find(Manifest.paint.triggers, each => each.name, clip);
            if (index < 0) Play(clip, speed);
            else TriggerValues = Playback.Started(Manifest.paint.triggers[index], Now, speed, 0, TriggerValues.w);
            Changed?.Invoke();
        }

        public void SetParameter(string name, float value)
        {
            int index = IndexOf(Manifest.paint.parameters, each => each.name, name, "parameter");
            if (StepFrame != BonelessClock.Frame) Array.Clear(Steps, 0, Steps.Length);
            StepFrame = BonelessClock.Frame;
            Steps[index] += value - Parameters[index];
            Parameters[index] = value;
            Changed?.Invoke();
        }

        /// <summary>From 1 to 16777215, so that variations stay the same when it moves; or 0 to go by its place.</summary>
        public void SetSeed(int seed)
        {
            TriggerValues.w = seed;
            Changed?.Invoke();
        }

        /// <summary>Shows these garments alone, and hides what they cover.</summary>
        public void Wear(params string[] garments)
        {
            Layer[] layers = Manifest.paint.layers;
            Layer[] worn = Array.ConvertAll(garments, name => layers[IndexOf(layers, each => each.name, name, "garment")]);
            for (int layer = 0; layer < layers.Length; layer++)
            {
                Masks[layer] = layer == 0 || Array.IndexOf(worn, layers[layer]) >= 0 ? 0 : uint.MaxValue;
                foreach (Layer garment in worn)
                    foreach (Cover cover in garment.hides)
                        foreach (int zone in cover.zones)
                            Masks[layer] |= cover.layer == layers[layer].name ? 1u << zone : 0;
            }
            Changed?.Invoke();
        }

        /// <summary>Shows these objects alone. A look's name stands for its objects.</summary>
        public void Show(params string[] names)
        {
            ObjectSet objects = Manifest.objects;
            ulong shown = 0;
            foreach (string name in names)
            {
                int look = Find(objects.looks, each => each.name, name);
                shown |= look >= 0 ? BitsOf(objects.looks[look].objects) : 1ul << IndexOf(objects.names, each => each, name, "object");
            }
            Shown = shown;
            Changed?.Invoke();
        }

        /// <summary>A float holds 24 bits, so a mask travels as two halves.</summary>
        public Vector4 HiddenValues(int layer) => new Vector4(Masks[layer] & 0xFFFF, Masks[layer] >> 16, 0, 0);
    }
}
