#pragma once

#include "core/motion/clip.h"
#include "core/project/project.h"

namespace boneless {

/// A clip as the settings shape it: one of the source's, or a part split from one.
struct ClipChoice {
    QString name;
    std::size_t sourceClip = 0;
    /// Into BakeSettings::clipEdits.
    std::optional<std::size_t> edit;
    /// Whether it is baked when no clips are named.
    bool byDefault = true;
    /// With the bake's defaults filled in.
    FrameRange range;
    LoopMode loop = LoopMode::Loop;
    bool stepped = false;
    std::vector<ClipEvent> events;
    /// The clip that follows, by the name that it has now.
    QString next{};
    double nextFade = 0;
};

/// The source's clips in order, then the split ones. Throws if an edit names no clip, or two clips share a name.
std::vector<ClipChoice> availableClips(std::span<const Clip> source, const BakeSettings& settings);

/// A name wins over a number. A renamed clip also answers to its old name.
std::size_t findClip(std::span<const ClipChoice> clips, std::span<const Clip> source, const QString& nameOrNumber);

/// Those that the settings bake, in order.
std::vector<ClipChoice> chosenClips(std::span<const Clip> source, const BakeSettings& settings);

/// The chosen part of the source clip, under its new name.
Clip trimmedClip(const Clip& source, const ClipChoice& choice);

/// The edit for that clip, which is added if there is none.
ClipEdit& editFor(BakeSettings& settings, std::span<const Clip> source, const QString& nameOrNumber);

/// Renames a clip, and keeps it chosen. Curves that stand in for it in the parts mode follow.
void renameClip(Project& project, std::span<const Clip> source, const QString& nameOrNumber, const QString& name);

/// Cuts a clip in two at the frame nearest to `seconds` from its start. Both keep its settings, and each takes its own
/// events. Throws unless that frame lies between its ends.
void splitClip(BakeSettings& settings, std::span<const Clip> source, const QString& nameOrNumber, double seconds);

} // namespace boneless
