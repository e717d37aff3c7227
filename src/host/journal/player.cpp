#include "host/journal/player.h"

#include <fmt/format.h>

#include <ostream>

#include "engine/formats/text.h"
#include "host/journal/state.h"

namespace vivarium::journal {
namespace {

// Calls `use(line, command)` for each command until it gives false, and puts the line's number on any error.
template <typename Use>
void for_commands(std::string_view text, std::string_view source, const Use& use) {
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
    throw formats::error_at(source, 1, "this is UTF-16; save it as UTF-8");
  formats::Lines lines(text);
  while (const auto line = lines.next()) {
    try {
      if (const auto command = parse_line(*line); command && !use(*line, *command)) return;
    } catch (const std::runtime_error& error) {
      throw formats::error_at(source, lines.number(), error.what());
    }
  }
}

}  // namespace

Opening opening_of(std::string_view text, std::string_view source) {
  Opening opening;
  for_commands(text, source, [&](std::string_view /*line*/, const Command& command) {
    const auto* part = std::get_if<Opening>(&command);
    if (part == nullptr) return false;
    if (part->seed) opening.seed = part->seed;
    if (part->file) opening.file = part->file;
    if (part->recovered) opening.recovered = part->recovered;
    if (part->config) opening.config = part->config;
    if (part->mode) opening.mode = part->mode;
    if (part->language) opening.language = part->language;
    return true;
  });
  return opening;
}

void Player::play(std::string_view text, std::string_view source, const Listener& played) {
  bool begun = false;
  for_commands(text, source, [&](std::string_view line, const Command& command) {
    if (!begun && std::holds_alternative<Opening>(command)) return true;
    begun = true;
    carry_out(command);
    if (played) played(line);
    return !stage_.exhibit().quitting();
  });
  finish_work();
}

void Player::finish_work() {
  if (std::exchange(after_input_, false)) stage_.collect();
}

// Work that an input starts is done before the next line, unless that line says that it was late.
void Player::carry_out(const Command& command) {
  const auto* waiting = std::get_if<Wait>(&command);
  if (waiting == nullptr || !waiting->late) finish_work();
  after_input_ = std::holds_alternative<base::Input>(command) || std::holds_alternative<ClickWidget>(command) ||
                 std::holds_alternative<ClickPoint>(command);
  std::visit(
      base::Overloaded{
          [this](const base::Input& input) { stage_.handle(input); }, [this](const Wait& pause) { wait(pause); },
          [this](const ClickWidget& widget) { click(widget.id); }, [this](const ClickPoint& point) { click(point.at); },
          [this](const Shot& shot) { camera_(stage_.frame(), shot.path); },
          [this](PrintState) { out_ << state_of(stage_) << '\n'
                                    << std::flush; },
          [](const Opening&) {
            throw std::runtime_error("seed, file, recovered, config, mode and lang must come before all other lines");
          }},
      command);
}

// Time is rounded to ticks as a whole, so many short waits come to the same as one long one.
void Player::wait(const Wait& wait) {
  time_ += wait.time;
  for (const auto end = std::chrono::round<base::Ticks>(time_); ticks_ < end; ++ticks_) {
    stage_.tick(wait.late ? exhibit::Patience::none : exhibit::Patience::endless);
  }
}

void Player::click(base::Point at) {
  stage_.handle(base::Pointer{.phase = base::Phase::down, .at = at});
  stage_.handle(base::Pointer{.phase = base::Phase::up, .at = at});
}

void Player::click(const std::string& id) {
  if (const auto middle = stage_.reach(id)) {
    click(*middle);
    return;
  }
  std::vector<std::string_view> ids;
  for (const ui::Widget& widget : stage_.ui().widgets()) {
    if (widget.role == ui::Role::control) ids.push_back(widget.id);
  }
  throw std::runtime_error(fmt::format("there is no widget \"{:.40}\" on screen, only: {}", id, fmt::join(ids, ", ")));
}

}  // namespace vivarium::journal
