#include "core/bake/scene/scene.h"

#include "core/bake/paint/paint_codec.h"
#include "core/bake/scene/frame_plan.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"

namespace boneless {
namespace {

/// Where points come with meshes that merely stand or travel, such as their emitter, the points are the effect.
bool hasMovingFaces(const Source& source)
{
    return std::ranges::any_of(source.objects, [](const Object& object) {
        return object.cache || !object.joints.empty() || !object.morphWeights.empty() ||
               (object.stream && object.stream->facts().kind == StreamKind::Surface);
    });
}

} // namespace

PaintNeeds PaintNeeds::of(const Project& project)
{
    PaintNeeds needs{!project.rig.parts.empty(), project.hasPaint() || traitsOf(project.bake.mode).playsPartClips,
                     std::max(project.outfit.bandsUvSet.value_or(0), project.rig.pivotPainterUvSet.value_or(0)) + 1};
    for (const ChannelRoute& route : project.rig.routes) {
        needs.firstFreeUvSet = std::max(needs.firstFreeUvSet, route.uvSet() + 1);
        needs.routesColors = needs.routesColors || route.uvSet() == 0;
    }
    if (project.bake.size.kind == TextureSize::Kind::Manual) {
        for (const Part& part : project.rig.parts) {
            for (const Motion& motion : part.motions)
                needs.curveSamples += motion.driver.kind == DriverKind::Curve ? curveIntervals(motion.driver) + 1 : 0;
        }
    }
    if (project.bake.maxReads)
        needs.load = PartLoad::expectedOf(project.rig);
    return needs;
}

Scene Scene::prepare(std::shared_ptr<const Source> source, const BakeSettings& settings, const PaintNeeds& paint)
{
    const std::vector<Clip> still{Clip{"rest", 0, 0, defaultFramesPerSecond, {}}};
    const std::vector<Clip>& sourceClips = source->clips.empty() ? still : source->clips;
    Scene scene{nullptr, settings, chosenClips(sourceClips, settings), paint};
    std::vector<Clip> clips;
    clips.reserve(scene.clips.size());
    for (const ClipChoice& choice : scene.clips)
        clips.push_back(trimmedClip(sourceClips[choice.sourceClip], choice));

    const bool hasNormalMap = std::ranges::any_of(
        source->materials.materials, [](const Material& material) { return material.map(MapKind::Normal).image >= 0; });
    const Model::Options options{
        settings.rootMotion || settings.rootTurn, settings.normals == Normals::Tangent || hasNormalMap,
        storesFrames(settings.mode), settings.rootTurn,
        settings.mode == Mode::Sprites || (settings.mode == Mode::Auto && !hasMovingFaces(*source))};
    scene.model = std::make_shared<const Model>(std::move(source), std::move(clips), options);

    std::vector<ClipTraits> traits(scene.clips.size());
    parallelFor(traits.size(), [&](std::size_t clip) {
        traits[clip] = traitsOf(*scene.model, clip);
        if (LoopMode& loop = scene.clips[clip].loop; loop == LoopMode::Auto)
            loop = traits[clip].seam.endsMeet ? LoopMode::Loop : LoopMode::Once;
    });
    scene.traits = std::make_shared<const std::vector<ClipTraits>>(std::move(traits));
    scene.pacings.resize(scene.clips.size());
    return scene;
}

std::vector<BakedClip> Scene::planClips(Mode mode) const
{
    constexpr std::uint64_t mostFrames = 16'000'000; // The shader's clip table holds frame numbers as floats.
    std::vector<BakedClip> baked;
    int firstFrame = 0;
    for (const ClipChoice& choice : clips) {
        const std::size_t index = baked.size();
        const Clip& clip = model->clips()[index];
        const double wanted =
            (settings.fps ? clip.duration * *settings.fps : clip.intervals()) / choice.range.step.value_or(1);
        limits::require(firstFrame + std::ceil(wanted) + 1, mostFrames, Tr::tr("frames to bake"));
        const int intervals = clip.duration > 0 ? std::max(1, static_cast<int>(std::ceil(wanted - 0.01))) : 0;
        std::vector<ClipEvent> events = choice.events;
        std::ranges::sort(events, {}, [](const ClipEvent& event) { return std::tie(event.seconds, event.name); });
        const std::optional<Pacing>& chosen = pacings[index];
        baked.push_back({chosen ? *chosen : evenPacing(*this, mode, index, intervals), choice.name,
                         static_cast<int>(index), firstFrame, clip.duration, clip.duration, choice.loop,
                         std::move(events), choice.next, choice.nextFade});
        firstFrame += baked.back().intervals + 1;
    }
    return baked;
}

Scene Scene::sketched(int intervals) const
{
    Scene sketch = *this;
    for (std::size_t clip = 0; clip < clips.size(); ++clip)
        sketch.pacings[clip] = {
            std::min(intervals / static_cast<int>(clips.size()) + 1, model->clips()[clip].intervals())};
    return sketch;
}

void Scene::setIntervals(std::size_t clip, int intervals)
{
    clips[clip].range.step = intervals > 0 ? static_cast<double>(model->clips()[clip].intervals()) / intervals : 1;
}

bool fitsBones(const Scene& scene)
{
    const std::optional<int> bones = scene.settings.bones;
    return bones &&
           (!scene.model->kinds().isSkinningAlone() || std::cmp_greater(scene.model->bound().bones.size(), *bones));
}

std::vector<BakedClip> sourceFramesOf(const Scene& scene)
{
    Scene plain = scene;
    plain.settings.fps.reset();
    plain.pacings.assign(scene.clips.size(), std::nullopt);
    for (ClipChoice& clip : plain.clips) {
        clip.range.step.reset();
        clip.stepped = false;
    }
    return plain.planClips(Mode::Skin);
}

std::vector<Moment> momentsOf(std::span<const BakedClip> clips)
{
    std::vector<Moment> moments;
    for (std::size_t index = 0; index < clips.size(); ++index) {
        const BakedClip& clip = clips[index];
        for (int frame = 0; frame <= clip.intervals; ++frame)
            moments.push_back({index, clip.poseTimeOf(frame)});
    }
    return moments;
}

} // namespace boneless
