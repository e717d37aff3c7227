#include "support/optimized/flashes.h"

#include <algorithm>
#include <array>
#include "base/frame.h"

namespace vivarium::tests {
namespace {

constexpr std::size_t frames_a_second = 60;
constexpr int allowed_turns = 6;

float light_of(base::Pixel pixel) {
  static const auto linear = [] {
    std::array<float, 256> table{};
    for (std::uint32_t value = 0; value < 256; ++value) table[value] = luminance(base::Color::hex(value * 0x10101));
    return table;
  }();
  return 0.2126F * linear[pixel.r] + 0.7152F * linear[pixel.g] + 0.0722F * linear[pixel.b];
}

}  // namespace

bool Flashes::Trace::turns_at(base::Pixel next) {
  if (next.r == pixel.r && next.g == pixel.g && next.b == pixel.b) return false;
  const float light = light_of(next);
  const bool rises = way <= 0 && light - low >= 0.1F;
  const bool falls = way >= 0 && high - light >= 0.1F;
  *this = rises || falls ? Trace{next, light, light, rises ? 1 : -1}
                         : Trace{next, std::min(low, light), std::max(high, light), way};
  return rises || falls;
}

void Flashes::add(const base::Picture& picture) {
  if (traces_.empty()) {
    for (const base::Pixel pixel : picture.pixels) traces_.push_back({pixel, light_of(pixel), light_of(pixel)});
    turn_counts_.resize(traces_.size());
  }
  if (turned_.size() == frames_a_second) {
    for (const std::size_t at : turned_.front()) --turn_counts_[at];
    turned_.pop_front();
  }
  std::vector<std::size_t>& turned = turned_.emplace_back();
  bool has_spread = false;
  for (std::size_t at = 0; at < traces_.size(); ++at) {
    if (!traces_[at].turns_at(picture.pixels[at])) continue;
    turned.push_back(at);
    if (++turn_counts_[at] > allowed_turns) has_spread = true;
  }
  if (has_spread) worst_ = std::max(worst_, worst_region(picture.size));
}

double Flashes::worst_region(base::Size size) const {
  // Each is the count above and to the left of it.
  const std::ptrdiff_t width = size.width + 1;
  std::vector<int> table(static_cast<std::size_t>(width * (size.height + 1)));
  int* const sums = table.data();
  const std::uint8_t* turns = turn_counts_.data();
  int most = 0;
  for (std::ptrdiff_t y = 1; y <= size.height; ++y) {
    for (std::ptrdiff_t x = 1, in_row = 0; x <= size.width; ++x, ++turns) {
      in_row += *turns > allowed_turns ? 1 : 0;
      int* const sum = sums + y * width + x;
      *sum = sum[-width] + static_cast<int>(in_row);
      const std::ptrdiff_t up = region_.height * width;
      if (x >= region_.width && y >= region_.height)
        most = std::max(most, *sum - sum[-region_.width] - sum[-up] + sum[-up - region_.width]);
    }
  }
  return static_cast<double>(most) / region_.width / region_.height;
}

}  // namespace vivarium::tests
