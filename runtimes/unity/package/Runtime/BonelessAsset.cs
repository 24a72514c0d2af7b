namespace Boneless
{
    using System;
    using UnityEngine;

    /// <summary>One export, as the importer has built it.</summary>
    public class BonelessAsset : ScriptableObject
    {
        public TextAsset manifest;
        public Texture2D motion;
        [Tooltip("The numbers that the shared shader reads: the layout, the clips and the joints.")] public Texture2D table;
        [Tooltip("The posing pass, for skin and rigid bakes.")] public Shader poseShader;
        [Tooltip("For each of the prefab's renderers, its mesh with all the objects.")] public BonelessCrowd.Piece[] pieces = { };
        /// <summary>Stands for what it was built from, so that the importer can tell when it is out of date.</summary>
        [HideInInspector] public string stamp;

        [NonSerialized] PosePass playerPoses;

        public Manifest Data => Manifest.Of(manifest);

        internal bool CanPose => poseShader != null && Application.isPlaying && SystemInfo.SupportsRenderTextureFormat(RenderTextureFormat.ARGBFloat);

        /// <summary>One pass poses all the players of this asset.</summary>
        internal PosePass PlayerPoses => playerPoses ?? (playerPoses = new PosePass(this));

        void OnDisable()
        {
            playerPoses?.Dispose();
            playerPoses = null;
        }
    }
}
