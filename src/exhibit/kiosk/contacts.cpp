#include "exhibit/kiosk/contacts.h"

namespace vivarium::exhibit {

Contacts::Verdict Contacts::follow(const base::Pointer& pointer, float scale) {
  const bool is_mouse = pointer.id == base::Pointer::mouse;
  const std::pair key{pointer.id, pointer.button};
  if (pointer.phase != base::Phase::down && !contacts_.contains(key) && !is_mouse) return Verdict::ignored;
  if (is_mouse && pointer.phase != base::Phase::move) mouse_stuck_ = false;
  if (is_mouse && mouse_stuck_) return Verdict::trembling;
  last_was_mouse_ = is_mouse;
  if (pointer.phase == base::Phase::move) return move(pointer, scale);
  contacts_.erase(key);
  if (pointer.phase == base::Phase::up) return Verdict::alive;
  for (auto& [other, contact] : contacts_) contact.is_doubted |= other.first == pointer.id;
  contacts_[key] = {pointer, pointer.at};
  return Verdict::alive;
}

Contacts::Verdict Contacts::move(const base::Pointer& pointer, float scale) {
  constexpr float tremble = 16;
  Verdict verdict = Verdict::alive;
  for (auto& [key, contact] : contacts_) {
    if (key.first != pointer.id) continue;
    contact.pointer.at = pointer.at;
    if ((pointer.at - contact.resting_at).length() < tremble * scale) {
      verdict = Verdict::trembling;
    } else {
      contact.resting_at = pointer.at;
      if (!contact.is_doubted) contact.resting = {};
    }
  }
  return verdict;
}

std::vector<base::Pointer> Contacts::tick(base::Seconds patience) {
  std::vector<base::Pointer> stuck;
  for (auto& [id, contact] : contacts_) {
    if (++contact.resting > patience || ++contact.age > 10 * patience) stuck.push_back(contact.pointer);
  }
  for (const base::Pointer& pointer : stuck) {
    contacts_.erase({pointer.id, pointer.button});
    mouse_stuck_ = mouse_stuck_ || pointer.id == base::Pointer::mouse;
  }
  stuck_so_far_ += static_cast<int>(stuck.size());
  return stuck;
}

}  // namespace vivarium::exhibit
