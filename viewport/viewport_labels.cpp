#include "viewport/viewport_labels.h"

#include <QPainter>

namespace boneless {
namespace {

void paintPlate(QPainter& painter, const QRect& area, int alignment, const QString& text)
{
    const QRect box = painter.boundingRect(area, alignment | Qt::TextWordWrap, text);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(18, 19, 22, 200));
    painter.drawRoundedRect(box.adjusted(-8, -4, 8, 4), 5, 5);
    painter.setPen(QColor(230, 232, 235));
    painter.drawText(area, alignment | Qt::TextWordWrap, text);
}

} // namespace

ViewportLabels::ViewportLabels(QWidget* viewport) : QWidget(viewport)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void ViewportLabels::describe(const Preview* preview, const ViewState& state, int drawn)
{
    const ViewOptions& options = state.options;
    const ViewMode mode = options.mode;
    const std::pair before(std::exchange(m_captions, {}), std::exchange(m_legend, {}));
    if (preview != nullptr && !preview->bake()) {
        m_captions << tr("Source");
    } else if (preview != nullptr && mode == ViewMode::SideBySide) {
        const Manifest& manifest = preview->bake()->manifest;
        m_captions << tr("Source")
                   << (manifest.usedTexels() == 0
                           ? tr("Exported, with no texture")
                           : fill(tr("Baked: %1, %2"), nameOf(manifest.mode), formatBytes(manifest.textureBytes())));
    } else if (preview != nullptr && mode == ViewMode::Field) {
        m_captions << fill(options.isCrowd && options.isSkeletal && preview->hasSkeletalRival()
                               ? tr("Moved by skeletons: %1")
                               : tr("Moved by the shader: %1"),
                           drawn < options.instances ? fill(tr("%1 drawn of %2"), drawn, options.instances)
                                                     : toText(options.instances));
    } else if (preview != nullptr && mode != ViewMode::Alone) {
        m_captions << (mode == ViewMode::Overlay ? tr("Baked, with the source in orange where they differ")
                                                 : tr("Distance from the source"));
    }
    if (preview != nullptr && preview->bake() && mode == ViewMode::HeatMap) {
        // The colours go by the square root, so that the small errors of most moments still differ.
        for (const double share : {0.0, 0.25, 1.0})
            m_legend << fill(
                tr("%1 mm"),
                QString::number(share * preview->heatRange(state.playhead.current.clip) * millimetresPerMetre, 'g', 3));
    } else if (state.marks.style() == MarkStyle::Heat) {
        m_legend = {"0", "0.5", "1"};
    }
    if (before != std::pair(m_captions, m_legend))
        update();
}

void ViewportLabels::setMessage(const QString& message)
{
    m_message = message;
    update();
}

void ViewportLabels::setReadout(const QString& text, const QPoint& pointer)
{
    m_pointer = pointer;
    if (!std::exchange(m_readout, text).isEmpty() || !text.isEmpty())
        update();
}

void ViewportLabels::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto count = static_cast<int>(m_captions.size());
    for (int side = 0; side < count; ++side) {
        const int left = side * width() / count;
        if (side > 0)
            painter.fillRect(left - 1, 0, 2, height(), QColor(18, 19, 22));
        paintPlate(painter, QRect(left + 18, 14, width() / count - 36, height()), Qt::AlignTop | Qt::AlignLeft,
                   m_captions[side]);
    }
    if (!m_legend.isEmpty())
        paintLegend(painter);
    if (!m_readout.isEmpty())
        paintPlate(painter, QRect(m_pointer + QPoint(26, 22), QSize(300, 40)), Qt::AlignTop | Qt::AlignLeft, m_readout);
    if (!m_message.isEmpty())
        paintPlate(painter, rect().adjusted(width() / 6, 0, -width() / 6, 0), Qt::AlignCenter, m_message);
}

/// The colours are those of heat() in shaders/preview/surface.frag.
void ViewportLabels::paintLegend(QPainter& painter) const
{
    const QRect bar(24, height() - 200, 14, 170);
    QLinearGradient gradient(bar.bottomLeft(), bar.topLeft());
    gradient.setStops({{0.0, QColor(36, 64, 191)},
                       {1.0 / 3, QColor(38, 191, 179)},
                       {2.0 / 3, QColor(250, 217, 51)},
                       {1.0, QColor(235, 38, 31)}});
    painter.fillRect(bar, gradient);
    for (int half = 0; half <= 2; ++half) {
        const QRect line(bar.right() + 16, bar.bottom() - half * bar.height() / 2 - 20, 200, 40);
        paintPlate(painter, line, Qt::AlignVCenter | Qt::AlignLeft, m_legend[half]);
    }
}

} // namespace boneless
