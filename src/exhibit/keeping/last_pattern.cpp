#include "exhibit/keeping/last_pattern.h"

namespace vivarium::exhibit {
namespace {

std::optional<Preset> card_for(const Drawings::Reader& read, const std::stop_token& stop) {
  try {
    Source source = *read(stop).source;
    source.origin = origin::LastPattern{source.drawing().value()};
    const Board board = source.board(life::open_plane);
    return Preset{.source = std::make_shared<const Source>(std::move(source)),
                  .made_phases = {board.thumbnail(board.bounds())}};
  } catch (const std::exception&) {
    return std::nullopt;
  }
}

}  // namespace

void LastPattern::find_in(const Drawings& drawings) {
  for (const Version& version : drawings.versions()) {
    if (card_ || version.name.is_of_play) continue;
    card_ = card_for(drawings.reader(version), {});
    name_ = version.name.text;
  }
}

void LastPattern::update(const Drawings& drawings, const Document& in_lab, base::WaitPolicy policy) {
  if (!card_) return;
  const auto last = std::ranges::find_if(drawings.versions(), [&](const Version& version) {
    return !version.name.is_of_play && (!in_lab.is_original() || version.name.drawing != in_lab.drawing());
  });
  if (last != drawings.versions().end() && std::exchange(name_, last->name.text) != last->name.text)
    job_.start([read = drawings.reader(*last)](const std::stop_token& stop) { return card_for(read, stop); });
  if (auto made = job_.glance(policy); made && *made) card_ = std::move(*made);
  const bool is_deleted = drawings.newest(card_->source->drawing().value(), false) == nullptr;
  if (is_deleted && !job_.busy()) card_.reset();
}

}  // namespace vivarium::exhibit
