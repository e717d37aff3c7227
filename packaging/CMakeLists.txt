include(GNUInstallDirs)
set(data "${CMAKE_INSTALL_DATADIR}")

install(TARGETS vivarium)
install(FILES vivarium.desktop DESTINATION "${data}/applications")
install(FILES vivarium.svg DESTINATION "${data}/icons/hicolor/scalable/apps")
install(FILES vivarium.xml DESTINATION "${data}/mime/packages")
install(FILES config.example.toml cage.conf x11.conf ../content/tour.toml ../content/plain_tour.toml
  DESTINATION "${data}/vivarium")
install(FILES ../build-web/index.html DESTINATION "${data}/vivarium" OPTIONAL)
install(DIRECTORY museum DESTINATION "${data}/vivarium")
# systemd looks in lib/ on every architecture.
install(FILES vivarium.service vivarium-xorg.service DESTINATION lib/systemd/system)
install(FILES sysusers.conf DESTINATION lib/sysusers.d RENAME vivarium.conf)

file(READ vivarium.1 manual)
string(CONFIGURE "${manual}" manual @ONLY)
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/vivarium.1" "${manual}")
execute_process(COMMAND gzip -9nf "${CMAKE_CURRENT_BINARY_DIR}/vivarium.1" COMMAND_ERROR_IS_FATAL ANY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/vivarium.1.gz" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

# The fonts are inside the program, so their licenses go wherever it does.
file(GLOB font_licenses ../fonts/LICENSE-*.txt)
set(copyright "")
foreach(license IN ITEMS ../LICENSE LISTS font_licenses)
  file(READ "${license}" text)
  string(APPEND copyright "${text}\n\n")
endforeach()
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/copyright" "${copyright}")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" ../README.md TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS vivarium.1 ../LICENSE ${font_licenses})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Vivarium authors" CACHE STRING "The package's maintainer, as: Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Conway's Game of Life as an exhibit")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A screen to draw on, a lab that explains each cell's fate and names what you make, a tour and a
kiosk for museums, and a command line that runs, identifies and films any
Life-like pattern file.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What dpkg-shlibdeps cannot see: newer fields in SDL's events, libraries loaded at run time, and the unit's pkill.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "libsdl2-2.0-0 (>= 2.26), libegl1, libgl1, libgles2, libgl1-mesa-dri, libdecor-0-plugin-1-cairo, procps")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "cage, xserver-xorg")
include(CPack)
