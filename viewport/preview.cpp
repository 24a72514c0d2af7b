#include "viewport/preview.h"

#include "core/base/parallel.h"
#include "core/codegen/shader_code.h"
#include "viewport/shader_compiler.h"

namespace boneless {
namespace {

std::vector<QImage> decodeImages(const std::vector<Image>& images)
{
    constexpr int largestSide = 4096;
    std::vector<QImage> decoded(images.size());
    parallelFor(images.size(), [&](std::size_t index) {
        QImage image = QImage::fromData(images[index].bytes);
        if (std::max(image.width(), image.height()) > largestSide)
            image = image.scaled(largestSide, largestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        decoded[index] = image.convertToFormat(QImage::Format_RGBA8888);
    });
    return decoded;
}

} // namespace

Preview::Preview(Scene scene, std::shared_ptr<const Bake> bake, const Preview* earlier)
    : skeletalShader(compileShader(previewShaderSource("skeletal.vert"), QShader::VertexStage)),
      surfaceShader(compileShader(previewShaderSource("surface.frag"), QShader::FragmentStage)),
      lineVertexShader(compileShader(previewShaderSource("lines.vert"), QShader::VertexStage)),
      lineFragmentShader(compileShader(previewShaderSource("lines.frag"), QShader::FragmentStage)),
      m_scene(std::move(scene)),
      m_bake(std::move(bake)),
      m_clips(m_bake ? m_bake->manifest.clips : m_scene.planClips())
{
    const Source& source = model().source();
    m_images = earlier != nullptr && &earlier->model().source() == &source ? earlier->m_images
                                                                           : decodeImages(source.materials.images);
    if (m_bake) {
        bakedShader =
            compileShader(previewShaderSource("baked.vert", shaderCode(m_bake->manifest, ShadingLanguage::Glsl, "bl")),
                          QShader::VertexStage);
        m_player = std::make_unique<Player>(m_bake->manifest, m_bake->mesh, m_bake->texels);
    }
}

double Preview::heatRange() const
{
    const double worst =
        std::max(m_bake ? std::max(m_bake->accuracy.maxError, m_bake->accuracy.betweenFramesError) : 0, 1e-6);
    const double decade = std::pow(10.0, std::floor(std::log10(worst)));
    return decade * std::ceil(worst / decade);
}

} // namespace boneless
