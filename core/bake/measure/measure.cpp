#include "core/bake/measure/measure.h"

#include "core/base/parallel.h"
#include "core/mesh/triangle_tree.h"

#include <mutex>

namespace boneless {
namespace {

/// Within a gap between stops, a blended path strays most half-way, and a blended turn a fifth of the way from each
/// end. At this share of the gap, either shows at least `shownShare` of its worst.
constexpr double firstLook = 0.35;
constexpr float shownShare = 0.69F;
constexpr std::array closerLooks{0.1, 0.21, 0.5, 0.65, 0.79, 0.9, 0.99};

struct Probe {
    Moment moment;
    bool isSourceFrame = false;
    /// For a probe within a gap: the stop that the gap follows.
    const Stop* gapAfter = nullptr;
    Deviation deviation{};
    /// The squared distance between unit normals, which unlike their cosine is precise for small angles.
    float largestNormalSquare = 0;

    float error() const { return std::sqrt(deviation.largestSquare); }
};

Probe probeInGap(std::size_t clip, const Stop& stop, double share)
{
    return {{clip, stop.seconds + share * stop.gap}, false, &stop};
}

/// More probes for the gaps that may hold the worst error of all, or the worst of a clip that is near the budget.
std::vector<Probe> closerProbes(std::span<const Probe> probes, std::size_t clips, float budget)
{
    constexpr std::size_t mostGapsAClip = 24;
    std::vector<float> worst(clips);
    std::vector<std::vector<Probe>> inGaps(clips);
    for (const Probe& probe : probes) {
        worst[probe.moment.clip] = std::max(worst[probe.moment.clip], probe.error());
        if (probe.gapAfter != nullptr)
            inGaps[probe.moment.clip].push_back(probe);
    }
    const float relevant = std::min(budget, std::ranges::max(worst));
    std::vector<Probe> closer;
    for (std::size_t clip = 0; clip < clips; ++clip) {
        std::vector<Probe>& suspects = inGaps[clip];
        std::erase_if(suspects, [&](const Probe& probe) {
            return probe.error() <= shownShare * std::max(worst[clip], relevant);
        });
        std::ranges::sort(suspects, {},
                          [](const Probe& probe) { return std::pair(-probe.error(), probe.moment.seconds); });
        for (const Probe& suspect : std::span(suspects).first(std::min(suspects.size(), mostGapsAClip))) {
            for (const double share : closerLooks)
                closer.push_back(probeInGap(clip, *suspect.gapAfter, share));
        }
    }
    return closer;
}

float squaredDistance(const Vec3& a, const Vec3& b)
{
    return glm::dot(a - b, a - b);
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

void compare(const Model& model, const Mesh& mesh, const Decoder& decode, std::span<Probe> probes,
             std::vector<float>& vertexErrors, Progress& progress)
{
    std::mutex vertexErrorsMutex;
    progress.begin(Tr::tr("Measuring the error"), probes.size());
    parallelSlices(probes.size(), [&](std::size_t begin, std::size_t end) {
        Pose truth;
        Pose decoded;
        std::vector<float> vertexSquares(mesh.vertexCount());
        for (Probe& probe : probes.subspan(begin, end - begin)) {
            const Normals normals = probe.isSourceFrame ? Normals::Normal : Normals::None;
            const RigState state = model.stateAt(probe.moment);
            model.pose(state, normals, truth);
            decode(probe.moment, normals, decoded);
            probe.deviation = deviationOf(truth.positions, decoded.positions,
                                          probe.isSourceFrame ? vertexSquares : std::span<float>());
            probe.largestNormalSquare =
                compareNormals(model, state, truth, decoded.normals.empty() ? mesh.normals : decoded.normals);
            progress.advance();
        }
        const std::scoped_lock lock(vertexErrorsMutex);
        for (std::size_t vertex = 0; vertex < vertexSquares.size(); ++vertex)
            vertexErrors[vertex] = std::max(vertexErrors[vertex], std::sqrt(vertexSquares[vertex]));
    });
}

void summariseFrames(std::span<const Probe> probes, Accuracy& accuracy)
{
    double sumOfSquares = 0;
    for (const Probe& probe : probes) {
        if (!probe.isSourceFrame)
            continue;
        accuracy.frameErrors.push_back({probe.moment, probe.error()});
        accuracy.clipErrors[probe.moment.clip] =
            std::max<double>(accuracy.clipErrors[probe.moment.clip], probe.error());
        const double angle =
            2 * std::asin(std::min(1.0, std::sqrt(static_cast<double>(probe.largestNormalSquare)) / 2));
        accuracy.normalErrorDegrees = std::max(accuracy.normalErrorDegrees, glm::degrees(angle));
        sumOfSquares += probe.deviation.sumOfSquares;
    }
    accuracy.maxError = std::ranges::max(accuracy.clipErrors);
    accuracy.rmsError =
        std::sqrt(sumOfSquares / static_cast<double>(accuracy.frameErrors.size() * accuracy.vertexErrors.size()));
}

void summariseTime(std::span<const Probe> probes, const Manifest& manifest, Accuracy& accuracy)
{
    for (const Probe& probe : probes) {
        const auto [clip, seconds] = probe.moment;
        accuracy.bounds.add(probe.deviation.bounds);
        accuracy.clipErrorsOverTime[clip] = std::max<double>(accuracy.clipErrorsOverTime[clip], probe.error());
        const Stop around = probe.gapAfter != nullptr ? *probe.gapAfter : Stop{seconds};
        raiseIntervalErrors(manifest.clips[clip], around.seconds, around.seconds + around.gap, probe.error(),
                            accuracy.intervalErrors[clip]);
    }
    accuracy.betweenFramesError = std::ranges::max(accuracy.clipErrorsOverTime);
}

} // namespace

Decoder decoderOf(const Manifest& manifest, const Player& player)
{
    return [&](const Moment& moment, Normals normals, Pose& pose) {
        const BakedClip& clip = manifest.clips[moment.clip];
        const DriverInputs inputs =
            traitsOf(manifest.mode).playsPartClips ? inputsAt(clip, moment.seconds) : DriverInputs();
        player.pose(framesAt(clip, moment.seconds), normals, pose,
                    traitsOf(manifest.mode).playsPartClips ? &inputs : nullptr);
    };
}

Accuracy measureAccuracy(const Scene& scene, const Manifest& manifest, const Mesh& mesh, const Decoder& decode,
                         Progress& progress)
{
    const std::size_t clips = scene.clips.size();
    Accuracy accuracy;
    accuracy.vertexErrors.resize(mesh.vertexCount());
    accuracy.clipErrors.resize(clips);
    accuracy.clipErrorsOverTime.resize(clips);
    accuracy.intervalErrors.resize(clips);

    std::vector<std::vector<Stop>> stops(clips);
    std::vector<Probe> probes;
    for (std::size_t clip = 0; clip < clips; ++clip) {
        stops[clip] =
            stopsOf(scene, manifest.mode, clip, manifest.clips[clip], frameStrideOf(scene, clip, Effort::Report));
        for (const Stop& stop : stops[clip]) {
            probes.push_back({{clip, stop.seconds}, stop.isSourceFrame});
            if (stop.gap > 0)
                probes.push_back(probeInGap(clip, stop, firstLook));
        }
    }
    compare(*scene.model, mesh, decode, probes, accuracy.vertexErrors, progress);
    std::vector<Probe> closer = closerProbes(probes, clips, static_cast<float>(scene.budget()));
    compare(*scene.model, mesh, decode, closer, accuracy.vertexErrors, progress);
    summariseFrames(probes, accuracy);
    summariseTime(probes, manifest, accuracy);
    summariseTime(closer, manifest, accuracy);
    return accuracy;
}

void raiseIntervalErrors(const BakedClip& clip, double start, double end, float error, std::vector<float>& errors)
{
    const double inset = 0.1 * (end - start);
    errors.resize(clip.intervals);
    const int last = std::min(static_cast<int>(frameAtTime(clip, clip.duration, end - inset)), clip.intervals - 1);
    for (int interval = static_cast<int>(frameAtTime(clip, clip.duration, start + inset)); interval <= last; ++interval)
        errors[interval] = std::max(errors[interval], error);
}

std::vector<float> vertexErrorsOf(const Model& model, Mode mode, const RigState& state, std::span<const Index> origins,
                                  std::span<const Vec3> decoded)
{
    Pose truth;
    model.pose(state, Normals::None, truth);
    std::vector<float> errors(decoded.size());
    if (!hasLayout<StreamLayout>(mode)) {
        std::ranges::transform(origins, decoded, errors.begin(), [&](Index origin, const Vec3& place) {
            return glm::distance(truth.positions[origin], place);
        });
        return errors;
    }
    std::vector<Triangle> faces = trianglesOf(model.bound().mesh.submeshes);
    std::erase_if(faces, [&](const Triangle& face) { return truth.positions[face[0]] == truth.positions[face[1]]; });
    const TriangleTree surface(truth.positions, faces);
    // The corners that a frame does not use lie at the origin.
    parallelFor(errors.size(), [&](std::size_t vertex) {
        errors[vertex] = decoded[vertex] == Vec3(0) ? 0 : surface.nearest(decoded[vertex]).value_or(Spot()).distance;
    });
    return errors;
}

Index worstVertexAt(const Model& model, const Manifest& manifest, const Player& player, const Moment& moment)
{
    Pose decoded;
    decoderOf(manifest, player)(moment, Normals::None, decoded);
    std::vector<float> squares(decoded.positions.size());
    if (hasLayout<StreamLayout>(manifest.mode))
        squares = vertexErrorsOf(model, manifest.mode, model.stateAt(moment), {}, decoded.positions);
    else
        deviationOf(model.poseAt(moment).positions, decoded.positions, squares);
    return static_cast<Index>(std::ranges::max_element(squares) - squares.begin());
}

} // namespace boneless
