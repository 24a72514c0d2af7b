#pragma once

#include "core/export/images/image_files.h"

#include <QDir>
#include <QLockFile>

namespace boneless {

/// Replaces files in a folder that others share, all or none. New files wait in a hidden staging folder; a journal
/// there lets the next run undo a replacement that a kill cut short.
class FolderUpdate {
public:
    /// Makes the folder if need be, waits for any other update of it, and undoes one that was cut short.
    explicit FolderUpdate(const QString& folder);
    /// Without finish(), leaves the folder as it was.
    ~FolderUpdate();
    FolderUpdate(const FolderUpdate&) = delete;
    FolderUpdate& operator=(const FolderUpdate&) = delete;

    void stage(const QString& name, const std::function<void(const ByteSink&)>& write);
    void stage(const QString& name, const QByteArray& bytes);
    const QStringList& staged() const { return m_staged; }

    /// Removes `obsolete`, then moves the staged files in, in the order staged. A file that would not change is left
    /// untouched, so that an engine does not import it again.
    void apply(const QStringList& obsolete);
    /// Makes that final. Several folders change together if all are applied before any is finished.
    void finish();

    /// Undoes an update of the folder that was cut short, if there is one.
    static void recover(const QString& folder);

private:
    void rollBack() const;

    QDir m_folder;
    /// The folders that had to be made, from the innermost outward.
    QStringList m_madeFolders;
    QDir m_staging;
    QLockFile m_lock;
    QStringList m_staged;
};

} // namespace boneless
