#include "core/bake/modes/streams/coded_frame.h"

#include "core/bake/format/directions.h"
#include "core/bake/modes/streams/flat_corners.h"
#include "core/base/error.h"

#include <glm/gtc/constants.hpp>
#include <meshoptimizer.h>

#include <bit>

namespace boneless {
namespace {

using StreamRecord = std::array<glm::ivec3, 4>;

std::size_t clustersOf(std::size_t triangles)
{
    return (triangles + StreamPlan::clusterTriangles - 1) / StreamPlan::clusterTriangles;
}

/// Before its records, a surface has a word for each cluster and a byte for each corner.
std::size_t headWords(StreamKind kind, std::size_t count)
{
    return kind == StreamKind::Surface ? clustersOf(count) + (3 * count + 3) / 4 : 0;
}

std::uint32_t wordAt(std::span<const std::uint32_t> words, std::size_t index)
{
    if (index >= words.size())
        throw Error(Tr::tr("A frame runs past the end of the texture."),
                    Tr::tr("Run boneless verify on the folder, or export again."));
    return words[index];
}

StreamRecord readRecord(const StreamPlan& plan, std::span<const std::uint32_t> words, std::size_t bit)
{
    StreamRecord record{};
    for (std::size_t field = 0; field < record.size(); ++field) {
        for (int axis = 0; axis < 3; ++axis) {
            const auto bits = static_cast<unsigned>(plan.fields[field].bits[axis]);
            if (bits == 0)
                continue;
            const std::uint64_t high = bit % 32 + bits > 32 ? wordAt(words, bit / 32 + 1) : 0;
            record[field][axis] =
                static_cast<int>(((high << 32U | wordAt(words, bit / 32)) >> (bit % 32)) & ((1U << bits) - 1));
            bit += bits;
        }
    }
    return record;
}

void writeRecord(const StreamPlan& plan, const StreamRecord& record, std::size_t bit, Words& words)
{
    for (std::size_t field = 0; field < record.size(); ++field) {
        for (int axis = 0; axis < 3; ++axis) {
            const std::uint64_t shifted = static_cast<std::uint64_t>(record[field][axis]) << (bit % 32);
            for (std::size_t word = 0; word < 2; ++word) {
                if (const auto part = static_cast<std::uint32_t>(shifted >> (32 * word)); part != 0)
                    words[bit / 32 + word] |= part;
            }
            bit += plan.fields[field].bits[axis];
        }
    }
}

Vec3 valueOf(const StreamPlan& plan, const StreamRecord& record, StreamPlan::Field field)
{
    return plan.fields[field].bias + plan.fields[field].step * Vec3(record[field]);
}

Vec3 colorOf(const StreamPlan& plan, const StreamRecord& record)
{
    const Vec3 root = valueOf(plan, record, StreamPlan::Color);
    return root * root;
}

/// Colours are stored as their square roots, which spends the steps where the eye sees them.
Vec3 rootOf(const Vec3& color)
{
    return glm::sqrt(glm::clamp(color, 0.0F, 64.0F));
}

glm::ivec3 bitsFor(const glm::uvec3& largest)
{
    return {std::bit_width(largest.x), std::bit_width(largest.y), std::bit_width(largest.z)};
}

[[noreturn]] void rejectRange()
{
    throw Error(Tr::tr("It spreads too far to be stored that exactly."), Tr::tr("Raise --max-error."));
}

/// Fills the frame's records, after its head. `values` gives the four fields of a record.
void codeRecords(CodedFrame& frame, const Vec3& origin, const std::array<Vec3, 4>& steps,
                 const std::function<std::array<Vec3, 4>(std::size_t)>& values)
{
    std::vector<StreamRecord> records(frame.records);
    std::array<Bounds, 4> spans;
    for (std::size_t index = 0; index < records.size(); ++index) {
        std::array<Vec3, 4> given = values(index);
        given[StreamPlan::Place] -= origin;
        for (std::size_t field = 0; field < given.size(); ++field) {
            const Vec3 whole = glm::round(given[field] / steps[field]);
            if (!(glm::length(whole) < 4e6F))
                rejectRange();
            records[index][field] = whole;
            spans[field].add(whole);
        }
    }
    for (std::size_t field = 0; field < spans.size() && !records.empty(); ++field) {
        const auto& [least, most] = spans[field];
        frame.least[field] = least;
        frame.most[field] = most;
        frame.plan.fields[field] = {bitsFor(most - least),
                                    (field == StreamPlan::Place ? origin : Vec3(0)) + least * steps[field],
                                    steps[field]};
    }
    std::size_t bit = 32 * frame.words.size();
    frame.words.resize(frame.lengthWith(frame.plan.bitsBefore()));
    for (StreamRecord& record : records) {
        for (std::size_t field = 0; field < record.size(); ++field)
            record[field] -= frame.least[field];
        writeRecord(frame.plan, record, bit, frame.words);
        bit += frame.plan.bitsBefore();
    }
}

/// Numbers the vertices in the order of their use, so that each corner is a byte from its cluster's base. A vertex that
/// has fallen out of that window is stored again. The result is the frame's vertex for each record.
std::vector<Index> codeCorners(const StreamFrame& surface, Words& words)
{
    constexpr std::size_t window = 256;
    constexpr std::size_t clusterCorners = 3 * StreamPlan::clusterTriangles;
    std::vector<Index> corners(3 * surface.faces.size());
    meshopt_optimizeVertexCache(corners.data(), surface.faces.front().data(), corners.size(), surface.positions.size());
    const std::size_t clusters = clustersOf(surface.faces.size());
    words.resize(headWords(StreamKind::Surface, surface.faces.size()));
    std::vector<std::int64_t> recordOf(surface.positions.size(), -1);
    std::vector<Index> vertices;
    for (std::size_t cluster = 0; cluster < clusters; ++cluster) {
        const std::size_t first = cluster * clusterCorners;
        const std::span<const Index> own =
            std::span(corners).subspan(first, std::min(clusterCorners, corners.size() - first));
        // Each vertex that is stored moves the window on, which may push out another.
        std::int64_t base = 0;
        for (std::size_t before = ~std::size_t{0}; std::exchange(before, vertices.size()) != vertices.size();) {
            base = static_cast<std::int64_t>(std::max(vertices.size(), window) - window);
            for (const Index vertex : own) {
                if (recordOf[vertex] < base) {
                    recordOf[vertex] = std::ssize(vertices);
                    vertices.push_back(vertex);
                }
            }
        }
        words[cluster] = static_cast<std::uint32_t>(base);
        for (std::size_t corner = first; corner < first + own.size(); ++corner)
            words[clusters + corner / 4] |= static_cast<std::uint32_t>(recordOf[corners[corner]] - base)
                                            << (8 * (corner % 4));
    }
    return vertices;
}

} // namespace

std::size_t CodedFrame::lengthWith(int recordBits) const
{
    return headWords(kind, count) + (records * recordBits + 31) / 32;
}

Words CodedFrame::recoded(const CodedFrame& span) const
{
    const std::size_t head = headWords(kind, count);
    Words wider(lengthWith(span.plan.bitsBefore()));
    std::copy_n(words.begin(), head, wider.begin());
    for (std::size_t index = 0; index < records; ++index) {
        StreamRecord record = readRecord(plan, words, 32 * head + index * plan.bitsBefore());
        for (std::size_t field = 0; field < record.size(); ++field)
            record[field] += least[field] - span.least[field];
        writeRecord(span.plan, record, 32 * head + index * span.plan.bitsBefore(), wider);
    }
    return wider;
}

CodedFrame FrameCoder::surface(StreamFrame frame) const
{
    CodedFrame coded{StreamKind::Surface, frame.faces.size()};
    if (frame.faces.empty())
        return coded;
    joinFlatCorners(frame);
    const std::vector<Index> vertices = codeCorners(frame, coded.words);
    coded.records = vertices.size();
    codeRecords(coded, origin, {Vec3(step), Vec3(step), Vec3(1.0F / 63, 1.0F / 63, 1), Vec3(1.0F / 31)},
                [&](std::size_t record) {
                    const Index vertex = vertices[record];
                    return std::array{frame.positions[vertex], frame.velocities[vertex] * interval,
                                      frame.normals[vertex] == Vec3(0) ? Vec3(0, 0, 1)
                                                                       : Vec3(octahedralOf(frame.normals[vertex]), 0),
                                      rootOf(frame.colorOf(vertex))};
                });
    return coded;
}

CodedFrame FrameCoder::particles(const StreamFrame& frame, const StreamFrame& next) const
{
    CodedFrame coded{StreamKind::Particles, frame.positions.size(), frame.positions.size()};
    const std::vector<std::optional<Index>> successors = frame.successorsIn(next);
    codeRecords(
        coded, origin, {Vec3(step), Vec3(step, 1.0F / 4096, 1), Vec3(1), Vec3(1.0F / 255)}, [&](std::size_t particle) {
            // Odd for one that lives on: twice the places by which it moves down the list, plus one.
            const std::optional<Index> later = successors[particle];
            const float link = later ? 2 * (static_cast<float>(particle) - static_cast<float>(*later)) + 1 : 0;
            const float turns = glm::fract(frame.spins[particle] / glm::two_pi<float>() + 0.5F / 4096) - 0.5F / 4096;
            return std::array{frame.positions[particle], Vec3(frame.sizes[particle], turns, link), Vec3(0),
                              rootOf(frame.colorOf(particle))};
        });
    return coded;
}

CodedFrame spanOf(std::span<const CodedFrame> frames)
{
    CodedFrame span;
    for (const CodedFrame& frame : frames) {
        for (std::size_t field = 0; field < span.least.size() && frame.records > 0; ++field) {
            const bool isFirst = span.records == 0;
            const BitField& own = frame.plan.fields[field];
            span.least[field] = isFirst ? frame.least[field] : glm::min(span.least[field], frame.least[field]);
            span.most[field] = isFirst ? frame.most[field] : glm::max(span.most[field], frame.most[field]);
            span.plan.fields[field] = {bitsFor(span.most[field] - span.least[field]),
                                       own.bias + own.step * Vec3(span.least[field] - frame.least[field]), own.step};
        }
        span.records += frame.records;
    }
    if (span.plan.bitsBefore() > StreamPlan::mostRecordBits)
        rejectRange();
    return span;
}

StreamFrame decodeSurface(const StreamPlan& plan, std::span<const std::uint32_t> words, std::size_t triangles)
{
    StreamFrame surface;
    const std::size_t head = headWords(StreamKind::Surface, triangles);
    std::size_t records = 0;
    surface.faces.resize(triangles);
    for (std::size_t corner = 0; corner < 3 * triangles; ++corner) {
        const std::uint32_t bytes = wordAt(words, clustersOf(triangles) + corner / 4);
        const std::size_t record =
            std::min<std::size_t>(wordAt(words, corner / 3 / StreamPlan::clusterTriangles), 9 * triangles) +
            ((bytes >> (8 * (corner % 4))) & 255U);
        surface.faces[corner / 3][corner % 3] = static_cast<Index>(record);
        records = std::max(records, record + 1);
    }
    for (std::size_t index = 0; index < records; ++index) {
        const StreamRecord record = readRecord(plan, words, 32 * head + index * plan.bitsBefore());
        surface.positions.push_back(valueOf(plan, record, StreamPlan::Place));
        surface.velocities.push_back(valueOf(plan, record, StreamPlan::Change));
        const Vec3 normal = valueOf(plan, record, StreamPlan::Normal);
        surface.normals.push_back(normal.z > 0.5F ? Vec3(0) : directionOf(Vec2(normal)));
        surface.colors.push_back(colorOf(plan, record));
    }
    splitFlatCorners(surface);
    return surface;
}

StreamFrame decodeParticles(const StreamPlan& plan, std::span<const std::uint32_t> words, std::size_t count,
                            std::vector<std::optional<Index>>& successors)
{
    StreamFrame particles;
    successors.assign(count, std::nullopt);
    for (std::size_t index = 0; index < count; ++index) {
        const StreamRecord record = readRecord(plan, words, index * plan.bitsBefore());
        const Vec3 change = valueOf(plan, record, StreamPlan::Change);
        particles.positions.push_back(valueOf(plan, record, StreamPlan::Place));
        particles.sizes.push_back(change.x);
        particles.spins.push_back(change.y * glm::two_pi<float>());
        particles.colors.push_back(colorOf(plan, record));
        if (const std::int64_t link = std::llround(change.z); link % 2 != 0)
            successors[index] = static_cast<Index>(static_cast<std::int64_t>(index) - (link - 1) / 2);
    }
    return particles;
}

} // namespace boneless
