#include <gmock/gmock.h>

#include <regex>

#include "exhibit/language/languages.h"
#include "host/services/files.h"

namespace vivarium::tests {
namespace {

TEST(Messages, EveryKeyInTheSourceHasItsWords) {
  const std::regex use(R"re((Error\(|OutOfRoom\(|Message\{|\.key = )\s*"(\w+)")re");
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(TESTS "/../src")) {
    const std::string text = entry.is_regular_file() ? services::read_file(entry.path()) : "";
    for (std::sregex_iterator found(text.begin(), text.end(), use); found != std::sregex_iterator(); ++found, ++count)
      EXPECT_TRUE(exhibit::english().has("cause." + found->str(2))) << entry.path() << ": " << found->str(2);
  }
  EXPECT_GT(count, 40);
}

TEST(Messages, AreWordedByKeyWhateverTheirValuesSay) {
  const exhibit::Words& spanish = *exhibit::Languages::built_in().at("es");
  const base::Message missing = base::message_of(std::make_error_code(std::errc::no_such_file_or_directory));
  EXPECT_EQ(exhibit::english().say(in_file("a: it has no live cells", missing)),
            "a: it has no live cells: No such file or directory");
  EXPECT_EQ(spanish.say(in_file("a: it has no live cells", missing)),
            "a: it has no live cells: " + spanish["cause.no_such_file"]);
  EXPECT_EQ(spanish.say(base::verbatim("Permission denied")), "Permission denied");
  EXPECT_EQ(
      exhibit::english().say(base::joined({base::verbatim("a"), base::verbatim("{cause2}"), base::verbatim("c")})),
      "a; {cause2}; c");
}

}  // namespace
}  // namespace vivarium::tests
