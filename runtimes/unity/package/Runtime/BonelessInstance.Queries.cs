namespace Boneless
{
    using System;
    using UnityEngine;

    // What a game can ask of an instance. Each answer agrees with what the shader draws at this time.
    public partial class BonelessInstance
    {
        /// <summary>In the instance's own space.</summary>
        public Pose SocketPose(string name)
        {
            Socket socket = Manifest.sockets[IndexOf(Manifest.sockets, each => each.name, name, "socket")];
            Advance();
            Pose pose = new JointBlend(this, Now).Of(socket);
            SocketParts parts = Parts();
            bool isCarried = Manifest.mode != "parts";
            if (socket.motions != null && socket.motions.Length > 0)
            {
                float weight = FadeWeight(Now);
                parts.Cues = isCarried ? new[] { Cue(TriggerValues, 1) } : new[] { Cue(PreviousValues, 1 - weight), Cue(PlayValues, weight) };
                parts.Wind = BonelessWind.At(ObjectToWorld?.Invoke() ?? Matrix4x4.Translate(Place()), Now);
                pose = parts.Moved(socket, pose, isCarried);
            }
            pose.position *= SizeOf(parts);
            return pose;
        }

        static Vector4 Cue(Vector4 play, float weight) => new Vector4(play.x, play.y, play.z, weight);

        SocketParts Parts() =>
            new SocketParts { Time = Now, Seed = TriggerValues.w > 0 ? (uint)TriggerValues.w : SocketParts.SeedOf(Place()), Parameters = Parameters };

        float SizeOf(SocketParts parts) => 1 + Manifest.paint.variation.scale * parts.Random(0);

        /// <summary>How far the current clip has travelled since its start, over all its loops.</summary>
        public Vector3 RootMotion()
        {
            Advance();
            return RootPath.Travel(Manifest, Lead, Now);
        }

        /// <summary>How far the current clip has turned since its start, in degrees about Y.</summary>
        public float RootTurn()
        {
            Advance();
            return RootPath.Turn(Manifest, Lead, Now);
        }

        /// <summary>Finds the nearest hit capsule along a ray in the world, for the instance placed by this matrix.</summary>
        public bool Raycast(Matrix4x4 matrix, Vector3 origin, Vector3 direction, out BonelessHit hit, float maxDistance = float.PositiveInfinity)
        {
            hit = new BonelessHit { distance = float.PositiveInfinity };
            direction = direction.normalized;
            Matrix4x4 inverse = matrix.inverse;
            Vector3 from = inverse.MultiplyPoint3x4(origin), along = inverse.MultiplyVector(direction);
            Bounds bounds = Manifest.LocalBounds();
            float toBounds = Rays.ToSphere(from, along, bounds.center, bounds.extents.magnitude);
            if (along.sqrMagnitude <= 0 || toBounds > maxDistance || float.IsInfinity(toBounds)) return false;

            Advance();
            var blend = new JointBlend(this, Now);
            float size = SizeOf(Parts());
            foreach (HitCapsule capsule in Manifest.capsules)
            {
                Pose joint = blend.OfJoint(capsule.joint);
                float distance = Rays.ToCapsule(from, along, (joint.position + joint.rotation * Manifest.VectorAt(capsule.from, 0)) * size,
                                                (joint.position + joint.rotation * Manifest.VectorAt(capsule.to, 0)) * size, capsule.radius * size);
                if (distance < hit.distance && distance <= maxDistance)
                    hit = new BonelessHit { capsule = capsule.name, distance = distance, point = origin + direction * distance };
            }
            return hit.capsule != null;
        }

        /// <summary>Reports each event that the current clip and the layers pass from one time, inclusive, to another.</summary>
        public void VisitEvents(float fromTime, float toTime, Action<string> visit)
        {
            Advance();
            // A listener may start another clip, which must not change what has been passed.
            Playback lead = Lead;
            float since = playingSince;
            for (int index = 0, count = stretches?.Count ?? 0; index < count && index < stretches.Count; index++)
            {
                Stretch stretch = stretches[index];
                if (fromTime < stretch.until && stretch.until <= toTime)
                    stretch.playback.VisitEvents(Math.Max(fromTime, stretch.since), stretch.until, stretch.reachedEnd, visit);
            }
            // A clip that began within the span has not passed what lies before its offset.
            lead.VisitEvents(Math.Max(fromTime, since), toTime, false, visit);
            foreach (ClipLayer layer in Layers)
            {
                float from = Math.Max(fromTime, layer.Since), to = Math.Min(toTime, layer.End);
                if (HasPosingPass && from < to) new Playback(Manifest, layer.Play).VisitEvents(from, to, false, visit);
            }
        }
    }
}
