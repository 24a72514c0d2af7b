#include "core/bake/measure.h"

#include "core/base/parallel.h"

#include <mutex>

namespace boneless {
namespace {

struct Probe {
    Moment moment;
    bool isSourceFrame = false;
    float largestSquare = 0;
    Index worstVertex = 0;
    double sumOfSquares = 0;
    /// The squared distance between unit normals, which unlike their cosine is precise for small angles.
    float largestNormalSquare = 0;
    Bounds bounds{};
};

std::vector<Probe> probesOf(const Model& model)
{
    std::vector<Probe> probes;
    for (std::size_t index = 0; index < model.clips().size(); ++index) {
        const Clip& clip = model.clips()[index];
        for (int half = 0; half <= 2 * clip.intervals(); ++half)
            probes.push_back({{index, clip.frameTime(half / 2.0)}, half % 2 == 0});
        for (const double seconds : clip.duration > 0 ? clip.keyTimes() : std::vector<double>()) {
            const double halves = 2 * clip.intervals() * seconds / clip.duration;
            if (std::abs(halves - std::round(halves)) > 0.02)
                probes.push_back({{index, seconds}, false});
        }
    }
    return probes;
}

float squaredDistance(const Vec3& a, const Vec3& b)
{
    return glm::dot(a - b, a - b);
}

void comparePositions(const Pose& truth, const Pose& decoded, Probe& probe, std::vector<float>& vertexSquares)
{
    Probe result = probe;
    for (std::size_t vertex = 0; vertex < truth.positions.size(); ++vertex) {
        const float square = squaredDistance(truth.positions[vertex], decoded.positions[vertex]);
        result.worstVertex = square > result.largestSquare ? vertex : result.worstVertex;
        result.largestSquare = std::max(result.largestSquare, square);
        result.sumOfSquares += square;
        result.bounds.add(decoded.positions[vertex]);
        if (result.isSourceFrame)
            vertexSquares[vertex] = std::max(vertexSquares[vertex], square);
    }
    probe = result;
}

/// Hidden pieces have no normals to speak of.
float compareNormals(const Model& model, const RigState& state, const Pose& truth, const std::vector<Vec3>& normals)
{
    float largest = 0;
    for (std::size_t vertex = 0; vertex < truth.normals.size(); ++vertex) {
        const float square = squaredDistance(truth.normals[vertex], normals[vertex]);
        if (square > largest &&
            glm::determinant(Mat3(state.bones[model.bound().influences.of(vertex).front().bone])) != 0)
            largest = square;
    }
    return largest;
}

void summarise(std::span<const Probe> probes, Accuracy& accuracy)
{
    double sumOfSquares = 0;
    double sourceFrames = 0;
    for (const Probe& probe : probes) {
        const double largest = std::sqrt(probe.largestSquare);
        accuracy.bounds.add(probe.bounds);
        if (!probe.isSourceFrame) {
            accuracy.betweenFramesError = std::max(accuracy.betweenFramesError, largest);
            continue;
        }
        accuracy.frameErrors.push_back({probe.moment, static_cast<float>(largest), probe.worstVertex});
        accuracy.maxError = std::max(accuracy.maxError, largest);
        accuracy.clipErrors[probe.moment.clip] = std::max(accuracy.clipErrors[probe.moment.clip], largest);
        const double angle =
            2 * std::asin(std::min(1.0, std::sqrt(static_cast<double>(probe.largestNormalSquare)) / 2));
        accuracy.normalErrorDegrees = std::max(accuracy.normalErrorDegrees, glm::degrees(angle));
        sumOfSquares += probe.sumOfSquares;
        ++sourceFrames;
    }
    accuracy.rmsError = std::sqrt(sumOfSquares / (sourceFrames * static_cast<double>(accuracy.vertexErrors.size())));
}

} // namespace

float largestDistance(std::span<const Vec3> truth, std::span<const Vec3> decoded)
{
    float largest = 0;
    for (std::size_t vertex = 0; vertex < truth.size(); ++vertex)
        largest = std::max(largest, squaredDistance(truth[vertex], decoded[vertex]));
    return std::sqrt(largest);
}

Accuracy measureAccuracy(const Model& model, const Manifest& manifest, const Mesh& mesh, const Player& player,
                         Progress& progress)
{
    std::vector<Probe> probes = probesOf(model);
    Accuracy accuracy;
    accuracy.vertexErrors.resize(mesh.vertexCount());
    accuracy.clipErrors.resize(model.clips().size());
    std::mutex vertexErrorsMutex;

    progress.begin(Tr::tr("Measuring the error"), probes.size());
    parallelSlices(probes.size(), [&](std::size_t begin, std::size_t end) {
        Pose truth;
        Pose decoded;
        std::vector<float> vertexSquares(mesh.vertexCount());
        for (Probe& probe : std::span(probes).subspan(begin, end - begin)) {
            const Normals normals = probe.isSourceFrame ? Normals::Normal : Normals::None;
            const RigState state = model.stateAt(probe.moment);
            model.pose(state, normals, truth);
            const BakedClip& clip = manifest.clips[probe.moment.clip];
            const DriverInputs inputs = inputsAt(clip, probe.moment.seconds);
            player.pose(framesAt(clip, probe.moment.seconds), normals, decoded,
                        manifest.mode == Mode::Parts ? &inputs : nullptr);
            comparePositions(truth, decoded, probe, vertexSquares);
            probe.largestNormalSquare =
                compareNormals(model, state, truth, decoded.normals.empty() ? mesh.normals : decoded.normals);
            progress.advance();
        }
        const std::scoped_lock lock(vertexErrorsMutex);
        for (std::size_t vertex = 0; vertex < vertexSquares.size(); ++vertex)
            accuracy.vertexErrors[vertex] = std::max(accuracy.vertexErrors[vertex], std::sqrt(vertexSquares[vertex]));
    });
    summarise(probes, accuracy);
    return accuracy;
}

Seam measureSeam(const Model& model, std::size_t clip)
{
    const Clip& timing = model.clips()[clip];
    const auto poseAtFrame = [&](int frame) { return model.poseAt({clip, timing.frameTime(frame)}).positions; };
    const std::vector<Vec3> first = poseAtFrame(0);
    const std::vector<Vec3> last = poseAtFrame(timing.intervals());
    const double stride =
        std::max(largestDistance(first, poseAtFrame(1)), largestDistance(last, poseAtFrame(timing.intervals() - 1)));

    Seam seam{largestDistance(first, last)};
    seam.lastFrameIsDuplicate = timing.intervals() > 0 && seam.gap <= std::max(0.2 * stride, 1e-4 * model.size());
    seam.leadsIntoStart = timing.intervals() > 2 && !seam.lastFrameIsDuplicate && seam.gap <= 2 * stride;
    return seam;
}

} // namespace boneless
