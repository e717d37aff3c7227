// The lab's panel: what is on the board, whether it runs, and how fast.
#include "interface/screens/lab/lab_parts.h"

namespace vivarium::screens {
namespace {

using exhibit::Content;
using exhibit::Speed;

std::string source_title(const Page& page) {
  const exhibit::Source& source = page.lab.document().source();
  if (source.drawing() && source.about.name.empty())
    return page.words[source.is<exhibit::origin::Paste>() ? "lab.pasted" : "lab.drawing"];
  if (source.is<exhibit::origin::Soup>()) return page.words["lab.soup"];
  const exhibit::Preset* preset = page.exhibit.settings().catalog.find(source.card_id());
  return preset == nullptr ? source.name : preset->in(page.words, "name");
}

void status_row(const Page& page, Rect area) {
  ui::Canvas& canvas = page.canvas;
  const bool running = page.lab.simulation.running();
  const std::string& status = page.words[running ? "lab.running" : "lab.paused"];
  const ui::TextStyle style = theme::strong.sized(14).in(running ? canvas.palette().newborn : theme::muted);

  Rect pill = ui::cut_right(area, canvas.width(status, style) + 46, theme::gap);
  canvas.box(pill, {{}, running ? canvas.palette().newborn.faded(0.4F) : theme::border, pill.h});
  canvas.box(Rect::around(ui::cut_left(pill, 30).center() + Point{3, 0}, 8, 8), {style.color, {}, 4});
  canvas.text(pill, status, style);

  const Point info = ui::cut_right(area, page.offers(Control::info) ? 30 : 0, 6).center();
  canvas.text(area, board_title(page), theme::heading);
  ui::Button button = icon_button_for(page, Control::info, ui::icons().info);
  button.style.color = theme::muted;
  control_button(page, Rect::around(info, 48, theme::button_height), Control::info, button);
}

void counters(const Page& page, Rect area) {
  const auto counter = [&](Rect place, std::string_view label, life::Population value) {
    const std::string digits = page.words.brief_number(value);
    page.canvas.text(ui::cut_top(place, 16, 2), page.words[label], theme::label);
    page.canvas.text(ui::cut_top(place, 38), digits,
                     page.canvas.fitted(digits, theme::counter, place.w - theme::gap, 0));
  };
  const auto [left, right] = ui::columns(area, theme::gap, 1, 1);
  counter(left, "lab.generation", page.lab.board().generation());
  counter(right, "lab.population", page.lab.board().population());
}

void transport_row(const Page& page, Rect area) {
  constexpr float gap = 8;
  const bool cramped = area.w < 360;
  const auto side_button = [&](Control control, const base::Icon& icon, bool has_label) {
    ui::Button button = button_for(page, control, Emphasis::normal, &icon);
    button.stacked = has_label;
    button.style.size = 13;
    if (!has_label) button.label = {};
    return button;
  };
  const ui::Button restart = side_button(Control::restart, ui::icons().restart, !cramped);
  ui::Button forward = side_button(Control::step, ui::icons().step, !cramped);
  const std::string size = "+" + page.words.brief_number(page.lab.simulation.stride);
  if (page.lab.simulation.stride > 1 && !cramped) forward.label = size;
  const auto place = [&](Rect (*cut)(Rect&, float, float), Control control, float width) {
    return page.offers(control) ? cut(area, cramped ? 48 : std::min(width, 104.F), gap) : Rect{};
  };
  const Rect first = place(ui::cut_left, Control::restart, button_width(page.canvas, restart, 10));
  const Rect step = place(ui::cut_right, Control::step, std::max(button_width(page.canvas, forward, 10), 62.F));
  Rect back = place(ui::cut_right, Control::step_back, 52);
  if (!page.offers(Control::toggle_running)) back = {area.x, area.y, area.w + gap + back.w, area.h};
  ui::Button start = button_for(page, Control::toggle_running, Emphasis::primary, &ui::icons().play);
  if (page.lab.simulation.running()) {
    start.label = page.words["lab.pause"];
    start.icon = &ui::icons().pause;
  }
  control_button(page, area, Control::toggle_running, start);
  control_button(page, step, Control::step, forward);
  control_button(page, back, Control::step_back, side_button(Control::step_back, ui::icons().back, false));
  control_button(page, first, Control::restart, restart);
}

void board_row(const Page& page, Rect area) {
  const std::string leads_to = page.words.fill("lab.reset_to", {{"name", source_title(page)}});
  for (const auto& [control, place] :
       offered_columns(page, area, area.w < 360 ? 8 : theme::gap,
                       {{Control::reset, 7.F}, {Control::randomize, 7.F}, {Control::clear, 5.F}})) {
    ui::Button button = button_for(page, control);
    const bool has_room = page.canvas.width(leads_to, theme::note) < place.w - 12 && !source_title(page).empty();
    if (control == Control::reset && !page.session.lessons.lesson())
      button.note = has_room ? leads_to : page.words["lab.reset_plain"];
    control_button(page, place, control, button);
  }
}

std::string_view tier(double rate) {
  if (rate < 1) return "speed.glacial";
  if (rate < 5) return "speed.slow";
  if (rate < 15) return "speed.steady";
  if (rate < 60) return "speed.brisk";
  if (rate > Speed::fastest) return "speed.warp";
  return rate < 300 ? "speed.fast" : "speed.blazing";
}

void speed_row(const Page& page, Rect area) {
  ui::Canvas& canvas = page.canvas;
  const Speed& speed = page.lab.simulation.speed;
  Rect line = ui::cut_top(area, 22);
  std::string rate = rate_text(page.words, speed);
  if (const life::Generation size = page.lab.simulation.stride; size > 1)
    rate = page.words.fill("speed.steps", {{"rate", rate}, {"size", size}});
  canvas.text(ui::cut_right(line, canvas.width(rate, theme::body), theme::gap), rate, theme::body);
  const std::string& pace = page.words[tier(speed.rate())];
  const ui::TextStyle bold = theme::strong.sized(16);
  canvas.text(ui::cut_right(line, std::min(canvas.width(pace, bold), line.w), theme::gap), pace, bold);
  if (line.w > canvas.width(page.words["speed.title"], theme::label))
    canvas.text(line, page.words["speed.title"], theme::label);

  const ui::SliderResponse slider =
      ui::slider(page.ui, info(Control::speed).id, area, static_cast<float>(speed.position()),
                 label_of(Control::speed, page.words), rate);
  if (slider.position) page.request(command::set_speed(*slider.position));
  if (slider.nudge != 0) page.request(slider.nudge > 0 ? Control::faster : Control::slower);
}

}  // namespace

std::string board_title(const Page& page) {
  switch (page.lab.document().content()) {
    case Content::drawing: return page.words["lab.drawing"];
    case Content::soup: return page.words["lab.soup"];
    case Content::nothing: return page.words["lab.nothing"];
    case Content::source: break;
  }
  return source_title(page);
}

std::string rate_text(const Words& words, const Speed& speed) {
  const double rate = speed.rate();
  if (rate < 1) return words.fill("speed.one_every", {{"seconds", words.fraction(1 / rate, 2)}});
  const std::string digits = rate < 3 ? words.fraction(rate, 2) : words.brief_number(static_cast<std::uint64_t>(rate));
  return words.fill("speed.per_second", {{"rate", digits}});
}

void control_panel(const Page& page, const LabLayout& layout) {
  constexpr std::array parts{status_row, counters, transport_row, board_row, speed_row};  // by PanelRow
  page.canvas.box(layout.panel, theme::panel);
  Rect rest = layout.controls;
  const auto rows = panel_rows(page);
  const auto has = [&](PanelRow wanted) {
    return std::ranges::any_of(rows, [&](const auto& row) { return row.first == wanted; });
  };
  if (layout.form == PanelForm::row) {
    const std::array places = ui::columns(rest, 24, 20, 17, 25, 22, 21);
    for (const auto& [row, height] : rows) {
      const Rect place = places.at(static_cast<std::size_t>(row));
      parts.at(static_cast<std::size_t>(row))(page, Rect::around(place.center(), place.w, height));
    }
    return;
  }
  if (layout.form == PanelForm::compact) {
    status_row(page, ui::cut_top(rest, 32, 12));
    const Rect middle = ui::cut_top(rest, 66, 10);
    const auto [left, right] = ui::columns(middle, theme::gap, 1, 1);
    const auto [transport, board] = ui::columns(rest, theme::gap, 1, 1);
    counters(page, (has(PanelRow::speed) ? left : middle).moved({0, 3}));
    transport_row(page, has(PanelRow::board) ? transport : rest);
    board_row(page, has(PanelRow::transport) ? board : rest);
    if (has(PanelRow::speed)) speed_row(page, right);
    return;
  }
  const float gap = (rest.h - height_of(rows, 0)) / static_cast<float>(rows.size() - 1);
  for (const auto& [row, height] : rows) parts.at(static_cast<std::size_t>(row))(page, ui::cut_top(rest, height, gap));
}

}  // namespace vivarium::screens
