// The ambient mode, with no controls: a soup that fills the window, and gives way to another when it is spent.
#pragma once

#include "base/log.h"
#include "exhibit/settings/settings.h"
#include "exhibit/tour/autoplay.h"

namespace vivarium::exhibit {

class Ambient {
 public:
  // `first` takes the place of the settings' pattern or soup.
  Ambient(std::shared_ptr<const Source> first, std::uint64_t seed, OpenPattern open, base::Log log)
      : first_(std::move(first)), random_(seed), open_(std::move(open)), log_(std::move(log)) {}

  CrossFade<Autoplay>& playing() { return playing_; }
  const CrossFade<Autoplay>& playing() const { return playing_; }

  // A file that cannot be read is logged, and a soup stands in.
  void set(const Settings::Ambient& settings);
  // There is nothing to show before the first call.
  void cover(base::Rect window, float scale);
  // With reduced motion, it stands still.
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);

 private:
  double pitch() const { return std::max(settings_.cell_size * viewport_->scale, 1.F); }
  void start_anew();
  void aim();

  std::shared_ptr<const Source> first_;
  life::Random random_;
  OpenPattern open_;
  base::Log log_;
  Settings::Ambient settings_;
  std::shared_ptr<const Source> pattern_;  // null for a soup
  std::optional<Viewport> viewport_;
  life::Box shown_;
  bool fills_window_ = false;
  CrossFade<Autoplay> playing_;
};

}  // namespace vivarium::exhibit
