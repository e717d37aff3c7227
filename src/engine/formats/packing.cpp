#include "engine/formats/packing.h"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>

#include "base/error.h"

namespace vivarium::formats {

std::string packed(std::string_view bytes) {
  uLongf size = compressBound(bytes.size());
  std::string result(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(result.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                bytes.size(), Z_BEST_COMPRESSION) != Z_OK)
    throw std::bad_alloc();
  result.resize(size);
  return result;
}

std::optional<std::string> unpacked(std::string_view bytes, std::size_t most_bytes) {
  constexpr int either_header = 32;
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()), .avail_in = static_cast<uInt>(bytes.size())};
  if (inflateInit2(&stream, MAX_WBITS + either_header) != Z_OK) throw std::bad_alloc();
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending(&stream, inflateEnd);
  std::string result;
  int status = Z_OK;
  for (std::array<char, 1U << 14U> block{}; status == Z_OK;) {
    stream.next_out = reinterpret_cast<Bytef*>(block.data());
    stream.avail_out = block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    result.append(block.data(), block.size() - stream.avail_out);
    if (result.size() > most_bytes) throw base::Error("large_file", {{"size", base::size_text(most_bytes)}});
  }
  return status == Z_STREAM_END ? std::optional(std::move(result)) : std::nullopt;
}

}  // namespace vivarium::formats
