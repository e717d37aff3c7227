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
  set_property(GLOBAL APPEND PROPERTY ROOM_LIBRARIES ${name})
endfunction()

# compile_rooms(NAME ROOMS room... [OPTIONS option...]) gives these rooms the same options. With VIVARIUM_FEW_UNITS, it
# moves their sources into one library of that name, so that the headers which they share are read once.
function(compile_rooms name)
  cmake_parse_arguments(PARSE_ARGV 1 group "" "" "ROOMS;OPTIONS")
  if(NOT VIVARIUM_FEW_UNITS)
    foreach(room IN LISTS group_ROOMS)
      target_compile_options(${room} PRIVATE ${group_OPTIONS})
    endforeach()
    return()
  endif()

  add_library(${name} STATIC)
  set_target_properties(${name} PROPERTIES CXX_EXTENSIONS ON)
  target_compile_options(${name} PRIVATE ${group_OPTIONS})
  set_property(GLOBAL APPEND PROPERTY ROOM_LIBRARIES ${name})
  foreach(room IN LISTS group_ROOMS)
    foreach(property SOURCES COMPILE_DEFINITIONS INCLUDE_DIRECTORIES)
      get_property(value TARGET ${room} PROPERTY ${property})
      set_property(TARGET ${name} APPEND PROPERTY ${property} ${value})
    endforeach()
    get_property(libraries TARGET ${room} PROPERTY LINK_LIBRARIES)
    target_link_libraries(${name} PRIVATE ${libraries})
    get_property(headers TARGET ${room} PROPERTY SOURCES)
    list(FILTER headers INCLUDE REGEX "\\.h$")
    set_property(TARGET ${room} PROPERTY SOURCES ${headers})
    target_link_libraries(${room} PRIVATE ${name})
  endforeach()
endfunction()
