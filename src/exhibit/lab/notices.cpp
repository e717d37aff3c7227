#include "exhibit/lab/notices.h"

#include "base/enum_table.h"

namespace vivarium::exhibit {
namespace {

struct NoticeRow {
  NoticeKind kind;
  std::string_view key;
  Notice::Tone tone;
};

using enum Notice::Tone;
constexpr auto notice_rows = std::to_array<NoticeRow>({{NoticeKind::not_opened, "notice.not_opened", refusal},
                                                       {NoticeKind::not_saved, "notice.not_saved", refusal},
                                                       {NoticeKind::not_done, "notice.not_done", refusal},
                                                       {NoticeKind::not_reloaded, "notice.not_reloaded", refusal},
                                                       {NoticeKind::opened_but, "notice.opened_but", warning},
                                                       {NoticeKind::saved_but, "notice.saved_but", warning},
                                                       {NoticeKind::stamp_cut, "notice.stamp_cut", warning},
                                                       {NoticeKind::selection_cut, "notice.selection_cut", warning},
                                                       {NoticeKind::other_rule, "notice.other_rule", warning},
                                                       {NoticeKind::reset, "notice.reset", warning},
                                                       {NoticeKind::flip_alone, "notice.flip_alone", warning},
                                                       {NoticeKind::not_autosaved, "notice.not_autosaved", refusal},
                                                       {NoticeKind::not_counted, "notice.not_counted", refusal},
                                                       {NoticeKind::records_cleared, "notice.records_cleared", success},
                                                       {NoticeKind::link_copied, "notice.link_copied", success},
                                                       {NoticeKind::saved, "notice.saved", success},
                                                       {NoticeKind::reloaded, "notice.reloaded", success}});

const NoticeRow& row_of(NoticeKind kind) { return base::row_for<&NoticeRow::kind, notice_rows>(kind); }

}  // namespace

std::string_view Notice::key() const { return row_of(kind).key; }

Notice::Tone Notice::tone() const { return row_of(kind).tone; }

void Notices::attempt(NoticeKind refusal, const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& error) {
    tell(refusal, base::message_of(error));
  }
}

void Notices::tick() {
  if (shown_ && ++shown_->age > life) dismiss();
}

}  // namespace vivarium::exhibit
