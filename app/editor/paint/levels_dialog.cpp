#include "app/editor/paint/levels_dialog.h"

#include "app/editor/widgets/controls.h"

#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QSlider>

namespace boneless {

LevelsDialog::LevelsDialog(QWidget* parent, const std::function<void(const Levels&)>& preview) : QDialog(parent)
{
    setWindowTitle(tr("Levels"));
    auto* form = new QFormLayout(this);
    const auto add = [&](const char* id, const QString& label, float Levels::* member, int leastPercent,
                         int mostPercent) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setRange(leastPercent, mostPercent);
        slider->setValue(qRound(100 * (m_levels.*member)));
        slider->setMinimumWidth(160);
        auto* box = new QDoubleSpinBox;
        box->setObjectName(id);
        box->setRange(leastPercent / 100.0, mostPercent / 100.0);
        box->setSingleStep(0.05);
        box->setValue(m_levels.*member);
        connect(slider, &QSlider::valueChanged, box, [box](int percent) { box->setValue(percent / 100.0); });
        connect(box, &QDoubleSpinBox::valueChanged, this, [=, this](double value) {
            const QSignalBlocker blocker(slider);
            slider->setValue(qRound(100 * value));
            m_levels.*member = static_cast<float>(value);
            preview(m_levels);
        });
        form->addRow(label, rowOf({slider, box}));
    };
    add("inLow", tr("None up to"), &Levels::inLow, 0, 100);
    add("inHigh", tr("Full from"), &Levels::inHigh, 0, 100);
    add("gamma", tr("Lift the middle"), &Levels::gamma, 20, 500);
    add("outLow", tr("Lowest result"), &Levels::outLow, 0, 100);
    add("outHigh", tr("Highest result"), &Levels::outHigh, 0, 100);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    form->addRow(buttons);
}

} // namespace boneless
