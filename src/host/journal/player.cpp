#include "host/journal/player.h"

#include <fmt/ranges.h>

#include <ostream>

#include "engine/formats/text.h"
#include "host/journal/state.h"

namespace vivarium::journal {
namespace {

// Calls `use(line, command)` for each command until it gives false, and puts the line's number on any error.
template <typename Use>
void for_commands(std::string_view text, std::string_view source, const Use& use) {
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
    throw base::Error(at_line(source, 1, base::verbatim("this is UTF-16; save it as UTF-8")));
  formats::Lines lines(text);
  while (const auto line = lines.next()) {
    try {
      if (const auto command = parse_line(*line); command && !use(*line, *command)) return;
    } catch (const std::runtime_error& error) {
      throw base::Error(at_line(source, lines.number(), base::message_of(error)));
    }
  }
}

}  // namespace

Header header_of(std::string_view text, std::string_view source) {
  Header header;
  for_commands(text, source, [&](std::string_view /*line*/, const Command& command) {
    const auto* part = std::get_if<HeaderLine>(&command);
    if (part != nullptr) (*part)(header);
    return part != nullptr;
  });
  return header;
}

exhibit::Options options_for(const Header& header, const std::function<exhibit::Options(const Header&)>& read_files) {
  exhibit::Options options = read_files(header);
  options.seed = header.seed.value_or(1);
  options.mode = header.mode.value_or(exhibit::Mode::desk);
  if (header.desktop_clipboard == true) options.host.copy = [](const std::string& /*text*/) { return true; };
  return options;
}

void Player::play(std::string_view text, std::string_view source, const Listener& listener) {
  bool begun = false;
  for_commands(text, source, [&](std::string_view line, const Command& command) {
    if (!begun && std::holds_alternative<HeaderLine>(command)) return true;
    begun = true;
    // Work that an input starts is done before the next line, unless that line says that it was late.
    if (const auto* waiting = std::get_if<Wait>(&command); waiting == nullptr || !waiting->late) finish_work();
    carry_out(command);
    if (listener) listener(line);
    keep();
    return !presenter_.exhibit().quitting;
  });
  finish_work();
}

void Player::finish_work() {
  if (!std::exchange(after_input_, false)) return;
  presenter_.collect();
  keep();
}

void Player::keep() {
  if (const auto failure = presenter_.keep(base::WaitPolicy::endless)) presenter_.handle(*failure);
}

void Player::carry_out(const Command& command) {
  after_input_ = std::holds_alternative<base::Input>(command) || std::holds_alternative<ClickWidget>(command) ||
                 std::holds_alternative<ClickPoint>(command);
  std::visit(base::Overloaded{[this](const base::Input& input) { presenter_.handle(input); },
                              [this](const Wait& pause) { wait(pause); },
                              [this](const ClickWidget& widget) { click(widget.id); },
                              [this](const ClickPoint& point) { click(point.at); },
                              [this](const Screenshot& shot) { camera_(presenter_.frame(), shot.path); },
                              [this](PrintState) { out_ << state_of(presenter_) << '\n'
                                                        << std::flush; },
                              [this](EnterPin) {
                                presenter_.handle(base::Text{presenter_.exhibit().settings().kiosk.pin});
                                presenter_.request(exhibit::command::submit_pin());
                              },
                              [](const HeaderLine&) {
                                throw std::runtime_error(
                                    "version, seed, file, kept, records, config, mode, lang and clipboard must "
                                    "come before all other lines");
                              }},
             command);
}

// Time is rounded to ticks as a whole, so many short waits come to the same as one long one.
void Player::wait(const Wait& wait) {
  time_ += wait.time;
  for (const auto end = std::chrono::round<base::Ticks>(time_); ticks_ < end; ++ticks_) {
    presenter_.tick(wait.late ? base::WaitPolicy::none : base::WaitPolicy::endless);
  }
}

void Player::click(base::Point at) {
  presenter_.handle(base::Pointer{.phase = base::Phase::down, .at = at});
  presenter_.handle(base::Pointer{.phase = base::Phase::up, .at = at});
}

void Player::click(const std::string& id) {
  if (const auto middle = presenter_.reach(id)) {
    click(*middle);
    return;
  }
  std::vector<std::string_view> ids;
  for (const ui::Widget& widget : presenter_.ui().widgets()) {
    if (widget.is_control()) ids.push_back(widget.id);
  }
  throw std::runtime_error(fmt::format("there is no widget \"{:.40}\" on screen, only: {}", id, fmt::join(ids, ", ")));
}

}  // namespace vivarium::journal
