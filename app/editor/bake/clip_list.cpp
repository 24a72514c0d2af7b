#include "app/editor/bake/clip_list.h"

#include "core/export/manifest/clip_numbers.h"

#include <QHeaderView>

namespace boneless {
namespace {

/// The cells of a baked clip, from its number on.
QStringList bakedCells(const Bake& bake, const BakedClip& clip, std::size_t index)
{
    const Manifest& manifest = bake.manifest;
    const std::size_t texels = manifest.frames.records * manifest.frames.recordTexels(manifest.encoding);
    const std::size_t bytes = texels * bytesPerTexel(manifest.encoding) * (clip.intervals + 1) / manifest.frameCount();
    const std::vector<double>& errors = bake.accuracy.clipErrorsOverTime;
    const double millimetres = index < errors.size() ? errors[index] * millimetresPerMetre : 0;
    return {toText(clip.number), QString::number(clip.duration, 'f', 2),
            std::array{"↻", "→", "↔"}[static_cast<int>(clip.loop)],
            storesFrames(manifest.mode) ? toText((bytes + 999) / 1000) : QString(),
            QString::number(millimetres, 'f', millimetres < 100 ? 1 : 0)};
}

} // namespace

ClipList::ClipList()
{
    setObjectName("clips");
    setToolTip(
        tr("Click a clip to play it, ticked or not. Only ticked clips are baked. Ctrl and Shift select several."));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    setSelectionMode(ExtendedSelection);
    setHeaderLabels({tr("Clip"), "#", tr("s"), "↻", tr("kB"), tr("mm")});
    const QStringList tips{tr("The number by which a game plays it"), tr("Its length in seconds"),
                           tr("Whether it loops (↻), plays once (→) or goes back and forth (↔)"),
                           tr("Its share of the texture"), tr("Its largest error")};
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(16);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    for (int column = Number; column <= Distance; ++column) {
        headerItem()->setToolTip(column, tips[column - Number]);
        headerItem()->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    }
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        {
            const QSignalBlocker blocker(this);
            for (QTreeWidgetItem* other : item->isSelected() ? selectedItems() : QList<QTreeWidgetItem*>())
                other->setCheckState(Name, other->isHidden() ? other->checkState(Name) : item->checkState(Name));
        }
        Q_EMIT ticksChanged();
    });
}

void ClipList::showClips(std::span<const ClipChoice> clips, std::span<const Clip> source, const QStringList& ticked,
                         const Bake* bake, const ClipNumbers& numbers)
{
    const QSignalBlocker blocker(this);
    Manifest numbered;
    if (bake != nullptr) {
        numbered.clips = bake->manifest.clips;
        applyNumbers(numbers, numbered);
    }
    while (std::cmp_greater(topLevelItemCount(), clips.size()))
        delete topLevelItem(topLevelItemCount() - 1);
    for (int row = 0; std::cmp_less(row, clips.size()); ++row) {
        const ClipChoice& clip = clips[row];
        QTreeWidgetItem* item = row < topLevelItemCount() ? topLevelItem(row) : new QTreeWidgetItem(this);
        const auto baked = std::ranges::find(numbered.clips, clip.name, &BakedClip::name);
        QStringList cells{
            {}, QString::number(clip.sourceClip < source.size() ? source[clip.sourceClip].duration : 0, 'f', 2)};
        if (bake != nullptr && baked != numbered.clips.end())
            cells = bakedCells(*bake, *baked, baked - numbered.clips.begin());
        item->setText(Name, clip.name);
        item->setToolTip(Name, "<p>" + clip.name.toHtmlEscaped());
        item->setCheckState(Name, ticked.contains(clip.name) ? Qt::Checked : Qt::Unchecked);
        for (int column = Number; column <= Distance; ++column) {
            item->setText(column, cells.value(column - Number));
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        }
        if (currentItem() == nullptr && clip.name == ticked.value(0))
            setCurrentItem(item);
    }
    headerItem()->setText(Name, fill(tr("Clip (%1 of %2 ticked)"), ticked.size(), clips.size()));
    filter(m_words);
}

void ClipList::filter(const QString& words)
{
    m_words = words;
    const QStringList wanted = words.split(u' ', Qt::SkipEmptyParts);
    for (QTreeWidgetItemIterator item(this); *item != nullptr; ++item)
        (*item)->setHidden(!wanted.isEmpty() && std::ranges::none_of(wanted, [&](const QString& word) {
            return (*item)->text(Name).contains(word, Qt::CaseInsensitive);
        }));
}

QString ClipList::currentName() const
{
    return currentItem() != nullptr ? currentItem()->text(Name) : QString();
}

bool ClipList::isCurrentTicked() const
{
    return currentItem() == nullptr || currentItem()->checkState(Name) == Qt::Checked;
}

QStringList ClipList::tickedNames() const
{
    QStringList names;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (topLevelItem(row)->checkState(Name) == Qt::Checked)
            names << topLevelItem(row)->text(Name);
    }
    return names;
}

QStringList ClipList::foundNames() const
{
    QStringList names;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (!topLevelItem(row)->isHidden())
            names << topLevelItem(row)->text(Name);
    }
    return names;
}

QStringList ClipList::selectedNames() const
{
    QStringList names;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (topLevelItem(row)->isSelected() && !topLevelItem(row)->isHidden())
            names << topLevelItem(row)->text(Name);
    }
    if (!names.isEmpty())
        return names;
    return currentItem() != nullptr && !currentItem()->isHidden() ? QStringList{currentName()} : foundNames();
}

} // namespace boneless
