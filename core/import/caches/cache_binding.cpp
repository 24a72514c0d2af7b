#include "core/import/caches/cache_binding.h"

#include "core/import/caches/point_matching.h"
#include "core/mesh/grouping.h"

namespace boneless {
namespace {

/// Ways in which a cache's space may relate to an object's, likeliest first: caches are written in the object's or the
/// world's space, often with another up axis or unit than the mesh was exported in.
std::vector<DMat4> candidateSpaces(const DMat4& objectToWorld)
{
    std::vector<DMat4> spaces;
    for (const double scale : {1.0, 0.01, 100.0, 0.0254}) {
        for (const double turn : {0.0, -glm::half_pi<double>(), glm::half_pi<double>()}) {
            spaces.push_back(composeMatrix(DVec3(0), glm::angleAxis(turn, DVec3(1, 0, 0)), DVec3(scale)));
            if (!isSingular(objectToWorld))
                spaces.push_back(glm::inverse(objectToWorld) * spaces.back());
        }
    }
    return spaces;
}

/// The largest gap that still counts as the same place, for meshes written with few decimals or quantised.
float toleranceFor(const Mesh& mesh)
{
    const Bounds bounds = Bounds::of(mesh.positions);
    return 3e-4F * bounds.diagonal() + 2e-6F * glm::length(bounds.centre());
}

void attach(Object& object, Geometry geometry, const PointCache& cache, const DMat4& cacheToObject)
{
    const Grouping ownPoints = groupByValue(geometry.points);
    const std::vector<Index> cachePoints = gathered(geometry.points, ownPoints.firstMembers);
    PointCache own{cachePoints.size(), cache.times, {}};
    own.positions.reserve(own.pointCount * own.times.size());
    const Affine toObject{Mat4(cacheToObject)};
    for (std::size_t frame = 0; frame < cache.times.size(); ++frame) {
        for (const Index point : cachePoints)
            own.positions.push_back(transformPoint(toObject, cache.frame(frame)[point]));
    }
    geometry.points = ownPoints.groupOf;
    geometry.pointCount = own.pointCount;
    object.geometry = std::make_shared<const Geometry>(std::move(geometry));
    object.cache = std::make_shared<const PointCache>(std::move(own));
}

/// The space in which the cache's first frame lies on the mesh, point for point.
std::optional<DMat4> spaceByOrder(const Geometry& geometry, const PointCache& cache, const DMat4& objectToWorld)
{
    const double tolerance = toleranceFor(geometry.mesh);
    for (const DMat4& space : candidateSpaces(objectToWorld)) {
        const bool fits =
            std::ranges::equal(geometry.points, geometry.mesh.positions, [&](Index point, const Vec3& position) {
                return glm::distance(transformPoint(space, DVec3(cache.frame(0)[point])), DVec3(position)) <= tolerance;
            });
        if (fits)
            return space;
    }
    return std::nullopt;
}

bool bindByPosition(Object& object, const PointMatcher& matcher, const PointCache& cache, const DMat4& objectToWorld)
{
    for (const DMat4& space : candidateSpaces(objectToWorld)) {
        Mesh placed;
        placed.submeshes = object.geometry->mesh.submeshes;
        const DMat4 toCache = glm::inverse(space);
        for (const Vec3& position : object.geometry->mesh.positions)
            placed.positions.emplace_back(transformPoint(toCache, DVec3(position)));
        const std::optional<std::vector<Index>> cornerPoints = matcher.match(placed, toleranceFor(placed));
        if (!cornerPoints)
            continue;

        // A vertex that an exporter welded across two pieces is split again.
        Geometry geometry = *object.geometry;
        std::vector<Index> cornerVertices;
        geometry.mesh.forEachTriangle(
            [&](Index a, Index b, Index c) { cornerVertices.insert(cornerVertices.end(), {a, b, c}); });
        std::vector<Fingerprint> keys(cornerVertices.size());
        for (std::size_t corner = 0; corner < keys.size(); ++corner)
            keys[corner].add(cornerVertices[corner]).add((*cornerPoints)[corner]);
        const Grouping vertices = groupEqual(keys);
        const std::vector<Index> origins = gathered(cornerVertices, vertices.firstMembers);
        geometry.followVertices(origins, geometry.mesh.vertexCount());
        geometry.mesh.gatherVertices(origins);
        setCornerVertices(geometry.mesh, vertices);
        geometry.points = gathered(*cornerPoints, vertices.firstMembers);
        attach(object, std::move(geometry), cache, space);
        return true;
    }
    return false;
}

/// For each object, where its points start in the cache if the counts say that the cache covers it.
std::vector<std::optional<Index>> offsetsByCount(const Source& source, std::size_t cachePoints)
{
    std::vector<std::optional<Index>> own;
    std::vector<std::optional<Index>> joined;
    std::size_t total = 0;
    for (const Object& object : source.objects) {
        own.push_back(object.geometry->pointCount == cachePoints ? std::optional<Index>(0) : std::nullopt);
        joined.push_back(object.geometry->points.empty() ? std::nullopt : std::optional(static_cast<Index>(total)));
        total += object.geometry->pointCount;
    }
    return total == cachePoints ? joined : own;
}

} // namespace

void bindCache(Source& source, const PointCache& cache)
{
    const std::vector<DMat4> world = source.restWorldMatrices();
    const std::vector<std::optional<Index>> offsets = offsetsByCount(source, cache.pointCount);
    const PointMatcher matcher(cache);
    QStringList unbound;
    std::size_t meshPoints = 0;

    for (std::size_t index = 0; index < source.objects.size(); ++index) {
        Object& object = source.objects[index];
        const DMat4 objectToWorld = world[object.node] * object.geometricTransform;
        meshPoints += groupByValue(object.geometry->pointsOrWelds()).count();
        Geometry ordered = *object.geometry;
        for (Index& point : ordered.points)
            point += offsets[index].value_or(0);

        if (const std::optional<DMat4> space =
                offsets[index] ? spaceByOrder(ordered, cache, objectToWorld) : std::nullopt) {
            attach(object, std::move(ordered), cache, *space);
        } else if (!bindByPosition(object, matcher, cache, objectToWorld)) {
            // A cache that starts in mid-motion cannot be compared with the mesh, so the order is trusted.
            if (offsets[index])
                attach(object, std::move(ordered), cache, DMat4(1));
            else
                unbound << object.name;
        }
    }

    if (std::cmp_equal(unbound.size(), source.objects.size())) {
        throw Error(
            fill(Tr::tr("The cache has %1 points and the mesh has %2, and its first frame does not lie on the mesh."),
                 cache.pointCount, meshPoints),
            Tr::tr("Export both from the same object, the mesh as OBJ or FBX or at the cache's first frame."));
    }
    if (!unbound.isEmpty())
        source.warnings << Problem(
            "cache_lacks_objects",
            fill(Tr::tr("The cache has no points for %1, which it leaves still."), quotedList(unbound)), About::Object,
            unbound);
}

void setCacheClip(Source& source, const CacheFile& file)
{
    Clip clip = source.clips.empty() ? Clip() : source.clips.front();
    clip.name = file.clipName.isEmpty() ? "cache" : file.clipName;
    clip.start = file.cache.times.front();
    clip.duration = file.cache.times.back() - clip.start;
    clip.framesPerSecond = file.sampleRate;
    source.clips = {std::move(clip)};
}

} // namespace boneless
