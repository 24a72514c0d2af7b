#include "core/bake/lods/proxy_shades.h"

#include "core/bake/lods/surface_distance.h"
#include "core/base/parallel.h"
#include "core/import/common/image_store.h"
#include "core/import/pictures/pictures.h"

namespace boneless {
namespace {

int wrapped(float place, int size, Wrap wrap)
{
    if (wrap == Wrap::Repeat)
        place -= std::floor(place);
    else if (wrap == Wrap::Mirror)
        place = std::abs(place - 2 * std::round(place / 2));
    return place > 0 ? std::min(static_cast<int>(std::min(place, 1.0F) * static_cast<float>(size)), size - 1) : 0;
}

template <typename T>
T blended(const std::vector<T>& values, const Triangle& corners, const Vec3& weights)
{
    return values[corners[0]] * weights.x + values[corners[1]] * weights.y + values[corners[2]] * weights.z;
}

/// The colours that a model's materials give its surface.
class Palette {
public:
    explicit Palette(const Model& model)
        : m_mesh(model.bound().mesh), m_materials(model.source().materials), m_pictures(m_materials.images.size())
    {
        std::vector<bool> isNeeded(m_pictures.size());
        for (const Material& material : m_materials.materials) {
            for (const MapKind kind : {MapKind::BaseColor, MapKind::Emissive}) {
                if (material.map(kind).image >= 0)
                    isNeeded[material.map(kind).image] = true;
            }
        }
        parallelFor(m_pictures.size(), [&](std::size_t image) {
            if (isNeeded[image])
                m_pictures[image] = decodePixels(m_materials.images[image].bytes);
        });
    }

    /// Linear, with what it emits added. W is how much of what lies behind it covers.
    Vec4 colorAt(const Face& face, const Vec3& weights) const
    {
        static const Material none;
        const Material& material = face.material < 0 ? none : m_materials.materials[face.material];
        Vec4 color = material.baseColor * texelAt(material.map(MapKind::BaseColor), face, weights);
        if (!m_mesh.colors.empty())
            color *= blended(m_mesh.colors, face.wedges, weights);
        color += Vec4(material.emissive, 0) * texelAt(material.map(MapKind::Emissive), face, weights);
        if (material.alphaMode != AlphaMode::Blend)
            color.w = material.alphaMode == AlphaMode::Opaque || color.w >= material.alphaCutoff ? 1 : 0;
        return glm::clamp(color, 0.0F, 1.0F);
    }

private:
    Vec4 texelAt(const TextureMap& map, const Face& face, const Vec3& weights) const
    {
        if (map.image < 0 || m_pictures[map.image].rgba.empty() ||
            std::cmp_greater_equal(map.uvSet, m_mesh.uvSets.size()))
            return Vec4(1);
        const Pixels& picture = m_pictures[map.image];
        const Vec2 scaled = blended(m_mesh.uvSets[map.uvSet], face.wedges, weights) * map.scale;
        const Vec2 uv =
            map.offset + scaled * std::cos(map.rotation) + Vec2(scaled.y, -scaled.x) * std::sin(map.rotation);
        const auto row = static_cast<std::size_t>(wrapped(uv.y, picture.height, map.wrapV));
        const Vec4 texel = Vec4(picture.rgba[row * picture.width + wrapped(uv.x, picture.width, map.wrapU)]) / 255.0F;
        return {linearFromSrgb(Vec3(texel)), texel.w};
    }

    const Mesh& m_mesh;
    const MaterialSet& m_materials;
    std::vector<Pixels> m_pictures;
};

/// The share of directions from which a place is seen. `turn` varies them from one place to the next.
float exposureOf(const Vec3& place, const Vec3& normal, float turn, const TriangleTree& blockers)
{
    constexpr int rays = 6;
    constexpr float goldenAngle = 2.39996F;
    const Vec3 side = anyPerpendicular(normal);
    int open = 0;
    for (int ray = 0; ray < rays; ++ray) {
        const float squaredSine = (static_cast<float>(ray) + 0.5F) / rays;
        const float angle = turn + goldenAngle * static_cast<float>(ray);
        const Vec3 across = side * std::cos(angle) + glm::cross(normal, side) * std::sin(angle);
        open +=
            blockers.isBlocked({place, across * std::sqrt(squaredSine) + normal * std::sqrt(1 - squaredSine)}) ? 0 : 1;
    }
    return static_cast<float>(open) / rays;
}

void addTriangles(const Cluster& cluster, std::vector<Triangle>& triangles)
{
    for (const Face& face : cluster.faces)
        triangles.push_back(face.wedges);
}

} // namespace

ProxyShader::ProxyShader(const Bake& bake, const LodSubject& subject, const Progress& progress)
    : m_mesh(bake.mesh), m_subject(subject)
{
    constexpr std::size_t fleckCount = 24'000;
    constexpr float leastShare = 0.01F; // What is hidden still needs a colour, for the poses that show it.
    const Palette palette(*bake.scene.model);
    const float lift = negligibleShare * bake.scene.model->size();
    std::vector<Triangle> shownTriangles;
    for (std::size_t number = 0; number < subject.clusters.size(); ++number) {
        if (subject.isShown[number])
            addTriangles(subject.clusters[number], shownTriangles);
    }
    const TriangleTree shown(m_mesh.positions, shownTriangles);

    for (std::size_t number = 0; number < subject.clusters.size(); ++number) {
        progress.throwIfCancelled();
        std::vector<Triangle> triangles;
        addTriangles(subject.clusters[number], triangles);
        const TriangleTree blockers = subject.isShown[number] ? shown : TriangleTree(m_mesh.positions, triangles);
        const std::vector<Spot> spots =
            spotsInside({&m_mesh.positions, 1}, triangles, fleckCount / subject.clusters.size());
        std::vector<float> spotsOnFace(triangles.size());
        for (const Spot& spot : spots)
            ++spotsOnFace[spot.face];
        const std::size_t stride = 1 + spots.size() / (2 * fleckCount);
        std::vector<Fleck>& flecks = m_flecks.emplace_back((spots.size() + stride - 1) / stride);
        parallelFor(flecks.size(), [&](std::size_t index) {
            const Spot& spot = spots[index * stride];
            const Mat3 corners = cornersOf(m_mesh.positions, triangles[spot.face]);
            const Vec3 place = corners * spot.weights;
            const Vec3 normal = normalizedOr(areaNormal(corners), m_mesh.normals[triangles[spot.face][0]]);
            const Vec4 color = palette.colorAt(subject.clusters[number].faces[spot.face], spot.weights);
            const float seen =
                color.w * exposureOf(place + normal * lift, normal, static_cast<float>(index % 44), blockers);
            const float area = std::max(glm::length(areaNormal(corners)) / spotsOnFace[spot.face], lift * lift);
            flecks[index] = {place, normal, Vec3(color), area * (seen + leastShare)};
        });
    }
}

std::map<Index, Lod::Shade> ProxyShader::shadesOf(std::size_t cluster, std::span<const Face> faces,
                                                  bool isTwoSided) const
{
    std::map<Index, Lod::Shade> shades;
    if (faces.empty())
        return shades;
    const Places places = gathered(m_mesh.positions, m_subject.clusters[cluster].vertices);
    const std::vector<Triangle> triangles = pointsOf(faces);
    const TriangleTree tree(places, triangles);
    const std::vector<Fleck>& flecks = m_flecks[cluster];
    std::vector<Spot> spots(flecks.size());
    parallelFor(flecks.size(),
                [&](std::size_t fleck) { spots[fleck] = tree.nearest(flecks[fleck].place).value_or(Spot()); });

    // Until the end, each shade is a sum, with its weight in W.
    for (std::size_t index = 0; index < flecks.size(); ++index) {
        // Engines turn the normals of a face that is seen from behind.
        const bool isBehind =
            isTwoSided && glm::dot(flecks[index].normal, areaNormal(tree.corners(spots[index].face))) < 0;
        const Vec3 normal = isBehind ? -flecks[index].normal : flecks[index].normal;
        for (int corner = 0; corner < 3; ++corner) {
            // Squares keep colours apart better than the weights by which they are drawn.
            const float weight = flecks[index].weight * spots[index].weights[corner] * spots[index].weights[corner];
            Lod::Shade& sum = shades.try_emplace(triangles[spots[index].face][corner], Vec3(0), Vec4(0)).first->second;
            sum.normal += normal * weight;
            sum.color += Vec4(flecks[index].color, 1) * weight;
        }
    }
    for (const Triangle& triangle : triangles) {
        for (const Index point : triangle) {
            Lod::Shade& shade = shades.try_emplace(point, Vec3(0), Vec4(0)).first->second;
            if (shade.color.w > 0)
                continue;
            const Fleck nearest = std::ranges::min(
                flecks, {}, [&](const Fleck& fleck) { return squaredLength(fleck.place - places[point]); });
            shade = {nearest.normal, Vec4(nearest.color, 1)};
        }
    }
    for (auto& [point, shade] : shades)
        shade = {
            normalizedOr(shade.normal / shade.color.w, m_mesh.normals[m_subject.clusters[cluster].vertices[point]]),
            glm::min(shade.color / shade.color.w, 1.0F)};
    return shades;
}

} // namespace boneless
