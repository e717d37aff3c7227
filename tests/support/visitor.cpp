#include "support/visitor.h"

#include <fmt/format.h>

#include "exhibit/language/english.h"
#include "host/journal/state.h"

namespace vivarium::tests {

base::Rect rect_of(const Json& numbers) { return {numbers.at(0), numbers.at(1), numbers.at(2), numbers.at(3)}; }

Visitor::Visitor(base::Size window, std::uint64_t seed, const services::ExhibitOptions& options,
                 const std::function<void(exhibit::Options&)>& change)
    : presenter_(
          [&] {
            exhibit::Options start = services::exhibit_options(options, seed, log_);
            if (change) change(start);
            return start;
          }(),
          fonts_, {window}),
      player_(presenter_, printed_, {}) {}

void Visitor::play(std::string_view journal) {
  try {
    player_.play(journal, "test");
  } catch (const base::Error& error) {
    throw std::runtime_error(exhibit::in_english(error));
  }
}

void Visitor::click(std::string_view widget) { play(fmt::format("click {}", widget)); }

void Visitor::key(std::string_view chord) { play(fmt::format("key {}", chord)); }

void Visitor::wait(double seconds) { play(fmt::format("wait {}", seconds)); }

void Visitor::point(std::string_view command, base::Point at, std::string_view rest) {
  play(fmt::format("{} {} {} {}", command, at.x, at.y, rest));
}

void Visitor::drag(std::initializer_list<life::Cell> way) {
  point("down", *way.begin());
  for (const life::Cell cell : way) point("move", cell);
  point("up", *std::prev(way.end()));
}

Json Visitor::state() const { return Json::parse(journal::state_of(presenter_)); }

base::Point Visitor::pixel_of(life::Cell cell) const {
  const Json now = state();
  const auto along = [&](std::size_t axis, life::Coord at) {
    return static_cast<float>(now["origin"][axis].get<double>() +
                              (static_cast<double>(at) + 0.5) * now["cell_size"].get<double>());
  };
  return {along(0, cell.x), along(1, cell.y)};
}

life::Pattern Visitor::cells() const { return cells_of(presenter_.exhibit().cells_on_screen().board().cells()); }

bool Visitor::reads(std::string_view words) {
  std::string all;
  for (const base::Layer& layer : presenter_.frame().scene.layers) {
    for (const base::Mark& mark : layer.marks) all += mark.text + ' ';
  }
  return all.find(words) != std::string::npos;
}

}  // namespace vivarium::tests
