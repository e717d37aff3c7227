// Your drawings: a card for each, the newest first, with a picture of the version that it is turned to.
#pragma once

#include "exhibit/keeping/drawings.h"
#include "exhibit/keeping/picture.h"

namespace vivarium::exhibit {

class DrawingList {
 public:
  struct Card {
    DrawingId drawing{};
    std::vector<VersionId> versions;  // the newest first
    std::size_t turned_to = 0;
    std::string name;  // of that version

    VersionId version() const { return versions.at(turned_to); }
  };
  // Nothing if the version cannot be read.
  using Picture = std::optional<DrawingPicture>;

  // As of the last update.
  const std::vector<Card>& cards() const { return cards_; }
  // Beyond those.
  std::size_t unlisted() const { return unlisted_; }
  // Null while it is being made.
  const Picture* picture(const Card& card) const;
  bool busy() const { return job_.busy(); }

  // Each card is turned to its newest version again.
  void begin();
  void list_more();
  void turn_to(const Version& version);
  // While it is on show.
  void update(const Drawings& drawings, base::WaitPolicy policy);

  DrawingId asked_about{};  // whether to delete it

 private:
  static constexpr std::size_t cards_at_a_time = 240;
  using Pictures = std::map<std::string, Picture>;  // by the version's name

  void list(const Drawings& drawings);
  void ask_for_pictures(const Drawings& drawings);

  std::vector<Card> cards_;
  std::size_t most_cards_ = cards_at_a_time;
  std::size_t unlisted_ = 0;
  std::optional<std::uint64_t> listed_at_;  // that count of changes
  std::map<DrawingId, VersionId> turned_to_;
  Pictures pictures_;
  base::Job<Pictures> job_;
};

}  // namespace vivarium::exhibit
