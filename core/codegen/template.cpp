#include "core/codegen/template.h"

#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace boneless {

QString selectFeatures(const QString& text, const Features& features, const QString& only)
{
    struct Block {
        QString condition;
        bool isActive;
        bool wasTaken;
    };
    std::vector<Block> blocks;
    const auto holds = [&](const QString& condition) {
        const QString feature = condition.startsWith(u'!') ? condition.mid(1) : condition;
        ensure(features.contains(feature), "a template's feature " + feature + " is known");
        return features[feature] == (feature == condition);
    };
    QStringList kept;
    for (const QString& line : text.split(u'\n')) {
        const QString bare = line.startsWith("// #") ? line.mid(3) : line;
        const QStringList words = bare.startsWith(u'#') ? bare.split(u' ') : QStringList(bare);
        ensure(!blocks.empty() || (words[0] != "#elif" && words[0] != "#else" && words[0] != "#endif"),
               "a template has an #if before each #else and #endif");
        if (words[0] == "#if") {
            blocks.push_back({words.value(1), holds(words.value(1)), holds(words.value(1))});
        } else if (words[0] == "#elif" || words[0] == "#else") {
            blocks.back().isActive = (words[0] == "#else" || holds(words.value(1))) && !blocks.back().wasTaken;
            blocks.back().wasTaken = blocks.back().wasTaken || blocks.back().isActive;
        } else if (words[0] == "#endif") {
            blocks.pop_back();
        } else if (std::ranges::all_of(blocks, &Block::isActive) &&
                   (only.isEmpty() || std::ranges::count(blocks, only, &Block::condition) > 0)) {
            kept << line;
        }
    }
    ensure(blocks.empty(), "a template ends each #if");
    return kept.join(u'\n');
}

QString fillTemplate(const QString& text, const TemplateValues& values, const TemplateLists& lists)
{
    static const QRegularExpression keyOrList(R"(\{\{(\w+)\}\}|^#each (\w+)\n(.*?)^#end\n)",
                                              QRegularExpression::MultilineOption |
                                                  QRegularExpression::DotMatchesEverythingOption);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : keyOrList.globalMatch(text)) {
        const QString name = match.captured(1) + match.captured(2);
        ensure(match.capturedLength(1) > 0 ? values.contains(name) : lists.contains(name),
               "a template's key " + name + " is known");
        result += text.mid(copied, match.capturedStart() - copied) + values.value(match.captured(1));
        int index = 0;
        for (const TemplateValues& item : lists.value(match.captured(2))) {
            TemplateValues own = values;
            own["INDEX"] = QString::number(index++);
            own.insert(item);
            result += fillTemplate(match.captured(3), own);
        }
        copied = match.capturedEnd();
    }
    return result + text.mid(copied);
}

} // namespace boneless
