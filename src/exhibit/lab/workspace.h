// The lab with what lies over it: all that a command on files, the clipboard or the board's edges works on.
#pragma once

#include "exhibit/lab/dialogs.h"
#include "exhibit/lab/lab.h"
#include "exhibit/lab/tasks.h"

namespace vivarium::exhibit {

struct TypedRule {
  std::string text;
  std::optional<life::Rule> rule;
  base::Message refusal;  // if there is none
};

struct Workspace {
  Workspace(const std::shared_ptr<const Source>& first, const Settings::Lab& settings, std::uint64_t seed)
      : lab(first, settings, seed, notices) {}

  // Ends the topmost of a task, a sheet and a notice. Gives whether there was any.
  bool go_back();
  // Loads it, or with the Stamp tool takes it up.
  void choose(const std::shared_ptr<const Source>& source);
  // Moves the cells to another surface, or asks first if some would be lost.
  void change_surface(life::Surface surface);
  // What was typed, if it is a generation that can be reached. With a sign, it counts from the present one.
  std::optional<life::Generation> typed_generation() const;
  static constexpr life::Generation largest_step = 1'000'000'000;
  std::optional<life::Generation> typed_step_size() const;
  const TypedRule& typed_rule() const;
  // A rule from a file can be named for the rest of the visit.
  void remember(const life::Rule& rule);
  formats::RuleFinder rules() const;

  Notices notices;
  Lab lab;
  Dialogs dialogs;
  Tasks& tasks = lab.tasks;
  formats::RuleFinder installed_rules;

 private:
  static constexpr std::size_t most_brought = 32;

  std::vector<life::Rule> brought_;
  mutable TypedRule typed_;  // since finding it may take a look at files
};

}  // namespace vivarium::exhibit
