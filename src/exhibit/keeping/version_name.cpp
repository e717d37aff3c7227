#include "exhibit/keeping/version_name.h"

#include <fmt/format.h>

#include <charconv>

#include "engine/formats/text.h"

namespace vivarium::exhibit {
namespace {

constexpr std::string_view earlier_folder = "earlier/";

std::optional<std::uint64_t> take_number(std::string_view& text, int base) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return error == std::errc() ? std::optional(number) : std::nullopt;
}

// The window's autosave and the files that it moved aside, and the page's two boards.
bool is_of_an_earlier_release(std::string_view name) {
  if (name == "autosave.rle" || name == "autosave.mc" || name == "lab" || name == "play") return true;
  if (!formats::take(name, earlier_folder)) return false;
  constexpr std::size_t shortest_time = 13;
  const std::size_t time = name.find_first_not_of("0123456789-_");
  if (time < shortest_time || time == std::string_view::npos) return false;
  name.remove_prefix(time);
  formats::take(name, "soup");
  return name == ".rle" || name == ".mc";
}

// FNV-1a, since it must be the same in every build.
DrawingId id_for(std::string_view name) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : name) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return DrawingId{hash};
}

}  // namespace

VersionName VersionName::of(std::uint64_t microseconds, DrawingId drawing, bool is_of_play, formats::Format format) {
  return {microseconds,
          fmt::format("drawings/{}_{:016x}{}{}", microseconds, static_cast<std::uint64_t>(drawing),
                      is_of_play ? "_play" : "", extension(format)),
          drawing, is_of_play};
}

std::optional<VersionName> VersionName::read(const std::string& text) {
  if (is_of_an_earlier_release(text)) return VersionName{0, text, id_for(text), text == "play"};
  std::string_view rest = text;
  const auto time = formats::take(rest, "drawings/") ? take_number(rest, 10) : std::nullopt;
  const auto drawing = formats::take(rest, "_") ? take_number(rest, 16) : std::nullopt;
  const bool is_of_play = formats::take(rest, "_play");
  if (!time || !drawing || (rest != ".rle" && rest != ".mc")) return std::nullopt;
  return VersionName{*time, text, DrawingId{*drawing}, is_of_play};
}

bool VersionName::is_newer_than(const VersionName& other) const {
  const auto order = [](const VersionName& name) {
    return std::tuple{name.microseconds, !name.text.starts_with(earlier_folder), !name.is_of_play,
                      std::string_view(name.text)};
  };
  return order(*this) > order(other);
}

}  // namespace vivarium::exhibit
