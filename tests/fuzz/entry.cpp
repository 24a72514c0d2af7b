#include "core/base/parallel.h"
#include "tests/fuzz/targets.h"

/// $BONELESS_FUZZ_TARGET names the target.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const std::string target = qgetenv("BONELESS_FUZZ_TARGET").toStdString();
    const QByteArray bytes(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    boneless::withThreads(1, [&] { boneless::runFuzzTarget(target, bytes); });
    return 0;
}
