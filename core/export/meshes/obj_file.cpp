#include "core/export/meshes/obj_file.h"

#include <fmt/format.h>

namespace boneless {

QByteArray formatPoseAsObj(const Mesh& topology, const Pose& pose, bool dropHidden)
{
    Mesh mesh;
    mesh.positions = pose.positions;
    mesh.normals = pose.normals;
    std::vector<Index>& indices = mesh.submeshFor(-1).indices;
    topology.forEachTriangle([&](Index a, Index b, Index c) {
        if (!dropHidden || pose.positions[a] != pose.positions[b] || pose.positions[a] != pose.positions[c])
            indices.insert(indices.end(), {a, b, c});
    });
    mesh.dropUnusedVertices();

    std::string text = "# Boneless pose: metres, Y up\n";
    const auto out = std::back_inserter(text);
    for (const Vec3& position : mesh.positions)
        fmt::format_to(out, "v {} {} {}\n", position.x, position.y, position.z);
    for (const Vec3& normal : mesh.normals)
        fmt::format_to(out, "vn {:.5f} {:.5f} {:.5f}\n", normal.x, normal.y, normal.z);
    mesh.forEachTriangle([&](Index a, Index b, Index c) {
        if (mesh.normals.empty())
            fmt::format_to(out, "f {} {} {}\n", a + 1, b + 1, c + 1);
        else
            fmt::format_to(out, "f {0}//{0} {1}//{1} {2}//{2}\n", a + 1, b + 1, c + 1);
    });
    return QByteArray::fromStdString(text);
}

} // namespace boneless
