# The web page's program. It takes from the journal room only these files, which ask nothing of the machine.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(page ${sources} ../journal/line.cpp ../journal/player.cpp ../journal/state.cpp)
target_link_libraries(page PRIVATE screens render bundle absl::strings nlohmann_json::nlohmann_json embind)

# Jobs are fibers, which need Asyncify, and that needs exceptions to go through JavaScript.
target_link_options(page PRIVATE -O2 -fexceptions -fexperimental-library -sASYNCIFY -sASYNCIFY_STACK_SIZE=65536
  -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sENVIRONMENT=web -sAUTO_NATIVE_LIBRARIES=0 -lGL -lhtml5 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sMODULARIZE -sEXPORT_NAME=loadProgram --no-entry
  -Wno-version-check)

# Asyncify leaves these alone, since no job is waited for or gives way while one of them is under way. Safari can run
# out of memory on a module that is instrumented all over.
target_link_options(page PRIVATE "-sASYNCIFY_REMOVE=@${CMAKE_CURRENT_SOURCE_DIR}/never_waiting.txt")
set_target_properties(page PROPERTIES LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/never_waiting.txt")
