namespace Boneless
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    /// <summary>Draws the bones of some instances of one asset into a texture once a frame, blended joint by joint. Each instance has a row.</summary>
    sealed class PosePass : IDisposable
    {
        const int recordTexels = 7;
        /// <summary>The three rows of a matrix, for this frame and for the last, which motion vectors need.</summary>
        const int boneTexels = 6;
        static readonly int rowCountId = Shader.PropertyToID("_BonelessRowCount");

        /// <summary>It stays the same object as it grows, so materials can keep it.</summary>
        public readonly RenderTexture Texture;

        readonly int maxRows = SystemInfo.maxTextureSize;
        readonly Material material;
        readonly Texture2D records;
        readonly Stack<int> freeRows = new Stack<int>();
        Vector4[] values = new Vector4[16 * recordTexels];
        int rowCount;
        bool isStale;

        public PosePass(BonelessAsset asset)
        {
            const HideFlags unsaved = HideFlags.HideAndDontSave;
            int rows = values.Length / recordTexels;
            Texture = new RenderTexture(boneTexels * asset.Data.layout.elements, rows, 0, RenderTextureFormat.ARGBFloat, RenderTextureReadWrite.Linear)
            {
                filterMode = FilterMode.Point, hideFlags = unsaved,
            };
            records = new Texture2D(recordTexels, rows, TextureFormat.RGBAFloat, false, true) { filterMode = FilterMode.Point, hideFlags = unsaved };
            material = new Material(asset.poseShader) { hideFlags = unsaved };
            material.SetTexture("_BonelessMotion", asset.motion);
            material.SetTexture("_BonelessTable", asset.table);
            material.SetTexture("_BonelessRecords", records);
            BonelessClock.Posing += Draw;
        }

        /// <summary>Instances that only gain speed from the pass leave half its rows to those that need it.</summary>
        public bool HasRoomToSpare => 2 * rowCount < maxRows;

        /// <summary>Gives a new row, or -1 if the texture can grow no more. Such an instance plays in a single pass.</summary>
        public int Add()
        {
            if (freeRows.Count > 0) return freeRows.Pop();
            if (rowCount * recordTexels == values.Length)
            {
                if (2 * rowCount > maxRows) return -1;
                Array.Resize(ref values, 2 * values.Length);
                records.Reinitialize(recordTexels, 2 * rowCount);
                Texture.Release();
                Texture.height = 2 * rowCount;
            }
            return rowCount++;
        }

        public void Remove(int row)
        {
            freeRows.Push(row);
            if (freeRows.Count == rowCount) Clear();
        }

        public void Clear()
        {
            freeRows.Clear();
            rowCount = 0;
        }

        /// <summary>The pose shader reads these in the same order.</summary>
        public void Write(int row, BonelessInstance instance)
        {
            int at = row * recordTexels;
            ClipLayer lower = instance.Layers[0], upper = instance.Layers[1];
            values[at] = instance.PlayValues;
            values[at + 1] = instance.PreviousValues;
            values[at + 2] = lower.Play;
            values[at + 3] = lower.Weight;
            values[at + 4] = upper.Play;
            values[at + 5] = upper.Weight;
            values[at + 6] = new Vector4(lower.FirstJoint, lower.EndJoint, upper.FirstJoint, upper.EndJoint);
            isStale = true;
        }

        void Draw()
        {
            if (rowCount == 0) return;
            if (isStale)
            {
                records.SetPixelData(values, 0);
                records.Apply(false);
                isStale = false;
            }
            material.SetFloat(rowCountId, rowCount);
            RenderTexture active = RenderTexture.active;
            Graphics.Blit(records, Texture, material);
            RenderTexture.active = active;
        }

        public void Dispose()
        {
            BonelessClock.Posing -= Draw;
            foreach (UnityEngine.Object each in new UnityEngine.Object[] { Texture, records, material })
            {
                if (Application.isPlaying) UnityEngine.Object.Destroy(each);
                else UnityEngine.Object.DestroyImmediate(each);
            }
        }
    }
}
