#include "core/base/json.h"
#include "tests/support/simulations.h"
#include "tests/support/testing.h"

#include <QRegularExpression>

namespace boneless {
namespace {

class BatchTest : public QObject {
    Q_OBJECT

    /// A letter for each input that was not refused: s if it was skipped, and b if it was baked.
    static QString outcomeOf(const QStringList& arguments, int exitCode = 0)
    {
        const ProgramResult result = runProgram("boneless", QStringList{"bake", "--json"} + arguments);
        QString letters = result.exitCode == exitCode ? QString() : result.err;
        for (const Json& report : parseJson(result.out.toUtf8()))
            letters += report.at("skipped").get<bool>() ? u's' : u'b';
        return letters;
    }

    /// The blocks of one language in a page of the manual.
    static QStringList blocksOf(const QString& page, const QString& language)
    {
        QStringList blocks;
        for (const QRegularExpressionMatch& match :
             QRegularExpression("```" + language + "\n(.*?)```", QRegularExpression::DotMatchesEverythingOption)
                 .globalMatch(readFile(page)))
            blocks << match.captured(1);
        return blocks;
    }

    /// In a folder that holds copies of the samples, with boneless on the PATH.
    static ProgramResult runScript(const Scratch& scratch, const QString& script)
    {
        for (const QFileInfo& sample : QDir(repositoryFile("resources/samples")).entryInfoList(QDir::Files))
            QFile::copy(sample.filePath(), scratch.path(sample.fileName()));
        return runProgram("bash", {"-ec", "cd \"$0\"; PATH=\"$1:$PATH\"\n" + script, scratch.path(""),
                                   QCoreApplication::applicationDirPath()});
    }

private Q_SLOTS:
    static void skipsOnlyWhatIsUnchangedAndCarriesOnPastABadInput()
    {
        const Scratch scratch;
        QStringList arguments{scratch.write("in/a.obj", brickRowObj(1)), scratch.write("in/b.obj", brickRowObj(2)),
                              "--out", scratch.path("out")};
        QCOMPARE(outcomeOf(arguments), "bb");
        QCOMPARE(outcomeOf(arguments), "ss");
        scratch.write("in/b.obj", brickRowObj(3));
        QCOMPARE(outcomeOf(arguments), "sb");
        QVERIFY(QFile::remove(scratch.path("out/a/generic/a.glsl")));
        QCOMPARE(outcomeOf(arguments), "bs");
        QCOMPARE(outcomeOf(QStringList{scratch.write("bad.glb", "nonsense")} + arguments, 1), "ss");
        QCOMPARE(outcomeOf(arguments + QStringList{"--scale", "2"}), "bb");
        QCOMPARE(outcomeOf(arguments), "bb");
        QCOMPARE(outcomeOf(arguments + QStringList{"--force"}), "bb");
    }

    static void bakesAgainWhenAMissingTextureTurnsUp()
    {
        const Scratch scratch;
        scratch.write("in/a.mtl", "newmtl wood\nmap_Kd textures/wood.png\n");
        const QStringList arguments{scratch.write("in/a.obj", "mtllib a.mtl\nusemtl wood\n" + brickRowObj(1)),
                                    scratch.write("elsewhere/b.obj", brickRowObj(2)), "--out", scratch.path("out")};
        QCOMPARE(outcomeOf(arguments), "bb");
        QCOMPARE(outcomeOf(arguments), "ss");
        scratch.write("in/textures/wood.png", readFile(repositoryFile("resources/samples/arm.png")));
        QCOMPARE(outcomeOf(arguments), "bs");
    }

    static void bakesAgainWhenAProjectIsEditedAndStillReportsAMiss()
    {
        const Scratch scratch;
        const QString model = repositoryFile("resources/samples/axolotl.glb");
        const QStringList arguments{scratch.path("a.boneless"), scratch.write("b.obj", brickRowObj(1)), "--out",
                                    scratch.path("out")};
        runProgram("boneless", {"new", model, "--out", arguments[0]});
        QCOMPARE(outcomeOf(arguments), "bb");
        runProgram("boneless", {"new", model, "--out", arguments[0], "--force", "--max-reads", "1"});
        QCOMPARE(outcomeOf(arguments, 3), "bs");
        QCOMPARE(outcomeOf(arguments, 3), "ss");
    }

    static void ninjaBakesWhatChangedByTheManualsRules()
    {
        const Scratch scratch;
        scratch.write("build.ninja", blocksOf(repositoryFile("docs/command-line.md"), "ninja").value(0).toUtf8());
        const ProgramResult first = runScript(scratch, "ninja");
        QVERIFY2(first.exitCode == 0 && first.out.contains("[2/2]"), qPrintable(first.out + first.err));
        QVERIFY(runScript(scratch, "ninja").out.contains("no work to do"));
        const QString again = runScript(scratch, "sleep 0.02; touch banner.pc2; ninja").out;
        QVERIFY2(again.contains("[1/1]") && again.contains("banner"), qPrintable(again));
        QVERIFY(runScript(scratch, "ninja").out.contains("no work to do"));
    }

    static void runsEveryCommandThatTheManualShows()
    {
        int count = 0;
        for (const QFileInfo& page : QDir(repositoryFile("docs")).entryInfoList({"*.md"})) {
            const Scratch scratch;
            for (const QString& block : blocksOf(page.filePath(), "sh").filter(QRegularExpression("^boneless "))) {
                const ProgramResult result = runScript(scratch, block);
                QVERIFY2(result.exitCode == 0, qPrintable(page.fileName() + ": " + result.err));
                ++count;
            }
        }
        QVERIFY(count >= 6);
    }

    static void speaksEachLanguageAndWritesTheSameFiles()
    {
        const Scratch scratch;
        QSet<QString> refusals;
        for (const QString& locale : QStringList{"en_US", "de_DE", "ja_JP", "ko_KR", "zh_CN"}) {
            const QString script = fill("export LANGUAGE= LC_ALL=%1.UTF-8; boneless bake pistol.boneless "
                                        "outfit.boneless axolotl.glb --engine unity --engine three --out %1; "
                                        "boneless new axolotl.glb --mode parts --out %1/parts.boneless; boneless info "
                                        "none.glb 2>&1 | tail -n 1",
                                        locale);
            refusals << runScript(scratch, script).out.trimmed().section(u'\n', -1);
            QVERIFY(contentsOf(scratch.path(locale)).size() > 50 &&
                    contentsOf(scratch.path(locale)) == contentsOf(scratch.path("en_US")));
        }
        QCOMPARE(refusals.size(), 5);
    }
};

REGISTER_TEST(BatchTest)

} // namespace
} // namespace boneless

#include "batch_test.moc"
