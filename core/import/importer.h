#pragma once

#include "core/base/progress.h"
#include "core/import/common/import_settings.h"
#include "core/motion/source.h"

namespace boneless {

struct ImportedSource {
    std::shared_ptr<const Source> source;
    /// The names of all the model's objects, including those that ImportSettings::meshes leaves out.
    QStringList objectNames;
};

/// Reads the model and everything the settings add to it. The result is validated, every mesh has normals, and objects
/// and clips have distinct names. Failures name the file at fault.
ImportedSource importSource(const ImportSettings& settings, Progress& progress);

/// Brings a reader's raw result to the state that importSource() promises.
void finishSource(Source& source, const QString& path);

/// Lower-case suffixes of the model formats that are worth offering in a file dialog.
QStringList modelSuffixes();

} // namespace boneless
