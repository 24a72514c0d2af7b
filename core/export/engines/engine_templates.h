#pragma once

#include "core/export/engines/engines.h"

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

    QString sharedLibrary(ShadingLanguage language) const;
    /// Every file beneath that folder of runtimes/, unfilled, as JSON with the program's version.
    static QString bundle(const QString& folder);

    const ExportManifest& manifest;

    TemplateValues values;
    TemplateLists lists;
    Features features;
};

/// A string literal for C++, in plain ASCII.
QString quotedForCpp(const QString& text);

} // namespace boneless
