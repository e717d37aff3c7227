// The timed pieces of work, by name. main.cpp turns their times into ratios.
#pragma once

#include <functional>
#include <string>

#include "engine/formats/pattern_file.h"

namespace vivarium::bench {

// `work` gives the seconds that count, so it can leave its own set-up out.
void add_measure(const std::string& name, int repetitions, const std::function<double()>& work);
double seconds_of(const std::function<void()>& work);

// Writes a pattern into a folder that lasts as long as the benchmark, and gives its path.
std::string scratch_file(const std::string& name, const formats::Description& about, const life::Universe& cells);
// Adds "NAME, ALGORITHM" and "NAME, ALGORITHM load". Before its first time, it checks that bgolly's result is ours.
void add_golly_measure(const std::string& name, const std::string& algorithm, const std::string& path,
                       life::Generation generations, int repetitions);
// The seconds that a program takes.
double run_time(const std::vector<std::string>& command);
// The peak memory of a program, in KiB.
double peak_memory(std::vector<std::string> command);

struct PlaneWork {
  std::string name;
  std::string path;  // empty for a soup
  life::Generation generations;
  bool deep;         // for HashLife: QuickLife cannot read it, and would never finish
  double floor = 0;  // these two are for the engine that is forced
  double goal = 0;
  life::Rule rule;
};

std::vector<PlaneWork> plane_works();
std::vector<std::string> golly_command(const std::string& algorithm, const std::string& path,
                                       life::Generation generations);

// Rules in which the places of the neighbors matter, by the names of their measures.
std::vector<std::pair<std::string, life::Rule>> placed_rules();

// The seconds that memcpy takes, back and forth.
double copy_time(std::size_t bytes, int times);

void add_state_measures();
void add_plane_measures();
void add_stepping_measures();
void add_frame_measures();
void add_explaining_measures();

}  // namespace vivarium::bench
