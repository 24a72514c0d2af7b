#pragma once

#include "core/bake/bake.h"

#include <QTreeWidget>

namespace boneless {

/// Every clip with its tick, number, length, loop, size and error. Ticking one of several selected clips ticks them
/// all.
class ClipList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Number, Length, Loop, Size, Distance };

    ClipList();

    /// Keeps the items that it can, since one may be sending a signal. `bake` may be null.
    void showClips(std::span<const ClipChoice> clips, std::span<const Clip> source, const QStringList& ticked,
                   const Bake* bake, const ClipNumbers& numbers);
    /// Hides the clips whose names have none of the words.
    void filter(const QString& words);

    QString currentName() const;
    bool isCurrentTicked() const;
    QStringList tickedNames() const;
    /// Those that the search leaves in the list.
    QStringList foundNames() const;
    /// The found ones, if the search hides all that is selected.
    QStringList selectedNames() const;

Q_SIGNALS:
    void ticksChanged();

private:
    QString m_words;
};

} // namespace boneless
