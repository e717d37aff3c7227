// Vectors that ask for huge pages once they are large. Lookups all over a table otherwise wait on address translation.
#pragma once

#include <sys/mman.h>

#include <memory>
#include <new>
#include <vector>

namespace vivarium::life {

template <typename T>
struct HugePageAllocator {
  using value_type = T;

  static constexpr std::size_t page = std::size_t{2} << 20U;

  HugePageAllocator() = default;
  template <typename Other>
  explicit HugePageAllocator(const HugePageAllocator<Other>& /*other*/) {}

  // Large blocks are mapped directly, so that freeing one always gives its memory back.
  T* allocate(std::size_t count) {
    const std::size_t bytes = count * sizeof(T);
    if (bytes <= page) return std::allocator<T>().allocate(count);
    void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (memory == MAP_FAILED) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    // Not for the first page: a table that is reserved large but stays small should stay cheap.
    madvise(static_cast<char*>(memory) + page, bytes - page, MADV_HUGEPAGE);
#endif
    return static_cast<T*>(memory);
  }

  void deallocate(T* memory, std::size_t count) {
    if (count * sizeof(T) <= page) {
      std::allocator<T>().deallocate(memory, count);
    } else {
      munmap(memory, count * sizeof(T));
    }
  }

  bool operator==(const HugePageAllocator&) const = default;
};

template <typename T>
using HugeVector = std::vector<T, HugePageAllocator<T>>;

}  // namespace vivarium::life
