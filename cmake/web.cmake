# The web page's compiler options, and its libraries under the names that the rooms know them by. scripts/web has put
# their headers or sources in the build folder.
enable_language(C)
set(debian "${PROJECT_BINARY_DIR}/libraries")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_EXTENSIONS ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
get_directory_property(warnings COMPILE_OPTIONS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "-msimd128;-fexceptions;-w")

# Only what the rooms use of Abseil, as one unit. Its own build would take two minutes of a core.
set(abseil base/internal/raw_logging base/internal/throw_delegate container/internal/raw_hash_set numeric/int128
  hash/internal/city hash/internal/hash hash/internal/low_level_hash strings/ascii strings/charconv strings/escaping
  strings/match strings/numbers strings/str_cat strings/str_replace strings/str_split strings/string_view
  strings/internal/charconv_bigint strings/internal/charconv_parse strings/internal/escaping strings/internal/memutil
  strings/internal/utf8)
list(TRANSFORM abseil REPLACE ".+" "${debian}/abseil/absl/\\0.cc")
add_library(abseil STATIC ${abseil})
set_source_files_properties("${debian}/abseil/absl/strings/numbers.cc" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # a name clashes
target_include_directories(abseil SYSTEM PUBLIC "${debian}/abseil")
foreach(name flat_hash_map int128 strings)
  add_library(absl::${name} ALIAS abseil)
endforeach()

set(CMAKE_UNITY_BUILD OFF)
function(c_library name folder)
  list(TRANSFORM ARGN PREPEND "${debian}/${folder}/")
  list(TRANSFORM ARGN APPEND .c)
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} SYSTEM PUBLIC "${debian}/${folder}")
endfunction()
c_library(zlib zlib adler32 compress crc32 deflate inffast inflate inftrees trees zutil)
c_library(qrencode qrencode bitstream mask mmask mqrspec qrencode qrinput qrspec rsecc split)
target_compile_definitions(qrencode PRIVATE STATIC_IN_RELEASE=static MAJOR_VERSION=4 MINOR_VERSION=1 MICRO_VERSION=1 VERSION="4")
add_library(ZLIB::ZLIB ALIAS zlib)
add_library(PkgConfig::qrencode ALIAS qrencode)
set(CMAKE_UNITY_BUILD ON)

# Some are only headers. The browser does the work of the rest, through the files in src/host/web/bodies.
add_library(headers INTERFACE)
target_include_directories(headers SYSTEM INTERFACE "${debian}/include" "${PROJECT_SOURCE_DIR}/src/host/web/include")
target_compile_definitions(headers INTERFACE FMT_HEADER_ONLY)
foreach(name fmt::fmt tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json utfcpp PkgConfig::highway PkgConfig::epoxy
    PkgConfig::sdl_ttf PkgConfig::sdl_image ICU::uc ICU::i18n Threads::Threads fonts)
  add_library(${name} ALIAS headers)
endforeach()
set(native_bodies base/worker_thread.cpp base/linux.cpp unicode/text.cpp unicode/locale.cpp engine/life/huge_pages.cpp
  interface/render/fonts.cpp interface/render/picture.cpp)

# What is shortened to 32 bits is a place in memory, of which a page has less than that.
set_directory_properties(PROPERTIES COMPILE_OPTIONS
  "-msimd128;-fexceptions;-fexperimental-library;${warnings};-Wno-shorten-64-to-32")
