#include "core/export/manifest/socket_motions.h"

#include "core/bake/paint/paint_codec.h"

namespace boneless {
namespace {

int indexOf(const std::vector<Parameter>& parameters, const QString& name)
{
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found == parameters.end() ? -1 : static_cast<int>(found - parameters.begin());
}

SocketMotion motionOf(const Manifest& manifest, const SocketHold& hold, std::size_t number)
{
    const std::vector<Parameter>& parameters = manifest.paint.rig.parameters;
    const Part& part = manifest.paint.rig.parts[hold.part];
    const auto& [kind, axis, driver, stiffness] = part.motions[number];
    SocketMotion motion{kind,
                        driver.kind,
                        hold.piece.pivot,
                        hold.piece.turn * glm::normalize(axis),
                        driver.amplitude * hold.weight,
                        driver.offset * hold.weight,
                        driver.cyclesPerSecond(),
                        driver.phase - driver.delay * hold.piece.phase,
                        driver.speedVariation,
                        driver.phaseVariation / 2,
                        part.saltOf(number),
                        indexOf(parameters, driver.parameter),
                        indexOf(parameters, driver.amplitudeParameter),
                        indexOf(parameters, driver.speedParameter),
                        indexOf(parameters, driver.timeParameter)};
    if (kind == MotionKind::Wind)
        std::tie(motion.amplitude, motion.offset, motion.weight) =
            std::tie(driver.amplitude, driver.offset, hold.weight);
    if (motion.parameter >= 0) {
        const auto& [name, least, most, initial] = parameters[motion.parameter];
        motion.response = {1 + driver.delay, -driver.delay * (least + hold.piece.phase * (most - least)), least, most};
    }
    const CurveSamples& samples = manifest.paint.parts[hold.part].curves[number];
    for (int sample = 0; sample < samples.count(); ++sample)
        motion.curve.push_back(curveValue(driver.keys, secondsOfSample(driver, samples, sample)));
    const auto clip = std::ranges::find(manifest.partClips(), driver.clip, &BakedClip::name);
    if (driver.playsInClip() && clip != manifest.partClips().end()) {
        motion.clip = clip->number;
        motion.repeat = clip->repeatCode();
    }
    return motion;
}

} // namespace

std::vector<SocketMotion> socketMotionsOf(const Manifest& manifest, const SocketTrack& track)
{
    std::vector<SocketMotion> motions;
    for (const SocketHold& hold : track.holds) {
        for (std::size_t number = 0; number < manifest.paint.rig.parts[hold.part].motions.size(); ++number)
            motions.push_back(motionOf(manifest, hold, number));
    }
    return motions;
}

} // namespace boneless
