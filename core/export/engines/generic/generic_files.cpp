#include "core/export/engines/engine_templates.h"

namespace boneless {

EngineTraits genericEngine()
{
    const auto addFiles = [](EngineTemplates& templates, std::vector<TextFile>& files) {
        files.push_back({templates.manifest.bake.name + ".glsl", templates.library(ShadingLanguage::Glsl)});
        files.push_back({templates.manifest.bake.name + ".hlsl", templates.library(ShadingLanguage::Hlsl)});
    };
    return {addFiles, {{"%1.glsl", ShadingLanguage::Glsl}, {"%1.hlsl", ShadingLanguage::Hlsl}}};
}

} // namespace boneless
