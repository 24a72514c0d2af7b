#pragma once

#include "core/codegen/shader_code.h"
#include "core/codegen/template.h"
#include "core/export/engines/text_files.h"

namespace boneless {

/// Fills the files of runtimes/ for one export. An engine adds its own values, lists and features to the common
/// ones.
struct EngineTemplates {
    explicit EngineTemplates(const ExportManifest& exported);

    /// Makes these lists known and empty.
    void declareLists(const QStringList& names);
    /// `path` is within runtimes/.
    QString filled(const QString& path) const;
    /// The library in an include guard, followed by that file of runtimes/ if one is named.
    QString library(ShadingLanguage language, const QString& wrapperPath = {}) const;

    const ExportManifest& manifest;
    TemplateValues values;
    TemplateLists lists;
    Features features;
};

/// Each adds its own files, and whatever its part of the read-me needs.
void addUnityFiles(EngineTemplates& templates, std::vector<TextFile>& files);
void addUnrealFiles(EngineTemplates& templates, std::vector<TextFile>& files);
void addGodotFiles(EngineTemplates& templates, std::vector<TextFile>& files);

/// The names and defaults of an instance's values as one row of floats, which is Unreal's custom data.
std::vector<std::pair<QString, float>> instanceRecordOf(const Manifest& bake);

/// A string literal for C++, in plain ASCII.
QString quotedForCpp(const QString& text);

} // namespace boneless
