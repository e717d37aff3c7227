# Each folder is a room and a library. A room may use only those above it in this file.
function(room folder)
  get_filename_component(name ${folder} NAME)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC fmt::fmt ${ARGN})
endfunction()

include(../cmake/embed.cmake)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
  ../content/*.toml ../fonts/*.otf ../fonts/*.ttf ../shaders/*)
add_library(assets STATIC)
embed(assets ${embedded})
target_include_directories(assets PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")

add_library(frame INTERFACE)
target_include_directories(frame INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")

room(engine/life absl::int128 PRIVATE absl::flat_hash_map PkgConfig::highway absl::strings Threads::Threads)
room(engine/formats life PRIVATE absl::flat_hash_map absl::strings utfcpp)
room(engine/analysis life)
room(exhibit life formats analysis frame
  PRIVATE assets utfcpp absl::strings ICU::i18n ICU::uc tomlplusplus::tomlplusplus Threads::Threads)
room(interface/ui frame PRIVATE utfcpp)
room(interface/screens exhibit ui)
room(interface/render frame PkgConfig::epoxy PRIVATE assets utfcpp PkgConfig::sdl_ttf PkgConfig::sdl_image)
room(host/platform frame PRIVATE PkgConfig::sdl)
if(systemd_FOUND)
  target_link_libraries(platform PRIVATE PkgConfig::systemd)
  target_compile_definitions(platform PRIVATE VIVARIUM_SYSTEMD)
endif()
room(host/journal screens PRIVATE platform absl::strings nlohmann_json::nlohmann_json)
room(host/cli journal render platform
  PRIVATE absl::strings ICU::uc ZLIB::ZLIB CLI11::CLI11 nlohmann_json::nlohmann_json)
file(GLOB services host/services/*.cpp)
target_sources(cli PRIVATE ${services})
target_compile_definitions(cli PRIVATE VIVARIUM_VERSION="${PROJECT_VERSION}")

# The newest AVX-512 must be asked for. Arm's SVE vectors have no size, and so cannot be kept in a struct.
target_compile_definitions(life PUBLIC HWY_WANT_AVX3_DL
  "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")

# Highway includes these again for each instruction set, so they cannot share a unit with others.
set(kernels engine/life/kernel.cpp engine/life/leaf_kernel.cpp engine/life/patch_kernel.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# These checks keep every vector in memory, and the kernels then take minutes to compile. Bounds are still checked.
if(VIVARIUM_SANITIZE AND NOT VIVARIUM_SANITIZE STREQUAL "thread")
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS
    "-fno-sanitize-address-use-after-scope;-fno-sanitize=null,alignment,pointer-overflow,object-size,vptr")
endif()
if(VIVARIUM_SANITIZE)
  target_compile_options(cli PRIVATE -O0)  # nothing in it is hot, and CLI11 is slow to optimize
endif()

if(VIVARIUM_FUZZERS)  # tracing every comparison in their loops over cells would take most of the time
  foreach(name life analysis exhibit)
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize-coverage=trace-cmp>)
  endforeach()
endif()

add_executable(vivarium host/cli/main.cpp)
target_link_libraries(vivarium PRIVATE cli)
