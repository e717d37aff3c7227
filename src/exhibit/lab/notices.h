// The one message that a visitor is being told.
#pragma once

#include <functional>
#include <optional>

#include "base/error.h"
#include "base/ticks.h"

namespace vivarium::exhibit {

enum class Tone : std::uint8_t { refusal, warning, success };

struct NoticeKind {
  std::string_view key;  // of its words
  Tone tone = Tone::refusal;

  bool operator==(const NoticeKind&) const = default;
};

namespace notice {
inline constexpr NoticeKind not_opened{"notice.not_opened"};
inline constexpr NoticeKind not_saved{"notice.not_saved"};
inline constexpr NoticeKind not_done{"notice.not_done"};
inline constexpr NoticeKind not_reloaded{"notice.not_reloaded"};
inline constexpr NoticeKind not_autosaved{"notice.not_autosaved"};
inline constexpr NoticeKind not_counted{"notice.not_counted"};
inline constexpr NoticeKind records_cleared{"notice.records_cleared", Tone::success};
inline constexpr NoticeKind new_class{"notice.new_class", Tone::success};
inline constexpr NoticeKind link_copied{"notice.link_copied", Tone::success};
inline constexpr NoticeKind rule_taken{"notice.rule_taken", Tone::success};
inline constexpr NoticeKind saved{"notice.saved", Tone::success};
inline constexpr NoticeKind reloaded{"notice.reloaded", Tone::success};
inline constexpr NoticeKind opened_but{"notice.opened_but", Tone::warning};
inline constexpr NoticeKind saved_but{"notice.saved_but", Tone::warning};
inline constexpr NoticeKind stamp_cut{"notice.stamp_cut", Tone::warning};
inline constexpr NoticeKind selection_cut{"notice.selection_cut", Tone::warning};
inline constexpr NoticeKind other_rule{"notice.other_rule", Tone::warning};
inline constexpr NoticeKind reset{"notice.reset", Tone::warning};
inline constexpr NoticeKind flip_alone{"notice.flip_alone", Tone::warning};
}  // namespace notice

struct Notice {
  NoticeKind kind;
  base::Message cause;
  base::Ticks age{0};
};

class Notices {
 public:
  static constexpr base::Ticks life = std::chrono::seconds(9);
  static constexpr base::Ticks fade{12};

  const std::optional<Notice>& shown() const { return shown_; }
  bool at_rest() const { return !shown_ || shown_->age < life - fade; }

  void tell(NoticeKind kind, base::Message cause = {}) { shown_ = {kind, std::move(cause)}; }
  // Runs `work`, and tells of anything that it throws.
  void attempt(NoticeKind refusal, const std::function<void()>& work) {
    try {
      work();
    } catch (const std::exception& error) {
      tell(refusal, base::message_of(error));
    }
  }
  void dismiss() { shown_.reset(); }
  void tick() {
    if (shown_ && ++shown_->age > life) dismiss();
  }

 private:
  std::optional<Notice> shown_;
};

}  // namespace vivarium::exhibit
