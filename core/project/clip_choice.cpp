#include "core/project/clip_choice.h"

namespace boneless {
namespace {

std::size_t indexByNameOrNumber(const QStringList& names, const QStringList& oldNames, const QString& wanted)
{
    for (const QStringList* list : {&names, &oldNames}) {
        if (const qsizetype index = list->indexOf(wanted); index >= 0)
            return index;
    }
    bool isNumber = false;
    const uint number = wanted.toUInt(&isNumber);
    if (isNumber && number < names.size())
        return number;
    throw Error(fill(Tr::tr("It has no clip \"%1\"."), wanted),
                names.isEmpty() ? Tr::tr("It is not animated.")
                                : fill(Tr::tr("Choose among %1, or a number from 0 to %2."), quotedList(names, 12),
                                       names.size() - 1));
}

QStringList namesOf(const auto& clips)
{
    QStringList names;
    for (const auto& clip : clips)
        names << clip.name;
    return names;
}

void applyEdit(const ClipEdit& edit, ClipChoice& choice)
{
    if (!edit.name.isEmpty())
        choice.name = edit.name;
    choice.range = {edit.range.start ? edit.range.start : choice.range.start,
                    edit.range.frames ? edit.range.frames : choice.range.frames,
                    edit.range.step ? edit.range.step : choice.range.step};
    choice.loop = edit.loop.value_or(choice.loop);
    choice.stepped = edit.stepped.value_or(choice.stepped);
    choice.events.insert(choice.events.end(), edit.events.begin(), edit.events.end());
}

} // namespace

std::vector<ClipChoice> availableClips(std::span<const Clip> source, const BakeSettings& settings)
{
    const QStringList sourceNames = namesOf(source);
    const auto plain = [&](std::size_t clip) {
        return ClipChoice{source[clip].name, clip,          std::nullopt,     true,
                          settings.range,    settings.loop, settings.stepped, {}};
    };
    std::vector<ClipChoice> clips;
    clips.reserve(source.size());
    for (std::size_t clip = 0; clip < source.size(); ++clip)
        clips.push_back(plain(clip));

    for (std::size_t index = 0; index < settings.clipEdits.size(); ++index) {
        const ClipEdit& edit = settings.clipEdits[index];
        const std::size_t clip = indexByNameOrNumber(sourceNames, {}, edit.source);
        if (edit.split)
            clips[clip].byDefault = false;
        ClipChoice& choice = edit.split ? clips.emplace_back(plain(clip)) : clips[clip];
        choice.edit = index;
        applyEdit(edit, choice);
    }

    QSet<QString> taken;
    for (const ClipChoice& clip : clips) {
        if (claimUniqueName(clip.name, taken) != clip.name)
            throw Error(fill(Tr::tr("Two clips would be named \"%1\"."), clip.name), Tr::tr("Give one another name."));
    }
    return clips;
}

std::size_t findClip(std::span<const ClipChoice> clips, std::span<const Clip> source, const QString& nameOrNumber)
{
    return indexByNameOrNumber(namesOf(clips), namesOf(source), nameOrNumber);
}

std::vector<ClipChoice> chosenClips(std::span<const Clip> source, const BakeSettings& settings)
{
    std::vector<ClipChoice> available = availableClips(source, settings);
    if (settings.clips.isEmpty()) {
        std::erase_if(available, [](const ClipChoice& clip) { return !clip.byDefault; });
        return available;
    }
    std::vector<ClipChoice> chosen;
    for (const QString& wanted : settings.clips) {
        const ClipChoice& clip = available[findClip(available, source, wanted)];
        if (std::ranges::find(chosen, clip.name, &ClipChoice::name) == chosen.end())
            chosen.push_back(clip);
    }
    return chosen;
}

Clip trimmedClip(const Clip& source, const ClipChoice& choice)
{
    const int intervals = source.intervals();
    const int first = choice.range.start.value_or(0);
    if (first > intervals) {
        throw Error(
            fill(Tr::tr("The clip \"%1\" ends at frame %2, before the start frame %3."), choice.name, intervals, first),
            Tr::tr("Start earlier, or leave that clip out. Frames count from 0."));
    }
    const int last = std::min(intervals, first + choice.range.frames.value_or(intervals + 1) - 1);
    Clip clip = source;
    clip.name = choice.name;
    if (first > 0 || last < intervals) {
        clip.start += source.frameTime(first);
        clip.duration = source.frameTime(last - first);
        clip.framesPerSecond = intervals / source.duration;
    }
    return clip;
}

ClipEdit& editFor(BakeSettings& settings, std::span<const Clip> source, const QString& nameOrNumber)
{
    const std::vector<ClipChoice> clips = availableClips(source, settings);
    const ClipChoice& clip = clips[findClip(clips, source, nameOrNumber)];
    if (clip.edit)
        return settings.clipEdits[*clip.edit];
    ClipEdit& edit = settings.clipEdits.emplace_back();
    edit.source = source[clip.sourceClip].name;
    return edit;
}

void renameClip(BakeSettings& settings, std::span<const Clip> source, const QString& nameOrNumber, const QString& name)
{
    ClipEdit& edit = editFor(settings, source, nameOrNumber);
    std::ranges::replace(settings.clips, edit.name.isEmpty() ? edit.source : edit.name, name);
    edit.name = name;
}

} // namespace boneless
