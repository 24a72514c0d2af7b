#include "core/import/sampled/sampled_shape.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/mesh/grouping.h"

#include <QFile>

#include <atomic>
#include <numeric>

namespace boneless {
namespace {

/// What one pass over a sample finds.
struct SampleFacts {
    /// Triangles or points.
    std::size_t slots = 0;
    Fingerprint topology;
    Bounds bounds;
    bool hasColors = false;
    bool hasIds = false;
};

bool hasDistinctIds(const RawShape& sample)
{
    std::vector<std::uint64_t> ids = sample.ids;
    std::ranges::sort(ids);
    return ids.size() == sample.points.size() && std::ranges::adjacent_find(ids) == ids.end();
}

std::vector<SampleFacts> survey(const SampledShape& shape, Progress& progress)
{
    std::vector<SampleFacts> all(shape.times.size());
    std::atomic<std::size_t> total = 0;
    progress.begin(fill(Tr::tr("Reading %1"), shape.name), all.size());
    parallelFor(all.size(), [&](std::size_t index) {
        const RawShape sample = shape.read(index);
        const std::size_t triangles = checkShape(sample);
        SampleFacts& facts = all[index];
        facts = {shape.isPoints ? sample.points.size() : triangles,
                 Fingerprint().add(sample.points.size()),
                 {},
                 !sample.colors.numbers.empty(),
                 shape.isPoints && hasDistinctIds(sample)};
        facts.bounds = facts.slots > 0 ? Bounds::of(sample.points) : Bounds();
        for (const std::vector<Index>* numbers : {&sample.faceCounts, &sample.faceIndices}) {
            for (const Index number : *numbers)
                facts.topology.add(number);
        }
        limits::require(total += facts.slots + sample.points.size(), limits::streamItems,
                        Tr::tr("points and triangles in all frames together"));
        progress.advance();
    });
    return all;
}

int addStreamMaterial(const SampledShape& shape, bool hasColors, MaterialSet& set)
{
    if (shape.material >= 0 && !shape.isPoints)
        return shape.material;
    Material material{shape.isPoints ? "sprites" : "fluid"};
    material.baseColor = hasColors || shape.isPoints ? Vec4(1) : material.baseColor;
    material.roughness = 0.25F;
    if (QFile dot(":/core/import/sampled/sprite.png"); shape.isPoints && dot.open(QIODevice::ReadOnly)) {
        material.unlit = material.twoSided = true;
        material.alphaMode = AlphaMode::CutOut;
        material.map(MapKind::BaseColor).image = static_cast<int>(set.images.size());
        set.images.push_back({"sprite", dot.readAll()});
    }
    set.materials.push_back(material);
    return static_cast<int>(set.materials.size()) - 1;
}

/// Without ids, a point is known by its place in the list, which holds only while none dies.
std::function<StreamFrame(std::size_t)> particleReader(const SampledShape& shape, std::span<const SampleFacts> samples,
                                                       float width, Warnings& warnings)
{
    const bool hasIds = std::ranges::all_of(samples, &SampleFacts::hasIds);
    const bool isLost = !hasIds && !std::ranges::is_sorted(samples, {}, &SampleFacts::slots);
    if (isLost)
        warnings << Problem(
            "particles_without_ids",
            fill(Tr::tr("The points of \"%1\" have no ids, so they jump from frame to frame. Export an id for each."),
                 shape.name),
            About::Object, {shape.name});
    return [read = shape.read, hasIds, isLost, width](std::size_t index) {
        RawShape sample = read(index);
        checkShape(sample);
        if (!hasIds) {
            sample.ids.resize(sample.points.size());
            std::iota(sample.ids.begin(), sample.ids.end(), isLost ? index * limits::vertices : 0);
        }
        return particlesOf(sample, width);
    };
}

Object streamObject(const SampledShape& shape, std::span<const SampleFacts> samples, Source& source)
{
    constexpr float widthShare = 0.015F; // Of the cloud's size, for points that have no width.
    Stream::Facts facts{shape.isPoints ? StreamKind::Particles : StreamKind::Surface, shape.times};
    for (const SampleFacts& sample : samples) {
        facts.mostSlots = std::max(facts.mostSlots, sample.slots);
        facts.bounds.add(sample.bounds);
    }
    Object object;
    if (facts.mostSlots == 0)
        return object;
    limits::require(facts.mostSlots, limits::streamSlots, Tr::tr("points or triangles in one frame"));
    Geometry geometry;
    const bool hasColors = std::ranges::any_of(samples, &SampleFacts::hasColors);
    geometry.mesh =
        slotMesh(facts.kind, facts.mostSlots, facts.bounds, addStreamMaterial(shape, hasColors, source.materials));
    object.geometry = std::make_shared<const Geometry>(std::move(geometry));
    const auto readSurface = [read = shape.read](std::size_t index) {
        const RawShape sample = read(index);
        checkShape(sample);
        return surfaceOf(sample);
    };
    const float width = facts.bounds.diagonal() > 0 ? widthShare * facts.bounds.diagonal() : 0.1F;
    object.stream = std::make_shared<const Stream>(
        facts, shape.isPoints ? particleReader(shape, samples, width, source.warnings) : readSurface);
    return object;
}

std::shared_ptr<const PointCache> cacheOf(const SampledShape& shape, std::size_t pointCount, Progress& progress)
{
    constexpr std::size_t mostHeldBytes = 300'000'000;
    const auto readPoints =
        shape.readPoints ? shape.readPoints : [read = shape.read](std::size_t index) { return read(index).points; };
    const auto readFrame = [readPoints, pointCount, name = shape.name](std::size_t index) {
        std::vector<Vec3> points = readPoints(index);
        if (points.size() != pointCount)
            throw Error::damaged(fill(Tr::tr("the cache of \"%1\" does not fit its mesh"), name));
        return points;
    };
    PointCache cache{pointCount, shape.times, {}};
    limits::require(shape.times.size() * pointCount, limits::streamItems,
                    Tr::tr("points and triangles in all frames together"));
    if (shape.times.size() * pointCount * sizeof(Vec3) > mostHeldBytes) {
        cache.readFrame = readFrame;
    } else {
        for (std::size_t index = 0; index < shape.times.size(); ++index) {
            const std::vector<Vec3> points = readFrame(index);
            cache.positions.insert(cache.positions.end(), points.begin(), points.end());
            progress.throwIfCancelled();
        }
    }
    return std::make_shared<const PointCache>(std::move(cache));
}

} // namespace

Object objectOf(const SampledShape& shape, Source& source, Progress& progress)
{
    Object object;
    limits::require(shape.times.size(), limits::frames, Tr::tr("frames"));
    if (shape.times.empty())
        return object;
    if (shape.isPoints || (!shape.readPoints && shape.times.size() > 1)) {
        const std::vector<SampleFacts> samples = survey(shape, progress);
        if (shape.isPoints ||
            std::ranges::adjacent_find(samples, std::not_equal_to(), &SampleFacts::topology) != samples.end())
            return streamObject(shape, samples, source);
    }
    const RawShape first = shape.read(0);
    if (checkShape(first) == 0)
        return object;
    object.geometry = std::make_shared<const Geometry>(geometryOf(first, shape.material));
    if (shape.times.size() > 1)
        object.cache = cacheOf(shape, first.points.size(), progress);
    return object;
}

} // namespace boneless
