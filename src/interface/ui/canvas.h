// Collects shapes and text. It takes units and gives whole pixels, so that edges and letters stay sharp at any scale.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <functional>
#include "base/frame.h"
#include "interface/ui/scoped.h"
#include "interface/ui/theme.h"

namespace vivarium::ui {

enum class Align : std::uint8_t { left, center, right };

// Text broken into lines.
struct Paragraph {
  std::string text;
  std::vector<std::string> lines;
  TextStyle style;
  float line_height = 0;
  float width = 0;             // of the longest line
  bool splits_a_word = false;  // its first

  float height() const { return line_height * static_cast<float>(lines.size()); }
};

class Canvas {
 public:
  explicit Canvas(base::TextMetrics& metrics) : metrics_(metrics) {}

  void begin(base::Size window, float scale);
  // What follows lies over all the text so far.
  void next_layer() { layers_.emplace_back(); }
  std::vector<base::Layer> take_layers();

  const Palette& palette() const { return palette_; }
  void set_palette(Palette palette) { palette_ = palette; }
  float scale() const { return scale_; }
  void set_scale(float scale) { scale_ = scale; }
  // Small text grows by this, as far as it has room. Nothing else does.
  float text_zoom() const { return text_zoom_; }
  void set_text_zoom(float zoom) { text_zoom_ = zoom; }
  // In pixels. No text is smaller, whatever room it has.
  void set_least_text(int size) { least_text_ = size; }
  // Light text and all outlines are then brighter.
  bool has_high_contrast() const { return high_contrast_; }
  void set_high_contrast(bool on) { high_contrast_ = on; }
  Rect window() const { return to_units(window_); }
  Rect to_pixels(Rect units) const;
  Rect to_units(Rect pixels) const;

  Scoped<Rect> clip(Rect area) { return {clip_, intersection(clip_, placed(area))}; }
  Scoped<Point> shift(Point by) { return {shift_, shift_ + by}; }
  Scoped<float> fade(float opacity) { return {opacity_, opacity_ * opacity}; }

  // Whether anything drawn there would be seen.
  bool shows(Rect area) const { return opacity_ > 0 && !intersection(clip_, placed(area)).empty(); }

  void box(Rect area, const BoxStyle& style);
  void gradient(Rect area, float radius, Color left, Color right);
  void glow(Rect area, float radius, Color color, float reach);
  // A line through points that go from left to right, with `fill` from there down to `floor`.
  void graph(std::span<const Point> points, float floor, Color line, Color fill);
  void icon(Rect area, const base::Icon& icon, Color color);
  // A layer holds one.
  void picture(Rect area, const std::shared_ptr<const base::Picture>& picture);

  float width(std::string_view text, const TextStyle& style) const;
  // The style, made smaller if that is what it takes for the text to fit, down to `least_share` of the size.
  TextStyle fitted(std::string_view text, TextStyle style, float room, float least_share = 0.6F) const;
  // The text, or as much of its start as fits before an ellipsis.
  std::string shortened(std::string_view text, const TextStyle& style, float room) const;
  // The text, or as much of its end as fits after an ellipsis.
  std::string tail(std::string_view text, const TextStyle& style, float room) const;
  // One line, centered on the area's height, and fitted. What is still too wide is cut short with an ellipsis.
  void text(Rect area, std::string_view text, const TextStyle& style, Align align = Align::left);
  void gradient_text(Rect area, std::string_view text, const TextStyle& style, Color right);
  // Fitted too, as a whole. Zoomed text takes no more height than `max_lines` would without the zoom.
  Paragraph wrap(std::string_view text, TextStyle style, float room, std::size_t max_lines = 12,
                 float least_share = 0.7F) const;
  // From the top of the area.
  void paragraph(Rect area, const Paragraph& paragraph, Align align = Align::left);

  // Hears each text whole, with its place in units and in pixels, even if that is scrolled out of view.
  std::function<void(std::string_view text, Rect area, Rect visible)> listener;

  void tell(Rect area, std::string_view text) const;

 private:
  Rect placed(Rect units) const;
  base::Font font(const TextStyle& style) const;
  std::size_t longest_fit(std::string_view text, std::string_view ending, const TextStyle& style, float room) const;
  Paragraph broken(std::string_view text, const TextStyle& style, float room, std::size_t max_lines) const;
  void add(base::Shape shape);
  void add(base::Mark mark);
  void add_text(Rect area, std::string_view text, TextStyle style, Align align, Color right);

  base::TextMetrics& metrics_;
  Palette palette_;
  Rect window_;  // in pixels, like the clip
  Rect clip_;
  float scale_ = 1;
  float text_zoom_ = 1;
  int least_text_ = theme::smallest_text;
  bool high_contrast_ = false;
  Point shift_;
  float opacity_ = 1;
  std::vector<base::Layer> layers_;
};

}  // namespace vivarium::ui
