// `vivarium page`: a copy of the web page with a settings folder in it.
#include "engine/formats/text.h"
#include "host/bundle/bundle.h"
#include "host/cli/commands.h"
#include "host/services/files.h"
#include "host/services/local_files.h"

namespace vivarium::cli {
namespace {

// With any rule file that it needs.
std::string self_contained(const std::string& path) {
  const formats::PatternFile file = services::read_pattern(path, services::local_files().find_rule);
  const exhibit::Source source = exhibit::Source::from(file, "");
  const exhibit::Board board = source.board(life::open_plane);
  std::string text;
  write_pattern([&](std::string_view piece) { text += piece; }, board.best_format(), source.about, board.cells());
  return text;
}

bundle::Bundle bundle_of(const std::string& config, bool may_be_a_kiosk) {
  const exhibit::Settings settings = services::read_settings(config, services::Overrides());
  if (!settings.unread_files.empty())
    throw std::runtime_error(services::described(settings.unread_files.front(), config));
  std::vector<exhibit::Fault> none;
  bundle::Bundle made{
      .settings = exhibit::TomlReader(services::read_file(config), none).written_without(may_be_a_kiosk ? "" : "kiosk"),
      .rule_files = settings.rule_files,
      .logo = settings.logo.picture,
      .logo_is_dark = settings.logo.is_dark,
      .may_be_a_kiosk = may_be_a_kiosk};
  for (const std::filesystem::path& file : services::language_files(config))
    made.languages.emplace_back(file.filename(),
                                exhibit::TomlReader(services::read_file(file), none).written_without(""));
  const std::vector<std::string> here = bundle::pattern_files(settings);
  for (std::size_t index = 0; const std::string& there : bundle::pattern_files(made.read()))
    made.patterns[there] = self_contained(here.at(index++));
  return made;
}

}  // namespace

void make_page(const PageOptions& options, Console console) {
  if (options.config == "-") throw UsageError("--config needs a file, which has its folder around it");
  if (services::same_file(options.output, options.config)) throw UsageError("--output would overwrite the settings");
  std::string page = services::read_file(options.page);
  const std::size_t tag = page.find(bundle::opening_tag);
  const std::size_t end = page.find("</script>", tag);
  if (end == std::string::npos)
    throw std::runtime_error(
        fmt::format("{}: it is not Vivarium's web page, of release 1.2 or later", services::file_name(options.page)));
  const bundle::Bundle made = bundle_of(options.config, options.is_kiosk);
  const std::size_t start = tag + bundle::opening_tag.size();
  services::write_file(options.output, page.replace(start, end - start, made.packed()));
  console.out << "Made " << formats::printable(options.output) << ".\n";
  if (!options.is_kiosk) return;
  console.out << "Open it with #mode=kiosk after its address. ";
  console.out << (made.read().kiosk.pin.empty()
                      ? "It has no PIN, so its counts can be downloaded only with a keyboard.\n"
                      : "Whoever can fetch it can find its PIN, so keep it off the web.\n");
}

}  // namespace vivarium::cli
