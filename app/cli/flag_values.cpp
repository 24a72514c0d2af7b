#include "app/cli/flag_values.h"

#include "core/project/clip_choice.h"

#include <QRegularExpression>

namespace boneless {
namespace {

/// The pattern's groups, from 1; a group that took no part is empty.
QStringList fieldsOf(const QString& text, const char* pattern, const char* form)
{
    const QRegularExpression expression(QRegularExpression::anchoredPattern(QString(pattern)));
    QStringList fields = expression.match(text).capturedTexts();
    if (fields.isEmpty())
        rejectValue(text, fill(Tr::tr("of the form %1"), form));
    fields.resize(expression.captureCount() + 1);
    return fields;
}

FrameRange parseFrames(const QString& first, const QString& last)
{
    const int start = parseInRange(first, ranges::startFrame);
    return {start, parseInRange(last, Range<int>{start, ranges::startFrame.most}) - start + 1, std::nullopt};
}

void editClip(Invocation& invocation, const QString& clip, const std::function<void(ClipEdit&)>& change)
{
    invocation.clipOverrides.emplace_back([=](Project& project, std::span<const Clip> source) {
        BakeSettings& settings = project.bake;
        const QString first = clip.isEmpty() && !source.empty() ? chosenClips(source, settings).front().name : clip;
        change(editFor(settings, source, first));
    });
}

void addNumber(const QString& text, std::vector<ClipNumber> ClipNumbers::* list, Invocation& invocation)
{
    const QStringList fields = fieldsOf(text, "(.+)=([^=]+)", "CLIP=N");
    const ClipNumber given{fields[1], parseInRange(fields[2], ranges::clipNumber)};
    invocation.overrides.emplace_back([given, list](Project& project) {
        std::erase_if(project.output.numbers.*list, [&](const ClipNumber& held) { return held.name == given.name; });
        (project.output.numbers.*list).push_back(given);
    });
}

} // namespace

void rejectValue(const QString& text, const QString& expected)
{
    throw Error::usage(fill(Tr::tr("\"%1\" is not %2."), text, expected));
}

double parseInRange(const QString& text, Range<double> range)
{
    const std::optional<double> value = parseNumber(text.trimmed().toStdString());
    if (!value || !(*value >= range.least && *value <= range.most))
        rejectValue(text, fill(Tr::tr("a number from %1 to %2"), range.least, range.most));
    return *value;
}

int parseInRange(const QString& text, Range<int> range)
{
    bool isNumber = false;
    const int value = text.toInt(&isNumber);
    if (!isNumber || value < range.least || value > range.most)
        rejectValue(text, fill(Tr::tr("a whole number from %1 to %2"), range.least, range.most));
    return value;
}

QString parseText(const QString& text)
{
    if (text.isEmpty())
        throw Error::usage(Tr::tr("The value is empty."));
    return text;
}

TextureSize parseSize(const QString& text)
{
    const std::optional<TextureSize> size = TextureSize::parse(text);
    if (!size)
        rejectValue(text,
                    fill(Tr::tr("auto, tight, or a size like 512x256 with sides up to %1"), ranges::maxSize.most));
    return *size;
}

bool parseSwitch(const QString& text)
{
    if (text != "on" && text != "off")
        rejectValue(text, Tr::tr("on or off"));
    return text == "on";
}

Tolerance parseTolerance(const QString& text)
{
    const std::optional<Tolerance> tolerance = Tolerance::parse(text);
    if (!tolerance)
        rejectValue(text, Tr::tr("a length like 1mm, or a share of the model's size like 0.1%"));
    return *tolerance;
}

std::pair<QString, float> parseSetting(const QString& text)
{
    const std::optional<double> value = parseNumber(text.section(u'=', -1).trimmed().toStdString());
    if (!text.contains(u'=') || !value || !(std::abs(*value) <= 1e9))
        rejectValue(text, Tr::tr("a parameter and its value, like slide=0.5"));
    return {text.section(u'=', 0, -2), *value};
}

void addLayer(const QString& text, Invocation& invocation)
{
    const bool isNamed = text.contains(u'=');
    const QStringList objects = text.section(u'=', isNamed ? 1 : 0).split(u',', Qt::SkipEmptyParts);
    const QString name = isNamed ? text.section(u'=', 0, 0) : objects.value(0);
    if (name.isEmpty() || objects.isEmpty())
        rejectValue(text, Tr::tr("an object, or a name and its objects, like boots=BootL,BootR"));
    invocation.overrides.emplace_back([=](Project& project) { project.outfit.addGarment(name, objects); });
}

std::vector<Engine> parseEngines(const QStringList& texts)
{
    std::vector<Engine> engines;
    for (const QString& name : texts.join(u',').split(u',')) {
        if (const auto engine = parseChoice<Engine>(name); std::ranges::count(engines, engine) == 0)
            engines.push_back(engine);
    }
    return engines;
}

std::vector<Socket> parseSockets(const QStringList& texts)
{
    constexpr Range<double> coordinate{-1e9, 1e9};
    std::vector<Socket> sockets;
    for (const QString& text : texts) {
        const QStringList fields = fieldsOf(text, "(?:([^=]+)=)?((?:(piece|point|bone):)?(.+))", "[NAME=]BONE");
        Socket& socket = sockets.emplace_back();
        socket.name = fields[1].isEmpty() ? fields[2] : fields[1];
        socket.kind = enumNamed<Socket::Kind>(fields[3]).value_or(Socket::Kind::Bone);
        if (socket.kind == Socket::Kind::Bone) {
            socket.bone = fields[4];
        } else if (socket.kind == Socket::Kind::Piece) {
            socket.piece = parseInRange(fields[4], Range<int>{0, std::numeric_limits<int>::max()});
        } else {
            const QStringList axes = fieldsOf(fields[4], "([^,]+),([^,]+),([^,]+)", "X,Y,Z");
            socket.point = {parseInRange(axes[1], coordinate), parseInRange(axes[2], coordinate),
                            parseInRange(axes[3], coordinate)};
        }
    }
    return sockets;
}

void addSplit(const QString& text, Invocation& invocation)
{
    const QStringList fields = fieldsOf(text, R"(([^=]+)=(?:(.+):)?(\d+)-(\d+))", "NAME=[CLIP:]FIRST-LAST");
    ClipEdit split;
    split.name = fields[1];
    split.split = true;
    split.range = parseFrames(fields[3], fields[4]);
    invocation.clipOverrides.emplace_back([split, take = fields[2]](Project& project, std::span<const Clip> source) {
        BakeSettings& settings = project.bake;
        const std::vector<ClipChoice> clips = availableClips(source, settings);
        const std::size_t clip = clips[findClip(clips, source, take.isEmpty() ? "0" : take)].sourceClip;
        settings.clipEdits.emplace_back(split).source = source[clip].name;
    });
}

void addRename(const QString& text, Invocation& invocation)
{
    const QStringList fields = fieldsOf(text, "(.+)=([^=]+)", "CLIP=NAME");
    invocation.clipOverrides.emplace_back([fields](Project& project, std::span<const Clip> source) {
        renameClip(project, source, fields[1], fields[2]);
    });
}

void addRange(const QString& text, Invocation& invocation)
{
    const QStringList fields = fieldsOf(text, R"((.+)=(\d+)-(\d+)(?:/(.+))?)", "CLIP=FIRST-LAST[/STEP]");
    FrameRange range = parseFrames(fields[2], fields[3]);
    if (!fields[4].isEmpty())
        range.step = parseInRange(fields[4], ranges::step);
    editClip(invocation, fields[1], [range](ClipEdit& edit) { edit.range = range; });
}

void addLoop(const QString& text, Invocation& invocation)
{
    const QStringList fields = fieldsOf(text, "(?:(.+)=)?([^=]+)", "[CLIP=]MODE");
    const auto mode = parseChoice<LoopMode>(fields[2]);
    if (fields[1].isEmpty())
        invocation.overrides.emplace_back([mode](Project& project) { project.bake.loop = mode; });
    else
        editClip(invocation, fields[1], [mode](ClipEdit& edit) { edit.loop = mode; });
}

void addClipNumber(const QString& text, Invocation& invocation)
{
    addNumber(text, &ClipNumbers::clips, invocation);
}

void addTriggerNumber(const QString& text, Invocation& invocation)
{
    addNumber(text, &ClipNumbers::triggers, invocation);
}

void addBlend(const QString& text, Invocation& invocation)
{
    const QStringList fields = fieldsOf(text, "(?:(.+)=)?(smooth|stepped)", "[CLIP=]smooth|stepped");
    const bool stepped = fields[2] == "stepped";
    if (fields[1].isEmpty())
        invocation.overrides.emplace_back([stepped](Project& project) { project.bake.stepped = stepped; });
    else
        editClip(invocation, fields[1], [stepped](ClipEdit& edit) { edit.stepped = stepped; });
}

void addEvent(const QString& text, Invocation& invocation)
{
    const QStringList fields = fieldsOf(text, "(?:(.+):)?([^:]+)@([^@]+)", "[CLIP:]NAME@SECONDS");
    const ClipEvent event{fields[2], parseInRange(fields[3], Range<double>{0, 1e6})};
    editClip(invocation, fields[1], [event](ClipEdit& edit) { edit.events.push_back(event); });
}

void addNext(const QString& text, Invocation& invocation)
{
    const QStringList fields = fieldsOf(text, "([^=]+)=(.+?)(?:@([^@]+))?", "CLIP=NEXT[@FADE]");
    const double fade = fields.value(3).isEmpty() ? 0 : parseInRange(fields[3], ranges::fade);
    editClip(invocation, fields[1],
             [next = fields[2], fade](ClipEdit& edit) { std::tie(edit.next, edit.nextFade) = std::tie(next, fade); });
}

int parseLods(const QString& text)
{
    return text.trimmed().toLower() == "auto" ? lodsDownToProxy : parseInRange(text, Range<int>{0, ranges::lods.most});
}

QStringList parseNames(const QStringList& texts)
{
    QStringList names;
    for (const QString& name : texts.join(u',').split(u',', Qt::SkipEmptyParts))
        names << name.trimmed();
    return names;
}

std::vector<Look> parseLooks(const QStringList& texts)
{
    std::vector<Look> looks;
    for (const QString& text : texts) {
        const QStringList fields = fieldsOf(text, "([^=]+)=(.+)", "NAME=OBJECT,...");
        looks.push_back({fields[1], parseNames({fields[2]})});
    }
    return looks;
}

MixRequest parseMix(const QString& text, bool isAdditive)
{
    // The names of clips and bones may hold colons too.
    const QStringList fields =
        fieldsOf(text, R"((.+?):\s*([-+.\d][^:]*):\s*([-+.\d][^:]*)(?::(.+))?)", "CLIP:TIME:WEIGHT[:BONE]");
    return {fields[1], parseInRange(fields[2], Range<double>{-1e30, 1e30}), parseInRange(fields[3], ranges::share),
            fields.value(4), isAdditive};
}

Vec3 parsePlace(const QString& text)
{
    const QStringList numbers = text.split(u',');
    if (numbers.size() != 3)
        rejectValue(text, "X,Y,Z");
    const auto number = [&](int axis) { return parseInRange(numbers[axis].trimmed(), Range<double>{-1e6, 1e6}); };
    return {number(0), number(1), number(2)};
}

Wind parseWind(const QString& text)
{
    if (text.count(u',') != 3)
        return {parsePlace(text)};
    return {parsePlace(text.section(u',', 0, 2)),
            static_cast<float>(parseInRange(text.section(u',', 3).trimmed(), ranges::share))};
}

} // namespace boneless
