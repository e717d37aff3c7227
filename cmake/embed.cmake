# Gives the target the C++ source of assets::get, for the files after it: paths below the project's root.
# The assembler reads them in, since a compiler would take minutes over the fonts.
function(embed target)
  set(blobs "")
  set(entries "")
  foreach(path IN LISTS ARGN)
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
  configure_file("${PROJECT_SOURCE_DIR}/src/base/assets.cpp.in" assets.cpp @ONLY)

  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/")
  set_source_files_properties("${CMAKE_CURRENT_BINARY_DIR}/assets.cpp" PROPERTIES OBJECT_DEPENDS "${ARGN}")
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/assets.cpp")
  # Neither a compiler cache nor link-time optimization can see what the assembler reads.
  set_target_properties(${target} PROPERTIES CXX_COMPILER_LAUNCHER "" UNITY_BUILD OFF)
  target_compile_options(${target} PRIVATE -fno-lto -Wno-c23-extensions)
endfunction()
