#pragma once

#include "core/parts/driver.h"

#include <QWidget>

namespace boneless {

/// Edits a curve's keys. A drag is reported once, when it ends; Esc cancels it.
class CurveEditor : public QWidget {
    Q_OBJECT

public:
    /// What the keys' times stand for: seconds, or the way from a brush's middle to its rim.
    enum class Across : std::uint8_t { Seconds, Radius };

    explicit CurveEditor(Across across = Across::Seconds);

    /// Ignored during a drag.
    void setKeys(const std::vector<CurveKey>& keys);
    QPointF pixelOf(const CurveKey& key) const;

Q_SIGNALS:
    void keysEdited(const std::vector<boneless::CurveKey>& keys);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF plot() const { return QRectF(rect()).adjusted(34, 10, -10, -fontMetrics().height() - 4); }
    CurveKey keyAt(const QPointF& pixel) const;
    std::optional<std::size_t> keyNear(const QPointF& pixel) const;
    void moveKey(std::size_t index, float seconds, float value);
    void removeSelected();
    void report();

    Across m_across;
    std::vector<CurveKey> m_keys;
    /// As they were when the drag began.
    std::optional<std::vector<CurveKey>> m_beforeDrag;
    std::optional<std::size_t> m_selected;
    /// Seconds across and values up.
    QRectF m_range;
};

} // namespace boneless
