#pragma once

#include "app/editor/widgets/settings_form.h"
#include "core/project/clip_choice.h"

namespace boneless {

class BakeWorker;
class ClipList;
class Playback;

/// The list of clips, where ticks choose what is baked, and the settings of the selected one.
class ClipPanel : public QWidget {
    Q_OBJECT

public:
    ClipPanel(Document& document, const BakeWorker& worker, Playback& playback);

Q_SIGNALS:
    /// With the name of the selected clip if that is not baked, and otherwise with none.
    void watchRequested(const QString& clip);

private:
    std::span<const Clip> sourceClips() const;
    QString selectedName() const;
    ClipEdit& selectedEdit(Project& project) const;
    const ClipChoice& selectedClip() const;
    QLayout* createButtons();
    void addClipRows();
    void addEventRows();

    void refreshList();
    void applyTicks();
    void bakeOnly(const QStringList& names);
    void splitSelected();
    void resetSelected();

    Document& m_document;
    const BakeWorker& m_worker;
    Playback& m_playback;
    ClipList* m_list;
    SettingsForm* m_form;
    std::vector<ClipChoice> m_clips;
};

} // namespace boneless
