// A rule as a pupil is writing it, and the changes that can be made to it. None of them can leave it malformed.
#pragma once

#include <span>
#include "engine/life/rule.h"
#include "exhibit/language/words.h"

namespace vivarium::exhibit {

// Only its title, states, clauses and seed count.
using Draft = life::Traits;

inline constexpr std::size_t most_own_states = 8;  // besides the empty one
inline constexpr std::size_t most_own_sentences = 24;
inline constexpr int all_eight = 8;
inline constexpr std::array<std::string_view, 4> starter_ids{"life", "forest-fire", "epidemic", "nothing"};

// A new state is named after its color. Their words are under [state].
struct Paint {
  std::string_view name;
  std::uint32_t rgb = 0;
};
inline constexpr std::array<Paint, 10> paints{{{"cyan", 0x3ce6ff},
                                               {"pink", 0xff6b93},
                                               {"yellow", 0xffc857},
                                               {"green", 0x12644c},
                                               {"blue", 0x5a5fe0},
                                               {"lime", 0xb6ff3c},
                                               {"red", 0xd0483f},
                                               {"white", 0xe9eefc},
                                               {"gray", 0x382f48},
                                               {"brown", 0x7a4e22}}};

Draft starter(std::string_view id, const Words& words);
// Nothing unless it is in sentences, and within the limits.
std::optional<Draft> draft_of(const life::Rule& rule);
life::Rule rule_of(Draft draft);

// Short, on one line, and with nothing that a rule file or a table would take for its own. It may be empty.
std::string plain_name(std::string_view typed, std::size_t most_letters);

void add_state(Draft& draft);
// With every sentence that speaks of it.
void remove_state(Draft& draft, life::State state);
// What a state gets of the start. Those after it come first, so what they give back is its own again.
int share_of(const Draft& draft, std::size_t state);
// Those after it give way, if they must.
void set_share(Draft& draft, life::State state, int percent);
// Only one state has the spot.
void switch_spot(Draft& draft, life::State state);
void add_sentence(Draft& draft);

// All that two versions may differ in, for a link; and the other version from that. The second throws if it does not
// fit.
std::string numbers_of(const Draft& draft);
Draft with_numbers(Draft draft, std::string_view numbers);

}  // namespace vivarium::exhibit
