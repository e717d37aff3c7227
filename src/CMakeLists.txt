include(../cmake/embed.cmake)
include(../cmake/rooms.cmake)

# Each folder is a room and a library. USES names the rooms that it may include, along with all that those may.
room(base LIBRARIES Threads::Threads assets EXCEPT worker_inline.cpp)
room(unicode LIBRARIES ICU::i18n ICU::uc fmt::fmt)

room(engine/life USES base LIBRARIES absl::flat_hash_map PkgConfig::highway absl::strings)
room(engine/formats USES life LIBRARIES absl::flat_hash_map absl::strings utfcpp tomlplusplus::tomlplusplus ZLIB::ZLIB)
room(engine/analysis USES life)

room(exhibit/language USES formats unicode LIBRARIES utfcpp absl::strings)
room(exhibit/board USES formats analysis)
room(exhibit/view USES board)
room(exhibit/catalog USES language board LIBRARIES utfcpp absl::strings)
room(exhibit/settings USES view catalog LIBRARIES absl::strings)
room(exhibit/lab USES settings LIBRARIES utfcpp)
room(exhibit/play USES lab LIBRARIES absl::strings)
room(exhibit/challenges USES lab)
room(exhibit/invent USES lab LIBRARIES absl::strings utfcpp)
room(exhibit/tour USES play challenges)
room(exhibit/kiosk USES challenges)
room(exhibit/share USES board LIBRARIES PkgConfig::qrencode)
room(exhibit/keeping USES play challenges LIBRARIES nlohmann_json::nlohmann_json)
room(exhibit/app USES invent tour kiosk share keeping LIBRARIES absl::strings)

room(host/bundle USES settings LIBRARIES absl::strings nlohmann_json::nlohmann_json)

room(interface/ui USES base unicode LIBRARIES utfcpp)
room(interface/screens USES app ui LIBRARIES utfcpp absl::strings)
room(interface/render USES base LIBRARIES utfcpp fonts PkgConfig::sdl_ttf PkgConfig::sdl_image)

# Libraries that show in a room's headers.
target_link_libraries(base PUBLIC fmt::fmt)
target_link_libraries(life PUBLIC absl::int128)
target_link_libraries(language PUBLIC tomlplusplus::tomlplusplus)
target_link_libraries(render PUBLIC PkgConfig::epoxy)

embed(assets assets ../content/*.toml ../content/*.rule ../shaders/*)

# How far a room is optimized goes by how often its code runs.
set(over_cells board view play ui render)
set(once_a_frame language lab app screens)
set(seldom catalog settings challenges invent tour kiosk share keeping bundle)

if(EMSCRIPTEN)
  compile_rooms(for_speed ROOMS formats analysis ${over_cells})
  compile_rooms(for_size ROOMS ${once_a_frame} ${seldom} OPTIONS -Os)
  add_subdirectory(host/web)
  return()
endif()

embed(fonts font_files ../fonts/*.otf ../fonts/*.ttf)

room(host/platform USES base LIBRARIES PkgConfig::sdl)
room(host/services USES app render platform LIBRARIES absl::strings ICU::uc ZLIB::ZLIB csv)
room(host/journal USES screens services LIBRARIES absl::strings)
room(host/cli USES journal bundle LIBRARIES CLI11::CLI11 EXCEPT main.cpp)

target_link_libraries(services PUBLIC nlohmann_json::nlohmann_json absl::time)

# By itself, so that a program can link worker_inline.cpp in its place.
set_source_files_properties(base/worker_thread.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Only then does the JSON library take a 128-bit number for a whole number.
set_target_properties(journal cli PROPERTIES CXX_EXTENSIONS ON)
target_compile_definitions(cli PRIVATE VIVARIUM_VERSION="${PROJECT_VERSION}")
if(systemd_FOUND)
  target_link_libraries(platform PRIVATE PkgConfig::systemd)
  target_compile_definitions(platform PRIVATE VIVARIUM_SYSTEMD)
endif()

# The newest AVX-512 must be asked for. Arm's SVE vectors have no size, and so cannot be kept in a struct.
set(unwanted_targets "HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128")
# The sanitizers get one instruction set for each width of vector. With SSSE3 as the least, Highway leaves out its
# emulated vectors, which take longest to compile.
if(VIVARIUM_SANITIZE AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  string(APPEND unwanted_targets "|HWY_SSE4|HWY_AVX3")
  target_compile_options(life PUBLIC -mssse3)
endif()
target_compile_definitions(life PUBLIC HWY_WANT_AVX3_DL "HWY_DISABLED_TARGETS=(${unwanted_targets})")

# Every 64-bit Arm has NEON. To choose it at run time, Highway would ask for the AES extension too, which a Raspberry Pi 4
# lacks, and which GCC cannot mix with std::array. This is Highway's only switch for leaving that choice out.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  target_compile_definitions(life PUBLIC TOOLCHAIN_MISS_SYS_AUXV_H)
endif()

# Highway includes these again for each instruction set, so they cannot share a unit with others.
set(kernels engine/life/grid/kernel.cpp engine/life/plane/leaf_kernel.cpp engine/life/plane/patch_kernel.cpp
  engine/life/states/fading_kernel.cpp engine/life/states/byte_kernels.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# Their loops are long chains of logic, and run up to a tenth faster when GCC interleaves those.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS "-fschedule-insns;-fsched-pressure")
endif()
# These checks keep every vector in memory, and the kernels then take minutes to compile. Bounds are still checked.
if(VIVARIUM_SANITIZE AND NOT VIVARIUM_SANITIZE STREQUAL "thread")
  set_source_files_properties(${kernels} PROPERTIES COMPILE_OPTIONS
    "-fno-sanitize-address-use-after-scope;-fno-sanitize=null,alignment,pointer-overflow,object-size,vptr")
endif()
# Optimizing these would take longer than all that they do. A file with options of its own is compiled by itself.
set_source_files_properties(host/cli/command_line.cpp PROPERTIES COMPILE_OPTIONS -O0)
list(APPEND seldom platform services journal cli)
compile_rooms(over_cells ROOMS ${over_cells})
if(VIVARIUM_SANITIZE AND NOT VIVARIUM_FUZZERS)
  compile_rooms(once_a_frame ROOMS ${once_a_frame} OPTIONS -O0)
  compile_rooms(seldom ROOMS ${seldom} OPTIONS -O0)
else()
  compile_rooms(once_a_frame ROOMS ${once_a_frame} OPTIONS $<$<CONFIG:Release>:-O2>)
  compile_rooms(seldom ROOMS ${seldom} OPTIONS $<$<CONFIG:Release>:-O1>)
endif()

if(VIVARIUM_FUZZERS)  # tracing every comparison in their loops over cells would take most of the time
  foreach(name life analysis board view)
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize-coverage=trace-cmp>)
  endforeach()
endif()

add_executable(vivarium host/cli/main.cpp)
target_link_libraries(vivarium PRIVATE cli)
add_dependencies(vivarium room_checks)
set_target_properties(vivarium PROPERTIES UNITY_BUILD OFF)
