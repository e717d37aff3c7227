#include "exhibit/app/links.h"

#include <absl/strings/str_split.h>

#include "support/solver.h"

namespace vivarium::tests {
namespace {

using exhibit::Arrival;

void follow(Visitor& visitor, const std::string& link, Arrival arrival = Arrival::afresh) {
  exhibit::Link parts;
  for (const auto part : absl::StrSplit(link.substr(link.find('#') + 1), '&', absl::SkipEmpty()))
    parts.insert(std::pair<std::string, std::string>(absl::StrSplit(part, absl::MaxSplits('=', 1))));
  visitor.presenter().request(exhibit::command::follow(parts, arrival));
  visitor.presenter().collect();
}

std::string address(Visitor& visitor) { return address_of(visitor.presenter().exhibit()).link; }

TEST(Links, TheAddressFollowsTheScreenAndLeadsBackThere) {
  Visitor visitor;
  const std::vector<std::pair<std::string, std::string>> way{{"", ""},
                                                             {"click play", "screen=play"},
                                                             {"key v", "screen=match"},
                                                             {"key escape\nkey n", "screen=name"},
                                                             {"text Al\nkey enter", "word=AL"},
                                                             {"key shift+c", "screen=challenges"},
                                                             {"click challenge.birth", "challenge=birth"},
                                                             {"key shift+p\nkey l\nkey 2", "preset=glider"},
                                                             {"key c", "screen=lab"},
                                                             {"key shift+t", "screen=tour"}};
  for (const auto& [step, link] : way) {
    visitor.play(step + "\nwait 0.6");
    EXPECT_EQ(address(visitor), link);
  }
  for (const Arrival arrival : {Arrival::back, Arrival::afresh}) {
    for (const auto& [step, link] : way) {
      follow(visitor, link, arrival);
      visitor.wait(0.1);
      EXPECT_EQ(address(visitor), link == "screen=lab" ? "preset=glider" : link);
    }
  }
}

TEST(Links, OneOpensWhatItNamesAfterAnEditWhichIsNotLost) {
  Visitor visitor;
  follow(visitor, "preset=Glider&lang=es");
  visitor.play("wait 0.6\nkey n");
  follow(visitor, "preset=glider", Arrival::back);
  EXPECT_EQ(visitor["generation"], 1);
  visitor.point("click", life::Cell{4, 4});
  EXPECT_EQ(address(visitor), "screen=lab&lang=es");
  follow(visitor, "preset=glider");
  EXPECT_TRUE(visitor["population"] == 5 && visitor["generation"] == 0);
  visitor.key("ctrl+z");
  EXPECT_EQ(visitor["population"], 6);
}

TEST(Links, AnAttemptOutlastsTheExhibit) {
  for (const auto& [id, moves] : {std::pair{"stay", "key enter\nkey enter\nkey left\nkey enter\nkey h"},
                                  {"or-gate", "key left\nkey up\nkey 1"}}) {
    Visitor first;
    follow(first, std::string("challenge=") + id);
    const Json untouched = first["challenge"];
    first.play(moves);
    EXPECT_NE(first["challenge"], untouched);
    const exhibit::Address left = address_of(first.presenter().exhibit());
    Visitor second;
    follow(second, left.link + '&' + left.detail, Arrival::back);
    EXPECT_TRUE(second["challenge"] == first["challenge"] && second.cells() == first.cells()) << id;
  }
  Visitor visitor;
  follow(visitor, "challenge=stay&attempt=9_9_9_9_500_500_x");
  EXPECT_TRUE(visitor["screen"] == "challenge" && visitor["population"] == 0);
}

TEST(Links, ABoardFromPlayArrivesInPlayAliveAndInItsColors) {
  const Folder folder;
  ModeVisitor sender(exhibit::Mode::desk, folder, "share.url = 'https://example.org/'");
  sender.play("click play\nwait 0.6\nclick start\nclick 100 300\nclick 500 300\nclick 1100 200\nclick share");
  Visitor receiver({1280, 720});
  follow(receiver, sender["share"]["code"]);
  EXPECT_TRUE(receiver["screen"] == "play" && receiver["running"] == true && receiver.cells() == sender.cells());
  const auto hues_of = [](Visitor& visitor) {
    const exhibit::Painting painting = visitor.presenter().exhibit().play().painting();
    return painting.hue_digits(painting.board);
  };
  EXPECT_EQ(hues_of(receiver), hues_of(sender));
  EXPECT_THAT(hues_of(receiver), testing::AllOf(testing::HasSubstr("0"), testing::HasSubstr("3")));
}

TEST(Links, OneThatIsTooLongForAChatSaysSoAndOffersAFile) {
  const Folder folder;
  LabVisitor visitor;
  visitor.play("key shift+s\nwait 0.3");
  EXPECT_FALSE(visitor["widgets"].contains("share.file"));
  visitor.play("key escape\nkey b\nkey r\nkey shift+s\nwait 0.3");
  EXPECT_TRUE(visitor.reads("too long for many chat programs"));
  visitor.play("click share.file\ntext " + folder.path("soup.rle") + "\nkey enter");
  EXPECT_EQ(command({"run", folder.path("soup.rle"), "--json"}).json()["population"], visitor["population"]);
}

TEST(Links, AWrongPartGetsANoticeAndTheRestIsFollowed) {
  for (const char* wrong : {"preset=nothing", "cells=1.AAAA", "lang=xx", "mode=kiosk", "word=민"}) {
    Visitor visitor;
    follow(visitor, std::string("challenge=birth&") + wrong);
    EXPECT_TRUE(visitor["screen"] == "challenge" && !visitor["notice"].is_null()) << wrong;
  }
}

}  // namespace
}  // namespace vivarium::tests
