#include "core/paint/file_masks.h"

#include <set>

namespace boneless {
namespace {

using SourceKind = MaskSource::Kind;

int alphaIdOf(const Vec4& color)
{
    return static_cast<int>(std::lround(std::clamp(color.a, 0.0F, 1.0F) * 255));
}

/// For each vertex, the summed weights of the named node and of those below it.
std::vector<float> boneShares(const Model& model, const QString& name)
{
    const std::vector<Node>& nodes = model.source().nodes;
    std::vector<bool> follows(nodes.size());
    for (std::size_t node = 0; node < nodes.size(); ++node)
        follows[node] = nodes[node].name == name || (nodes[node].parent >= 0 && follows[nodes[node].parent]);
    // The source's own joints are used, since the bound mesh merges bones that no clip moves.
    std::vector<float> shares(model.bound().mesh.vertexCount());
    for (const BoundObject& placed : model.bound().objects) {
        const Object& object = model.source().objects[placed.object];
        const Influences& influences = object.geometry->influences;
        for (Index own = 0; own < placed.vertexCount; ++own) {
            float& share = shares[placed.firstVertex + own];
            if (object.joints.empty() || influences.isEmpty() || influences.of(own).empty()) {
                share = follows[object.node] ? 1 : 0;
                continue;
            }
            for (const Influence& influence : influences.of(own))
                share += follows[object.joints[influence.bone].node] ? influence.weight : 0;
        }
    }
    return shares;
}

std::vector<float> vertexShares(const Canvas& canvas, const MaskSource& source)
{
    const QStringList known = maskSourceValues(canvas, source.kind);
    const auto index = static_cast<int>(known.indexOf(source.value));
    if (index < 0)
        throw Error(fill(Tr::tr("It has no \"%1\" for a mask to start from."), source.toText()),
                    known.isEmpty() ? Tr::tr("Paint the mask instead.")
                                    : fill(Tr::tr("Choose among %1."), quotedList(known, 12)));
    const Model& model = canvas.model();
    if (source.kind == SourceKind::Bone)
        return boneShares(model, source.value);
    const Mesh& mesh = model.bound().mesh;
    const int id = source.value.toInt();
    std::vector<float> shares(mesh.vertexCount());
    for (const Submesh& submesh : mesh.submeshes) {
        for (const Index vertex : submesh.indices) {
            const std::array<bool, 3> isNamed{
                std::cmp_equal(canvas.surface()->objectOfPoint[canvas.welds().groupOf[vertex]], index),
                submesh.material == index, !mesh.colors.empty() && alphaIdOf(mesh.colors[vertex]) == id};
            shares[vertex] = source.kind == SourceKind::Color
                                 ? mesh.colors[vertex][index]
                                 : std::max<float>(shares[vertex], isNamed[static_cast<int>(source.kind)] ? 1 : 0);
        }
    }
    return shares;
}

} // namespace

std::optional<MaskSource> MaskSource::parse(const QString& text)
{
    const std::optional<Kind> kind = enumNamed<Kind>(text.section(u':', 0, 0));
    if (!kind || !text.contains(u':'))
        return std::nullopt;
    const QString value = text.section(u':', 1);
    return MaskSource{*kind, kind == Kind::Color || kind == Kind::AlphaId ? value.trimmed().toLower() : value};
}

QString MaskSource::toText() const
{
    return nameOf(kind) + u':' + value;
}

MaskValues maskFromFile(const Canvas& canvas, const MaskSource& source)
{
    const std::vector<float> shares = vertexShares(canvas, source);
    MaskValues values(canvas.points().size());
    for (std::size_t vertex = 0; vertex < shares.size(); ++vertex) {
        std::uint16_t& value = values[canvas.welds().groupOf[vertex]];
        value = std::max(value, weightOf(shares[vertex]));
    }
    return values;
}

std::vector<Index> facesFromFile(const Canvas& canvas, const MaskSource& source)
{
    const std::vector<float> shares = vertexShares(canvas, source);
    const qsizetype material =
        source.kind == SourceKind::Material ? maskSourceValues(canvas, source.kind).indexOf(source.value) : -1;
    std::vector<Index> faces;
    Index face = 0;
    canvas.model().bound().mesh.forEachTriangle([&](Index a, Index b, Index c) {
        if (material >= 0 ? canvas.materialOf(face) == material : shares[a] + shares[b] + shares[c] > 1.5F)
            faces.push_back(face);
        ++face;
    });
    return faces;
}

QStringList maskSourceValues(const Canvas& canvas, MaskSource::Kind kind)
{
    const Source& source = canvas.model().source();
    const std::vector<Vec4>& colors = canvas.model().bound().mesh.colors;
    QStringList values;
    if (kind == SourceKind::Object)
        return canvas.surface()->objectNames;
    if (kind == SourceKind::Color)
        return colors.empty() ? values : QStringList{"r", "g", "b", "a"};
    if (kind == SourceKind::Material) {
        for (const Material& material : source.materials.materials)
            values << material.name;
        return values;
    }
    std::set<int> found;
    if (kind == SourceKind::AlphaId) {
        for (const Vec4& color : colors)
            found.insert(alphaIdOf(color));
    }
    if (kind == SourceKind::Bone) {
        for (const Object& object : source.objects) {
            for (const Joint& joint : object.joints)
                found.insert(joint.node);
        }
    }
    for (const int number : found)
        values << (kind == SourceKind::Bone ? source.nodes[number].name : toText(number));
    return values;
}

} // namespace boneless
