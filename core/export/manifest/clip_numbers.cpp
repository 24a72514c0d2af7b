#include "core/export/manifest/clip_numbers.h"

#include <set>

namespace boneless {
namespace {

constexpr std::array bothLists{&ClipNumbers::clips, &ClipNumbers::triggers};

void applyTo(std::vector<BakedClip>& clips, const std::vector<ClipNumber>& known)
{
    std::set<int> taken;
    for (const auto& [name, number] : known) {
        if (!taken.insert(number).second)
            throw Error(fill(Tr::tr("The clip \"%1\" has the number %2, and so has another clip."), name, number),
                        Tr::tr("Give each clip a number of its own."));
    }
    const auto entryOf = [&](const BakedClip& clip) { return std::ranges::find(known, clip.name, &ClipNumber::name); };
    if (std::ranges::all_of(clips, [&](const BakedClip& clip) { return entryOf(clip) == known.end(); }))
        return;
    int free = 0;
    for (BakedClip& clip : clips) {
        while (taken.contains(free))
            ++free;
        clip.number = entryOf(clip) != known.end() ? entryOf(clip)->number : free++;
    }
}

} // namespace

ClipNumbers numbersOf(const Manifest& manifest)
{
    ClipNumbers numbers;
    for (const BakedClip& clip : manifest.clips)
        numbers.clips.push_back({clip.name, clip.number});
    for (const BakedClip& clip : manifest.paint.triggers)
        numbers.triggers.push_back({clip.name, clip.number});
    return numbers;
}

ClipNumbers combined(ClipNumbers first, const ClipNumbers& second)
{
    for (const auto list : bothLists) {
        for (const ClipNumber& other : second.*list) {
            if (std::ranges::none_of(first.*list, [&](const ClipNumber& own) {
                    return own.name == other.name || own.number == other.number;
                }))
                (first.*list).push_back(other);
        }
    }
    return first;
}

void applyNumbers(const ClipNumbers& known, Manifest& manifest)
{
    applyTo(manifest.clips, known.clips);
    applyTo(manifest.paint.triggers, known.triggers);
}

ClipNumbers differing(const ClipNumbers& numbers, const ClipNumbers& others)
{
    ClipNumbers result;
    for (const auto list : bothLists) {
        std::ranges::copy_if(numbers.*list, std::back_inserter(result.*list), [&](const ClipNumber& own) {
            const auto other = std::ranges::find(others.*list, own.name, &ClipNumber::name);
            return other != (others.*list).end() && other->number != own.number;
        });
    }
    return result;
}

} // namespace boneless
