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
    for (ClipChoice& clip : clips) {
        if (const ClipEdit* edit = clip.edit ? &settings.clipEdits[*clip.edit] : nullptr;
            edit != nullptr && !edit->next.isEmpty()) {
            clip.next = clips[findClip(clips, source, edit->next)].name;
            clip.nextFade = edit->nextFade;
        }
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

void renameClip(Project& project, std::span<const Clip> source, const QString& nameOrNumber, const QString& name)
{
    BakeSettings& settings = project.bake;
    const std::vector<ClipChoice> clips = availableClips(source, settings);
    const QString& oldName = clips[findClip(clips, source, nameOrNumber)].name;
    editFor(settings, source, nameOrNumber).name = name;
    std::ranges::replace(settings.clips, oldName, name);
    for (ClipEdit& edit : settings.clipEdits)
        edit.next = edit.next == oldName ? name : edit.next;
    std::vector<ClipNumber>& numbers = project.output.numbers.clips;
    if (name != oldName && std::ranges::count(numbers, oldName, &ClipNumber::name) > 0) {
        std::erase_if(numbers, [&](const ClipNumber& held) { return held.name == name; });
        std::ranges::find(numbers, oldName, &ClipNumber::name)->name = name;
    }
    if (traitsOf(settings.mode).playsPartClips) {
        for (Part& part : project.rig.parts) {
            for (Motion& motion : part.motions)
                motion.driver.clip = motion.driver.clip == oldName ? name : motion.driver.clip;
        }
    }
}

void splitClip(BakeSettings& settings, std::span<const Clip> source, const QString& nameOrNumber, double seconds)
{
    const std::vector<ClipChoice> clips = availableClips(source, settings);
    const ClipChoice& clip = clips[findClip(clips, source, nameOrNumber)];
    const Clip& whole = source[clip.sourceClip];
    const int first = clip.range.start.value_or(0);
    const int last = std::min(whole.intervals(), first + clip.range.frames.value_or(whole.intervals() + 1) - 1);
    const int cut = first + static_cast<int>(std::lround(seconds * whole.framesPerSecond));
    if (cut <= first || cut >= last)
        throw Error(Tr::tr("Move the playhead to the frame at which to split the clip."));

    const ClipEdit own = clip.edit ? settings.clipEdits[*clip.edit] : ClipEdit();
    ClipEdit head{whole.name, clip.name, true, {first, cut - first + 1, own.range.step}, own.loop, own.stepped, {}};
    ClipEdit tail = head;
    tail.range = {cut, last - cut + 1, own.range.step};
    const double cutSeconds = whole.frameTime(cut - first);
    for (const ClipEvent& event : clip.events) {
        if (event.seconds < cutSeconds)
            head.events.push_back(event);
        else
            tail.events.push_back({event.name, event.seconds - cutSeconds});
    }

    const QStringList names = namesOf(clips);
    QSet<QString> taken(names.begin(), names.end());
    const bool choosesByName = !settings.clips.isEmpty();
    const auto add = [&](ClipEdit half) {
        half.name = claimUniqueName(clip.name, taken);
        if (choosesByName)
            settings.clips << half.name;
        settings.clipEdits.push_back(std::move(half));
    };
    if (clip.edit && own.split) {
        settings.clipEdits[*clip.edit] = head;
    } else {
        settings.clips.removeAll(clip.name);
        add(head);
    }
    add(tail);
}

} // namespace boneless
