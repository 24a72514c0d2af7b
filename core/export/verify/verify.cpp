#include "core/export/verify/verify.h"

#include "core/base/files.h"
#include "core/export/engines/engines.h"
#include "core/export/folder/export_folder.h"
#include "core/export/meshes/glb_file.h"

#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>

namespace boneless {
namespace {

/// A change of gamma moves all mid-tones the same way, by about the same exponent.
bool looksGammaChanged(std::span<const float> before, std::span<const float> after)
{
    std::vector<float> exponents;
    for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
        if (before[i] > 0.03F && before[i] < 0.9F)
            exponents.push_back(after[i] > 0 ? std::log(after[i]) / std::log(before[i]) : 2);
    }
    const auto allWithin = [&](float least, float most) {
        return std::ranges::all_of(exponents, [&](float exponent) { return exponent > least && exponent < most; });
    };
    return exponents.size() >= 2 && (allWithin(0.2F, 0.93F) || allWithin(1.08F, 4));
}

bool isUpsideDown(const Texels& texels, const QString& checksum)
{
    std::vector<char> flipped;
    for (std::size_t row = texels.height; row-- > 0;)
        std::copy_n(&texels.bytes[row * texels.rowBytes()], texels.rowBytes(), std::back_inserter(flipped));
    return checksumOf(flipped) == checksum;
}

class Verifier {
public:
    explicit Verifier(const QString& path) : m_folder(path), m_manifest(m_folder.manifest()), m_bake(m_manifest.bake) {}

    Verdict run()
    {
        if (!m_manifest.textureFile.isEmpty())
            check(m_manifest.textureFile, [&] { checkTexture(); });
        for (std::size_t level = 0; level < m_manifest.meshes.size(); ++level)
            check(m_manifest.meshes[level].file, [&] { checkMesh(level); });
        for (const QString& file : m_manifest.files) {
            if (const std::optional<ShadingLanguage> language = libraryLanguageOf(file))
                check(file, [&] { checkShader(*language); });
            else if (!QFileInfo::exists(m_folder.pathOf(file)) && file != m_manifest.textureFile &&
                     !file.endsWith(".glb") && !file.endsWith(".fbx"))
                m_verdict.warnings << Problem("file_missing", fill(Tr::tr("%1 is gone from the export."), file),
                                              About::File, {file});
        }
        for (const ExportManifest::SourceFile& source : m_manifest.sources)
            checkSource(source);
        return std::move(m_verdict);
    }

private:
    /// Nothing for a file that does not hold the shader library.
    std::optional<ShadingLanguage> libraryLanguageOf(const QString& file) const
    {
        for (const auto& [pattern, language] : exportTraitsOf(m_manifest.engine).libraries) {
            if (file == fill(pattern, m_bake.name, m_manifest.prefix))
                return language;
        }
        return std::nullopt;
    }

    void report(const char* code, const QString& cause, const QString& remedy)
    {
        m_verdict.faults.push_back({code, Error(cause, remedy, m_path)});
    }

    void check(const QString& file, const std::function<void()>& work)
    {
        m_path = m_folder.pathOf(file);
        try {
            work();
        } catch (const Error& error) {
            report(QFileInfo::exists(m_path) ? "file_unreadable" : "file_missing", error.cause(),
                   Tr::tr("Export again."));
        }
    }

    void checkTexture()
    {
        const TextureFile file = m_folder.readTexture();
        const Texels& texels = file.texels;
        const QString asData =
            Tr::tr("Export again, and import it as linear data: no sRGB, no compression, no resizing.");
        if (texels.bytes.empty()) {
            report("texture_resized",
                   fill(Tr::tr("The texture was resized from %1x%2 to %3x%4."), m_bake.width, m_bake.height,
                        texels.width, texels.height),
                   asData);
        } else if (checksumOf(texels.bytes) == m_manifest.textureChecksum) {
            if (file.hasColorProfile)
                m_verdict.warnings << Problem(
                    "texture_has_profile",
                    Tr::tr("The texture's values are intact, but it has gained a colour profile, by "
                           "which some importers change its gamma."),
                    About::File, {m_manifest.textureFile});
        } else if (isUpsideDown(texels, m_manifest.textureChecksum)) {
            report("texture_flipped", Tr::tr("The texture was flipped upside down."), asData);
        } else if (looksGammaChanged(m_manifest.textureSamples, sampleTexels(texels, m_bake.usedTexels()))) {
            report("texture_gamma", Tr::tr("The texture's gamma was changed, as by an sRGB conversion."), asData);
        } else {
            report("texture_recompressed",
                   file.formatFault.isEmpty()
                       ? Tr::tr("The texture's values changed: it was recompressed with loss, edited, or is from "
                                "another bake.")
                       : fill(Tr::tr("The texture was recompressed with loss: %1."), file.formatFault),
                   asData);
        }
    }

    void checkMesh(std::size_t level)
    {
        const Mesh mesh = m_folder.readMesh(level);
        const ChannelPlan& channels = m_bake.channels;
        const MeshSignature& expected = m_manifest.meshes[level].signature;
        const MeshSignature found = signatureOf(mesh, channels);
        const QString id = bakeIdOfGlb(readFile(m_path));
        const bool sameShape = glm::distance(found.shape, expected.shape) <=
                               5e-4F * expected.shape.w + 1e-6F * glm::length(expected.shape);
        const QString keepUvs = Tr::tr("Export again, and keep all UV sets unquantised in later tools.");

        const bool isForeign =
            found.dataChecksum != expected.dataChecksum && !id.isEmpty() && id != m_manifest.textureChecksum;

        if (!isForeign && std::cmp_less(mesh.uvSets.size(), channels.firstUvSet + channels.dataUvSets())) {
            report("uv_lost",
                   fill(Tr::tr("The mesh has lost UV channels: it has %1, and needs %2."), mesh.uvSets.size(),
                        channels.firstUvSet + channels.dataUvSets()),
                   keepUvs);
        } else if (!sameShape || isForeign) {
            report("mesh_mismatch", Tr::tr("The mesh is from another bake, or was reshaped."),
                   Tr::tr("Export again, and keep the mesh with its texture."));
        } else if (found.dataChecksum != expected.dataChecksum) {
            report("uv_rounded", Tr::tr("The mesh's data UV channels were rounded, rescaled or overwritten."), keepUvs);
        }
    }

    /// Comments and spacing are free to change, and so is the code after the constants.
    void checkShader(ShadingLanguage language)
    {
        static const QRegularExpression comment(R"(//[^\n]*)");
        static const QRegularExpression space(R"(\s+)");
        static const QRegularExpression directive("(#[^\n]*)");
        // A directive gets an end mark, or "WIDTH 51" would be found in "WIDTH 512".
        const auto compact = [](QString code) {
            return code.remove(comment).replace(directive, R"(\1;)").remove(space);
        };
        const QRegularExpression constantName(QRegularExpression::escape(m_manifest.prefix) + R"(_[A-Z_\d]+)");
        const QString code = compact(QString::fromUtf8(normalizedText(readFile(m_path))));
        QStringList differing;
        for (const QString& statement : shaderConstants(m_bake, language, m_manifest.prefix)) {
            if (!code.contains(compact(statement)))
                differing << constantName.match(statement).captured();
        }
        if (!differing.isEmpty()) {
            report("shader_mismatch",
                   fill(Tr::tr("The shader's constants disagree with the manifest: %1."), quotedList(differing)),
                   Tr::tr("Export again, and keep the shader with its texture."));
        }
    }

    void checkSource(const ExportManifest::SourceFile& source)
    {
        m_path = m_folder.pathOf(source.path);
        const QString checksum =
            source.path.startsWith("//") || source.path.startsWith("\\\\") ? QString() : fileChecksum(m_path);
        if (checksum.isEmpty())
            m_verdict.warnings << Problem(
                "source_missing", fill(Tr::tr("The source %1 is not here, so it was not compared."), source.path),
                About::File, {source.path});
        else if (checksum != source.checksum)
            report("source_changed", Tr::tr("The source has changed since this export."), Tr::tr("Export again."));
    }

    ExportFolder m_folder;
    const ExportManifest& m_manifest;
    const Manifest& m_bake;
    /// The file being checked.
    QString m_path;
    Verdict m_verdict;
};

QStringList manifestsBeneath(const QString& folder)
{
    QStringList found;
    for (QDirIterator files(folder, {QString("*") + manifestSuffix}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        found << files.next();
    found.sort();
    return found;
}

} // namespace

Verdict verifyExport(const QString& path)
{
    const QStringList manifests = ExportFolder::isAt(path) ? QStringList() : manifestsBeneath(path);
    Verdict all;
    for (const QString& each : manifests.isEmpty() ? QStringList{path} : manifests) {
        const Verdict verdict = Verifier(each).run();
        std::ranges::copy(verdict.faults, std::back_inserter(all.faults));
        all.warnings << verdict.warnings;
    }
    dropRepeats(all.warnings);
    return all;
}

} // namespace boneless
