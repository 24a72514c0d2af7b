#include "tests/support/random_rig.h"

#include "core/import/common/key_track.h"
#include "core/import/importer.h"

#include <random>

namespace boneless {
namespace {

class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    /// From -1 to 1, the same with every standard library.
    double number() { return static_cast<double>(m_engine()) / 2147483647.5 - 1; }
    DVec3 vector() { return DVec3{number(), number(), number()}; }
    DQuat rotation() { return glm::normalize(DQuat{number(), number(), number(), number()}); }
    Index below(int count) { return static_cast<Index>(m_engine() % count); }

private:
    std::mt19937 m_engine;
};

Geometry randomGeometry(const RigRecipe& recipe, Dice& dice)
{
    Geometry geometry;
    Mesh& mesh = geometry.mesh;
    mesh.uvSets.resize(1);
    for (int triangle = 0; triangle < recipe.triangles; ++triangle) {
        const DVec3 centre = dice.vector();
        for (int corner = 0; corner < 3; ++corner) {
            const Mat3 frame(glm::mat3_cast(dice.rotation()));
            mesh.submeshFor(-1).indices.push_back(static_cast<Index>(mesh.vertexCount()));
            mesh.positions.emplace_back(centre + 0.1 * dice.vector());
            mesh.normals.push_back(frame[0]);
            mesh.tangents.emplace_back(frame[1], 1);
            mesh.uvSets[0].emplace_back(dice.vector());
            std::vector<Influence> influences;
            const Index first = triangle < recipe.bones ? triangle : dice.below(recipe.bones);
            for (Index slot = 0; std::cmp_less(slot, recipe.influences); ++slot)
                influences.push_back({(first + slot) % recipe.bones, static_cast<float>(1.1 + dice.number())});
            geometry.influences.append(influences);
        }
    }
    if (recipe.morphedVertices > 0) {
        std::vector<Vec3> offsets(mesh.vertexCount(), Vec3(0));
        std::generate_n(offsets.begin(), recipe.morphedVertices, [&] { return 0.3 * dice.vector(); });
        geometry.morphs.push_back({"bulge", {MorphShape::fromDense(offsets, offsets, {})}});
    }
    return geometry;
}

KeyTrack randomTrack(const RigRecipe& recipe, const NodeValues& rest, Dice& dice)
{
    const DVec3 axis = glm::normalize(dice.vector());
    const DVec3 travel = recipe.motion >= Components::PosRot ? 0.4 * dice.vector() : DVec3(0);
    DVec3 growth = recipe.motion >= Components::PosRotScale ? DVec3(0.4) : DVec3(0);
    if (recipe.motion >= Components::PosRotScale3)
        growth = 0.4 * dice.vector();
    KeyTrack track;
    for (int frame = 0; frame < recipe.frames; ++frame) {
        const double wave = std::sin(0.25 * frame);
        track.add(frame / 30.0, {rest.translation + travel * wave, glm::angleAxis(0.6 * wave, axis) * rest.rotation,
                                 1.0 + growth * wave});
    }
    return track;
}

} // namespace

std::shared_ptr<const Source> randomRig(const RigRecipe& recipe)
{
    Dice dice(recipe.seed);
    Source source;
    for (int bone = 0; bone < recipe.bones; ++bone) {
        Node& node = source.nodes.emplace_back();
        node.name = fill("bone%1", bone);
        // A turning child of a stretched parent shears.
        node.parent = recipe.motion == Components::Matrix && bone % 2 == 1 ? bone - 1 : -1;
        node.rest.translation = dice.vector();
        node.rest.rotation = dice.rotation();
    }
    for (const char* name : {"a", "b"}) {
        source.clips.push_back({name, 0, (recipe.frames - 1) / 30.0, 30, {ClipLayer{}}});
        for (int bone = 0; bone < recipe.bones; ++bone)
            randomTrack(recipe, source.nodes[bone].rest, dice).moveInto(source.clips.back().layers.front(), bone);
    }
    const std::vector<DMat4> rest = source.restWorldMatrices();
    Object& object = source.addObject("mesh", std::make_shared<const Geometry>(randomGeometry(recipe, dice)));
    for (int bone = 0; bone < recipe.bones; ++bone)
        object.joints.push_back({bone, glm::inverse(rest[bone])});
    if (recipe.morphedVertices > 0) {
        source.morphWeights = {0};
        object.morphWeights = {0};
        source.clips[0].layers[0].channels.push_back(
            {Property::MorphWeight, 0, 0, {{0, source.clips[0].duration}, 1, {0, 1}}});
    }
    finishSource(source, "random");
    return std::make_shared<const Source>(std::move(source));
}

} // namespace boneless
