// Every call that only Linux, or its C library, has.
#pragma once

#include <array>
#include <cstdio>

namespace vivarium::base {

void prefer_huge_pages(void* memory, std::size_t bytes);
// For all threads, since the end of any other heap is not given back.
void use_one_heap();
void give_back_free_memory();
std::size_t resident_bytes();
std::size_t peak_resident_bytes();

// A program that is started inherits neither of these. Each gives null for a failure, with its cause in errno.
std::FILE* open_file_in_memory();
std::array<std::FILE*, 2> open_pipe();  // to read, and to write

}  // namespace vivarium::base
