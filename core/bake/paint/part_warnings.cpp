#include "core/bake/paint/part_warnings.h"

#include "core/bake/paint/part_clips.h"

namespace boneless {
namespace {

bool hasOwnMask(const Rig& rig, const Part& part)
{
    return (rig.faceParts && std::ranges::count(*rig.faceParts, part.id) > 0) ||
           (part.weights && std::ranges::any_of(*part.weights, [](std::uint16_t weight) { return weight > 0; }));
}

void warnOfIdleMotions(const Part& part, const PartBinding& binding, Warnings& warnings)
{
    const auto any = [&](const auto& holds) { return std::ranges::any_of(part.motions, holds, &Motion::driver); };
    const auto warn = [&](bool applies, const QString& sentence) {
        if (applies)
            warnings << Problem("part_setting_has_no_effect", fill(sentence, part.name), About::Part, {part.name});
    };
    const bool hasOwnDelay = std::ranges::any_of(
        part.motions, [](const Motion& motion) { return motion.kind != MotionKind::Wind && motion.driver.delay != 0; });
    if (any([](const Driver& driver) { return driver.kind == DriverKind::Parameter && driver.parameter.isEmpty(); }))
        warnings << Problem("motion_without_parameter",
                            fill(Tr::tr("A motion of \"%1\" names no parameter, and so stands still."), part.name),
                            About::Part, {part.name});
    warn(hasOwnDelay && !part.phases && binding.pieces.size() < 2,
         Tr::tr("The Delay of \"%1\" does nothing. Paint a Phase mask, or give the part several pieces."));
    warn(part.phases && !part.motions.empty() && !any([](const Driver& driver) { return driver.delay != 0; }),
         Tr::tr("The Phase mask of \"%1\" does nothing until a motion has a Delay."));
    warn(binding.pieces.size() == 1,
         Tr::tr("\"%1\" has only one piece, so Pieces just keeps the gizmo from placing its pivot."));
    warn(std::ranges::any_of(part.motions,
                             [](const Motion& motion) {
                                 return motion.kind != MotionKind::Wind && motion.driver.amplitude == 0 &&
                                        motion.driver.offset == 0;
                             }),
         Tr::tr("A motion of \"%1\" has an Amount of 0, and so does nothing."));
    warn(any([](const Driver& driver) { return driver.kind != DriverKind::Parameter && driver.frequency == 0; }),
         Tr::tr("A motion of \"%1\" has a Speed of 0, and so stands still."));
}

} // namespace

Warnings partWarnings(const Bake& bake, const Rig& painted, std::span<const PartBinding> bindings)
{
    Warnings warnings;
    QStringList empty;
    QStringList bare;
    for (std::size_t index = 0; index < bindings.size(); ++index) {
        const Part& part = painted.parts[index];
        if (std::ranges::all_of(bindings[index].followers,
                                [](const Follower& follower) { return follower.weight == 0; }))
            empty << part.name;
        else if (!hasOwnMask(painted, part) && !replacesRig(bake.scene, painted))
            bare << part.name;
        warnOfIdleMotions(part, bindings[index], warnings);
    }
    if (!bare.isEmpty())
        warnings.prepend(Problem(
            "part_has_no_faces",
            fill(Tr::tr("No faces are left in %1, so only the children move. Pick faces, unless that is meant."),
                 quotedList(bare)),
            About::Part, bare));
    if (!empty.isEmpty())
        warnings.prepend(
            Problem("part_is_empty",
                    fill(Tr::tr("Nothing moves with %1 yet. Pick faces, or paint weights."), quotedList(empty)),
                    About::Part, empty));
    for (const auto& [name, least, most, initial] : bake.manifest.paint.rig.parameters) {
        if (initial < least || initial > most)
            warnings << Problem("default_out_of_range",
                                fill(Tr::tr("The default of the parameter \"%1\" lies outside its range."), name),
                                About::Parameter, {name});
    }
    return warnings;
}

} // namespace boneless
