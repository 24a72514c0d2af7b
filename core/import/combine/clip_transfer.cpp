#include "core/import/combine/clip_transfer.h"

#include "core/import/combine/name_matching.h"
#include "core/import/combine/rig_fit.h"
#include "core/import/common/key_track.h"

#include <QFileInfo>

#include <map>

namespace boneless {
namespace {

bool areClose(const DMat4& a, const DMat4& b)
{
    return glm::distance(a[0], b[0]) + glm::distance(a[1], b[1]) + glm::distance(a[2], b[2]) +
               glm::distance(a[3], b[3]) <
           1e-5 * glm::length(a[0]);
}

class ClipTransfer {
public:
    ClipTransfer(const Source& from, const Source& to, const RigFit& fit)
        : m_from(from),
          m_to(to),
          m_fit(fit),
          m_matches(fit.matches()),
          m_fromRest(from.restWorldMatrices()),
          m_toRest(to.restWorldMatrices())
    {
    }

    /// Nothing if none of the clip's channels has a target. The names of keyed nodes without one go to `unmatched`.
    std::optional<Clip> transfer(const Clip& clip, QStringList& unmatched) const
    {
        std::vector<bool> keyed(m_from.nodes.size());
        bool matchesAny = false;
        clip.forEachChannel([&](const Channel& channel) {
            if (channel.property == Property::MorphWeight)
                return;
            keyed[channel.target] = true;
            matchesAny = matchesAny || m_matches[channel.target] >= 0;
            if (m_matches[channel.target] < 0)
                unmatched << m_from.nodes[channel.target].name;
        });

        // Curves are copied where the two rigs agree, which is exact. Elsewhere the motion is sampled frame by frame.
        Clip result = clip;
        std::vector<int> sampled;
        std::vector<int> shifted;
        std::vector<bool> copied(keyed.size());
        ClipLayer restPose;
        for (int node = 0; std::cmp_less(node, keyed.size()); ++node) {
            const int parent = m_from.nodes[node].parent;
            const bool inheritsMotion = parent >= 0 && m_matches[parent] < 0 && keyed[parent];
            keyed[node] = keyed[node] || inheritsMotion;
            if (m_matches[node] < 0 || !keyed[node])
                continue;
            copied[node] = !inheritsMotion && isSameJoint(node);
            if (copied[node])
                holdRestValues(node, restPose);
            else
                sampled.push_back(node);
            if (copied[node] && !m_fit.agrees())
                shifted.push_back(node);
        }
        for (ClipLayer& layer : result.layers)
            layer.channels = retargeted(layer.channels, copied, matchesAny);
        result.layers.insert(result.layers.begin(), std::move(restPose));
        result.layers.push_back(sample(clip, sampled));
        if (!shifted.empty())
            result.layers.push_back(shiftsIntoPlace(clip, shifted));
        return matchesAny ? std::optional(std::move(result)) : std::nullopt;
    }

private:
    /// The factor between the two files' units at a node.
    double unitRatio(int node) const
    {
        return asUnitRatio(glm::length(m_toRest[m_matches[node]][0]) / glm::length(m_fromRest[node][0]));
    }

    DMat4 correctionOf(int node) const
    {
        return m_fit.agrees() ? DMat4(DMat3(unitRatio(node))) : m_fit.correctionOf(m_matches[node]);
    }

    bool isUncorrected(int node) const { return areClose(correctionOf(node), DMat4(1)); }

    bool isSameJoint(int node) const
    {
        const Node& own = m_from.nodes[node];
        const Node& other = m_to.nodes[m_matches[node]];
        if (own.rig != other.rig || !isUncorrected(node))
            return false;
        if (own.parent >= 0 && m_matches[own.parent] >= 0)
            return m_matches[own.parent] == other.parent && isUncorrected(own.parent);
        return areClose(own.parent < 0 ? m_from.rootTransform : m_fromRest[own.parent],
                        other.parent < 0 ? m_to.rootTransform : m_toRest[other.parent]);
    }

    /// What the clip leaves unkeyed on a node comes from its own file's rest pose.
    void holdRestValues(int node, ClipLayer& layer) const
    {
        const NodeValues& rest = m_from.nodes[node].rest;
        const auto hold = [&](Property property, const auto& value) {
            layer.channels.push_back({property, m_matches[node], 0, {}});
            addKey(layer.channels.back().curve, 0, value);
        };
        hold(Property::Translation, rest.translation);
        hold(Property::Scale, rest.scale);
        if (m_from.nodes[node].rig)
            hold(Property::EulerAngles, rest.eulerDegrees);
        else
            hold(Property::Rotation, rest.rotation);
    }

    std::vector<Channel> retargeted(const std::vector<Channel>& channels, const std::vector<bool>& copied,
                                    bool& matchesAny) const
    {
        const std::multimap<QString, int> fromMorphs = morphWeightsByName(m_from);
        const std::multimap<QString, int> toMorphs = morphWeightsByName(m_to);
        std::vector<Channel> result;
        for (const Channel& channel : channels) {
            const auto add = [&](int target) { result.emplace_back(channel).target = target; };
            if (channel.property != Property::MorphWeight) {
                if (copied[channel.target])
                    add(m_matches[channel.target]);
                continue;
            }
            const auto named = std::ranges::find(fromMorphs, channel.target, &std::pair<const QString, int>::second);
            const auto [first, last] = toMorphs.equal_range(named == fromMorphs.end() ? QString() : named->first);
            std::for_each(first, last, [&](const auto& entry) { add(entry.second); });
            matchesAny = matchesAny || first != last;
        }
        return result;
    }

    /// Where the model's node would be if it followed the other file's nodes in that pose.
    DMat4 targetWorld(int target, std::span<const DMat4> world) const
    {
        if (target < 0)
            return m_to.rootTransform;
        if (const int origin = m_fit.origins()[target]; origin >= 0)
            return world[origin] * correctionOf(origin);
        int bone = target;
        while (bone >= 0 && !m_fit.isBone(bone))
            bone = m_to.nodes[bone].parent;
        if (bone < 0 || isSingular(m_toRest[bone]))
            return m_toRest[target];
        const int origin = m_fit.origins()[bone];
        return world[origin] * correctionOf(origin) * glm::inverse(m_toRest[bone]) * m_toRest[target];
    }

    LocalTransform targetLocal(int target, std::span<const DMat4> world) const
    {
        const DMat4 parent = targetWorld(m_to.nodes[target].parent, world);
        Node local;
        local.setRestMatrix(isSingular(parent) ? DMat4(1) : glm::inverse(parent) * targetWorld(target, world));
        return {local.rest.translation, local.rest.rotation, local.rest.scale};
    }

    /// Calls key(track, time, transform, fitted translation) for each node at each source frame.
    ClipLayer keyFrames(const Clip& clip, const std::vector<int>& nodes, const auto& key) const
    {
        std::vector<KeyTrack> tracks(nodes.size());
        std::vector<DVec3> atRest(nodes.size());
        std::ranges::transform(nodes, atRest.begin(),
                               [&](int node) { return targetLocal(m_matches[node], m_fromRest).translation; });
        for (int frame = 0; frame <= clip.intervals() && !nodes.empty(); ++frame) {
            const std::vector<DMat4> world = m_from.worldMatricesAt(clip, clip.frameTime(frame));
            for (std::size_t i = 0; i < nodes.size(); ++i) {
                const int target = m_matches[nodes[i]];
                const LocalTransform local = targetLocal(target, world);
                key(tracks[i], clip.start + clip.frameTime(frame), local,
                    m_fit.agrees() ? local.translation
                                   : m_fit.fittedTranslation(target, local.translation, atRest[i], world));
            }
        }
        ClipLayer layer;
        for (std::size_t i = 0; i < nodes.size(); ++i)
            std::move(tracks[i]).moveInto(layer, m_matches[nodes[i]]);
        return layer;
    }

    ClipLayer sample(const Clip& clip, const std::vector<int>& nodes) const
    {
        return keyFrames(clip, nodes,
                         [](KeyTrack& track, double time, const LocalTransform& local, const DVec3& fitted) {
                             track.add(time, {fitted, local.rotation, local.scale});
                         });
    }

    /// Gives nodes whose curves were copied the model's own bone lengths and stride.
    ClipLayer shiftsIntoPlace(const Clip& clip, const std::vector<int>& nodes) const
    {
        ClipLayer layer =
            keyFrames(clip, nodes, [](KeyTrack& track, double time, const LocalTransform& local, const DVec3& fitted) {
                addKey(track.translation, time, fitted - local.translation);
            });
        layer.additive = true;
        return layer;
    }

    const Source& m_from;
    const Source& m_to;
    const RigFit& m_fit;
    const std::vector<int>& m_matches;
    std::vector<DMat4> m_fromRest;
    std::vector<DMat4> m_toRest;
};

} // namespace

void transferClips(const Source& from, Source& to)
{
    if (from.clips.empty())
        throw Error(Tr::tr("It holds no animation."), Tr::tr("Export it again with its animation."));
    const QFileInfo file(from.files.paths().front());
    QSet<QString> names;
    for (const Clip& clip : to.clips)
        names.insert(clip.name);

    const RigFit fit(from, to);
    const ClipTransfer transfer(from, to, fit);
    QStringList unmatched;
    std::vector<Clip> clips;
    for (const Clip& clip : from.clips) {
        if (std::optional<Clip> moved = transfer.transfer(clip, unmatched)) {
            moved->name = claimUniqueName(from.clips.size() == 1 ? file.completeBaseName() : clip.name, names);
            clips.push_back(std::move(*moved));
        }
    }
    unmatched.removeDuplicates();
    if (clips.empty()) {
        throw Error(fill(Tr::tr("None of its bones (%1) is in the model."), quotedList(unmatched)),
                    Tr::tr("Use clips made for this rig, or give the bones the same names."));
    }
    if (!unmatched.isEmpty())
        to.warnings << Problem(
            "bones_unmatched",
            fill(Tr::tr("%1 moves bones that the model lacks: %2."), file.fileName(), quotedList(unmatched, 20)),
            About::Bone, unmatched);
    to.warnings << fit.warningsAbout(file.fileName());
    std::ranges::move(clips, std::back_inserter(to.clips));
    to.files.add(from.files);
}

} // namespace boneless
