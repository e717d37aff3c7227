#include "interface/screens/staff/visit_charts.h"

#include "engine/formats/text.h"

namespace vivarium::screens {
namespace {

struct Datum {
  std::string name;
  int count = 0;
  std::string note;  // in place of the count
};
using Series = std::vector<Datum>;

float share_of(const Datum& datum, const Series& all) {
  return static_cast<float>(datum.count) /
         static_cast<float>(std::max(std::ranges::max(all, {}, &Datum::count).count, 1));
}

// Only the highest has its count, and names are left out where they would touch.
void column_chart(const Page& page, Rect area, const Series& series) {
  const Rect names = ui::cut_bottom(area, 20, 2);
  ui::cut_top(area, 20);
  const float pitch = std::min(area.w / static_cast<float>(series.size()), 48.F);
  const auto named_every = static_cast<std::size_t>(std::ceil(28 / pitch));
  const Datum& highest = *std::ranges::max_element(series, {}, &Datum::count);
  page.canvas.box({area.x, area.bottom(), area.w, 1.4F}, {.fill = theme::border});
  for (std::size_t index = 0; const Datum& datum : series) {
    Rect room = ui::cut_left(area, pitch).inset(pitch / 8, 0);
    const Rect column = ui::cut_bottom(room, room.h * share_of(datum, series));
    page.canvas.box(column, {page.canvas.palette().live, {}, 3});
    if (&datum == &highest)
      page.canvas.text(Rect::around({column.center().x, column.y - 11}, 60, 20), page.words.number(datum.count),
                       theme::note.in(theme::text), Align::center);
    if (index++ % named_every == 0)
      page.canvas.text(Rect::around({column.center().x, names.center().y}, 28, 20), datum.name, theme::note,
                       Align::center);
  }
}

// As many as there is room for.
void row_chart(const Page& page, Rect area, const Series& series) {
  constexpr float row_height = 30;
  for (const Datum& datum : series) {
    if (area.h < row_height) return;
    Rect row = ui::cut_top(area, row_height);
    page.canvas.text(ui::cut_left(row, row.w * 0.45F, 8), datum.name, theme::caption.in(theme::text));
    page.canvas.text(ui::cut_right(row, 72, 8), datum.note.empty() ? page.words.number(datum.count) : datum.note,
                     theme::caption, Align::right);
    row.w *= share_of(datum, series);
    page.canvas.box(row.inset(0, 8), {page.canvas.palette().newborn, {}, 3});
  }
}

Series endings(const Page& page, const exhibit::VisitSummary& summary) {
  Series series;
  for (const auto& [screen, count] : summary.ended) {
    const std::string key = "visits.screen." + screen;
    series.push_back({page.words.has(key) ? page.words[key] : screen, count});
  }
  std::ranges::stable_sort(series, std::greater(), &Datum::count);
  return series;
}

Series given_up(const Page& page, const exhibit::VisitSummary& summary) {
  Series series;
  for (const auto& one : summary.challenges()) {
    const auto challenge = with_id(page.exhibit.settings().challenges, one.id);
    series.push_back({challenge ? page.words.say(challenge->title, "") : one.id, one.gave_up(),
                      page.words.fill("visits.of", {{"count", one.gave_up()}, {"all", one.tried}})});
  }
  return series;
}

}  // namespace

void visit_charts(const Page& page, Rect& area) {
  const auto& report = page.exhibit.kiosk->report();
  const Words& words = page.words;
  if (!report) return;
  const exhibit::VisitSummary& summary = report->summary;
  if (report->failure || summary.count() == 0) {
    const std::string& none =
        words[page.exhibit.settings().kiosk.counts_file.empty() ? "visits.not_set" : "visits.none"];
    const std::string text = report->failure ? formats::printable(words.say(*report->failure)) : none;
    prose(page, area, text, theme::prose.in(report->failure ? theme::rose : theme::muted), 0);
    return;
  }
  const long median = std::lround(report->median_seconds);
  prose(page, area,
        words.fill("visits.sum", {{"count", summary.count()}, {"minutes", median / 60}, {"seconds", median % 60}}),
        theme::for_visitors, 20);
  if (!summary.skipped.empty()) {
    const std::string cause = formats::printable(words.say(summary.skipped.front()));
    prose(page, area, words.fill("visits.skipped", {{"count", summary.skipped.size()}, {"cause", cause}}),
          theme::caption.in(theme::amber), 12);
  }

  Series days;
  Series hours;
  for (const auto& [day, count] : summary.last_days(14))
    days.push_back({std::to_string(static_cast<unsigned>(std::chrono::year_month_day(day).day())), count});
  for (const auto& [hour, count] : summary.busy_hours()) hours.push_back({std::to_string(hour), count});
  struct Chart {
    std::string_view key;
    Series series;
    decltype(&row_chart) draw;
  };
  const std::array<Chart, 4> charts{{{"visits.by_day", days, column_chart},
                                     {"visits.by_hour", hours, column_chart},
                                     {"visits.ended", endings(page, summary), row_chart},
                                     {"visits.gave_up", given_up(page, summary), row_chart}}};
  ui::flow(area, charts, std::max(area.w / 2 - theme::gap, page.is_phone ? 340.F : 0.F), 216,
           [&](Rect place, const Chart& chart) {
             place = place.inset(page.is_phone ? 0 : 5, 6);
             page.canvas.text(ui::cut_top(place, 16, 10), words[chart.key], theme::label);
             if (!chart.series.empty()) chart.draw(page, place, chart.series);
           });
}

}  // namespace vivarium::screens
