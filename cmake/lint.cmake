# The units that scripts/lint has clang-tidy read. Each must parse the libraries' headers, so they are few.
function(lint_unit name)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  set_target_properties(${name} PROPERTIES CXX_EXTENSIONS ON EXPORT_COMPILE_COMMANDS ON)
  target_include_directories(${name} PRIVATE tests)
  target_link_libraries(${name} PRIVATE cli PkgConfig::sdl PkgConfig::sdl_ttf PkgConfig::highway utfcpp)
  target_compile_definitions(${name} PRIVATE HWY_COMPILE_ONLY_STATIC FUZZ_TARGET=try_rules PROGRAM="" LEAK="" TESTS=""
    VIVARIUM_VERSION="" VIVARIUM_SYSTEMD)
endfunction()

file(GLOB_RECURSE sources RELATIVE "${PROJECT_SOURCE_DIR}" src/*.cpp)
file(GLOB_RECURSE checks RELATIVE "${PROJECT_SOURCE_DIR}" tests/*.cpp bench/*.cpp fuzz/*.cpp)
# These define what another file defines too.
set(second_bodies src/base/worker_inline.cpp tests/building/engine_alone.cpp)
set(second_main bench/bare_window.cpp)
list(FILTER sources EXCLUDE REGEX "^src/host/web/")
list(REMOVE_ITEM sources ${second_bodies})
list(REMOVE_ITEM checks ${second_bodies} ${second_main})
lint_unit(1_sources ${sources})
lint_unit(2_checks ${checks})
lint_unit(3_plugin lint/own_code_only.cpp ${second_main})
target_include_directories(3_plugin SYSTEM PRIVATE /usr/lib/llvm-19/include)
lint_unit(4_second_bodies ${second_bodies})

# One kernel again, for the circuits that only AVX-512 has.
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  lint_unit(5_avx512 src/engine/life/plane/leaf_kernel.cpp)
  target_compile_options(5_avx512 PRIVATE -march=icelake-server)
endif()
