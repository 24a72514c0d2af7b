#include "app/editor/compare/budget_plot.h"

#include "app/editor/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace boneless {

BudgetPlot::BudgetPlot(const Analyst& analyst, const BakeWorker& worker) : m_worker(worker)
{
    setFixedHeight(6 * fontMetrics().height() + 8);
    setMouseTracking(true);
    connect(&worker, &BakeWorker::outcomeChanged, this, [this] {
        // A liquid's size at a budget is known only once it is baked.
        setHidden(bake() != nullptr && bake()->scene.model->kinds().stream);
        update();
    });
    connect(&analyst, &Analyst::tradeoffsFound, this, [this](const std::vector<Tradeoff>& tradeoffs) {
        m_tradeoffs = tradeoffs;
        m_hovered.reset();
        update();
    });
}

const Bake* BudgetPlot::bake() const
{
    return m_worker.outcome().preview ? m_worker.outcome().preview->bake().get() : nullptr;
}

/// Both axes are logarithmic.
QPointF BudgetPlot::placeOf(double percent, std::size_t bytes) const
{
    const auto [smallest, largest] = std::ranges::minmax(m_tradeoffs, {}, &Tradeoff::textureBytes);
    const auto shareOf = [](double value, double least, double most) {
        return most > least ? std::clamp(std::log(std::max(value, least) / least) / std::log(most / least), 0.0, 1.0)
                            : 0.5;
    };
    const double line = fontMetrics().height() + 9;
    const QRectF area = QRectF(rect()).adjusted(12, line, -12, -line);
    return {area.left() + area.width() * shareOf(percent, sliderBudgets.front().amount, sliderBudgets.back().amount),
            area.bottom() - area.height() * shareOf(static_cast<double>(bytes),
                                                    static_cast<double>(smallest.textureBytes),
                                                    static_cast<double>(largest.textureBytes))};
}

void BudgetPlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), palette().base());
    painter.setPen(palette().placeholderText().color());
    const QRect inner = rect().adjusted(6, 3, -6, -3);
    if (m_tradeoffs.empty() || bake() == nullptr) {
        const bool isAnimated = bake() != nullptr && !bake()->scene.model->source().clips.empty();
        painter.drawText(inner, Qt::AlignCenter | Qt::TextWordWrap,
                         isAnimated ? tr("Comparing sizes…") : tr("There is no baked motion."));
        return;
    }
    const double size = bake()->scene.model->size();
    const auto errorOf = [&](const Tolerance& budget) { return formatMillimetres(budget.metres(size)); };
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignLeft, errorOf(sliderBudgets.front()));
    painter.drawText(inner, Qt::AlignBottom | Qt::AlignRight, errorOf(sliderBudgets.back()));
    if (m_hovered) {
        painter.setPen(palette().text().color());
        painter.drawText(inner, Qt::AlignTop | Qt::AlignHCenter,
                         fill("%1 · %2 · %3, %4", errorOf(m_hovered->budget), formatBytes(m_hovered->textureBytes),
                              nameOf(m_hovered->mode), nameOf(m_hovered->encoding)));
    } else {
        painter.drawText(inner, Qt::AlignTop | Qt::AlignLeft, formatBytes(m_tradeoffs.front().textureBytes));
        painter.drawText(inner, Qt::AlignTop | Qt::AlignRight, formatBytes(m_tradeoffs.back().textureBytes));
    }

    QPolygonF line;
    for (const Tradeoff& tradeoff : m_tradeoffs)
        line << placeOf(tradeoff);
    painter.setPen(QPen(palette().highlight(), 1.5));
    painter.drawPolyline(line);
    painter.setBrush(palette().highlight());
    for (const Tradeoff& tradeoff : m_tradeoffs) {
        const double radius = m_hovered && m_hovered->budget == tradeoff.budget ? 5 : 3;
        painter.drawEllipse(placeOf(tradeoff), radius, radius);
    }
    const BakeSettings& settings = bake()->scene.settings;
    const double error = settings.mode == Mode::Auto ? settings.budgetFor(size) : bake()->worstError();
    painter.setPen(QPen(errorColor, 2));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(placeOf(100 * error / size, bake()->manifest.textureBytes()), 6, 6);
}

void BudgetPlot::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_tradeoffs.empty())
        m_hovered = std::ranges::min(
            m_tradeoffs, {}, [&](const Tradeoff& each) { return std::abs(placeOf(each).x() - event->position().x()); });
    update();
}

void BudgetPlot::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    if (m_hovered)
        Q_EMIT budgetChosen(Tolerance(m_hovered->budget));
}

void BudgetPlot::leaveEvent(QEvent* /*event*/)
{
    m_hovered.reset();
    update();
}

} // namespace boneless
