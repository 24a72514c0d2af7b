#include "core/base/parallel.h"
#include "core/export/folder/export_folder.h"
#include "core/export/meshes/glb_file.h"
#include "core/export/verify/verify.h"
#include "tests/support/random_rig.h"
#include "tests/support/testing.h"

#include <QImage>

#include <numeric>

namespace boneless {
namespace {

class ExportTest : public QObject {
    Q_OBJECT

    static BakeSettings inMode(Mode mode, Encoding encoding = Encoding::Packed)
    {
        BakeSettings settings;
        settings.mode = mode;
        settings.encoding = encoding;
        return settings;
    }

    /// The codes of the faults that verify finds after `tamper` has had the folder.
    static QString faultsAfter(const std::function<void(const QDir&, const Bake&)>& tamper)
    {
        const Scratch scratch;
        const Bake bake = bakeOf(randomRig({}), inMode(Mode::Relative));
        exportTo(bake, {scratch.path("out")});
        tamper(QDir(scratch.path("out")), bake);
        QStringList codes;
        for (const Fault& fault : verifyExport(scratch.path("out")).faults)
            codes << fault.code;
        return codes.join(u' ');
    }

    static QString faultsAfterImage(const std::function<QImage(QImage)>& change)
    {
        return faultsAfter([&](const QDir& folder, const Bake&) {
            change(QImage(folder.filePath("asset_motion.png"))).save(folder.filePath("asset_motion.png"));
        });
    }

    static QString faultsAfterMesh(const std::function<void(Mesh&)>& change)
    {
        return faultsAfter([&](const QDir& folder, const Bake& bake) {
            Mesh mesh = bake.mesh;
            change(mesh);
            writeFileAtomically(folder.filePath("asset.glb"), formatGlb(mesh, {}, "asset", {}));
        });
    }

private Q_SLOTS:
    static void writesTheSameBytesAtAnyThreadCount()
    {
        const Scratch scratch;
        for (const Mode mode : {Mode::Relative, Mode::Skin}) {
            for (const int threads : {1, 2})
                withThreads(threads, [&] {
                    exportTo(bakeOf(randomRig({.triangles = 3000, .frames = 20}), inMode(mode)),
                             {scratch.path(toText(threads))});
                });
            QVERIFY(contentsOf(scratch.path("1")) == contentsOf(scratch.path("2")));
        }
    }

    static void writesPngThatAnotherReaderDecodesExactly()
    {
        const Bake bake = bakeOf(randomRig({.triangles = 3000, .frames = 20}), inMode(Mode::Absolute));
        for (const Compression compression : {Compression::None, Compression::Fast, Compression::Small}) {
            const Scratch scratch;
            exportTo(bake, {scratch.path("out"), Engine::Generic, compression});
            const QImage image = QImage(scratch.path("out/asset_motion.png")).convertToFormat(QImage::Format_RGBA8888);
            QCOMPARE(checksumOf(QByteArrayView(image.constBits(), image.sizeInBytes())),
                     checksumOf(bake.texture()->bytes));
        }
    }

    static void hlslCompiles()
    {
        REQUIRE_DEBIAN_PROGRAMS();
        const Scratch scratch;
        scratch.write("main.hlsl",
                      "#include \"asset.hlsl\"\nTexture2D<float4> motion;\nfloat4 play, previous;\n"
                      "float4 main(float3 p : POSITION, float2 uv : TEXCOORD1) : SV_Position {\n"
                      "asset_Vertex v = (asset_Vertex)0; v.position = p; asset_Data d = (asset_Data)0; d.uv[0] = uv;\n"
                      "return float4(asset_animate(motion, v, d, play, previous, play.w).position, 1); }\n");
        for (int variant = 0; variant < 20; ++variant) {
            BakeSettings settings =
                inMode(variant < 8 ? Mode::Relative : Mode::Skin, static_cast<Encoding>(variant % 4));
            settings.normals = static_cast<Normals>(variant % 3);
            exportTo(
                bakeOf(randomRig(
                           {.bones = 8, .influences = 1 + variant % 8, .motion = static_cast<Components>(variant % 5)}),
                       settings),
                {scratch.path("")});
            const ProgramResult result =
                runProgram("glslangValidator", {"-D", "-V", "-S", "vert", "-e", "main", scratch.path("main.hlsl"), "-o",
                                                scratch.path("main.spv")});
            QVERIFY2(result.exitCode == 0, qPrintable(result.out));
        }
    }

    static void replacesOnlyItsOwnFilesAndKeepsClipNumbers()
    {
        const Scratch scratch;
        exportTo(bakeOf(randomRig({}), {}), {scratch.path("out"), Engine::Three});
        scratch.write("out/asset.glb.meta", "guid");
        BakeSettings settings = inMode(Mode::Skin, Encoding::Half);
        settings.clips = {"b"};
        QCOMPARE(exportTo(bakeOf(randomRig({}), settings), {scratch.path("out")}).bake.clips[0].number, 1);
        QCOMPARE(QDir(scratch.path("out"))
                     .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name)
                     .join(u' '),
                 "asset.README.md asset.boneless.json asset.glb asset.glb.meta asset.glsl asset.hlsl asset_motion.exr");

        scratch.write("other/asset.glb", "someone's work");
        CHECK_REFUSED(exportTo(bakeOf(randomRig({}), {}), {scratch.path("other")}), "--force");
        QCOMPARE(contentsOf(scratch.path("other")).size(), 1U);
    }

    static void leavesTheOldExportAfterAFailureOrAKill()
    {
        const Scratch scratch;
        exportTo(bakeOf(randomRig({}), {}), {scratch.path("out")});
        const std::map<QString, QByteArray> before = contentsOf(scratch.path("out"));
        const Bake other = bakeOf(randomRig({.seed = 2}), {});

        Progress cancelled;
        cancelled.cancel();
        CHECK_REFUSED(writeExports(other, std::array{ExportRequest{scratch.path("out")}}, cancelled), "Cancelled");
        makeFolder(scratch.path("out/asset.js"));
        CHECK_REFUSED(exportTo(other, {.folder = scratch.path("out"), .engine = Engine::Three, .force = true}),
                      "asset.js");
        QVERIFY(contentsOf(scratch.path("out")) == before);

        // What a kill leaves when it comes between two files.
        scratch.write("out/.boneless-staging/journal", "=asset.glb\n+asset.html\n=asset.glsl\n");
        scratch.write("out/.boneless-staging/old/asset.glb", before.at("asset.glb"));
        scratch.write("out/asset.glb", "newer");
        scratch.write("out/asset.html", "newer");
        QVERIFY(verifyExport(scratch.path("out")).faults.empty());
        QVERIFY(contentsOf(scratch.path("out")) == before);
    }

    static void namesStayText()
    {
        Project project;
        project.name = "../<script>*/\n#error '{{PREFIX}}";
        BakeSettings settings;
        settings.clipEdits = {{"a", "</script>\n#error | `x`"}};
        const Scratch scratch;
        const ExportManifest written =
            exportTo(bakeOf(randomRig({}), settings, project.assetName()), {scratch.path("deep/out"), Engine::Three});
        for (const auto& [path, bytes] : contentsOf(scratch.path(""))) {
            QVERIFY2(path.startsWith("deep/out/_script_"), qPrintable(path));
            QVERIFY2(path.endsWith(".json") || !(bytes.contains("<script>*") || bytes.contains("\n#error")),
                     qPrintable(path));
        }
        QCOMPARE(ExportFolder(scratch.path("deep/out")).manifest().bake.clips[0].name, settings.clipEdits[0].name);
        QCOMPARE(written.prefix, "script_error_PREFIX");
        QVERIFY(identifierFrom("狐") != identifierFrom("犬"));
        QCOMPARE(identifierFrom("gl 3"), "vat_gl_3");
    }

    static void verifyKnowsASourceThatChangedAfterItWasRead()
    {
        const Scratch scratch;
        const Bake bake = bakeOf(importFile(scratch.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")), {});
        scratch.write("a.obj", "v 0 0 0\nv 2 0 0\nv 0 1 0\nf 1 2 3\n");
        exportTo(bake, {scratch.path("out")});
        QCOMPARE(verifyExport(scratch.path("out")).faults.size(), 1U);
        QCOMPARE(verifyExport(scratch.path("out")).faults.front().code, "source_changed");
    }

    static void verifyNamesTextureFaults()
    {
        QCOMPARE(faultsAfterImage(std::identity()), "");
        QCOMPARE(faultsAfterImage([](const QImage& image) { return image.scaled(image.size() / 2); }),
                 "texture_resized");
        QCOMPARE(faultsAfterImage([](const QImage& image) { return image.mirrored(); }), "texture_flipped");
        QCOMPARE(faultsAfterImage([](const QImage& image) { return image.convertToFormat(QImage::Format_RGB16); }),
                 "texture_recompressed");
        QCOMPARE(faultsAfterImage([](QImage image) {
                     for (uchar& byte : std::span(image.bits(), image.sizeInBytes()))
                         byte = static_cast<uchar>(std::lround(255 * std::pow(byte / 255.0, 1 / 2.2)));
                     return image;
                 }),
                 "texture_gamma");
    }

    static void verifyNamesMeshAndShaderFaults()
    {
        QCOMPARE(faultsAfterMesh([](Mesh& mesh) {
                     std::vector<Index> reversed(mesh.vertexCount());
                     std::iota(reversed.rbegin(), reversed.rend(), 0);
                     mesh.gatherVertices(reversed);
                     mesh.submeshes[0].indices = gathered(reversed, mesh.submeshes[0].indices);
                 }),
                 "");
        QCOMPARE(faultsAfterMesh([](Mesh& mesh) { mesh.uvSets.pop_back(); }), "uv_lost");
        QCOMPARE(faultsAfterMesh([](Mesh& mesh) { mesh.uvSets[1][7].x += 1; }), "uv_rounded");
        QCOMPARE(
            faultsAfterMesh([](Mesh& mesh) { mesh = bakeOf(randomRig({.seed = 2}), inMode(Mode::Relative)).mesh; }),
            "mesh_mismatch");
        QCOMPARE(faultsAfter([](const QDir& folder, const Bake&) {
                     writeFileAtomically(
                         folder.filePath("asset.hlsl"),
                         readFile(folder.filePath("asset.hlsl")).replace("ELEMENTS 120", "ELEMENTS 1200"));
                 }),
                 "shader_mismatch");
    }
};

REGISTER_TEST(ExportTest)

} // namespace
} // namespace boneless

#include "export_test.moc"
