#pragma once

#include "core/base/files.h"
#include "core/jobs/posing.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace boneless {

/// Test classes by the name of their file, which is what ctest runs them by.
std::map<QString, std::function<std::unique_ptr<QObject>()>>& testClasses();

template <typename Test>
bool registerTest(const char* file)
{
    testClasses()[QFileInfo(file).baseName()] = [] { return std::make_unique<Test>(); };
    return true;
}

#define REGISTER_TEST(Test) const bool registered##Test = registerTest<Test>(__FILE__);

#define CHECK_BELOW(value, limit)                                                                                      \
    do {                                                                                                               \
        const double measured = (value);                                                                               \
        QVERIFY2(measured <= (limit), qPrintable(fill("%1 exceeds %2", measured, static_cast<double>(limit))));        \
    } while (false)

#define CHECK_NEAR(actual, expected) CHECK_BELOW(glm::distance(Vec3(actual), Vec3 expected), 1e-4)

/// Checks that `statement` throws an Error whose message has `text` in it.
#define CHECK_REFUSED(statement, text)                                                                                 \
    do {                                                                                                               \
        const QString message = refusalOf([&] { statement; });                                                         \
        QVERIFY2(message.contains(text), qPrintable("The message was: " + message));                                   \
    } while (false)

#define REQUIRE_SHARED_MODELS()                                                                                        \
    if (!hasSharedModels())                                                                                            \
    QSKIP("The reference models are not at ../shared/models")

/// For a test that runs a program which ./run-tests installs.
#define REQUIRE_DEBIAN_PROGRAMS()                                                                                      \
    if (QSysInfo::kernelType() != "linux")                                                                             \
    QSKIP("It runs a program from Debian")

QString refusalOf(const std::function<void()>& work);
QString repositoryFile(const QString& path);
QString sharedModel(const QString& path);
/// If not, the test program reports that it was skipped, unless it fails.
bool hasSharedModels();
bool wantedMissingModels();

/// A folder that goes when the test ends.
class Scratch {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const;

private:
    QTemporaryDir m_folder;
};

struct ProgramResult {
    /// -1 for a crash or a hang.
    int exitCode = -1;
    QString out;
    QString err;
};

/// A program on PATH, or one of ours.
ProgramResult runProgram(const QString& program, const QStringList& arguments);

std::shared_ptr<const Source> importModel(const ImportSettings& settings);
/// With default settings.
std::shared_ptr<const Source> importFile(const QString& path);
Pose poseOf(const std::shared_ptr<const Source>& source, double seconds, std::size_t clip = 0);
Bake bakeOf(const std::shared_ptr<const Source>& source, const BakeSettings& settings, const QString& name = "asset");
ExportManifest exportTo(const Bake& bake, const ExportRequest& request);

/// Between corresponding vectors.
double largestGap(std::span<const Vec3> first, std::span<const Vec3> second);
/// The Hausdorff distance, for points in any order.
double shapeDistance(std::span<const Vec3> first, std::span<const Vec3> second);
/// Every file under a folder, hidden ones too.
std::map<QString, QByteArray> contentsOf(const QString& folder);

} // namespace boneless
