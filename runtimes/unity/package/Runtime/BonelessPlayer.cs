namespace Boneless
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;
    using UnityEngine.Rendering;

    /// <summary>Plays one instance of any export on its prefab's renderers. It has no Update.</summary>
    [ExecuteAlways]
    public class BonelessPlayer : MonoBehaviour
    {
        public BonelessAsset asset;
        [Tooltip("Empty plays the first clip.")] public string clip = "";
        [Tooltip("Above 0, the variations stay the same when it moves.")] public int seed;
        [Tooltip("Blends joint by joint. Without it, limbs shorten a little in a fade, and layers do nothing.")] public bool posingPass = true;
        [Tooltip("In URP and HDRP, it plays on its own copies of its materials, which the SRP Batcher accepts. Off, it uses a property block.")]
        public bool srpBatcher = true;
        [Tooltip("The asset sets it.")] public TextAsset manifest;
        public Renderer[] renderers = { };
        /// <summary>For each renderer, its layer of the outfit.</summary>
        public int[] layers = { };

        static readonly List<Material> materials = new List<Material>();

        BonelessInstance instance;
        /// <summary>Null where it plays on its own materials.</summary>
        MaterialPropertyBlock block;
        readonly HashSet<Material> ownMaterials = new HashSet<Material>();
        Action<string> listeners, send;
        PosePass poses;
        int poseRow = -1;
        ulong shown;
        bool isEnabled, isListening;

        /// <summary>The state behind the calls below.</summary>
        public BonelessInstance Instance => instance ?? Create();

        /// <summary>Gets the name of each event that the playing clip or a layer passes.</summary>
        public event Action<string> ClipEvent
        {
            add { listeners += value; Listen(); }
            remove { listeners -= value; Listen(); }
        }

        public void Play(string clip, float speed = 1, float offset = 0) => Instance.Play(clip, speed, offset);
        public void CrossFade(string clip, float seconds, float speed = 1, float offset = 0) => Instance.CrossFade(clip, seconds, speed, offset);
        public void Blend(string clipA, string clipB, float weight, float speed = 1) => Instance.Blend(clipA, clipB, weight, speed);
        public void SetLayer(int slot, string clip, float weight = 1, string bone = "", bool additive = false, float fade = 0, float speed = 1, float offset = 0) =>
            Instance.SetLayer(slot, clip, weight, bone, additive, fade, speed, offset);
        public void SetLayerWeight(int slot, float weight, float fade = 0) => Instance.SetLayerWeight(slot, weight, fade);
        public void ClearLayer(int slot, float fade = 0) => Instance.ClearLayer(slot, fade);
        public void Trigger(string clip, float speed = 1) => Instance.Trigger(clip, speed);
        public void SetParameter(string name, float value) => Instance.SetParameter(name, value);
        public void SetSeed(int seed) => Instance.SetSeed(seed);
        public void Wear(params string[] garments) => Instance.Wear(garments);
        public void Show(params string[] names) => Instance.Show(names);
        public Pose SocketPose(string name) => Instance.SocketPose(name);
        public Vector3 RootMotion() => Instance.RootMotion();
        public float RootTurn() => Instance.RootTurn();
        public bool Raycast(Vector3 origin, Vector3 direction, out BonelessHit hit, float maxDistance = float.PositiveInfinity) =>
            Instance.Raycast(transform.localToWorldMatrix, origin, direction, out hit, maxDistance);

        protected virtual BonelessInstance NewInstance(TextAsset text) => new BonelessInstance(Manifest.Of(text));

        /// <summary>Copies of materials and meshes must not get into a prefab or a saved scene.</summary>
        bool IsInGame => Application.isPlaying && gameObject.scene.IsValid();

        BonelessInstance Create()
        {
            if (asset != null) manifest = asset.manifest;
            if (manifest == null) throw new InvalidOperationException($"Boneless: {name} has no asset. Use the prefab that was built beside the export.");
            instance = NewInstance(manifest);
            instance.Place = () => transform.position;
            instance.ObjectToWorld = () => transform.localToWorldMatrix;
            shown = instance.Shown;
            block = srpBatcher && asset != null && IsInGame && GraphicsSettings.currentRenderPipeline != null ? null : new MaterialPropertyBlock();
            foreach (Renderer each in renderers)
            {
                if (each == null) continue;
                if (each is MeshRenderer) each.localBounds = instance.Manifest.LocalBounds();
                if (each.isPartOfStaticBatch) Debug.LogError($"Boneless: {each.name} is static, and will move wrongly. Turn Batching Static off.", each);
            }
            instance.Changed += Apply;
            SetMeshes();
            instance.SetSeed(seed);
            if (!string.IsNullOrEmpty(clip)) instance.Play(clip);
            return instance;
        }

        void OnEnable()
        {
            isEnabled = true;
            if (instance != null) Apply();
            else if (asset != null || manifest != null) Create();
        }

        void OnDisable()
        {
            isEnabled = false;
            if (poseRow >= 0) Apply();
            Listen();
        }

        void OnDestroy()
        {
            foreach (Material each in ownMaterials) Destroy(each);
        }

        /// <summary>It takes the clock's ticks only while it waits for something.</summary>
        void Listen()
        {
            bool waits = isEnabled && (listeners != null || poseRow >= 0 || (instance != null && !float.IsInfinity(instance.FollowsAt)));
            if (waits && !isListening) BonelessClock.Ticked += Tick;
            if (!waits && isListening) BonelessClock.Ticked -= Tick;
            isListening = waits;
        }

        void Tick(float before, float now)
        {
            Instance.Advance();
            if (listeners != null) instance.VisitEvents(before, now, send ?? (send = Send));
            if (poseRow >= 0 && now >= instance.MixesUntil) Apply();
        }

        void Send(string eventName) => listeners?.Invoke(eventName);

        /// <summary>Hands the state to the renderers. Every call does so; call it yourself after giving a renderer another material.</summary>
        public void Apply()
        {
            Instance.HasPosingPass = posingPass && asset != null && asset.CanPose;
            KeepPoseRow(isEnabled && BonelessClock.Now < instance.MixesUntil);
            if (shown != instance.Shown) SetMeshes();
            for (int index = 0; index < renderers.Length; index++)
            {
                if (renderers[index] == null) continue;
                if (block != null) SetBlock(renderers[index], layers[index]);
                else SetMaterials(renderers[index], layers[index]);
                renderers[index].forceRenderingOff = instance.Masks[layers[index]] == uint.MaxValue;
            }
            Listen();
        }

        void KeepPoseRow(bool isPosed)
        {
            if (isPosed && poseRow < 0) poseRow = (poses = asset.PlayerPoses).Add();
            if (poseRow < 0) return;
            if (isPosed)
            {
                poses.Write(poseRow, instance);
                return;
            }
            poses.Remove(poseRow);
            poseRow = -1;
        }

        void SetMeshes()
        {
            shown = instance.Shown;
            if (!IsInGame || asset == null || instance.Manifest.objects.names.Length == 0) return;
            for (int index = 0; index < asset.pieces.Length && index < renderers.Length; index++)
            {
                if (renderers[index] != null) Looks.SetMesh(renderers[index], Looks.Of(asset.pieces[index], shown));
            }
        }

        void SetBlock(Renderer target, int layer)
        {
            // A texture in the block ends instancing, so it is there only while it is needed.
            block.Clear();
            if (poseRow >= 0) block.SetTexture(ShaderValues.Poses, poses.Texture);
            for (int index = 0; index < ShaderValues.VectorIds.Length; index++)
                block.SetVector(ShaderValues.VectorIds[index], ShaderValues.VectorOf(instance, index, layer, poseRow));
            for (int index = 0; index < ShaderValues.FloatCount(instance.Manifest); index++)
                block.SetFloat(ShaderValues.FloatId(index), ShaderValues.FloatOf(instance, index));
            target.SetPropertyBlock(block);
        }

        void SetMaterials(Renderer target, int layer)
        {
            // Unity makes the copies, so they are the ones that a game's own renderer.material gets.
            target.GetMaterials(materials);
            foreach (Material material in materials)
            {
                if (material == null) continue;
                ownMaterials.Add(material);
                if (poseRow >= 0) material.SetTexture(ShaderValues.Poses, poses.Texture);
                for (int index = 0; index < ShaderValues.VectorIds.Length; index++)
                    material.SetVector(ShaderValues.VectorIds[index], ShaderValues.VectorOf(instance, index, layer, poseRow));
                for (int index = 0; index < ShaderValues.FloatCount(instance.Manifest); index++)
                    material.SetFloat(ShaderValues.FloatId(index), ShaderValues.FloatOf(instance, index));
            }
        }
    }
}
