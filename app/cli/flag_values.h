#pragma once

#include "app/cli/invocation.h"

/// Each of these reads a flag's value, or throws a usage error that says what it should look like.
namespace boneless {

[[noreturn]] void rejectValue(const QString& text, const QString& expected);

template <NamedEnum Enum>
Enum parseChoice(const QString& text)
{
    const std::optional<Enum> value = enumNamed<Enum>(text);
    if (!value)
        rejectValue(text, fill(Tr::tr("one of %1"), allNames<Enum>().join(", ")));
    return *value;
}

double parseInRange(const QString& text, Range<double> range);
int parseInRange(const QString& text, Range<int> range);
QString parseText(const QString& text);
bool parseSwitch(const QString& text);
TextureSize parseSize(const QString& text);
Tolerance parseTolerance(const QString& text);
std::vector<Engine> parseEngines(const QStringList& texts);
std::vector<Socket> parseSockets(const QStringList& texts);

std::pair<QString, float> parseSetting(const QString& text);

void addLayer(const QString& text, Invocation& invocation);
void addSplit(const QString& text, Invocation& invocation);
void addRename(const QString& text, Invocation& invocation);
void addRange(const QString& text, Invocation& invocation);
void addLoop(const QString& text, Invocation& invocation);
void addClipNumber(const QString& text, Invocation& invocation);
void addTriggerNumber(const QString& text, Invocation& invocation);
void addBlend(const QString& text, Invocation& invocation);
void addEvent(const QString& text, Invocation& invocation);
void addNext(const QString& text, Invocation& invocation);

int parseLods(const QString& text);
/// Each text may hold several, with commas between them.
QStringList parseNames(const QStringList& texts);
std::vector<Look> parseLooks(const QStringList& texts);
MixRequest parseMix(const QString& text, bool isAdditive);
Vec3 parsePlace(const QString& text);
Wind parseWind(const QString& text);

} // namespace boneless
