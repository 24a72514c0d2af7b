#pragma once

#include "app/cli/invocation.h"

namespace boneless {

struct Input {
    Project project;
    ImportedSource imported;
    /// The project's; the source's are in it.
    Warnings warnings;
};

/// The project with the flags laid over it. Its model is not read yet.
Input openInput(const QString& path, const Invocation& invocation);
void readModel(const QString& path, const Invocation& invocation, Input& input, Progress& progress);

/// Refuses to replace one of `kept`.
void writeOwnFile(const QString& path, const QByteArray& bytes, const QStringList& kept);

} // namespace boneless
