add_library(fuzz_entry OBJECT entry.cpp)

function(fuzz_target name)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE fuzz_entry ${ARGN})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

fuzz_target(patterns formats)
fuzz_target(rules formats)
fuzz_target(links formats absl::strings)
fuzz_target(settings app)
fuzz_target(journal journal)
