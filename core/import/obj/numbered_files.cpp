#include "core/import/obj/numbered_files.h"

#include "core/base/error.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace boneless {
namespace {

const QString standIn = R"((#+(\.#+)?|%0?\d?d|\*|\$F\d?))";

/// A dash before the number is a minus sign unless every name has one, right after a letter or a digit.
NumberedFiles filesAround(const QDir& folder, const QStringList& names, QString before, const QString& after)
{
    before.chop(before.endsWith(u'-') ? 1 : 0);
    const QRegularExpression pattern(
        QRegularExpression::anchoredPattern(QRegularExpression::escape(before) + R"((-{0,2})(\d{1,9}(?:\.\d{1,9})?))" +
                                            QRegularExpression::escape(after) + R"(\.(?i:obj|ply))"));
    std::vector<QRegularExpressionMatch> matches;
    qsizetype sharedDashes = !before.isEmpty() && !QStringView(u"_.(").contains(before.back()) ? 1 : 0;
    for (const QString& name : names) {
        if (QRegularExpressionMatch match = pattern.match(name); match.hasMatch()) {
            sharedDashes = std::min(sharedDashes, match.capturedLength(1));
            matches.push_back(std::move(match));
        }
    }
    NumberedFiles files{before, after, {}};
    for (const QRegularExpressionMatch& match : matches)
        files.paths.emplace((match.capturedLength(1) > sharedDashes ? -1 : 1) * match.captured(2).toDouble(),
                            folder.filePath(match.captured()));
    return files;
}

/// Tries each number in the name, whole and with what could be its fraction. Among equals the last one wins.
void tryNumbersOf(const QString& name, const QDir& folder, const QStringList& names, std::optional<NumberedFiles>& best)
{
    static const QRegularExpression number(R"((?<!\d)(?=(\d+)(\.\d+)?))");
    const auto rankOf = [](const NumberedFiles& files) {
        return std::pair(files.looksLikeFrames(), files.paths.size());
    };
    const QString stem = QFileInfo(name).completeBaseName();
    for (const QRegularExpressionMatch& match : number.globalMatch(stem)) {
        for (const qsizetype end : {match.capturedEnd(1), std::max(match.capturedEnd(1), match.capturedEnd(2))}) {
            NumberedFiles files = filesAround(folder, names, stem.left(match.capturedStart(1)), stem.mid(end));
            if (!files.paths.empty() && (!best || rankOf(files) >= rankOf(*best)))
                best = std::move(files);
        }
    }
}

} // namespace

double NumberedFiles::step() const
{
    double step = std::numeric_limits<double>::max();
    for (auto file = std::next(paths.begin()); file != paths.end(); ++file)
        step = std::min(step, file->first - std::prev(file)->first);
    if (paths.size() < 2)
        return 1;
    // Fractions are rounded in names, as a third is to .33.
    return step < 1 ? 1 / std::round(1 / step) : step;
}

double NumberedFiles::missing() const
{
    return std::max(0.0, std::round((paths.rbegin()->first - paths.begin()->first) / step()) + 1 -
                             static_cast<double>(paths.size()));
}

bool NumberedFiles::looksLikeFrames() const
{
    constexpr std::size_t fewestSpacedFrames = 5;
    return paths.size() >= 2 && missing() < std::floor(static_cast<double>(paths.size()) / 2) &&
           (step() <= 1 || paths.size() >= fewestSpacedFrames);
}

std::optional<NumberedFiles> numberedFilesOf(const QString& path)
{
    const QFileInfo info(path);
    const QDir folder = info.isDir() ? QDir(path) : info.dir();
    const auto filesOf = [&](const QString& suffix) {
        return folder.entryList({"*." + suffix}, QDir::Files, QDir::Name);
    };
    const QString likeliest = filesOf("ply").size() > filesOf("obj").size() ? "ply" : "obj";
    const QString suffix = info.isDir() ? likeliest : info.suffix().toLower();
    if (suffix != "obj" && suffix != "ply")
        return std::nullopt;
    const QStringList names = filesOf(suffix);
    std::optional<NumberedFiles> best;
    if (info.isFile()) {
        tryNumbersOf(info.fileName(), folder, names, best);
    } else if (info.isDir()) {
        static const QRegularExpression digits(R"(\d+)");
        QSet<QString> shapes;
        for (const QString& name : names) {
            const qsizetype known = shapes.size();
            shapes.insert(QString(name).replace(digits, "#"));
            if (shapes.size() > known)
                tryNumbersOf(name, folder, names, best);
        }
    } else if (const auto match = QRegularExpression("^(.*?)" + standIn + "([^#%*$]*)$").match(info.completeBaseName());
               match.hasMatch()) {
        best = filesAround(folder, names, match.captured(1), match.captured(4));
    }
    return best && !best->paths.empty() ? best : std::nullopt;
}

QString withoutFramePattern(const QString& name)
{
    static const QRegularExpression pattern(R"([-_. ]*\(?)" + standIn + R"(\)?(?=$|[-_. ]))");
    return QString(name).remove(pattern);
}

Warnings gapWarnings(const NumberedFiles& files)
{
    const auto missing = static_cast<std::uint64_t>(files.missing());
    if (missing == 0)
        return {};
    return {Problem("sequence_has_gaps",
                    fill(Tr::tr("The sequence lacks %1 of its frames, which are interpolated."), missing))};
}

} // namespace boneless
