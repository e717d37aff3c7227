// Moves the view. The camera jumps, so that input always means one definite cell; the picture
// glides after it.
#pragma once

#include <optional>

#include <functional>
#include "base/geometry.h"
#include "engine/life/universe.h"
#include "exhibit/view/view.h"

namespace vivarium::exhibit {

struct Viewport {
  base::Rect area{0, 0, 1, 1};
  base::Rect clear{0, 0, 1, 1};  // the part that no control covers
  float scale = 1;               // of the interface

  bool operator==(const Viewport&) const = default;
};

// Around a pattern that is framed. One that has just been loaded needs room to grow.
enum class Margin : std::uint8_t { roomy, snug };

// Where a screen has put its cells.
struct Placement {
  Viewport viewport;
  base::Rect other_room;       // a scene of the tour takes this for its clear part, if that shows it larger
  bool is_of_earlier = false;  // it is for the pattern that is fading out
};

class Camera {
 public:
  const View& view() const { return view_; }
  const Viewport& viewport() const { return viewport_; }
  // What is drawn, between the last tick (0) and this one (1).
  View shown(float between) const;
  bool at_rest() const { return before_ == view_ && now_ == view_; }

  void set_viewport(Viewport viewport);
  void set_board(life::Surface surface, bool is_hexagonal = false);
  life::Box in_sight() const { return view_.cells_in(viewport_.area); }
  life::Cell middle() const { return view_.cell_at(viewport_.clear.center()); }

  // Keeps `cells` framed, through changes of viewport too, until the visitor moves the camera.
  void frame(life::Box cells, Margin margin = Margin::roomy);
  bool is_framing() const { return framed_.has_value(); }
  bool frames(life::Box cells) const { return view_ == framing(cells, Margin::snug); }
  void hold_still() { framed_.reset(); }
  // When following, keeps `cells` in view wherever they go. Otherwise draws back a little if they outgrow the frame.
  void keep_up_with(life::Box cells);
  // What is being followed.
  std::optional<life::Box> followed() const { return followed_; }
  bool following() const { return followed_.has_value(); }
  // Until the visitor pans or zooms in.
  void follow(life::Box cells);
  void stop_following() { followed_.reset(); }

  bool can_zoom_in() const { return view_.pitch < closest(); }
  bool can_zoom_out() const { return view_.pitch > farthest(); }
  // If cells are too small to tap, zooms in until they are not. `spot` gives where, from how many will be in sight.
  void close_in_on(const std::function<life::Cell(life::Extent)>& spot);
  // The point under `anchor` stays there.
  void zoom(base::Point anchor, double factor);
  // The picture follows a drag at once.
  void drag(base::Point pixels);
  void pan(base::Point pixels);
  // Pans just enough to bring `cell` clear of the controls.
  void reveal(life::Cell cell);

  // For whoever moves the camera a little at every tick: the picture goes there with the next one.
  void steer(View view);
  // Whether it is moving by nobody's hand.
  bool drives() const { return (steered_ || following()) && before_ != now_; }

  void tick();
  void settle() { before_ = now_ = view_; }

  // The blocks to read for the present picture: `current`, as long as that will do.
  life::BlockArea window(life::BlockArea current) const;

 private:
  life::Box board() const { return surface_.box(); }
  life::Box or_default(life::Box cells) const;
  View centered_on(life::Box cells, double pitch) const;
  View framing(life::Box cells, Margin margin = Margin::roomy) const;
  double closest() const;
  double farthest() const;
  void move_to(View view);
  // With the board's shape of cells. The row in the middle stays where it is.
  View shaped(View view) const;

  Viewport viewport_;
  life::Surface surface_{{1, 1}};
  bool is_hexagonal_ = false;
  std::optional<life::Box> framed_;
  Margin margin_ = Margin::roomy;
  life::Box widest_frame_;
  std::optional<life::Box> followed_;
  bool steered_ = false;
  View view_;
  View now_;
  View before_;
};

}  // namespace vivarium::exhibit
