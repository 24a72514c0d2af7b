#include "core/bake/measure.h"

#include "core/base/parallel.h"

#include <mutex>

namespace boneless {
namespace {

struct Probe {
    Moment moment;
    bool isSourceFrame = false;
    Deviation deviation{};
    /// The squared distance between unit normals, which unlike their cosine is precise for small angles.
    float largestNormalSquare = 0;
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

void decode(const Manifest& manifest, const Player& player, const Moment& moment, Normals normals, Pose& pose)
{
    const BakedClip& clip = manifest.clips[moment.clip];
    const DriverInputs inputs = manifest.mode == Mode::Parts ? inputsAt(clip, moment.seconds) : DriverInputs();
    player.pose(framesAt(clip, moment.seconds), normals, pose, manifest.mode == Mode::Parts ? &inputs : nullptr);
}

/// Hidden pieces have no normals to speak of.
float compareNormals(const Model& model, const RigState& state, const Pose& truth, const std::vector<Vec3>& normals)
{
    if (truth.normals.empty() ||
        std::ranges::none_of(state.bones, [](const Affine& bone) { return glm::determinant(Mat3(bone)) == 0; }))
        return std::pow(largestDistance(truth.normals, normals), 2.0F);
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
        const double largest = std::sqrt(probe.deviation.largestSquare);
        accuracy.bounds.add(probe.deviation.bounds);
        if (!probe.isSourceFrame) {
            accuracy.betweenFramesError = std::max(accuracy.betweenFramesError, largest);
            continue;
        }
        accuracy.frameErrors.push_back({probe.moment, static_cast<float>(largest)});
        accuracy.maxError = std::max(accuracy.maxError, largest);
        accuracy.clipErrors[probe.moment.clip] = std::max(accuracy.clipErrors[probe.moment.clip], largest);
        const double angle =
            2 * std::asin(std::min(1.0, std::sqrt(static_cast<double>(probe.largestNormalSquare)) / 2));
        accuracy.normalErrorDegrees = std::max(accuracy.normalErrorDegrees, glm::degrees(angle));
        sumOfSquares += probe.deviation.sumOfSquares;
        ++sourceFrames;
    }
    accuracy.rmsError = std::sqrt(sumOfSquares / (sourceFrames * static_cast<double>(accuracy.vertexErrors.size())));
}

} // namespace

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
            decode(manifest, player, probe.moment, normals, decoded);
            probe.deviation = deviationOf(truth.positions, decoded.positions,
                                          probe.isSourceFrame ? vertexSquares : std::span<float>());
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

Index worstVertexAt(const Model& model, const Manifest& manifest, const Player& player, const Moment& moment)
{
    Pose decoded;
    decode(manifest, player, moment, Normals::None, decoded);
    std::vector<float> squares(decoded.positions.size());
    deviationOf(model.poseAt(moment).positions, decoded.positions, squares);
    return static_cast<Index>(std::ranges::max_element(squares) - squares.begin());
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
