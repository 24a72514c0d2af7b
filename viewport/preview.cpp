#include "viewport/preview.h"

#include "core/base/parallel.h"
#include "viewport/shader_compiler.h"

namespace boneless {
namespace {

std::vector<QImage> decodeImages(const std::vector<Image>& images)
{
    constexpr int largestSide = 4096;
    std::vector<QImage> decoded(images.size());
    parallelFor(images.size(), [&](std::size_t index) {
        QImage image = QImage::fromData(images[index].bytes);
        if (std::max(image.width(), image.height()) > largestSide)
            image = image.scaled(largestSide, largestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        decoded[index] = image.convertToFormat(QImage::Format_RGBA8888);
    });
    return decoded;
}

/// Under the model at rest, or under what falls well below that. Feet a little off zero stand on zero.
float groundHeightOf(const Model& model, const Bake* bake)
{
    const float rest = Bounds::of(model.bindPose(Normals::None).positions).min.y;
    const float lowest = bake != nullptr && !bake->accuracy.bounds.isEmpty() ? bake->accuracy.bounds.min.y : rest;
    const float height = rest - lowest > 0.25F * model.size() || model.kinds().stream ? lowest : rest;
    return std::abs(height) < 0.01F * model.size() ? 0 : height;
}

} // namespace

Preview::Preview(Scene scene, std::shared_ptr<const Bake> bake, std::shared_ptr<const Model> rigged,
                 const Preview* earlier)
    : skeletalShader(compileShader(previewShaderSource("skeletal.vert"), QShader::VertexStage)),

      surfaceShader(compileShader(previewShaderSource("surface.frag"), QShader::FragmentStage)),
      lineVertexShader(compileShader(previewShaderSource("lines.vert"), QShader::VertexStage)),
      lineFragmentShader(compileShader(previewShaderSource("lines.frag"), QShader::FragmentStage)),
      shadowShader(compileShader(previewShaderSource("shadow.frag"), QShader::FragmentStage)),
      groundVertexShader(compileShader(previewShaderSource("ground.vert"), QShader::VertexStage)),
      groundFragmentShader(compileShader(previewShaderSource("ground.frag"), QShader::FragmentStage)),
      m_scene(std::move(scene)),
      m_bake(std::move(bake)),
      m_sourceModel(rigged ? std::move(rigged) : m_scene.model),
      m_clips(m_bake ? m_bake->manifest.clips : m_scene.planClips(Mode::Skeletal)),
      m_groundHeight(groundHeightOf(model(), m_bake.get()))
{
    for (const Source* source : {&model().source(), &m_sourceModel->source()}) {
        if (!m_images.contains(source))
            m_images[source] = earlier != nullptr && earlier->m_images.contains(source)
                                   ? earlier->imagesOf(*source)
                                   : decodeImages(source->materials.images);
    }
    if (m_bake) {
        const char* file = traitsOf(m_bake->manifest.mode).keepsSkeleton ? "skeletal.vert" : "baked.vert";
        bakedShader = compileShader(previewShaderSource(file, &m_bake->manifest), QShader::VertexStage);
        if (const Manifest* manifest = &m_bake->manifest; !manifest->links.empty()) {
            posedShader = compileShader(previewShaderSource(file, manifest, {{"POSED", true}}), QShader::VertexStage);
            posingVertexShader = compileShader(previewShaderSource("posing.vert"), QShader::VertexStage);
            posingFragmentShader = compileShader(previewShaderSource("posing.frag", manifest), QShader::FragmentStage);
        }
        m_player = std::make_unique<Player>(m_bake->player());
    }
}

bool Preview::hasSkeletalRival() const
{
    return m_bake && !traitsOf(m_bake->manifest.mode).keepsSkeleton && !m_bake->accuracy.frameErrors.empty() &&
           !model().kinds().caches && !model().source().clips.empty();
}

bool Preview::followsClock() const
{
    return m_sourceModel != m_scene.model ||
           (m_bake && std::ranges::any_of(m_bake->manifest.partClips(), [](const BakedClip& clip) {
                return clip.name == restClipName && clip.intervals > 0;
            }));
}

RigState Preview::ownState(const Playhead& playhead) const
{
    const bool isModelsClip = std::max(playhead.current.clip, playhead.fadingOut.clip) < model().clips().size();
    if (m_bake && traitsOf(m_bake->manifest.mode).playsPartClips &&
        (m_bake->accuracy.frameErrors.empty() || !isModelsClip))
        return model().stateAt({});
    if (const LayerState& layer = playhead.layer; layer.weight > 0 && layer.moment.clip < model().clips().size()) {
        const std::vector<Node>& nodes = model().source().nodes;
        const auto bone = layer.bone.isEmpty() ? nodes.end() : std::ranges::find(nodes, layer.bone, &Node::name);
        return model().mixedState(
            playhead.fadingOut,
            std::array{ClipMix{playhead.current, playhead.weight},
                       ClipMix{layer.moment, layer.weight,
                               bone == nodes.end() ? -1 : static_cast<int>(bone - nodes.begin()), layer.isAdditive}});
    }
    if (playhead.weight < 1)
        return model().blendedState(playhead.fadingOut, playhead.current, playhead.weight);
    const BakedClip& clip = m_clips[playhead.current.clip];
    if (playhead.current.seconds > clip.duration && clip.period > clip.duration)
        return model().blendedState(playhead.current, {playhead.current.clip, 0},
                                    (playhead.current.seconds - clip.duration) / (clip.period - clip.duration));
    return model().stateAt(playhead.current);
}

RigState Preview::sourceState(const Playhead& playhead) const
{
    if (m_sourceModel == m_scene.model)
        return ownState(playhead);
    const std::vector<Clip>& clips = m_sourceModel->clips();
    const QString& name = m_clips[playhead.current.clip].name;
    const auto namesake =
        std::ranges::find_if(clips, [&](const Clip& clip) { return clip.name.endsWith(name, Qt::CaseInsensitive); });
    if (namesake != clips.end())
        return m_sourceModel->stateAt({static_cast<std::size_t>(namesake - clips.begin()), playhead.current.seconds});
    return m_sourceModel->stateAt({0, std::fmod(playhead.clock, std::max(clips.front().duration, 1e-3))});
}

int Preview::jointOf(const LayerState& layer) const
{
    const std::vector<BakedJoint>& joints = m_bake->manifest.joints;
    const auto found = std::ranges::find(joints, layer.bone, &BakedJoint::name);
    return layer.bone.isEmpty() || found == joints.end() ? -1 : static_cast<int>(found - joints.begin());
}

DriverInputs Preview::inputsAt(const Playhead& playhead, const InstanceValues& instance) const
{
    const Manifest& manifest = m_bake->manifest;
    DriverInputs inputs;
    inputs.time = static_cast<float>(playhead.clock);
    inputs.wind = instance.wind;
    const auto addCue = [&](const Moment& moment, float weight) {
        if (moment.clip < manifest.partClips().size())
            inputs.cues.push_back({manifest.partClips()[moment.clip].name, static_cast<float>(moment.seconds), weight});
    };
    if (traitsOf(manifest.mode).playsPartClips) {
        addCue(playhead.current, playhead.weight);
        addCue(playhead.fadingOut, 1 - playhead.weight);
    } else {
        addCue(playhead.triggered, 1);
    }
    for (const Parameter& parameter : manifest.paint.rig.parameters) {
        const auto given = instance.parameters.find(parameter.name);
        inputs.parameters.push_back(given == instance.parameters.end() ? parameter.initial : given->second);
    }
    return inputs;
}

std::vector<Vec3> Preview::bakedPositions(const Playhead& playhead, const InstanceValues* instance) const
{
    Pose pose;
    if (traitsOf(m_bake->manifest.mode).keepsSkeleton) {
        model().pose(ownState(playhead), Normals::None, pose);
        return gathered(pose.positions, m_bake->origins);
    }
    const auto framesOf = [&](const Moment& moment) { return framesAt(m_clips[moment.clip], moment.seconds); };
    const DriverInputs inputs = inputsAt(playhead, instance != nullptr ? *instance : InstanceValues());
    FrameBlend blend{framesOf(playhead.fadingOut), framesOf(playhead.current), playhead.weight,
                     playhead.weight < 1 || playhead.layer.weight > 0};
    if (const LayerState& layer = playhead.layer; layer.weight > 0)
        blend.layers.push_back({framesOf(layer.moment), layer.weight, jointOf(layer),
                                layer.isAdditive ? std::optional(framesOf({layer.moment.clip, 0})) : std::nullopt});
    m_player->crossFade(blend, Normals::None, pose, instance != nullptr ? &inputs : nullptr);
    return std::move(pose.positions);
}

double Preview::heatRange(std::size_t clip) const
{
    const std::span<const double> errors = m_bake ? m_bake->accuracy.clipErrorsOverTime : std::span<const double>();
    const double worst = std::max(clip < errors.size() ? errors[clip] : 0, 1e-6);
    const double step = std::pow(10.0, std::floor(std::log10(worst)) - 1) * 2;
    return step * std::ceil(worst / step);
}

Mesh drawnMesh(const Bake& bake, std::size_t level, bool showsAll)
{
    Mesh mesh = lodMesh(bake, std::min(level, bake.lods.size()));
    const ObjectPlan& objects = bake.manifest.objects;
    if (!showsAll && objects.shown != objects.names) {
        const std::vector<int> numbers = bake.objectNumbers();
        mesh.keepTriangles([&](Index vertex) { return objects.shown.contains(objects.names[numbers[vertex]]); });
    }
    return mesh;
}

} // namespace boneless
