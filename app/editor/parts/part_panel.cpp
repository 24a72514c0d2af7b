#include "app/editor/parts/part_panel.h"

#include "app/editor/widgets/curve_editor.h"
#include "core/parts/rig_edits.h"
#include "core/parts/wind_edits.h"

#include <QLabel>
#include <QSettings>

namespace boneless {
namespace {

constexpr std::array lengthUnits{std::pair(1.0, "m"), std::pair(0.01, "cm"), std::pair(0.001, "mm"),
                                 std::pair(0.0254, "in")};
constexpr auto unitSetting = "lengthUnit";

bool always(const Motion& /*motion*/)
{
    return true;
}

bool isTimed(const Motion& motion)
{
    return motion.driver.kind != DriverKind::Parameter;
}

bool isCurve(const Motion& motion)
{
    return motion.driver.kind == DriverKind::Curve;
}

QStringList driverNames()
{
    return {PartPanel::tr("Parameter"),     PartPanel::tr("Sine wave"), PartPanel::tr("Triangle wave"),
            PartPanel::tr("Square wave"),   PartPanel::tr("Saw wave"),  PartPanel::tr("Noise"),
            PartPanel::tr("Constant spin"), PartPanel::tr("Curve")};
}

} // namespace

PartPanel::PartPanel(PaintSession& session) : SettingsForm(session.document()), m_session(session)
{
    isApplicable = [this] { return m_session.part() != nullptr && m_session.canvas() != nullptr; };
    addPartRows();
    addPivotRows();
    addMotionRows();
    addDriverRows();
    addTimingRows();
    connect(&session, &PaintSession::changed, this, &SettingsForm::refresh);
}

SettingsForm::Unit PartPanel::lengthUnit() const
{
    const double size = m_session.state().metresPerUnit;
    return {size, QString(" ") + std::ranges::find(lengthUnits, size, &std::pair<double, const char*>::first)->second};
}

void PartPanel::showFor(const std::function<bool(const Motion&)>& applies, bool evenInWind)
{
    showWhen([this, applies, evenInWind](Project& project) {
        return m_session.state().motion < part(project).motions.size() && applies(motion(project)) &&
               (evenInWind || motion(project).kind != MotionKind::Wind);
    });
}

void PartPanel::addPartRows()
{
    addText(
        {"partName", tr("Name"), tr("What the shader and the game call this part.")}, {},
        [this](Project& project) { return part(project).name; },
        [this](Project& project, const QString& name) { renamePart(project.rig, part(project).id, name); });
    const auto possibleParents = [this](Project& project) {
        std::vector<int> ids{0};
        for (const Part& other : project.rig.parts) {
            if (!project.rig.isWithin(other.id, part(project).id))
                ids.push_back(other.id);
        }
        return ids;
    };
    addList(
        {"partParent", tr("Follows"), tr("This part takes on every motion of that one.")},
        [=, this](Project& project) {
            const std::vector<int> ids = possibleParents(project);
            QStringList names;
            for (const int id : ids)
                names << (id == 0 ? tr("Nothing") : project.rig.find(id)->name);
            return std::pair(names, static_cast<int>(std::ranges::find(ids, part(project).parent) - ids.begin()));
        },
        [=, this](Project& project, int index) { part(project).parent = possibleParents(project)[index]; });
    addChoice({"partPieces", tr("Pieces"),
               tr("Give each island or painted patch its own pivot, axis and phase, as for fingers or leaves. "
                  "Set the axis for the piece nearest to the gizmo; the others follow suit.")},
              {tr("Move as one"), tr("Each its own, in order"), tr("Each its own, at random")},
              [this](Project& project) -> Pieces& { return part(project).pieces; });
}

void PartPanel::addPivotRows()
{
    const Row pivot{"pivot", tr("Pivot"), tr("X, Y and Z of the point that the part turns and scales about. Y is up.")};
    addVector(pivot, {.unit = [this](Project&) { return lengthUnit(); }},
              [this](Project& project) -> Vec3& { return part(project).pivot; });
    const auto snapButton = [&](const Row& row, auto* locate) {
        return newButton(row, [=, this] {
            change(pivot, [&](Project& project) {
                part(project).pivot =
                    locate(*m_session.canvas(), project.rig, part(project)).value_or(part(project).pivot);
            });
        });
    };
    auto* units = new QComboBox;
    units->setObjectName("lengthUnit");
    for (const auto& [size, name] : lengthUnits)
        units->addItem(name);
    connect(units, &QComboBox::currentIndexChanged, this, [this](int index) {
        QSettings().setValue(unitSetting, index);
        m_session.set(&PaintState::metresPerUnit, lengthUnits[index].first);
    });
    units->setCurrentIndex(std::clamp(QSettings().value(unitSetting, 1).toInt(), 0, units->count() - 1));
    m_session.set(&PaintState::metresPerUnit, lengthUnits[units->currentIndex()].first);
    addRow(
        {"pivotButtons", " ", tr("The unit of lengths in this panel.")},
        rowOf(
            {snapButton({"pivotToCentre", tr("Centre"), tr("Put the pivot in the middle of the part.")}, centreOfPart),
             snapButton({"pivotToRoot", tr("Joint"), tr("Put the pivot where the part meets its parent.")}, rootOfPart),
             units}),
        [](Project&) {});
    addToggle({"automaticPivot", tr("Pivot follows the mask"),
               tr("Keeps the pivot where the part meets its parent. Moving the pivot turns this off.")},
              [this](Project& project) -> bool& { return part(project).hasAutomaticPivot; });
}

void PartPanel::addMotionRows()
{
    const Row motions{"motionRow", tr("Motion"),
                      tr("A part can have several motions. They apply from the first to the last.")};
    const QStringList kinds{tr("Turn"), tr("Slide"), tr("Scale"), tr("Stretch"), tr("Bend in the wind")};
    QComboBox* list = newElidingBox();
    list->setObjectName("motions");
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(list, &QComboBox::activated, this, [this](int index) { m_session.set(&PaintState::motion, index); });
    QWidget* row =
        rowOf({list,
               newButton({"addMotion", "+", tr("Add a motion.")},
                         [=, this] {
                             change(motions, [this](Project& project) { addMotion(project.rig, part(project).id); });
                             m_session.set(&PaintState::motion, limits::motionsPerPart);
                         }),
               newButton({"removeMotion", "−", tr("Remove this motion.")}, [=, this] {
                   change(motions, [this](Project& project) {
                       if (std::vector<Motion>& all = part(project).motions; !all.empty())
                           all.erase(all.begin() + m_session.state().motion);
                   });
               })});
    for (QPushButton* button : row->findChildren<QPushButton*>())
        button->setFixedWidth(30);
    addRow(motions, row, [=, this](Project& project) {
        list->clear();
        for (const auto& [kind, axis, driver, stiffness] : part(project).motions)
            list->addItem(fill(kind == MotionKind::Wind ? "%1. %2" : "%1. %2 (%3)", list->count() + 1,
                               kinds[static_cast<int>(kind)],
                               driver.playsInClip() ? driver.clip : driverNames()[static_cast<int>(driver.kind)]));
        list->setPlaceholderText(tr("None: it stands still"));
        list->setCurrentIndex(list->count() > 0 ? static_cast<int>(m_session.state().motion) : -1);
    });
    addList(
        {"motionKind", tr("Kind"),
         tr("Turn about the axis, slide along it, scale all round, stretch along it, or bend away from the wind.")},
        [=, this](Project& project) { return std::pair(kinds, static_cast<int>(motion(project).kind)); },
        [this](Project& project, int index) {
            setMotionKind(project.rig, *m_session.canvas(), part(project), motion(project),
                          static_cast<MotionKind>(index));
            dropIfUnused(project.rig, QString(part(project).name));
            if (motion(project).kind == MotionKind::Wind)
                putInWind(project.rig, *m_session.canvas(), part(project).id);
        });
    showFor(always, true);
    addFloat({"stiffness", tr("Stiffness"), tr("A stiff part hardly bends in the wind.")},
             {{0, 100}, 5, [](Project&) { return Unit{0.01, "%"}; }},
             [this](Project& project) -> float& { return motion(project).stiffness; });
    showFor([](const Motion& each) { return each.kind == MotionKind::Wind; }, true);

    const auto hasAxis = [](const Motion& each) { return each.kind != MotionKind::Scale; };
    const Row axis{"axis", tr("Axis"), tr("The direction to turn about or to slide along.")};
    addVector(axis, {{-1e3, 1e3}}, [this](Project& project) -> Vec3& { return motion(project).axis; });
    showFor(hasAxis);
    QList<QWidget*> buttons;
    for (int index = 0; index < 4; ++index) {
        const Row each{std::array{"alongX", "alongY", "alongZ", "flipAxis"}[index],
                       index < 3 ? QString("XYZ")[index] : tr("Flip"),
                       index < 3 ? tr("Use this axis.") : tr("Move the other way.")};
        buttons << newButton(each, [=, this] {
            change(axis, [&](Project& project) {
                motion(project).axis = index < 3 ? Mat3(1)[index] : Vec3(0) - motion(project).axis;
            });
        });
    }
    addRow({"axisButtons", " ", {}}, rowOf(buttons), [](Project&) {});
    showFor(hasAxis);
}

void PartPanel::addDriverFloat(const Row& row, const FloatStyle& style, float Driver::* member)
{
    addFloat(row, style, [this, member](Project& project) -> float& { return motion(project).driver.*member; });
}

/// Typing a new name makes the parameter.
void PartPanel::addParameterRow(const Row& row, QString Driver::* member)
{
    addText(
        row, {QString()},
        [this, member, id = row.id](Project& project) {
            auto* box = findChild<QComboBox*>(id);
            QStringList names{QString()};
            for (const Parameter& parameter : project.rig.parameters)
                names << parameter.name;
            if (box->model()->rowCount() != names.size() || box->itemText(box->count() - 1) != names.back() ||
                !box->hasFocus()) {
                box->clear();
                box->addItems(names);
            }
            return motion(project).driver.*member;
        },
        [this, member](Project& project, const QString& name) {
            if (const QString former = std::exchange(motion(project).driver.*member, name); !former.isEmpty())
                dropIfUnused(project.rig, former);
            const bool isNew = std::ranges::count(project.rig.parameters, name, &Parameter::name) == 0;
            if (isNew && !name.isEmpty())
                project.rig.parameterNamed(name).initial =
                    member == &Driver::parameter || member == &Driver::timeParameter ? 0 : 1;
        });
}

void PartPanel::addDriverRows()
{
    addList(
        {"driver", tr("Driven by"),
         tr("A parameter is set by the game. Waves and spins run by themselves. A curve is drawn with keys.")},
        [this](Project& project) { return std::pair(driverNames(), static_cast<int>(motion(project).driver.kind)); },
        [this](Project& project, int index) {
            setDriverKind(project.rig, part(project), motion(project).driver, static_cast<DriverKind>(index));
        });
    showFor(always);
    addParameterRow({"driverParameter", tr("Parameter"), tr("Choose one, or type a new name.")}, &Driver::parameter);
    showFor(std::not_fn(isTimed));

    auto* curve = new CurveEditor;
    const Row keys{
        "curve",
        {},
        tr("Drag keys. Double-click to add one; right-click one to type its values, change its easing or delete it.")};
    connect(curve, &CurveEditor::keysEdited, this, [this, keys](const std::vector<CurveKey>& edited) {
        change({keys.id, tr("Curve"), {}}, [&](Project& project) { motion(project).driver.keys = edited; });
    });
    addRow(keys, curve, [this, curve](Project& project) { curve->setKeys(motion(project).driver.keys); });
    showFor(isCurve);
    addText(
        {"driverClip", tr("Clip"),
         tr("Curves with the same clip name play once, together, when the game triggers it. Empty loops for ever.")},
        {}, [this](Project& project) { return motion(project).driver.clip; },
        [this](Project& project, const QString& name) { motion(project).driver.clip = name; });
    showFor(isCurve);

    const FloatStyle amount{.step = 1, .unit = [this](Project& project) {
                                const MotionKind kind = motion(project).kind;
                                const Unit other = kind == MotionKind::Turn ? Unit{1, "°"} : Unit{0.01, "%"};
                                return kind == MotionKind::Slide ? lengthUnit() : other;
                            }};
    addDriverFloat(
        {"amplitude", tr("Amount"), tr("How far it goes when the driver is at 1; for a spin, in one cycle.")}, amount,
        &Driver::amplitude);
    showFor(always);
    addDriverFloat({"offset", tr("Offset"), tr("Where it stands when the driver is at 0.")}, amount, &Driver::offset);
    showFor(always);
}

void PartPanel::addTimingRows()
{
    const auto percent = [](Project&) { return Unit{0.01, "%"}; };
    const auto rate = [this](Project& project) { return Unit{1, isCurve(motion(project)) ? "×" : tr(" per s")}; };
    addDriverFloat({"frequency", tr("Speed"), tr("Cycles a second. For a curve, 1 plays it as drawn.")}, {.unit = rate},
                   &Driver::frequency);
    showFor(isTimed, true);
    addDriverFloat({"phase", tr("Phase"), tr("How far into its cycle it starts.")}, {.step = 5, .unit = percent},
                   &Driver::phase);
    showFor(isTimed);
    addDriverFloat({"delay", tr("Delay"), tr("How far behind the latest piece, or the fullest painted phase, moves.")},
                   {{0, 100 * ranges::delay.most}, 5, percent}, &Driver::delay);
    showFor(always);
    addDriverFloat({"speedVariation", tr("Vary speed"), tr("How much faster or slower an instance may be.")},
                   {{0, 100}, 5, percent}, &Driver::speedVariation);
    showFor(isTimed);
    addDriverFloat({"phaseVariation", tr("Vary phase"), tr("Over how much of the cycle the instances are spread.")},
                   {{0, 100}, 5, percent}, &Driver::phaseVariation);
    showFor(isTimed);
    addParameterRow({"amplitudeParameter", tr("Amount ×"),
                     tr("A parameter that scales the amount, such as the strength of the wind.")},
                    &Driver::amplitudeParameter);
    showFor(always);
    addParameterRow({"speedParameter", tr("Speed ×"),
                     tr("A parameter that scales the speed. Changing it in play makes the motion jump; "
                        "for a smooth change, drive the time instead.")},
                    &Driver::speedParameter);
    showFor(isTimed);
    addParameterRow(
        {"timeParameter", tr("Time from"), tr("A parameter that stands in for the clock, such as distance driven.")},
        &Driver::timeParameter);
    showFor(isTimed);
}

QWidget* newPartPage(PaintSession& session)
{
    auto* steps = new QLabel(PartPanel::tr(
        "Click the piece of the model that should move, or paint it with the brush. "
        "It becomes the first part, whose pivot and motion are set here. For a tree or a plant, go to the Wind tab."));
    steps->setWordWrap(true);
    steps->setMargin(8);
    steps->setAlignment(Qt::AlignTop);
    auto* panel = new PartPanel(session);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->addWidget(steps);
    column->addWidget(panel);
    QObject::connect(&session, &PaintSession::changed, page, [&session, steps, panel] {
        steps->setVisible(session.part() == nullptr);
        panel->setVisible(session.part() != nullptr);
    });
    return page;
}

} // namespace boneless
