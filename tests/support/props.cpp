#include "tests/support/props.h"

#include <glm/gtx/matrix_operation.hpp>

#include <numbers>

namespace boneless {

PropBuilder& PropBuilder::object(const QString& name)
{
    m_objects.emplace_back(name, Mesh()).second.uvSets.resize(1);
    return *this;
}

void PropBuilder::addGrid(int columns, int rows,
                          const std::function<std::pair<Vec3, Vec3>(float, float)>& placeAndNormal)
{
    if (m_objects.empty())
        object("mesh");
    Mesh& mesh = m_objects.back().second;
    std::vector<Index>& indices = mesh.submeshFor(-1).indices;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            const auto here = static_cast<Index>(mesh.vertexCount());
            const Index above = here + columns + 1;
            const Vec2 uv = Vec2(column, row) / Vec2(columns, rows);
            mesh.positions.push_back(glm::round(placeAndNormal(uv.x, uv.y).first * 65536.0F) / 65536.0F);
            mesh.normals.push_back(placeAndNormal(uv.x, uv.y).second);
            mesh.uvSets[0].push_back(uv);
            if (row < rows && column < columns)
                indices.insert(indices.end(), {here, here + 1, above + 1, here, above + 1, above});
        }
    }
}

PropBuilder& PropBuilder::sheet(const Vec3& corner, const Vec3& along, const Vec3& across, int cells)
{
    addGrid(cells, cells, [&](float u, float v) {
        return std::pair(corner + along * u + across * v, glm::normalize(glm::cross(along, across)));
    });
    return *this;
}

PropBuilder& PropBuilder::box(const Vec3& least, const Vec3& most, int cells)
{
    const Mat3 edges = glm::diagonal3x3(most - least);
    for (int axis = 0; axis < 3; ++axis) {
        sheet(least, edges[(axis + 2) % 3], edges[(axis + 1) % 3], cells);
        sheet(least + edges[axis], edges[(axis + 1) % 3], edges[(axis + 2) % 3], cells);
    }
    return *this;
}

PropBuilder& PropBuilder::tube(const Vec3& base, float radius, float height, int sides, int rings)
{
    addGrid(sides, rings, [&](float u, float v) {
        const float angle = 2 * std::numbers::pi_v<float> * glm::fract(u);
        const Vec3 outward(std::sin(angle), 0, std::cos(angle));
        return std::pair(base + outward * radius + Vec3(0, height * v, 0), outward);
    });
    return *this;
}

std::shared_ptr<const Source> PropBuilder::source() const
{
    Source result;
    for (const auto& [name, mesh] : m_objects)
        result.addObject(name, std::make_shared<const Geometry>(Geometry{.mesh = mesh}));
    finishSource(result, "prop");
    return std::make_shared<const Source>(std::move(result));
}

QByteArray PropBuilder::obj() const
{
    QByteArray text;
    Index first = 1;
    for (const auto& [name, mesh] : m_objects) {
        text += "o " + name.toUtf8() + '\n';
        for (const Index point : groupByPosition(mesh.positions).firstMembers)
            text += QString::asprintf("v %.9g %.9g %.9g\n", mesh.positions[point].x, mesh.positions[point].y,
                                      mesh.positions[point].z)
                        .toUtf8();
        const Grouping points = groupByPosition(mesh.positions);
        mesh.forEachTriangle([&](Index a, Index b, Index c) {
            text +=
                fill("f %1 %2 %3\n", points.groupOf[a] + first, points.groupOf[b] + first, points.groupOf[c] + first)
                    .toUtf8();
        });
        first += points.count();
    }
    return text;
}

Workbench::Workbench(std::shared_ptr<const Source> model)
    : source(std::move(model)), canvas(std::make_shared<const Canvas>(Scene::prepare(source, {}).model))
{
    project.name = "asset";
    project.import.model = "prop.glb";
    project.surface = canvas->surface();
}

Workbench Workbench::ofSample(const QString& name)
{
    Warnings warnings;
    const Project sample = openProject(repositoryFile("resources/samples/" + name + ".boneless"), warnings);
    Workbench bench(importModel(sample.import));
    bench.project = sample;
    return bench;
}

Part& Workbench::addTurningPart(const QString& name, int parent, const Vec3& pivot, float degrees,
                                const QString& parameter)
{
    project.rig.parameterNamed(parameter);
    Part& part = project.rig.addPart(name, parent);
    part.pivot = pivot;
    part.motions = {{MotionKind::Turn, {0, 0, 1}, {.amplitude = degrees, .parameter = parameter}}};
    return part;
}

void Workbench::giveObject(int part, const QString& object)
{
    project.rig.faceParts =
        relabelled(project.rig.faceParts, *canvas, facesFromFile(*canvas, {MaskSource::Kind::Object, object}), part);
}

Mask Workbench::maskOf(const std::function<float(const Vec3&)>& shareAt) const
{
    MaskValues values;
    for (const Vec3& point : canvas->points())
        values.push_back(weightOf(shareAt(point)));
    return values;
}

Bake Workbench::bake() const
{
    Progress progress;
    return bakeProject(project, {source, {}}, progress);
}

Pose poseOfBake(const Bake& bake, const DriverInputs& inputs)
{
    Pose pose;
    bake.player().pose({}, Normals::Normal, pose, &inputs);
    return pose;
}

std::vector<Vec3> cornersOfObj(const QByteArray& obj)
{
    std::vector<Vec3> vertices;
    std::vector<Vec3> corners;
    for (const QByteArray& line : obj.split('\n')) {
        const QList<QByteArray> words = line.split(' ');
        if (words[0] == "v")
            vertices.emplace_back(words[1].toFloat(), words[2].toFloat(), words[3].toFloat());
        for (int corner = 1; corner <= 3 && words[0] == "f"; ++corner)
            corners.push_back(vertices[words[corner].split('/')[0].toInt() - 1]);
    }
    return corners;
}

} // namespace boneless
