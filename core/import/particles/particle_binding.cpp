#include "core/import/particles/particle_binding.h"

#include "core/base/limits.h"
#include "core/mesh/grouping.h"
#include "core/mesh/point_tree.h"

#include <set>

namespace boneless {
namespace {

/// The model's objects, each with its whole rest transform as its geometric one, and nothing that deforms it.
std::vector<Object> frozenObjects(const Source& model, const DMat4& newRoot)
{
    const std::vector<DMat4> world = model.restWorldMatrices();
    std::vector<Object> objects;
    for (const Object& original : model.objects) {
        Geometry geometry = *original.geometry;
        geometry.morphs.clear();
        geometry.dualQuaternionShares.clear();
        geometry.influences = {};
        Object& object = objects.emplace_back();
        object.name = original.name;
        object.geometry = std::make_shared<const Geometry>(std::move(geometry));
        object.geometricTransform = glm::inverse(newRoot) * world[original.node] * original.geometricTransform;
    }
    return objects;
}

std::span<const Object> objectsNamed(std::span<const Object> objects, const QString& name)
{
    if (name.isEmpty())
        return objects;
    const auto found = std::ranges::find_if(
        objects, [&](const Object& object) { return object.name.compare(name, Qt::CaseInsensitive) == 0; });
    bool isNumber = false;
    const std::size_t number = name.toUInt(&isNumber);
    if (found == objects.end() && (!isNumber || number >= objects.size()))
        throw Error(fill(Tr::tr("A particle asks for the mesh \"%1\", which the model lacks."), name),
                    Tr::tr("Use the name or the number, from 0, of one of the model's meshes."));
    return objects.subspan(found != objects.end() ? found - objects.begin() : number, 1);
}

std::vector<Object> copiesOnParticles(const std::vector<Object>& objects, const Particles& particles)
{
    std::vector<Object> copies;
    std::size_t vertices = 0;
    for (std::size_t particle = 0; particle < particles.nodes.size(); ++particle) {
        for (const Object& object :
             objectsNamed(objects, particles.meshNames.value(static_cast<qsizetype>(particle)))) {
            vertices += object.geometry->mesh.vertexCount();
            if (vertices > limits::vertices)
                limits::require(vertices, limits::vertices, Tr::tr("vertices or more, over all particles"));
            Object& copy = copies.emplace_back(object);
            copy.node = particles.nodes[particle];
            copy.name += u' ' + particles.source.nodes[copy.node].name;
        }
    }
    return copies;
}

/// Where the particles are when a mesh binds to them: as the first clip starts, or at rest for those not yet born.
struct BindingPose {
    std::vector<int> nodes;
    std::vector<DMat4> matrices;
    std::vector<Vec3> centres;

    explicit BindingPose(const Particles& particles)
    {
        const Source& source = particles.source;
        const std::vector<DMat4> start = source.worldMatricesAt(source.clips.front(), 0);
        const std::vector<DMat4> rest = source.restWorldMatrices();
        std::vector<DVec3> bodies(source.nodes.size(), DVec3(0));
        for (const Object& object : source.objects)
            bodies[object.node] =
                transformPoint(object.geometricTransform, DVec3(Bounds::of(object.geometry->mesh.positions).centre()));
        for (const int node : particles.nodes) {
            const DMat4& matrix = isSingular(start[node]) ? rest[node] : start[node];
            if (isSingular(matrix))
                continue;
            nodes.push_back(node);
            matrices.push_back(matrix);
            centres.emplace_back(transformPoint(matrix, bodies[node]));
        }
        if (nodes.empty())
            throw Error(Tr::tr("Every particle has a scale of zero at the start."),
                        Tr::tr("Start the animation where the particles are whole."));
    }
};

void skinToNearest(Object& object, const Grouping& pieces, const DMat4& root, const BindingPose& pose,
                   const PointTree& tree)
{
    Geometry geometry = *object.geometry;
    const DMat4 toWorld = root * object.geometricTransform;
    std::vector<Index> nearest;
    for (const std::vector<Index>& vertices : pieces.members())
        nearest.push_back(tree.nearest(
            Vec3(transformPoint(toWorld, DVec3(Bounds::of(gathered(geometry.mesh.positions, vertices)).centre())))));

    const Grouping joints = groupByValue(nearest);
    for (const Index particle : gathered(nearest, joints.firstMembers))
        object.joints.push_back({pose.nodes[particle], glm::inverse(pose.matrices[particle]) * toWorld});
    geometry.influences = Influences::rigid(gathered(joints.groupOf, pieces.groupOf));
    object.geometry = std::make_shared<const Geometry>(std::move(geometry));
}

void skinToParticles(std::vector<Object>& objects, const Particles& particles, ParticleBinding binding)
{
    const BindingPose pose(particles);
    const PointTree tree(pose.centres);
    for (Object& object : objects) {
        const Grouping points = groupByValue(object.geometry->pointsOrWelds());
        const Grouping islands = findIslands(object.geometry->mesh, points);
        const bool byVertex = binding == ParticleBinding::Vertices ||
                              (binding == ParticleBinding::Auto && objects.size() == 1 && islands.count() == 1);
        skinToNearest(object, byVertex ? points : islands, particles.source.rootTransform, pose, tree);
    }
}

} // namespace

Particles particlesOf(Source source)
{
    std::set<int> nodes;
    for (const Object& object : source.objects) {
        if (object.joints.empty())
            nodes.insert(object.node);
        for (const Joint& joint : object.joints)
            nodes.insert(joint.node);
    }
    if (source.objects.empty()) {
        for (const Clip& clip : source.clips) {
            clip.forEachChannel([&](const Channel& channel) {
                if (channel.property != Property::MorphWeight)
                    nodes.insert(channel.target);
            });
        }
    }
    if (nodes.empty() || source.clips.empty())
        throw Error(Tr::tr("It holds no animated objects to use as particles."),
                    Tr::tr("Export it again with its animation."));
    return {std::move(source), {nodes.begin(), nodes.end()}, {}};
}

Source bindToParticles(const Source& model, Particles particles, ParticleBinding binding)
{
    std::vector<Object> objects = frozenObjects(model, particles.source.rootTransform);
    if (binding == ParticleBinding::Copies)
        objects = copiesOnParticles(objects, particles);
    else
        skinToParticles(objects, particles, binding);

    Source result = std::move(particles.source);
    result.objects = std::move(objects);
    result.materials = model.materials;
    const FilesRead ofParticles = std::exchange(result.files, model.files);
    result.files.add(ofParticles);
    result.leftOut = model.leftOut;
    result.warnings = model.warnings;
    if (!model.clips.empty())
        result.warnings << Problem("own_animation_left_out",
                                   Tr::tr("The model's own animation is left out, since it follows the particles."));
    return result;
}

} // namespace boneless
