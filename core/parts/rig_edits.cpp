#include "core/parts/rig_edits.h"

#include "core/parts/wind_edits.h"

#include <bitset>
#include <map>
#include <numeric>

namespace boneless {
namespace {

constexpr auto unnamedPart = "part";

Vec3 extentOf(const Canvas& canvas, const PartCover& cover)
{
    Bounds bounds;
    for (std::size_t point = 0; point < cover.weights.size(); ++point) {
        if (cover.weights[point] > 0)
            bounds.add(canvas.points()[point]);
    }
    return bounds.isEmpty() ? Vec3(canvas.bounds().diagonal(), 0, 0) : bounds.max - bounds.min;
}

/// The axes of a box, from its thinnest to its longest.
std::array<Vec3, 3> axesByExtent(const Vec3& extent)
{
    std::array axes{Vec3(0, 0, 1), Vec3(1, 0, 0), Vec3(0, 1, 0)};
    std::ranges::sort(axes, {}, [&](const Vec3& axis) { return std::pair(glm::dot(axis, extent), axis.y - axis.z); });
    return axes;
}

QString freePartName(const Rig& rig, const QString& name)
{
    QSet<QString> taken;
    for (const Part& part : rig.parts)
        taken.insert(part.name);
    for (const Parameter& parameter : rig.parameters)
        taken.insert(parameter.name);
    return claimUniqueName(name, taken);
}

void routeIdsToAlpha(Rig& rig, const Canvas& canvas)
{
    const auto isOpaque = [](const Material& material) { return material.alphaMode == AlphaMode::Opaque; };
    if (rig.parts.empty() && rig.routes.empty() &&
        std::ranges::all_of(canvas.model().bound().mesh.colors, [](const Vec4& color) { return color.a == 1; }) &&
        std::ranges::all_of(canvas.model().source().materials.materials, isOpaque))
        rig.routes.emplace_back();
}

/// The origin that the modeller gave the object which makes up most of a part, unless the part lacks some of that
/// object, or the origin is the model's or lies away from it.
std::optional<Vec3> ownOriginOf(const Canvas& canvas, const Rig& rig, const Part& part)
{
    const Surface& surface = *canvas.surface();
    const PartCover cover(canvas, rig, part);
    std::map<int, std::size_t> pointsOfObject;
    for (std::size_t point = 0; point < cover.onFaces.size(); ++point)
        pointsOfObject[static_cast<int>(surface.objectOfPoint[point])] += cover.onFaces[point] ? 1 : 0;
    const auto chief = std::ranges::max_element(pointsOfObject, {}, [](const auto& entry) { return entry.second; });
    if (chief == pointsOfObject.end() ||
        std::cmp_less_equal(2 * chief->second, std::ranges::count(cover.onFaces, true)))
        return std::nullopt;
    Bounds bounds;
    std::size_t member = 0;
    for (std::size_t point = 0; point < cover.onFaces.size(); ++point) {
        if (std::cmp_not_equal(surface.objectOfPoint[point], chief->first))
            continue;
        if (!cover.onFaces[point])
            return std::nullopt;
        bounds.add(surface.points[point]);
        member = point;
    }
    const Object& object = canvas.model().objectOf(canvas.welds().firstMembers[member]);
    const Vec3 origin(canvas.model().source().restWorldMatrices()[object.node][3]);
    const bool isNear = glm::distance(origin, glm::clamp(origin, bounds.min, bounds.max)) < 0.1F * bounds.diagonal();
    return isNear && origin != Vec3(0) && object.joints.empty() ? std::optional(origin) : std::nullopt;
}

/// For each id, whether the part has other faces or weights than it had.
std::bitset<limits::parts + 1> changedMasks(const Rig& before, const Rig& rig)
{
    std::bitset<limits::parts + 1> changed;
    if (!before.faceParts.isSameAs(rig.faceParts)) {
        for (std::size_t face = 0; face < (rig.faceParts ? rig.faceParts : before.faceParts)->size(); ++face) {
            if (labelAt(before.faceParts, face) != labelAt(rig.faceParts, face))
                changed.set(labelAt(before.faceParts, face)).set(labelAt(rig.faceParts, face));
        }
    }
    for (const Part& part : rig.parts) {
        if (const Part* old = before.find(part.id); old != nullptr && old->weights != part.weights)
            changed.set(part.id);
    }
    return changed.reset(0);
}

void greetFirstMask(Rig& rig, const Canvas& canvas, Part& part)
{
    const PartCover cover(canvas, rig, part);
    for (Motion& motion : part.motions) {
        if (motion.axis == Motion().axis)
            motion.axis = axesByExtent(extentOf(canvas, cover))[motion.kind == MotionKind::Turn ? 0 : 2];
    }
    const Surface& surface = *canvas.surface();
    const auto first = static_cast<std::size_t>(std::ranges::find(cover.onFaces, true) - cover.onFaces.begin());
    if (first == cover.onFaces.size() || surface.objectNames.size() < 2 || part.name.section(u' ', 0, 0) != unnamedPart)
        return;
    renamePart(rig, part.id, freePartName(rig, surface.objectNames[surface.objectOfPoint[first]].toLower()));
}

/// `earlier` marks the points that were on the part's faces.
void weighNewFaces(const Canvas& canvas, const Rig& rig, Part& part, const std::vector<bool>& earlier)
{
    if (!part.weights || earlier.empty())
        return;
    const PartCover cover(canvas, rig, part);
    MaskValues weights = *part.weights;
    for (std::size_t point = 0; point < cover.onFaces.size(); ++point) {
        if (cover.onFaces[point] && !earlier[point] && std::exchange(weights[point], fullWeight) > 0)
            return;
    }
    if (weights != *part.weights)
        part.weights = std::move(weights);
}

/// Named lists of faces.
std::vector<std::pair<QString, std::vector<Index>>> faceGroups(const Canvas& canvas, PartPer each)
{
    std::vector<std::pair<QString, std::vector<Index>>> groups;
    if (each == PartPer::Island) {
        groups.resize(canvas.islands().count());
        for (Index face = 0; face < canvas.faces().size(); ++face) {
            auto& [name, faces] = groups[canvas.islands().groupOf[canvas.faces()[face][0]]];
            name = canvas.surface()->objectNames[canvas.objectOf(face)];
            faces.push_back(face);
        }
        return groups;
    }
    const auto kind = static_cast<MaskSource::Kind>(static_cast<int>(each) - 1);
    for (const QString& value : maskSourceValues(canvas, kind)) {
        if (each != PartPer::AlphaId || value != "0")
            groups.emplace_back(value, facesFromFile(canvas, {kind, value}));
    }
    return groups;
}

} // namespace

int addMovingPart(Rig& rig, const Canvas& canvas, int parent)
{
    routeIdsToAlpha(rig, canvas);
    const int id = rig.addPart(freePartName(rig, unnamedPart), parent).id;
    rig.find(id)->pivot = canvas.bounds().centre();
    rig.find(id)->hasAutomaticPivot = true;
    addMotion(rig, id);
    return id;
}

void addMotion(Rig& rig, int id)
{
    Part& part = *rig.find(id);
    Driver& driver = part.motions.emplace_back().driver;
    driver.amplitude = 45;
    setDriverKind(rig, part, driver, DriverKind::Parameter);
}

void renamePart(Rig& rig, int id, const QString& name)
{
    const QString oldName = std::exchange(rig.find(id)->name, name);
    const auto isParameter = [&](const QString& text) {
        return std::ranges::count(rig.parameters, text, &Parameter::name) > 0;
    };
    if (isParameter(oldName) && !isParameter(name) && !name.isEmpty())
        rig.renameParameter(oldName, name);
}

void removePartAndParameter(Rig& rig, int id)
{
    const QString name = rig.find(id)->name;
    rig.removePart(id);
    dropIfUnused(rig, name);
}

void dropIfUnused(Rig& rig, const QString& parameter)
{
    Rig without = rig;
    without.renameParameter(parameter, {});
    if (without.parts == rig.parts)
        rig.parameters = without.parameters;
}

std::optional<Vec3> restingPlaceOf(const Canvas& canvas, const Rig& rig, const Part& part)
{
    constexpr std::size_t mostFacesToSearch = 200'000; // Beyond it, finding the root would hold up the editor.
    if (const std::optional<Vec3> origin = ownOriginOf(canvas, rig, part))
        return origin;
    return (canvas.faces().size() <= mostFacesToSearch ? rootOfPart : centreOfPart)(canvas, rig, part);
}

void changeMasks(Rig& rig, const Canvas& canvas, int id, const std::function<void()>& change)
{
    const std::optional<Vec3> before = restingPlaceOf(canvas, rig, *rig.find(id));
    const std::vector<bool> onFaces = PartCover(canvas, rig, *rig.find(id)).onFaces;
    // A project need not say that a pivot is automatic.
    rig.find(id)->hasAutomaticPivot |= rig.find(id)->pivot == before.value_or(canvas.bounds().centre());
    change();
    Part& part = *rig.find(id);
    weighNewFaces(canvas, rig, part, onFaces);
    if (part.hasAutomaticPivot)
        part.pivot = restingPlaceOf(canvas, rig, part).value_or(canvas.bounds().centre());
    if (!before)
        greetFirstMask(rig, canvas, part);
}

void followMasks(const Rig& before, Rig& rig, const Canvas& canvas)
{
    const auto changed = changedMasks(before, rig);
    for (Part& part : rig.parts) {
        const Part* old = before.find(part.id);
        if (old == nullptr)
            continue;
        const bool isReshaped =
            changed[part.id] || changed[part.parent] || part.parent != old->parent || part.pieces != old->pieces;
        if (part.hasAutomaticPivot && !part.isLocked && part.pivot == old->pivot &&
            (isReshaped || !old->hasAutomaticPivot))
            part.pivot = restingPlaceOf(canvas, rig, part).value_or(part.pivot);
        else if (part.pivot != old->pivot && !isReshaped)
            part.hasAutomaticPivot = false;
        const bool pointsAnew = !part.givenPieces && (isReshaped || part.pivot != old->pivot);
        for (Motion& motion : part.motions) {
            if (motion.kind == MotionKind::Wind)
                motion = windMotion(pointsAnew ? pointingOfPart(canvas, rig, part) : motion.axis, motion.stiffness,
                                    motion.driver.frequency);
        }
    }
}

void requireLocksKept(const Rig& before, const Rig& rig)
{
    const auto changed = changedMasks(before, rig);
    for (const Part& old : before.parts) {
        const Part* part = rig.find(old.id);
        if (old.isLocked &&
            (part == nullptr || changed[old.id] || part->phases != old.phases || part->pivot != old.pivot))
            throw Error(fill(Tr::tr("The part \"%1\" is locked."), old.name),
                        Tr::tr("Click its padlock in the list of parts."));
    }
}

int duplicatePart(Rig& rig, int id)
{
    Part copy = *rig.find(id);
    const QString name = copy.name;
    Part& added = rig.addPart(freePartName(rig, name), copy.parent);
    std::tie(copy.id, copy.name, copy.isLocked) = std::tuple(added.id, added.name, false);
    // Weights that counted on the faces alone would now count everywhere.
    if (rig.faceParts && std::ranges::count(*rig.faceParts, id) > 0)
        copy.weights = copy.phases = {};
    for (Motion& motion : copy.motions) {
        if (motion.driver.parameter != name || rig.parameters.size() == limits::parameters)
            continue;
        Parameter parameter = rig.parameterNamed(name);
        parameter.name = motion.driver.parameter = copy.name;
        rig.parameterNamed(copy.name) = parameter;
    }
    return (added = std::move(copy)).id;
}

void swingOutward(const Rig& rig, const Canvas& canvas, const Part& part, Motion& motion)
{
    const std::optional<Vec3> centre = centreOfPart(canvas, rig, part);
    if (!centre || motion.kind != MotionKind::Turn)
        return;
    const Vec3 heading = glm::cross(motion.axis, *centre - part.pivot) * motion.driver.amplitude;
    if (glm::dot(heading, *centre - canvas.bounds().centre()) < 0)
        motion.axis = Vec3(0) - motion.axis; // Negating would show zeros as -0.
}

void setMotionKind(const Rig& rig, const Canvas& canvas, const Part& part, Motion& motion, MotionKind kind)
{
    if (motion.kind == kind)
        return;
    if (kind == MotionKind::Wind) {
        motion = suitedWindMotion(canvas, rig, part);
        return;
    }
    if (motion.kind == MotionKind::Wind)
        motion = {kind, Motion().axis, {DriverKind::Sine}};
    const Vec3 extent = extentOf(canvas, PartCover(canvas, rig, part));
    const std::array<Vec3, 3> axes = axesByExtent(extent);
    if (motion.axis == axes[motion.kind == MotionKind::Turn ? 0 : 2] || motion.axis == Motion().axis)
        motion.axis = axes[kind == MotionKind::Turn ? 0 : 2];
    motion.kind = kind;
    const float quarter = std::max(glm::dot(extent, axes[2]) / 4, 1e-6F);
    const float step = std::pow(10.0F, std::floor(std::log10(quarter)));
    motion.driver.amplitude = std::array{45.0F, std::round(quarter / step) * step, 0.5F, 0.5F}[static_cast<int>(kind)];
    motion.driver.offset = 0;
    if (motion.driver.kind == DriverKind::Spin)
        motion.driver.kind = DriverKind::Saw;
}

void setDriverKind(Rig& rig, const Part& part, Driver& driver, DriverKind kind)
{
    if ((kind == DriverKind::Spin) != (driver.kind == DriverKind::Spin)) {
        driver.amplitude = kind == DriverKind::Spin ? 360 : 45;
        driver.frequency = kind == DriverKind::Spin ? 0.25F : 1;
    }
    driver.kind = kind;
    if (kind == DriverKind::Parameter && driver.parameter.isEmpty() && rig.parameters.size() < limits::parameters)
        driver.parameter = rig.parameterNamed(part.name).name;
    if (kind == DriverKind::Curve && driver.keys.empty())
        driver.keys = {{0, 0}, {0.25F, 1}, {1, 0}};
    if (kind == DriverKind::Parameter || driver.parameter != part.name)
        return;
    driver.parameter.clear();
    dropIfUnused(rig, part.name);
}

void addParts(Rig& rig, const Canvas& canvas, PartPer each)
{
    routeIdsToAlpha(rig, canvas);
    std::vector<std::uint8_t> labels =
        rig.faceParts ? *rig.faceParts : std::vector<std::uint8_t>(canvas.faces().size());
    const std::size_t earlier = rig.parts.size();
    for (auto& [name, faces] : faceGroups(canvas, each)) {
        std::erase_if(faces, [&](Index face) { return labels[face] != 0; });
        if (faces.empty())
            continue;
        const bool keepsId = each == PartPer::AlphaId && rig.find(name.toInt()) == nullptr;
        Part& part = rig.addPart(each == PartPer::AlphaId || name.isEmpty() ? fill("%1 %2", unnamedPart, name).trimmed()
                                                                            : name.toLower());
        part.id = keepsId ? name.toInt() : part.id;
        Bounds bounds;
        for (const Index face : faces) {
            labels[face] = static_cast<std::uint8_t>(part.id);
            for (const Index point : canvas.faces()[face])
                bounds.add(canvas.points()[point]);
        }
        part.pivot = bounds.centre();
        part.hasAutomaticPivot = true;
    }
    if (rig.parts.size() == earlier)
        throw Error(Tr::tr("There is nothing of that kind outside the parts that exist."));
    rig.faceParts = std::move(labels);
}

} // namespace boneless
