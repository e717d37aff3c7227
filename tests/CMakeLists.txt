find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(planted_leak|engine_alone)\\.cpp$|/support/optimized/")
add_library(test_cases OBJECT ${sources})
target_compile_definitions(test_cases PRIVATE
  PROGRAM="${PROJECT_BINARY_DIR}/vivarium" LEAK="${CMAKE_CURRENT_BINARY_DIR}/libplanted_leak.so" TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
# What is measured is optimized; the tests themselves only need to compile quickly.
target_compile_options(test_cases PRIVATE -O0)
if(NOT VIVARIUM_FEW_UNITS)
  set_target_properties(test_cases PROPERTIES UNITY_BUILD_BATCH_SIZE 45)
endif()
target_include_directories(test_cases PUBLIC .)
target_link_libraries(test_cases PUBLIC cli GTest::gmock_main rapidcheck PkgConfig::highway nlohmann_json::nlohmann_json)

# Of a template's copies, the linker keeps the first. So the rooms go before the tests, whose copies are not optimized.
get_property(compiled GLOBAL PROPERTY ROOM_LIBRARIES)
list(TRANSFORM compiled REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
file(GLOB optimized CONFIGURE_DEPENDS support/optimized/*.cpp)  # these go over every cell or pixel
add_executable(vivarium_tests ${optimized} ${compiled})
target_link_libraries(vivarium_tests PRIVATE test_cases)
add_library(planted_leak MODULE host/cli/planted_leak.cpp)
add_dependencies(vivarium_tests vivarium planted_leak)
gtest_discover_tests(vivarium_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
  PROPERTIES ENVIRONMENT "XDG_CONFIG_HOME=${CMAKE_CURRENT_BINARY_DIR}")  # and not the user's own settings
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_SOURCE_DIR}/labels.cmake")

# The same program with no threads for its jobs, which must give the same results.
add_executable(vivarium_inline ../src/base/worker_inline.cpp $<TARGET_OBJECTS:vivarium>)
target_link_libraries(vivarium_inline PRIVATE cli)
set_target_properties(vivarium_inline PROPERTIES UNITY_BUILD OFF)
add_test(NAME Jobs.GiveTheSameResultsWithoutThreads
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/base/without_threads" $<TARGET_FILE:vivarium> $<TARGET_FILE:vivarium_inline>)
set_tests_properties(Jobs.GiveTheSameResultsWithoutThreads PROPERTIES LABELS slow)

if(NOT VIVARIUM_SANITIZE)
  add_executable(engine_alone building/engine_alone.cpp)
  target_link_libraries(engine_alone PRIVATE formats analysis)
  target_link_options(engine_alone PRIVATE LINKER:--no-as-needed)
  foreach(check AnIncludeThatPointsTheWrongWayIsRefused TheEngineLinksWithoutFontsOrIcu MissingLibrariesAreAllNamedAndNoOthers
      WarningsBecomeErrorsInAFolderThatIsConfiguredAlready)
    add_test(NAME Build.${check} COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/building/checks" ${check} "${PROJECT_BINARY_DIR}")
  endforeach()
endif()

add_test(NAME Window.IsDrivenByRealInput
  COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x800x24"
          "${CMAKE_CURRENT_SOURCE_DIR}/host/platform/real_window" $<TARGET_FILE:vivarium>)
set_tests_properties(Window.IsDrivenByRealInput PROPERTIES LABELS gl)
if(NOT VIVARIUM_SANITIZE)
  add_test(NAME Window.TakesShortcutsUnderAnyLayout
    COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x800x24 -noreset"
            "${CMAKE_CURRENT_SOURCE_DIR}/host/platform/layouts" $<TARGET_FILE:vivarium>)
  set_tests_properties(Window.IsDrivenByRealInput Window.TakesShortcutsUnderAnyLayout PROPERTIES RESOURCE_LOCK display)
  add_test(NAME Package.IsWholeAndRunsByItself COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/packaging/installed" "${PROJECT_BINARY_DIR}")
  set_tests_properties(Package.IsWholeAndRunsByItself PROPERTIES LABELS debian)
endif()
