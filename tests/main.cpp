// boneless-tests FILE [QTEST ARGUMENTS]: runs the test class in tests/**/FILE.cpp.

#include "core/base/platform/platform.h"
#include "tests/support/testing.h"

#include <QApplication>

namespace {

int runTest(int argc, char** argv)
{
    const QString name = argc > 1 ? argv[1] : "";
    const auto test = boneless::testClasses().find(name);
    if (test == boneless::testClasses().end()) {
        qWarning("Name a test file, such as gltf_test.");
        return 2;
    }
    // Settings, stamps and recovery copies stay out of the user's own, and out of other tests' way.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"})
        qputenv(variable, home.filePath(variable).toLocal8Bit());
    qputenv("LANGUAGE", "en");
    qputenv("QT_ASSUME_STDERR_HAS_CONSOLE", "1"); // On Windows, the report would otherwise go to a debugger.
    qunsetenv("BONELESS_LANGUAGE");
    QCoreApplication::setOrganizationName("Boneless");
    const bool needsDisplay = name.endsWith("shader_test") || name.contains("window_");
    const std::unique_ptr<QCoreApplication> application =
        needsDisplay ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    constexpr int skipped = 77;
    if (QTest::qExec(test->second().get(), QCoreApplication::arguments().mid(1)) != 0)
        return 1;
    return boneless::wantedMissingModels() ? skipped : 0;
}

} // namespace

int main(int argc, char** argv)
{
    boneless::platform::runAndExit(runTest, argc, argv);
}
