add_executable(boneless-assimp assimp/main.cpp assimp/assimp_scene.cpp assimp/collada_curves.cpp)
target_link_libraries(boneless-assimp PRIVATE boneless_core assimp::assimp Qt6::Xml)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(boneless ${cli_sources})
target_link_libraries(boneless PRIVATE boneless_core CLI11::CLI11)
add_dependencies(boneless boneless-assimp)

# A library, so that tests can drive the real window.
file(GLOB_RECURSE editor_sources CONFIGURE_DEPENDS editor/*.cpp editor/*.h)
list(FILTER editor_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(boneless_editor STATIC ${editor_sources})
set_target_properties(boneless_editor PROPERTIES AUTOMOC ON)
target_link_libraries(boneless_editor PUBLIC boneless_viewport PRIVATE Qt6::Svg)
boneless_embed(boneless_editor resources/icons/*.svg docs/*)
qt_add_resources(boneless_editor front_pages PREFIX / BASE .. FILES ../README.md ../LICENSE ../THIRD-PARTY.md)
target_precompile_headers(boneless_editor PRIVATE <QtWidgets> <glm/gtc/quaternion.hpp>)

add_executable(boneless-editor editor/main.cpp)
target_link_libraries(boneless-editor PRIVATE boneless_editor)
add_dependencies(boneless-editor boneless-assimp)
