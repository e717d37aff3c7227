// Where a pupil invents a rule: its versions, the part of them that is being changed, and their run.
#pragma once

#include "exhibit/invent/experiment.h"
#include "exhibit/invent/invention.h"

namespace vivarium::exhibit {

// Something that can be tapped, and then changed.
struct Part {
  enum class Kind : std::uint8_t { state, share, from, counts, counted, to, chance };

  Kind kind{};
  std::size_t index = 0;            // of the state, for the first two; otherwise of the sentence
  std::optional<std::size_t> side;  // if only one version is to change

  bool is_a_number() const { return kind == Kind::share || kind == Kind::counts || kind == Kind::chance; }
  bool is_of_a_sentence() const { return kind != Kind::state && kind != Kind::share; }
  bool operator==(const Part&) const = default;
};

class Workshop {
 public:
  Workshop(Versions versions, std::optional<DrawingId> drawing)
      : now_{std::move(versions), drawing.value_or(new_drawing_id())} {
    show();
  }

  const Versions& versions() const { return now_.versions; }
  const Draft& draft() const { return versions().front(); }
  bool compares() const { return versions().size() > 1; }
  const std::optional<Part>& chosen() const { return chosen_; }
  // The version that the chosen part shows.
  const Draft& chosen_draft() const { return versions().at(chosen_.value().side.value_or(0)); }
  DrawingId drawing() const { return now_.drawing; }
  // Grows whenever a rule is opened. Undo goes back to an earlier one.
  std::uint64_t opening() const { return now_.opening; }
  // Whether it has been changed since it was opened, and so is to be kept.
  bool is_original() const { return now_.is_original; }
  // Grows with every change.
  std::uint64_t revision() const { return revision_; }
  // With no page's address before it.
  const std::string& link() const { return link_; }
  bool can_undo() const { return !earlier_.empty(); }
  bool can_redo() const { return !later_.empty(); }

  // Another rule, in place of this one.
  void open(Versions versions, std::optional<DrawingId> drawing = {});
  void undo() { go_to(earlier_, later_); }
  void redo() { go_to(later_, earlier_); }
  void switch_comparing();
  void reseed(std::uint64_t seed);
  // The chosen state, or else the rule. Throws if another state has that name.
  void rename(std::string_view typed);
  void add_state();
  void add_sentence();

  // A sentence with no count of neighbors gets one when that is chosen.
  void choose(std::optional<Part> part);
  // These change the chosen part, its state or its sentence.
  void set_state(life::State state);
  void set_counts(int least, int most);
  void drop_counts();
  void set_percent(double percent);
  void switch_spot();
  void set_color(const Paint& paint);
  void raise_sentence();
  void remove();

  Experiment experiment;

 private:
  struct Step {
    Versions versions;
    DrawingId drawing{};
    std::uint64_t opening = 0;
    bool is_original = false;
  };

  void take(Step step);
  void go_to(std::vector<Step>& from, std::vector<Step>& to);
  void edit(const std::function<void(Draft&)>& change, std::optional<std::size_t> side = {});
  void show();

  Step now_;
  std::vector<Step> earlier_;
  std::vector<Step> later_;
  std::optional<Draft> set_aside_;  // the second version, from when comparing ends until the next change
  std::optional<Part> chosen_;
  std::uint64_t revision_ = 0;
  std::string link_;
};

}  // namespace vivarium::exhibit
