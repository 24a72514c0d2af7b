// The core's driver for runtime_tests.js. Its arguments are an export, the number of its layers, and then commands.

#include "core/bake/tracks/sockets.h"
#include "core/export/folder/export_folder.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char** argv)
{
    using namespace boneless;
    struct Play {
        const BakedClip* clip;
        double calledAt = 0;
        double fade = 0;
        double speed = 1;
        double offset = 0;
    };
    const QCoreApplication application(argc, argv);
    const Manifest manifest = ExportFolder(QCoreApplication::arguments()[1]).manifest().bake;
    double time = 0;
    Play playing{manifest.clips.data()};
    Play fading = playing;
    const auto socketIn = [&](const Play& play) {
        const double elapsed = play.offset + (time - play.calledAt) * play.speed;
        const double seconds =
            play.speed == 0 ? std::min(elapsed, play.clip->duration) : loopedSeconds(*play.clip, elapsed);
        return placementAt(manifest.sockets.front(), framesAt(*play.clip, seconds)).position;
    };
    for (const QString& command : QCoreApplication::arguments().mid(3)) {
        const QStringList words = command.split(u' ');
        if (words[0] == "time") {
            time = words[1].toDouble();
        } else if (words[0] == "play") {
            fading = std::exchange(playing, {&*std::ranges::find(manifest.clips, words[1], &BakedClip::name), time,
                                             words[2].toDouble(), words[3].toDouble(), words[4].toDouble()});
        } else {
            const double weight = playing.fade > 0 ? std::min((time - playing.calledAt) / playing.fade, 1.0) : 1;
            const Vec3 place = glm::mix(socketIn(fading), socketIn(playing), weight);
            std::puts(qPrintable(fill("[%1, %2, %3]", place.x, place.y, place.z)));
        }
    }
}
