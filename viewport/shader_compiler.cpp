#include "viewport/shader_compiler.h"

#include "core/base/files.h"
#include "core/codegen/shader_code.h"
#include "core/codegen/template.h"
#include "viewport/compat/shader_baker.h"

#include <QCache>

#include <mutex>

namespace boneless {

QShader compileShader(const QString& source, QShader::Stage stage)
{
    static std::mutex mutex;
    static QCache<QString, QShader> cache(64);
    const std::scoped_lock lock(mutex);
    if (const QShader* cached = cache.object(source))
        return *cached;

    QShaderBaker baker;
    baker.setGeneratedShaderVariants({QShader::StandardShader});
    baker.setGeneratedShaders({
        {QShader::SpirvShader, QShaderVersion(100)},
        {QShader::GlslShader, QShaderVersion(330)},
        {QShader::GlslShader, QShaderVersion(300, QShaderVersion::GlslEs)},
#if defined(Q_OS_WIN)
        {QShader::HlslShader, QShaderVersion(50)},
#elif defined(Q_OS_DARWIN)
        {QShader::MslShader, QShaderVersion(12)},
#endif
    });
    baker.setSourceString(source.toUtf8(), stage);
    QShader shader = baker.bake();
    if (!shader.isValid())
        throw Error(fill(Tr::tr("The preview shader does not compile: %1"), baker.errorMessage()),
                    Tr::tr("Please report this."));
    cache.insert(source, new QShader(shader));
    return shader;
}

QString previewShaderSource(const QString& file, const Manifest* manifest, const Features& own)
{
    Features features = featuresOf(manifest != nullptr ? *manifest : Manifest());
    features.insert(
        {{"POSED", false}, {"CROWD", false}, {"BUMPS", true}, {"COLORS", true}, {"MAPS", true}, {"HUES", true}});
    features.insert(own);
    TemplateValues values{
        {"LIBRARY", manifest != nullptr ? sharedShaderCode(*manifest, ShadingLanguage::Glsl) : QString()}};
    for (const QString& part : QStringList{"view", "vertex", "instances", "playing", "material", "sunlight"})
        values[part.toUpper()] = fillTemplate(builtInText(fill("shaders/preview/%1.glsl", part)), values);
    return fillTemplate(selectFeatures(builtInText("shaders/preview/" + file), features), values);
}

} // namespace boneless
