# A target of its own: as a part of each room, it would make the rooms wait for one another.
add_custom_target(room_checks)

# room(FOLDER [USES room...] [LIBRARIES target...] [EXCEPT file...]) makes a library of a folder of src/, named for its
# last part. Building room_checks fails if one of its files includes a room that it does not use.
function(room folder)
  cmake_parse_arguments(PARSE_ARGV 1 room "" "" "USES;LIBRARIES;EXCEPT")
  get_filename_component(name ${folder} NAME)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
  set(sources ${files})
  foreach(file IN LISTS room_EXCEPT)
    list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/${file}")
  endforeach()

  foreach(file IN LISTS native_bodies)
    list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/${file}")
  endforeach()

  set(allowed ${folder})
  foreach(used IN LISTS room_USES)
    get_target_property(theirs ${used} ALLOWED_FOLDERS)
    list(APPEND allowed ${theirs})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  list(JOIN allowed "|" pattern)
  add_custom_command(OUTPUT ${name}.checked DEPENDS ${files} VERBATIM COMMENT "Checking the includes of ${folder}"
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${folder} "-DALLOWED=(${pattern})"
            -P ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake
    COMMAND ${CMAKE_COMMAND} -E touch ${name}.checked)

  target_sources(room_checks PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.checked)

  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES ALLOWED_FOLDERS "${allowed}" LINKER_LANGUAGE CXX)
  target_include_directories(${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${name} PUBLIC ${room_USES} PRIVATE ${room_LIBRARIES})
endfunction()
