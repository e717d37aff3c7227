#include <gmock/gmock.h>

#include "engine/analysis/outcome.h"
#include "engine/analysis/sieve.h"
#include "engine/life/soup.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

TEST(Census, TheSieveFindsWhatTheThoroughSearchDoes) {
  const life::Box square = life::Box::centered({16, 16});
  for (const char* name : {"B3/S23", "B36/S23", "B3/S2-i34q"}) {
    const life::Rule rule = life::Rule::parse(name);
    analysis::Sieve sieve(rule);
    life::Random random(5);
    for (std::size_t number = 0; number < 18; ++number) {
      const life::Tree soup = made_symmetric(*make_soup(life::open_plane, rule, square, 0.5, random), square,
                                             life::soup_symmetries.at(number % life::soup_symmetries.size()));
      const auto cells = make_universe(life::open_plane, rule, soup);
      const analysis::Outcome outcome =
          analysis::outcome_of({*cells, life::open_plane, rule}, analysis::effort_of_a_second);
      if (!outcome.settles_at) continue;
      std::multiset<std::string> expected;
      std::multiset<std::string> found;
      for (const analysis::Object& object : outcome.objects) expected.insert(object.apgcode);
      const auto ash = sieve.ash_of(soup);
      for (const analysis::Object* object : ash.value()) found.insert(object->apgcode);
      EXPECT_EQ(found, expected) << name << ' ' << number;
    }
  }
}

TEST(Census, IsTheSameOnAnyThreadsAndHasThePublishedShares) {
  const auto take = [](const char* threads) {
    return command({"census", "--soups", "600", "--seed", "3", "--threads", threads, "--json"}).json();
  };
  const Json result = take("1");
  EXPECT_EQ(result["soups"], 600);
  EXPECT_EQ(result["objects"], take("3")["objects"]);
  std::map<std::string, double> counts;
  double all = 0;
  for (const Json& object : result["objects"]) all += counts[object["name"]] = object["count"];
  for (const auto& [name, share] : {std::pair{"Block", 0.31}, {"Blinker", 0.29}, {"Beehive", 0.16}, {"Glider", 0.09}})
    EXPECT_NEAR(counts[name] / all, share, 0.02) << name;
}

TEST(Census, ARareObjectIsFoundAgainByItsSeedAndInItsPlace) {
  const Json rare =
      command({"census", "--soups", "40", "--seed", "1", "--symmetry", "d4", "--json"}).json()["objects"].back();
  const Json again = command({"identify", "--random", "0.5", "--grid", "16x16", "--edges", "open", "--symmetry", "D4",
                              "--seed", rare["seed"].dump(), "--json"})
                         .json();
  const Json& objects = again["objects"];
  const auto same = std::ranges::find(objects, rare["apgcode"], [](const Json& object) { return object["apgcode"]; });
  ASSERT_NE(same, objects.end());
  EXPECT_EQ((*same)["places"].size(), (*same)["count"]);

  const Folder folder;
  const std::string file = folder.write("two.rle", "#CXRLE Pos=10,20\nx = 0, y = 0\n2o$2o5$7b3o!");
  EXPECT_THAT(command({"identify", file, "--places"}).out,
              testing::AllOf(testing::HasSubstr("at 10, 20"), testing::HasSubstr("at 17, 26")));
}

TEST(Census, SoupsHaveTheSymmetryThatTheyAreNamedFor) {
  const life::Box square = life::Box::centered({16, 16});
  life::Random random(1);
  for (const life::SoupSymmetry symmetry : life::soup_symmetries) {
    const auto cells = make_universe(
        life::open_plane, {}, made_symmetric(*make_soup(life::open_plane, {}, square, 0.5, random), square, symmetry));
    for (life::Symmetry way = 0; way < life::symmetry_count; ++way) {
      bool is_alike = true;
      for (const life::Cell cell : analysis::figure_in({*cells, life::open_plane}, square, 256)) {
        const life::Cell image = life::turned({2 * cell.x + 1, 2 * cell.y + 1}, way);
        is_alike = is_alike && is_alive(*cells, {(image.x - 1) / 2, (image.y - 1) / 2});
      }
      EXPECT_EQ(is_alike, (symmetry.ways >> way & 1U) != 0) << symmetry.name << ' ' << way;
    }
  }
}

TEST(Census, RefusesARuleWhoseObjectsCannotBeToldApart) {
  EXPECT_THAT(command({"census", "--soups", "1", "--rule", "WireWorld"}).err, testing::HasSubstr("two states"));
}

}  // namespace
}  // namespace vivarium::tests
