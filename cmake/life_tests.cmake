# For CMAKE_PROJECT_INCLUDE: adds life_tests, the tests of the life engine without the rest of the program.
function(add_life_tests)
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  file(GLOB sources CONFIGURE_DEPENDS tests/engine/life/*.cpp)
  add_executable(life_tests ${sources} tests/support/optimized/reference.cpp)
  target_include_directories(life_tests PRIVATE tests)
  target_compile_options(life_tests PRIVATE -O1)  # the reference engine is slow under emulation
  target_link_libraries(life_tests PRIVATE life language GTest::gmock_main rapidcheck PkgConfig::highway)
endfunction()
cmake_language(DEFER CALL add_life_tests)  # once the rooms are there
