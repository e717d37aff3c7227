#include "exhibit/keeping/drawing_list.h"

namespace vivarium::exhibit {

const DrawingList::Picture* DrawingList::picture(const Card& card) const {
  const auto found = pictures_.find(card.name);
  return found == pictures_.end() ? nullptr : &found->second;
}

void DrawingList::begin() {
  most_cards_ = cards_at_a_time;
  turned_to_.clear();
  pictures_.clear();
  listed_at_.reset();
}

void DrawingList::list_more() {
  most_cards_ += cards_at_a_time;
  listed_at_.reset();
}

void DrawingList::turn_to(const Version& version) {
  turned_to_[version.name.drawing] = version.id;
  listed_at_.reset();
}

void DrawingList::list(const Drawings& drawings) {
  cards_.clear();
  std::map<DrawingId, std::size_t> places;
  for (const Version& version : drawings.versions()) {
    const DrawingId drawing = version.name.drawing;
    const auto [place, is_first] = places.try_emplace(drawing, places.size());
    if (place->second >= most_cards_) continue;
    if (is_first) cards_.push_back({drawing});
    Card& card = cards_[place->second];
    if (const auto turned = turned_to_.find(drawing);
        is_first || (turned != turned_to_.end() && turned->second == version.id)) {
      card.turned_to = card.versions.size();
      card.name = version.name.text;
    }
    card.versions.push_back(version.id);
  }
  unlisted_ = places.size() - cards_.size();
}

// A few at a time, so that the first are soon there.
void DrawingList::ask_for_pictures(const Drawings& drawings) {
  constexpr std::size_t at_a_time = 12;
  std::vector<std::pair<std::string, Drawings::Reader>> wanted;
  for (const Card& card : cards_) {
    if (wanted.size() < at_a_time && picture(card) == nullptr)
      wanted.emplace_back(card.name, drawings.reader(*drawings.find(card.version())));
  }
  if (wanted.empty()) return;
  job_.start([wanted = std::move(wanted)](const std::stop_token& stop) {
    Pictures made;
    for (const auto& [name, read] : wanted) {
      if (base::is_stopped(stop)) break;
      try {
        made[name] = DrawingPicture::of(read(stop));
      } catch (const std::exception&) {
        made[name] = std::nullopt;
      }
    }
    return made;
  });
}

void DrawingList::update(const Drawings& drawings, base::WaitPolicy policy) {
  if (std::exchange(listed_at_, drawings.changes()) != drawings.changes()) list(drawings);
  do {
    if (auto made = job_.glance(policy)) pictures_.merge(*made);
    if (!job_.busy()) ask_for_pictures(drawings);
  } while (policy == base::WaitPolicy::endless && job_.busy());
}

}  // namespace vivarium::exhibit
