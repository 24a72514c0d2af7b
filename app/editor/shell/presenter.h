#pragma once

#include <QObject>

#include <memory>

namespace boneless {

class BakeWorker;
class Document;
class Playback;
class Preview;
class ViewportWidget;

/// Decides what the viewport shows, the latest bake of a character or a clip that is only being watched, and
/// keeps it on the clock.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(Document& document, BakeWorker& worker, Playback& playback, ViewportWidget& viewport);

    /// Plays the source's clip without baking it. An empty name goes back to the bake.
    void watch(const QString& clip);
    /// 0 is the project's own, and those that share its motion follow.
    void showCharacter(std::size_t index);

Q_SIGNALS:
    void modelFirstShown();

private:
    void showOutcome();
    void show(const std::shared_ptr<const Preview>& preview);

    const Document& m_document;
    BakeWorker& m_worker;
    Playback& m_playback;
    ViewportWidget& m_viewport;
    QString m_watched;
    std::size_t m_character = 0;
    bool m_showedMotion = false;
    /// The size of the model that the camera was last fitted to; 0 until a newly opened one shows.
    float m_framedSize = 0;
};

} // namespace boneless
