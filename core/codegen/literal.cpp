#include "core/codegen/literal.h"

#include <fmt/format.h>

namespace boneless {

QString literal(float value)
{
    const QString text = toText(fmt::format("{}", value));
    return text.contains(u'.') || text.contains(u'e') ? text : text + ".0";
}

} // namespace boneless
