#include "app/editor/compare/crowd_panel.h"

#include "app/editor/widgets/controls.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QRadioButton>
#include <QSlider>
#include <QSpinBox>
#include <QTableWidget>

namespace boneless {
namespace {

constexpr int stepsPerDecade = 20;

template <typename T>
void setOption(ViewportWidget& viewport, T ViewOptions::* member, T value)
{
    ViewOptions options = viewport.options();
    options.*member = value;
    options.mode = ViewMode::Field;
    viewport.setOptions(options);
}

} // namespace

CrowdPanel::CrowdPanel(ViewportWidget& viewport)
    : m_viewport(viewport), m_table(new QTableWidget(6, 2)), m_note(new QLabel)
{
    m_table->setObjectName("crowdCosts");
    m_table->setToolTip(tr("Measured on this computer. Each side is drawn for a moment to fill in its column."));
    m_table->setHorizontalHeaderLabels({tr("Skeletons"), tr("Shader")});
    m_table->setVerticalHeaderLabels(
        {tr("CPU time"), tr("Frame time"), tr("Draw calls"), tr("Memory"), tr("Drawn"), tr("Vertices")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setFixedHeight(m_table->verticalHeader()->length() + m_table->horizontalHeader()->sizeHint().height() + 4);
    m_note->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->addLayout(createCount());
    column->addLayout(createSwitch());
    for (const auto& [caption, option] :
         {std::pair(Caption{"picksLods", tr("Cull, and pick LODs"),
                            tr("Leaves out what is out of view, and gives each instance the coarsest LOD that stays "
                               "within 2 pixels.")},
                    &ViewOptions::picksLods),
          {{"posesBones", tr("Pose bones in a pass"),
            tr("As the runtimes do by default. It makes blends exact, and vertices cheaper.")},
           &ViewOptions::posesBones},
          {{"isFading", tr("All fading"), tr("Keeps every instance of the shader's side between two clips.")},
           &ViewOptions::isFading}}) {
        auto* box = new QCheckBox(caption.label);
        box->setObjectName(caption.id);
        box->setToolTip(caption.tip);
        box->setChecked(viewport.options().*option);
        connect(box, &QCheckBox::toggled, this, [this, member = option](bool isOn) {
            setOption(m_viewport, member, isOn);
            forget();
        });
        column->addWidget(box);
    }
    column->addWidget(m_table);
    column->addWidget(m_note);
    column->addStretch();

    connect(&viewport, &ViewportWidget::crowdMeasured, this, &CrowdPanel::record);
    connect(&viewport, &ViewportWidget::previewShown, this, &CrowdPanel::forget);
    connect(&viewport, &ViewportWidget::optionsChanged, this, [this, shown = viewport.options()]() mutable {
        const ViewOptions before = std::exchange(shown, m_viewport.options());
        m_recent.clear();
        m_framesOfSide = 0;
        if (before.instances != shown.instances || before.lod != shown.lod)
            forget();
    });
}

QLayout* CrowdPanel::createCount()
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName("crowdSlider");
    slider->setRange(0, qRound(stepsPerDecade * std::log10(ranges::instances.most)));
    slider->setPageStep(stepsPerDecade);
    auto* count = new QSpinBox;
    count->setObjectName("crowdSize");
    count->setRange(ranges::instances.least, ranges::instances.most);
    count->setKeyboardTracking(false);
    for (QWidget* control : QList<QWidget*>{slider, count})
        control->setToolTip(tr("How many instances play, each with its own clip and phase."));
    connect(slider, &QSlider::valueChanged, count, [count](int step) {
        count->setValue(
            qRound(QString::number(std::pow(10.0, static_cast<double>(step) / stepsPerDecade), 'g', 2).toDouble()));
    });
    connect(count, &QSpinBox::valueChanged, this,
            [this](int instances) { setOption(m_viewport, &ViewOptions::instances, instances); });
    const auto show = [this, slider, count] {
        const std::array blockers{QSignalBlocker(slider), QSignalBlocker(count)};
        count->setValue(m_viewport.options().instances);
        if (!slider->hasFocus())
            slider->setValue(qRound(stepsPerDecade * std::log10(count->value())));
    };
    connect(&m_viewport, &ViewportWidget::optionsChanged, this, show);
    show();
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("Instances")));
    row->addWidget(slider, 1);
    row->addWidget(count);
    return row;
}

QLayout* CrowdPanel::createSwitch()
{
    auto* skeletal = new QRadioButton(tr("Skeletons"));
    skeletal->setObjectName("skeletalCrowd");
    skeletal->setToolTip(tr(
        "As a game would without Boneless: every skeleton is posed on all cores, and skinned on the graphics card."));
    auto* shader = new QRadioButton(tr("Shader"));
    shader->setObjectName("shaderCrowd");
    shader->setToolTip(tr("The exported shader. The processor only culls the instances and picks their LODs."));
    shader->setChecked(true);
    connect(skeletal, &QRadioButton::toggled, this,
            [this](bool on) { setOption(m_viewport, &ViewOptions::isSkeletal, m_wantsSkeletal = on); });
    connect(&m_viewport, &ViewportWidget::previewShown, this, [this, skeletal] {
        skeletal->setEnabled(m_viewport.preview() && m_viewport.preview()->hasSkeletalRival());
    });
    auto* row = new QHBoxLayout;
    row->addWidget(new QLabel(tr("Moved by")));
    row->addWidget(skeletal);
    row->addWidget(shader, 1);
    return row;
}

void CrowdPanel::forget()
{
    m_recent.clear();
    m_framesOfSide = 0;
    m_table->clearContents();
}

void CrowdPanel::record(const CrowdCost& cost)
{
    constexpr std::size_t framesKept = 15;
    const ViewOptions& options = m_viewport.options();
    const bool hasRival = options.isCrowd && m_viewport.preview() && m_viewport.preview()->hasSkeletalRival();
    if (cost.wanted != options.instances || cost.isSkeletal != (hasRival && options.isSkeletal))
        return;
    std::erase_if(m_recent, [&](const CrowdCost& other) {
        return other.drawn != cost.drawn || other.isSkeletal != cost.isSkeletal;
    });
    m_recent.push_back(cost);
    if (m_recent.size() > framesKept)
        m_recent.erase(m_recent.begin());
    const bool isPartial = cost.drawn < cost.wanted;
    const auto timeOf = [&](double (CrowdCost::*time)() const, bool grows) {
        std::vector<CrowdCost> sorted = m_recent;
        std::ranges::sort(sorted, {}, time);
        const double median = std::invoke(time, sorted[sorted.size() / 2]);
        return (isPartial && grows ? "≈ " : "") + fill(tr("%1 ms"), QString::number(median, 'f', median < 10 ? 2 : 0));
    };
    const QStringList cells{timeOf(&CrowdCost::wholeCpuMilliseconds, cost.isSkeletal),
                            timeOf(&CrowdCost::wholeFrameMilliseconds, true),
                            toText(cost.drawCalls),
                            formatBytes(cost.bytes),
                            toText(cost.drawn),
                            toText(cost.vertices)};
    for (int row = 0; row < cells.size(); ++row)
        m_table->setItem(row, cost.isSkeletal ? 0 : 1, new QTableWidgetItem(cells[row]));
    const QStringList notes{
        isPartial ? tr("All of them would stall the window, so fewer are drawn, and times marked ≈ are scaled up.")
                  : QString(),
        cost.isSoftware ? tr("This computer draws in software, so its frame times say little about a graphics card's.")
                        : QString()};
    m_note->setText(notes.join(u' ').simplified());
    if (hasRival && options.mode == ViewMode::Field)
        measureOtherSide(cost);
}

void CrowdPanel::measureOtherSide(const CrowdCost& cost)
{
    constexpr std::size_t steadyFrames = 4;
    constexpr int mostFrames = 20;
    if (cost.isSkeletal == m_wantsSkeletal && m_table->item(0, cost.isSkeletal ? 1 : 0) != nullptr)
        return;
    if (m_recent.size() >= steadyFrames || ++m_framesOfSide >= mostFrames)
        setOption(m_viewport, &ViewOptions::isSkeletal, !cost.isSkeletal);
    else
        m_viewport.update();
}

} // namespace boneless
