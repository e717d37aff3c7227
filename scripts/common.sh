# What the scripts share: the Debian packages that each job needs, installing them, and building.
# shellcheck shell=bash disable=SC2034
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(getconf _NPROCESSORS_ONLN)

program_packages=(g++ make cmake pkg-config libsdl2-dev libsdl2-ttf-dev libsdl2-image-dev libepoxy-dev libhwy-dev
  libcli11-dev libtomlplusplus-dev nlohmann-json3-dev libfmt-dev libutfcpp-dev libabsl-dev libicu-dev libgl1-mesa-dri libegl1
  libgles2 zlib1g-dev libqrencode-dev libcsv-dev libsystemd-dev libdecor-0-plugin-1-cairo)
window_packages=(xvfb xauth xdotool)
packaging_packages=(dpkg-dev file)
test_packages=(ccache libgtest-dev libgmock-dev librapidcheck-dev "${window_packages[@]}" openbox wmctrl x11-utils x11-xkb-utils xclip golly bsdutils
  ffmpeg zbar-tools "${packaging_packages[@]}" desktop-file-utils shared-mime-info)
sanitizer_packages=(clang-19 libclang-rt-19-dev jq)
tidy_packages=(clang-tidy-19 clang-19 libclang-19-dev llvm-19-dev)
lint_packages=(libbenchmark-dev clang-format-19 "${tidy_packages[@]}" jq shellcheck)
web_packages=(cmake make ccache bzip2 libhwy-dev libtomlplusplus-dev nlohmann-json3-dev libfmt-dev libutfcpp-dev esbuild
  libharfbuzz-bin woff2)
bench_packages=(libbenchmark-dev golly time "${window_packages[@]}")

installed() { dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed; }

# Installs those of the named packages that are missing. Without apt it does nothing, and CMake names any library that is missing.
require() {
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package; do installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  echo "Installing: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq || echo "Some package lists could not be refreshed; trying with those at hand."
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
} >&2 </dev/null

# Runs a command that starts compilers. They are a tenth quicker with their memory in huge pages.
compiling() { GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=67108864 "$@"; }

# Configures and builds one of CMakePresets.json's presets. Further arguments go to `cmake --build`.
# CMake by itself would heed CXXFLAGS only in a new build folder.
build() (
  cd "$root" &&
    cmake --preset "$1" -DCMAKE_CXX_FLAGS="${CXXFLAGS:-}" --log-level=WARNING >/dev/null &&
    compiling cmake --build --preset "$1" --parallel "$jobs" "${@:2}"
) >&2 </dev/null
