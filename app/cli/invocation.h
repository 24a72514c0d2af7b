#pragma once

#include "core/jobs/posing.h"

#include <functional>

namespace boneless {

enum class Command : std::uint8_t { Info, New, Bake, Pose, Verify };

enum ExitCode : std::uint8_t { Done = 0, BadInput = 1, WrongUsage = 2, CheckMissed = 3 };

/// What the command line asks for.
struct Invocation {
    Command command = Command::Info;
    QStringList inputs;
    /// The arguments that a bake's result depends on, apart from the inputs.
    QStringList flags;
    QString out;
    QString depfile;
    bool json = false;
    bool force = false;
    bool sharesMotion = false;
    int threads = 0;

    bool findsZones = false;
    QStringList pivotFiles;
    PoseRequest pose;

    /// The flags, as changes to lay over each input's project.
    std::vector<std::function<void(Project&)>> overrides;
    /// Changes that name clips, and so wait until the model is read.
    std::vector<std::function<void(Project&, std::span<const Clip>)>> clipOverrides;
};

/// Nothing if the arguments only asked for help or the version, which has been printed. Throws a usage error.
std::optional<Invocation> parseArguments(const QStringList& arguments);

} // namespace boneless
