#include "core/codegen/shader_code.h"

#include "core/base/files.h"
#include "core/codegen/constants.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace boneless {
namespace {

QString translated(QString glsl, ShadingLanguage language, const QString& prefix)
{
    static const std::vector<std::pair<QRegularExpression, QString>> toHlsl{
        {QRegularExpression(R"(texelFetch\((\w+), ivec2\((.*)\), 0\))"), R"(\1.Load(int3(\2, 0)))"},
        {QRegularExpression(R"(\bhighp sampler2D\b)"), "Texture2D<float4>"},
        {QRegularExpression(R"(\buvec(\d)\b)"), R"(uint\1)"},
        {QRegularExpression(R"(\bivec(\d)\b)"), R"(int\1)"},
        {QRegularExpression(R"(\bvec(\d)\b)"), R"(float\1)"},
        {QRegularExpression(R"(\bmix\()"), "lerp("},
        {QRegularExpression(R"(\bfract\()"), "frac("},
        {QRegularExpression(R"(\binversesqrt\()"), "rsqrt("},
        {QRegularExpression(R"(\bfloatBitsToUint\()"), "asuint("},
        {QRegularExpression(R"(\buintBitsToFloat\()"), "asfloat("}};
    static const QRegularExpression ownName(R"(\bbl_)");
    if (language != ShadingLanguage::Glsl) {
        for (const auto& [pattern, replacement] : toHlsl)
            glsl.replace(pattern, replacement);
    }
    return glsl.replace(ownName, prefix + u'_');
}

/// Whether the pivots are better read from the links: one read in place of three. Blended bones turn about their joints
/// if they have positions, and this encoding keeps those unrounded.
bool readsPivotsFromLinks(const Manifest& manifest)
{
    return manifest.encoding == Encoding::Rgba && !manifest.links.empty() && manifest.channels.influences > 1 &&
           manifest.components >= Components::PosRot;
}

enum class Declarations : std::uint8_t { All, Types, Functions };

/// One bake's code in GLSL, as its own or as the shader that it shares with its kind.
class Library {
public:
    Library(const Manifest& manifest, ShadingLanguage language, PartNumbers numbers)
        : m_manifest(manifest), m_features(featuresOf(manifest))
    {
        const bool isShared = numbers == PartNumbers::Shared;
        PartsCode parts = partsCode(manifest, numbers);
        m_constants = isShared ? sharedConstants(manifest, parts.table) : ownConstants(manifest, language);
        m_values = std::move(parts.blocks);
        m_values.insert({{"RECORD", manifest.corrections.elements > 0 ? "CORRECTION" : "FRAME"},
                         {"SNAP_BELOW", isShared ? "bl_SNAP_BELOW" : "1e-5"}});
        m_features.insert({{"ALWAYS", true},
                           {"SHARED", isShared},
                           {"LINKED_PIVOTS", isShared && readsPivotsFromLinks(manifest)},
                           {"BOTTOM_UP", language == ShadingLanguage::UnityHlsl},
                           {"ROW_SHIFT", isShared && std::has_single_bit(static_cast<unsigned>(manifest.width))}});
        if (isShared)
            share();
        else
            m_features.insert({{"POSES", false}, {"OBJECTS", false}});
    }

    const Constants& constants() const { return m_constants; }

    QString whole() const { return m_constants.statements.join(u'\n') + "\n\n" + text(Declarations::All, {}); }

    /// The files of shaders/lib that the bake uses. Those that declare nothing wanted are left out.
    QString text(Declarations wanted, const QStringList& localTables) const
    {
        // Each file, and the feature that calls for it.
        const std::initializer_list<std::pair<const char*, const char*>> files{{"texels", "TEXTURE"},
                                                                               {"vertex", "ALWAYS"},
                                                                               {"instance", "ALWAYS"},
                                                                               {"clips", "FRAMES"},
                                                                               {"directions", "DIRECTIONS"},
                                                                               {"vertex_frames", "VERTEX_FRAMES"},
                                                                               {"streams", "STREAM"},
                                                                               {"influences", "TRANSFORMS"},
                                                                               {"transforms", "TRANSFORMS"},
                                                                               {"joints", "POSES"},
                                                                               {"posing", "POSES"},
                                                                               {"paint", "PAINT"},
                                                                               {"drivers", "RIG"},
                                                                               {"parts", "RIG"},
                                                                               {"wind", "WIND"},
                                                                               {"rig", "RIG"},
                                                                               {"zones", "ZONES"},
                                                                               {"objects", "OBJECTS"},
                                                                               {"animate", "ALWAYS"}};
        Features features = m_features;
        features.insert({{"TYPES", wanted != Declarations::Functions}, {"LOCAL_TABLES", !localTables.isEmpty()}});
        TemplateValues values = m_values;
        values["TABLES"] = localTables.join(u'\n');
        QStringList texts;
        for (const auto& [file, feature] : files) {
            if (features[feature])
                texts << fillTemplate(selectFeatures(builtInText(fill("shaders/lib/%1.glsl", file)), features,
                                                     wanted == Declarations::Types ? "TYPES" : ""),
                                      values);
        }
        texts.removeAll(QString());
        return texts.join(u'\n');
    }

private:
    /// Takes out all that could differ within a kind: what the clips happen to need, and the names of the parts.
    void share()
    {
        static const QRegularExpression valueOrName(R"(\bbl_value\((\d+)\)|\bbl_((?:PART|PARAMETER|TRIGGER)_\w+))");
        m_features.insert({{"KNOTS", true}, {"SNAPS", m_features["SCALE"]}});
        const std::vector<std::pair<QString, QString>> listed = partConstants(m_manifest);
        const std::map<QString, QString> named(listed.begin(), listed.end());
        for (QString& block : m_values) {
            const QString text = std::exchange(block, {});
            qsizetype copied = 0;
            for (const QRegularExpressionMatch& match : valueOrName.globalMatch(text)) {
                const int index = match.captured(1).toInt();
                block += text.mid(copied, match.capturedStart() - copied) +
                         (match.capturedLength(2) > 0 ? named.at(match.captured(2))
                                                      : fill("bl_row(%1).%2", m_constants.valueRow + index / 4,
                                                             QString("xyzw").mid(index % 4, 1)));
                copied = match.capturedEnd();
            }
            block += text.mid(copied);
        }
    }

    const Manifest& m_manifest;
    Features m_features;
    Constants m_constants;
    TemplateValues m_values;
};

ShaderPieces piecesOf(const Library& library, ShadingLanguage language, const QString& prefix)
{
    QStringList defines;
    QStringList tables;
    for (const QString& statement : library.constants().statements)
        (statement.startsWith(u'#') ? defines : tables) << statement;
    return {translated(defines.join(u'\n'), language, prefix),
            translated(library.text(Declarations::Types, {}), language, prefix) + u'\n',
            translated(library.text(Declarations::Functions, tables), language, prefix).trimmed()};
}

} // namespace

Features featuresOf(const Manifest& manifest)
{
    Features features{{"NORMALS", manifest.normals != Normals::None},
                      {"TANGENTS", manifest.normals == Normals::Tangent || (manifest.normals == Normals::Normal &&
                                                                            hasLayout<TransformLayout>(manifest.mode))},
                      {"STORED_TANGENTS", manifest.normals == Normals::Tangent},
                      {"TRANSFORMS", hasLayout<TransformLayout>(manifest.mode)},
                      {"CORRECTIONS", manifest.corrections.elements > 0},
                      {"VERTEX_FRAMES", manifest.corrections.elements > 0 || (hasLayout<VertexLayout>(manifest.mode))},
                      {"STREAM", hasLayout<StreamLayout>(manifest.mode)},
                      {"POSITION", manifest.components >= Components::PosRot},
                      {"SCALE", manifest.components >= Components::PosRotScale},
                      {"SNAPS", manifest.components >= Components::PosRotScale && manifest.snapsAtZeroScale},
                      {"KNOTS", manifest.hasKnots()},
                      {"SCALE3", manifest.components >= Components::PosRotScale3},
                      {"SCALE_FRAME", manifest.components == Components::PosRotScale3},
                      {"SHEAR", manifest.components == Components::Matrix},
                      {"BLENDED", manifest.channels.influences > 1},
                      {"INFLUENCE_TABLE", manifest.channels.usesTable()},
                      {"POSES", !manifest.links.empty()},
                      {"OBJECTS", manifest.objectUvSet().has_value()},
                      {"FRAMES", storesFrames(manifest.mode)},
                      {"TEXTURE", manifest.usedTexels() > 0},
                      {"PAINT", !manifest.paint.isEmpty()},
                      {"DIGIT_ROWS", manifest.paint.digitRows.records > 0},
                      {"PIECES", manifest.paint.pieces.records > 0},
                      {"ROUTES", !manifest.paint.rig.routes.empty()},
                      {"PIVOT_PAINTER", manifest.paint.rig.pivotPainterUvSet.has_value()},
                      {"TRIGGERS", manifest.paint.triggers.size() > 1},
                      {"ZONES", manifest.paint.zoneDigit >= 0}};
    features.insert(partFeatures(manifest.paint.rig));
    addChoice(features, manifest.encoding);
    addChoice(features, manifest.mode);
    features["BYTES"] = features["RGBA"] || features["PACKED"];
    features["DIRECTIONS"] = features["FLUID"] || (features["VERTEX_FRAMES"] && features["NORMALS"]);
    return features;
}

QStringList shaderConstants(const Manifest& manifest, ShadingLanguage language, const QString& prefix)
{
    QStringList lines = ownConstants(manifest, language).statements;
    // Exports of the first two formats lack this one.
    lines.removeIf([](const QString& line) { return line.contains("bl_TABLE_ROWS"); });
    for (QString& line : lines)
        line = translated(line, language, prefix);
    return lines;
}

QString shaderCode(const Manifest& manifest, ShadingLanguage language, const QString& prefix)
{
    return translated(Library(manifest, language, PartNumbers::Literal).whole(), language, prefix);
}

ShaderPieces shaderPieces(const Manifest& manifest, ShadingLanguage language, const QString& prefix)
{
    return piecesOf({manifest, language, PartNumbers::Literal}, language, prefix);
}

SharedShader sharedShaderOf(const Manifest& manifest)
{
    const Library library(manifest, ShadingLanguage::Glsl, PartNumbers::Shared);
    const QByteArray digest = QCryptographicHash::hash(library.whole().toUtf8(), QCryptographicHash::Sha256);
    return {nameOf(manifest.mode) + u'_' + QString::fromLatin1(digest.left(4).toHex()), library.constants().table};
}

QString sharedShaderCode(const Manifest& manifest, ShadingLanguage language)
{
    return translated(Library(manifest, language, PartNumbers::Shared).whole(), language, "bl");
}

ShaderPieces sharedShaderPieces(const Manifest& manifest, ShadingLanguage language)
{
    return piecesOf({manifest, language, PartNumbers::Shared}, language, "bl");
}

} // namespace boneless
