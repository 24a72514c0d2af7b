#pragma once

#include "core/bake/bake.h"

#include <QImage>

#include <private/qshader_p.h>

namespace boneless {

/// Everything that the viewport draws, with the slow preparation done. Make it on a worker.
class Preview {
public:
    /// Without a bake, only the source shows. Pictures are taken over from `earlier` if it has the same source.
    Preview(Scene scene, std::shared_ptr<const Bake> bake, const Preview* earlier);

    const Scene& scene() const { return m_scene; }
    const Model& model() const { return *m_scene.model; }
    /// May be null.
    const std::shared_ptr<const Bake>& bake() const { return m_bake; }
    const std::vector<BakedClip>& clips() const { return m_clips; }
    const std::vector<QImage>& images() const { return m_images; }
    /// Only with a bake.
    const Player& player() const { return *m_player; }
    /// The error at the top of the heat map's legend, in metres.
    double heatRange() const;

    QShader skeletalShader;
    QShader bakedShader;
    QShader surfaceShader;
    QShader lineVertexShader;
    QShader lineFragmentShader;

private:
    Scene m_scene;
    std::shared_ptr<const Bake> m_bake;
    std::vector<BakedClip> m_clips;
    std::vector<QImage> m_images;
    std::unique_ptr<Player> m_player;
};

enum class ViewMode : std::uint8_t { SideBySide, Overlay, HeatMap };

/// The one clock of both sides. A moment's seconds may run up to its clip's period.
struct Playhead {
    Moment current;
    /// Shows with a weight of 1 - `weight`.
    Moment fadingOut;
    float weight = 1;
};

struct ViewOptions {
    ViewMode mode = ViewMode::SideBySide;
    bool showSkeleton = false;
    /// 0 is the full mesh.
    std::size_t lod = 0;
};

} // namespace boneless
