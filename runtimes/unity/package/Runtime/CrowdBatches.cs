namespace Boneless
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    sealed class CrowdMember
    {
        // Unity finds these two fields by their names.
        public struct Placement { public Matrix4x4 objectToWorld, prevObjectToWorld; }

        public BonelessInstance instance;
        public Placement placement;
        /// <summary>The sphere that holds it in every pose.</summary>
        public Vector3 centre;
        public float radius;
        /// <summary>That of its longest axis.</summary>
        public float scale;
    }

    /// <summary>Sorts a crowd into draws by look and piece. It fills the same batches again and again, so a frame allocates nothing.</summary>
    sealed class CrowdBatches
    {
        readonly Manifest manifest;
        readonly List<CrowdBatch> batches = new List<CrowdBatch>();
        /// <summary>For each look, each piece's batch that is being filled.</summary>
        readonly Dictionary<ulong, CrowdBatch[]> filling = new Dictionary<ulong, CrowdBatch[]>();
        BonelessCrowd.Piece[] pieces;
        int count;

        public CrowdBatches(Manifest manifest) => this.manifest = manifest;

        public void Open(BonelessCrowd.Piece[] drawn)
        {
            if (pieces != drawn) filling.Clear();
            pieces = drawn;
            count = 0;
            foreach (CrowdBatch[] each in filling.Values) Array.Clear(each, 0, each.Length);
        }

        public void Add(CrowdMember member, int lod, int poseRow)
        {
            ulong shown = member.instance.Shown;
            if (!filling.TryGetValue(shown, out CrowdBatch[] open)) open = filling[shown] = new CrowdBatch[pieces.Length];
            for (int index = 0; index < pieces.Length; index++)
            {
                BonelessCrowd.Piece piece = pieces[index];
                if (piece.lod != lod || member.instance.Masks[piece.layer] == uint.MaxValue) continue;
                if (open[index] == null || open[index].IsFull)
                {
                    if (count == batches.Count) batches.Add(new CrowdBatch(manifest));
                    open[index] = batches[count++];
                    open[index].Open(piece, Looks.Of(piece, shown));
                }
                open[index].Add(member, poseRow);
            }
        }

        public void Close(Texture poses)
        {
            for (int index = 0; index < count; index++) batches[index].Close(poses);
        }

        public void Draw(int layer)
        {
            for (int index = 0; index < count; index++) batches[index].Draw(layer);
        }
    }
}
