#pragma once

#include "app/editor/widgets/settings_form.h"
#include "core/project/clip_choice.h"

class QListWidget;

namespace boneless {

class BakeWorker;
class Playback;

/// The list of clips, where ticks choose what is baked, and the settings of the selected one.
class ClipPanel : public QWidget {
    Q_OBJECT

public:
    ClipPanel(Document& document, const BakeWorker& worker, Playback& playback);

private:
    std::span<const Clip> sourceClips() const;
    QString selectedName() const;
    ClipEdit& selectedEdit(Project& project) const;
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
    QListWidget* m_list;
    SettingsForm* m_form;
    std::vector<ClipChoice> m_clips;
};

} // namespace boneless
