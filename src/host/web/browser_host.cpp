#include "host/web/browser_host.h"

#include "base/worker.h"
#include "engine/formats/packing.h"
#include "host/web/browser.h"

namespace vivarium::web {
namespace {

exhibit::Source source_in(const std::string& name, std::shared_ptr<const std::string> bytes) {
  if (bytes->starts_with("\x1f\x8b")) {
    auto plain = formats::unpacked(*bytes, formats::max_file_bytes);
    if (!plain) throw base::Error(in_file(name, base::Message{"bad_gzip"}));
    bytes = std::make_shared<const std::string>(std::move(*plain));
  }
  return exhibit::Source::from(formats::parse_pattern(*bytes, name), name);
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

}  // namespace

exhibit::Host browser_host(const GivenFile& given, std::function<render::Picture(const base::Frame&)> photograph) {
  exhibit::Host host;
  host.files.open = [&given](const std::string& name) { return source_in(name, given.bytes); };
  host.files.save = download;
  host.files.list = [](const std::filesystem::path& /*folder*/) { return std::vector<exhibit::FolderEntry>(); };
  host.files.look_up = [](const std::filesystem::path& /*path*/) { return std::filesystem::file_type::not_found; };
  host.files.pick = [] { ask_browser("pickFile"); };
  host.files.photograph = [photograph = std::move(photograph)](const base::Frame& frame) {
    return [picture = photograph(frame)](const std::filesystem::path& path) {
      ask_browser("downloadPicture", path.string(), picture.size.width, view_of(std::span(picture.pixels)));
    };
  };
  host.copy = [](const std::string& text) { ask_browser("copy", text); };
  host.own_keys = {"ctrl+f", "ctrl+l", "ctrl+q", "f11", "f12"};
  host.read_settings = browser_settings;
  return host;
}

exhibit::Settings browser_settings() {
  constexpr std::size_t memory_mib = 1024;  // a tab has two thousand at most
  exhibit::Settings settings;
  settings.lab.memory_mib = memory_mib;
  settings.share_url = ask_browser<std::string>("address");
  settings.display.accessibility.reduced_motion = ask_browser<bool>("wantsLessMotion");
  for (const std::string& code : emscripten::vecFromJSArray<std::string>(ask_browser<emscripten::val>("languages"))) {
    if (!settings.languages.find(code)) continue;
    settings.languages.start_in(code);
    break;
  }
  return settings;
}

}  // namespace vivarium::web
