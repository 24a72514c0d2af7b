#pragma once

#include "core/project/project.h"

namespace boneless {

inline constexpr int projectFormatVersion = 3;

bool isProjectFile(const QString& path);

/// `folder` is the one that the project's paths are relative to.
QByteArray formatProject(const Project& project, const QString& folder);
/// Keys that mean nothing, such as a mistyped one, give a warning.
Project parseProject(const QByteArray& bytes, const QString& folder, Warnings& warnings);

void saveProject(const Project& project, const QString& path);
Project loadProject(const QString& path, Warnings& warnings);

} // namespace boneless
