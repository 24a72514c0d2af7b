namespace Boneless
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    /// <summary>Draws many instances of any export with no objects. Its batches are filled again only when an instance or the view changes.</summary>
    public class BonelessCrowd : MonoBehaviour
    {
        [Serializable]
        public class Piece
        {
            public Mesh mesh;
            public Material[] materials;
            public int layer, lod;
            /// <summary>Each vertex's object, or empty. A build may strip the UV set that holds them, since no shader reads it.</summary>
            [HideInInspector] public byte[] objects = { };
        }

        /// <summary>A steady instance is posed only if its LOD has this many vertices for each bone, to share the pass's cost.</summary>
        const int verticesPerBone = 24;

        public BonelessAsset asset;
        [Tooltip("How many instances to set out in rows at the start.")] public int startCount = 100;
        [Tooltip("The camera that culling and LODs go by. Empty is the main camera.")] public Camera viewer;
        [Tooltip("Leaves out what that camera cannot see. Turn it off if other cameras show the crowd.")] public bool cull = true;
        [Tooltip("Instances this many metres outside the view are still drawn, for their shadows.")] public float shadowMargin = 5;
        [Tooltip("Each instance shows the coarsest LOD that strays by at most this many pixels. 0 goes by Lod Distance.")] public float pixelError = 1;
        [Tooltip("Without a pixel error, where the first LOD begins. Each further one begins twice as far away.")] public float lodDistance = 15;
        [Tooltip("Blends joint by joint. Without it, limbs shorten a little in a fade, and layers do nothing.")] public bool posingPass = true;
        [Tooltip("The asset sets it.")] public TextAsset manifest;
        public Piece[] pieces = { };

        /// <summary>Gets the index of the instance, and the name of the event.</summary>
        public event Action<int, string> ClipEvent;

        readonly List<CrowdMember> members = new List<CrowdMember>();
        readonly CrowdView view = new CrowdView();
        CrowdBatches batches;
        [NonSerialized] Manifest data;
        Bounds bounds;
        float[] lodErrors;
        int[] lodVertices;
        PosePass poses;
        Action<string> send;
        int sender, nextSender;
        float sentUntil;
        /// <summary>The earliest times at which a clip hands over, and at which a fade or layer ends.</summary>
        float followsAt = float.PositiveInfinity, settlesAt = float.PositiveInfinity;
        Vector4 sortedBy;
        bool isStale, hasMoved, isPosing;

        public int Count => members.Count;
        public BonelessInstance this[int index] => members[index].instance;

        protected virtual BonelessInstance NewInstance(TextAsset text) => new BonelessInstance(Manifest.Of(text));

        void Prepare()
        {
            if (data != null) return;
            if (asset != null && asset.manifest != manifest)
            {
                manifest = asset.manifest;
                pieces = asset.pieces;
            }
            if (manifest == null) throw new InvalidOperationException($"Boneless: {name} has no asset. Give it the one that was built beside the export.");
            data = Manifest.Of(manifest);
            bounds = data.LocalBounds();
            batches = new CrowdBatches(data);
            lodErrors = data.LodErrors();
            lodVertices = new int[lodErrors.Length];
            foreach (MeshFile mesh in data.meshes) lodVertices[mesh.lod] += mesh.vertices;
            isPosing = CanPose;
        }

        bool CanPose => posingPass && asset != null && asset.CanPose;

        /// <summary>The matrix is in the world's space.</summary>
        public BonelessInstance Add(Matrix4x4 matrix)
        {
            Prepare();
            var member = new CrowdMember { instance = NewInstance(manifest) };
            member.placement.prevObjectToWorld = matrix;
            member.instance.HasPosingPass = isPosing;
            member.instance.Place = () => member.placement.objectToWorld.GetPosition();
            member.instance.ObjectToWorld = () => member.placement.objectToWorld;
            member.instance.Changed += () => Notice(member);
            members.Add(member);
            Place(member, matrix);
            return member.instance;
        }

        public void Move(int index, Matrix4x4 matrix)
        {
            Place(members[index], matrix);
            hasMoved = true;
        }

        public void RemoveAt(int index)
        {
            members.RemoveAt(index);
            // A listener may remove an instance while events go out.
            if (index < nextSender) nextSender--;
            isStale = true;
        }

        /// <summary>Finds the nearest hit capsule of any instance, along a ray in the world.</summary>
        public bool Raycast(Vector3 origin, Vector3 direction, out BonelessHit hit, float maxDistance = float.PositiveInfinity)
        {
            hit = new BonelessHit();
            direction = direction.normalized;
            for (int index = 0; index < members.Count; index++)
            {
                CrowdMember member = members[index];
                float toBounds = Rays.ToSphere(origin, direction, member.centre, member.radius);
                if (toBounds > maxDistance || float.IsInfinity(toBounds)) continue;
                if (!member.instance.Raycast(member.placement.objectToWorld, origin, direction, out BonelessHit nearer, maxDistance)) continue;
                hit = nearer;
                hit.index = index;
                maxDistance = hit.distance;
            }
            return hit.capsule != null;
        }

        void Place(CrowdMember member, Matrix4x4 matrix)
        {
            member.placement.objectToWorld = matrix;
            member.scale = Mathf.Sqrt(Math.Max(matrix.GetColumn(0).sqrMagnitude, Math.Max(matrix.GetColumn(1).sqrMagnitude, matrix.GetColumn(2).sqrMagnitude)));
            member.centre = matrix.MultiplyPoint3x4(bounds.center);
            member.radius = bounds.extents.magnitude * member.scale;
            Notice(member);
        }

        void Notice(CrowdMember member)
        {
            isStale = true;
            followsAt = Math.Min(followsAt, member.instance.FollowsAt);
        }

        void Start()
        {
            if (startCount <= 0) return;
            Prepare();
            int side = Mathf.CeilToInt(Mathf.Sqrt(startCount));
            Vector3 size = bounds.size;
            for (int index = 0; index < startCount; index++)
                Add(transform.localToWorldMatrix * Matrix4x4.Translate(new Vector3(index % side * size.x, 0, index / side * size.z)))
                    .Play(data.clips[0].name, 1, index * 0.618f % 1 * data.clips[0].duration);
        }

        void OnEnable() => sentUntil = BonelessClock.Now;

        void OnDisable()
        {
            poses?.Dispose();
            poses = null;
            isStale = true;
        }

        void LateUpdate()
        {
            float before = sentUntil, now = sentUntil = BonelessClock.Now;
            if (data == null) return;
            if (isPosing != CanPose) SetPosing(!isPosing);
            if (followsAt <= now) Advance();
            for (nextSender = 0; ClipEvent != null && nextSender < members.Count;)
                members[sender = nextSender++].instance.VisitEvents(before, now, send ?? (send = Send));

            var settings = new Vector4(cull ? 1 : 0, shadowMargin, pixelError, lodDistance);
            if (view.Follow(viewer != null ? viewer : Camera.main) || isStale || settlesAt <= now || settings != sortedBy) Sort(now);
            sortedBy = settings;
            batches.Draw(gameObject.layer);
            if (hasMoved) Settle();
        }

        void Send(string eventName) => ClipEvent?.Invoke(sender, eventName);

        void SetPosing(bool isOn)
        {
            isPosing = isOn;
            isStale = true;
            foreach (CrowdMember member in members) member.instance.HasPosingPass = isOn;
        }

        void Advance()
        {
            followsAt = float.PositiveInfinity;
            for (int index = 0; index < members.Count; index++)
            {
                members[index].instance.Advance();
                Notice(members[index]);
            }
        }

        /// <summary>The next frame's motion vectors start from where this one drew.</summary>
        void Settle()
        {
            foreach (CrowdMember member in members) member.placement.prevObjectToWorld = member.placement.objectToWorld;
            hasMoved = false;
            isStale = true;
        }

        void Sort(float now)
        {
            isStale = false;
            settlesAt = float.PositiveInfinity;
            if (isPosing && poses == null) poses = new PosePass(asset);
            poses?.Clear();
            batches.Open(pieces);
            int lastLod = 0;
            foreach (Piece piece in pieces) lastLod = Math.Max(lastLod, Math.Min(piece.lod, lodErrors.Length - 1));
            foreach (CrowdMember member in members)
            {
                if (cull && !view.Sees(member.centre, member.radius + shadowMargin)) continue;
                int lod = LodOf(member, lastLod);
                batches.Add(member, lod, isPosing ? PoseRowOf(member.instance, lod, now) : -1);
            }
            batches.Close(poses?.Texture);
        }

        int LodOf(CrowdMember member, int lod)
        {
            if (pixelError <= 0 || lodErrors[lod] <= 0 || !view.HasCamera)
            {
                float steps = Mathf.Log(Math.Max(view.DistanceTo(member.placement.objectToWorld.GetPosition()) / lodDistance, 1), 2);
                return Mathf.Clamp(Mathf.CeilToInt(steps), 0, lod);
            }
            float allowed = pixelError * view.PixelSize(member.centre, member.radius) / member.scale;
            while (lod > 0 && lodErrors[lod] > allowed) lod--;
            return lod;
        }

        int PoseRowOf(BonelessInstance instance, int lod, float now)
        {
            float mixesUntil = instance.MixesUntil;
            if (now < mixesUntil) settlesAt = Math.Min(settlesAt, mixesUntil);
            else if (lodVertices[lod] < verticesPerBone * data.layout.elements || !poses.HasRoomToSpare) return -1;
            int row = poses.Add();
            if (row >= 0) poses.Write(row, instance);
            return row;
        }
    }
}
