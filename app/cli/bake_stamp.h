#pragma once

#include "core/base/error.h"

namespace boneless {

/// What baking one input came to.
struct BakeRecord {
    QString json;
    QString text;
    QStringList warnings;
    bool missesBudget = false;
    /// Paths: all that was read, all that was written, and the manifests among those.
    QStringList sources;
    QStringList outputs;
    QStringList manifests;
};

/// Remembers a bake in the user's cache folder, so that it need not be made again. Without that folder nothing is
/// skipped.
class BakeStamp {
public:
    /// `request` is all that the result depends on, apart from files and this program.
    explicit BakeStamp(const QStringList& request);

    /// The last record, if its sources and outputs are as it left them.
    std::optional<BakeRecord> upToDate() const;
    /// Does nothing if a source has changed since this stamp was made, as the bake may then be stale.
    void keep(const BakeRecord& record) const;

    static void dropOldOnes();

private:
    QString m_path;
    qint64 m_startedAt;
};

} // namespace boneless
