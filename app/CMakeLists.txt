add_executable(boneless-assimp assimp/main.cpp assimp/assimp_scene.cpp)
target_link_libraries(boneless-assimp PRIVATE boneless_core assimp::assimp)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(boneless ${cli_sources})
target_link_libraries(boneless PRIVATE boneless_core CLI11::CLI11)
add_dependencies(boneless boneless-assimp)
