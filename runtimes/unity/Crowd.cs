// Written by Boneless; exporting again replaces it.
namespace Boneless_{{PREFIX}}
{
    // In here, these come before a project's own global Path, Action or Time.
    using System;
    using System.Collections.Generic;
    using UnityEngine;
    using UnityEngine.Rendering;

    /// <summary>Draws many instances with no objects. Its batches are made again only when something changes.</summary>
    public class {{CROWD}} : MonoBehaviour
    {
        [Serializable] public class Piece { public Mesh mesh; public Material[] materials; public int layer, lod; }

        // Unity finds these two fields by their names.
        struct Placement { public Matrix4x4 objectToWorld, prevObjectToWorld; }

        class Batch { public Piece piece; public Placement[] placements; public MaterialPropertyBlock block; public Bounds bounds; }

        public TextAsset manifest;
        public Piece[] pieces = { };
        [Tooltip("Where the first LOD begins. Each further one begins twice as far away.")] public float lodDistance = 15;
        [Tooltip("How many instances to set out in rows at the start.")] public int startCount = 100;

        /// <summary>Gets the index of the instance, and the name of the event.</summary>
        public event Action<int, string> ClipEvent;

        const int batchSize = 500;
        readonly List<Instance> instances = new List<Instance>();
        readonly List<Placement> placements = new List<Placement>();
        readonly List<Batch> batches = new List<Batch>();
        Vector3 sortedFrom;
        bool isStale, hasMoved;

        public int Count => instances.Count;
        public Instance this[int index] => instances[index];

        /// <summary>The matrix is in the world's space.</summary>
        public Instance Add(Matrix4x4 matrix)
        {
            var instance = new Instance(Manifest.Of(manifest));
            instance.Changed += () => isStale = true;
            instance.Place = () => matrix.GetPosition();
            instances.Add(instance);
            placements.Add(new Placement { objectToWorld = matrix, prevObjectToWorld = matrix });
            isStale = true;
            return instance;
        }

        public void Move(int index, Matrix4x4 matrix)
        {
            placements[index] = new Placement { objectToWorld = matrix, prevObjectToWorld = placements[index].prevObjectToWorld };
            instances[index].Place = () => matrix.GetPosition();
            isStale = hasMoved = true;
        }

        public void RemoveAt(int index)
        {
            instances.RemoveAt(index);
            placements.RemoveAt(index);
            isStale = true;
        }

        void Start()
        {
            Manifest data = Manifest.Of(manifest);
            int side = Mathf.CeilToInt(Mathf.Sqrt(startCount));
            Vector3 size = data.LocalBounds().size;
            for (int index = 0; index < startCount; index++)
                Add(transform.localToWorldMatrix * Matrix4x4.Translate(new Vector3(index % side * size.x, 0, index / side * size.z)))
                    .Play(data.clips[0].name, 1, index * 0.618f % 1 * data.clips[0].duration);
        }

        void OnEnable() => Clock.Ticked += SendEvents;

        void OnDisable() => Clock.Ticked -= SendEvents;

        void SendEvents(float before, float now)
        {
            int index = 0;
            Action<string> send = name => ClipEvent?.Invoke(index, name);
            for (; ClipEvent != null && index < instances.Count; index++) instances[index].VisitEvents(before, now, send);
        }

        void LateUpdate()
        {
            Vector3 eye = Camera.main != null ? Camera.main.transform.position : sortedFrom;
            if (isStale || Vector3.Distance(eye, sortedFrom) > lodDistance / 8) Sort(eye);
            foreach (Batch batch in batches)
            {
                for (int slot = 0; slot < batch.piece.materials.Length; slot++)
                {
                    var parameters = new RenderParams(batch.piece.materials[slot])
                    {
                        matProps = batch.block, worldBounds = batch.bounds, layer = gameObject.layer, receiveShadows = true,
                        shadowCastingMode = ShadowCastingMode.On, motionVectorMode = MotionVectorGenerationMode.Object,
                    };
                    Graphics.RenderMeshInstanced(parameters, batch.piece.mesh, slot, batch.placements);
                }
            }
            if (hasMoved) Settle();
        }

        /// <summary>The next frame's motion vectors start from where this one drew.</summary>
        void Settle()
        {
            for (int index = 0; index < placements.Count; index++)
                placements[index] = new Placement { objectToWorld = placements[index].objectToWorld, prevObjectToWorld = placements[index].objectToWorld };
            hasMoved = false;
            isStale = true;
        }

        void Sort(Vector3 eye)
        {
            isStale = false;
            sortedFrom = eye;
            batches.Clear();
            int lastLod = 0;
            foreach (Piece piece in pieces) lastLod = Math.Max(lastLod, piece.lod);
            List<int> lods = placements.ConvertAll(each =>
                Mathf.Clamp(Mathf.CeilToInt(Mathf.Log(Math.Max(Vector3.Distance(each.objectToWorld.GetPosition(), eye) / lodDistance, 1), 2)), 0, lastLod));
            foreach (Piece piece in pieces)
            {
                var members = new List<int>();
                for (int index = 0; index < instances.Count; index++)
                {
                    if (lods[index] == piece.lod && instances[index].Masks[piece.layer] != uint.MaxValue) members.Add(index);
                }
                for (int first = 0; first < members.Count; first += batchSize)
                    batches.Add(BatchOf(piece, members.GetRange(first, Math.Min(batchSize, members.Count - first))));
            }
        }

        Batch BatchOf(Piece piece, List<int> members)
        {
            var batch = new Batch { piece = piece, placements = members.ConvertAll(index => placements[index]).ToArray(), block = new MaterialPropertyBlock() };
            List<Instance> own = members.ConvertAll(index => instances[index]);
            batch.block.SetVectorArray("_BonelessPlay", own.ConvertAll(each => each.PlayValues));
            batch.block.SetVectorArray("_BonelessPrevious", own.ConvertAll(each => each.PreviousValues));
            batch.block.SetVectorArray("_BonelessTrigger", own.ConvertAll(each => each.TriggerValues));
            batch.block.SetVectorArray("_BonelessHidden", own.ConvertAll(each => each.HiddenValues(piece.layer)));
            for (int index = 0; index < own[0].Parameters.Length; index++)
            {
                batch.block.SetFloatArray("_BonelessParameter" + index, own.ConvertAll(each => each.Parameters[index]));
                batch.block.SetFloatArray("_BonelessStep" + index, own.ConvertAll(each => each.Steps[index]));
            }
#if PARAMETERS
            batch.block.SetFloatArray("_BonelessStepFrame", own.ConvertAll(each => each.StepFrame));
#endif

            Bounds local = own[0].Manifest.LocalBounds();
            batch.bounds = new Bounds(batch.placements[0].objectToWorld.GetPosition(), Vector3.zero);
            foreach (Placement each in batch.placements)
            {
                Matrix4x4 matrix = each.objectToWorld;
                batch.bounds.Encapsulate(new Bounds(matrix.MultiplyPoint3x4(local.center), Vector3.one * matrix.MultiplyVector(local.size).magnitude));
            }
            return batch;
        }
    }
}
