// Golly's suffix for a bounded grid, such as T100,80 or K40*+1,20.
#include "engine/formats/codecs.h"
#include "engine/formats/rules/rule_text.h"

namespace vivarium::formats {
namespace {

struct Side {
  life::Coord length = -1;
  bool is_twisted = false;
  life::Coord shift = 0;
};

Side take_side(std::string_view& text) {
  Side side;
  if (text.find_first_of("0123456789") == 0) side.length = take_integer(text).value_or(-1);
  side.is_twisted = take(text, "*");
  if (const bool is_forward = take(text, "+"); is_forward || text.starts_with('-')) {
    const auto shift = take_integer(text);
    if (!shift) side.length = -1;
    side.shift = side.length > 0 ? *shift % side.length : shift.value_or(0);
  }
  return side;
}

std::optional<life::Seams> seams_of(char letter, Side across, Side down) {
  using Kind = life::Seams::Kind;
  const bool has_ends = across.length > 0 && down.length > 0;
  const life::Cell shift{across.shift, down.shift};
  if (shift != life::Cell{} && (!has_ends || (shift.x != 0 && shift.y != 0))) return std::nullopt;
  if (letter == 'k') {
    const bool mirrors_y = !across.is_twisted;
    if (!has_ends || (across.is_twisted && down.is_twisted) || (mirrors_y ? shift.x : shift.y) != 0)
      return std::nullopt;
    const auto one_if_it_matters = [](Side side) { return side.shift != 0 && side.length % 2 == 0 ? 1 : 0; };
    return life::Seams{Kind::opposite, !mirrors_y, mirrors_y, {one_if_it_matters(across), one_if_it_matters(down)}};
  }
  if (across.is_twisted || down.is_twisted) return std::nullopt;
  if (letter == 't') return life::Seams{.kind = Kind::opposite, .shift = shift};
  if (shift != life::Cell{}) return std::nullopt;
  if (letter == 'c' && has_ends) return life::Seams{Kind::opposite, true, true};
  if (letter == 's' && has_ends && across.length == down.length) return life::Seams{Kind::adjacent};
  return letter == 'p' ? std::optional(life::Seams{}) : std::nullopt;
}

}  // namespace

life::Surface parse_surface(std::string_view suffix) {
  const std::string small = lowercase(trimmed(suffix)) + ' ';
  std::string_view rest = trimmed(std::string_view(small).substr(1));
  const Side across = take_side(rest);
  const Side down = take(rest, ",") ? take_side(rest) : Side{across.length};
  const auto seams = seams_of(small.front(), across, down);
  const life::Extent size{across.length, down.length};
  if (!seams || !rest.empty() || std::min(size.width, size.height) < 0 ||
      std::max(size.width, size.height) > life::max_grid_side)
    throw base::Error("bad_grid", {{"grid", ":" + excerpt(suffix, 60)}, {"most", life::max_grid_side}});
  if (size == life::Extent{}) return life::open_plane;
  const bool has_ends = size.width > 0 && size.height > 0;
  if (has_ends && *seams == life::Seams{}) return {size, life::Edges::walls};
  if (has_ends && *seams == life::Seams{life::Seams::Kind::opposite}) return {size, life::Edges::wrap};
  return {size, life::Edges::other, *seams};
}

std::string surface_text(life::Surface surface) {
  const auto [kind, mirrors_x, mirrors_y, shift] = surface.seams;
  if (kind == life::Seams::Kind::adjacent) return fmt::format("S{}", surface.size.width);
  char letter = surface.edges == life::Edges::wrap || kind == life::Seams::Kind::opposite ? 'T' : 'P';
  if (mirrors_x || mirrors_y) letter = mirrors_x && mirrors_y ? 'C' : 'K';
  const auto side = [&](life::Coord length, bool mirrors, life::Coord by) {
    return fmt::format("{}{}{}", length, mirrors && letter == 'K' ? "*" : "", by != 0 ? fmt::format("{:+}", by) : "");
  };
  return fmt::format("{}{},{}", letter, side(surface.size.width, mirrors_x, shift.x),
                     side(surface.size.height, mirrors_y, shift.y));
}

}  // namespace vivarium::formats
