#include "app/editor/document/playback.h"

namespace boneless {

Playback::Playback()
{
    m_timer.setInterval(16);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
}

void Playback::setClips(std::vector<BakedClip> clips)
{
    const auto same = std::ranges::find(clips, m_wantedClip, &BakedClip::name);
    m_current =
        same == clips.end() ? Moment() : Moment{static_cast<std::size_t>(same - clips.begin()), m_current.seconds};
    m_clips = std::move(clips);
    m_wantedClip = m_clips.empty() ? QString() : clip()->name;
    m_fadingOut = {};
    m_weight = 1;
    Q_EMIT stateChanged();
    Q_EMIT moved();
}

void Playback::selectClip(const QString& name)
{
    m_wantedClip = name;
    const auto found = std::ranges::find(m_clips, name, &BakedClip::name);
    if (found == m_clips.end() || &*found == clip())
        return;
    m_fadingOut = m_current;
    m_fadeLength = m_fadeSeconds;
    m_weight = isPlaying() && m_fadeSeconds > 0 ? 0 : 1;
    m_current = {static_cast<std::size_t>(found - m_clips.begin()), 0};
    Q_EMIT stateChanged();
    Q_EMIT moved();
}

void Playback::trigger(const QString& name, std::size_t number)
{
    if (number < m_clips.size() && m_clips[number].name == name) {
        selectClip(name);
        seek(0);
    } else {
        m_triggered = {number, 0};
    }
    setPlaying(true);
}

void Playback::setPlaying(bool playing)
{
    if (playing == isPlaying())
        return;
    if (playing && clip() != nullptr && playhead().current.seconds >= clip()->duration)
        m_current.seconds = 0;
    m_sinceTick.start();
    if (playing)
        m_timer.start();
    else
        m_timer.stop();
    Q_EMIT stateChanged();
}

void Playback::setRepeating(bool repeating)
{
    m_current = playhead().current;
    m_repeating = repeating;
}

void Playback::seek(double seconds)
{
    setPlaying(false);
    m_triggered = {};
    m_clock = m_current.seconds = clip() != nullptr ? std::clamp(seconds, 0.0, clip()->duration) : 0;
    m_weight = 1;
    Q_EMIT moved();
}

void Playback::stepFrames(int frames)
{
    if (clip() == nullptr || clip()->intervals == 0)
        return;
    // Waves and spins go on from where they stand, however often the clip has looped.
    const double lead = m_clock - playhead().current.seconds;
    seek(clip()->poseTimeOf(std::clamp(frame() + frames, 0, clip()->intervals)));
    m_clock += lead;
    Q_EMIT moved();
}

Moment Playback::withinClip(const Moment& elapsed) const
{
    const BakedClip& baked = m_clips[elapsed.clip];
    return {elapsed.clip, m_repeating && elapsed.seconds > baked.duration ? loopedSeconds(baked, elapsed.seconds)
                                                                          : std::min(elapsed.seconds, baked.duration)};
}

void Playback::setLayer(const QString& clip, const LayerState& layer, bool isInStep)
{
    std::tie(m_layerClip, m_layer, m_isLayerInStep) = std::tie(clip, layer, isInStep);
    Q_EMIT moved();
}

LayerState Playback::layerNow() const
{
    const auto found = std::ranges::find(m_clips, m_layerClip, &BakedClip::name);
    if (found == m_clips.end())
        return {};
    const double phase = clip()->period > 0 ? withinClip(m_current).seconds / clip()->period : 0;
    LayerState layer = m_layer;
    layer.moment = withinClip({static_cast<std::size_t>(found - m_clips.begin()),
                               m_isLayerInStep ? phase * found->period : m_current.seconds});
    return layer;
}

Playhead Playback::playhead() const
{
    return m_clips.empty() ? Playhead() : Playhead{withinClip(m_current),
                                                   withinClip(m_fadingOut),
                                                   static_cast<float>(m_weight),
                                                   m_clock,
                                                   m_triggered,
                                                   layerNow()};
}

int Playback::frame() const
{
    return clip() == nullptr ? 0 : framesAt(*clip(), playhead().current.seconds).first - clip()->firstFrame;
}

void Playback::tick()
{
    // A stall, as while shaders compile, must not skip a short clip.
    constexpr double longestStep = 0.25;
    const double seconds = std::min(static_cast<double>(m_sinceTick.restart()) / 1000, longestStep);
    if (clip() == nullptr)
        return;
    m_clock += seconds;
    m_triggered.seconds += m_triggered.clip > 0 ? seconds : 0;
    // Two clips in step share a cycle, whose length lies between theirs.
    const LayerState layer = layerNow();
    const double cycle =
        glm::mix(clip()->period, m_clips[layer.moment.clip].period, m_isLayerInStep ? layer.weight : 0);
    m_current.seconds += cycle > 0 ? seconds * clip()->period / cycle : seconds;
    m_fadingOut.seconds += seconds;
    m_weight = m_fadeLength > 0 ? std::min(1.0, m_weight + seconds / m_fadeLength) : 1;
    if (const BakedClip& ending = *clip(); m_repeating && m_current.seconds >= ending.period &&
                                           !ending.next.isEmpty() &&
                                           std::ranges::count(m_clips, ending.next, &BakedClip::name) > 0) {
        selectClip(ending.next);
        m_current.seconds = 0;
        m_fadeLength = ending.nextFade;
        m_weight = m_fadeLength > 0 ? 0 : 1;
    }
    if ((!m_repeating || clip()->loop == LoopMode::Once) && m_current.seconds >= clip()->duration && m_weight == 1)
        setPlaying(false);
    Q_EMIT moved();
}

} // namespace boneless
