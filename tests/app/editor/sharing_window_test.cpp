#include "app/editor/shell/workspaces.h"
#include "core/project/project_file.h"
#include "tests/support/window_driver.h"

#include <QListWidget>
#include <QTreeWidget>

namespace boneless {
namespace {

/// Giving other characters the motion of the one that is open.
class SharingWindowTest : public QObject, WindowDriver {
    Q_OBJECT

    /// The sample outfit's body and boots, as a project of their own.
    static QString writeBather(const Scratch& scratch, const QString& meshes = "Body,Boots")
    {
        Project bather;
        bather.name = "bather";
        bather.import.model = sample("outfit.glb");
        bather.import.meshes = meshes.split(u',');
        saveProject(bather, scratch.path("bather.boneless"));
        return scratch.path("bather.boneless");
    }

    void addCharacter(const QString& path) const
    {
        window().findChild<Workspaces*>()->reveal(Workspace::Bake, "sharing");
        chooseInNextDialog(path);
        press("addCharacters");
        QVERIFY(settles());
    }

    void clickCharacter(int row) const
    {
        const auto& list = part<QTreeWidget>("characters");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.topLevelItem(row)).center());
    }

    QString shownName() const { return window().viewport().preview()->bake()->manifest.name; }

private Q_SLOTS:
    void cleanup() { closeWindow(); }

    void showsEachCharacterAndExportsAsTheCommandLineDoes()
    {
        const Scratch scratch;
        QVERIFY(openWindow(sample("outfit.boneless")));
        addCharacter(writeBather(scratch));
        window().playback().setPlaying(false);
        const QImage dressed = picture();
        clickCharacter(1);
        QVERIFY(shownName() == "bather" && window().session().canvas() == nullptr);
        QVERIFY(window().viewport().preview()->bake()->motion.isSameAs(bake().motion));
        QVERIFY(differingShare(picture(), dressed) > 0.005);
        key(Qt::Key_3, Qt::ControlModifier);
        QVERIFY(shownName() == "outfit" && window().session().canvas() != nullptr);

        const Frozen<Texels> motion = bake().motion;
        window().document().edit({}, [](Project& edited) { edited.outfit.layers[0].zones[1].name = "chest"; });
        QVERIFY(settles() && bake().motion.isSameAs(motion));

        makeFolder(scratch.path("editor"));
        answerFirstExport(Engine::Godot, scratch.path("editor"));
        press("exportNow");
        QCOMPARE(exportState(), "Up to date");
        triggerAndChoose("saveAs", scratch.path("cast.boneless"));
        QCOMPARE(
            runProgram("boneless", {"bake", scratch.path("cast.boneless"), "--out", scratch.path("line")}).exitCode, 0);
        QVERIFY(QFileInfo::exists(scratch.path("editor/bather/godot/bather.tscn")));
        QVERIFY(contentsOf(scratch.path("editor")) == contentsOf(scratch.path("line")));

        window().open(scratch.path("cast.boneless"));
        QCOMPARE(exportState(), "Up to date");
        const QDir exported(scratch.path("editor"));
        QVERIFY(QFile::remove(exported.filePath(exported.entryList({"*_motion.png", "*_motion.exr"}).value(0))));
        key(Qt::Key_F5);
        QCOMPARE(exportState(), "Changed since the export");
    }

    void followsTheOthersFilesAndNamesOneThatCannotShare()
    {
        const Scratch scratch;
        QVERIFY(openWindow(sample("outfit.glb")));
        addCharacter(writeBather(scratch));
        const auto verticesOfBather = [&] { return part<QTreeWidget>("characters").topLevelItem(1)->text(1).toInt(); };
        const int booted = verticesOfBather();
        writeBather(scratch, "Body");
        QVERIFY(QTest::qWaitFor([&] { return part<QWidget>("modelBanner").isVisible(); }));
        window().document().edit({}, [](Project& edited) { edited.bake.clips = QStringList{"walk"}; });
        QVERIFY(settles() && verticesOfBather() == booted);
        press("acceptBanner");
        QVERIFY(settles() && verticesOfBather() > 0 && verticesOfBather() < booted);

        QVERIFY(QFile::rename(scratch.path("bather.boneless"), scratch.path("moved.boneless")));
        key(Qt::Key_F5);
        chooseInNextDialog(scratch.path("moved.boneless"));
        press("acceptBanner");
        QVERIFY(settles() && verticesOfBather() > 0);

        addCharacter(sample("axolotl.glb"));
        QVERIFY(part<QListWidget>("problems").item(0)->text().contains("axolotl.glb: Its skeleton is not"));
        clickCharacter(2);
        press("removeCharacter");
        QVERIFY(settles() && !window().worker().outcome().failure);
        QCOMPARE(project().sharesMotionWith, QStringList{scratch.path("moved.boneless")});
    }
};

REGISTER_TEST(SharingWindowTest)

} // namespace
} // namespace boneless

#include "sharing_window_test.moc"
