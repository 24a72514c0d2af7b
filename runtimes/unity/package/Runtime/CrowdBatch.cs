namespace Boneless
{
    using UnityEngine;
    using UnityEngine.Rendering;

    /// <summary>The instances of one draw.</summary>
    sealed class CrowdBatch
    {
        const int capacity = 500;

        readonly CrowdMember.Placement[] placements = new CrowdMember.Placement[capacity];
        readonly Vector4[][] vectors = new Vector4[ShaderValues.VectorIds.Length][];
        readonly float[][] floats;
        readonly MaterialPropertyBlock block = new MaterialPropertyBlock();
        BonelessCrowd.Piece piece;
        Mesh mesh;
        Vector3 min, max;
        int count;

        public CrowdBatch(Manifest manifest)
        {
            floats = new float[ShaderValues.FloatCount(manifest)][];
            for (int index = 0; index < floats.Length; index++) floats[index] = new float[capacity];
            for (int index = 0; index < vectors.Length; index++) vectors[index] = new Vector4[capacity];
        }

        public bool IsFull => count == capacity;

        /// <summary>`shown` is the piece's mesh without the hidden objects.</summary>
        public void Open(BonelessCrowd.Piece drawn, Mesh shown)
        {
            piece = drawn;
            mesh = shown;
            count = 0;
            min = Vector3.positiveInfinity;
            max = Vector3.negativeInfinity;
        }

        public void Add(CrowdMember member, int poseRow)
        {
            BonelessInstance instance = member.instance;
            for (int index = 0; index < vectors.Length; index++) vectors[index][count] = ShaderValues.VectorOf(instance, index, piece.layer, poseRow);
            for (int index = 0; index < floats.Length; index++) floats[index][count] = ShaderValues.FloatOf(instance, index);
            placements[count++] = member.placement;
            Widen(ref min.x, ref max.x, member.centre.x, member.radius);
            Widen(ref min.y, ref max.y, member.centre.y, member.radius);
            Widen(ref min.z, ref max.z, member.centre.z, member.radius);
        }

        static void Widen(ref float low, ref float high, float centre, float radius)
        {
            if (centre - radius < low) low = centre - radius;
            if (centre + radius > high) high = centre + radius;
        }

        public void Close(Texture poses)
        {
            for (int index = 0; index < vectors.Length; index++) block.SetVectorArray(ShaderValues.VectorIds[index], vectors[index]);
            for (int index = 0; index < floats.Length; index++) block.SetFloatArray(ShaderValues.FloatId(index), floats[index]);
            if (poses != null) block.SetTexture(ShaderValues.Poses, poses);
        }

        public void Draw(int layer)
        {
            for (int slot = 0; slot < piece.materials.Length; slot++)
            {
                if (mesh.GetIndexCount(slot) == 0) continue;
                var parameters = new RenderParams(piece.materials[slot])
                {
                    matProps = block, worldBounds = new Bounds((min + max) * 0.5f, max - min), layer = layer, receiveShadows = true,
                    shadowCastingMode = ShadowCastingMode.On, motionVectorMode = MotionVectorGenerationMode.Object,
                };
                Graphics.RenderMeshInstanced(parameters, mesh, slot, placements, count);
            }
        }
    }
}
