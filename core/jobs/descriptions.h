#pragma once

#include "core/bake/bake.h"

/// Results in words, alike for the editor and the command line.
namespace boneless {

/// Rows of a label and its value.
QList<QStringList> bakeFacts(const Bake& bake);
/// The result at a glance.
QString bakeHeadline(const Bake& bake);

QString describeSeam(const Bake& bake, std::size_t clip);

QStringList costHeadings();
/// Fewer cells than headings for a mode that is refused.
QStringList costCells(const ModeCost& cost);

} // namespace boneless
