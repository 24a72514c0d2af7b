using System.IO;
using System.Linq;
using Boneless;
using UnityEditor;
using UnityEngine;
using static Stage;

static class ImportCases
{
    static void Rebuild() => Game.CallMarked<MenuItem>();

    static Shader ShaderIn(string folder) => PrefabIn(folder).renderers[0].sharedMaterials[0].shader;

    public static void AssetsOfOneKindShareAShaderAndKeepTheirOwnTables()
    {
        foreach (string key in new[] { "axolotl", "walker", "pistol" }) Drop(key);
        Check(ShaderIn("axolotl") == ShaderIn("walker") && ShaderIn("axolotl") != ShaderIn("pistol"), "a kind has one shader");
        Near(2, Directory.GetDirectories("Assets/Boneless/Shaders").Length);
        foreach (string key in new[] { "axolotl", "walker" })
        {
            BonelessAsset asset = AssetIn(key);
            float[] table = asset.Data.shader.table;
            Check(asset.table.width == 256 && asset.table.Texels.SelectMany(v => new[] { v.x, v.y, v.z, v.w }).Take(table.Length).SequenceEqual(table), "the table is whole");
            Check(asset.pieces.SelectMany(piece => piece.materials).All(each => each.Textures["_BonelessTable"] == asset.table && each.Textures["_BonelessMotion"] == asset.motion),
                  "materials have their asset's textures");
        }
    }

    public static void AnotherExportChangesDataAndKeepsTheUsersEdits()
    {
        Drop("walker", "pet");
        BonelessPlayer player = PrefabIn("pet");
        Texture2D table = AssetIn("pet").table;
        Renderer body = player.renderers[0];
        Shader shader = ShaderIn("pet");
        body.sharedMaterials[0].SetFloat("_Metallic", 0.25f);
        body.sharedMaterials[1] = new Material(shader) { name = "axolotl_red" };
        body.gameObject.SetActive(false);
        var hat = new GameObject("hat").AddComponent<MeshRenderer>();
        hat.transform.SetParent(body.transform);
        player.seed = 7;

        Drop("axolotl", "pet");
        Same("1 3 2 7", new[] { Directory.GetDirectories("Assets/Boneless/Shaders").Length, AssetIn("pet").Data.clips.Take(3).Count(), player.renderers.Length, player.seed });
        Check(ShaderIn("pet") == shader && AssetIn("pet").table == table && table.Texels[0].x == AssetIn("pet").Data.shader.table[0], "references hold");
        Near(0.25f, body.sharedMaterials[0].Numbers["_Metallic"][0]);
        Check(body.sharedMaterials[1].name == "axolotl_red" && body.sharedMaterials[1].Textures["_BonelessTable"] == table, "the user's material stays, and plays");
        Check(hat.sharedMaterials.Length == 0, "the user's renderer is left alone");
    }

    public static void BuildsOnceAndClearsOutTheLodsThatALaterExportDrops()
    {
        Drop("axolotl", "pet");
        int saves = AssetDatabase.Saves;
        Project.Open();
        Near(saves, AssetDatabase.Saves);
        File.Delete("Assets/pet/axolotl_lod1.fbx");
        Drop("walker", "pet");
        BonelessPlayer player = PrefabIn("pet");
        Same("1 1 1", new[] { player.transform.childCount, player.renderers.Length, player.gameObject.GetComponent<LODGroup>().Levels.Length });
    }

    public static void AMaterialFromBeforeThePackageMovesToTheSharedShader()
    {
        Drop("walker", null, path => !path.EndsWith(".json"));
        var old = new Material(Find<Shader>("walker", ".shader")) { renderQueue = 2450 };
        AssetDatabase.CreateAsset(old, "Assets/walker/axolotl_body.mat");
        Drop("walker");
        Check(PrefabIn("walker").renderers[0].sharedMaterials[0] == old && old.shader.name.StartsWith("Boneless/Shared/") && old.renderQueue == 2450, "it moves");
        old.shader = Find<Shader>("walker", ".shader");
        Rebuild();
        Check(old.shader.name == "Boneless/axolotl", "a later choice of shader stays");
    }

    public static void SharedShadersMayBeMovedAndComeBackWhenDeleted()
    {
        Drop("axolotl");
        Directory.Move("Assets/Boneless", "Assets/Moved");
        Drop("walker");
        Check(!Directory.Exists("Assets/Boneless") && AssetIn("walker").poseShader != null, "the moved ones serve");
        Directory.Delete("Assets/Moved", true);
        Project.Open();
        Check(File.Exists(Directory.GetDirectories("Assets/Boneless/Shaders").Single() + "/Pose.shader"), "they are back");
    }

    public static void ALodBeginsWhereItsErrorCoversAPixel()
    {
        Drop("axolotl");
        LODGroup group = PrefabIn("axolotl").gameObject.GetComponent<LODGroup>();
        // Then the group's size covers this share of 1080 lines.
        float pixels = AssetIn("axolotl").Data.meshes[1].error / group.size * group.Levels[0].screenRelativeTransitionHeight * 1080;
        Near(1, pixels);
        Same("1 1", group.Levels.Select(level => level.renderers.Length));
    }

    public static void TheSameTextureIsUsedOnceAndMayLieInAnotherFolder()
    {
        Drop("limb", "one");
        Drop("limb", "two/unity");
        Check(AssetIn("two/unity").motion == AssetIn("one").motion, "twins share");
        string manifest = "Assets/two/unity/limb.boneless.json", file = AssetIn("one").Data.texture.file;
        File.Move("Assets/two/unity/" + file, "Assets/" + file);
        File.WriteAllText(manifest, File.ReadAllText(manifest).Replace($"\"{file}\"", $"\"../../{file}\""));
        Project.Settle();
        Directory.Delete("Assets/one", true);
        Project.Settle();
        Check(PrefabIn("two/unity").renderers[0].sharedMaterials[0].Textures["_BonelessMotion"].name == "Assets/" + file, "the one that is left finds its own");
    }

    public static void ASkeletalModelsRenderersKnowTheirLayers()
    {
        Drop("skeletal");
        Rebuild();
        Check(PrefabIn("skeletal").layers.Distinct().Count() == AssetIn("skeletal").Data.paint.layers.Length, "each layer has a renderer");
        Check(Find<GameObject>("skeletal", " Crowd.prefab") == null, "there is no crowd");
    }

    public static void WithoutTheExportsScriptsThePrefabsHaveThePackagesClasses()
    {
        Drop("limb", null, path => !path.EndsWith(".cs"));
        Drop("ruler");
        Same("BonelessPlayer ruler_Player", new[] { "limb", "ruler" }.Select(key => PrefabIn(key).GetType().Name));
    }

    public static void AnImportWorkerBuildsNothing()
    {
        Project.IsWorker = true;
        Drop("limb");
        Check(PrefabIn("limb") == null, "there is no prefab");
    }

    public static void SaysWhatIsMissingOrWrong()
    {
        foreach (string[] fault in new[] { new[] { "_motion.", "needs its texture" }, new[] { ".fbx", "limb.fbx is missing" }, new[] { "-shaders.json", "-shaders.json is missing" } })
        {
            Drop("limb", null, path => !path.Contains(fault[0]));
            TakeError(fault[1]);
            Check(PrefabIn("limb") == null, "there is no prefab");
            Directory.Delete("Assets/limb", true);
            Project.Settle();
        }
        Project.HasGltfImporter = false;
        Drop("skeletal");
        TakeError("needs a glTF importer");
        File.WriteAllText("Assets/skeletal/skeletal.boneless.json", "{\"engine\": ");
        Project.Settle();
        TakeError("is damaged");
        Directory.Delete("Assets/skeletal", true);
        PlayerSettings.colorSpace = ColorSpace.Gamma;
        Drop("axolotl");
        Same("", Debug.Errors);
        Drop("awkward");
        TakeError("Color Space is Gamma");
    }
}
