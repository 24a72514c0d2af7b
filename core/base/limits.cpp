#include "core/base/limits.h"

#include "core/base/error.h"

namespace boneless::limits {

void require(double count, std::uint64_t limit, const QString& things)
{
    if (!(count <= static_cast<double>(limit))) {
        throw Error(fill(Tr::tr("It has %1 %2, and the limit is %3."), QString::number(count, 'g', 12), things, limit),
                    Tr::tr("Split or reduce it; if it should not be that large, the file is damaged."));
    }
}

} // namespace boneless::limits
