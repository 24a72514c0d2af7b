#include "core/codegen/template.h"

#include <QRegularExpression>

#include <algorithm>
#include <vector>

namespace boneless {

QString selectFeatures(const QString& text, const QSet<QString>& features)
{
    struct Block {
        bool active;
        bool taken;
    };
    const auto holds = [&](const QString& line) {
        const QString condition = line.section(u' ', 1);
        return condition.startsWith(u'!') ? !features.contains(condition.mid(1)) : features.contains(condition);
    };

    std::vector<Block> blocks;
    QStringList kept;
    for (const QString& line : text.split(u'\n')) {
        if (line.startsWith("#if ")) {
            blocks.push_back({holds(line), holds(line)});
        } else if (line.startsWith("#elif ") || line == "#else") {
            blocks.back().active = !blocks.back().taken && (line == "#else" || holds(line));
            blocks.back().taken = blocks.back().taken || blocks.back().active;
        } else if (line == "#endif") {
            blocks.pop_back();
        } else if (std::ranges::all_of(blocks, &Block::active)) {
            kept << line;
        }
    }
    return kept.join(u'\n');
}

QString fillTemplate(const QString& text, const TemplateValues& values, const TemplateLists& lists)
{
    static const QRegularExpression keyOrList(R"(\{\{([A-Z_]+)\}\}|^#each (\w+)\n(.*?)^#end\n)",
                                              QRegularExpression::MultilineOption |
                                                  QRegularExpression::DotMatchesEverythingOption);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : keyOrList.globalMatch(text)) {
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
