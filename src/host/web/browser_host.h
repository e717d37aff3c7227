// The exhibit's needs, met by the browser: files come by its chooser or a drop, and leave as downloads.
#pragma once

#include "exhibit/app/host.h"
#include "host/bundle/bundle.h"
#include "interface/render/picture.h"

namespace vivarium::web {

// The last file that the visitor has handed over.
struct GivenFile {
  std::shared_ptr<const std::string> bytes;
};

// All three must outlive it.
exhibit::Host browser_host(const GivenFile& given, const bundle::Bundle& own,
                           std::function<render::Picture(const base::Frame&)> photograph);

}  // namespace vivarium::web
