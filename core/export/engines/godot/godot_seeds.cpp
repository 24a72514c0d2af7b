#include "core/export/engines/godot/godot_files.h"

#include "core/base/files.h"
#include "core/export/engines/godot/godot_text.h"

namespace boneless {
namespace {

/// The seeds as that export wrote them.
std::vector<Seed> seedsWrittenBy(const ExportManifest* earlier)
{
    std::vector<Seed> seeds = earlier != nullptr ? godotSeeds(*earlier) : std::vector<Seed>();
    // A manifest that lists no seeds comes from a release that gave its maps no import options.
    std::erase_if(seeds, [&](const Seed& seed) {
        return !isPlainFileName(seed.name) ||
               (earlier->seeds.isEmpty() && !seed.isBinding && seed.name.endsWith(".import"));
    });
    return seeds;
}

/// Empty if the file is missing or empty.
QString textOf(const QDir& folder, const QString& name)
{
    const QFileInfo file(folder.filePath(name));
    return file.isFile() && file.size() > 0 ? QString::fromUtf8(readFile(file.filePath())) : QString();
}

void updateImportOptions(GodotText& edited, const GodotText& before, const Seed& seed)
{
    const GodotText now(seed.text);
    for (const QString& key : now.keys()) {
        const GodotText::Value wanted = now.value(key);
        // The settings of single nodes and clips are the user's from the start.
        if (key != "_subresources" && (seed.isBinding || !before.value(key).isLike(wanted)) &&
            !edited.value(key).isLike(wanted))
            edited.set(key, wanted);
    }
}

void updateMaterial(GodotText& edited, const GodotText& before, const GodotText& now, const QStringList& owned)
{
    QStringList keys = now.keys() + before.keys();
    keys.removeDuplicates();
    for (const QString& key : keys) {
        const auto [found, base, wanted] = std::tuple(edited.value(key), before.value(key), now.value(key));
        const bool isUntouched =
            !found.exists() || found.isLike(base) || (!base.exists() && owned.contains(found.file));
        if (isUntouched && !base.isLike(wanted) && !found.isLike(wanted))
            edited.set(key, wanted);
    }
}

/// Godot refuses a whole material that names a missing file.
void replaceObsolete(GodotText& edited, const GodotText& now, const QStringList& obsolete)
{
    for (const QString& key : edited.keys()) {
        if (obsolete.contains(edited.value(key).file))
            edited.set(key, now.value(key));
    }
}

/// For a material that the export no longer has: a shader that exists, and nothing else.
GodotText standInMaterial(const std::vector<Seed>& seeds)
{
    const auto found = std::ranges::find_if(seeds, [](const Seed& seed) { return seed.name.endsWith(".tres"); });
    GodotText material(found == seeds.end() ? QString() : found->text);
    for (const QString& key : material.keys()) {
        if (key != "shader")
            material.set(key, {});
    }
    return material;
}

} // namespace

SeedChanges godotSeedChanges(const QDir& folder, const ExportManifest* earlier, const ExportManifest& fresh,
                             const QStringList& obsolete)
{
    const std::vector<Seed> former = seedsWrittenBy(earlier);
    const std::vector<Seed> seeds = godotSeeds(fresh);
    SeedChanges changes;
    for (const Seed& seed : seeds) {
        changes.names << seed.name;
        const QString text = textOf(folder, seed.name);
        const auto base = std::ranges::find_if(
            former, [&](const Seed& old) { return old.name.compare(seed.name, Qt::CaseInsensitive) == 0; });
        const GodotText before(base == former.end() ? QString() : base->text);
        GodotText edited(text);
        if (text.isEmpty() || text == before.text()) {
            edited = GodotText(seed.text);
        } else if (edited.hasValues() && seed.name.endsWith(".import")) {
            updateImportOptions(edited, before, seed);
        } else if (edited.hasValues()) {
            updateMaterial(edited, before, GodotText(seed.text), earlier != nullptr ? earlier->files : QStringList());
            replaceObsolete(edited, GodotText(seed.text), obsolete);
        }
        if (edited.text() != text || (base != former.end() && base->name != seed.name))
            changes.written.push_back({seed.name, edited.text()});
    }

    for (const Seed& seed : former) {
        if (std::ranges::count(seeds, seed.name, &Seed::name) > 0 || seed.name.endsWith(".import"))
            continue;
        const QString text = textOf(folder, seed.name);
        GodotText edited(text);
        replaceObsolete(edited, standInMaterial(seeds), obsolete);
        if (text == seed.text)
            changes.removed << seed.name;
        else if (edited.text() != text)
            changes.written.push_back({seed.name, edited.text()});
    }
    if (former.empty())
        return changes;
    for (const QString& file : obsolete)
        changes.removed << file + ".import" << file + ".uid";
    return changes;
}

} // namespace boneless
