#include "app/cli/console.h"
#include "app/cli/flag_values.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <numeric>

namespace boneless {
namespace {

/// Declares one command's flags. Values are checked as they are parsed, before any file is read.
class Flags {
public:
    Flags(CLI::App& command, Invocation& invocation) : m_command(command), m_invocation(invocation) {}

    void beginGroup(const QString& title) { m_group = title.toStdString(); }

    /// `take` gets every value given, in order.
    CLI::Option* raw(const char* name, const QString& valueName, const QString& help,
                     const std::function<void(const QStringList&)>& take)
    {
        const auto convert = [name, take](const std::vector<std::string>& values) {
            QStringList texts;
            for (const std::string& value : values)
                texts << toText(value);
            try {
                take(texts);
            } catch (const Error& error) {
                throw Error::usage(fill("%1: %2", name, error.cause()), error.remedy());
            }
        };
        return m_command.add_option_function<std::vector<std::string>>(name, convert, help.toStdString())
            ->type_name(valueName.toStdString())
            ->allow_extra_args(name[0] != '-')
            ->expected(1)
            ->take_all()
            ->group(m_group);
    }

    /// A setting with one value, the last given. `field` picks it out of a project.
    void value(const char* name, const QString& valueName, const QString& help, const auto& parse, const auto& field)
    {
        raw(name, valueName, help, [&invocation = m_invocation, parse, field](const QStringList& texts) {
            invocation.overrides.emplace_back(
                [field, parsed = parse(texts.last())](Project& project) { field(project) = parsed; });
        });
    }

    template <NamedEnum Enum>
    void choice(const char* name, const QString& help, const auto& field)
    {
        value(name, allNames<Enum>().join(u'|'), help, parseChoice<Enum>, field);
    }

    template <typename T>
    void number(const char* name, Range<T> range, const QString& help, const auto& field)
    {
        value(
            name, std::is_integral_v<T> ? "N" : "X", help,
            [range](const QString& text) { return parseInRange(text, range); }, field);
    }

    void text(const char* name, const QString& valueName, const QString& help, const auto& field)
    {
        value(name, valueName, help, parseText, field);
    }

    /// A repeatable setting. Its values replace the project's list.
    void list(const char* name, const QString& valueName, const QString& help, const auto& parseAll, const auto& field)
    {
        raw(name, valueName, help, [&invocation = m_invocation, parseAll, field](const QStringList& texts) {
            invocation.overrides.emplace_back(
                [field, parsed = parseAll(texts)](Project& project) { field(project) = parsed; });
        });
    }

    void toggle(const char* name, const QString& help, bool state, const auto& field)
    {
        const auto add = [&invocation = m_invocation, state, field] {
            invocation.overrides.emplace_back([=](Project& project) { field(project) = state; });
        };
        m_command.add_flag_callback(name, add, help.toStdString())->group(m_group);
    }

    /// Comes before the other flags, so that they can override it.
    void preset(const char* name, const QString& help, void (BakeSettings::*apply)())
    {
        const auto add = [&overrides = m_invocation.overrides, apply] {
            overrides.emplace(overrides.begin(), [apply](Project& project) { (project.bake.*apply)(); });
        };
        m_command.add_flag_callback(name, add, help.toStdString())->group(m_group);
    }

    /// A repeatable flag whose values each add a change.
    void change(const char* name, const QString& valueName, const QString& help,
                void (*add)(const QString&, Invocation&))
    {
        raw(name, valueName, help, [&invocation = m_invocation, add](const QStringList& texts) {
            for (const QString& text : texts)
                add(text, invocation);
        });
    }

    void own(const char* name, const QString& valueName, const QString& help, QString& target, bool required = false)
    {
        raw(name, valueName, help, [&target](const QStringList& texts) {
            target = parseText(texts.last());
        })->required(required);
    }

    void own(const char* name, const QString& help, bool& target)
    {
        m_command.add_flag(name, target, help.toStdString())->group(m_group);
    }

private:
    CLI::App& m_command;
    Invocation& m_invocation;
    std::string m_group = "Options";
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a path of members, not an expression
#define FIELD(member) [](Project& project) -> auto& { return project.member; }

void addSourceFlags(Flags& flags)
{
    flags.beginGroup(Tr::tr("Source"));
    flags.text("--cache", "FILE", Tr::tr("A PC2 or MDD point cache, or one file of an OBJ sequence"),
               FIELD(import.cache));
    flags.number("--source-fps", ranges::fps,
                 Tr::tr("The frame rate of a cache, sequence or particle table (the file's, or 30)"),
                 FIELD(import.sourceFps));
    flags.toggle("--no-sequence", Tr::tr("Open a numbered OBJ file alone"), false, FIELD(import.sequence));
    flags.toggle("--merge-clips", Tr::tr("Play the model's clips together as one, as when each object has its own"),
                 true, FIELD(import.mergesClips));
    flags.list("--clips-from", "FILE", Tr::tr("Add another file's clips to the rig; repeatable"), std::identity(),
               FIELD(import.clipFiles));
    flags.text("--particles", "FILE", Tr::tr("A CSV table or an animated model whose particles the mesh follows"),
               FIELD(import.particles));
    flags.choice<ParticleBinding>("--bind", Tr::tr("How the mesh follows the particles"), FIELD(import.binding));
    flags.list("--mesh", "NAME", Tr::tr("Keep only this mesh; repeatable"), std::identity(), FIELD(import.meshes));
    flags.number("--scale", ranges::scale, Tr::tr("Scale the model, on top of its own units"), FIELD(import.scale));
    flags.choice<UpAxis>("--up", Tr::tr("The model's up axis, where the file has it wrong"), FIELD(import.up));
    flags.text("--blender", "PROGRAM", Tr::tr("The Blender that opens .blend files"), FIELD(import.blender));
}

void addClipFlags(Flags& flags, bool choosesClips)
{
    flags.beginGroup(Tr::tr("Clips"));
    if (choosesClips)
        flags.list("--clip", "NAME|INDEX", Tr::tr("Bake only this clip; repeatable"), std::identity(),
                   FIELD(bake.clips));
    flags.number("--fps", ranges::fps, Tr::tr("Frames to bake for each second (the file's rate)"), FIELD(bake.fps));
    flags.number("--start", ranges::startFrame, Tr::tr("The first source frame of each clip, from 0"),
                 FIELD(bake.range.start));
    flags.number("--frames", ranges::frameCount, Tr::tr("How many source frames of each clip"),
                 FIELD(bake.range.frames));
    flags.number("--step", ranges::step, Tr::tr("Above 1 skips frames, below 1 adds subframes; speed stays the same"),
                 FIELD(bake.range.step));
    flags.change("--split", "NAME=[CLIP:]FIRST-LAST", Tr::tr("Make a clip of some frames of another; repeatable"),
                 addSplit);
    flags.change("--rename", "CLIP=NAME", Tr::tr("Rename a clip; repeatable"), addRename);
    flags.change("--range", "CLIP=FIRST-LAST[/STEP]", Tr::tr("The frames and step of one clip; repeatable"), addRange);
    flags.change("--loop", "[CLIP=]auto|loop|once|ping-pong",
                 Tr::tr("How all clips, or one, play on past the end; repeatable"), addLoop);
    flags.change("--blend", "[CLIP=]smooth|stepped", Tr::tr("Whether frames are interpolated; repeatable"), addBlend);
    flags.change("--event", "[CLIP:]NAME@SECONDS", Tr::tr("A named event; repeatable"), addEvent);
    flags.change("--number", "CLIP=N", Tr::tr("The number by which a game plays a clip; repeatable"), addClipNumber);
    flags.change("--trigger-number", "CLIP=N", Tr::tr("The same for a clip of the parts; repeatable"),
                 addTriggerNumber);
    flags.toggle("--root-motion", Tr::tr("Keep the model in place, and export its travel as a track"), true,
                 FIELD(bake.rootMotion));
    flags.toggle("--root-turn", Tr::tr("The same for its travel and its turn"), true, FIELD(bake.rootTurn));
    flags.change("--next", "CLIP=NEXT[@FADE]", Tr::tr("The clip that a game plays when this one ends; repeatable"),
                 addNext);
    flags.toggle("--capsules", Tr::tr("Fit hit capsules to the bones"), true, FIELD(bake.capsules));
    flags.list("--socket", "[NAME=]BONE|piece:N|point:X,Y,Z", Tr::tr("Export a transform track; repeatable"),
               parseSockets, FIELD(bake.sockets));
}

void addBakeFlags(Flags& flags, bool choosesObjects)
{
    flags.beginGroup(Tr::tr("Bake"));
    flags.choice<Mode>("--mode", Tr::tr("What the texture stores (auto)"), FIELD(bake.mode));
    flags.choice<Encoding>("--encoding", Tr::tr("How it stores numbers (packed, or the auto mode's choice)"),
                           FIELD(bake.encoding));
    flags.choice<Normals>("--normals", Tr::tr("How much of the shading frame moves (normal)"), FIELD(bake.normals));
    flags.choice<Components>("--components", Tr::tr("What is kept of each transform (the smallest that loses nothing)"),
                             FIELD(bake.components));
    flags.number("--weights", ranges::weights, Tr::tr("The most bones a vertex (8)"), FIELD(bake.weights));
    flags.number("--bones", ranges::bones, Tr::tr("Fit this many bones to any deformation, for the skin mode"),
                 FIELD(bake.bones));
    flags.value("--corrections", "on|off", Tr::tr("Whether a skin stores its morphs too (on, where there is room)"),
                parseSwitch, FIELD(bake.corrections));
    flags.value("--size", "auto|tight|WxH", Tr::tr("The texture's size; auto is a power of two"), parseSize,
                FIELD(bake.size));
    flags.number("--max-size", ranges::maxSize, Tr::tr("The longest side that the texture may have (8192)"),
                 FIELD(bake.maxSize));
    flags.number("--data-channel", ranges::dataChannel,
                 Tr::tr("The first UV set for per-vertex data, from 0 (the first free one)"), FIELD(bake.dataChannel));
    flags.value("--max-error", "1mm|0.1%",
                Tr::tr("The auto mode finds the smallest bake within it (0.1%); if given, a miss exits with code 3"),
                parseTolerance, FIELD(bake.maxError));
    flags.number("--max-reads", ranges::maxReads, Tr::tr("The most texel reads for a vertex; a miss exits with code 3"),
                 FIELD(bake.maxReads));
    flags.preset("--mobile", Tr::tr("Stands for --max-reads 20 --max-size 2048"), &BakeSettings::suitMobile);
    flags.value("--lods", "N|auto", Tr::tr("Further meshes, each with half the triangles; auto goes down to a proxy"),
                parseLods, FIELD(bake.lods));
    flags.list("--look", "NAME=OBJECT,...", Tr::tr("Name a set of objects that an instance can show; repeatable"),
               parseLooks, FIELD(bake.looks));
    if (choosesObjects)
        flags.list("--show", "NAME,...", Tr::tr("The objects or looks that an instance shows at first (all)"),
                   parseNames, FIELD(bake.shown));

    flags.beginGroup(Tr::tr("Export"));
    flags.list("--engine", allNames<Engine>().join(u'|'), Tr::tr("What to export for (generic); repeatable"),
               parseEngines, FIELD(output.engines));
    flags.choice<Compression>("--compress", Tr::tr("Lossless compression of the texture's file (fast)"),
                              FIELD(output.compression));
    flags.toggle("--exr", Tr::tr("Write the rgba and packed encodings as EXR rather than PNG"), true,
                 FIELD(output.bytesInExr));
    flags.toggle("--glb", Tr::tr("Give Unity GLB rather than FBX"), true, FIELD(output.alwaysGlb));
    flags.number("--pivot-painter", ranges::bandsUvSet,
                 Tr::tr("Also write the parts as Pivot Painter 2 textures, addressed by this UV set"),
                 FIELD(rig.pivotPainterUvSet));
    flags.text("--name", "NAME", Tr::tr("What the exported files are called (the model's name)"), FIELD(name));
}

void addZoneFlags(Flags& flags, Invocation& invocation)
{
    flags.beginGroup(Tr::tr("Zones"));
    flags.change("--layer", "[NAME=]OBJECT,...",
                 Tr::tr("Make a garment of these objects; repeatable, from the inside out"), addLayer);
    flags.list("--garment", "FILE", Tr::tr("Add a model on the same skeleton as an outer garment; repeatable"),
               std::identity(), FIELD(import.garmentFiles));
    flags.own("--find-zones", Tr::tr("Find what each garment covers in the chosen clips"), invocation.findsZones);
    flags.number("--zones-from-uv", ranges::dataChannel, Tr::tr("Read zones from 32 bands of this UV set's U"),
                 FIELD(outfit.zonesFromUvSet));
    flags.number("--zone-bands", ranges::bandsUvSet, Tr::tr("Also write the zones as 32 bands of this UV set's U"),
                 FIELD(outfit.bandsUvSet));
}

#undef FIELD

void addPoseFlags(Flags& flags, Invocation& invocation)
{
    flags.own("--out", "FILE.obj", Tr::tr("The file to write"), invocation.out, true);
    flags.own("--clip", "NAME|INDEX", Tr::tr("The clip (the first)"), invocation.pose.clip);
    flags.raw("--time", "SECONDS", Tr::tr("From the clip's start, and clamped to the clip (0)"),
              [&invocation](const QStringList& texts) {
                  invocation.pose.seconds = parseInRange(texts.last(), Range<double>{-1e30, 1e30});
              });
    flags.raw("--set", "NAME=VALUE", Tr::tr("A parameter, in its own unit; repeatable"),
              [&invocation](const QStringList& texts) {
                  std::ranges::transform(texts, std::back_inserter(invocation.pose.parameters), parseSetting);
              });
    flags.own("--trigger", "NAME|INDEX", Tr::tr("A clip of the parts that plays over the baked one"),
              invocation.pose.trigger);
    flags.raw(
        "--seed", "N", Tr::tr("Vary the instance as this seed does (0: not at all)"),
        [&invocation](const QStringList& texts) { invocation.pose.seed = parseInRange(texts.last(), ranges::seed); });
    flags.raw("--wind", "X,Y,Z[,GUSTS]", Tr::tr("Where the wind blows to, as long as it is strong (1,0,0,0.5)"),
              [&invocation](const QStringList& texts) { invocation.pose.wind = parseWind(texts.last()); });
    flags.raw("--place", "X,Y,Z", Tr::tr("Where the instance stands, for the gusts (0,0,0)"),
              [&invocation](const QStringList& texts) { invocation.pose.place = parsePlace(texts.last()); });
    flags.raw("--hide", "ZONE,...", Tr::tr("Leave out these zones of every layer, by number or name"),
              [&invocation](const QStringList& texts) { invocation.pose.hiddenZones = parseNames(texts); });
    flags.raw("--show", "NAME,...", Tr::tr("Show only these objects or looks"),
              [&invocation](const QStringList& texts) { invocation.pose.shown = parseNames(texts); });
    for (const auto& [name, help] :
         {std::pair("--mix", Tr::tr("Blend in a clip, from this bone down if one is named; repeatable")),
          {"--add", Tr::tr("The same, but add its change since its start, after every --mix")}}) {
        flags.raw(name, "CLIP:TIME:WEIGHT[:BONE]", help,
                  [&invocation, isAdditive = name == std::string_view("--add")](const QStringList& texts) {
                      for (const QString& text : texts)
                          invocation.pose.mixes.push_back(parseMix(text, isAdditive));
                  });
    }
    flags.raw("--lod", "N", Tr::tr("The level of detail, of an export (0)"), [&invocation](const QStringList& texts) {
        invocation.pose.lod = parseInRange(texts.last(), Range<int>{0, 1000});
    });
}

void addCommand(CLI::App& app, Invocation& invocation, Command command, const char* name, const QString& inputName,
                const QString& help)
{
    CLI::App& parser = *app.add_subcommand(name, help.toStdString());
    parser.callback([&invocation, command] { invocation.command = command; });
    Flags flags(parser, invocation);
    flags
        .raw("input", inputName, {},
             [&invocation, &parser, command](const QStringList& texts) {
                 const bool takesSeveral =
                     command == Command::Bake || (command == Command::New && parser.count("--share-motion") > 0);
                 // The value of an unknown flag looks like one more input.
                 if (texts.size() > 1 && parser.remaining_size() == 0 && !takesSeveral)
                     throw Error::usage(fill(Tr::tr("Only one is taken, but there are %1."), quotedList(texts)),
                                        command == Command::New
                                            ? Tr::tr("Put a name with spaces in quotes, or add --share-motion.")
                                            : Tr::tr("Put a name with spaces in quotes."));
                 invocation.inputs = texts;
             })
        ->required();

    if (command != Command::Pose && command != Command::New)
        flags.own("--json", Tr::tr("Print the result as JSON"), invocation.json);
    if (command == Command::Verify)
        return;
    if (command == Command::Pose)
        addPoseFlags(flags, invocation);
    if (command == Command::New) {
        flags.own("--out", "FILE.boneless", Tr::tr("The project to write"), invocation.out, true);
        flags.raw("--pivots-from", "FILE", Tr::tr("Make parts from Pivot Painter 2's EXR and PNG; repeatable"),
                  [&invocation](const QStringList& texts) { invocation.pivotFiles = texts; });
    }
    if (command == Command::Bake) {
        flags.own("--out", "DIR", Tr::tr("The folder to write (the project's, or NAME_export)"), invocation.out);
        flags.own("--depfile", "FILE", Tr::tr("List the files that were read, for Make or Ninja"), invocation.depfile);
    }
    if (command == Command::Bake || command == Command::New)
        flags.own("--share-motion", Tr::tr("Give characters on one skeleton one texture, with the clips of the first"),
                  invocation.sharesMotion);
    flags.own("--force", Tr::tr("Replace files that Boneless did not write, and skip no bake"), invocation.force);
    flags.raw("--threads", "N", Tr::tr("Use at most this many cores (all)"), [&invocation](const QStringList& texts) {
        invocation.threads = parseInRange(texts.last(), Range<int>{1, 1024});
    });
    addSourceFlags(flags);
    addClipFlags(flags, command != Command::Pose);
    addZoneFlags(flags, invocation);
    addBakeFlags(flags, command != Command::Pose);
}

/// How many letters must be added, dropped or changed to make one text of the other.
qsizetype editDistance(const QString& first, const QString& second)
{
    QList<qsizetype> row(second.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : first) {
        qsizetype diagonal = row[0]++;
        for (qsizetype index = 1; index < row.size(); ++index) {
            const qsizetype changed = diagonal + (letter == second[index - 1] ? 0 : 1);
            diagonal = std::exchange(row[index], std::min({changed, row[index] + 1, row[index - 1] + 1}));
        }
    }
    return row.back();
}

void refuseUnknownFlag(const CLI::App& command)
{
    const std::vector<std::string> unused = command.remaining();
    const auto unknown = std::ranges::find_if(unused, [](const std::string& word) { return word.starts_with('-'); });
    if (unknown == unused.end())
        return;
    const QString flag = toText(*unknown).section(u'=', 0, 0);
    QStringList known;
    for (const CLI::Option* option : command.get_options()) {
        for (const std::string& name : option->get_lnames())
            known << "--" + toText(name);
    }
    const QString nearest = std::ranges::min(known, {}, [&](const QString& name) {
        return std::pair(!name.startsWith(flag), editDistance(flag.toLower(), name));
    });
    throw Error::usage(
        fill(Tr::tr("There is no flag %1 for %2. The nearest is %3."), flag, command.get_name(), nearest),
        fill(Tr::tr("See boneless %1 --help."), command.get_name()));
}

} // namespace

std::optional<Invocation> parseArguments(const QStringList& arguments)
{
    Invocation invocation;
    CLI::App app(Tr::tr("Bakes motion into vertex animation textures.").toStdString(), "boneless");
    app.set_version_flag("--version", "Boneless " BONELESS_VERSION);
    app.require_subcommand(1);
    addCommand(app, invocation, Command::Info, "info", "MODEL|PROJECT",
               Tr::tr("Show the contents, warnings, and what each mode would cost"));
    addCommand(app, invocation, Command::New, "new", "MODEL", Tr::tr("Write a project that holds the options given"));
    addCommand(app, invocation, Command::Bake, "bake", "MODEL|PROJECT", Tr::tr("Bake and export"));
    addCommand(app, invocation, Command::Pose, "pose", "MODEL|PROJECT|EXPORT_DIR",
               Tr::tr("Write one pose as OBJ, in metres with Y up"));
    addCommand(app, invocation, Command::Verify, "verify", "EXPORT_DIR",
               Tr::tr("Name what a pipeline has broken in an export"));

    std::vector<std::string> reversed;
    for (qsizetype index = arguments.size() - 1; index > 0; --index)
        reversed.push_back(arguments[index].toStdString());
    try {
        app.parse(reversed);
    } catch (const CLI::CallForHelp&) {
        printResult(toText(app.help()));
        return std::nullopt;
    } catch (const CLI::CallForVersion& version) {
        printResult(toText(version.what()));
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        if (app.get_subcommands().empty())
            throw Error::usage(Tr::tr("The first word must be info, new, bake, pose or verify."),
                               Tr::tr("See boneless --help."));
        refuseUnknownFlag(*app.get_subcommands().front());
        throw Error::usage(toText(error.what()) + u'.',
                           fill(Tr::tr("See boneless %1 --help."), app.get_subcommands().front()->get_name()));
    }
    invocation.flags = arguments.mid(1);
    for (const QString& input : invocation.inputs) {
        // One that is also a flag's value stays, which at worst bakes again what could have been skipped.
        if (invocation.flags.count(input) == 1)
            invocation.flags.removeOne(input);
    }
    invocation.flags.removeAll("--json");
    return invocation;
}

} // namespace boneless
