#include "exhibit/share/share.h"

#include "engine/formats/share_link.h"
#include "exhibit/board/action.h"

namespace vivarium::exhibit {
namespace {

using Holds = Share::Code::Holds;

// A name would only make the code denser, and so would a generation that the rule does not heed.
std::optional<Share::Code> code_for(const LinkTarget& target, const Board& board, Holds holds) {
  constexpr life::Coord hopeless = 200'000;
  if (board.occupied() == 0 || board.occupied() > hopeless) return std::nullopt;
  const life::Generation generation = board.rule().traits().heeds_time() ? board.generation() : 0;
  std::string link =
      formats::share_link(target.page, {.rule = board.rule(), .surface = board.surface(), .generation = generation},
                          board.cells(), target.parts_for(board));
  auto code = qr_code_of(link);
  if (!code) return std::nullopt;
  return Share::Code{holds, std::move(link), std::move(*code), board.thumbnail(board.bounds())};
}

// The largest square around its busiest spot that fits.
std::optional<Share::Code> code_for_a_part(const LinkTarget& target, const Board& board) {
  constexpr life::Coord widest = 160;
  const life::Cell spot = busiest_spot(board, board.bounds(), {widest / 3, widest / 3});
  for (life::Coord side = widest; side > 2; side = side * 9 / 10) {
    Board part(board.surface(), board.rule(), board.rule().traits().heeds_time() ? board.generation() : 0,
               make_universe(board.surface(), board.rule()));
    const life::Pattern cells = cells_of(board.cells(), life::Box::centered({side, side}).moved(spot));
    part.set([&](const auto& use) { use(cells.runs()); }, true);
    if (auto code = code_for(target, part, Holds::part)) return code;
  }
  return std::nullopt;
}

std::vector<Share::Code> codes_for(const LinkTarget& target, const Board& board, const std::optional<Board>& drawn) {
  if (auto whole = code_for(target, board, Holds::whole)) return {std::move(*whole)};
  std::vector<Share::Code> codes;
  if (auto code = drawn ? code_for(target, *drawn, Holds::drawn) : std::nullopt) codes.push_back(std::move(*code));
  if (auto code = code_for_a_part(target, board)) codes.push_back(std::move(*code));
  return codes;
}

}  // namespace

Share share_of(const LinkTarget& target, const SaveData& present, const std::optional<Board>& drawn) {
  Share share;
  if (!target.page.empty()) share.codes = codes_for(target, present.board, drawn);
  try {
    share.link =
        formats::share_link(target.page, present.about, present.board.cells(), target.parts_for(present.board));
  } catch (const base::Error&) {
    share.link.clear();
  }
  if (share.link.empty() || share.link.size() > Share::longest_message) share.whole = present;
  return share;
}

Share share_of_name(const std::string& page, const std::string& part, const Board& finished) {
  const std::string link = page + '#' + part;
  return {link, {{Holds::name, link, qr_code_of(link).value(), finished.thumbnail(finished.bounds(), 160)}}};
}

Share share_of_rule(const std::string& page, const std::string& ending, const Board& board) {
  Share share{page + ending};
  if (auto code = page.empty() ? std::nullopt : qr_code_of(share.link))
    share.codes.push_back({Holds::rule, share.link, std::move(*code), board.thumbnail(board.surface().box())});
  return share;
}

}  // namespace vivarium::exhibit
