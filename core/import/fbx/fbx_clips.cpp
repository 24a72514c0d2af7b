#include "core/base/limits.h"
#include "core/import/fbx/fbx_parts.h"

namespace boneless {
namespace {

class FbxClipReader {
public:
    FbxClipReader(const FbxScene& scene, const FbxTargets& targets, Source& source)
        : m_scene(scene), m_targets(targets), m_source(source)
    {
    }

    Clip read(const FbxObject& stack)
    {
        Clip clip;
        clip.name = stack.name;
        clip.framesPerSecond = m_scene.framesPerSecond();
        for (const FbxObject* layer : stack.childrenOf("AnimationLayer")) {
            if (layer->integer("Mute", 0) == 0)
                clip.layers.push_back(readLayer(*layer, clip.layers.empty()));
        }
        setRange(stack, clip);
        return clip;
    }

private:
    ClipLayer readLayer(const FbxObject& object, bool isBase)
    {
        ClipLayer layer;
        if (!isBase) {
            layer.weight = std::clamp(object.number("Weight", 100) / 100, 0.0, 1.0);
            layer.additive = object.integer("BlendMode", 0) == 0;
            layer.composesRotations = object.integer("RotationAccumulationMode", 0) == 0;
        }
        for (const FbxObject* curveNode : object.childrenOf("AnimationCurveNode")) {
            for (const FbxObject::Link& target : curveNode->parents)
                readCurveNode(*curveNode, target, layer);
        }
        return layer;
    }

    std::optional<Channel> channelFor(const FbxObject::Link& target) const
    {
        static const std::map<std::string_view, Property> properties{{"Lcl Translation", Property::Translation},
                                                                     {"Lcl Rotation", Property::EulerAngles},
                                                                     {"Lcl Scaling", Property::Scale},
                                                                     {"Visibility", Property::Visibility}};
        if (const auto morph = m_targets.morphWeights.find(target.object); morph != m_targets.morphWeights.end())
            return target.property == "DeformPercent"
                       ? std::optional(Channel{Property::MorphWeight, morph->second, 0, {}})
                       : std::nullopt;
        const auto node = m_targets.nodes.find(target.object);
        const auto property = properties.find(target.property);
        if (node == m_targets.nodes.end() || property == properties.end())
            return std::nullopt;
        return Channel{property->second, node->second, 0, {}};
    }

    void readCurveNode(const FbxObject& curveNode, const FbxObject::Link& target, ClipLayer& layer)
    {
        const std::optional<Channel> blank = channelFor(target);
        if (!blank) {
            warnIfShapeIsAffected(curveNode, target);
            return;
        }
        const bool isVector = blank->property != Property::MorphWeight && blank->property != Property::Visibility;
        const std::vector<std::string> components =
            isVector ? std::vector<std::string>{"d|X", "d|Y", "d|Z"} : std::vector{"d|" + std::string(target.property)};
        for (std::size_t component = 0; component < components.size(); ++component) {
            Channel channel = *blank;
            channel.component = static_cast<int>(component);
            channel.curve = curveOn(curveNode, components[component], target.object->name);
            if (channel.curve.times.empty() || (channel.property == Property::Visibility && channel.curve.isConstant()))
                continue;
            if (channel.property == Property::MorphWeight)
                scalePercentages(channel.curve);
            layer.channels.push_back(std::move(channel));
        }
    }

    /// A component without keys holds the value that its curve node gives it in this take.
    Curve curveOn(const FbxObject& curveNode, std::string_view component, const QString& label)
    {
        Curve curve;
        const auto link = std::ranges::find(curveNode.children, component, &FbxObject::Link::property);
        if (link != curveNode.children.end())
            curve = readFbxCurve(m_scene, *link->object, label, m_source.warnings);
        m_keyCount += static_cast<double>(curve.times.size());
        limits::require(m_keyCount, limits::unpackedBytes / 32, Tr::tr("keys"));
        if (curve.times.empty() && curveNode.has(component)) {
            curve.times = {0};
            curve.values = {static_cast<float>(curveNode.number(component, 0))};
        }
        return curve;
    }

    static void scalePercentages(Curve& curve)
    {
        for (std::vector<float>* numbers : {&curve.values, &curve.inSlopes, &curve.outSlopes}) {
            for (float& number : *numbers)
                number /= 100;
        }
    }

    void warnIfShapeIsAffected(const FbxObject& curveNode, const FbxObject::Link& target)
    {
        static const QStringList fixedProperties{
            "PreRotation",   "PostRotation",  "RotationPivot",        "RotationOffset",    "ScalingPivot",
            "ScalingOffset", "RotationOrder", "GeometricTranslation", "GeometricRotation", "GeometricScaling"};
        const bool matters =
            target.object->type() == "AnimationLayer"
                ? target.property == "Weight"
                : target.object->type() == "Model" && fixedProperties.contains(toText(target.property));
        if (!matters)
            return;
        for (const FbxObject* object : curveNode.childrenOf("AnimationCurve")) {
            const Curve curve = readFbxCurve(m_scene, *object, target.object->name, m_source.warnings);
            if (!curve.times.empty() && !curve.isConstant())
                m_source.warnings << Problem(
                    "property_not_played",
                    fill(Tr::tr("The %1 of \"%2\" is animated, and plays as if it were not. Bake the "
                                "animation into plain translation, rotation and scale."),
                         target.property, target.object->name),
                    About::Object, {target.object->name});
        }
    }

    void setRange(const FbxObject& stack, Clip& clip) const
    {
        double first = m_scene.seconds(stack.integer("LocalStart", 0));
        double last = m_scene.seconds(stack.integer("LocalStop", 0));
        if (last <= first) {
            first = std::numeric_limits<double>::max();
            last = std::numeric_limits<double>::lowest();
            clip.forEachChannel([&](const Channel& channel) {
                if (channel.curve.times.size() > 1) {
                    first = std::min(first, channel.curve.times.front());
                    last = std::max(last, channel.curve.times.back());
                }
            });
        }
        if (last > first) {
            clip.start = first;
            clip.duration = last - first;
        }
    }

    const FbxScene& m_scene;
    const FbxTargets& m_targets;
    Source& m_source;
    double m_keyCount = 0;
};

} // namespace

void readFbxClips(const FbxScene& scene, const FbxTargets& targets, Source& source)
{
    FbxClipReader reader(scene, targets, source);
    for (const FbxObject* stack : scene.objectsOf("AnimationStack")) {
        Clip clip = reader.read(*stack);
        if (std::ranges::any_of(clip.layers, [](const ClipLayer& layer) { return !layer.channels.empty(); }))
            source.clips.push_back(std::move(clip));
    }
}

} // namespace boneless
