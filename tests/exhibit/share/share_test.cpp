// Links that carry a pattern, and the Share sheet.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/formats/packing.h"
#include "engine/formats/share_link.h"
#include "support/errors.h"
#include "support/optimized/reference.h"
#include "support/property.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

life::Pattern cells_behind(const std::string& link) {
  return cells_of(*make_universe(life::open_plane, {}, formats::parse_pattern(link).cells));
}

TEST(Link, GivesBackItsCellsRuleAndEdgesAndNoWords) {
  for_all(40, [] {
    const life::Surface surface{{between(20, 70), between(20, 70)}, static_cast<life::Edges>(between(0, 2))};
    const formats::Description shown{.rule = any_rule(), .surface = surface.is_open() ? life::open_plane : surface};
    const formats::Description about{"Homework", "pupil@example.org", {"A private note."}, shown.rule, shown.surface};
    life::Random random(static_cast<std::uint64_t>(between(0, 999)));
    const auto cells = make_soup(surface, about.rule, {-9, -7, between(1, 18), 12}, 0.4, random);
    const std::string link = formats::share_link(coin() ? "https://example.org/life/?a=b" : "", about, *cells);
    RC_ASSERT(formats::parse_pattern(link).about == shown && cells_behind(link) == cells_of(*cells));
  });
}

TEST(Link, OfTheFirstVersionOpensHoweverItIsPassedOn) {
  const std::string start = "https://example.org/#cells=1.eNpTdo4I8nFVCMgvttU11NE15KpQsF";
  const std::string end = "Uw1lGohFBFpTmpQJaTsX6wkTFXUr6KERAb5ytyAQCGLA2Q";
  for (const char* form : {"{}{}", "See <{}{}>, and enjoy.", "> {}\r\n> {}\r\n\r\nBye", "{}{}&lang=es",
                           "[url]{}{}[/url]", "{}{}\nThanks"}) {
    const std::string text = fmt::format(fmt::runtime(form), start, end);
    EXPECT_EQ(cells_behind(text), pattern_of({{0, -1}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}})) << text;
  }
}

TEST(Link, ADamagedOrHugeOneIsRefusedByItsCause) {
  const std::string link = command({"run", "--preset", "acorn", "--link", "https://example.org/"}).out;
  ASSERT_THAT(link, testing::StartsWith("https://example.org/#cells=1."));
  for (std::size_t at = link.find("1.") + 2; at + 2 < link.size(); ++at) {
    std::string changed = link;
    changed[at] = changed[at] == 'A' ? 'h' : 'A';
    for (const std::string& bad : {link.substr(0, at), changed})
      EXPECT_THAT(error_from([&] { formats::parse_pattern(bad); }), testing::HasSubstr("damaged or cut short")) << bad;
  }
  EXPECT_THAT(error_from([] { formats::parse_pattern("#cells=2.abc"); }), testing::HasSubstr("later version"));
  EXPECT_THAT(error_from([] { formats::unpacked(formats::packed(std::string(1 << 20, 'o')), 1000); }),
              testing::HasSubstr("limit"));
  expect_refusal(command({"run", "--random", "0.4", "--grid", "2048x2048", "--link"}), 1, "too large for a link");
}

TEST(Share, ADeskCopiesALinkThatOpensWhenPasted) {
  LabVisitor visitor;
  const life::Pattern pulsar = visitor.cells();
  visitor.play("click more\nclick share\nwait 0.3");
  const Json share = visitor["share"];
  EXPECT_EQ(share["code"], nullptr) << "there is no page to lead to";
  visitor.play(fmt::format("key escape\nkey c\npaste {}\nwait 0.1", share["link"].get<std::string>()));
  EXPECT_EQ(visitor.cells(), pulsar);
  EXPECT_EQ(visitor["edges"], "walls");
}

TEST(Share, AKioskOffersTheStrokesOrAPartOfABoardThatIsTooLarge) {
  const Folder folder;
  EXPECT_FALSE(PlayVisitor()["widgets"].contains("share"));
  ModeVisitor visitor(exhibit::Mode::kiosk, folder, "share.url = 'https://example.org/'", {1920, 1080});
  visitor.play(
      "key x\nwait 1\nclick worlds\nclick world.maze\nclick start\nclick 900 400\nclick 500 600\nclick share\nwait "
      "0.3");
  const life::Pattern drawn = cells_of(visitor.presenter().exhibit().play().board().cells());
  EXPECT_EQ(visitor["share"]["holds"], "whole");
  EXPECT_EQ(cells_behind(visitor["share"]["code"]), drawn);
  EXPECT_FALSE(visitor["widgets"].contains("share.copy"));

  visitor.play("click close\nclick start\nwait 25\nclick share\nwait 0.3");
  EXPECT_TRUE(visitor.reads("too big"));
  EXPECT_EQ(cells_behind(visitor["share"]["code"]), drawn);
  visitor.click("share.part");
  const Json share = visitor["share"];
  const life::Pattern part = cells_behind(share["code"]);
  EXPECT_GT(each_cell(part).size(), 200U);
  EXPECT_EQ(part, cells_of(*make_universe(life::open_plane, {},
                                          formats::parse_pattern(share["link"].get<std::string>()).cells),
                           part.bounds()));
}

TEST(Share, AWrongAddressIsAFaultOfTheSettings) {
  const Folder folder;
  for (const char* url : {"example.org/life", "https://example.org/#life", "javascript://alert(1)", "https://a b"}) {
    const Outcome outcome = command({"check-config", folder.write("a.toml", fmt::format("share.url = '{}'", url))});
    EXPECT_THAT(outcome.err, testing::HasSubstr("must be an address")) << url;
  }
}

}  // namespace
}  // namespace vivarium::tests
