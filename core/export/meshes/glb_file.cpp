#include "core/export/meshes/glb_file.h"

#include "core/export/meshes/gltf_builder.h"

#include <QRegularExpression>

namespace boneless {

QByteArray formatGlb(const Mesh& mesh, const MaterialSet& materials, const QString& name, const QString& bakeId)
{
    GltfBuilder builder(materials);
    const int node = builder.addNode(name, -1);
    builder.model().nodes[node].mesh = builder.addMesh(mesh, name);
    return builder.finish(bakeId);
}

QString bakeIdOfGlb(const QByteArray& bytes)
{
    static const QRegularExpression id(R"re(^"boneless_bake"\s*:\s*"(\w+)")re");
    const qsizetype start = bytes.indexOf("\"boneless_bake\"");
    return start < 0 ? QString() : id.match(QString::fromLatin1(bytes.mid(start, 64))).captured(1);
}

} // namespace boneless
