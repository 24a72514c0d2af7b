#include "core/export/meshes/gltf_clips.h"

#include <set>

namespace boneless {
namespace {

const char* pathOf(Property property)
{
    if (property == Property::Rotation)
        return "rotation";
    return property == Property::Translation ? "translation" : "scale";
}

bool isCopyable(const Source& source, const Clip& clip, const Channel& channel)
{
    const Curve& curve = channel.curve;
    const bool isWhole =
        curve.width == (channel.property == Property::Rotation ? 4 : 3) && channel.property != Property::EulerAngles;
    return isWhole && clip.layers.size() == 1 && clip.start == 0 && isPlain(source.nodes[channel.target]) &&
           curve.interpolations.size() == 1 && curve.interpolations.front() != Interpolation::StepNext &&
           curve.inWeights.empty() && curve.times.front() >= 0 && curve.times.back() <= clip.duration + 1e-6 &&
           std::ranges::adjacent_find(curve.times) == curve.times.end();
}

class ClipWriter {
public:
    ClipWriter(GltfBuilder& builder, const Source& source, const Clip& clip)
        : m_builder(builder), m_source(source), m_clip(clip)
    {
        std::vector<double> times = clip.keyTimes();
        for (int frame = 0; frame <= clip.intervals(); ++frame)
            times.push_back(clip.frameTime(frame));
        std::ranges::sort(times);
        for (const double time : times) {
            if (time >= 0 && time <= clip.duration && (m_times.empty() || time > m_times.back() * (1 + 1e-6) + 1e-5))
                m_times.push_back(static_cast<float>(time));
        }
    }

    void write(std::span<const MorphedNode> morphed)
    {
        std::set<int> sampled;
        std::set<int> keyedMorphs;
        m_clip.forEachChannel([&](const Channel& channel) {
            if (channel.property == Property::MorphWeight)
                keyedMorphs.insert(channel.target);
            else if (!isCopyable(m_source, m_clip, channel))
                sampled.insert(channel.target);
        });
        // A node that inherits scale in its own way must make up for its parent's.
        for (int node = 0; std::cmp_less(node, m_source.nodes.size()); ++node) {
            if (m_source.nodes[node].inheritance != ScaleInheritance::Full)
                sampled.insert(node);
        }
        m_clip.forEachChannel([&](const Channel& channel) {
            if (channel.property != Property::MorphWeight && !sampled.contains(channel.target))
                copy(channel);
        });
        sampleNodes(sampled);
        for (const auto& [object, node] : morphed) {
            if (std::ranges::any_of(object->morphWeights, [&](int weight) { return keyedMorphs.contains(weight); }))
                sampleMorphs(*object, node);
        }
        m_animation.name = m_clip.name.toStdString();
        if (!m_animation.channels.empty())
            m_builder.model().animations.push_back(std::move(m_animation));
    }

private:
    void add(int node, const std::string& path, const std::vector<float>& times, const std::vector<float>& values,
             const char* interpolation = "LINEAR")
    {
        const auto [entry, isNew] = m_inputs.emplace(times, 0);
        if (isNew) {
            entry->second = m_builder.addAccessor(times, TINYGLTF_TYPE_SCALAR);
            m_builder.model().accessors.back().minValues = {times.front()};
            m_builder.model().accessors.back().maxValues = {times.back()};
        }
        tinygltf::AnimationSampler& sampler = m_animation.samplers.emplace_back();
        sampler.input = entry->second;
        const int vectorType = path == "rotation" ? TINYGLTF_TYPE_VEC4 : TINYGLTF_TYPE_VEC3;
        sampler.output = m_builder.addAccessor(values, path == "weights" ? TINYGLTF_TYPE_SCALAR : vectorType);
        sampler.interpolation = interpolation;
        tinygltf::AnimationChannel& channel = m_animation.channels.emplace_back();
        channel.sampler = static_cast<int>(m_animation.samplers.size()) - 1;
        channel.target_node = node;
        channel.target_path = path;
    }

    void copy(const Channel& channel)
    {
        const Curve& curve = channel.curve;
        const Interpolation interpolation = curve.interpolations.front();
        const bool isCubic = interpolation == Interpolation::Cubic && curve.times.size() > 1;
        std::vector<float> values = isCubic ? std::vector<float>() : curve.values;
        if (isCubic) {
            for (std::size_t first = 0; first < curve.values.size(); first += curve.width) {
                for (const std::vector<float>* part : {&curve.inSlopes, &curve.values, &curve.outSlopes})
                    std::copy_n(&(*part)[first], curve.width, std::back_inserter(values));
            }
        }
        const char* plain = interpolation == Interpolation::Step ? "STEP" : "LINEAR";
        add(gltfNodeOf(channel.target), pathOf(channel.property), {curve.times.begin(), curve.times.end()}, values,
            isCubic ? "CUBICSPLINE" : plain);
    }

    void sampleNodes(const std::set<int>& nodes)
    {
        std::vector<std::vector<LocalTransform>> frames;
        if (nodes.empty())
            return;
        frames.reserve(m_times.size());
        for (const float time : m_times)
            frames.push_back(plainLocals(m_source, m_source.worldMatricesAt(m_clip, time)));
        for (const int node : nodes) {
            std::array<std::vector<float>, 3> tracks;
            DQuat previous(1, 0, 0, 0);
            for (const std::vector<LocalTransform>& frame : frames) {
                const auto& [translation, rotation, scale] = frame[node];
                previous = glm::dot(previous, rotation) < 0 ? -rotation : rotation;
                tracks[0].insert(tracks[0].end(), &translation.x, &translation.x + 3);
                std::ranges::copy(doublesOf(DVec4(previous.x, previous.y, previous.z, previous.w)),
                                  std::back_inserter(tracks[1]));
                tracks[2].insert(tracks[2].end(), &scale.x, &scale.x + 3);
            }
            add(gltfNodeOf(node), "translation", m_times, tracks[0]);
            add(gltfNodeOf(node), "rotation", m_times, tracks[1]);
            add(gltfNodeOf(node), "scale", m_times, tracks[2]);
        }
    }

    void sampleMorphs(const Object& object, int node)
    {
        std::vector<NodeValues> ignored(m_source.nodes.size());
        std::vector<float> values;
        for (const float time : m_times) {
            std::vector<double> weights = m_source.morphWeights;
            m_clip.apply(time, m_source.nodes, ignored, weights);
            std::ranges::copy(shapeWeights(object, weights), std::back_inserter(values));
        }
        add(node, "weights", m_times, values);
    }

    GltfBuilder& m_builder;
    const Source& m_source;
    const Clip& m_clip;
    std::vector<float> m_times;
    std::map<std::vector<float>, int> m_inputs;
    tinygltf::Animation m_animation;
};

} // namespace

bool isPlain(const Node& node)
{
    return !node.rig && !node.shear && node.inheritance == ScaleInheritance::Full;
}

LocalTransform transformOf(const DMat4& matrix)
{
    DMat3 linear(matrix);
    const double side = glm::determinant(linear) < 0 ? -1 : 1;
    linear[0] *= side;
    const auto [rotation, stretch] = polarForm(linear);
    return {DVec3(matrix[3]), glm::normalize(rotation), {stretch[0][0] * side, stretch[1][1], stretch[2][2]}};
}

std::vector<LocalTransform> plainLocals(const Source& source, std::span<const DMat4> world)
{
    std::vector<LocalTransform> locals;
    for (const Node& node : source.nodes) {
        const DMat4& above = node.parent < 0 ? source.rootTransform : world[node.parent];
        locals.push_back(isSingular(above) ? localTransform(node, node.rest)
                                           : transformOf(glm::inverse(above) * world[locals.size()]));
    }
    return locals;
}

std::vector<float> shapeWeights(const Object& object, std::span<const double> morphWeights)
{
    std::vector<float> weights;
    for (std::size_t index = 0; index < object.geometry->morphs.size(); ++index) {
        const Morph& morph = object.geometry->morphs[index];
        const std::size_t first = weights.size();
        weights.resize(first + morph.shapes.size());
        morph.forEachActiveShape(morphWeights[object.morphWeights[index]], [&](const MorphShape& shape, float amount) {
            weights[first + (&shape - morph.shapes.data())] = amount;
        });
    }
    return weights;
}

void addClip(GltfBuilder& builder, const Source& source, const Clip& clip, std::span<const MorphedNode> morphed)
{
    ClipWriter(builder, source, clip).write(morphed);
}

} // namespace boneless
