#include "app/cli/bake_stamp.h"

#include "core/base/files.h"
#include "core/base/json.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace boneless {
namespace {

QDir stampFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/boneless/stamps";
}

QString sizeAndTimeOf(const QString& path)
{
    const QFileInfo file(path);
    return fill("%1 %2", file.size(), file.lastModified().toMSecsSinceEpoch());
}

QStringList namesIn(const QDir& folder, int depth)
{
    QStringList names =
        folder.entryList({"*.obj", "*.mtl", "*.png", "*.jpg", "*.jpeg", "*.tga", "*.bmp"}, QDir::Files, QDir::Name);
    if (depth == 0)
        return names;
    for (const QString& inner : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name))
        names << namesIn(folder.filePath(inner), depth - 1);
    return names;
}

/// Sources count by their contents. So do the names beside them, since a new file may be a missing texture or a further
/// frame.
QString stateOf(const BakeRecord& record)
{
    QStringList facts;
    QStringList folders;
    for (const QString& source : record.sources) {
        facts << fileChecksum(source);
        folders << QFileInfo(source).absolutePath();
    }
    folders.removeDuplicates();
    for (const QString& folder : folders)
        facts << namesIn(folder, record.warnings.isEmpty() ? 0 : 2);
    for (const QString& output : record.outputs)
        facts << sizeAndTimeOf(output);
    return checksumOf(facts.join(u'\n').toUtf8());
}

} // namespace

BakeStamp::BakeStamp(const QStringList& request) : m_startedAt(QDateTime::currentMSecsSinceEpoch())
{
    const QStringList key = request + QStringList{QDir::currentPath(), BONELESS_VERSION,
                                                  sizeAndTimeOf(QCoreApplication::applicationFilePath())};
    m_path = stampFolder().filePath(checksumOf(key.join(QChar(0)).toUtf8()));
}

std::optional<BakeRecord> BakeStamp::upToDate() const
{
    try {
        const Json json = parseJson(readFile(m_path));
        const JsonField root(json);
        BakeRecord record{root["json"].text(),          root["text"].text(),     root["warnings"].texts(),
                          root["misses_budget"].flag(), root["sources"].texts(), root["outputs"].texts(),
                          root["manifests"].texts()};
        return root["state"].text() == stateOf(record) ? std::optional(std::move(record)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

void BakeStamp::keep(const BakeRecord& record) const
{
    const Json json{{"state", jsonOf(stateOf(record))},     {"json", jsonOf(record.json)},
                    {"text", jsonOf(record.text)},          {"warnings", jsonOf(record.warnings)},
                    {"misses_budget", record.missesBudget}, {"sources", jsonOf(record.sources)},
                    {"outputs", jsonOf(record.outputs)},    {"manifests", jsonOf(record.manifests)}};
    const auto changedMeanwhile = [&](const QString& source) {
        const qint64 changedAt = QFileInfo(source).lastModified().toMSecsSinceEpoch();
        return changedAt > m_startedAt && changedAt <= QDateTime::currentMSecsSinceEpoch();
    };
    QFile file(m_path);
    if (std::ranges::none_of(record.sources, changedMeanwhile) && stampFolder().mkpath(".") &&
        file.open(QIODevice::WriteOnly))
        file.write(formatJson(json));
}

void BakeStamp::dropOldOnes()
{
    constexpr int keptDays = 60;
    const QDateTime oldest = QDateTime::currentDateTimeUtc().addDays(-keptDays);
    for (const QFileInfo& stamp : stampFolder().entryInfoList(QDir::Files, QDir::NoSort)) {
        if (stamp.lastModified() < oldest)
            QFile::remove(stamp.filePath());
    }
}

} // namespace boneless
