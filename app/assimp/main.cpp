// boneless-assimp MODEL OUTPUT: reads one model with Assimp, apart from the program that asked for it.

#include "app/assimp/assimp_scene.h"
#include "core/base/files.h"
#include "core/import/external/assimp_reader.h"
#include "core/import/external/source_archive.h"

#include <QFileInfo>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace {

void capResources([[maybe_unused]] qint64 fileBytes)
{
#ifdef Q_OS_UNIX
    // Text formats take many times their size as a tree; the base covers the libraries themselves.
    const rlim_t bytes = (rlim_t{3} << 29U) + 40 * static_cast<rlim_t>(fileBytes);
    const rlimit memory{bytes, bytes};
    const rlimit noCoreDump{0, 0};
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) // They reserve terabytes of addresses.
    setrlimit(RLIMIT_AS, &memory);
#endif
    setrlimit(RLIMIT_CORE, &noCoreDump);
#endif
}

} // namespace

int main(int argc, char** argv)
{
    using namespace boneless;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3)
        return 2;
    capResources(QFileInfo(arguments[1]).size());
    try {
        try {
            writeFileAtomically(arguments[2], writeSourceArchive(readAssimpScene(arguments[1])));
            return 0;
        } catch (const std::exception&) {
            const Error error = Error::current();
            writeFileAtomically(arguments[2], (oneLine(error.cause()) + u'\n' + error.remedy()).toUtf8());
            return assimpRefusalExitCode;
        }
    } catch (const Error&) {
        return 1;
    }
}
