find_package(benchmark REQUIRED)

add_executable(vivarium_bench main.cpp explaining.cpp frames.cpp golly.cpp plane.cpp states.cpp stepping.cpp)
target_compile_definitions(vivarium_bench PRIVATE PROGRAM="$<TARGET_FILE:vivarium>")
add_dependencies(vivarium_bench vivarium)
target_link_libraries(vivarium_bench PRIVATE cli benchmark::benchmark)

add_executable(bare_window bare_window.cpp)
target_link_libraries(bare_window PRIVATE platform PkgConfig::epoxy)
