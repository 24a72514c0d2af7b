namespace Boneless
{
    using System.Collections.Generic;
    using UnityEngine;

    /// <summary>Leaves hidden objects out of a mesh's indices, so that they cost nothing to draw. `shown` has a bit for each object.</summary>
    public static class Looks
    {
        static readonly Dictionary<Mesh, Dictionary<ulong, Mesh>> built = new Dictionary<Mesh, Dictionary<ulong, Mesh>>();

        /// <summary>One mesh for all that show the same objects, built when it is first asked for.</summary>
        public static Mesh Of(BonelessCrowd.Piece piece, ulong shown)
        {
            if (piece.objects == null || piece.objects.Length == 0) return piece.mesh;
            if (!built.TryGetValue(piece.mesh, out Dictionary<ulong, Mesh> looks)) looks = built[piece.mesh] = new Dictionary<ulong, Mesh>();
            // Unity destroys them when Play mode ends.
            if (!looks.TryGetValue(shown, out Mesh mesh) || mesh == null) mesh = looks[shown] = Build(piece, shown);
            return mesh;
        }

        /// <summary>A new mesh, or the piece's own if it has nothing to hide.</summary>
        public static Mesh Build(BonelessCrowd.Piece piece, ulong shown)
        {
            Mesh mesh = piece.mesh;
            for (int slot = 0; slot < piece.mesh.subMeshCount && piece.objects.Length > 0; slot++)
            {
                int[] corners = piece.mesh.GetTriangles(slot);
                var kept = new List<int>(corners.Length);
                for (int corner = 0; corner < corners.Length; corner++)
                {
                    if ((shown >> piece.objects[corners[corner - corner % 3]] & 1) != 0) kept.Add(corners[corner]);
                }
                if (kept.Count == corners.Length) continue;
                if (mesh == piece.mesh) mesh = Object.Instantiate(piece.mesh);
                mesh.SetTriangles(kept, slot, false);
            }
            return mesh;
        }

        /// <summary>The mesh that a static or skinned renderer draws.</summary>
        public static Mesh MeshOf(Renderer renderer) =>
            renderer is SkinnedMeshRenderer skinned ? skinned.sharedMesh : renderer.TryGetComponent(out MeshFilter filter) ? filter.sharedMesh : null;

        public static void SetMesh(Renderer renderer, Mesh mesh)
        {
            if (renderer is SkinnedMeshRenderer skinned) skinned.sharedMesh = mesh;
            else if (renderer.TryGetComponent(out MeshFilter filter)) filter.sharedMesh = mesh;
        }
    }
}
