#include "core/parts/rig.h"

#include "core/base/limits.h"

namespace boneless {
namespace {

constexpr std::array parameterUses{&Driver::parameter, &Driver::amplitudeParameter, &Driver::speedParameter,
                                   &Driver::timeParameter};

void requireDistinctNames(const auto& items, const QString& sharedCause)
{
    QSet<QString> taken;
    for (const auto& item : items) {
        if (item.name.trimmed().isEmpty())
            throw Error(Tr::tr("A part or a parameter has no name."), Tr::tr("Give it one."));
        if (claimUniqueName(item.name, taken) != item.name)
            throw Error(fill(sharedCause, item.name), Tr::tr("Give one another name."));
    }
}

void validateMotion(const Rig& rig, const Part& part, const Motion& motion)
{
    const Driver& driver = motion.driver;
    const auto refuse = [&](const QString& fault, const QString& remedy) {
        throw Error(fill(Tr::tr("A motion of the part \"%1\" %2."), part.name, fault), remedy)
            .naming(About::Part, part.name);
    };
    if (normalizedOr(motion.axis, Vec3(0)) == Vec3(0))
        refuse(Tr::tr("has an axis of no length"), Tr::tr("Give it a direction."));
    for (const auto use : parameterUses) {
        if (!(driver.*use).isEmpty() && std::ranges::count(rig.parameters, driver.*use, &Parameter::name) == 0)
            refuse(fill(Tr::tr("uses the parameter \"%1\", which does not exist"), driver.*use),
                   Tr::tr("Add it to the parameters."));
    }
    if (driver.kind == DriverKind::Spin && motion.kind != MotionKind::Turn)
        refuse(Tr::tr("spins, but does not turn"), Tr::tr("Use a saw wave to repeat a slide."));
    if (driver.clip == restClipName)
        refuse(fill(Tr::tr("is in a clip named \"%1\""), restClipName),
               Tr::tr("That name stands for no clip. Choose another; --rename changes that of a model's clip."));
    if (!std::ranges::is_sorted(driver.keys, {}, &CurveKey::seconds))
        refuse(Tr::tr("has curve keys out of order"), Tr::tr("List them by rising time."));
}

void validatePlace(const Rig& rig, const Part& part)
{
    if (rig.find(part.id) != &part)
        throw Error(fill(Tr::tr("Two parts have the id %1."), part.id), Tr::tr("Give one another id, from 1 to 255."));
    int depth = 1;
    for (const Part* at = &part; at->parent != 0; ++depth) {
        at = rig.find(at->parent);
        if (at == nullptr)
            throw Error(fill(Tr::tr("A parent of the part \"%1\" does not exist."), part.name),
                        Tr::tr("Give the id of another part, or 0."))
                .naming(About::Part, part.name);
        if (at == &part || depth == limits::partDepth)
            throw Error(
                fill(Tr::tr("The part \"%1\" lies inside itself, or more than %2 deep."), part.name, limits::partDepth),
                Tr::tr("Give it another parent."));
    }
}

} // namespace

Motion windMotion(const Vec3& pointing, float stiffness, float frequency)
{
    constexpr float limpestDegrees = 30;
    const float lean = limpestDegrees * (1 - stiffness) * (1 - stiffness);
    Motion motion{MotionKind::Wind, pointing, {DriverKind::Sine, 0.6F * lean, lean, frequency}, stiffness};
    motion.driver.delay = 1;
    motion.driver.speedVariation = 0.15F;
    motion.driver.phaseVariation = 1;
    return motion;
}

const Part* Rig::find(int id) const
{
    const auto found = std::ranges::find(parts, id, &Part::id);
    return found == parts.end() ? nullptr : &*found;
}

Part* Rig::find(int id)
{
    const auto found = std::ranges::find(parts, id, &Part::id);
    return found == parts.end() ? nullptr : &*found;
}

std::vector<std::size_t> Rig::childrenFirst() const
{
    std::vector<std::size_t> order;
    const std::function<void(int)> addBelow = [&](int parent) {
        for (std::size_t index = 0; index < parts.size(); ++index) {
            if (parts[index].parent == parent) {
                addBelow(parts[index].id);
                order.push_back(index);
            }
        }
    };
    addBelow(0);
    return order;
}

bool Rig::isWithin(int id, int ancestor) const
{
    const Part* part = find(id);
    return id == ancestor || (part != nullptr && isWithin(part->parent, ancestor));
}

bool Rig::feelsWind() const
{
    return std::ranges::any_of(
        parts, [](const Part& part) { return std::ranges::count(part.motions, MotionKind::Wind, &Motion::kind) > 0; });
}

QStringList Rig::clipNames() const
{
    QStringList names;
    for (const Part& part : parts) {
        for (const Motion& motion : part.motions) {
            if (motion.driver.playsInClip() && !names.contains(motion.driver.clip))
                names << motion.driver.clip;
        }
    }
    return names;
}

Part& Rig::addPart(const QString& name, int parent)
{
    if (parts.size() >= limits::parts)
        throw Error(fill(Tr::tr("There can be at most %1 parts."), limits::parts),
                    Tr::tr("Put pieces that move alike in one part, and give each piece its own pivot."));
    QSet<QString> names;
    for (const Part& other : parts)
        names.insert(other.name);
    Part part;
    part.name = claimUniqueName(name, names);
    part.parent = parent;
    while (find(part.id) != nullptr)
        ++part.id;
    return parts.emplace_back(part);
}

void Rig::removePart(int id)
{
    const int parent = find(id)->parent;
    std::erase_if(parts, [id](const Part& part) { return part.id == id; });
    std::erase_if(routes, [id](const ChannelRoute& route) { return route.part == id; });
    for (Part& part : parts)
        part.parent = part.parent == id ? parent : part.parent;
    if (faceParts) {
        std::vector<std::uint8_t> labels = *faceParts;
        std::ranges::replace(labels, static_cast<std::uint8_t>(id), std::uint8_t{0});
        faceParts = parts.empty() ? Labels() : std::move(labels);
    }
}

Parameter& Rig::parameterNamed(const QString& name)
{
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found != parameters.end() ? *found : parameters.emplace_back(Parameter{name});
}

void Rig::renameParameter(const QString& oldName, const QString& name)
{
    for (Part& part : parts) {
        for (Motion& motion : part.motions) {
            for (const auto use : parameterUses)
                motion.driver.*use = motion.driver.*use == oldName ? name : motion.driver.*use;
        }
    }
    parameterNamed(oldName).name = name;
    std::erase_if(parameters, [](const Parameter& parameter) { return parameter.name.isEmpty(); });
}

void validate(const Rig& rig)
{
    if (rig.parameters.size() > limits::parameters)
        throw Error(fill(Tr::tr("There can be at most %1 parameters."), limits::parameters),
                    Tr::tr("Let parts that move together share one."));
    requireDistinctNames(rig.parts, Tr::tr("Two parts are named \"%1\"."));
    requireDistinctNames(rig.parameters, Tr::tr("Two parameters are named \"%1\"."));
    for (const Parameter& parameter : rig.parameters) {
        if (!(parameter.least < parameter.most))
            throw Error(fill(Tr::tr("The parameter \"%1\" has no range."), parameter.name),
                        Tr::tr("Make its maximum larger than its minimum."));
    }
    for (const Part& part : rig.parts) {
        validatePlace(rig, part);
        if (part.givenPieces &&
            (part.givenPieces->size() % 3 != 0 ||
             !std::ranges::all_of(*part.givenPieces, [](const Vec3& each) { return isFinite(each); })))
            throw Error(fill(Tr::tr("The pivots of the pieces of \"%1\" are damaged."), part.name),
                        Tr::tr("Read them from their texture again."));
        limits::require(part.motions.size(), limits::motionsPerPart, Tr::tr("motions of one part"));
        for (const Motion& motion : part.motions)
            validateMotion(rig, part, motion);
    }
    for (const ChannelRoute& route : rig.routes) {
        if (route.part != 0 && rig.find(route.part) == nullptr)
            throw Error(fill(Tr::tr("The channel map names the part %1, which does not exist."), route.part),
                        Tr::tr("Give the id of a part, or 0."));
        if (std::ranges::count(rig.routes, route.target, &ChannelRoute::target) > 1)
            throw Error(fill(Tr::tr("The channel map writes two values to \"%1\"."), nameOf(route.target)),
                        Tr::tr("Choose another channel for one."));
        if (route.uvSet() == rig.pivotPainterUvSet)
            throw Error(fill(Tr::tr("The channel map and Pivot Painter both use UV set %1."), route.uvSet()),
                        Tr::tr("Choose another channel for one."));
    }
}

} // namespace boneless
