find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(planted_leak|engine_alone)\\.cpp$")
add_executable(vivarium_tests ${sources})
target_include_directories(vivarium_tests PRIVATE .)
target_compile_definitions(vivarium_tests PRIVATE
  PROGRAM="$<TARGET_FILE:vivarium>" LEAK="$<TARGET_FILE:planted_leak>" TESTS="${CMAKE_CURRENT_SOURCE_DIR}")
# What is measured is optimized; the tests themselves only need to compile quickly.
target_compile_options(vivarium_tests PRIVATE -O0)
set_source_files_properties(interface/render/flashing_test.cpp PROPERTIES COMPILE_OPTIONS -O1)  # it goes over every pixel
set_target_properties(vivarium_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 28)
target_link_libraries(vivarium_tests PRIVATE
  cli GTest::gmock_main rapidcheck PkgConfig::highway nlohmann_json::nlohmann_json)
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
