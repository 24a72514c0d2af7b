#include "core/import/combine/clip_transfer.h"

#include "core/import/combine/name_matching.h"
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
    ClipTransfer(const Source& from, const Source& to)
        : m_from(from),
          m_to(to),
          m_matches(matchNodes(from, to)),
          m_origins(to.nodes.size(), -1),
          m_fromRest(from.restWorldMatrices()),
          m_toRest(to.restWorldMatrices())
    {
        for (int node = 0; std::cmp_less(node, m_matches.size()); ++node) {
            if (m_matches[node] >= 0)
                m_origins[m_matches[node]] = node;
        }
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
        }
        for (ClipLayer& layer : result.layers)
            layer.channels = retargeted(layer.channels, copied, matchesAny);
        result.layers.insert(result.layers.begin(), std::move(restPose));
        result.layers.push_back(sample(clip, sampled));
        return matchesAny ? std::optional(std::move(result)) : std::nullopt;
    }

    /// The bones whose children lie in another direction in the two rigs. That is so in any pose if their axes differ.
    QStringList bonesWithOtherAxes() const
    {
        constexpr double leastCosine = 0.8;
        QStringList names;
        const auto offsetOf = [](const Node& node) { return localTransform(node, node.rest).translation; };
        for (int node = 0; std::cmp_less(node, m_matches.size()); ++node) {
            // The children of the topmost bones are left out: those are the ones that clips move about.
            const int parent = m_from.nodes[node].parent;
            if (m_matches[node] < 0 || parent < 0 || m_from.nodes[parent].parent < 0 ||
                m_matches[parent] != m_to.nodes[m_matches[node]].parent)
                continue;
            const DVec3 own = offsetOf(m_from.nodes[node]);
            const DVec3 other = offsetOf(m_to.nodes[m_matches[node]]);
            if (std::min(glm::length(own), glm::length(other)) > 1e-6 &&
                glm::dot(glm::normalize(own), glm::normalize(other)) < leastCosine)
                names << m_from.nodes[parent].name;
        }
        names.removeDuplicates();
        return names;
    }

private:
    /// The factor between the two files' units at a node. Scales that differ a little are poses, not units.
    double unitRatio(int node) const
    {
        const double ratio = glm::length(m_toRest[m_matches[node]][0]) / glm::length(m_fromRest[node][0]);
        return std::isfinite(ratio) && (ratio > 2 || (ratio < 0.5 && ratio > 0)) ? ratio : 1;
    }

    bool isSameJoint(int node) const
    {
        const Node& own = m_from.nodes[node];
        const Node& other = m_to.nodes[m_matches[node]];
        if (own.rig != other.rig || unitRatio(node) != 1)
            return false;
        if (own.parent >= 0 && m_matches[own.parent] >= 0)
            return m_matches[own.parent] == other.parent && unitRatio(own.parent) == 1;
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

    ClipLayer sample(const Clip& clip, const std::vector<int>& nodes) const
    {
        std::vector<KeyTrack> tracks(nodes.size());
        if (!nodes.empty()) {
            for (int frame = 0; frame <= clip.intervals(); ++frame) {
                const std::vector<DMat4> world = m_from.worldMatricesAt(clip, clip.frameTime(frame));
                const auto targetWorld = [&](int target) {
                    const int origin = target < 0 ? -1 : m_origins[target];
                    if (origin < 0)
                        return target < 0 ? m_to.rootTransform : m_toRest[target];
                    return world[origin] * DMat4(DMat3(unitRatio(origin)));
                };
                for (std::size_t i = 0; i < nodes.size(); ++i) {
                    const int target = m_matches[nodes[i]];
                    const DMat4 parent = targetWorld(m_to.nodes[target].parent);
                    Node local;
                    local.setRestMatrix(isSingular(parent) ? DMat4(1) : glm::inverse(parent) * targetWorld(target));
                    tracks[i].add(clip.start + clip.frameTime(frame),
                                  {local.rest.translation, local.rest.rotation, local.rest.scale});
                }
            }
        }
        ClipLayer layer;
        for (std::size_t i = 0; i < nodes.size(); ++i)
            std::move(tracks[i]).moveInto(layer, m_matches[nodes[i]]);
        return layer;
    }

    const Source& m_from;
    const Source& m_to;
    std::vector<int> m_matches;
    /// The inverse of m_matches.
    std::vector<int> m_origins;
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

    const ClipTransfer transfer(from, to);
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
    if (const QStringList turned = transfer.bonesWithOtherAxes(); !turned.isEmpty())
        to.warnings << Problem(
            "bone_axes_differ",
            fill(Tr::tr("In %1 the bones %2 have other axes than in the model, which twists it. Export both "
                        "with the same bone axes."),
                 file.fileName(), quotedList(turned)),
            About::Bone, turned);
    std::ranges::move(clips, std::back_inserter(to.clips));
    to.files.add(from.files);
}

} // namespace boneless
