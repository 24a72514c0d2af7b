#include "app/editor/paint/mask_actions.h"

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

/// Over the part's own mask, or over the whole model if it has none.
MaskValues gradientFromPivot(const PaintSession& session)
{
    const Canvas& canvas = *session.canvas();
    const Rig& rig = session.project().rig;
    const Part& part = *session.part();
    const PartCover cover(canvas, rig, part);
    std::vector<bool> domain = cover.onFaces.empty() ? cover.domain() : cover.onFaces;
    if (std::ranges::count(domain, true) == 0)
        domain.flip();
    std::vector<Vec3> roots;
    if (part.pieces != Pieces::Together) {
        for (const Piece& piece : findPieces(canvas, rig, part, cover).pieces)
            roots.push_back(piece.pivot);
    }
    return gradientAlongSurface(canvas, domain, roots.empty() ? std::vector{part.pivot} : roots);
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
        if (!rig.isWithin(part.id, session.state().part))
            hidden.insert(part.id);
    }
    session.set(&PaintState::hiddenParts, hidden);
}

} // namespace

void addMaskActions(PaintSession& session, QMenu& menu)
{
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
            [&session] { return gradientFromPivot(session); });
    addFill("symmetriseMask", Tr::tr("Make Symmetric"), Qt::CTRL | Qt::Key_M, [&session] {
        return Mirror(*session.canvas(), std::max(session.state().mirrorAxis, 0)).symmetrised(session.mask());
    });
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
