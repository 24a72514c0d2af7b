#include "core/base/json.h"
#include "tests/support/testing.h"

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

namespace boneless {
namespace {

/// A file with one triangle, (0,0,0) (1,0,0) (0,1,0), on one node.
struct GltfFile {
    Json json = Json::parse(R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{}]}],
                                "accessors": [], "bufferViews": [], "animations": [{"channels": [], "samplers": []}]})");
    QByteArray data;

    GltfFile() { primitive()["attributes"]["POSITION"] = accessor<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}, 3); }

    Json& primitive() { return json["meshes"][0]["primitives"][0]; }

    template <typename T>
    std::size_t view(const std::vector<T>& values)
    {
        json["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", data.size()}, {"byteLength", values.size() * sizeof(T)}});
        data.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
        return json["bufferViews"].size() - 1;
    }

    template <typename T>
    std::size_t accessor(const std::vector<T>& values, int width, bool normalized = false)
    {
        json["accessors"].push_back({{"bufferView", view(values)},
                                     {"componentType", sizeof(T) == 4 ? 5126 : 5121},
                                     {"normalized", normalized},
                                     {"count", values.size() / width},
                                     {"type", width == 1 ? "SCALAR" : "VEC" + std::to_string(width)}});
        return json["accessors"].size() - 1;
    }

    void animate(int node, const char* path, const char* interpolation, const std::vector<float>& values, int width)
    {
        const Json sampler{{"input", accessor<float>({0, 2}, 1)},
                           {"output", accessor(values, width)},
                           {"interpolation", interpolation}};
        Json& animation = json["animations"][0];
        animation["channels"].push_back(
            {{"sampler", animation["samplers"].size()}, {"target", {{"node", node}, {"path", path}}}});
        animation["samplers"].push_back(sampler);
    }

    std::shared_ptr<const Source> read()
    {
        json["buffers"] =
            Json::array({{{"byteLength", data.size()}, {"uri", "data:;base64," + data.toBase64().toStdString()}}});
        return importFile(Scratch().write("model.GLTF", formatJson(json)));
    }
};

class GltfTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void interpolatesAsSpecified()
    {
        const auto originAt = [](const char* interpolation, const std::vector<float>& values, double seconds) {
            GltfFile file;
            file.animate(0, "translation", interpolation, values, 3);
            return poseOf(file.read(), seconds).positions[0];
        };
        CHECK_NEAR(originAt("STEP", {0, 0, 0, 4, 0, 0}, 1.99), (0, 0, 0));
        CHECK_NEAR(originAt("STEP", {0, 0, 0, 4, 0, 0}, 2), (4, 0, 0));
        CHECK_NEAR(originAt("LINEAR", {0, 0, 0, 4, 0, 0}, 0.5), (1, 0, 0));
        // At a quarter, the Hermite basis gives 5/32 of the end value and 9/64 of the out-tangent times the span.
        CHECK_NEAR(originAt("CUBICSPLINE", {9, 9, 9, 0, 0, 0, 0, 1, 0, 0, 0, 0, 4, 0, 0, 9, 9, 9}, 0.5),
                   (0.625, 0.28125, 0));
    }

    static void rotatesAtConstantSpeedTheShortWay()
    {
        GltfFile file;
        file.animate(0, "rotation", "LINEAR", {0, 0, 0, 1, 0, 0, -0.8660254F, -0.5F}, 4);
        CHECK_NEAR(poseOf(file.read(), 0.5).positions[1], (0.8660254, 0.5, 0));
    }

    static void tellsNodesApartByIdentity()
    {
        GltfFile file;
        file.json["nodes"] = Json::parse(R"([{"name": "twin", "mesh": 0}, {"name": "twin", "mesh": 0}])");
        file.animate(1, "translation", "LINEAR", {0, 0, 0, 0, 0, 4}, 3);
        const Pose pose = poseOf(file.read(), 2);
        CHECK_NEAR(pose.positions[0], (0, 0, 0));
        CHECK_NEAR(pose.positions[3], (0, 0, 4));
    }

    static void morphsSparselyThenSkinsWithEightInfluences()
    {
        GltfFile file;
        file.json["nodes"] =
            Json::parse(R"([{"mesh": 0, "skin": 0, "translation": [9, 9, 9]}, {}, {"translation": [0, 5, 0]}])");
        file.json["skins"] = Json::parse(R"([{"joints": [1, 2]}])");
        const auto addSet = [&](const char* name, std::uint8_t first, bool normalized) {
            const std::size_t accessor =
                file.accessor<std::uint8_t>({first, 0, 0, 0, first, 0, 0, 0, first, 0, 0, 0}, 4, normalized);
            file.primitive()["attributes"][name] = accessor;
        };
        addSet("JOINTS_0", 0, false);
        addSet("WEIGHTS_0", 204, true);
        addSet("JOINTS_1", 1, false);
        addSet("WEIGHTS_1", 51, true);
        const Json sparse{{"count", 1},
                          {"indices", {{"bufferView", file.view<std::uint8_t>({2})}, {"componentType", 5121}}},
                          {"values", {{"bufferView", file.view<float>({0, 0, 2})}}}};
        file.primitive()["targets"] = Json::array({{{"POSITION", file.json["accessors"].size()}}});
        file.json["accessors"].push_back({{"componentType", 5126}, {"count", 3}, {"type", "VEC3"}, {"sparse", sparse}});
        file.animate(0, "weights", "LINEAR", {0, 1}, 1);

        const Pose pose = poseOf(file.read(), 1);
        CHECK_NEAR(pose.positions[1], (1, 1, 0));
        CHECK_NEAR(pose.positions[2], (0, 2, 1));
    }

    static void keepsMirroredFacesOutward()
    {
        GltfFile file;
        file.json["nodes"][0]["scale"] = {-1, 1, 1};
        const Mesh mesh = bakeOf(file.read(), {}).mesh;
        const std::vector<Vec3> corners = gathered(mesh.positions, mesh.submeshes[0].indices);
        CHECK_NEAR(mesh.normals[0], (0, 0, 1));
        CHECK_NEAR(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), (0, 0, 1));
    }

    static void decodesDraco()
    {
        const std::vector<Vec3> corners{{0, 0, 0}, {2, 0, 0}, {0, 3, 1}};
        draco::TriangleSoupMeshBuilder builder;
        builder.Start(1);
        const int id = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
        builder.SetAttributeValuesForFace(id, draco::FaceIndex(0), corners.data(), &corners[1], &corners[2]);
        draco::EncoderBuffer packed;
        QVERIFY(draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed).ok());

        GltfFile file;
        file.json["accessors"] = Json::parse(
            R"([{"componentType": 5126, "count": 3, "type": "VEC3"}, {"componentType": 5123, "count": 3, "type": "SCALAR"}])");
        const std::size_t view = file.view(*packed.buffer());
        file.primitive()["indices"] = 1;
        file.primitive()["extensions"]["KHR_draco_mesh_compression"] = {{"bufferView", view},
                                                                        {"attributes", {{"POSITION", id}}}};
        file.json["extensionsRequired"] = {"KHR_draco_mesh_compression"};
        CHECK_BELOW(shapeDistance(poseOf(file.read(), 0).positions, corners), 1e-6);
    }

    static void decodesMeshoptAndQuantisation()
    {
        REQUIRE_DEBIAN_PROGRAMS();
        const Scratch scratch;
        const QString original = repositoryFile("resources/samples/axolotl.glb");
        QCOMPARE(runProgram("gltfpack", {"-i", original, "-o", scratch.path("packed.glb"), "-cc"}).exitCode, 0);
        QVERIFY(readFile(scratch.path("packed.glb")).contains("EXT_meshopt_compression"));
        CHECK_BELOW(shapeDistance(poseOf(importFile(scratch.path("packed.glb")), 0.5).positions,
                                  poseOf(importFile(original), 0.5).positions),
                    2e-3);
    }

    static void warnsOfMissingTextures()
    {
        GltfFile file;
        file.json.update(Json::parse(R"({"images": [{"uri": "gone%20away.png"}], "textures": [{"source": 0}],
                                         "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}]})"));
        QVERIFY(file.read()->warnings.value(0).text.contains("gone away.png"));
    }

    static void refusesWhatIsWrong()
    {
        const auto readWith = [](const char* place, const char* value) {
            GltfFile file;
            file.json[Json::json_pointer(place)] = Json::parse(value);
            file.read();
        };
        CHECK_REFUSED(readWith("/extensionsRequired", R"(["ACME_warp"])"), "ACME_warp");
        CHECK_REFUSED(readWith("/nodes", R"([{"mesh": 0, "children": [1]}, {"children": [0]}])"), "cycle");
        CHECK_REFUSED(readWith("/nodes/0/mesh", "7"), "bad index");
        CHECK_REFUSED(readWith("/accessors/0/count", "4"), "past the end");
        CHECK_REFUSED(readWith("/accessors/0/count", "2000000000"), "the limit is");
        CHECK_REFUSED(readWith("/extras", (std::string(500, '[') + std::string(500, ']')).c_str()), "nesting");
        GltfFile file;
        file.data.replace(0, 4, "\xFF\xFF\xFF\x7F");
        CHECK_REFUSED(file.read(), "not a number");
    }
};

REGISTER_TEST(GltfTest)

} // namespace
} // namespace boneless

#include "gltf_test.moc"
