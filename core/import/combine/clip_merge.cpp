#include "core/import/combine/clip_merge.h"

#include <map>

namespace boneless {
namespace {

/// The names of the clips that key a node or a morph which an earlier clip keys too.
QStringList overlappingClips(const Source& source)
{
    std::map<std::pair<bool, int>, const Clip*> owners;
    QStringList names;
    for (const Clip& clip : source.clips) {
        clip.forEachChannel([&](const Channel& channel) {
            const std::pair target(channel.property == Property::MorphWeight, channel.target);
            if (owners.emplace(target, &clip).first->second != &clip && !names.contains(clip.name))
                names << clip.name;
        });
    }
    return names;
}

} // namespace

bool hasClipForEachObject(const Source& source)
{
    const auto moves = [](const Clip& clip) { return !clip.keyTimes().empty(); };
    return std::ranges::count_if(source.clips, moves) > 1 && overlappingClips(source).isEmpty();
}

void mergeClips(Source& source, const QString& name)
{
    if (source.clips.size() < 2)
        return;
    if (const QStringList names = overlappingClips(source); !names.isEmpty())
        source.warnings << Problem(
            "merged_clips_overlap",
            fill(Tr::tr("The clips were merged, but %1 move what an earlier clip moves too, and replace "
                        "its motion there."),
                 quotedList(names)),
            About::Clip, names);
    Clip merged{name, std::ranges::min(source.clips, {}, &Clip::start).start, 0, 0, {ClipLayer()}};
    for (Clip& clip : source.clips) {
        merged.duration = std::max(merged.duration, clip.start + clip.duration - merged.start);
        merged.framesPerSecond = std::max(merged.framesPerSecond, clip.framesPerSecond);
        if (clip.layers.size() == 1 && merged.layers.size() == 1)
            std::ranges::move(clip.layers.front().channels, std::back_inserter(merged.layers.front().channels));
        else
            std::ranges::move(clip.layers, std::back_inserter(merged.layers));
    }
    source.clips = {std::move(merged)};
}

} // namespace boneless
