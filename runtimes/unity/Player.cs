// Written by Boneless; exporting again replaces it.
namespace Boneless_{{PREFIX}}
{
    // In here, these come before a project's own global Path, Action or Time.
    using System;
    using UnityEngine;

    /// <summary>Plays one instance on the prefab's renderers. It has no Update.</summary>
    [ExecuteAlways]
    public class {{PLAYER}} : MonoBehaviour
    {
        public TextAsset manifest;
        public Renderer[] renderers = { };
        /// <summary>For each renderer, its layer of the outfit.</summary>
        public int[] layers = { };
        [Tooltip("Empty plays the first clip.")] public string clip = "";
        [Tooltip("Above 0, the variations stay the same when it moves.")] public int seed;

        Instance instance;
        MaterialPropertyBlock block;
        Action<string> listeners;

        /// <summary>Has Play, CrossFade, Trigger, SetParameter, Wear, SocketPose and RootMotion.</summary>
        public Instance Instance => instance ?? Create();

        /// <summary>Gets the name of each event that the playing clip passes.</summary>
        public event Action<string> ClipEvent
        {
            add { listeners += value; Listen(isActiveAndEnabled); }
            remove { listeners -= value; Listen(isActiveAndEnabled); }
        }

        Instance Create()
        {
            instance = new Instance(Manifest.Of(manifest)) { Place = () => transform.position };
            block = new MaterialPropertyBlock();
            foreach (Renderer each in renderers)
            {
                if (each == null) continue;
                if (each is MeshRenderer) each.localBounds = instance.Manifest.LocalBounds();
                if (each.isPartOfStaticBatch) Debug.LogError($"Boneless: {each.name} is static, and will move wrongly. Turn Batching Static off.", each);
            }
            if (!string.IsNullOrEmpty(clip)) instance.Play(clip);
            instance.Changed += Apply;
            instance.SetSeed(seed);
            return instance;
        }

        void OnEnable()
        {
            if (manifest != null && instance == null) Create();
            Listen(true);
        }

        void OnDisable() => Listen(false);

        void Listen(bool isOn)
        {
            Clock.Ticked -= SendEvents;
            if (isOn && listeners != null) Clock.Ticked += SendEvents;
        }

        void SendEvents(float before, float now) => Instance.VisitEvents(before, now, name => listeners?.Invoke(name));

        void Apply()
        {
            block.SetVector("_BonelessPlay", instance.PlayValues);
            block.SetVector("_BonelessPrevious", instance.PreviousValues);
            block.SetVector("_BonelessTrigger", instance.TriggerValues);
            for (int index = 0; index < instance.Parameters.Length; index++)
            {
                block.SetFloat("_BonelessParameter" + index, instance.Parameters[index]);
                block.SetFloat("_BonelessStep" + index, instance.Steps[index]);
            }
#if PARAMETERS
            block.SetFloat("_BonelessStepFrame", instance.StepFrame);
#endif
            for (int index = 0; index < renderers.Length; index++)
            {
                if (renderers[index] == null) continue;
                block.SetVector("_BonelessHidden", instance.HiddenValues(layers[index]));
                renderers[index].SetPropertyBlock(block);
                renderers[index].forceRenderingOff = instance.Masks[layers[index]] == uint.MaxValue;
            }
        }
    }
}
