#include "core/export/engines/engine_templates.h"

namespace boneless {

EngineTraits exportTraitsOf(Engine engine)
{
    constexpr std::array rows{genericEngine, threeEngine, unityEngine, unrealEngine, godotEngine};
    static_assert(rows.size() == spellings(Engine{}).size(), "Each engine needs a row, in the enum's order.");
    return rows[static_cast<std::size_t>(engine)]();
}

std::vector<TextFile> engineTextFiles(const ExportManifest& manifest)
{
    EngineTemplates templates(manifest);
    std::vector<TextFile> files;
    exportTraitsOf(manifest.engine).addFiles(templates, files);
    templates.values["IN_ENGINE"] = templates.filled(nameOf(manifest.engine) + "/usage.md").trimmed();
    files.push_back({manifest.bake.name + ".README.md", templates.filled("common/README.md")});
    return files;
}

} // namespace boneless
