#include "host/web/browser_host.h"

#include "base/worker.h"
#include "engine/formats/packing.h"
#include "host/web/browser.h"
#include "host/web/browser_counts.h"

namespace vivarium::web {
namespace {

exhibit::Source source_in(const std::string& name, std::shared_ptr<const std::string> bytes,
                          const formats::RuleFinder& rules) {
  if (bytes->starts_with("\x1f\x8b")) {
    auto plain = formats::unpacked(*bytes, formats::max_file_bytes);
    if (!plain) throw base::Error(in_file(name, base::Message{"bad_gzip"}));
    bytes = std::make_shared<const std::string>(std::move(*plain));
  }
  return exhibit::Source::from(formats::parse_pattern(*bytes, name, rules), name);
}

formats::Warnings download(const std::string& name, const exhibit::SaveData& work, const std::stop_token& stop) {
  std::string text;
  const auto collect = [&](std::string_view piece) {
    if (base::is_stopped(stop)) throw std::runtime_error("it was canceled");
    text += piece;
  };
  formats::Warnings warnings =
      write_pattern(collect, formats::format_for(name).value(), work.about, work.board.cells());
  ask_browser("download", formats::is_gzip_name(name) ? name.substr(0, name.rfind('.')) : name,
              view_of(std::span(text)));
  return warnings;
}

exhibit::Storage browser_storage() {
  return {.list =
              [] {
                std::vector<exhibit::StoredItem> items;
                for (const emscripten::val& item :
                     emscripten::vecFromJSArray<emscripten::val>(ask_browser<emscripten::val>("storedItems")))
                  items.push_back({item["name"].as<std::string>(), item["length"].as<std::size_t>()});
                return items;
              },
          .read =
              [](const std::string& name) {
                const auto text = ask_browser<emscripten::val>("stored", name);
                return text.isString() ? std::optional(text.as<std::string>()) : std::nullopt;
              },
          .write =
              [](const std::string& name, std::string_view text) {
                if (!ask_browser<bool>("store", name, std::string(text))) throw base::Error("no_storage");
              },
          .remove = [](const std::string& name) { ask_browser("unstore", name); }};
}

// With the browser's language and its wish for less motion, where a museum has not chosen.
exhibit::Settings browser_settings(const bundle::Bundle& own) {
  const std::size_t memory_mib = ask_browser<bool>("isHandheld") ? 320 : 1024;  // an iPhone ends a tab near 600
  constexpr std::size_t drawings_mib = 4;  // a page may store five million characters in all
  exhibit::Settings settings = own.read();
  settings.lab.drawings_mib = drawings_mib;
  settings.lab.memory_mib = std::min(settings.lab.memory_mib.value_or(memory_mib), memory_mib);
  settings.tour.idle = {};  // whoever is reading a page must not have it taken away
  settings.display.fullscreen = false;
  settings.kiosk.counts_file = "visits.csv";
  if (settings.share_url.empty() && !own.may_be_a_kiosk) settings.share_url = ask_browser<std::string>("address");
  if (ask_browser<bool>("wantsLessMotion")) settings.display.accessibility.reduced_motion = true;
  for (const std::string& code : emscripten::vecFromJSArray<std::string>(ask_browser<emscripten::val>("languages"))) {
    const auto words = settings.languages.find(code);
    if (settings.languages.first_was_chosen || !words ||
        std::ranges::count(settings.languages.offered, words->code()) == 0)
      continue;
    settings.languages.start_in(code);
    break;
  }
  return settings;
}

}  // namespace

exhibit::Host browser_host(const GivenFile& given, const bundle::Bundle& own,
                           std::function<render::Picture(const base::Frame&)> photograph) {
  exhibit::Host host{.is_a_page = true, .can_fill_the_screen = ask_browser<bool>("canFillTheScreen")};
  host.files.open = [&given, &own](const std::string& name, const formats::RuleFinder& rules) {
    return own.patterns.contains(name) ? own.open(name) : source_in(name, given.bytes, rules);
  };
  host.files.save = download;
  host.files.write = [](const std::filesystem::path& path, const std::string& text) {
    ask_browser("download", path.string(), view_of(std::span(text)));
  };
  host.files.list = [](const std::filesystem::path& /*folder*/) { return std::vector<exhibit::FolderEntry>(); };
  host.files.look_up = [](const std::filesystem::path& /*path*/) { return std::filesystem::file_type::not_found; };
  host.files.pick = [] { ask_browser("pickFile"); };
  host.files.photograph = [photograph = std::move(photograph)](const base::Frame& frame) {
    return [picture = photograph(frame)](const std::filesystem::path& path) {
      ask_browser("downloadPicture", path.string(), picture.size.width, view_of(std::span(picture.pixels)));
    };
  };
  host.storage = browser_storage();
  host.today = [] { return ask_browser<std::string>("today"); };
  host.copy = [](const std::string& text) { return ask_browser<bool>("copy", text); };
  host.own_keys = {"ctrl+f", "ctrl+l", "ctrl+q", "f11", "f12"};
  host.read_settings = [&own] { return browser_settings(own); };
  host.counts = browser_counts(host.storage);
  return host;
}

}  // namespace vivarium::web
