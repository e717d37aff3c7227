// The exhibit's needs, met by the browser: files come by its chooser or a drop, and leave as downloads.
#pragma once

#include "exhibit/app/host.h"
#include "interface/render/picture.h"

namespace vivarium::web {

// The last file that the visitor has handed over.
struct GivenFile {
  std::shared_ptr<const std::string> bytes;
};

// `given` and what `photograph` uses must outlive it.
exhibit::Host browser_host(const GivenFile& given, std::function<render::Picture(const base::Frame&)> photograph);
// With the browser's language and its wish for less motion.
exhibit::Settings browser_settings();

}  // namespace vivarium::web
