#pragma once

#include "viewport/preview.h"

#include <QElapsedTimer>
#include <QTimer>

namespace boneless {

/// The editor's one clock.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    /// Stays in the clip of the same name, if there is one.
    void setClips(std::vector<BakedClip> clips);
    /// Cross-fades while playing. A name that is not baked is remembered for when it is.
    void selectClip(const QString& name);
    /// Plays a clip of the parts from its start: as the clip itself in the parts mode, or else over it.
    void trigger(const QString& name, std::size_t number);
    void setPlaying(bool playing);
    /// Off, a clip stops at its end whatever its own loop mode.
    void setRepeating(bool repeating);
    void setFadeSeconds(double seconds) { m_fadeSeconds = seconds; }
    /// Lays a clip over the one that plays, by the clock or in step with it. The layer's own moment is not used.
    void setLayer(const QString& clip, const LayerState& layer, bool isInStep);
    /// These two pause. Frames are the baked ones, from 0.
    void seek(double seconds);
    void stepFrames(int frames);

    bool isPlaying() const { return m_timer.isActive(); }
    /// Null without clips.
    const BakedClip* clip() const { return m_clips.empty() ? nullptr : &m_clips[m_current.clip]; }
    Playhead playhead() const;
    int frame() const;

Q_SIGNALS:
    void moved();
    /// The clip changed, or playing started or stopped.
    void stateChanged();

private:
    void tick();
    Moment withinClip(const Moment& elapsed) const;
    LayerState layerNow() const;

    std::vector<BakedClip> m_clips;
    QString m_wantedClip;
    /// The seconds in these moments run on past the clip's end.
    Moment m_current;
    Moment m_fadingOut;
    Moment m_triggered;
    QString m_layerClip;
    LayerState m_layer;
    bool m_isLayerInStep = false;
    double m_clock = 0;
    double m_weight = 1;
    /// For a clip that the user chooses, and for the fade that is under way.
    double m_fadeSeconds = 0.3;
    double m_fadeLength = 0;
    bool m_repeating = true;
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
};

} // namespace boneless
