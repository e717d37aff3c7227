#include "host/journal/random_visitors.h"

namespace vivarium::journal {

using base::Phase;
using base::Pointer;

constexpr int between_excesses = 12;  // visitors
constexpr int between_things = 6;

base::Point RandomVisitors::anywhere(base::Rect area) {
  const auto share = [this] { return static_cast<float>(below(1000)) / 1000; };
  const float x = area.x + share() * area.w;
  return {x, area.y + share() * area.h};
}

void RandomVisitors::plan_fingers(base::Rect area, int count, bool lifts) {
  const int first = below(20);
  for (const Phase phase : {Phase::down, Phase::move, Phase::move, lifts ? Phase::up : Phase::move}) {
    for (int finger = first; finger < first + count; ++finger)
      planned_.emplace_back(Pointer{finger, phase, anywhere(area)});
  }
}

void RandomVisitors::plan_excess() {
  const auto tap = [this](std::initializer_list<std::string_view> widgets) {
    for (const std::string_view widget : widgets) planned_.emplace_back(Tap{widget});
  };
  const auto hammer = [this](std::string_view widget, bool is_patient) {
    planned_.insert(planned_.end(), 10 + static_cast<std::size_t>(below(30)), Tap{widget, is_patient});
  };
  tap({"play", "close", "lab", "close", "more", "edges.open", "close", "randomize", "more", "rule", "rule.seeds",
       "close", "more", "goto"});
  tap({std::array{"pad.1", "pad.2", "pad.3"}.at(static_cast<std::size_t>(below(3))), "pad.000", "submit"});
  tap({"tool.select", "select_all", "copy", "paste"});
  hammer("rotate", false);
  hammer("board", below(2) == 0);
  tap({"tool.draw", "board", "tool.whatif", "board", "undo", "undo", "redo"});
  hammer("randomize", false);
}

void RandomVisitors::plan_things(base::Rect window) {
  const auto tap = [this](std::initializer_list<std::string_view> widgets) {
    for (const std::string_view widget : widgets) planned_.emplace_back(Tap{widget});
  };
  const exhibit::WorldList& worlds = exhibit::built_in_worlds();
  static const std::vector<std::string> ids = [&] {
    std::vector<std::string> all;
    for (const exhibit::SharedWorld& world : worlds) all.push_back(widget_id(*world));
    return all;
  }();
  tap({"play", "things", "creature.glider-gun", "worlds",
       ids.at(static_cast<std::size_t>(below(static_cast<int>(ids.size()))))});
  plan_fingers(window, 3, true);
  tap({"things", "name", "letter.a", "letter.w", "name.build"});
  planned_.insert(planned_.end(), 25, Tap{"name board", true});
  tap({"things", "match", "match.start"});
  for (int turn = 0; turn < 4; ++turn) plan_fingers(window, 2, true);
  tap({"match.stop", "close", "play", "lab", "more", "invent", "starter.epidemic", "compare", "sentence.add",
       "state.add"});
}

void RandomVisitors::take_next_step(screens::Presenter& presenter) {
  if (const auto* input = std::get_if<base::Input>(&planned_.front())) {
    presenter.handle(*input);
  } else if (const std::string_view id = std::get<Tap>(planned_.front()).widget; presenter.reach(id)) {
    const base::Point at = anywhere(presenter.ui().find(id)->visible);
    for (const Phase phase : {Phase::down, Phase::up}) presenter.handle(Pointer{0, phase, at});
  }
  planned_.pop_front();
}

void RandomVisitors::plan(const screens::Presenter& presenter) {
  const base::Rect window = base::Rect::of(presenter.size());
  const auto any_of = [this](const auto& list) {
    return list[static_cast<std::size_t>(below(static_cast<int>(list.size())))];
  };
  const int whim = below(100);
  if (const auto& widgets = presenter.ui().widgets(); whim < 50 && !widgets.empty()) {
    const base::Point at = anywhere(any_of(widgets).visible);
    const int id = below(4) - 1;
    for (const Phase phase : {Phase::down, Phase::up}) planned_.emplace_back(Pointer{id, phase, at});
  } else if (whim < 65) {
    plan_fingers(window, 1 + below(2) * below(10), true);
  } else if (whim < 90) {
    planned_.emplace_back(base::Key{std::string(any_of(exhibit::all_keys()))});
  } else if (whim < 94) {
    planned_.emplace_back(base::Wheel{anywhere(window), static_cast<float>(below(13) - 6)});
  } else if (whim < 98) {
    planned_.emplace_back(base::Text{std::to_string(below(100'000))});
  } else if (whim < 99) {
    plan_fingers(window, 1, false);
    if (below(2) == 0)
      planned_.emplace_back(Pointer{Pointer::mouse, Phase::down, anywhere(window), base::Button::right});
  } else {
    planned_.emplace_back(base::Paste{"3o!"});
  }
}

void RandomVisitors::tick(screens::Presenter& presenter, bool admitting) {
  ++quiet_for_;
  if (--pause_ > base::Ticks(0)) return;
  if (planned_.empty() && moves_left_ == 0) {
    if (!admitting) return;
    ++visitors_;
    moves_left_ = 1 + below(80);
    if (visitors_ % between_excesses == 2) plan_excess();
    if (visitors_ % between_things == 1) plan_things(base::Rect::of(presenter.size()));
  }
  if (planned_.empty()) {
    plan(presenter);
    --moves_left_;
  }
  const auto* tap = std::get_if<Tap>(&planned_.front());
  const bool is_patient = tap != nullptr && tap->is_patient;
  if (is_patient && presenter.exhibit().session().tasks.progress()) {
    presenter.handle(Pointer{.at = anywhere(base::Rect::of(presenter.size()))});  // and so is still there
    pause_ = std::chrono::seconds(1);
  } else {
    take_next_step(presenter);
    pause_ = base::Ticks(is_patient ? 40 : below(planned_.empty() ? 150 : 3));
  }
  quiet_for_ = {};
  if (planned_.empty() && moves_left_ == 0) {
    const exhibit::Settings::Kiosk& kiosk = presenter.exhibit().settings().kiosk;
    pause_ = std::chrono::floor<base::Ticks>((kiosk.idle + kiosk.prompt) * below(100) /
                                             20);  // often, but not always, long enough to be forgotten
  }
}

}  // namespace vivarium::journal
