// Vectors that ask for huge pages once they are large. Lookups all over a table otherwise wait on address translation.
#pragma once

#include <memory>
#include <new>
#include <vector>

namespace vivarium::life {

// A program links one body of these three: huge_pages.cpp, or the web page's own.
void* allocate_large(std::size_t bytes);
void free_large(void* memory, std::size_t bytes);
// Whether memory costs nothing until it is used.
bool reserving_is_free();

inline constexpr std::size_t huge_page = std::size_t{2} << 20U;

template <typename T>
struct HugePageAllocator {
  using value_type = T;

  HugePageAllocator() = default;
  template <typename Other>
  explicit HugePageAllocator(const HugePageAllocator<Other>& /*other*/) {}

  T* allocate(std::size_t count) {
    const std::size_t bytes = count * sizeof(T);
    return bytes <= huge_page ? std::allocator<T>().allocate(count) : static_cast<T*>(allocate_large(bytes));
  }

  void deallocate(T* memory, std::size_t count) {
    if (count * sizeof(T) <= huge_page) {
      std::allocator<T>().deallocate(memory, count);
    } else {
      free_large(memory, count * sizeof(T));
    }
  }

  bool operator==(const HugePageAllocator&) const = default;
};

template <typename T>
using HugeVector = std::vector<T, HugePageAllocator<T>>;

}  // namespace vivarium::life
