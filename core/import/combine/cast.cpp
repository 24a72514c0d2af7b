#include "core/import/combine/cast.h"

#include "core/import/combine/rig_fit.h"
#include "core/import/combine/source_merge.h"

#include <QFileInfo>

#include <numeric>
#include <set>

namespace boneless {
namespace {

QString fileNameOf(const Source& source)
{
    return QFileInfo(source.files.paths().front()).fileName();
}

/// The nodes that vertices follow.
std::set<int> holdersOf(const Source& source)
{
    std::set<int> nodes;
    for (const Object& object : source.objects) {
        if (object.worldToNodeAtBinding)
            nodes.insert(object.node);
        const Influences& influences = object.geometry->influences;
        if (object.joints.empty() || influences.isEmpty()) {
            nodes.insert(object.node);
            continue;
        }
        for (std::size_t vertex = 0; vertex < influences.vertexCount(); ++vertex) {
            for (const Influence& influence : influences.of(vertex))
                nodes.insert(object.joints[influence.bone].node);
        }
    }
    return nodes;
}

/// Those nodes and all above them.
std::set<int> withAncestors(const Source& source, const std::set<int>& nodes)
{
    std::set<int> all;
    for (int node : nodes) {
        while (node >= 0 && all.insert(node).second)
            node = source.nodes[node].parent;
    }
    return all;
}

/// Two skeletons are one if either has most of the bones that carry the other's mesh.
void requireOneSkeleton(const Source& first, const Source& character, const RigFit& fit, const NodeMapping& mapping)
{
    const std::set<int> carrying = withAncestors(character, holdersOf(character));
    const auto isMostlyMatched = [](const std::set<int>& nodes, const std::vector<int>& matches) {
        return 2 * std::ranges::count_if(nodes, [&](int node) { return matches[node] >= 0; }) > std::ssize(nodes);
    };
    if (std::ranges::none_of(carrying, [&](int node) { return mapping.nodes[node] >= 0; }) ||
        (!isMostlyMatched(carrying, fit.origins()) &&
         !isMostlyMatched(withAncestors(first, holdersOf(first)), fit.matches())))
        throw Error(fill(Tr::tr("Its skeleton is not that of %1, so they cannot share motion."), fileNameOf(first)),
                    Tr::tr("Bake it apart, or give the bones the same names."));
    QStringList misplaced;
    for (const int node : fit.misplacedBones()) {
        if (carrying.contains(node) && mapping.nodes[node] >= 0)
            misplaced << character.nodes[node].name;
    }
    if (!misplaced.isEmpty())
        throw Error(fill(Tr::tr("It has other proportions than %1 at the bones %2, so they cannot share motion."),
                         fileNameOf(first), quotedList(misplaced)),
                    Tr::tr("Check that both have the same scale. Otherwise bake it apart, and fit the same clips to it "
                           "with Add Clip Files or --clips-from."));
}

/// Judged at a few moments, by the bones that the two share.
bool movesAlike(const Source& first, const Clip& shared, const Source& character, const Clip& own, const RigFit& fit)
{
    constexpr int samples = 7;
    double gap = std::abs(shared.duration - own.duration);
    for (int sample = 0; sample <= samples; ++sample) {
        const double seconds = own.duration * sample / samples;
        const std::vector<DMat4> played = first.worldMatricesAt(shared, seconds);
        const std::vector<DMat4> meant = character.worldMatricesAt(own, seconds);
        for (int node = 0; std::cmp_less(node, meant.size()); ++node) {
            if (!fit.isBone(node))
                continue;
            const DMat4 change = played[fit.origins()[node]] * fit.correctionOf(node) - meant[node];
            const double scale = std::max(glm::length(meant[node][0]), 1e-9);
            gap =
                std::max({gap, glm::length(change[0]) / scale, glm::length(change[1]) / scale, glm::length(change[3])});
        }
    }
    return gap < 0.01;
}

Warnings warningsOf(const Source& first, const Source& character, const RigFit& fit)
{
    Warnings warnings;
    QStringList lost;
    for (const Clip& clip : character.clips) {
        const auto shared = std::ranges::find(first.clips, clip.name, &Clip::name);
        if (shared == first.clips.end() || !movesAlike(first, *shared, character, clip, fit))
            lost << clip.name;
    }
    if (!lost.isEmpty())
        warnings << Problem("own_clips_left_out",
                            fill(Tr::tr("It plays the clips of %1, and not its own %2. To share those too, add it "
                                        "with --clips-from."),
                                 fileNameOf(first), quotedList(lost)),
                            About::Clip, lost,
                            fill(Tr::tr("It plays the clips of %1, and not its own %2. To share those too, choose it "
                                        "with Add Clip Files, in the Source panel."),
                                 fileNameOf(first), quotedList(lost)));

    const std::set<int> holders = holdersOf(character);
    QStringList unmatched;
    for (const Object& object : character.objects) {
        for (const Joint& joint : object.joints) {
            if (holders.contains(joint.node) && fit.origins()[joint.node] < 0)
                unmatched << character.nodes[joint.node].name;
        }
    }
    unmatched.removeDuplicates();
    if (!unmatched.isEmpty())
        warnings << unmatchedBonesWarning(unmatched, character);
    return warnings + fit.warningsAbout(fileNameOf(first));
}

} // namespace

Cast::Cast(std::shared_ptr<const Source> first) : m_whole(*first)
{
    if (first->clips.empty())
        throw Error(Tr::tr("It has no clips to share."),
                    Tr::tr("Start from the character that has them, or add them with Add Clip Files or --clips-from."));
    std::vector<int> nodes(first->nodes.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    m_members.push_back({std::move(first), 0, 0, std::move(nodes), {}});
}

void Cast::add(std::shared_ptr<const Source> character)
{
    const Source& first = *m_members.front().source;
    const RigFit fit(first, *character);
    // What no clip moves, such as a hat on the head, keeps its own place.
    const std::vector<bool> isAnimated = animatedBranches(first);
    NodeMapping mapping;
    for (const int origin : fit.origins()) {
        mapping.corrections.push_back(fit.correctionOf(static_cast<int>(mapping.nodes.size())));
        mapping.nodes.push_back(origin >= 0 && isAnimated[origin] ? origin : -1);
    }
    requireOneSkeleton(first, *character, fit, mapping);

    Member member{
        std::move(character), m_whole.objects.size(), static_cast<int>(m_whole.materials.materials.size()), {}, {}};
    member.warnings = warningsOf(first, *member.source, fit);
    member.nodes = mergeSource(*member.source, std::move(mapping), m_whole);
    m_members.push_back(std::move(member));
    validate(m_whole);
}

Source Cast::member(std::size_t index) const
{
    const Member& member = m_members[index];
    Source own = *member.source;
    own.rootTransform = m_whole.rootTransform;
    own.nodes = m_whole.nodes;
    own.morphWeights = m_whole.morphWeights;
    own.clips = m_whole.clips;
    own.files.add(m_whole.files);
    own.warnings << member.warnings;
    for (std::size_t object = 0; object < own.objects.size(); ++object) {
        Object placed = m_whole.objects[member.firstObject + object];
        placed.name = own.objects[object].name;
        placed.geometry = own.objects[object].geometry;
        own.objects[object] = std::move(placed);
    }

    // A name must find this character's node, rather than another's.
    QSet<QString> names;
    for (const Node& node : member.source->nodes)
        names.insert(node.name);
    for (Node& node : own.nodes)
        node.name = names.contains(node.name) ? claimUniqueName(node.name, names) : node.name;
    for (std::size_t node = 0; node < member.nodes.size(); ++node)
        own.nodes[member.nodes[node]].name = member.source->nodes[node].name;
    return own;
}

} // namespace boneless
