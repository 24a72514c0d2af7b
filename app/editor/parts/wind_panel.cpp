#include "app/editor/parts/wind_panel.h"

#include "app/editor/shell/file_places.h"
#include "core/jobs/pivot_import.h"
#include "core/parts/wind_edits.h"

#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QSlider>

namespace boneless {
namespace {

/// Clockwise from +X, as seen from above.
double headingOf(const Wind& wind)
{
    return std::fmod(glm::degrees(std::atan2(wind.flow.z, wind.flow.x)) + 360, 360);
}

/// A calm keeps a trace of its direction.
Vec3 flowOf(double degrees, double strength)
{
    return glm::dvec3(std::cos(glm::radians(degrees)), 0, std::sin(glm::radians(degrees))) * std::max(strength, 1e-4);
}

} // namespace

WindPanel::WindPanel(PaintSession& session) : SettingsForm(session.document()), m_session(session)
{
    isApplicable = [this] { return m_session.canvas() != nullptr; };
    addStiffnessRows();
    addWeatherRows();
    addPivotPainterRows();
    connect(&session, &PaintSession::changed, this, &SettingsForm::refresh);
}

void WindPanel::addStiffnessRows()
{
    const Row plant{"rigAsPlant", tr("Rig as a Plant"),
                    tr("Sorts the model's pieces into a trunk, branches and leaves, each with its pivots, and puts "
                       "them in the wind.")};
    addRow({plant.id, {}, plant.tip},
           newButton(plant,
                     [this, plant] {
                         m_session.edit(plant.label, [](Project& project, const Canvas& canvas) {
                             rigAsPlant(project.rig, canvas);
                         });
                     }),
           [](Project&) {});
    showWhen([](Project& project) { return project.rig.parts.empty(); });

    auto* levels = new QWidget;
    auto* grid = new QGridLayout(levels);
    grid->setContentsMargins({});
    grid->setColumnStretch(1, 1);
    addRow({"windLevels", {}, tr("Tick each part that should bend in the wind, and set how stiff it is.")}, levels,
           [this, levels, grid](Project& project) {
               std::vector<int> ids;
               std::ranges::transform(project.rig.parts, std::back_inserter(ids), &Part::id);
               if (std::exchange(m_listed, ids) != ids) {
                   m_levels.clear();
                   qDeleteAll(levels->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
                   grid->addWidget(new QLabel("<b>" + tr("In the wind")), 0, 0);
                   grid->addWidget(new QLabel("<b>" + tr("Stiffness")), 0, 1);
                   for (const int id : ids)
                       addLevel(*grid, id);
               }
               for (const auto& showLevel : m_levels)
                   showLevel(project.rig);
           });
    showWhen([](Project& project) { return !project.rig.parts.empty(); });
}

void WindPanel::addLevel(QGridLayout& grid, int id)
{
    auto* tick = new QCheckBox;
    tick->setObjectName(fill("inWind %1", id));
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(fill("stiffness %1", id));
    slider->setRange(0, 100);
    slider->setSingleStep(5);
    slider->setTracking(false);
    slider->setFocusPolicy(Qt::TabFocus);
    auto* percent = new QLabel;
    percent->setMinimumWidth(fontMetrics().horizontalAdvance("100%"));
    connect(tick, &QCheckBox::clicked, this, [this, id](bool isOn) {
        change({"", tr("Wind"), {}}, [&](Project& project) {
            if (isOn)
                putInWind(project.rig, *m_session.canvas(), id);
            else
                std::erase_if(project.rig.find(id)->motions,
                              [](const Motion& motion) { return motion.kind == MotionKind::Wind; });
        });
    });
    connect(slider, &QSlider::valueChanged, this, [this, id](int value) {
        change({"", tr("Stiffness"), {}}, [&](Project& project) {
            putInWind(project.rig, *m_session.canvas(), id, static_cast<float>(value) / 100);
        });
    });
    const auto row = static_cast<int>(m_levels.size()) + 1;
    grid.addWidget(tick, row, 0);
    grid.addWidget(slider, row, 1);
    grid.addWidget(percent, row, 2);
    m_levels.emplace_back([=, this](const Rig& rig) {
        const Part& part = *rig.find(id);
        const auto motion = std::ranges::find(part.motions, MotionKind::Wind, &Motion::kind);
        const bool isInWind = motion != part.motions.end();
        tick->setText(fontMetrics().elidedText(part.name, Qt::ElideRight, 110).replace(u'&', "&&"));
        tick->setChecked(isInWind);
        slider->setEnabled(isInWind);
        slider->setValue(isInWind ? qRound(100 * motion->stiffness) : 100);
        percent->setText(isInWind ? fill("%1%", slider->value()) : QString());
    });
}

void WindPanel::addWeatherRows()
{
    const auto add = [&](const Row& row, double most, double step, const QString& suffix,
                         const std::function<double(const Wind&)>& read,
                         const std::function<void(Wind&, double)>& write) {
        auto* box = new QDoubleSpinBox;
        box->setRange(0, most);
        box->setSingleStep(step);
        box->setDecimals(step < 1 ? 1 : 0);
        box->setSuffix(suffix);
        box->setKeyboardTracking(false);
        connect(box, &QDoubleSpinBox::valueChanged, this, [=, this](double value) {
            change(row, [&](Project& project) { write(project.preview.wind, value); });
        });
        addRow(row, box, [=](Project& project) { box->setValue(read(project.preview.wind)); });
    };
    addHeading(tr("Try it in this wind"));
    add({"windDirection", tr("Direction"),
         tr("Where it blows to. At 0° that is +X, and at 90° +Z. In the game, one call sets the wind.")},
        360, 15, "°", headingOf,
        [](Wind& wind, double degrees) { wind.flow = flowOf(degrees, glm::length(wind.flow)); });
    add(
        {"windStrength", tr("Strength"), tr("1 is a fresh breeze, and 3 a storm.")}, Wind::strongest, 0.1, {},
        [](const Wind& wind) { return glm::length(wind.flow); },
        [](Wind& wind, double strength) { wind.flow = flowOf(headingOf(wind), strength); });
    add(
        {"windGusts", tr("Gusts"),
         tr("How far gusts raise and lower the strength. The Field view shows them travel across a forest.")},
        100, 10, "%", [](const Wind& wind) { return 100 * wind.gusts; },
        [](Wind& wind, double percent) { wind.gusts = static_cast<float>(percent / 100); });
}

void WindPanel::addPivotPainterRows()
{
    addHeading(tr("Unreal's Pivot Painter 2"));
    addNumber(
        {"pivotPainter", tr("Write for UV set"),
         tr("Also exports the pivots as the two textures that Unreal's foliage materials read, through this UV set.")},
        ranges::bandsUvSet, [](Project& project) -> auto& { return project.rig.pivotPainterUvSet; }, tr("Off"));
    const Row read{"readPivots", tr("Read Textures…"),
                   tr("Replaces the parts with the levels of a model that was made for Pivot Painter 2.")};
    addRow({read.id, {}, read.tip}, newButton(read, [this] { readPivots(); }), [](Project&) {});
}

void WindPanel::readPivots()
{
    const QStringList files = QFileDialog::getOpenFileNames(
        this, tr("Choose the EXR of Pivots and the PNG of X Vectors"), startFolderOf(m_session.document()),
        tr("Pivot Painter textures (*.exr *.png *.EXR *.PNG)"));
    if (files.isEmpty() || m_session.canvas() == nullptr)
        return;
    try {
        const Rig read = readPivotPainter(*m_session.canvas(), files);
        m_session.edit(tr("Read Pivots"), [&](Project& project, const Canvas&) {
            Rig& rig = project.rig;
            std::tie(rig.parts, rig.faceParts) = std::tie(read.parts, read.faceParts);
            rig.parameters.clear();
            std::erase_if(rig.routes, [](const ChannelRoute& route) { return route.part != 0; });
        });
    } catch (const Error& error) {
        QMessageBox box(QMessageBox::Warning, {}, error.message(), QMessageBox::Ok, this);
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
}

} // namespace boneless
