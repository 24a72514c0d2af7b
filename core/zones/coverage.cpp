#include "core/zones/coverage.h"

#include "core/base/parallel.h"
#include "core/mesh/point_tree.h"

#include <numbers>

namespace boneless {
namespace {

/// Every source frame, or an even choice of them that still visits each clip's ends.
std::vector<Moment> momentsToTest(const Model& model)
{
    const int perClip = std::max(3, 48 / static_cast<int>(model.clips().size()));
    std::vector<Moment> moments;
    for (std::size_t index = 0; index < model.clips().size(); ++index) {
        const Clip& clip = model.clips()[index];
        const int steps = std::min(clip.intervals(), perClip - 1);
        for (int step = 0; step <= steps; ++step)
            moments.push_back({index, step == 0 ? 0 : clip.duration * step / steps});
    }
    return moments;
}

/// Numbers from 0 to 1 that depend on the key alone.
class Dice {
public:
    Dice(std::uint64_t first, std::uint64_t second) { m_state.add(first).add(second); }
    float operator()() { return static_cast<float>(m_state.add(1).value() >> 40U) / 16777216.0F; }

private:
    Fingerprint m_state;
};

/// Looks for a line of sight to faces past one garment, in one pose.
class SightSearch {
public:
    SightSearch(const Canvas& canvas, const Outfit& outfit, const LayerFaces& faces, const PosedLayers& posed,
                std::size_t garment)
        : m_canvas(canvas),
          m_faces(faces),
          m_posed(posed),
          m_garment(garment),
          m_pokeDepth(outfit.pokeDepth * canvas.bounds().diagonal()),
          m_margin(outfit.hemMargin * canvas.bounds().diagonal()),
          m_leastSlope(std::sin(glm::radians(outfit.grazingDegrees))),
          m_lift(2e-5F * canvas.bounds().diagonal())
    {
    }

    /// `isNeeded` is set once the garment is found to hide what the face's own layer would not.
    bool isCovered(Index face, int rays, Dice dice, bool& isNeeded) const
    {
        Mat3 corners = cornersOf(m_posed.points(), m_canvas.faces()[face]);
        // Widening the face keeps the margin however large it is.
        const Vec3 centre = corners * Vec3(1.0F / 3);
        for (int corner = 0; corner < 3; ++corner)
            corners[corner] += normalizedOr(corners[corner] - centre, Vec3(0)) * m_margin;
        const Vec3 normal = normalizedOr(areaNormal(corners), Vec3(0));
        if (normal == Vec3(0))
            return true;
        const std::size_t own = m_faces.layerOfFace[face];

        for (int ray = 0; ray < rays; ++ray) {
            // Corners come out first, so most rays start near one.
            Vec3 weights = Vec3(dice(), dice(), dice()) + 0.01F;
            weights *= weights * weights;
            const Vec3 place = corners * (weights / (weights.x + weights.y + weights.z));
            Ray sight{place + normal * m_lift,
                      ray % 2 == 0 ? anyDirection(face, normal, dice) : towardHem(face, place, normal, dice)};
            if (m_posed.blocksView(m_garment, sight)) {
                isNeeded = isNeeded || !isBuried(own, sight);
                continue;
            }
            if (const std::optional<float> depth = m_posed.pokeDepth(m_garment, sight.origin, normal, m_pokeDepth)) {
                sight.origin -= normal * (*depth + m_lift);
                if (!m_posed.blocksView(m_garment, sight))
                    return false;
                isNeeded = true;
            } else if (!isBuried(own, sight)) {
                return false;
            }
        }
        return true;
    }

private:
    /// The body is always there to stand in the way.
    bool isBuried(std::size_t own, const Ray& sight) const
    {
        return m_posed.blocksView(own, sight) || (own != 0 && m_posed.blocksView(0, sight));
    }
    /// A one-sided face cannot be seen from behind. A direction that only grazes it is lifted to the least angle.
    Vec3 facing(Index face, const Vec3& normal, const Vec3& direction) const
    {
        const int slot = m_canvas.materialOf(face);
        const bool isTwoSided = slot >= 0 && m_canvas.model().source().materials.materials[slot].twoSided;
        const float slope = glm::dot(direction, normal);
        const float lifted = std::clamp(std::abs(slope), m_leastSlope, 1.0F);
        return normalizedOr(direction - normal * slope, anyPerpendicular(normal)) * std::sqrt(1 - lifted * lifted) +
               normal * (isTwoSided && slope < 0 ? -lifted : lifted);
    }

    Vec3 anyDirection(Index face, const Vec3& normal, Dice& dice) const
    {
        const float height = 2 * dice() - 1;
        const float angle = 2 * std::numbers::pi_v<float> * dice();
        const float radius = std::sqrt(1 - height * height);
        return facing(face, normal, {radius * std::cos(angle), radius * std::sin(angle), height});
    }

    /// Sight gets in at the hems, through gaps too narrow for rays at random to find.
    Vec3 towardHem(Index face, const Vec3& place, const Vec3& normal, Dice& dice) const
    {
        const std::vector<Index>& hem = m_faces.hems[m_garment];
        std::optional<Vec3> best;
        if (!hem.empty()) {
            for (int attempt = 0; attempt < 12; ++attempt) {
                const Vec3 way =
                    m_posed
                        .points()[hem[static_cast<std::size_t>(dice() * static_cast<float>(hem.size())) % hem.size()]] -
                    place;
                if (glm::dot(way, normal) > 0 && (!best || glm::dot(way, way) < glm::dot(*best, *best)))
                    best = way;
            }
        }
        if (!best)
            return anyDirection(face, normal, dice);
        const Vec3 scatter = Vec3(dice(), dice(), dice()) - 0.5F;
        return facing(face, normal, normalizedOr(*best + scatter * (0.008F * m_canvas.bounds().diagonal()), normal));
    }

    const Canvas& m_canvas;
    const LayerFaces& m_faces;
    const PosedLayers& m_posed;
    std::size_t m_garment;
    float m_pokeDepth;
    float m_margin;
    float m_leastSlope;
    float m_lift;
};

/// Uncovers small faces beside one that can be seen on the same island, which makes up for glimpses that rays miss.
void keepMargin(const Canvas& canvas, float margin, LayerSet garment, std::vector<LayerSet>& coverage)
{
    const auto isCovered = [&](Index face) { return (coverage[face] & garment) != 0; };
    std::vector<Index> border;
    for (Index point = 0; point < canvas.points().size(); ++point) {
        if (std::ranges::any_of(canvas.facesAt(point), isCovered) &&
            !std::ranges::all_of(canvas.facesAt(point), isCovered))
            border.push_back(point);
    }
    if (border.empty() || margin <= 0)
        return;
    const PointTree tree(gathered(canvas.points(), border));
    parallelFor(coverage.size(), [&](std::size_t face) {
        if (!isCovered(face))
            return;
        const Index island = canvas.islands().groupOf[canvas.faces()[face][0]];
        if (std::ranges::any_of(tree.within(canvas.surface()->centreOf(face), margin),
                                [&](Index near) { return canvas.islands().groupOf[border[near]] == island; }))
            coverage[face] &= ~garment;
    });
}

} // namespace

std::vector<LayerSet> findCoverage(const Canvas& canvas, const Outfit& outfit, const LayerFaces& faces,
                                   Progress& progress)
{
    constexpr int raysForEachFace = 768;
    const std::vector<Moment> moments = momentsToTest(canvas.model());
    const int rays = std::max(12, raysForEachFace / static_cast<int>(moments.size()));
    std::vector<LayerSet> coverage(canvas.faces().size());
    for (std::size_t face = 0; face < coverage.size(); ++face)
        coverage[face] = static_cast<LayerSet>((1ULL << outfit.layers.size()) - (2ULL << faces.layerOfFace[face]));

    std::vector<LayerSet> needed(coverage.size());

    progress.begin(Tr::tr("Finding what the garments cover"), moments.size());
    for (std::size_t pose = 0; pose < moments.size(); ++pose) {
        const PosedLayers posed(faces,
                                gathered(canvas.model().poseAt(moments[pose]).positions, canvas.welds().firstMembers));
        for (std::size_t garment = 1; garment < outfit.layers.size(); ++garment) {
            const SightSearch search(canvas, outfit, faces, posed, garment);
            const LayerSet bit = LayerSet{1} << garment;
            parallelFor(coverage.size(), [&](std::size_t face) {
                progress.throwIfCancelled();
                bool isNeeded = (needed[face] & bit) != 0;
                if ((coverage[face] & bit) != 0 && !search.isCovered(face, rays, Dice(face, pose), isNeeded))
                    coverage[face] &= ~bit;
                needed[face] |= isNeeded ? bit : 0;
            });
        }
        progress.advance();
    }
    for (std::size_t garment = 1; garment < outfit.layers.size(); ++garment)
        keepMargin(canvas, outfit.hemMargin * canvas.bounds().diagonal(), LayerSet{1} << garment, coverage);
    // What its own layer always hides, such as the back of an eye, is no business of a garment's.
    std::ranges::transform(coverage, needed, coverage.begin(), std::bit_and());
    return coverage;
}

} // namespace boneless
