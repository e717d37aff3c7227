#include "support/shell.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "host/cli/command_line.h"
#include "host/services/files.h"

namespace vivarium::tests {

Outcome command(std::vector<std::string> arguments) {
  std::ostringstream out;
  std::ostringstream err;
  const int status = cli::execute(std::move(arguments), {out, err});
  return {status, out.str(), err.str()};
}

Outcome shell(const std::string& line) {
  const Folder folder;
  const std::string whole = fmt::format("V='{0}'; ({1}) >'{2}/out' 2>'{2}/err'", PROGRAM, line, folder.path());
  const int status = std::system(whole.c_str());  // NOLINT(cert-env33-c): a shell is what is wanted
  return {WEXITSTATUS(status), folder.read("out"), folder.read("err")};
}

void expect_refusal(const Outcome& outcome, int status, const std::string& cause) {
  EXPECT_EQ(outcome.status, status) << outcome.err;
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
  EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
}

Folder::Folder() {
  std::string name = std::filesystem::temp_directory_path() / "vivarium-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make a folder for the test");
  path_ = name;
}

Folder::~Folder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::string Folder::write(const std::string& name, std::string_view bytes) const {
  std::filesystem::create_directories((path_ / name).parent_path());
  std::ofstream(path(name), std::ios::binary) << bytes;
  return path(name);
}

std::string Folder::read(const std::string& name) const { return services::read_file(path(name)); }

std::vector<std::string> Folder::names() const {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(path_)) names.push_back(entry.path().filename());
  std::ranges::sort(names);
  return names;
}

}  // namespace vivarium::tests
