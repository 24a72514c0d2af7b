find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets ShaderTools Svg Xml LinguistTools Test)
find_package(assimp REQUIRED)
find_package(draco REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(embree 3 REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(hwy REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(CLI11 REQUIRED)

if(Qt6_VERSION VERSION_GREATER_EQUAL 6.10)
    # From this version, a Qt module no longer brings its private target along.
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate WidgetsPrivate ShaderToolsPrivate)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(CODECS REQUIRED IMPORTED_TARGET libdeflate libisal libwebp libzstd OpenEXR spng stb tinygltf)
find_library(DRACO_LIBRARY draco REQUIRED)

# Debian's Draco exports another version of tinygltf's symbols, so the real tinygltf must come first in every link.
add_library(boneless_codecs INTERFACE)
target_link_libraries(boneless_codecs INTERFACE PkgConfig::CODECS "${DRACO_LIBRARY}")
