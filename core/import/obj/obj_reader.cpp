#include "core/import/obj/obj_reader.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/import/common/image_store.h"
#include "core/import/common/text_lines.h"
#include "core/mesh/polygon_mesh.h"
#include "core/mesh/shading.h"

#include <charconv>
#include <deque>
#include <map>

namespace boneless {
namespace {

bool isKeyword(std::string_view word, std::string_view keyword)
{
    return std::ranges::equal(word, keyword,
                              [](char a, char b) { return (a >= 'A' && a <= 'Z' ? a - 'A' + 'a' : a) == b; });
}

Vec3 readVector(TextLines& lines)
{
    Vec3 vector;
    for (int axis = 0; axis < 3; ++axis)
        vector[axis] = lines.number();
    return vector;
}

class ObjReader {
public:
    ObjReader(const QByteArray& bytes, QString folder)
        : m_text(normalizedText(bytes)),
          m_lines(viewOf(m_text)),
          m_folder(std::move(folder)),
          m_images(m_source, m_folder)
    {
    }

    Source read()
    {
        while (m_lines.next())
            readStatement(m_lines.word());
        if (m_parts.empty())
            throw Error(Tr::tr("It holds no faces: it is cut short, is not OBJ, or has only points and lines."),
                        Tr::tr("Export it again with faces."));
        for (Part& part : m_parts)
            m_source.addObject(part.name, std::make_shared<const Geometry>(finish(part)));
        return std::move(m_source);
    }

    RawShape readShape()
    {
        while (m_lines.next()) {
            if (const std::string_view keyword = m_lines.word(); !isKeyword(keyword, "mtllib"))
                readStatement(keyword);
        }
        RawShape shape;
        shape.normals = {ShapeValues::Scope::Corner, 3};
        shape.colors = {ShapeValues::Scope::Point, 3};
        m_colors.resize(m_colors.empty() ? 0 : m_points.size(), Vec4(1));
        for (const Vec4& color : m_colors)
            shape.colors.numbers.insert(shape.colors.numbers.end(), {color.r, color.g, color.b});
        const bool hasNormals = std::ranges::none_of(m_parts, &Part::lacksNormals);
        for (const Part& part : m_parts) {
            std::ranges::transform(part.polygons.faces, std::back_inserter(shape.faceCounts),
                                   &PolygonMesh::Face::cornerCount);
            std::ranges::copy(part.polygons.cornerPoints, std::back_inserter(shape.faceIndices));
            for (const Vec3& normal : hasNormals ? part.polygons.corners.normals : std::vector<Vec3>())
                shape.normals.numbers.insert(shape.normals.numbers.end(), {normal.x, normal.y, normal.z});
        }
        shape.points = std::move(m_points);
        return shape;
    }

private:
    struct Part {
        QString name;
        PolygonMesh polygons;
        std::vector<Vec2> uvs;
        bool hasUvs = false;
        bool lacksNormals = false;
    };

    void readStatement(std::string_view keyword)
    {
        if (isKeyword(keyword, "v")) {
            readPoint();
        } else if (isKeyword(keyword, "vt")) {
            const float u = m_lines.number();
            m_uvs.emplace_back(u, 1 - (m_lines.hasWord() ? m_lines.number() : 0));
        } else if (isKeyword(keyword, "vn")) {
            m_normals.push_back(readVector(m_lines));
        } else if (isKeyword(keyword, "f")) {
            readFace();
        } else if (isKeyword(keyword, "o") || (isKeyword(keyword, "g") && !m_hasObjects)) {
            m_hasObjects = isKeyword(keyword, "o");
            m_partName = m_lines.rest();
            m_part = nullptr;
        } else if (isKeyword(keyword, "s")) {
            const QString group = m_lines.rest().toLower();
            m_smoothingGroup = group == "on" ? 1 : group.toUInt();
        } else if (isKeyword(keyword, "usemtl")) {
            m_material = materialNamed(m_lines.rest());
        } else if (isKeyword(keyword, "mtllib")) {
            readLibrary(m_lines.rest());
        }
    }

    void readPoint()
    {
        if (m_points.size() >= limits::vertices)
            limits::require(m_points.size() + 1, limits::vertices, Tr::tr("vertices or more"));
        m_points.push_back(readVector(m_lines));
        // A fourth number alone is a rational weight; three more are a colour.
        const float fourth = m_lines.hasWord() ? m_lines.number() : 1;
        if (m_lines.hasWord()) {
            const float green = m_lines.number();
            const Vec3 color(fourth, green, m_lines.number());
            m_colors.resize(m_points.size(), Vec4(1));
            m_colors.back() = Vec4(linearFromSrgb(color), 1);
        }
    }

    /// Takes the next of the slash-separated numbers off `corner`. OBJ counts from 1, or back from the latest.
    std::optional<Index> takeIndex(std::string_view& corner, std::size_t count) const
    {
        const std::string_view digits = corner.substr(0, corner.find('/'));
        corner.remove_prefix(std::min(corner.size(), digits.size() + 1));
        if (digits.empty())
            return std::nullopt;
        std::int64_t number = 0;
        const char* const end = std::from_chars(digits.data(), digits.data() + digits.size(), number).ptr;
        const std::int64_t index = number < 0 ? static_cast<std::int64_t>(count) + number : number - 1;
        if (end != digits.data() + digits.size() || index < 0 || std::cmp_greater_equal(index, count))
            m_lines.fail(fill(Tr::tr("has a face with the bad index %1"), digits.substr(0, 40)));
        return static_cast<Index>(index);
    }

    Part& currentPart()
    {
        if (m_part == nullptr) {
            Part*& known = m_partsByName[m_partName];
            if (known == nullptr)
                known = &m_parts.emplace_back(Part{m_partName, {}, {}});
            m_part = known;
        }
        return *m_part;
    }

    void readFace()
    {
        Part& part = currentPart();
        PolygonMesh& polygons = part.polygons;
        PolygonMesh::Face face{static_cast<Index>(polygons.cornerPoints.size()), 0, m_material};
        for (; m_lines.hasWord(); ++face.cornerCount) {
            std::string_view corner = m_lines.word();
            const std::optional<Index> point = takeIndex(corner, m_points.size());
            const std::optional<Index> uv = takeIndex(corner, m_uvs.size());
            const std::optional<Index> normal = takeIndex(corner, m_normals.size());
            if (!point)
                m_lines.fail(Tr::tr("has a face corner without a vertex"));
            polygons.cornerPoints.push_back(*point);
            // Faces in group 0 are flat, so each gets a group of its own.
            polygons.cornerGroups.push_back(m_smoothingGroup == 0 ? ~face.firstCorner : m_smoothingGroup.value_or(0));
            polygons.corners.normals.push_back(normal ? m_normals[*normal] : Vec3(0));
            part.uvs.push_back(uv ? m_uvs[*uv] : Vec2(0));
            part.hasUvs = part.hasUvs || uv;
            part.lacksNormals = part.lacksNormals || !normal;
        }
        if (face.cornerCount < 3)
            m_lines.fail(Tr::tr("has a face with fewer than three corners"));
        polygons.faces.push_back(face);
    }

    Geometry finish(Part& part) const
    {
        PolygonMesh& polygons = part.polygons;
        const bool usesGroups = part.lacksNormals && m_smoothingGroup.has_value();
        if (part.hasUvs)
            polygons.corners.uvSets.push_back(std::move(part.uvs));
        if (part.lacksNormals)
            polygons.corners.normals.clear();
        if (!usesGroups)
            polygons.cornerGroups.clear();
        if (!m_colors.empty()) {
            for (std::size_t corner = 0; corner < polygons.cornerPoints.size(); ++corner) {
                const Index point = polygons.cornerPoints[corner];
                polygons.corners.colors.push_back(point < m_colors.size() ? m_colors[point] : Vec4(1));
            }
        }

        // Each part takes only its own points along, or a file of many parts would copy them all for each.
        const std::vector<Index> filePoints = polygons.cornerPoints;
        const std::vector<Index> groups = polygons.cornerGroups;
        const Grouping ownPoints = groupByValue(filePoints);
        polygons.points = gathered(m_points, gathered(filePoints, ownPoints.firstMembers));
        polygons.cornerPoints = ownPoints.groupOf;
        TriangulatedMesh triangulated = triangulate(std::move(polygons));

        Geometry geometry;
        geometry.mesh = std::move(triangulated.mesh);
        geometry.points = gathered(filePoints, triangulated.corners);
        geometry.pointCount = m_points.size();
        for (const auto& [from, to] : triangulated.diagonals)
            geometry.diagonals.push_back(
                {filePoints[ownPoints.firstMembers[from]], filePoints[ownPoints.firstMembers[to]]});
        if (usesGroups) {
            std::vector<Fingerprint> keys(geometry.points.size());
            for (std::size_t vertex = 0; vertex < keys.size(); ++vertex)
                keys[vertex].add(geometry.points[vertex]).add(groups[triangulated.corners[vertex]]);
            geometry.mesh.normals.assign(keys.size(), Vec3(0, 1, 0));
            computeNormals(geometry.mesh, groupEqual(keys), geometry.mesh.positions, geometry.mesh.normals);
        }
        return geometry;
    }

    int materialNamed(const QString& name)
    {
        std::vector<Material>& materials = m_source.materials.materials;
        const auto [entry, isNew] = m_materialsByName.emplace(name, materials.size());
        if (isNew)
            materials.emplace_back().name = name;
        return entry->second;
    }

    void readLibrary(const QString& reference)
    {
        const std::optional<QString> path = findReferencedFile(reference, m_folder);
        if (!path) {
            m_source.warnings << Problem(
                "materials_missing",
                fill(Tr::tr("The material file \"%1\" was not found. Put it beside the model."), reference),
                About::File, {reference});
            return;
        }
        if (m_source.files.paths().contains(*path))
            return;
        try {
            for (Material& material : readMtl(m_source.files.read(*path), m_images)) {
                const int index = materialNamed(material.name);
                m_source.materials.materials[index] = std::move(material);
            }
        } catch (const Error& error) {
            m_source.warnings << Problem(
                "materials_unreadable",
                fill(Tr::tr("The material file \"%1\" is left out. %2"), reference, error.cause()), About::File,
                {reference});
        }
    }

    QByteArray m_text;
    TextLines m_lines;
    QString m_folder;
    Source m_source;
    ImageStore m_images;

    std::vector<Vec3> m_points;
    std::vector<Vec4> m_colors;
    std::vector<Vec2> m_uvs;
    std::vector<Vec3> m_normals;
    std::deque<Part> m_parts;
    std::map<QString, Part*> m_partsByName;
    std::map<QString, int> m_materialsByName;

    QString m_partName;
    Part* m_part = nullptr;
    bool m_hasObjects = false;
    int m_material = -1;
    std::optional<Index> m_smoothingGroup;
};

} // namespace

Source readObj(const QByteArray& bytes, const QString& folder)
{
    return ObjReader(bytes, folder).read();
}

RawShape readObjShape(const QByteArray& bytes)
{
    return ObjReader(bytes, {}).readShape();
}

ObjOutline outlineOfObj(const QByteArray& bytes)
{
    const QByteArray text = normalizedText(bytes);
    ObjOutline outline;
    for (TextLines lines(viewOf(text)); lines.next();) {
        const std::string_view keyword = lines.word();
        outline.points += isKeyword(keyword, "v") ? 1 : 0;
        outline.faces += isKeyword(keyword, "f") ? 1 : 0;
    }
    return outline;
}

std::vector<Vec3> readObjPoints(const QByteArray& bytes)
{
    const QByteArray text = normalizedText(bytes);
    std::vector<Vec3> points;
    for (TextLines lines(viewOf(text)); lines.next();) {
        if (isKeyword(lines.word(), "v"))
            points.push_back(readVector(lines));
    }
    return points;
}

} // namespace boneless
