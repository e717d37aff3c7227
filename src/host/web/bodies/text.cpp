#include "unicode/text.h"

#include "host/web/browser.h"

namespace vivarium::unicode {

std::string folded(std::string_view text) { return web::ask_browser<std::string>("folded", std::string(text)); }

std::string composed(std::string_view text) { return web::ask_browser<std::string>("composed", std::string(text)); }

std::string decomposed(std::string_view text) { return web::ask_browser<std::string>("decomposed", std::string(text)); }

// A browser keeps its own line breaker to itself. Spaces and hyphens do for the languages that are built in.
std::vector<std::size_t> line_breaks(std::string_view text) {
  std::vector<std::size_t> breaks;
  for (std::size_t at = 1; at < text.size(); ++at) {
    const bool after_hyphen = text[at - 1] == '-' && text[at] >= 'A';
    if (text[at] != ' ' && (text[at - 1] == ' ' || after_hyphen)) breaks.push_back(at);
  }
  if (!text.empty()) breaks.push_back(text.size());
  return breaks;
}

}  // namespace vivarium::unicode
