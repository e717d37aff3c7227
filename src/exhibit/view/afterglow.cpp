#include "exhibit/view/afterglow.h"

#include <cstring>
#include <utility>

namespace vivarium::exhibit {
namespace {

using base::CellLook;
using Byte = std::uint8_t;

constexpr Byte full = 255;
constexpr int aging = 118;           // a generation: green, then halfway, then all but cyan
constexpr Byte first_glimpse = 128;  // a hand's cell shows before any tick has passed

// A block with a few live cells must still be seen, and one with many must still look fuller.
Byte presence_of(Byte share) {
  return share == 0 ? 0 : static_cast<Byte>(std::min({128 + 5 * share, 168 + share, int{full}}));
}

bool has_colors(const CellWindow& reading) { return !reading.colors.empty() && reading.twin_shares.empty(); }

CellLook colored_look(Byte presence, base::Color color) {
  const auto part = [presence](float light) { return static_cast<Byte>(light * static_cast<float>(presence)); };
  return {presence, part(color.r), part(color.g), part(color.b)};
}

Byte at_least_zero(int value) { return static_cast<Byte>(std::max(value, 0)); }

// Byte by byte. The ranges version of this loop tests two ends, and so is not vectorized.
template <typename Operation>
void combine(std::span<const CellLook> first, std::span<const CellLook> second, std::span<CellLook> result,
             Operation operation) {
  std::transform(bytes(first).begin(), bytes(first).end(), bytes(second).begin(), writable_bytes(result).begin(),
                 operation);
}

}  // namespace

base::Seconds Afterglow::ease_at(double rate) {
  const base::Seconds most_of_a_generation(0.8 / std::max(rate, 1.0));
  return std::clamp(most_of_a_generation, base::Seconds(0.07), base::Seconds(0.2));
}

CellLook Afterglow::settled_look(const CellWindow& reading, std::size_t index) const {
  constexpr Byte quiet = 112;
  const Byte share = reading.shares[index];
  if (has_colors(reading)) {
    const std::vector<base::Color>& colors = colors_.size() == reading.colors.size() ? colors_ : reading.colors;
    return colored_look(presence_of(share), colors[reading.states[index]]);
  }
  if (reading.twin_shares.empty()) return {.presence = presence_of(share)};
  const Byte other = reading.twin_shares[index];
  const bool has_one_state = reading.states.empty() || reading.states[index] == reading.twin_states[index];
  if (share == other && has_one_state) return {.presence = std::min(presence_of(share), quiet)};
  return share >= other ? CellLook{.presence = presence_of(share), .youth = full}
                        : CellLook{.presence = presence_of(other), .ghost = full};
}

CellLook Afterglow::held_look(Byte presence) const {
  return is_colored_ ? CellLook{presence, presence, presence, presence} : CellLook{presence, full, 0, full};
}

// The two kinds of look cannot ease into each other.
void Afterglow::take_coloring_of(const CellWindow& reading) {
  if (reading.shares.empty() || std::exchange(is_colored_, has_colors(reading)) == has_colors(reading)) return;
  for (auto* looks : {&goal_, &now_, &before_}) std::ranges::fill(*looks, CellLook{});
  has_trails_ = false;
  guard_.reset();
}

void Afterglow::move_to(const CellWindow& reading) {
  take_coloring_of(reading);
  std::vector<CellLook> settled(reading.shares.size());
  for (std::size_t i = 0; i < settled.size(); ++i) settled[i] = settled_look(reading, i);

  const life::Box from = window_.blocks;
  const life::Box to = reading.window.blocks;
  const life::Box kept = window_.level == reading.window.level ? intersection(from, to) : life::Box{};
  for (auto* looks : {&goal_, &now_, &before_}) {
    std::vector<CellLook> moved = settled;
    for (life::Coord y = kept.y; y < kept.bottom(); ++y) {
      std::copy_n(looks->begin() + (y - from.y) * from.width + (kept.x - from.x), kept.width,
                  moved.begin() + (y - to.y) * to.width + (kept.x - to.x));
    }
    *looks = std::move(moved);
  }
  if (guard_) guard_->move(window_, reading.window, now_);
  window_ = reading.window;
}

// A cell has its color from the start, and keeps it as it fades.
void Afterglow::show_comparison(const CellWindow& reading) {
  for (std::size_t i = 0; i < goal_.size(); ++i) {
    const CellLook look = settled_look(reading, i);
    goal_[i] = look.presence > 0 ? look : CellLook{.youth = goal_[i].youth, .ghost = goal_[i].ghost};
    if (now_[i].presence == 0) now_[i] = before_[i] = {0, goal_[i].youth, now_[i].trail, goal_[i].ghost};
  }
  at_rest_ = false;
}

void Afterglow::show_step(const CellWindow& reading) {
  take_coloring_of(reading);
  if (is_colored_) {
    for (std::size_t i = 0; i < goal_.size(); ++i) goal_[i] = settled_look(reading, i);
    at_rest_ = false;
    return;
  }
  if (!reading.twin_shares.empty()) {
    show_comparison(reading);
    return;
  }
  const std::span goals(goal_);
  const std::span shares(reading.shares);
  for (std::size_t i = 0; i < goals.size(); ++i) {
    CellLook& goal = goals[i];
    if ((shares[i] | goal.presence | goal.trail) == 0) continue;
    const Byte presence = presence_of(shares[i]);
    if (presence > goal.presence) {
      goal.youth = full;
      if (goal.presence == 0) now_[i].youth = before_[i].youth = full;
    } else if (presence > 0) {
      goal.youth = at_least_zero(goal.youth - aging);
    }
    goal.trail = presence > 0 || goal.presence > 0 ? full : at_least_zero(goal.trail * 4 / 5 - 8);
    goal.presence = presence;
  }
  at_rest_ = false;
  has_trails_ = true;
}

void Afterglow::fade_trails() {
  constexpr int fading = 5;
  if (!std::exchange(has_trails_, false)) return;
  for (CellLook& goal : goal_) {
    goal.trail = at_least_zero(goal.trail - fading);
    has_trails_ |= goal.trail > 0;
  }
  at_rest_ = false;
}

void Afterglow::appear(std::size_t index) {
  const CellLook goal = goal_[index];
  const auto half = [](Byte part) { return static_cast<Byte>(part / 2); };
  now_[index] = before_[index] = is_colored_
                                     ? CellLook{first_glimpse, half(goal.youth), half(goal.trail), half(goal.ghost)}
                                     : CellLook{std::min(goal.presence, first_glimpse), goal.youth, 0, goal.ghost};
}

void Afterglow::show_edit(const CellWindow& part) {
  const life::Box all = window_.blocks;
  const life::Box blocks = part.window.blocks;
  take_coloring_of(part);
  for (life::Coord y = blocks.y; y < blocks.bottom(); ++y) {
    for (life::Coord x = blocks.x; x < blocks.right(); ++x) {
      const auto i = static_cast<std::size_t>((y - all.y) * all.width + x - all.x);
      const CellLook look = settled_look(part, part.window.index({x, y}));
      if (!is_colored_ && look.presence == goal_[i].presence && goal_[i].ghost == 0) continue;
      const bool appears = goal_[i].presence == 0 && (look.presence > 0 || !is_colored_);
      goal_[i] = look;
      if (appears && now_[i].ghost < full) appear(i);  // a held cell is there already
    }
  }
  at_rest_ = false;
}

std::vector<std::size_t> Afterglow::held_indices() const {
  const life::Box all = window_.blocks;
  std::vector<std::size_t> indices;
  for (const life::Cell cell : held_) {
    if (window_.level == 0 && all.contains(cell))
      indices.push_back(static_cast<std::size_t>((cell.y - all.y) * all.width + cell.x - all.x));
  }
  return indices;
}

void Afterglow::hold(std::vector<life::Cell> cells) {
  held_ = std::move(cells);
  is_for_fingers_ = true;
  for (const std::size_t index : held_indices()) {
    if (now_[index].presence >= first_glimpse) continue;
    if (last_guarded_.empty()) last_guarded_ = now_;
    now_[index] = before_[index] = held_look(first_glimpse);
  }
  at_rest_ = false;
}

void Afterglow::show_new(const CellWindow& reading) {
  take_coloring_of(reading);
  for (std::size_t i = 0; i < goal_.size(); ++i) {
    goal_[i] = settled_look(reading, i);
    if (goal_[i].presence > now_[i].presence) appear(i);
  }
  at_rest_ = false;
}

void Afterglow::tick(base::Seconds ease, const std::optional<ViewingConditions>& guarded) {
  if (guarded.has_value() != (guard_ != nullptr))
    guard_ = guarded ? std::make_unique<FlashGuard>(is_colored_) : nullptr;
  if (!at_rest_) ease_looks(ease);
  if (guarded && (!at_rest() || guarded->camera_drives))
    guard_->tick(window_, last_guarded_.size() == now_.size() ? last_guarded_ : before_, now_, *guarded);
  last_guarded_.clear();
}

void Afterglow::ease_looks(base::Seconds ease) {
  const auto stride = static_cast<Byte>(std::clamp(full * (base::Ticks(1) / ease), 1.F, float{full}));
  std::swap(before_, now_);
  std::vector<CellLook> with_held = held_.empty() ? std::vector<CellLook>() : goal_;
  for (const std::size_t index : held_indices()) with_held[index] = held_look(full);
  combine(before_, held_.empty() ? goal_ : with_held, now_, [stride](Byte look, Byte goal) {
    const auto least = static_cast<Byte>(std::max(look, stride) - stride);
    const auto most = static_cast<Byte>(std::min(look, static_cast<Byte>(full - stride)) + stride);
    return std::min(std::max(goal, least), most);
  });
  at_rest_ = now_.empty() || std::memcmp(before_.data(), now_.data(), bytes(now_).size()) == 0;
}

bool Afterglow::shows_any(life::Box cells) const {
  const life::Box all = window_.blocks;
  const life::Box part = intersection(blocks_of(cells, window_.level), all);
  for (life::Coord y = part.y; y < part.bottom(); ++y) {
    const auto row = goal_.begin() + (y - all.y) * all.width + (part.x - all.x);
    if (std::any_of(row, row + part.width, [](CellLook look) { return look.presence > 0; })) return true;
  }
  return false;
}

std::vector<CellLook> Afterglow::looks(float between) const {
  const auto weight = static_cast<std::uint16_t>(between * 256);
  std::vector<CellLook> looks(now_.size());
  combine(before_, now_, looks, [weight](Byte from, Byte to) {
    return static_cast<Byte>(static_cast<std::uint16_t>(from * (256 - weight) + to * weight) >> 8U);
  });
  if (guard_) guard_->apply(looks);
  return looks;
}

}  // namespace vivarium::exhibit
