// boneless-assimp MODEL OUTPUT: reads one model with Assimp, apart from the program that asked for it.

#include "app/assimp/assimp_scene.h"
#include "core/base/files.h"
#include "core/base/platform/platform.h"
#include "core/import/external/assimp_reader.h"
#include "core/import/external/source_archive.h"

#include <QFileInfo>

namespace {

int convertModel(int argc, char** argv)
{
    using namespace boneless;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3)
        return 2;
    // Text formats take many times their size as a tree; the base covers the libraries themselves.
    platform::confineThisProcess((std::uint64_t{3} << 29U) + 40 * QFileInfo(arguments[1]).size());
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

} // namespace

int main(int argc, char** argv)
{
    boneless::platform::runAndExit(convertModel, argc, argv);
}
