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
    void describe(const Preview* preview, const ViewOptions& options, int drawn = std::numeric_limits<int>::max());
    /// Shown in the middle; empty for none.
    void setMessage(const QString& message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintLegend(QPainter& painter) const;

    /// Each over its share of the width.
    QStringList m_captions;
    QString m_message;
    /// Metres, or 0 without a heat map.
    double m_heatRange = 0;
};

} // namespace boneless
