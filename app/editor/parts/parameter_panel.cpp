#include "app/editor/parts/parameter_panel.h"

#include "app/editor/widgets/settings_form.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QSlider>
#include <QToolButton>

namespace boneless {

ParameterPanel::ParameterPanel(PaintSession& session, Playback& playback)
    : m_session(session), m_playback(playback), m_sweeping(new QCheckBox(tr("Move the sliders by themselves")))
{
    (new QVBoxLayout(this))->setContentsMargins(0, 4, 0, 0);
    m_sweeping->setObjectName("sweepParameters");
    m_sweeping->setToolTip(
        tr("Shows what each parameter does. It stops when you take a slider or change the project."));
    m_sweeping->setStyleSheet("margin-left: 6px");
    m_sweeping->setFocusPolicy(Qt::TabFocus);
    layout()->addWidget(m_sweeping);
    connect(m_sweeping, &QCheckBox::clicked, &playback,
            [&playback](bool isOn) { playback.setPlaying(isOn || playback.isPlaying()); });
    connect(&playback, &Playback::moved, this, &ParameterPanel::sweep);
    connect(&session.document(), &Document::changed, this, [this] { m_sweeping->setChecked(false); });
    connect(&session.viewport(), &ViewportWidget::previewShown, this, [this] {
        // A project that only its parameters move would otherwise open standing still.
        if (const Bake* bake = m_session.bake(); bake != nullptr && std::exchange(m_awaitsFirstBake, false))
            m_sweeping->setChecked(!m_shown.first.empty() && bake->manifest.clips.front().intervals == 0);
    });
    connect(&session, &PaintSession::changed, this, &ParameterPanel::refresh);
    connect(&session.document(), &Document::opened, this, [this] {
        m_shown.second = {QString()};
        m_awaitsFirstBake = true;
    });
    refresh();
}

void ParameterPanel::sweep()
{
    constexpr double cycleSeconds = 2.5;
    if (!m_sweeping->isChecked() || !m_playback.isPlaying())
        return;
    double cycles = m_playback.playhead().clock / cycleSeconds;
    for (QSlider* slider : m_rows->findChildren<QSlider*>()) {
        slider->setValue(
            qRound(slider->maximum() * (0.5 - 0.5 * std::cos(glm::two_pi<double>() * std::max(cycles, 0.0)))));
        cycles -= 0.15;
    }
}

void ParameterPanel::refresh()
{
    const Rig& rig = m_session.project().rig;
    m_sweeping->setVisible(!rig.parameters.empty());
    if (std::exchange(m_shown, {rig.parameters, rig.clipNames()}) == std::pair(rig.parameters, rig.clipNames()) &&
        m_rows != nullptr)
        return;
    if (m_rows != nullptr) {
        m_rows->setParent(nullptr);
        m_rows->deleteLater();
    }
    layout()->addWidget(m_rows = new QWidget);
    auto* grid = new QGridLayout(m_rows);
    grid->setContentsMargins(6, 6, 6, 6);
    grid->setVerticalSpacing(3);
    for (const Parameter& parameter : rig.parameters)
        addSlider(*grid, parameter);
    for (const QString& clip : m_shown.second) {
        const std::size_t number = m_shown.second.indexOf(clip) + 1;
        grid->addWidget(newButton({"triggerClip", "▶ " + QString(clip).replace(u'&', "&&"),
                                   tr("Play this clip once, as the game would.")},
                                  [this, clip, number] { m_playback.trigger(clip, number); }),
                        grid->rowCount(), 0, 1, 3);
    }
    if (grid->isEmpty()) {
        auto* help =
            new QLabel(tr("A part that is driven by a parameter or a clip gets its slider or its button here."));
        help->setWordWrap(true);
        grid->addWidget(help);
    }
    grid->setRowStretch(grid->rowCount(), 1);
}

void ParameterPanel::addSlider(QGridLayout& grid, const Parameter& parameter)
{
    constexpr int steps = 1000;
    auto* name = new QToolButton;
    name->setText(fontMetrics().elidedText(parameter.name, Qt::ElideRight, 80).replace(u'&', "&&"));
    name->setAutoRaise(true);
    name->setToolTip(tr("Click to rename this parameter, change its range or remove it."));
    connect(name, &QToolButton::clicked, this, [this, parameter] { editParameter(parameter.name); });

    auto* value = new QLabel;
    value->setFixedWidth(fontMetrics().horizontalAdvance("-88.88"));
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("slider " + parameter.name);
    slider->setRange(0, steps);
    slider->setSingleStep(steps / 100);
    slider->setPageStep(steps / 4);
    slider->setFocusPolicy(Qt::TabFocus);
    slider->setToolTip(tr("Tries the parameter. This does not change the project."));
    const auto given = m_session.state().parameters.find(parameter.name);
    const float shown = given == m_session.state().parameters.end() ? parameter.initial : given->second;
    slider->setValue(qRound((shown - parameter.least) / (parameter.most - parameter.least) * steps));
    value->setText(QString::number(shown, 'g', 3));
    connect(slider, &QSlider::valueChanged, this, [this, parameter, value](int step) {
        const float number = glm::mix(parameter.least, parameter.most, static_cast<float>(step) / steps);
        value->setText(QString::number(number, 'g', 3));
        m_session.setParameter(parameter.name, number);
    });
    connect(slider, &QSlider::actionTriggered, this, [this] { m_sweeping->setChecked(false); });
    connect(slider, &QSlider::sliderPressed, this, [this] { m_sweeping->setChecked(false); });
    const int row = grid.rowCount();
    grid.addWidget(name, row, 0);
    grid.addWidget(slider, row, 1);
    grid.addWidget(value, row, 2);
}

void ParameterPanel::editParameter(const QString& name)
{
    const std::vector<Parameter>& parameters = m_session.project().rig.parameters;
    const auto index =
        static_cast<std::size_t>(std::ranges::find(parameters, name, &Parameter::name) - parameters.begin());
    const auto field = [index](float Parameter::* member) {
        return [index, member](Project& project) -> float& { return project.rig.parameters[index].*member; };
    };
    QDialog dialog(this);
    dialog.setWindowTitle(tr("Parameter"));
    auto* form = new SettingsForm(m_session.document());
    form->isApplicable = [this, index] { return index < m_session.project().rig.parameters.size(); };
    form->addText(
        {"parameterName", tr("Name"), tr("What the game calls it.")}, {},
        [index](Project& project) { return project.rig.parameters[index].name; },
        [index](Project& project, const QString& text) {
            if (!text.isEmpty())
                project.rig.renameParameter(QString(project.rig.parameters[index].name), text);
        });
    form->addFloat({"parameterMin", tr("Minimum"), tr("The least that the game will set.")}, {},
                   field(&Parameter::least));
    form->addFloat({"parameterMax", tr("Maximum"), tr("The most that the game will set.")}, {},
                   field(&Parameter::most));
    form->addFloat({"parameterDefault", tr("Default"), tr("Its value until the game sets one.")}, {},
                   field(&Parameter::initial));
    form->refresh();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* remove = buttons->addButton(tr("Remove"), QDialogButtonBox::DestructiveRole);
    for (QPushButton* button : {remove, buttons->button(QDialogButtonBox::Close)})
        button->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    connect(remove, &QPushButton::clicked, &dialog, &QDialog::accept);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(form);
    column->addWidget(buttons);
    if (dialog.exec() == QDialog::Accepted)
        m_session.document().edit(tr("Remove Parameter"), [index](Project& project) {
            project.rig.renameParameter(QString(project.rig.parameters[index].name), {});
        });
}

} // namespace boneless
