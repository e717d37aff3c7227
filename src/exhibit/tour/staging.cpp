// One function for each kind of scene.
#include "exhibit/catalog/letters.h"
#include "exhibit/catalog/presets.h"
#include "exhibit/challenges/attempt.h"
#include "exhibit/language/english.h"
#include "exhibit/tour/prepared_scene.h"
#include "exhibit/tour/screen_cells.h"

namespace vivarium::exhibit {
namespace {

SceneWords preset_words(const Preset& preset, const Words& words) {
  const std::string credit = words.fill(
      preset.credit.discoverer.empty() ? "tour.no_credit" : "tour.credit",
      {{"kind", preset.kind_in(words)}, {"who", preset.credit.in(words)}, {"year", std::to_string(preset.year)}});
  return {credit, preset.in(words, "name"), preset.in(words, "sentence")};
}

struct Stager {
  PreparedScene& prepared;
  const std::function<Source()>& pattern;

  Source operator()(const show::Pattern& /*show*/) const {
    Source source = pattern();
    if (source.cells.empty()) throw base::Error(in_file(source.name, base::Message{"no_cells"}));
    // Many files give their own file name as their name.
    const SceneWords own{
        source.about.author,
        source.name.substr(0, formats::format_for(source.name) ? source.name.find('.', 1) : std::string::npos)};
    const Preset* preset = source.is<origin::Preset>() ? &preset_with_id(source.card_id()) : nullptr;
    prepared.own_words = [own, preset](const Words& words) {
      return preset != nullptr ? preset_words(*preset, words) : own;
    };
    if (preset != nullptr && preset->period > 0) prepared.scene.ends_on_settling = false;
    return source;
  }

  Source operator()(const show::Copies& copies) const {
    Source source = (*this)(show::Pattern{});
    if (prepared.scene.rule) source.take_rule(*prepared.scene.rule);
    std::vector<Motif> motifs;
    for (const PatternChoice& choice : prepared.scene.patterns) {
      const Preset* preset = choice.preset.empty() ? nullptr : &preset_with_id(choice.preset);
      motifs.push_back(preset != nullptr ? Motif::of(*preset->source, preset->period, preset->travel)
                                         : Motif::of(source, 0, {}));
    }
    prepared.least_board = slot_for(motifs);
    prepared.screen_cells = [motifs, copies](life::Surface surface, life::Random& /*random*/) {
      return copies_of(motifs, copies.most, surface);
    };
    return {.name = source.name, .about = {.author = source.about.author, .rule = source.about.rule}};
  }

  Source operator()(const show::Soup& soup) const {
    prepared.own_words = [](const Words& words) { return SceneWords{.title = words["lab.soup"]}; };
    prepared.screen_cells = [soup](life::Surface surface, life::Random& random) {
      return soup.mirror ? mirrored_soup(surface, soup.density, random)
                         : make_soup(surface, {}, surface.box(), soup.density, random)->tree();
    };
    return {.origin = origin::Soup{}, .name = english()["lab.soup"]};
  }

  Source operator()(const show::Word& word) const {
    const Figure letters = spelled(word.word).dots;
    const std::string name = word.word;
    prepared.own_words = [name](const Words& /*words*/) { return SceneWords{.title = name}; };
    prepared.least_board = analysis::bounds_of(letters).grown(4).size();
    prepared.screen_cells = [letters](life::Surface surface, life::Random& /*random*/) {
      return enlarged(letters, surface);
    };
    return {.name = name};
  }

  Source operator()(const show::Built& built) const {
    prepared.own_words = [built](const Words& words) {
      return SceneWords{words["name.by_gliders"],
                        words.fill("name.it_takes", {{"count", built.construction->glider_count()}}),
                        words["name.unsteered"]};
    };
    prepared.scene.camera_move = CameraMove::still;
    prepared.scene.ends_on_settling = false;
    prepared.scene.cell_size = prepared.scene.cell_size.value_or(12);
    prepared.framed = built.construction->finished();
    prepared.own_generations = 0;
    prepared.direct = [built, length = prepared.length](Director& director, Simulation& cells) {
      cells.hold({});
      director = GlidersAtWork{built.construction, length};
    };
    return built.construction->source();
  }

  Source operator()(const show::InWorld& shown) const {
    const SharedWorld& world = shown.world;
    prepared.own_words = [world](const Words& words) {
      return SceneWords{.title = words.say(world->name, ""), .caption = words.say(world->line, "")};
    };
    if (prepared.scene.colors.empty() && !world->colors.empty())
      prepared.scene.colors.assign(world->colors.begin() + (world->rule.states() > 2 ? 1 : 0), world->colors.end());
    prepared.screen_cells = [world](life::Surface surface, life::Random& /*random*/) {
      const auto [width, height] = surface.size;
      return world->sample(surface, {{-width / 5, -height / 5}, {width / 4, height / 16}}).cells().tree();
    };
    return {.name = english().say(world->name, ""), .about = {.rule = world->rule}};
  }

  Source operator()(const show::Invitation& /*show*/) const {
    prepared.scene.start = 10;  // by then, raw noise has become shapes
    prepared.scene.ends_on_settling = false;
    prepared.own_words = [](const Words& words) { return SceneWords{.title = words["invitation.question"]}; };
    prepared.screen_cells = [](life::Surface surface, life::Random& random) {
      return mirrored_soup(surface, 0.36, random, 0.74);
    };
    prepared.direct = [seed = prepared.seed](Director& director, Simulation& cells) {
      director.emplace<GhostFinger>(cells, seed);
    };
    return {.origin = origin::Soup{}, .name = english()["lab.soup"]};
  }

  Source operator()(const show::Rules& /*show*/) const {
    Source source = (*this)(show::Pattern{});
    source.name = english()["rules.title"];
    prepared.scene.speed = 2;
    prepared.scene.cell_size = prepared.scene.cell_size.value_or(150);
    prepared.scene.camera_move = CameraMove::still;
    prepared.own_generations = 8;  // three steps, and then a short walk
    prepared.direct = [length = prepared.length](Director& director, Simulation& /*cells*/) {
      director.emplace<RuleSteps>(length);
    };
    return source;
  }

  static Source attempted(const Challenge& challenge, const Attempt& attempt) {
    return {.name = english().say(challenge.title, ""),
            .about = {.rule = challenge.rule, .surface = challenge.surface},
            .cells = start_board(challenge, attempt).cells().tree(),
            .size = challenge.surface.is_open() ? std::nullopt : std::optional(challenge.surface.size),
            .edges = challenge.surface.edges};
  }

  Source operator()(const show::Record& record) const {
    prepared.own_words = [record](const Words& words) {
      const bool lasts = record.challenge->goal == Challenge::Goal::lasts;
      return SceneWords{words["record.label"], words.say(record.challenge->title, ""),
                        words.fill(lasts ? "record.lasts" : "record.grows", {{"count", record.score}})};
    };
    return attempted(*record.challenge, record.attempt);
  }

  Source operator()(const show::Machine& shown) const {
    const auto& machine = shown.challenge;
    prepared.own_words = [machine](const Words& words) {
      return SceneWords{words["tour.kind.machine"], words.say(machine->title, ""), words.say(machine->learned, "")};
    };
    prepared.direct = [machine, length = prepared.length](Director& director, Simulation& /*cells*/) {
      director.emplace<MachineDemo>(machine, length);
    };
    return attempted(*machine, {machine->solution.cells, machine->solution.piece});
  }
};

}  // namespace

Source stage(PreparedScene& prepared, const std::function<Source()>& pattern) {
  return std::visit(Stager{prepared, pattern}, prepared.scene.show);
}

}  // namespace vivarium::exhibit
