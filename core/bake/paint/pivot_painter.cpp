#include "core/bake/paint/pivot_painter.h"

#include "core/base/limits.h"
#include "core/parts/chain.h"
#include "core/parts/wind_edits.h"

#include <ranges>

namespace boneless {
namespace {

constexpr std::size_t noElement = std::numeric_limits<std::size_t>::max();

/// Points each element from its pivot to the middle of its own places, where it has no direction, and measures it.
void measureElements(std::span<const std::size_t> elementOfPlace, std::span<const Vec3> places,
                     std::vector<PivotElement>& elements)
{
    std::vector<Bounds> bounds(elements.size());
    for (std::size_t place = 0; place < places.size(); ++place)
        bounds[elementOfPlace[place]].add(places[place]);
    for (std::size_t index = 0; index < elements.size(); ++index) {
        PivotElement& element = elements[index];
        if (element.pointing == Vec3(0))
            element.pointing = normalizedOr(bounds[index].centre() - element.pivot, Vec3(0, 1, 0));
    }
    for (std::size_t place = 0; place < places.size(); ++place) {
        PivotElement& element = elements[elementOfPlace[place]];
        element.length = std::max(element.length, glm::dot(places[place] - element.pivot, element.pointing));
    }
}

/// Parents come first, so when a part's turn comes, its vertices still name their parent's element.
void addElements(const Part& part, const PartBinding& binding, std::span<const Vec3> positions,
                 std::vector<std::size_t>& elementOfVertex, std::vector<PivotElement>& elements)
{
    const std::size_t first = elements.size();
    const auto wind = std::ranges::find(part.motions, MotionKind::Wind, &Motion::kind);
    for (const Piece& piece : binding.pieces.empty() ? std::vector<Piece>{{part.pivot}} : binding.pieces)
        elements.push_back({piece.pivot, wind == part.motions.end() ? Vec3(0) : piece.turn * glm::normalize(wind->axis),
                            0, elements.size()});
    std::vector<float> nearest(elements.size() - first, TriangleTree::unlimited);
    for (const Follower& follower : binding.followers) {
        PivotElement& element = elements[first + follower.piece];
        const std::size_t parent = std::exchange(elementOfVertex[follower.vertex], first + follower.piece);
        const float distance = glm::distance(positions[follower.vertex], element.pivot);
        if (part.parent != 0 && parent != noElement && distance < nearest[follower.piece]) {
            nearest[follower.piece] = distance;
            element.parent = parent;
        }
    }
}

/// For each point, its texel, by the first UV set in which all vertices lie in the middles of texels.
std::vector<std::size_t> elementsOfPoints(const Canvas& canvas, const PivotTextures& textures)
{
    for (const std::vector<Vec2>& uvs : canvas.model().bound().mesh.uvSets | std::views::reverse) {
        if (!std::ranges::all_of(uvs, [&](const Vec2& uv) { return textures.indexAt(uv).has_value(); }))
            continue;
        std::vector<std::size_t> elements;
        for (const Index vertex : canvas.welds().firstMembers)
            elements.push_back(textures.indexAt(uvs[vertex]).value_or(0));
        return elements;
    }
    throw Error(Tr::tr("No UV set of the model points at this texture's texels."),
                Tr::tr("Open the mesh that Pivot Painter made together with it."));
}

PivotElement elementIn(const PivotTextures& textures, std::size_t index)
{
    if (const std::optional<PivotElement> element = textures.element(index))
        return *element;
    throw Error(Tr::tr("Its alpha channel does not hold the index of each parent."),
                Tr::tr("In Pivot Painter, choose Pivot Position with Parent Index (Int as Float)."));
}

/// Reads the element and all above it. A root has the depth 0.
int depthOf(const PivotTextures& textures, std::size_t index)
{
    int depth = 0;
    for (std::size_t parent = 0; (parent = elementIn(textures, index).parent) != index; index = parent)
        limits::require(++depth + 1, limits::partDepth, Tr::tr("levels of pivots"));
    return depth;
}

/// One level's part, with the pivot of each of its islands.
void addLevel(const Canvas& canvas, std::span<const PivotElement> elements, std::span<const std::size_t> elementOfPoint,
              const std::vector<bool>& isInLevel, Rig& rig)
{
    const int parent = rig.parts.empty() ? 0 : rig.parts.back().id;
    Part& part = rig.addPart(fill("level %1", rig.parts.size() + 1), parent);
    rig.faceParts =
        relabelled(rig.faceParts, canvas,
                   canvas.facesWhere([&](Index face) -> bool { return isInLevel[canvas.faces()[face][0]]; }), part.id);
    MaskValues weights(isInLevel.size());
    std::vector<Vec3> given;
    for (const std::vector<Index>& patch : canvas.patchesOf(isInLevel)) {
        const PivotElement& element = elements[elementOfPoint[patch.front()]];
        given.insert(given.end(),
                     {Bounds::of(gathered(canvas.points(), patch)).centre(), element.pivot, element.pointing});
        for (const Index point : patch) {
            const PivotElement& own = elements[elementOfPoint[point]];
            // A weight of 0 would cut a piece in two.
            weights[point] = std::max<std::uint16_t>(
                weightOf(glm::dot(canvas.points()[point] - own.pivot, own.pointing) / std::max(own.length, 1e-6F)), 1);
        }
    }
    if (given.empty())
        return;
    const Vec3 pointing = given[2];
    part.pivot = given[1];
    part.weights = std::move(weights);
    if (given.size() > 3) {
        part.pieces = Pieces::AtRandom;
        part.givenPieces = std::move(given);
    }
    putInWind(rig, canvas, part.id);
    part.motions.front().axis = pointing;
}

} // namespace

void addPivotPainter(Bake& bake, std::span<const PartBinding> bindings, int uvSet)
{
    const Rig& rig = bake.manifest.paint.rig;
    if (const std::size_t ownSets = bake.scene.model->bound().mesh.uvSets.size(); std::cmp_less(uvSet, ownSets))
        throw Error(fill(Tr::tr("Pivot Painter would overwrite the model's own UV set %1."), uvSet),
                    fill(Tr::tr("Use set %1 or higher."), ownSets));
    std::vector<PivotElement> elements;
    std::vector<std::size_t> elementOfVertex(bake.mesh.vertexCount(), noElement);
    const std::vector<std::size_t> order = rig.childrenFirst();
    for (const std::size_t index : order | std::views::reverse)
        addElements(rig.parts[index], bindings[index], bake.mesh.positions, elementOfVertex, elements);
    if (std::ranges::count(elementOfVertex, noElement) > 0) {
        // All of the model lies behind this pivot, where Unreal's material bends nothing.
        std::ranges::replace(elementOfVertex, noElement, elements.size());
        elements.push_back({bake.manifest.bounds.max, Vec3(0, 1, 0), 0, elements.size()});
    }
    limits::require(elements.size(), PivotTextures::mostElements, Tr::tr("pieces for Pivot Painter"));
    measureElements(elementOfVertex, bake.mesh.positions, elements);
    const PivotTextures& textures = *(bake.pivotTextures = PivotTextures::of(elements));
    std::ranges::transform(elementOfVertex, bake.mesh.uvSets[uvSet].begin(),
                           [&](std::size_t index) { return textures.uvOf(index); });
    if (std::ranges::any_of(elementOfVertex,
                            [&](std::size_t index) { return depthOf(textures, index) >= PivotTextures::levels; }))
        bake.warnings << Problem(
            "pivot_painter_too_deep",
            fill(Tr::tr("The parts are nested more than %1 deep, and Unreal's foliage function moves only %1 levels."),
                 PivotTextures::levels));
}

Rig rigFromPivotPainter(const Canvas& canvas, const PivotTextures& textures)
{
    const std::vector<std::size_t> elementOfPoint = elementsOfPoints(canvas, textures);
    std::vector<PivotElement> elements(std::ranges::max(elementOfPoint) + 1);
    std::vector<int> depths(elements.size(), -1);
    Bounds pivots = canvas.bounds();
    for (const std::size_t index : elementOfPoint) {
        if (depths[index] < 0) {
            elements[index] = elementIn(textures, index);
            depths[index] = depthOf(textures, index);
            pivots.add(elements[index].pivot);
        }
    }
    if (pivots.diagonal() > 2 * canvas.bounds().diagonal())
        throw Error(
            Tr::tr("The pivots lie far from the model."),
            Tr::tr("The texture counts centimetres. Give the model the scale and the up axis that it has in Unreal."));
    measureElements(elementOfPoint, canvas.points(), elements);
    Rig rig;
    for (int depth = 0; depth <= std::ranges::max(depths); ++depth) {
        std::vector<bool> isInLevel;
        std::ranges::transform(elementOfPoint, std::back_inserter(isInLevel),
                               [&](std::size_t index) { return depths[index] == depth; });
        addLevel(canvas, elements, elementOfPoint, isInLevel, rig);
    }
    return rig;
}

} // namespace boneless
