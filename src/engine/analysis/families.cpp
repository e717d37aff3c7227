#include "engine/analysis/families.h"

#include <limits>
#include <numeric>
#include <utility>

namespace vivarium::analysis {
namespace {

using life::Cell;
using life::Coord;

constexpr Coord nowhere = std::numeric_limits<Coord>::max();

// Calls `use` for each cell of row `y` that has a live one among those `seen`. `rows` are those above, at and below it.
template <typename Neighborhood, typename Member, typename Use>
void sweep_row(std::array<std::span<const Member>, 3> rows, Coord y, life::Block seen, const Use& use) {
  for (Coord x = -nowhere;; ++x) {
    Coord nearest = nowhere;
    for (auto& row : rows) {
      while (!row.empty() && row.front().cell.x + 1 < x) row = row.subspan(1);
      if (!row.empty()) nearest = std::min(nearest, row.front().cell.x);
    }
    if (nearest == nowhere) return;
    x = std::max(x, nearest - 1);
    Neighborhood around;
    for (const auto& row : rows) {
      for (auto member = row.begin(); member != row.end() && member->cell.x <= x + 1; ++member) {
        const life::Block bit = life::block_bit(member->cell - Cell{x, y}) & seen;
        around.kin[around.count] = member->kin;
        around.bit[around.count] = static_cast<std::uint16_t>(bit);
        around.count += bit != 0 ? 1 : 0;
        around.block |= bit;
      }
    }
    if (around.count > 0) use(Cell{x, y}, around);
  }
}

bool has_three_different(std::span<const std::uint32_t> kin) {
  const auto second = std::ranges::find_if(kin, [&](auto one) { return one != kin.front(); });
  return std::any_of(second, kin.end(), [&](auto one) { return one != kin.front() && one != *second; });
}

}  // namespace

std::vector<Families::Member> Families::with_wrapped_rim() const {
  std::vector<Member> all = members_;
  const life::Box rimmed = surface_.box().grown(1);
  for (const Cell lap : {Cell{surface_.size.width, 0}, Cell{0, surface_.size.height}}) {
    for (std::size_t index = 0, count = all.size(); index < count; ++index) {
      for (const Cell copy : {all[index].cell + lap, all[index].cell - lap}) {
        if (rimmed.contains(copy)) all.push_back({copy, all[index].kin});
      }
    }
  }
  const auto rim = all.begin() + std::ssize(members_);
  std::ranges::sort(rim, all.end(), reading_order, &Member::cell);
  std::ranges::inplace_merge(all, rim, reading_order, &Member::cell);
  return all;
}

template <typename Use>
void Families::for_neighborhoods(const Use& use) {
  const std::vector<Member> all = surface_.edges == life::Edges::wrap ? with_wrapped_rim() : members_;
  std::span<const Member> rest(all);
  std::array<std::span<const Member>, 3> rows;
  for (Coord y = 0; !rest.empty() || !rows[1].empty() || !rows[2].empty(); ++y) {
    if (rows[1].empty() && rows[2].empty()) y = rest.front().cell.y - 1;
    const auto end = std::ranges::find_if(rest, [y](const Member& member) { return member.cell.y > y + 1; });
    rows = {rows[1], rows[2], {rest.begin(), end}};
    rest = {end, rest.end()};
    sweep_row<Neighborhood>(rows, y, rule_.neighbors() | life::block_center, use);
  }
}

Families::Families(const Figure& cells, life::Surface surface, const life::Rule& rule)
    : surface_(surface), rule_(rule.living()), founders_(cells), elders_(cells.size()), walled_in_(cells.size()) {
  std::iota(elders_.begin(), elders_.end(), 0);
  members_.reserve(cells.size());
  for (const Kin kin : elders_) members_.push_back({cells[kin], kin});
  for_neighborhoods([this](Cell /*cell*/, Neighborhood& around) {
    if (around.is_alive()) unite(around.all_kin());
  });
}

Families::Kin Families::head(Kin kin) {
  while (elders_[kin] != kin) kin = elders_[kin] = elders_[elders_[kin]];
  return kin;
}

Families::Kin Families::unite(std::span<const Kin> kin) {
  const Kin first = head(kin.front());
  for (const Kin other : kin) {
    if (other != kin.front()) elders_[head(other)] = first;
  }
  return first;
}

bool Families::would_be_born_to_one(Neighborhood& around) {
  const std::span<Kin> kin = around.all_kin();
  if (std::ranges::count(kin, kin.front()) == std::ssize(kin)) return false;
  for (Kin& one : kin) one = head(one);
  return std::ranges::any_of(kin, [&](Kin one) {
    life::Block own = 0;
    for (std::size_t index = 0; index < kin.size(); ++index) own |= kin[index] == one ? around.bit[index] : 0U;
    return rule_.lives(own);
  });
}

void Families::step() {
  const life::Box room = surface_.box();
  std::vector<Member> next;
  next.reserve(members_.size() + members_.size() / 2);
  for_neighborhoods([&](Cell cell, Neighborhood& around) {
    const std::span<Kin> kin = around.all_kin();
    const bool lives = rule_.lives(around.block);
    if (!room.contains(cell) && surface_.edges == life::Edges::wrap) return;
    if (!lives && !around.is_alive() && !would_be_born_to_one(around)) {
      if (has_three_different(kin)) crowds_.push_back(around);
      return;
    }
    const Kin family = unite(kin);
    if (!room.contains(cell)) {
      walled_in_[family] = true;
    } else if (lives) {
      next.push_back({cell, family});
    }
  });
  members_ = std::move(next);
}

Figure Families::living() const {
  Figure figure(members_.size());
  std::ranges::transform(members_, figure.begin(), &Member::cell);
  return figure;
}

void Families::review_crowds() {
  for (bool again = true; std::exchange(again, false);) {
    for (Neighborhood& crowd : crowds_) {
      if (!would_be_born_to_one(crowd)) continue;
      std::ranges::fill(crowd.all_kin(), unite(crowd.all_kin()));
      again = true;
    }
  }
}

std::vector<Family> Families::list() {
  review_crowds();
  std::vector<Family> families(founders_.size());
  for (const Member& member : members_) families[head(member.kin)].living.push_back(member.cell);
  for (Kin kin = 0; kin < founders_.size(); ++kin) {
    Family& family = families[head(kin)];
    family.founders.push_back(founders_[kin]);
    family.walled_in = family.walled_in || walled_in_[kin];
  }
  std::erase_if(families, [](const Family& family) { return family.living.empty(); });
  return families;
}

}  // namespace vivarium::analysis
