#include "core/project/paint_fit.h"

#include "core/fit/rig_conversion.h"
#include "core/paint/transfer.h"

#include <map>

namespace boneless {
namespace {

/// The old island that holds most of a part's mask, or the one nearest to its pivot if it has none.
Index homeIsland(const Transfer& transfer, const Surface& surface, const Rig& rig, const Part& part)
{
    const Grouping& islands = transfer.oldIslands();
    std::vector<float> shares(islands.count());
    for (Index face = 0; face < surface.faces.size(); ++face) {
        const Index point = surface.faces[face][0];
        const float weight = part.weights ? shareOf((*part.weights)[point]) : 0;
        if (const float share = labelAt(rig.faceParts, face) == part.id ? 1 : weight; share > 0)
            shares[islands.groupOf[point]] +=
                share * glm::length(areaNormal(cornersOf(surface.points, surface.faces[face])));
    }
    const auto largest = std::ranges::max_element(shares);
    return *largest > 0 ? static_cast<Index>(largest - shares.begin()) : transfer.oldIslandNear(part.pivot);
}

void carryPart(const Transfer& transfer, const Affine& movement, Part& part)
{
    part.weights = transfer.carry(part.weights);
    part.phases = transfer.carry(part.phases);
    part.pivot = transformPoint(movement, part.pivot);
    if (part.givenPieces) {
        std::vector<Vec3> given = *part.givenPieces;
        for (std::size_t entry = 0; entry < given.size(); ++entry)
            given[entry] = movement * Vec4(given[entry], entry % 3 == 2 ? 0 : 1);
        part.givenPieces = std::move(given);
    }
    const float scale = glm::length(movement[0]);
    for (Motion& motion : part.motions) {
        motion.axis = Mat3(movement) * motion.axis / scale;
        if (motion.kind == MotionKind::Slide) {
            motion.driver.amplitude *= scale;
            motion.driver.offset *= scale;
        }
    }
}

void carrySocket(const Transfer& transfer, Socket& socket, Warnings& warnings)
{
    if (socket.kind == Socket::Kind::Point)
        socket.point = transformPoint(transfer.movementOf(transfer.oldIslandNear(socket.point)), socket.point);
    if (socket.kind != Socket::Kind::Piece)
        return;
    if (const std::optional<Index> piece = transfer.successorOf(socket.piece))
        socket.piece = static_cast<int>(*piece);
    else
        warnings << Problem(
            "socket_lost",
            fill(Tr::tr("The piece that the socket \"%1\" followed is gone. Place the socket again."), socket.name),
            About::Socket, {socket.name});
}

/// An object that is new, and lies where one that is gone lay, takes its place in a garment.
void followRenamedObjects(const Transfer& transfer, const Surface& old, const Canvas& canvas, Outfit& outfit)
{
    const QStringList& names = canvas.surface()->objectNames;
    std::vector<std::map<Index, std::size_t>> facesByOldObject(names.size());
    std::vector<std::size_t> faces(names.size());
    for (Index face = 0; face < canvas.faces().size(); ++face) {
        ++facesByOldObject[canvas.objectOf(face)][transfer.oldObjectOf(face)];
        ++faces[canvas.objectOf(face)];
    }
    for (qsizetype object = 0; object < names.size(); ++object) {
        for (const auto& [oldObject, count] : facesByOldObject[object]) {
            const QString& oldName = old.objectNames[oldObject];
            if (10 * count >= 9 * faces[object] && outfit.layerOf(oldName) != 0 && outfit.layerOf(names[object]) == 0 &&
                !names.contains(oldName) && !old.objectNames.contains(names[object]))
                std::ranges::replace(outfit.layers[outfit.layerOf(oldName)].objects, oldName, names[object]);
        }
    }
}

/// A zone's number means nothing in another layer, so a face that finds none of its own stays visible.
void carryZones(const Transfer& transfer, const Surface& old, const Canvas& canvas, Outfit& outfit)
{
    const std::vector<std::uint8_t> oldLayers = outfit.layerOfObjects(old);
    followRenamedObjects(transfer, old, canvas, outfit);
    const std::vector<std::uint8_t> layers = outfit.layerOfObjects(*canvas.surface());
    const auto isAstray = [&](Index face) {
        return oldLayers[transfer.oldObjectOf(face)] != layers[canvas.objectOf(face)];
    };
    outfit.faceZones = relabelled(transfer.carry(outfit.faceZones), canvas, canvas.facesWhere(isAstray), 0);
}

void carryAll(FittedProject& fitted, const Canvas& canvas, Progress& progress)
{
    Project& project = fitted.project;
    takeBackShelvedPaint(project);
    project.shelvedPaint = paintOfObjects(project, canvas.model().source().leftOut);
    const Transfer transfer(*project.surface, *canvas.surface(), progress);
    for (Part& part : project.rig.parts)
        carryPart(transfer, transfer.movementOf(homeIsland(transfer, *project.surface, project.rig, part)), part);
    project.rig.faceParts = transfer.carry(project.rig.faceParts);
    carryZones(transfer, *project.surface, canvas, project.outfit);
    for (Socket& socket : project.bake.sockets)
        carrySocket(transfer, socket, fitted.warnings);

    fitted.wasCarried = true;
    if (project.hasPaint())
        fitted.doubtfulFaces = transfer.doubtfulFaces();
    QStringList objects;
    for (const Index face : fitted.doubtfulFaces) {
        if (const QString& name = canvas.surface()->objectNames[canvas.objectOf(face)]; !objects.contains(name))
            objects << name;
    }
    fitted.warnings << Problem(
        "paint_carried_over",
        (objects.isEmpty()
             ? Tr::tr("The model has changed since it was painted. Masks, pivots and sockets were carried over.")
             : fill(Tr::tr("The model has changed since it was painted. The paint was carried over, but is "
                           "doubtful on %1 triangles of %2. Check them in the editor."),
                    fitted.doubtfulFaces.size(), quotedList(objects))),
        About::Object, objects);
}

/// The objects of garments' files that no layer names yet.
std::vector<const Object*> unplacedGarments(const Canvas& canvas, const Outfit& outfit)
{
    std::vector<const Object*> objects;
    for (const Object& object : canvas.model().source().objects) {
        if (!object.garment.isEmpty() && std::ranges::none_of(outfit.layers, [&](const Layer& layer) {
                return layer.objects.contains(object.name);
            }))
            objects.push_back(&object);
    }
    return objects;
}

void readFileMasks(const Canvas& canvas, Project& project)
{
    Rig& rig = project.rig;
    for (Part& part : rig.parts) {
        for (const MaskSource& source : std::exchange(part.facesFrom, {}))
            rig.faceParts = relabelled(rig.faceParts, canvas, facesFromFile(canvas, source), part.id);
        if (const std::optional<MaskSource> source = std::exchange(part.weightsFrom, {}))
            part.weights = maskFromFile(canvas, *source);
        if (const std::optional<MaskSource> source = std::exchange(part.phasesFrom, {}))
            part.phases = maskFromFile(canvas, *source);
    }
    if (const std::optional<int> uvSet = std::exchange(project.outfit.zonesFromUvSet, {}))
        readZoneBands(canvas, *uvSet, project.outfit);
}

void warnOfMissingObjects(FittedProject& fitted, const Canvas& canvas)
{
    for (const Layer& layer : fitted.project.outfit.layers) {
        for (const QString& object : layer.objects) {
            if (!canvas.surface()->objectNames.contains(object) && !canvas.model().source().leftOut.contains(object))
                fitted.warnings << Problem(
                    "layer_object_missing",
                    fill(Tr::tr("The layer \"%1\" names the object \"%2\", which the model lacks."), layer.name,
                         object),
                    About::Layer, {layer.name});
        }
    }
}

} // namespace

bool awaitsCarrying(const Project& project, const Canvas& canvas)
{
    const Frozen<Surface>& painted = project.surface;
    if (!painted || !project.hasMarksOnSurface() || painted.isSameAs(canvas.surface()))
        return false;
    // Layers know their objects by name.
    return !painted->matches(*canvas.surface()) ||
           (project.outfit.layers.size() > 1 && painted->objectNames != canvas.surface()->objectNames);
}

bool awaitsConversion(const Project& project, const Canvas& canvas)
{
    return traitsOf(project.bake.mode).playsPartClips && project.rig.parts.empty() &&
           !canvas.model().source().clips.empty();
}

FittedProject fitProject(Project project, const Canvas& canvas, Progress& progress)
{
    FittedProject fitted{std::move(project), false, {}, {}};
    for (const Object* object : unplacedGarments(canvas, fitted.project.outfit))
        fitted.project.outfit.addGarment(object->garment, {object->name});
    if (awaitsCarrying(fitted.project, canvas))
        carryAll(fitted, canvas, progress);
    fitted.project.surface = canvas.surface();
    readFileMasks(canvas, fitted.project);
    warnOfMissingObjects(fitted, canvas);
    if (const BakeSettings& settings = fitted.project.bake; awaitsConversion(fitted.project, canvas))
        fitted.project.rig.parts =
            partsFromRig(canvas, settings.weights, settings.budgetFor(canvas.model().size()), progress);
    return fitted;
}

bool isFitted(const Project& project, const Canvas& canvas)
{
    return project.surface.isSameAs(canvas.surface()) && !project.outfit.zonesFromUvSet &&
           !awaitsConversion(project, canvas) && unplacedGarments(canvas, project.outfit).empty() &&
           std::ranges::none_of(project.rig.parts, [](const Part& part) {
               return !part.facesFrom.empty() || part.weightsFrom || part.phasesFrom;
           });
}

} // namespace boneless
