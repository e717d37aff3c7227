// The command line as a user meets it, and a folder for its files.
#pragma once

#include <gmock/gmock.h>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

namespace vivarium::tests {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  nlohmann::json json() const { return nlohmann::json::parse(out); }
};

// In this process.
Outcome command(std::vector<std::string> arguments);
// As a program of its own. `line` is for the shell, with $V for the program.
Outcome shell(const std::string& line);
// Expects this status, nothing on standard output, and one line on standard error that holds `cause`.
void expect_refusal(const Outcome& outcome, int status, const std::string& cause);

// Removed with everything in it at the end.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  std::string path(const std::string& name = "") const { return path_ / name; }
  // Gives the file's path.
  std::string write(const std::string& name, std::string_view bytes) const;
  std::string read(const std::string& name) const;
  std::vector<std::string> names() const;

 private:
  std::filesystem::path path_;
};

}  // namespace vivarium::tests
