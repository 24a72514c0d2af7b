#pragma once

#include "viewport/preview.h"

#include <QWidget>

namespace boneless {

/// The captions, divider, heat legend and messages that lie over the viewport. It lets the mouse through.
class ViewportLabels : public QWidget {
    Q_OBJECT

public:
    explicit ViewportLabels(QWidget* viewport);

    /// `preview` may be null. `drawn` is how many of a field's instances are.
    void describe(const Preview* preview, const ViewState& state, int drawn = std::numeric_limits<int>::max());
    /// Shown in the middle; empty for none.
    void setMessage(const QString& message);
    /// Shown beside the pointer; empty for none.
    void setReadout(const QString& text, const QPoint& pointer);
    const QString& readout() const { return m_readout; }
    /// From the bottom of the colour scale to its top, evenly spaced. Empty where there is none.
    const QStringList& legend() const { return m_legend; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLegend(QPainter& painter) const;

    /// Each over its share of the width.
    QStringList m_captions;
    QString m_message;
    QStringList m_legend;
    QString m_readout;
    QPoint m_pointer;
};

} // namespace boneless
