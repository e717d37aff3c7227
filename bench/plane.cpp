// The open plane's engines against bgolly's, on patterns from the golly package.
#include "exhibit/board/document.h"
#include "host/services/files.h"
#include "measures.h"

namespace vivarium::bench {

std::vector<PlaneWork> plane_works() {
  const std::string golly = "/usr/share/golly/Patterns/";
  return {{"soup", "", 10'000, false, 3, 5},
          {"tlife soup", "", 10'000, false, 0.8, 2, life::Rule::parse("B3/S2-i34q")},
          {"acorn", golly + "Life/Methuselahs/acorn.lif", 5206, false, 2.5, 5},
          {"breeder", golly + "Life/Breeders/breeder.lif", 10'000, false, 1.5, 4},
          {"metacatacryst", golly + "HashLife/metacatacryst.mc", life::Generation{1} << 32U, true, 2, 4},
          {"metapixel-galaxy", golly + "HashLife/metapixel-galaxy.mc.gz", life::Generation{1} << 20U, true, 1, 3}};
}

void add_plane_measures() {
  for (PlaneWork work : plane_works()) {
    if (work.path.empty()) {
      life::Random random(1);
      work.path = scratch_file(work.name + ".rle", {.rule = work.rule},
                               *make_soup(life::open_plane, {}, {0, 0, 1024, 1024}, exhibit::soup_density, random));
    }
    const int repetitions = work.name == "acorn" ? 40 : 3;
    const auto add_engine = [&](const std::string& label, life::Engine engine) {
      add_measure(work.name + label, repetitions, [=] {
        const auto universe =
            make_universe(life::open_plane, work.rule, services::read_pattern(work.path).cells, {.engine = engine});
        return seconds_of([&] { universe->step(work.generations, {}); });
      });
    };
    add_engine(", forced", work.deep ? life::Engine::hash : life::Engine::tiles);
    add_engine(", auto", life::Engine::automatic);
    add_golly_measure(work.name, "HashLife", work.path, work.generations,
                      work.name.ends_with("soup") ? 1 : repetitions);
    if (!work.deep) add_golly_measure(work.name, "QuickLife", work.path, work.generations, repetitions);
  }
}

}  // namespace vivarium::bench
