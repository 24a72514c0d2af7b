add_subdirectory(fuzz)
if(BONELESS_FUZZ)
    return()
endif()

file(GLOB_RECURSE tests CONFIGURE_DEPENDS *_test.cpp)
file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
if(NOT LINUX)
    # These need Vulkan, or the programs of a Debian system.
    list(FILTER tests EXCLUDE REGEX "shader_test|engine_files_test|batch_test|cli_test|blender_test|damage_test")
    list(FILTER support EXCLUDE REGEX "shader_probe|engine_")
endif()
add_executable(boneless-tests main.cpp ${support} ${tests})
# Most of a test's compile time goes into the same few headers.
set_target_properties(boneless-tests PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 10)
target_link_libraries(boneless-tests PRIVATE boneless_editor boneless_fuzz_targets Qt6::Test)
target_precompile_headers(boneless-tests PRIVATE <QImage> <QTest> <QWidget> <glm/gtc/quaternion.hpp> <nlohmann/json.hpp>)
# The tests themselves need no speed, and compile in half the time.
target_compile_options(boneless-tests PRIVATE ${no_optimisation} ${short_initialisers})
set_source_files_properties(core/zones/zones_test.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON) # It renders.
add_dependencies(boneless-tests boneless boneless-editor)

if(NOT LINUX)
    return() # installer/run-core-tests runs them.
endif()

add_executable(boneless-core-driver runtimes/generic/main.cpp)
target_link_libraries(boneless-core-driver PRIVATE boneless_core)
target_compile_options(boneless-core-driver PRIVATE ${no_optimisation})

# Outside the test suite, and built only on request.
add_executable(boneless-gpu-benchmark EXCLUDE_FROM_ALL benchmarks/gpu_benchmark.cpp)
target_link_libraries(boneless-gpu-benchmark PRIVATE boneless_viewport)
target_compile_options(boneless-gpu-benchmark PRIVATE ${short_initialisers})
add_executable(boneless-benchmarks EXCLUDE_FROM_ALL main.cpp support/testing.cpp support/props.cpp benchmarks/window_benchmark.cpp)
add_executable(boneless-pictures EXCLUDE_FROM_ALL main.cpp support/testing.cpp manual/window_pictures.cpp)
foreach(program IN ITEMS boneless-benchmarks boneless-pictures)
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE boneless_editor Qt6::Test)
    target_compile_options(${program} PRIVATE ${short_initialisers})
endforeach()
target_compile_options(boneless-pictures PRIVATE ${no_optimisation})

foreach(file IN LISTS tests)
    get_filename_component(name "${file}" NAME_WE)
    add_test(NAME ${name} COMMAND boneless-tests ${name})
endforeach()

add_test(NAME window_test_vulkan COMMAND boneless-tests window_test)
set_tests_properties(window_test_vulkan PROPERTIES ENVIRONMENT BONELESS_GRAPHICS=vulkan)
set_tests_properties(window_test window_test_vulkan paint_window_test editor_window_test safety_window_test
                     mask_window_test flow_window_test sharing_window_test PROPERTIES RESOURCE_LOCK keyboard_focus)

get_property(all_tests DIRECTORY PROPERTY TESTS)
set_property(TEST ${all_tests} APPEND PROPERTY ENVIRONMENT QTEST_DISABLE_STACK_DUMP=1)

foreach(name IN ITEMS time files pictures folders answers crowds lods sharing alembic usd streams)
    add_test(NAME ${name}_cases_test COMMAND node --test "${CMAKE_CURRENT_SOURCE_DIR}/cases/${name}.test.js")
endforeach()
foreach(engine IN ITEMS generic unity unreal three)
    add_test(NAME ${engine}_scripts_test COMMAND node --test "${CMAKE_CURRENT_SOURCE_DIR}/runtimes/${engine}/scripts.test.js")
endforeach()
# Each has a display of its own, since Godot's window would take the keyboard from the editor's tests.
set(display 300)
foreach(name IN ITEMS pictures project_life runtime addon crowd)
    math(EXPR display "${display} + 10")
    add_test(NAME godot_${name}_test COMMAND xvfb-run --server-num=${display} --auto-servernum
             node --test "${CMAKE_CURRENT_SOURCE_DIR}/runtimes/godot/${name}.test.js")
endforeach()
# The longest test starts first, so that the others run beside it.
set_tests_properties(godot_pictures_test PROPERTIES COST 1000)
add_test(NAME web_crowds_test COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/runtimes/three/crowds.test.js")
add_test(NAME web_test COMMAND node "${CMAKE_CURRENT_SOURCE_DIR}/runtimes/three/browser.test.js")

# A test that had to leave out the reference models, and did not fail, exits with this code.
get_property(all_tests DIRECTORY PROPERTY TESTS)
set_property(TEST ${all_tests} PROPERTY SKIP_RETURN_CODE 77)
