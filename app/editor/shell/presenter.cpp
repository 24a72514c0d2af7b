#include "app/editor/shell/presenter.h"

#include "app/editor/document/bake_worker.h"
#include "app/editor/document/document.h"
#include "app/editor/document/playback.h"
#include "viewport/viewport_widget.h"

namespace boneless {

Presenter::Presenter(Document& document, BakeWorker& worker, Playback& playback, ViewportWidget& viewport)
    : m_document(document), m_worker(worker), m_playback(playback), m_viewport(viewport)
{
    connect(&document, &Document::opened, this, [this] {
        m_framedSize = 0;
        m_character = 0;
        m_watched.clear();
        m_worker.forgetSource();
        show(nullptr);
        m_viewport.setMessage(tr("Opening…"));
    });
    connect(&document, &Document::changed, this, [this] { m_worker.bake(m_document.stored()); });
    connect(&worker, &BakeWorker::outcomeChanged, this, &Presenter::showOutcome);
    connect(&worker, &BakeWorker::clipPreviewed, this,
            [this](const QString& clip, const std::shared_ptr<const Preview>& preview) {
                if (clip != m_watched)
                    return;
                show(preview);
                m_playback.seek(0);
                m_playback.setPlaying(true);
            });
    const auto showPlayhead = [this] { m_viewport.setPlayhead(m_playback.playhead()); };
    connect(&playback, &Playback::moved, this, showPlayhead);
    connect(&viewport, &ViewportWidget::previewShown, this, showPlayhead);
}

void Presenter::watch(const QString& clip)
{
    if (std::exchange(m_watched, clip) == clip)
        return;
    if (clip.isEmpty())
        showOutcome();
    else
        m_worker.previewClip(m_document.stored(), clip);
}

void Presenter::showCharacter(std::size_t index)
{
    if (std::exchange(m_character, index) == index)
        return;
    m_watched.clear();
    showOutcome();
}

void Presenter::show(const std::shared_ptr<const Preview>& preview)
{
    m_viewport.setPreview(preview);
    m_playback.setClips(preview ? preview->clips() : std::vector<BakedClip>());
}

void Presenter::showOutcome()
{
    const BakeOutcome& outcome = m_worker.outcome();
    m_viewport.setMessage(outcome.failure.value_or(Problem()).text);
    if (outcome.preview && std::ranges::count(outcome.preview->clips(), m_watched, &BakedClip::name) > 0)
        m_playback.selectClip(std::exchange(m_watched, {}));
    if (!m_watched.isEmpty() && !outcome.failure)
        return;
    show(m_character > 0 && m_character <= outcome.others.size() ? outcome.others[m_character - 1] : outcome.preview);
    if (!outcome.preview)
        return;
    // A part that has just been given a wave should be seen to move.
    const bool showsMotion = outcome.preview->followsClock() || m_playback.clip()->intervals > 0;
    if ((!std::exchange(m_showedMotion, showsMotion) && showsMotion) || m_framedSize == 0)
        m_playback.setPlaying(true);
    if (m_framedSize == 0)
        Q_EMIT modelFirstShown();
    if (const float size = outcome.preview->model().size(); size > 2 * m_framedSize || size < m_framedSize / 2) {
        m_viewport.frameModel();
        m_framedSize = size;
    }
}

} // namespace boneless
