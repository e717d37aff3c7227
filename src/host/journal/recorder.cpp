#include "host/journal/recorder.h"

#include <fmt/format.h>

#include <filesystem>

namespace vivarium::journal {
namespace {

constexpr base::Ticks longest_unwritten = std::chrono::seconds(5);

bool shows_the_pad(const exhibit::Exhibit& exhibit) {
  return exhibit.navigator.screen() == exhibit::Screen::staff &&
         exhibit.kiosk->door.rights() == exhibit::StaffRights::none;
}

}  // namespace

Recorder::Recorder(std::string path, Header header) : path_(std::move(path)), out_(path_, std::ios::binary) {
  check();
  for (std::optional<std::string>* file : {&header.file, &header.config}) {
    if (*file && *file != "-") *file = std::filesystem::absolute(**file).lexically_normal();
  }
  out_ << lines_for(header) << "# A Vivarium journal. Play it with: vivarium replay JOURNAL\n";
  check();
}

void Recorder::check() {
  if (!out_.flush())
    throw std::runtime_error(fmt::format("{}: cannot write: {}", path_, std::generic_category().message(errno)));
}

void Recorder::copy(std::string_view line) {
  write_time();
  out_ << line << '\n' << std::flush;
}

void Recorder::pass_on(const base::Input& given, screens::Presenter& presenter) {
  const exhibit::Exhibit& exhibit = presenter.exhibit();
  const bool had_pad = shows_the_pad(exhibit);
  bool is_secret = had_pad && (std::holds_alternative<base::Key>(given) || std::holds_alternative<base::Text>(given) ||
                               std::holds_alternative<base::Composing>(given));
  if (const auto* pointer = std::get_if<base::Pointer>(&given)) {
    if (had_pad && pointer->phase == base::Phase::down) on_the_pad_.insert(pointer->id);
    is_secret = on_the_pad_.contains(pointer->id) || (had_pad && pointer->phase == base::Phase::move);
    if (pointer->phase == base::Phase::up) on_the_pad_.erase(pointer->id);
  }
  input(is_secret ? base::Text{" "} : given);  // the pad ignores a space, but stays up for it
  presenter.handle(given);
  if (is_secret && had_pad && !shows_the_pad(exhibit))
    copy(exhibit.navigator.screen() == exhibit::Screen::staff ? "pin" : "key escape");
  if (exhibit.busy()) copy("late 0");
}

void Recorder::tick(exhibit::Lag lag) {
  if (lag.late != lag_.late || now_ - written_ >= longest_unwritten) write_time();
  lag_ = {lag.late, lag_.dropped + lag.dropped};
  ++now_;
}

// Each wait is the difference of two rounded times, so the roundings never add up.
void Recorder::write_time() {
  using std::chrono::milliseconds;
  if (now_ == written_) return;
  const std::chrono::duration<double> time =
      round<milliseconds>(now_) - round<milliseconds>(std::exchange(written_, now_));
  out_ << fmt::format("{} {:.3f}", lag_.late ? "late" : "wait", time.count());
  if (lag_.dropped > 0) out_ << fmt::format("  # generations dropped: {}", std::exchange(lag_.dropped, 0));
  out_ << '\n' << std::flush;
}

void Recorder::finish(std::string_view state) {
  copy(fmt::format("# ended as {}", state));
  check();
}

}  // namespace vivarium::journal
