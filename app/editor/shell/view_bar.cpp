#include "app/editor/shell/view_bar.h"

#include "app/editor/widgets/theme.h"
#include "viewport/view_cube.h"
#include "viewport/viewport_widget.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>

namespace boneless {

namespace {

/// Blender's keys. With Num Lock off, the keypad sends the second of each pair.
void addViewpoints(ViewportWidget& viewport, QMenu& menu)
{
    const auto add = [&](const char* id, const QString& text, Qt::KeyboardModifiers modifiers,
                         std::array<Qt::Key, 2> keys, const std::function<void(Camera&)>& move) {
        QAction* action = menu.addAction(text, &viewport, [&viewport, move] { viewport.moveCamera(move); });
        action->setObjectName(id);
        action->setShortcuts({QKeyCombination(modifiers | Qt::KeypadModifier, keys[0]),
                              QKeyCombination(modifiers | Qt::KeypadModifier, keys[1])});
    };
    const auto from = [](const Vec3& side) { return [side](Camera& camera) { camera.viewFrom(side); }; };
    add("frontView", ViewCube::tr("Front"), {}, {Qt::Key_1, Qt::Key_End}, from({0, 0, 1}));
    add("backView", ViewCube::tr("Back"), Qt::ControlModifier, {Qt::Key_1, Qt::Key_End}, from({0, 0, -1}));
    add("rightView", ViewCube::tr("Right"), {}, {Qt::Key_3, Qt::Key_PageDown}, from({1, 0, 0}));
    add("leftView", ViewCube::tr("Left"), Qt::ControlModifier, {Qt::Key_3, Qt::Key_PageDown}, from({-1, 0, 0}));
    add("topView", ViewCube::tr("Top"), {}, {Qt::Key_7, Qt::Key_Home}, from({0, 1, 0}));
    add("bottomView", ViewCube::tr("Bottom"), Qt::ControlModifier, {Qt::Key_7, Qt::Key_Home}, from({0, -1, 0}));
    add("orthographic", ViewBar::tr("Perspective or Orthographic"), {}, {Qt::Key_5, Qt::Key_Clear},
        [](Camera& camera) { camera.setOrthographic(!camera.isOrthographic()); });
}

} // namespace

ViewBar::ViewBar(ViewportWidget& viewport, QMenu& menu)
{
    const auto set = [&viewport](auto ViewOptions::* member, auto value) {
        ViewOptions options = viewport.options();
        options.*member = value;
        viewport.setOptions(options);
    };
    const auto add = [&](const char* id, const QString& text, const QKeySequence& keys, const QString& tip,
                         const auto& trigger) {
        QAction* action = menu.addAction(text, keys, this, trigger);
        action->setObjectName(id);
        action->setIcon(iconNamed(id));
        action->setToolTip(fill("%1 (%2)\n%3", text, keys.toString(QKeySequence::NativeText), tip));
        addAction(action);
        return action;
    };

    setIconSize({20, 20});
    auto* modes = new QActionGroup(this);
    modes->addAction(add("sideBySide", tr("Side by Side"), Qt::Key_1,
                         tr("The source on the left, and the bake on the right"),
                         [set] { set(&ViewOptions::mode, ViewMode::SideBySide); }));
    modes->addAction(add("overlay", tr("Overlay"), Qt::Key_2, tr("Both in one place"),
                         [set] { set(&ViewOptions::mode, ViewMode::Overlay); }));
    modes->addAction(add("heatMap", tr("Heat Map"), Qt::Key_3, tr("How far each vertex is from the source"),
                         [set] { set(&ViewOptions::mode, ViewMode::HeatMap); }));
    modes->addAction(add("alone", tr("Alone"), Qt::Key_4, tr("The bake without its source"),
                         [set] { set(&ViewOptions::mode, ViewMode::Alone); }));
    modes->addAction(add("field", tr("Field"), Qt::Key_5, tr("Many instances, each varied by its place"),
                         [set] { set(&ViewOptions::mode, ViewMode::Field); }));
    connect(&viewport, &ViewportWidget::optionsChanged, this,
            [modes, &viewport] { modes->actions().at(static_cast<int>(viewport.options().mode))->setChecked(true); });
    for (QAction* action : modes->actions())
        action->setCheckable(true);
    modes->actions().front()->setChecked(true);
    addSeparator();
    menu.addSeparator();
    add("skeleton", tr("Skeleton"), Qt::Key_K, tr("Show the source's bones"), [set](bool on) {
        set(&ViewOptions::showSkeleton, on);
    })->setCheckable(true);
    add("wireframe", tr("Wireframe"), Qt::SHIFT | Qt::Key_Z, tr("Show the edges of the bake's triangles"),
        [set](bool on) { set(&ViewOptions::showWireframe, on); })
        ->setCheckable(true);
    QAction* ground = add("ground", tr("Ground"), Qt::SHIFT | Qt::Key_G, tr("Show the ground and the shadows"),
                          [set](bool on) { set(&ViewOptions::showsGround, on); });
    ground->setCheckable(true);
    ground->setChecked(true);
    add("frame", tr("Frame"), Qt::Key_F, tr("Fit what is shown in view"), [&viewport] {
        viewport.frameModel();
    })->setShortcuts({QKeySequence(Qt::Key_F), QKeySequence(Qt::KeypadModifier | Qt::Key_Period)});

    addViewpoints(viewport, *menu.addMenu(tr("Viewpoint")));

    auto* lods = new QComboBox;
    lods->setObjectName("lod");
    lods->setToolTip(tr("Which level of detail the baked side shows."));
    lods->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QAction* lodSlot = addWidget(lods);
    lodSlot->setVisible(false);
    connect(lods, &QComboBox::currentIndexChanged, this,
            [set](int level) { set(&ViewOptions::lod, static_cast<std::size_t>(std::max(level, 0))); });
    connect(&viewport, &ViewportWidget::previewShown, this, [lods, lodSlot, &viewport] {
        const std::shared_ptr<const Preview>& preview = viewport.preview();
        const int chosen = lods->currentIndex();
        lods->clear();
        if (preview && preview->bake()) {
            for (std::size_t level = 0; level <= preview->bake()->lods.size(); ++level) {
                const Bake& bake = *preview->bake();
                const std::size_t triangles =
                    trianglesOf(level == 0 ? bake.mesh.submeshes : bake.lods[level - 1].submeshes).size();
                lods->addItem(level == 0 ? fill(tr("LOD %1: %2 triangles"), level, triangles)
                                         : fill(tr("LOD %1: %2 triangles, within %3"), level, triangles,
                                                formatMillimetres(bake.lods[level - 1].error)));
            }
        }
        lods->setCurrentIndex(std::min(std::max(chosen, 0), lods->count() - 1));
        lodSlot->setVisible(lods->count() > 1);
    });
}

} // namespace boneless
