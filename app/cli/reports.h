#pragma once

#include "core/export/verify/verify.h"
#include "core/jobs/advice.h"
#include "core/jobs/jobs.h"

/// What the commands print, for people or as JSON.
namespace boneless {

struct InfoReport {
    QString input;
    QStringList objectNames;
    Scene scene;
    std::vector<ModeCost> costs;
    Warnings warnings;
    Project project;
    /// What the automatic mode makes of it, if it can.
    std::optional<Bake> automatic{};
};

QString infoText(const InfoReport& report);
QString infoJson(const InfoReport& report);

QString bakeText(const Bake& bake, std::span<const WrittenExport> exports);
QString bakeJson(const Bake& bake, std::span<const WrittenExport> exports);

/// That report, for a bake that did not have to be made again.
QString skippedJson(const QString& report);

QString verdictText(const Verdict& verdict);
QString verdictJson(const Verdict& verdict);

} // namespace boneless
