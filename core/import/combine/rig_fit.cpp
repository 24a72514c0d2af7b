#include "core/import/combine/rig_fit.h"

#include "core/import/combine/name_matching.h"

#include <ranges>

namespace boneless {
namespace {

/// Limbs that part by more than this are posed otherwise. Less can be a matter of build.
constexpr double otherPoseDegrees = 15;
constexpr double noticeableDegrees = 3;

double scaleOf(const DMat4& matrix)
{
    return glm::length(matrix[0]);
}

DMat3 axesOf(const DMat4& matrix)
{
    const DMat3 linear(matrix);
    return isSingular(matrix) ? DMat3(1)
                              : DMat3(glm::normalize(linear[0]), glm::normalize(linear[1]), glm::normalize(linear[2]));
}

double degreesOf(const DMat3& turn)
{
    return glm::degrees(std::acos(std::clamp((turn[0][0] + turn[1][1] + turn[2][2] - 1) / 2, -1.0, 1.0)));
}

double cosineBetween(const DVec3& a, const DVec3& b)
{
    return glm::dot(glm::normalize(a), glm::normalize(b));
}

/// A skin tells by its binding. Without one, FBX keeps whichever frame was showing as it was written.
bool restsNeutrally(const Source& source, std::span<const DMat4> rest)
{
    const auto skin =
        std::ranges::max_element(source.objects, {}, [](const Object& each) { return each.joints.size(); });
    if (skin == source.objects.end() || skin->joints.empty())
        return std::ranges::none_of(source.nodes, [](const Node& node) { return node.rig.has_value(); });
    const auto turnOf = [&](const Joint& joint) { return axesOf(rest[joint.node] * joint.meshToJoint); };
    return std::ranges::all_of(skin->joints, [&](const Joint& joint) {
        return degreesOf(glm::transpose(turnOf(skin->joints.front())) * turnOf(joint)) < noticeableDegrees;
    });
}

/// For each node, whether at least half of the clips move it by a good part of its distance from its parent.
std::vector<bool> travellingNodes(const Source& source)
{
    std::vector<std::size_t> counts(source.nodes.size());
    for (const Clip& clip : source.clips) {
        std::vector<bool> moves(counts.size());
        clip.forEachChannel([&](const Channel& channel) {
            if (channel.property != Property::Translation)
                return;
            const double least = 0.01 * glm::length(source.nodes[channel.target].rest.translation) + 1e-6;
            for (std::size_t key = 1; key < channel.curve.times.size() && !moves[channel.target]; ++key)
                moves[channel.target] = glm::distance(channel.curve.key(key), channel.curve.key(0)) > least;
        });
        std::ranges::transform(counts, moves, counts.begin(), std::plus());
    }
    std::vector<bool> travels(counts.size());
    for (std::size_t node = 0; node < counts.size(); ++node)
        travels[node] = counts[node] > 0 && 2 * counts[node] >= source.clips.size();
    return travels;
}

} // namespace

double asUnitRatio(double ratio)
{
    return std::isfinite(ratio) && (ratio > 2 || (ratio < 0.5 && ratio > 0)) ? ratio : 1;
}

RigFit::RigFit(const Source& from, const Source& to)
    : m_from(from),
      m_to(to),
      m_matches(matchNodes(from, to)),
      m_origins(to.nodes.size(), -1),
      m_fromRest(from.restWorldMatrices()),
      m_toRest(to.restWorldMatrices()),
      m_isRestNeutral(restsNeutrally(from, m_fromRest)),
      m_isBone(to.nodes.size()),
      m_travels(to.nodes.size()),
      m_boneAbove(to.nodes.size(), -1),
      m_axes(to.nodes.size(), DMat3(1)),
      m_units(to.nodes.size(), 1)
{
    findBones();
    findLinks();
    findAxes();
    findMisplaced();
    findTravelScale();
}

/// The matched joints of the skins, or without a skin the nodes that clips key; and what is matched beneath those.
void RigFit::findBones()
{
    const std::vector<bool> travels = travellingNodes(m_from);
    for (int node = 0; std::cmp_less(node, m_matches.size()); ++node) {
        if (m_matches[node] >= 0) {
            m_origins[m_matches[node]] = node;
            m_travels[m_matches[node]] = travels[node];
        }
    }
    for (const Object& object : m_to.objects) {
        for (const Joint& joint : object.joints)
            m_isBone[joint.node] = m_origins[joint.node] >= 0;
    }
    const bool isSkinned = std::ranges::any_of(m_isBone, std::identity());
    for (const Clip& clip : m_from.clips) {
        clip.forEachChannel([&](const Channel& channel) {
            if (!isSkinned && channel.property != Property::MorphWeight && m_matches[channel.target] >= 0)
                m_isBone[m_matches[channel.target]] = true;
        });
    }
    std::vector<bool> holdsMesh(m_isBone.size());
    for (const Object& object : m_to.objects)
        holdsMesh[object.node] = true;
    for (std::size_t node = 0; node < m_isBone.size(); ++node) {
        if (const int parent = m_to.nodes[node].parent; parent >= 0)
            m_boneAbove[node] = m_isBone[parent] ? parent : m_boneAbove[parent];
        m_isBone[node] = m_isBone[node] || (m_boneAbove[node] >= 0 && m_origins[node] >= 0 && !holdsMesh[node]);
    }
}

void RigFit::findLinks()
{
    const auto scaleAbove = [](const Source& source, std::span<const DMat4> rest, int node) {
        return scaleOf(source.nodes[node].parent < 0 ? source.rootTransform : rest[source.nodes[node].parent]);
    };
    for (int node = 0; std::cmp_less(node, m_origins.size()); ++node) {
        const int origin = m_origins[node];
        const int parent = m_boneAbove[node];
        if (origin < 0 || isSingular(m_toRest[node]) || isSingular(m_fromRest[origin]))
            continue;
        const double exact = scaleOf(m_toRest[node]) / scaleOf(m_fromRest[origin]);
        const double inherited =
            parent >= 0 ? m_units[parent] : scaleAbove(m_to, m_toRest, node) / scaleAbove(m_from, m_fromRest, origin);
        m_units[node] = m_isBone[node] ? inherited * asUnitRatio(exact / inherited) : exact;
        if (m_isBone[node] && parent >= 0 && !m_travels[node] && !isSingular(m_fromRest[m_origins[parent]]))
            m_links.emplace(parent, Link{parent, node, m_fromRest[origin][3] - m_fromRest[m_origins[parent]][3],
                                         m_toRest[node][3] - m_toRest[parent][3]});
    }
}

/// Those that are long enough to have a direction.
std::vector<RigFit::Link> RigFit::linksFrom(int parent) const
{
    std::vector<Link> links;
    for (auto [entry, end] = m_links.equal_range(parent); entry != end; ++entry) {
        if (std::min(glm::length(entry->second.fromSpan), glm::length(entry->second.toSpan)) > 1e-5)
            links.push_back(entry->second);
    }
    return links;
}

/// Whether its children lie in other directions in the two rigs. That is so in any pose if their axes differ.
bool RigFit::hasOtherAxes(int node) const
{
    constexpr double leastCosine = 0.8;
    double excess = 0;
    for (const Link& link : linksFrom(node)) {
        excess +=
            cosineBetween(link.fromSpan * axesOf(m_fromRest[m_origins[node]]), link.toSpan * axesOf(m_toRest[node])) -
            leastCosine;
    }
    return excess < 0;
}

/// Swings the limbs of `from` into the rest pose of `to`. What then still parts two bones is their axes.
void RigFit::findAxes()
{
    std::vector<DMat3> swings(m_origins.size(), DMat3(1));
    std::vector<DMat3> axes = m_axes;
    QStringList turned;
    bool posesDiffer = false;
    bool isRolled = false;
    for (int node = 0; std::cmp_less(node, m_origins.size()); ++node) {
        if (m_origins[node] < 0)
            continue;
        DMat3& swing = swings[node] = m_boneAbove[node] < 0 ? DMat3(1) : swings[m_boneAbove[node]];
        const std::vector<Link> links = linksFrom(node);
        DMat3 pull(1e-4);
        for (const Link& link : links)
            pull += glm::outerProduct(glm::normalize(link.toSpan), glm::normalize(swing * link.fromSpan));
        const bool isBuiltAlike = std::ranges::all_of(links, &Link::keepsLength);
        const DMat3 further = nearestRotation(pull);
        const bool isPosed = degreesOf(further) > otherPoseDegrees;
        swing = isPosed || isBuiltAlike ? further * swing : swing;
        posesDiffer = posesDiffer || isPosed;
        axes[node] = glm::inverse(swing * axesOf(m_fromRest[m_origins[node]])) * axesOf(m_toRest[node]);
        isRolled = isRolled ||
                   (!links.empty() && degreesOf(axes[node]) > (isBuiltAlike ? noticeableDegrees : otherPoseDegrees));
        if (hasOtherAxes(node))
            turned << m_to.nodes[node].name;
    }
    // A bone that is only rolled about its length looks like a twisted one, unless both rigs rest in one neutral pose.
    const bool areNeutral = m_isRestNeutral && restsNeutrally(m_to, m_toRest);
    const bool isCertain = !posesDiffer && areNeutral;
    m_turnsAxes = !turned.isEmpty() || (isRolled && isCertain);
    if (!m_turnsAxes)
        return;
    m_axes = std::move(axes);
    if (!areNeutral)
        squareAxes();
    if (!isCertain) {
        m_doubtful = turned;
        carryAxesToTips();
    }
}

/// A frame of a clip twists bones at will, while programs differ by quarter turns. So those win where the links allow.
void RigFit::squareAxes()
{
    for (int node = 0; std::cmp_less(node, m_axes.size()); ++node) {
        const DMat3& found = m_axes[node];
        const DMat3 square(glm::round(0.71 * found[0]), glm::round(0.71 * found[1]), glm::round(0.71 * found[2]));
        const std::vector<Link> links = linksFrom(node);
        const auto allows = [&](const Link& link) {
            const DVec3 own = link.toSpan * axesOf(m_toRest[node]);
            return cosineBetween(square * own, found * own) > std::cos(glm::radians(noticeableDegrees));
        };
        if (!links.empty() && glm::determinant(square) == 1 && std::ranges::all_of(links, allows))
            m_axes[node] = square;
    }
}

/// A tip has no child to show how it is posed. Where the two bones above it differ by one rule, it follows that too.
void RigFit::carryAxesToTips()
{
    for (int node = 0; std::cmp_less(node, m_axes.size()); ++node) {
        const int parent = m_boneAbove[node];
        if (!m_isBone[node] || parent < 0 || !linksFrom(node).empty())
            continue;
        const int above = m_boneAbove[parent] < 0 ? parent : m_boneAbove[parent];
        if (degreesOf(glm::transpose(m_axes[above]) * m_axes[parent]) < noticeableDegrees)
            m_axes[node] = m_axes[parent];
    }
}

void RigFit::findMisplaced()
{
    Bounds bounds;
    for (const auto& [parent, link] : m_links) {
        bounds.add(Vec3(m_toRest[parent][3]));
        bounds.add(Vec3(m_toRest[link.child][3]));
    }
    for (const auto& [parent, link] : m_links) {
        const DMat3 change(m_toRest[parent] * glm::inverse(m_fromRest[m_origins[parent]] * correctionOf(parent)));
        if (glm::distance(change * link.fromSpan, link.toSpan) > 1e-3 * bounds.diagonal() + 1e-6)
            m_misplaced.push_back(link.child);
    }
}

/// The steep links of each limb that reaches about as far down as any, from the foot up. The first reaches farthest.
std::vector<std::vector<RigFit::Link>> RigFit::legs() const
{
    std::map<int, Link> steep;
    for (const auto& [parent, link] : m_links) {
        if (-link.toSpan.y > 0.85 * glm::length(link.toSpan) && glm::length(link.fromSpan) > 1e-5)
            steep[link.child] = link;
    }
    std::vector<double> drops(m_origins.size());
    for (int node = 0; std::cmp_less(node, drops.size()); ++node)
        drops[node] =
            (m_boneAbove[node] < 0 ? 0 : drops[m_boneAbove[node]]) - (steep.contains(node) ? steep[node].toSpan.y : 0);
    const auto reachOf = [&](int node) { return drops[node] - m_toRest[node][3].y; };
    std::vector<int> ends;
    std::ranges::copy(std::views::keys(steep), std::back_inserter(ends));
    std::ranges::sort(ends, {}, [&](int node) { return std::pair(-reachOf(node), node); });

    std::vector<std::vector<Link>> legs;
    for (const int foot : ends) {
        if (!steep.contains(foot) || reachOf(foot) < reachOf(ends.front()) - 0.5 * drops[ends.front()])
            continue;
        std::vector<Link>& leg = legs.emplace_back();
        for (int node = foot; node >= 0; node = m_boneAbove[node]) {
            if (const auto link = steep.extract(node))
                leg.push_back(link.mapped());
        }
    }
    return legs;
}

/// By the legs, or by all bones where there are none.
void RigFit::findTravelScale()
{
    const std::vector<std::vector<Link>> allLegs = legs();
    const std::vector<Link> legLinks = allLegs.empty() ? std::vector<Link>() : allLegs.front();
    std::vector<Link> links = legLinks;
    if (links.empty())
        std::ranges::copy(std::views::values(m_links), std::back_inserter(links));
    double fromLength = 0;
    double toLength = 0;
    for (const Link& link : links) {
        fromLength += glm::length(link.fromSpan);
        toLength += glm::length(link.toSpan);
    }
    m_travelScale = std::min(fromLength, toLength) > 1e-6 ? toLength / fromLength : 1;

    const auto isAlike = [](const Link& link) {
        return cosineBetween(link.fromSpan, link.toSpan) > std::cos(glm::radians(otherPoseDegrees));
    };
    m_restsOnGround = m_isRestNeutral || (!legLinks.empty() && std::ranges::all_of(legLinks, isAlike));
    for (const std::vector<Link>& leg : allLegs)
        m_feet.insert(leg.front().child);
    for (const auto& [parent, link] : m_links) {
        if (m_feet.contains(parent))
            m_feet.insert(link.child);
    }
    m_hips = legLinks.empty() ? -1 : legLinks.back().parent;
    while (m_hips >= 0 && !m_travels[m_hips])
        m_hips = m_boneAbove[m_hips];
}

Warnings RigFit::warningsAbout(const QString& fileName) const
{
    if (m_doubtful.isEmpty())
        return {};
    return {
        {"bone_axes_differ",
         fill(Tr::tr("In %1 the bones %2 have other axes than in the model, and may rest in another pose, which can "
                     "twist it. Export both with the same bone axes, or in the same rest pose."),
              fileName, quotedList(m_doubtful)),
         About::Bone, m_doubtful}};
}

/// The metres by which the hips must rise in that pose, so that the lowest foot is as high as in `from`, to scale.
double RigFit::hipsLift(std::span<const DMat4> world) const
{
    double wanted = std::numeric_limits<double>::infinity();
    double reached = wanted;
    for (const int foot : m_feet) {
        const double rise = m_travelScale * (world[m_origins[foot]][3].y - m_fromRest[m_origins[foot]][3].y);
        double excess = 0;
        for (int node = foot; node != m_hips && m_boneAbove[node] >= 0; node = m_boneAbove[node]) {
            const int parent = m_boneAbove[node];
            const int origin = m_origins[parent];
            const auto riseOf = [](const DMat4& now, const DMat4& rest, const DMat4& childRest) {
                const DVec4 span = childRest[3] - rest[3];
                return isSingular(rest) ? 0 : (now * glm::inverse(rest) * span - span).y;
            };
            excess += riseOf(world[origin] * correctionOf(parent), m_toRest[parent], m_toRest[node]) -
                      m_travelScale * riseOf(world[origin], m_fromRest[origin], m_fromRest[m_origins[node]]);
        }
        wanted = std::min(wanted, rise);
        reached = std::min(reached, rise + excess);
    }
    return wanted - reached;
}

DVec3 RigFit::fittedTranslation(int node, const DVec3& now, const DVec3& atRest, std::span<const DMat4> world) const
{
    if (m_travels[node] && !m_restsOnGround)
        return m_travelScale * now;
    const Node& own = m_to.nodes[node];
    const DMat4& above = own.parent < 0 ? m_to.rootTransform : m_toRest[own.parent];
    const DVec3 lift =
        node == m_hips && !isSingular(above) ? glm::inverse(DMat3(above))[1] * hipsLift(world) : DVec3(0);
    return localTransform(own, own.rest).translation + lift + m_travelScale * (now - atRest);
}

} // namespace boneless
