add_library(boneless_fuzz_targets OBJECT targets.cpp entry.cpp)
target_link_libraries(boneless_fuzz_targets PUBLIC boneless_core)

if(BONELESS_FUZZ)
    add_executable(boneless-fuzz)
    target_link_libraries(boneless-fuzz PRIVATE boneless_fuzz_targets)
    target_link_options(boneless-fuzz PRIVATE -fsanitize=fuzzer)
endif()
