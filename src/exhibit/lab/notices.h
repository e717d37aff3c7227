// The one message that a visitor is being told.
#pragma once

#include <functional>
#include <optional>

#include "base/error.h"
#include "base/ticks.h"

namespace vivarium::exhibit {

// Each has its words under [notice].
enum class NoticeKind : std::uint8_t {
  not_opened,
  not_saved,
  not_done,
  not_reloaded,
  opened_but,
  saved_but,
  not_autosaved,
  not_counted,
  stamp_cut,
  selection_cut,
  other_rule,
  flip_alone,
  reset,
  saved,
  link_copied,
  reloaded,
  records_cleared,
  count,
};

struct Notice {
  enum class Tone : std::uint8_t { refusal, warning, success };

  NoticeKind kind{};
  base::Message cause;
  base::Ticks age{0};

  std::string_view key() const;
  Tone tone() const;
};

class Notices {
 public:
  static constexpr base::Ticks life = std::chrono::seconds(9);
  static constexpr base::Ticks fade{12};

  const std::optional<Notice>& shown() const { return shown_; }
  bool at_rest() const { return !shown_ || shown_->age < life - fade; }

  void tell(NoticeKind kind, base::Message cause = {}) { shown_ = {kind, std::move(cause)}; }
  // Runs `work`, and tells of anything that it throws.
  void attempt(NoticeKind refusal, const std::function<void()>& work);
  void dismiss() { shown_.reset(); }
  void tick();

 private:
  std::optional<Notice> shown_;
};

}  // namespace vivarium::exhibit
