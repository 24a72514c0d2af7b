file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(boneless_viewport STATIC ${sources})
set_target_properties(boneless_viewport PROPERTIES AUTOMOC ON)
target_link_libraries(boneless_viewport
    PUBLIC boneless_core Qt6::GuiPrivate Qt6::Widgets
    PRIVATE Qt6::ShaderToolsPrivate Qt6::WidgetsPrivate)
target_precompile_headers(boneless_viewport PRIVATE <QWidget> compat/rhi.h <glm/gtc/quaternion.hpp>)
boneless_embed(boneless_viewport shaders/preview/*)
