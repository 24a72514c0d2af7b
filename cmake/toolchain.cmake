set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Contraction is off so that a bake gives the same bytes on processors with and without fused multiply-add.
if(MSVC)
    add_compile_options(/W3 $<$<BOOL:${BONELESS_WERROR}>:/WX> /utf-8 /permissive- /bigobj /fp:precise)
    set(no_optimisation /Od)
else()
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${BONELESS_WERROR}>:-Werror> -fno-math-errno -ffp-contract=off)
    set(no_optimisation -O0)
    set(short_initialisers -Wno-missing-field-initializers)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(MINGW)
    # GCC does not align Windows' stack for AVX, so the assembler makes every vector move an unaligned one.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj,-muse-unaligned-vector-move>)
endif()
add_compile_definitions(QT_NO_KEYWORDS BONELESS_VERSION="${PROJECT_VERSION}")

if(BONELESS_FUZZ)
    add_compile_options(-O1 -g1 -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined,fuzzer-no-link
                        -fno-sanitize-recover=undefined)
    add_link_options(-fsanitize=address,undefined)
endif()

if(BONELESS_SANITIZE)
    # Instrumented code gives GCC false warnings.
    add_compile_options(-O1 -g1 -Wno-error -D_GLIBCXX_ASSERTIONS -fsanitize=${BONELESS_SANITIZE})
    add_link_options(-fsanitize=${BONELESS_SANITIZE})
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # These two settings let ccache work with precompiled headers.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE}")
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fpch-preprocess>)
    endif()
endif()

find_program(MOLD mold)
if(MOLD AND LINUX)
    add_link_options(-fuse-ld=mold)
endif()

# Compiles files into a target's resources under their paths in the repository.
function(boneless_embed target)
    set(files "")
    foreach(pattern IN LISTS ARGN)
        file(GLOB_RECURSE matches CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${pattern}")
        list(APPEND files ${matches})
    endforeach()
    qt_add_resources(${target} ${target}_files PREFIX / BASE "${PROJECT_SOURCE_DIR}" FILES ${files})
endfunction()
