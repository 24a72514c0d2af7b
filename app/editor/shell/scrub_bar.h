#pragma once

#include "core/bake/measure/measure.h"

#include <QWidget>

namespace boneless {

class Document;
class Playback;
class ViewportWidget;

/// Two lanes. The upper one is the source's whole clip, with the range that is baked, whose ends can be dragged. The
/// lower one is that range, with its frames, its error, the playhead and the events, which can be dragged too.
class ScrubBar : public QWidget {
    Q_OBJECT

public:
    ScrubBar(Document& document, Playback& playback, ViewportWidget& viewport);

    void showWorstFrame(bool staysInClip);
    /// Where to take hold of each.
    QPointF pixelOfEvent(double seconds) const;
    QPointF pixelOfSourceFrame(int frame) const;

protected:
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    enum class Grip : std::uint8_t { Playhead, Event, RangeStart, RangeEnd };

    /// In the source clip's frames.
    struct SourceRange {
        int first = 0;
        int last = 0;
        int intervals = 0;
        double frameSeconds = 0;
    };

    /// Without intervals where the playing clip is none of the source's.
    SourceRange sourceRange() const;
    std::optional<std::size_t> eventAt(const QPointF& pixel) const;
    Grip gripAt(const QPointF& pixel) const;
    double shareAt(const QPointF& pixel) const;
    double xOf(double share) const;
    void editClip(const QString& description, const std::function<void(ClipEdit&)>& change);
    std::vector<FrameError> frameErrors(bool staysInClip) const;
    void paintRange(QPainter& painter) const;
    void paintErrors(QPainter& painter, double duration) const;
    void paintEvents(QPainter& painter, const BakedClip& clip) const;

    Document& m_document;
    Playback& m_playback;
    ViewportWidget& m_viewport;
    Grip m_grip = Grip::Playhead;
    /// As the drag has them so far.
    SourceRange m_draggedRange;
    ClipEvent m_draggedEvent;
    double m_draggedSeconds = 0;
};

} // namespace boneless
