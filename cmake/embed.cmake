# embed(TARGET NAMESPACE PATTERN...) makes a library of the files that match, with the functions of that namespace in base/assets.h.
# The assembler reads them in, since a compiler would take minutes over the fonts.
function(embed target space)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${ARGN})
  set(blobs "")
  set(entries "")
  foreach(path IN LISTS paths)
    string(MAKE_C_IDENTIFIER "vivarium_${path}" name)
    if(EMSCRIPTEN)  # whose assembler cannot, but which leaves the fonts to the page
      string(APPEND blobs "static const unsigned char ${name}[]{\n#embed \"${PROJECT_SOURCE_DIR}/${path}\"\n};\n")
      string(APPEND entries "      {\"${path}\", {reinterpret_cast<const char*>(${name}), sizeof ${name}}},\n")
      continue()
    endif()
    string(APPEND blobs
      "asm(R\"(.pushsection .rodata\n${name}: .incbin \"${PROJECT_SOURCE_DIR}/${path}\"\n${name}_end:\n.popsection)\");\n"
      "extern \"C\" [[gnu::visibility(\"hidden\")]] const char ${name}[], ${name}_end[];\n")
    string(APPEND entries "      {\"${path}\", {${name}, ${name}_end}},\n")
  endforeach()
  configure_file("${PROJECT_SOURCE_DIR}/src/base/assets.cpp.in" embedded/${target}.cpp @ONLY)

  list(TRANSFORM paths PREPEND "${PROJECT_SOURCE_DIR}/")
  set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/embedded/${target}.cpp" PROPERTIES OBJECT_DEPENDS "${paths}")
  add_library(${target} STATIC "${CMAKE_CURRENT_BINARY_DIR}/embedded/${target}.cpp")
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  # Neither a compiler cache nor link-time optimization can see what the assembler reads.
  set_target_properties(${target} PROPERTIES CXX_COMPILER_LAUNCHER "" UNITY_BUILD OFF)
  target_compile_options(${target} PRIVATE -fno-lto -Wno-c23-extensions)
endfunction()
