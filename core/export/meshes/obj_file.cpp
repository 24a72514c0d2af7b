#include "core/export/meshes/obj_file.h"

#include <fmt/format.h>
#include <glm/gtc/color_space.hpp>

namespace boneless {

QByteArray formatPoseAsObj(const Mesh& topology, const Pose& pose, bool dropHidden)
{
    Mesh mesh;
    mesh.positions = pose.positions;
    mesh.normals = pose.normals;
    if (std::ranges::any_of(pose.colors, [](const Vec3& color) { return glm::distance(color, Vec3(1)) > 1e-3F; })) {
        for (const Vec3& color : pose.colors)
            mesh.colors.emplace_back(glm::convertLinearToSRGB(color), 1);
    }
    std::vector<Index>& indices = mesh.submeshFor(-1).indices;
    topology.forEachTriangle([&](Index a, Index b, Index c) {
        if (!dropHidden || pose.positions[a] != pose.positions[b] || pose.positions[a] != pose.positions[c])
            indices.insert(indices.end(), {a, b, c});
    });
    mesh.dropUnusedVertices();

    std::string text = "# Boneless pose: metres, Y up\n";
    const auto out = std::back_inserter(text);
    for (std::size_t vertex = 0; const Vec3& position : mesh.positions) {
        fmt::format_to(out, "v {} {} {}", position.x, position.y, position.z);
        if (!mesh.colors.empty()) {
            const Vec4& color = mesh.colors[vertex++];
            fmt::format_to(out, " {:.4f} {:.4f} {:.4f}", color.r, color.g, color.b);
        }
        text += '\n';
    }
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
