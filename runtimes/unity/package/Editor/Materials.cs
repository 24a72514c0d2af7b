namespace Boneless
{
    using System;
    using UnityEditor;
    using UnityEngine;
    using UnityEngine.Rendering;

    /// <summary>Builds an export's materials. One that exists keeps its edits, and a shader of the user's own.</summary>
    sealed class Materials
    {
        /// <summary>Holds the name that a material was built under, which tells it from the user's copies.</summary>
        const string builtTag = "BonelessName";

        /// <summary>In the manifest's order.</summary>
        public readonly Material[] Built;
        readonly Export export;
        readonly BonelessAsset asset;
        readonly Shader shared;

        public Materials(Export export, BonelessAsset asset, Shader shared)
        {
            this.export = export;
            this.asset = asset;
            this.shared = shared;
            Built = Array.ConvertAll(export.Manifest.materials, Build);
        }

        bool IsFirstBuild => string.IsNullOrEmpty(asset.stamp);

        /// <summary>A material that the user has made for the motion, such as a copy or one from the Sub Graph, stays in its slot.</summary>
        public Material[] KeepingOwn(Material[] present, Material[] built)
        {
            for (int slot = 0; slot < built.Length && present.Length == built.Length && !IsFirstBuild; slot++)
            {
                Material material = present[slot];
                if (material != null && material.HasProperty("_BonelessPlay") && material.GetTag(builtTag, false) != material.name) built[slot] = Bound(material);
            }
            return built;
        }

        Material Build(MaterialFile source)
        {
            string file = $"{export.Name}_{source.id}.mat";
            var material = export.Load<Material>(file);
            if (material == null)
            {
                material = new Material(shared) { enableInstancing = true };
                Describe(material, source);
                export.Store(material, file);
            }
            material.SetOverrideTag(builtTag, material.name);
            return Bound(material);
        }

        Material Bound(Material material)
        {
            // An export from before the package gave its materials the asset's own shader. A shader that is gone shows as the error shader.
            string shader = material.shader.name;
            if (shader.StartsWith("Boneless/Shared/", StringComparison.Ordinal) || shader == "Hidden/InternalErrorShader" ||
                (IsFirstBuild && shader == "Boneless/" + export.Manifest.prefix))
            {
                int queue = material.renderQueue;
                material.shader = shared;
                material.renderQueue = queue;
            }
            material.SetTexture("_BonelessMotion", asset.motion);
            material.SetTexture("_BonelessTable", asset.table);
            // These show where no player drives the material, as on an entity. A shared shader cannot hold them as defaults.
            Parameter[] parameters = export.Manifest.paint.parameters;
            for (int index = 0; index < parameters.Length; index++) material.SetFloat("_BonelessParameter" + index, parameters[index].@default);
            EditorUtility.SetDirty(material);
            return material;
        }

        void Describe(Material material, MaterialFile source)
        {
            material.SetTexture("_BaseMap", ImportOptions.Map(export, source.base_color_map, source.sampling.base_color_map, TextureImporterType.Default, true));
            material.SetTexture("_BumpMap", ImportOptions.Map(export, source.normal_map, source.sampling.normal_map, TextureImporterType.NormalMap, false));
            material.SetTexture("_MetallicRoughnessMap", ImportOptions.Map(export, source.metallic_roughness_map, source.sampling.metallic_roughness_map, TextureImporterType.Default, false));
            material.SetTexture("_OcclusionMap", ImportOptions.Map(export, source.occlusion_map, source.sampling.occlusion_map, TextureImporterType.Default, false));
            material.SetTexture("_EmissionMap", ImportOptions.Map(export, source.emissive_map, source.sampling.emissive_map, TextureImporterType.Default, true));
            // The manifest's V runs down the image, and Unity's up.
            float[] uv = source.uv_transform, color = source.base_color;
            material.SetTextureScale("_BaseMap", new Vector2(uv[0], uv[1]));
            material.SetTextureOffset("_BaseMap", new Vector2(uv[2], 1 - uv[1] - uv[3]));
            material.SetColor("_BaseColor", new Color(color[0], color[1], color[2], color[3]).gamma);
            material.SetVector("_EmissionColor", new Vector4(source.emissive[0], source.emissive[1], source.emissive[2], 1));
            material.SetFloat("_Metallic", source.metallic);
            material.SetFloat("_Roughness", source.roughness);
            material.SetFloat("_BumpScale", source.normal_scale);
            material.SetFloat("_OcclusionStrength", source.occlusion_strength);
            material.SetFloat("_Unlit", source.unlit ? 1 : 0);
            material.SetFloat("_Cutoff", source.alpha_cutoff);
            material.SetFloat("_Cull", (float)(source.two_sided ? CullMode.Off : CullMode.Back));
            if (source.alpha == "cut-out")
            {
                material.SetFloat("_AlphaClip", 1);
                material.EnableKeyword("_ALPHATEST_ON");
                material.renderQueue = (int)RenderQueue.AlphaTest;
            }
            else if (source.alpha == "blend")
            {
                material.SetFloat("_SrcBlend", (float)BlendMode.SrcAlpha);
                material.SetFloat("_DstBlend", (float)BlendMode.OneMinusSrcAlpha);
                material.SetFloat("_ZWrite", 0);
                material.SetFloat("_Transparent", 1);
                material.EnableKeyword("_SURFACE_TYPE_TRANSPARENT");
                material.renderQueue = (int)RenderQueue.Transparent;
            }
        }
    }
}
