#pragma once

#include "core/base/problem.h"

#include <QString>

#include <map>
#include <optional>

namespace boneless {

/// OBJ or PLY files of one folder whose names differ in one number, which may be negative or have a fraction.
struct NumberedFiles {
    /// What their names have before and after it, without the suffix.
    QString before;
    QString after;
    /// The files, by their numbers.
    std::map<double, QString> paths;

    /// The smallest difference between two numbers, or 1.
    double step() const;
    /// How many files are lacking at that step.
    double missing() const;
    /// Whether the numbers read as frames, rather than as those of a few unrelated models.
    bool looksLikeFrames() const;
};

/// The likeliest frames that `path` stands for: one of the files, their folder, or a pattern such as "cloth_####.obj".
std::optional<NumberedFiles> numberedFilesOf(const QString& path);

/// A name without its pattern's stand-in for the number, and the marks around that.
QString withoutFramePattern(const QString& name);

/// Empty unless frames are missing.
Warnings gapWarnings(const NumberedFiles& files);

} // namespace boneless
