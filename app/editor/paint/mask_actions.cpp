#include "app/editor/paint/mask_actions.h"

#include "app/editor/paint/levels_dialog.h"
#include "core/paint/filters.h"
#include "core/parts/pivots.h"

#include <QComboBox>
#include <QMenu>

namespace boneless {
namespace {

void setAndShowMask(PaintSession& session, const QString& description, const Mask& mask)
{
    session.setMask(description, mask);
    session.set(&PaintState::view, PaintView::Heat);
}

/// A part of faces alone grows and shrinks by its polygons.
void resizeMask(PaintSession& session, const QString& description, bool grows)
{
    const Canvas& canvas = *session.canvas();
    const std::vector<Index> faces = session.facesOfPart();
    if (session.state().target == MaskTarget::Weights && !session.part()->weights && !faces.empty())
        session.setFaces(description, (grows ? grownFaces : shrunkFaces)(canvas, faces));
    else
        setAndShowMask(session, description, (grows ? grown : shrunk)(canvas, session.mask()));
}

void adjustLevels(const ToolContext& context, QWidget* parent)
{
    PaintSession& session = context.session;
    const MaskValues before = session.mask();
    session.set(&PaintState::view, PaintView::Heat);
    LevelsDialog dialog(parent, [&](const Levels& levels) {
        if (session.canvas() != nullptr && session.canvas()->points().size() == before.size())
            context.marks.showMask(levelled(before, levels));
    });
    const bool isTaken = dialog.exec() == QDialog::Accepted;
    context.marks.repaint();
    if (isTaken && session.canvas() != nullptr)
        session.setMask(Tr::tr("Levels"), levelled(session.mask(), dialog.levels()));
}

void pasteMask(PaintSession& session)
{
    const Mask copied = session.state().copiedMask;
    if (copied && copied->size() == session.canvas()->points().size())
        setAndShowMask(session, Tr::tr("Paste Mask"), copied);
    else
        Q_EMIT session.document().notice(Tr::tr("Copy a mask of this model first."));
}

void listFileMasks(PaintSession& session, QMenu& menu)
{
    using Kind = MaskSource::Kind;
    const std::array titles{Tr::tr("Faces of Object"), Tr::tr("Faces of Material"), Tr::tr("Faces with Alpha Id"),
                            Tr::tr("Vertex Colour"), Tr::tr("Bone Weights")};
    qDeleteAll(menu.findChildren<QMenu*>());
    for (const Kind kind : {Kind::Color, Kind::Bone, Kind::Object, Kind::Material, Kind::AlphaId}) {
        QMenu* group = menu.addMenu(titles[static_cast<int>(kind)]);
        group->setStyleSheet("QMenu { menu-scrollable: 1 }");
        if (session.canvas() != nullptr) {
            for (const QString& value : maskSourceValues(*session.canvas(), kind)) {
                group->addAction(
                    QString(value).replace(u'&', "&&"), &session, [&session, source = MaskSource{kind, value}] {
                        if (session.canvas() != nullptr && source.kind >= Kind::Color)
                            setAndShowMask(session, Tr::tr("Mask from File"), maskFromFile(*session.canvas(), source));
                        else if (session.canvas() != nullptr)
                            session.assignFaces(facesFromFile(*session.canvas(), source), false);
                    });
            }
        }
        group->setEnabled(!group->isEmpty());
    }
}

void isolate(PaintSession& session)
{
    const Rig& rig = session.project().rig;
    std::set<int> hidden{0};
    for (const Part& part : rig.parts) {
        if (part.id != session.state().part)
            hidden.insert(part.id);
    }
    session.set(&PaintState::hiddenParts, hidden);
}

} // namespace

void addMaskActions(const ToolContext& context, QMenu& menu)
{
    PaintSession& session = context.session;
    const auto add = [&](const char* id, const QString& text, const QKeySequence& keys,
                         const std::function<void()>& trigger) {
        QAction* action = menu.addAction(text, keys, &session, trigger);
        action->setObjectName(id);
        action->setEnabled(false);
        QObject::connect(&session, &PaintSession::changed, action, [&session, action] {
            action->setEnabled(session.state().workspace == Workspace::Parts && session.canvas() != nullptr &&
                               session.part() != nullptr);
        });
    };
    const auto addFill = [&](const char* id, const QString& text, const QKeySequence& keys,
                             const std::function<Mask()>& mask) {
        add(id, text, keys, [&session, text, mask] { setAndShowMask(session, text, mask()); });
    };
    addFill("fillMask", Tr::tr("Fill"), Qt::CTRL | Qt::Key_X, [&session] {
        const Brush& brush = session.state().brush;
        return MaskValues(session.canvas()->points().size(),
                          brush.mode == BrushMode::Set ? weightOf(brush.value) : fullWeight);
    });
    addFill("invertMask", Tr::tr("Invert"), Qt::CTRL | Qt::Key_I, [&session] { return inverted(session.mask()); });
    addFill("gradientFromPivot", Tr::tr("Gradient from Pivot"), Qt::CTRL | Qt::Key_G,
            [&session] { return gradientFromPivot(*session.canvas(), session.project().rig, *session.part()); });
    addFill("symmetriseMask", Tr::tr("Make Symmetric"), Qt::CTRL | Qt::Key_M, [&session] {
        return Mirror(*session.canvas(), std::max(session.state().mirrorAxis, 0)).symmetrised(session.mask());
    });
    addFill("smoothMask", Tr::tr("Smooth"), Qt::CTRL | Qt::Key_B,
            [&session] { return smoothed(*session.canvas(), session.mask()); });
    add("growMask", Tr::tr("Grow"), Qt::CTRL | Qt::Key_Up, [&session] { resizeMask(session, Tr::tr("Grow"), true); });
    add("shrinkMask", Tr::tr("Shrink"), Qt::CTRL | Qt::Key_Down,
        [&session] { resizeMask(session, Tr::tr("Shrink"), false); });
    add("maskLevels", Tr::tr("Levels…"), Qt::CTRL | Qt::Key_L,
        [context] { adjustLevels(context, context.session.viewport().window()); });
    menu.addSeparator();
    add("copyMask", Tr::tr("Copy Mask"), QKeySequence::Copy,
        [&session] { session.set(&PaintState::copiedMask, session.mask()); });
    add("pasteMask", Tr::tr("Paste Mask"), QKeySequence::Paste, [&session] { pasteMask(session); });
    addFill("clearMask", Tr::tr("Clear Painted Mask"), {}, [] { return Mask(); });
    QMenu* fromFile = menu.addMenu(Tr::tr("Start from the File"));
    fromFile->setObjectName("maskFromFile");
    QObject::connect(fromFile, &QMenu::aboutToShow, &session,
                     [&session, fromFile] { listFileMasks(session, *fromFile); });
    QObject::connect(&session, &PaintSession::changed, fromFile,
                     [&session, fromFile] { fromFile->setEnabled(session.state().workspace == Workspace::Parts); });

    menu.addSeparator();
    add("hidePart", Tr::tr("Hide Part"), Qt::Key_H,
        [&session] { session.set([](PaintState& state) { state.hiddenParts.insert(state.part); }); });
    add("isolatePart", Tr::tr("Isolate Part"), Qt::SHIFT | Qt::Key_H, [&session] { isolate(session); });
    add("showAllParts", Tr::tr("Show All"), Qt::ALT | Qt::Key_H,
        [&session] { session.set(&PaintState::hiddenParts, {}); });
}

QComboBox* newViewChooser(PaintSession& session, QMenu& menu)
{
    auto* box = new QComboBox;
    box->setObjectName("paintView");
    box->setToolTip(Tr::tr("How the model is coloured (V). R, G, B and A are the exported vertex colours."));
    box->setFocusPolicy(Qt::TabFocus);
    box->addItems({Tr::tr("Material"), Tr::tr("Colours"), Tr::tr("Mask"), "R", "G", "B", "A"});
    const auto choose = [&session](int index) { session.set(&PaintState::view, static_cast<PaintView>(index)); };
    QObject::connect(box, &QComboBox::activated, &session, choose);
    menu.addAction(Tr::tr("Next Colouring"), Qt::Key_V, &session, [&session, box, choose] {
        choose((box->currentIndex() + 1) % (session.state().workspace == Workspace::Zones ? 2 : box->count()));
    });
    QObject::connect(&session, &PaintSession::changed, box, [&session, box] {
        box->setCurrentIndex(static_cast<int>(session.state().view));
        box->setEnabled(session.state().paints());
    });
    return box;
}

} // namespace boneless
