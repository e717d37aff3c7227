#include "host/journal/recorder.h"

#include <fmt/core.h>

#include <filesystem>

namespace vivarium::journal {
namespace {

constexpr base::Ticks longest_unwritten = std::chrono::seconds(5);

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
