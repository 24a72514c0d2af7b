#pragma once

#include "core/bake/bake.h"
#include "viewport/compat/rhi.h"
#include "viewport/view_state.h"

#include <QImage>

namespace boneless {

/// Everything that the viewport draws, with the slow preparation done. Make it on a worker.
class Preview {
public:
    /// Without a bake, only the source shows. `rigged`, if any, stands in for the source. Pictures are taken over from
    /// `earlier` where it has the same ones.
    Preview(Scene scene, std::shared_ptr<const Bake> bake, std::shared_ptr<const Model> rigged, const Preview* earlier);

    const Scene& scene() const { return m_scene; }
    const Model& model() const { return *m_scene.model; }
    /// What the source's side shows.
    const std::shared_ptr<const Model>& sourceModel() const { return m_sourceModel; }
    /// May be null.
    const std::shared_ptr<const Bake>& bake() const { return m_bake; }
    const std::vector<BakedClip>& clips() const { return m_clips; }
    /// Of the model's source or the source model's.
    const std::vector<QImage>& imagesOf(const Source& source) const { return m_images.at(&source); }
    /// Only with a bake.
    const Player& player() const { return *m_player; }
    /// The error at the top of the heat map's legend while that clip plays, in metres.
    double heatRange(std::size_t clip) const;
    /// Where the model stands.
    float groundHeight() const { return m_groundHeight; }

    /// Whether the bake stands in for motion that a skeleton could play.
    bool hasSkeletalRival() const;
    /// Whether a wave, a spin or a rigged model runs by Playhead::clock.
    bool followsClock() const;
    /// Of the source model. Where its clips are not the baked ones, it plays the one of the same name.
    RigState sourceState(const Playhead& playhead) const;
    /// Of the model itself.
    RigState ownState(const Playhead& playhead) const;
    /// These need a bake. The first gives the layer's bone among the manifest's joints, or -1 for all.
    int jointOf(const LayerState& layer) const;
    DriverInputs inputsAt(const Playhead& playhead, const InstanceValues& instance) const;
    /// Where the bake's vertices are drawn, hidden zones included. Without `instance`, the parts stay at rest.
    std::vector<Vec3> bakedPositions(const Playhead& playhead, const InstanceValues* instance) const;

    QShader skeletalShader;
    /// The bake in one pass. The next three are valid only if its bones can be posed in a pass of their own.
    QShader bakedShader;
    QShader posedShader;
    QShader posingVertexShader;
    QShader posingFragmentShader;
    QShader surfaceShader;
    QShader lineVertexShader;
    QShader lineFragmentShader;
    QShader shadowShader;
    QShader groundVertexShader;
    QShader groundFragmentShader;

private:
    Scene m_scene;
    std::shared_ptr<const Bake> m_bake;
    std::shared_ptr<const Model> m_sourceModel;
    std::vector<BakedClip> m_clips;
    std::map<const Source*, std::vector<QImage>> m_images;
    std::unique_ptr<Player> m_player;
    float m_groundHeight = 0;
};

/// The bake's mesh at a level of detail, without the objects that are hidden at first unless `showsAll`.
Mesh drawnMesh(const Bake& bake, std::size_t level, bool showsAll);

} // namespace boneless
