#include "exhibit/kiosk/contacts.h"

namespace vivarium::exhibit {

Contacts::Verdict Contacts::follow(const base::Pointer& pointer, float scale) {
  constexpr float tremble = 16;
  const bool is_mouse = pointer.id == base::Pointer::mouse;
  const auto found = contacts_.find(pointer.id);
  if (pointer.phase != base::Phase::down && found == contacts_.end() && !is_mouse) return Verdict::ignored;
  if (is_mouse && pointer.phase != base::Phase::move) mouse_stuck_ = false;
  if (is_mouse && mouse_stuck_) return Verdict::trembling;
  last_was_mouse_ = is_mouse;

  if (pointer.phase == base::Phase::down) {
    contacts_[pointer.id] = {pointer, pointer.at};
  } else if (found != contacts_.end() && pointer.phase == base::Phase::up) {
    contacts_.erase(found);
  } else if (found != contacts_.end()) {
    Contact& contact = found->second;
    contact.pointer.at = pointer.at;
    if ((pointer.at - contact.resting_at).length() < tremble * scale) return Verdict::trembling;
    contact = {contact.pointer, pointer.at, {}, contact.age};
  }
  return Verdict::alive;
}

std::vector<base::Pointer> Contacts::tick(base::Seconds patience) {
  std::vector<base::Pointer> stuck;
  for (auto& [id, contact] : contacts_) {
    if (++contact.resting > patience || ++contact.age > 10 * patience) stuck.push_back(contact.pointer);
  }
  for (const base::Pointer& pointer : stuck) {
    contacts_.erase(pointer.id);
    mouse_stuck_ = mouse_stuck_ || pointer.id == base::Pointer::mouse;
  }
  stuck_so_far_ += static_cast<int>(stuck.size());
  return stuck;
}

}  // namespace vivarium::exhibit
