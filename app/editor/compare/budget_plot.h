#pragma once

#include "app/editor/compare/analyst.h"

#include <QWidget>

namespace boneless {

/// Size against error, with a point for each stop of the slider.
class BudgetPlot : public QWidget {
    Q_OBJECT

public:
    BudgetPlot(const Analyst& analyst, const BakeWorker& worker);

    /// In the widget.
    QPointF placeOf(const Tradeoff& tradeoff) const { return placeOf(tradeoff.budget.amount, tradeoff.textureBytes); }
    const std::vector<Tradeoff>& tradeoffs() const { return m_tradeoffs; }

Q_SIGNALS:
    void budgetChosen(const boneless::Tolerance& budget);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QPointF placeOf(double percent, std::size_t bytes) const;
    const Bake* bake() const;

    const BakeWorker& m_worker;
    std::vector<Tradeoff> m_tradeoffs;
    std::optional<Tradeoff> m_hovered;
};

} // namespace boneless
