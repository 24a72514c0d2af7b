#include "app/editor/compare/blend_panel.h"

#include "app/editor/document/playback.h"
#include "app/editor/widgets/controls.h"
#include "viewport/viewport_widget.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QSlider>

namespace boneless {
namespace {

constexpr int weightSteps = 100;

} // namespace

BlendPanel::BlendPanel(ViewportWidget& viewport, Playback& playback)
    : m_viewport(viewport),
      m_playback(playback),
      m_clip(newElidingBox()),
      m_bone(newElidingBox()),
      m_weight(new QSlider(Qt::Horizontal)),
      m_additive(new QCheckBox(tr("Additive"))),
      m_inStep(new QCheckBox(tr("In step")))
{
    auto* form = new QFormLayout(this);
    auto* help =
        new QLabel(tr("Try a second clip over the one that plays. It needs a bake in the skin or rigid mode."));
    help->setWordWrap(true);
    form->addRow(help);
    const auto add = [form](const Caption& caption, QWidget* control) {
        control->setObjectName(caption.id);
        control->setToolTip(caption.tip);
        form->addRow(caption.label, control);
    };
    add({"layerClip", tr("Clip"), tr("The clip to lay over the one that plays.")}, m_clip);
    add({"layerBone", tr("From bone"), tr("It moves only this bone and those beneath it.")}, m_bone);
    add({"layerWeight", tr("Weight"), tr("How much of it shows.")}, m_weight);
    add({"layerAdditive", {}, tr("Adds what has changed since its first frame, rather than replacing the pose.")},
        m_additive);
    add({"layerInStep", {}, tr("Keeps both clips at the same point of their cycles, as from a walk to a run.")},
        m_inStep);
    m_weight->setRange(0, weightSteps);
    m_weight->setValue(weightSteps);

    for (const QComboBox* box : {m_clip, m_bone})
        connect(box, &QComboBox::activated, this, &BlendPanel::apply);
    for (const QCheckBox* box : {m_additive, m_inStep})
        connect(box, &QCheckBox::toggled, this, &BlendPanel::apply);
    connect(m_weight, &QSlider::valueChanged, this, &BlendPanel::apply);
    connect(&viewport, &ViewportWidget::previewShown, this, &BlendPanel::listChoices);
    listChoices();
}

void BlendPanel::listChoices()
{
    const std::shared_ptr<const Preview>& preview = m_viewport.preview();
    const bool hasBones = preview && preview->bake() && !preview->bake()->manifest.links.empty();
    setEnabled(hasBones);
    const auto refill = [](QComboBox& box, const QString& first, const auto& things) {
        const QString chosen = box.currentData().toString();
        box.clear();
        box.addItem(first);
        for (const auto& thing : things)
            box.addItem(thing.name, thing.name);
        box.setCurrentIndex(std::max(box.findData(chosen), 0));
    };
    const Manifest none;
    const Manifest& manifest = hasBones ? preview->bake()->manifest : none;
    refill(*m_clip, tr("None"), manifest.clips);
    refill(*m_bone, tr("All"), manifest.joints);
    if (m_clip->currentIndex() == 0 && m_playback.playhead().layer.weight > 0)
        apply();
}

void BlendPanel::apply()
{
    m_playback.setLayer(m_clip->currentData().toString(),
                        {{},
                         static_cast<float>(m_weight->value()) / weightSteps,
                         m_bone->currentData().toString(),
                         m_additive->isChecked()},
                        m_inStep->isChecked());
}

} // namespace boneless
