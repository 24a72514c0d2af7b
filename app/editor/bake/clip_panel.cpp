#include "app/editor/bake/clip_panel.h"

#include "app/editor/bake/clip_list.h"
#include "app/editor/document/bake_worker.h"
#include "app/editor/document/playback.h"
#include "core/jobs/descriptions.h"

#include <QLabel>
#include <QPushButton>

namespace boneless {

ClipPanel::ClipPanel(Document& document, const BakeWorker& worker, Playback& playback)
    : m_document(document),
      m_worker(worker),
      m_playback(playback),
      m_list(new ClipList),
      m_form(new SettingsForm(document))
{
    auto* search = new QLineEdit;
    search->setObjectName("clipSearch");
    search->setPlaceholderText(tr("Search clips"));
    search->setToolTip(tr("Shows only the clips whose names have any of these words."));
    connect(search, &QLineEdit::textChanged, m_list, &ClipList::filter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 0);
    column->addWidget(search);
    column->addWidget(m_list, 1);
    column->addLayout(createButtons());
    column->addWidget(m_form);
    m_form->isApplicable = [this] {
        refreshList();
        return !selectedName().isEmpty();
    };
    addClipRows();
    addEventRows();

    connect(&worker, &BakeWorker::outcomeChanged, m_form, &SettingsForm::refresh);
    connect(m_list, &ClipList::ticksChanged, this, &ClipPanel::applyTicks);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] {
        const QString name = selectedName();
        m_playback.selectClip(name);
        Q_EMIT watchRequested(m_list->isCurrentTicked() ? QString() : name);
        m_form->refresh();
    });
    connect(&playback, &Playback::stateChanged, this, [this] {
        const QList<QTreeWidgetItem*> playing = m_playback.clip() != nullptr
                                                    ? m_list->findItems(m_playback.clip()->name, Qt::MatchExactly)
                                                    : QList<QTreeWidgetItem*>();
        if (!playing.isEmpty() && playing.front() != m_list->currentItem() && m_list->isCurrentTicked() &&
            !m_worker.isBusy())
            m_list->setCurrentItem(playing.front());
    });
    connect(&document, &Document::opened, this, [this, search] {
        const QSignalBlocker blocker(m_list);
        m_list->clear();
        search->clear();
    });
}

std::span<const Clip> ClipPanel::sourceClips() const
{
    const std::shared_ptr<const Source>& source = m_worker.outcome().imported.source;
    return source ? source->clips : std::span<const Clip>();
}

QString ClipPanel::selectedName() const
{
    return m_list->currentName();
}

const ClipChoice& ClipPanel::selectedClip() const
{
    return m_clips[m_list->currentIndex().row()];
}

ClipEdit& ClipPanel::selectedEdit(Project& project) const
{
    return editFor(project.bake, sourceClips(), selectedName());
}

QLayout* ClipPanel::createButtons()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto add = [&](const char* id, const QString& text, const QString& tip, const auto& action) {
        auto* button = new QPushButton(text);
        button->setObjectName(id);
        button->setToolTip(tip);
        button->setMinimumWidth(40);
        connect(button, &QPushButton::clicked, this, [this, action] {
            if (!selectedName().isEmpty())
                action();
        });
        row->addWidget(button);
    };
    add("allClips", tr("All"), tr("Bake every clip in the list. After a search, those are the clips that it found."),
        [this] {
            const QStringList found = m_list->foundNames();
            if (!found.isEmpty())
                bakeOnly(found.size() == m_list->topLevelItemCount() ? QStringList() : found);
        });
    add("onlyClip", tr("Only"), tr("Bake the selected clips alone."), [this] {
        if (const QStringList selected = m_list->selectedNames(); !selected.isEmpty())
            bakeOnly(selected);
    });
    add("splitClip", tr("Split"), tr("Cut the selected clip in two at the playhead."), [this] { splitSelected(); });
    add("resetClip", tr("Reset"),
        tr("Drop the selected clip's own settings, or remove it if it was split from another."),
        [this] { resetSelected(); });
    return row;
}

void ClipPanel::addClipRows()
{
    const auto range = [this](auto member) {
        return [this, member](Project& project) -> auto& { return selectedEdit(project).range.*member; };
    };
    m_form->addFold(tr("Selected clip"));
    m_form->addText(
        {"clipName", tr("Name"), tr("What the game calls this clip.")}, {}, [this](Project&) { return selectedName(); },
        [this](Project& project, const QString& name) {
            if (name.isEmpty())
                throw Error(tr("A clip needs a name."));
            renameClip(project, sourceClips(), selectedName(), name);
            availableClips(sourceClips(), project.bake);
            m_playback.selectClip(name);
        });
    m_form->addNumber({"clipStart", tr("Start"), tr("The first source frame, counted from 0.")}, ranges::startFrame,
                      range(&FrameRange::start), tr("Default"));
    m_form->addNumber({"clipFrames", tr("Count"), tr("How many source frames to cover.")}, ranges::frameCount,
                      range(&FrameRange::frames), tr("Default"));
    m_form->addNumber({"clipStep", tr("Step"), tr("Above 1 skips frames, and below 1 adds subframes.")}, ranges::step,
                      range(&FrameRange::step), tr("Default"));
    m_form->addChoice({"clipLoop", tr("At the end"), tr("How this clip plays on past its end.")},
                      {tr("Default"), tr("Loop"), tr("Hold"), tr("Ping-pong"), tr("Loop if its ends meet")},
                      [this](Project& project) -> auto& { return selectedEdit(project).loop; });
    m_form->addChoice({"clipStepped", tr("Frames"), tr("Whether this clip blends between frames, or jumps.")},
                      {tr("Default"), tr("Smooth"), tr("Stepped")},
                      [this](Project& project) -> auto& { return selectedEdit(project).stepped; });

    m_form->addList(
        {"nextClip", tr("Then"), tr("The clip that a game plays when this one ends.")},
        [this](Project&) {
            QStringList names{tr("None")};
            std::ranges::transform(m_clips, std::back_inserter(names), &ClipChoice::name);
            const QString& next = selectedClip().next;
            return std::pair(names, next.isEmpty() ? 0 : static_cast<int>(names.lastIndexOf(next)));
        },
        [this](Project& project, int index) {
            selectedEdit(project).next = index > 0 ? m_clips[index - 1].name : QString();
        });
    m_form->addNumber(
        {"nextFade", tr("Fade to it"), tr("The seconds of the fade to that clip.")},
        Range<double>{0.01, ranges::fade.most},
        [this](Project& project) -> auto& { return selectedEdit(project).nextFade; }, tr("None"));
    m_form->showWhen([this](Project& project) { return !selectedEdit(project).next.isEmpty(); });

    auto* seam = new QLabel;
    seam->setWordWrap(true);
    m_form->addRow({"clipSeam", tr("Loop"), tr("How the clip's end meets its start.")}, seam, [this, seam](Project&) {
        const std::shared_ptr<const Preview>& preview = m_worker.outcome().preview;
        seam->setText(tr("not baked"));
        if (preview && preview->bake()) {
            for (std::size_t clip = 0; clip < preview->bake()->seams.size(); ++clip) {
                if (preview->clips()[clip].name == selectedName())
                    seam->setText(describeSeam(*preview->bake(), clip));
            }
        }
    });
}

void ClipPanel::addEventRows()
{
    const SettingsForm::Row row{"events", tr("Events"), {}};
    auto* name = new QLineEdit;
    name->setPlaceholderText(tr("Name, then Enter"));
    connect(name, &QLineEdit::returnPressed, this, [this, name, row] {
        const ClipEvent event{name->text().trimmed(), std::round(m_playback.playhead().current.seconds * 1e4) / 1e4};
        name->clear();
        if (!event.name.isEmpty())
            m_form->change(row, [&](Project& project) { selectedEdit(project).events.push_back(event); });
    });
    m_form->addRow({"addEvent", tr("Add event"),
                    tr("Marks the playhead's time with a name that the game receives, such as a footstep.")},
                   name, [](Project&) {});

    auto* events = new QComboBox;
    events->setPlaceholderText(tr("Remove an event…"));
    connect(events, &QComboBox::activated, this, [this, row](int index) {
        m_form->change(row, [&](Project& project) {
            std::vector<ClipEvent>& list = selectedEdit(project).events;
            list.erase(list.begin() + index);
        });
    });
    m_form->addRow({"removeEvent", {}, tr("This clip's events.")}, events, [this, events](Project& project) {
        events->clear();
        for (const ClipEvent& event : selectedEdit(project).events)
            events->addItem(fill(tr("%1 at %2 s"), event.name, event.seconds));
        events->setVisible(events->count() > 0);
    });
}

void ClipPanel::refreshList()
{
    std::vector<ClipChoice> chosen;
    try {
        m_clips = availableClips(sourceClips(), m_document.project().bake);
        chosen = chosenClips(sourceClips(), m_document.project().bake);
    } catch (const Error&) {
        // The settings name clips that this source lacks, which the bake reports.
        m_clips = availableClips(sourceClips(), {});
    }
    QStringList ticked;
    std::ranges::transform(chosen, std::back_inserter(ticked), &ClipChoice::name);
    const std::shared_ptr<const Preview>& preview = m_worker.outcome().preview;
    m_list->showClips(m_clips, sourceClips(), ticked, preview ? preview->bake().get() : nullptr,
                      m_document.project().output.numbers);
}

void ClipPanel::applyTicks()
{
    const QStringList names = m_list->tickedNames();
    if (names.isEmpty())
        m_document.edit({}, [](Project&) { throw Error(tr("At least one clip must stay.")); });
    else
        bakeOnly(names);
}

void ClipPanel::bakeOnly(const QStringList& names)
{
    m_document.edit(tr("Choose Clips"), [&](Project& project) {
        project.bake.clips = names;
        // Settings for clips that the source no longer has would keep the bake from running.
        std::erase_if(project.bake.clipEdits, [&](const ClipEdit& edit) {
            bool isNumber = false;
            const uint number = edit.source.toUInt(&isNumber);
            return std::ranges::count(sourceClips(), edit.source, &Clip::name) == 0 &&
                   (!isNumber || number >= sourceClips().size());
        });
    });
}

void ClipPanel::splitSelected()
{
    const QString name = selectedName();
    const bool isPlaying = m_playback.clip() != nullptr && m_playback.clip()->name == name;
    const std::size_t clipsBefore = m_clips.size();
    m_document.edit(tr("Split Clip"), [&](Project& project) {
        splitClip(project.bake, sourceClips(), name, isPlaying ? m_playback.playhead().current.seconds : 0);
    });
    if (m_clips.size() == clipsBefore + 2)
        m_list->setCurrentItem(m_list->topLevelItem(static_cast<int>(clipsBefore)));
}

void ClipPanel::resetSelected()
{
    const ClipChoice clip = selectedClip();
    m_document.edit(tr("Reset Clip"), [&](Project& project) {
        if (!clip.edit)
            return;
        BakeSettings& bake = project.bake;
        if (bake.clipEdits[*clip.edit].split)
            bake.clips.removeAll(clip.name);
        else
            renameClip(project, sourceClips(), clip.name, sourceClips()[clip.sourceClip].name);
        for (ClipEdit& edit : bake.clipEdits)
            edit.next = bake.clipEdits[*clip.edit].split && edit.next == clip.name ? QString() : edit.next;
        bake.clipEdits.erase(bake.clipEdits.begin() + static_cast<std::ptrdiff_t>(*clip.edit));
    });
}

} // namespace boneless
