namespace Boneless
{
    using System;
    using UnityEditor;
    using UnityEngine;

    /// <summary>Sets the import options of an export's files, and gives what Unity makes of them.</summary>
    static class ImportOptions
    {
        /// <summary>Unity saves an importer's settings only if it is dirty.</summary>
        static void Reimport(AssetImporter importer)
        {
            EditorUtility.SetDirty(importer);
            importer.SaveAndReimport();
        }

        public static Texture2D Motion(Manifest manifest, string path)
        {
            var importer = (TextureImporter)AssetImporter.GetAtPath(path);
            importer.textureType = TextureImporterType.Default;
            importer.sRGBTexture = false;
            importer.ignorePngGamma = true;
            importer.mipmapEnabled = false;
            importer.filterMode = FilterMode.Point;
            importer.wrapMode = TextureWrapMode.Clamp;
            importer.npotScale = TextureImporterNPOTScale.None;
            importer.alphaSource = TextureImporterAlphaSource.FromInput;
            importer.alphaIsTransparency = false;
            TextureImporterFormat format = manifest.encoding == "float" ? TextureImporterFormat.RGBAFloat
                : path.EndsWith(".exr", StringComparison.Ordinal) ? TextureImporterFormat.RGBAHalf : TextureImporterFormat.RGBA32;
            foreach (string platform in new[] { null, "Standalone", "Android", "iPhone", "WebGL" })
            {
                TextureImporterPlatformSettings settings = platform == null ? importer.GetDefaultPlatformTextureSettings() : importer.GetPlatformTextureSettings(platform);
                settings.overridden = platform != null;
                settings.maxTextureSize = Math.Max(32, Mathf.NextPowerOfTwo(Math.Max(manifest.texture.width, manifest.texture.height)));
                settings.textureCompression = TextureImporterCompression.Uncompressed;
                settings.crunchedCompression = false;
                // The default settings take only the formats that every platform has.
                bool isOffered = platform != null || TextureImporter.IsDefaultPlatformTextureFormatValid(importer.textureType, format);
                settings.format = isOffered ? format : TextureImporterFormat.Automatic;
                importer.SetPlatformTextureSettings(settings);
            }
            Reimport(importer);
            var texture = AssetDatabase.LoadAssetAtPath<Texture2D>(importer.assetPath);
            if (texture.width != manifest.texture.width || texture.height != manifest.texture.height || texture.format.ToString() != format.ToString())
            {
                Debug.LogError($"Boneless: {path} came in as {texture.width} x {texture.height} {texture.format}, and will play wrongly. " +
                               $"Override it for this platform as {manifest.texture.width} x {manifest.texture.height} {format}.");
            }
            if (format != TextureImporterFormat.RGBA32 && PlayerSettings.colorSpace == ColorSpace.Gamma)
            {
                Debug.LogError($"Boneless: Unity alters the numbers in {path} when the project's Color Space is Gamma. " +
                               "Set it to Linear in the Player settings, or export with the packed encoding.");
            }
            return texture;
        }

        public static GameObject Model(Export export, MeshFile file, bool hasTangents)
        {
            if (AssetImporter.GetAtPath(export.PathOf(file.file)) is ModelImporter importer)
            {
                importer.globalScale = 1;
                importer.useFileScale = true;
                importer.bakeAxisConversion = false;
                importer.meshCompression = ModelImporterMeshCompression.Off;
                importer.generateSecondaryUV = false;
                importer.swapUVChannels = false;
                importer.weldVertices = false;
                // A readable mesh is spared the player's vertex compression, and can have its hidden objects left out.
                importer.isReadable = true;
                importer.importNormals = ModelImporterNormals.Import;
                importer.importTangents = hasTangents ? ModelImporterTangents.Import : ModelImporterTangents.CalculateMikk;
                importer.importAnimation = false;
                importer.animationType = ModelImporterAnimationType.None;
                importer.materialImportMode = ModelImporterMaterialImportMode.None;
                Reimport(importer);
            }
            return export.Load<GameObject>(file.file);
        }

        static TextureWrapMode WrapModeOf(string wrap) => wrap == "clamp" ? TextureWrapMode.Clamp : wrap == "mirror" ? TextureWrapMode.Mirror : TextureWrapMode.Repeat;

        public static Texture2D Map(Export export, string file, Sampling sampling, TextureImporterType type, bool isColor)
        {
            if (string.IsNullOrEmpty(file)) return null;
            if (!(AssetImporter.GetAtPath(export.PathOf(file)) is TextureImporter importer))
            {
                Debug.LogError($"Boneless: {export.PathOf(file)} is missing, so its material goes without it. Export again, and copy the whole folder.");
                return null;
            }
            importer.textureType = type;
            importer.sRGBTexture = isColor;
            importer.wrapModeU = WrapModeOf(sampling.wrap_u);
            importer.wrapModeV = WrapModeOf(sampling.wrap_v);
            importer.filterMode = sampling.nearest ? FilterMode.Point : FilterMode.Trilinear;
            importer.mipmapEnabled = sampling.mipmaps;
            Reimport(importer);
            return AssetDatabase.LoadAssetAtPath<Texture2D>(importer.assetPath);
        }
    }
}
