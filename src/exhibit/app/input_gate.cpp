#include "exhibit/app/input_gate.h"

namespace vivarium::exhibit {
namespace {

// With any other modifiers too, as terminals have taught.
bool is_paste_key(std::string_view chord) { return chord.starts_with("ctrl+") && chord.ends_with("+v"); }

}  // namespace

InputGate::Verdict InputGate::judge(const base::Input& input, const Situation& now) {
  const auto from_outside = [&] {
    return now.door != nullptr || now.audience == Audience::onlooker ? Verdict{} : judge_activity(false, now);
  };
  return std::visit(
      base::Overloaded{
          [&](const base::Pointer& pointer) { return judge_pointer(pointer, now); },
          [&](const base::Key& key) { return judge_key(key, now); },
          [&](const base::Text& text) { return text.by_key && !held_.types ? Verdict{} : judge_activity(false, now); },
          [&](const base::Composing&) { return now.typing ? judge_activity(false, now) : Verdict{}; },
          [&](const base::Wheel&) { return judge_activity(true, now); },
          [&](const base::Paste&) { return from_outside(); }, [&](const base::Drop&) { return from_outside(); },
          [](const auto& /*from_the_machine*/) { return Verdict{Outcome::passes}; }},
      input);
}

// A press that wakes the exhibit, or answers "Still there?", does nothing else.
InputGate::Verdict InputGate::judge_activity(bool presses, const Situation& now) {
  note_activity();
  if (now.audience == Audience::passer_by && presses && !now.on_a_control) return {Outcome::wakes, true};
  const bool passes = now.audience != Audience::nobody && !(now.asks_still_there && presses);
  return {passes ? Outcome::passes : Outcome::dropped, true};
}

InputGate::Verdict InputGate::judge_pointer(const base::Pointer& pointer, const Situation& now) {
  constexpr float double_tap_reach = 32;
  const Contacts::Verdict contact = contacts_.follow(pointer, now.scale);
  if (contact != Contacts::Verdict::alive)
    return {contact == Contacts::Verdict::trembling ? Outcome::passes : Outcome::dropped};
  const auto corner = now.door != nullptr && now.audience != Audience::staff ? now.door->follow(pointer, now.scale)
                                                                             : StaffDoor::Corner::elsewhere;
  const bool in_corner = corner != StaffDoor::Corner::elsewhere;
  const bool lands = !in_corner && pointer.phase == base::Phase::down;
  const bool rest_of_the_hand = lands && now.just_woke && contacts_.all().size() > 1;
  const bool double_tap = lands && now.just_woke && (pointer.at - woken_at_).length() < double_tap_reach * now.scale;
  if (lands && now.audience == Audience::passer_by) woken_at_ = pointer.at;
  Verdict verdict = judge_activity(lands || corner == StaffDoor::Corner::tapped, now);
  if (verdict.outcome == Outcome::passes && in_corner) verdict.outcome = Outcome::dropped;
  if (verdict.outcome == Outcome::passes && (rest_of_the_hand || double_tap)) verdict.outcome = Outcome::joins_waking;
  return verdict;
}

// A key never types into a line that it opened. Held, it repeats only where that is wanted, and not for so long that it
// must be stuck.
InputGate::Verdict InputGate::judge_key(const base::Key& key, const Situation& now) {
  if (!key.repeated) held_ = {.typing = now.typing};
  const bool counts = !key.repeated || (now.key_repeats && held_.typing == now.typing && !held_.is_stuck);
  held_.types = counts && held_.typing;
  if (now.has_desktop_clipboard && is_paste_key(key.chord))
    return {key.repeated ? Outcome::dropped : Outcome::asks_for_paste};
  if (!counts) return {};
  if (now.door != nullptr && key.chord == staff_chord) return {Outcome::opens_staff};
  return judge_activity(!now.key_is_for_window, now);
}

std::vector<base::Pointer> InputGate::tick(base::Seconds stuck) {
  ++untouched_;
  held_.is_stuck = ++held_.age > stuck;
  return contacts_.tick(stuck);
}

}  // namespace vivarium::exhibit
