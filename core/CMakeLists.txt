file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(boneless_core STATIC ${sources})
target_include_directories(boneless_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(boneless_core
    PUBLIC Qt6::Core glm::glm nlohmann_json::nlohmann_json
    PRIVATE Eigen3::Eigen embree FastFloat::fast_float fmt::fmt hwy::hwy meshoptimizer::meshoptimizer boneless_codecs TBB::tbb)
target_precompile_headers(boneless_core PRIVATE
    <QCoreApplication> <QDir> <QRegularExpression> <QSet> <algorithm> <deque> <map> <memory> <set> <span>
    <glm/gtc/quaternion.hpp>)
set_source_files_properties(base/vector_runs.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
if(embree_VERSION VERSION_GREATER_EQUAL 4)
    set_source_files_properties(mesh/triangle_tree.cpp PROPERTIES COMPILE_DEFINITIONS BONELESS_EMBREE_4)
endif()
boneless_embed(boneless_core core/import/*.py core/import/*.png shaders/lib/* runtimes/*)

file(GLOB translations CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
qt_add_translation(compiled_translations ${translations} OPTIONS -silent)
qt_add_resources(boneless_core translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES ${compiled_translations})
