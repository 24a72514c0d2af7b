#include "core/base/problem.h"

#include <QSet>

namespace boneless {

QStringList textsOf(const Warnings& warnings)
{
    QStringList texts;
    for (const Problem& warning : warnings)
        texts << warning.text;
    return texts;
}

void dropRepeats(Warnings& warnings)
{
    QSet<QString> seen;
    Warnings distinct;
    for (const Problem& warning : warnings) {
        if (!seen.contains(warning.text))
            distinct << warning;
        seen << warning.text;
    }
    warnings = distinct;
}

} // namespace boneless
