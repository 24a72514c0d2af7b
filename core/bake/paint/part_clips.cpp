#include "core/bake/paint/part_clips.h"

namespace boneless {
namespace {

constexpr double partFramesPerSecond = 60;

/// The model's clips keep their loops and tracks. In the parts' further clips, each track holds its first frame.
void keepModelClips(Bake& bake, std::vector<BakedClip> clips)
{
    Manifest& manifest = bake.manifest;
    std::ranges::copy(manifest.clips, clips.begin());
    manifest.clips = std::move(clips);
    bake.seams.resize(manifest.clips.size());
    for (SocketTrack& track : manifest.sockets) {
        track.positions.resize(manifest.frameCount(), Vec3(track.positions.front()));
        track.rotations.resize(manifest.frameCount(), Quat(track.rotations.front()));
    }
    if (!manifest.rootMotion.empty())
        manifest.rootMotion.resize(manifest.frameCount(), Vec3(0));
    if (!manifest.rootTurn.empty())
        manifest.rootTurn.resize(manifest.frameCount(), 0);
}

} // namespace

bool replacesRig(const Scene& scene, const Rig& rig)
{
    const QStringList names = rig.clipNames();
    return traitsOf(scene.settings.mode).playsPartClips && !scene.model->source().clips.empty() &&
           (rig.parts.empty() ||
            std::ranges::any_of(scene.clips, [&](const ClipChoice& clip) { return names.contains(clip.name); }));
}

std::vector<BakedClip> partClipsOf(const Scene& scene, const Rig& rig)
{
    constexpr double longestCycle = 20;
    const QStringList names = QStringList{restClipName} + rig.clipNames();
    std::vector<double> seconds(names.size());
    for (const Part& part : rig.parts) {
        for (const Motion& motion : part.motions) {
            const Driver& driver = motion.driver;
            if (driver.kind == DriverKind::Parameter || !driver.timeParameter.isEmpty() || driver.frequency == 0)
                continue;
            const double cycle = 1 / std::abs(double{driver.cyclesPerSecond()});
            double& length = seconds[driver.playsInClip() ? names.indexOf(driver.clip) : 0];
            length = std::max(length, driver.playsInClip()
                                          ? std::min(cycle * (1 + driver.delay - driver.phase), ranges::keyTime.most)
                                          : std::min(cycle, longestCycle));
        }
    }
    std::vector<BakedClip> clips = replacesRig(scene, rig) ? scene.planClips(Mode::Parts) : std::vector<BakedClip>();
    for (qsizetype index = 0; index < names.size(); ++index) {
        if (std::ranges::count(clips, names[index], &BakedClip::name) > 0)
            continue;
        BakedClip clip;
        clip.name = names[index];
        clip.number = static_cast<int>(clips.size());
        clip.firstFrame = clips.empty() ? 0 : clips.back().firstFrame + clips.back().intervals + 1;
        clip.intervals = static_cast<int>(std::ceil(seconds[index] * partFramesPerSecond - 0.01));
        clip.period = clip.duration = clip.intervals / partFramesPerSecond;
        clip.loop = index == 0 ? LoopMode::Loop : LoopMode::Once;
        clips.push_back(clip);
    }
    return clips;
}

void addPartClips(Bake& bake)
{
    Manifest& manifest = bake.manifest;
    const Rig& rig = manifest.paint.rig;
    if (replacesRig(bake.scene, rig)) {
        keepModelClips(bake, partClipsOf(bake.scene, rig));
    } else if (traitsOf(manifest.mode).playsPartClips) {
        if (!bake.scene.model->source().clips.empty())
            bake.warnings << Problem(
                "own_animation_left_out",
                Tr::tr("The parts mode leaves out the model's own clips. The skin mode plays both."));
        manifest.clips = partClipsOf(bake.scene, rig);
        manifest.rootMotion.clear();
        manifest.rootTurn.clear();
        bake.seams.assign(manifest.clips.size(), {});
    } else if (!rig.parts.empty()) {
        manifest.paint.triggers = partClipsOf(bake.scene, rig);
    }
}

} // namespace boneless
