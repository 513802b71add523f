# What `cmake --install` and `cpack` deliver. The program finds its data at ../share/dungeonwalk
# from its own folder, so those two places are fixed and the prefix can be moved.
set(desktop ${CMAKE_CURRENT_LIST_DIR})
set(root ${PROJECT_SOURCE_DIR})

install(TARGETS dungeonwalk RUNTIME DESTINATION bin)

# The README's links lead into docs/, so the two keep their places.
install(FILES ${root}/README.md DESTINATION share/doc/dungeonwalk)
install(FILES ${root}/LICENSE DESTINATION share/doc/dungeonwalk RENAME copyright)
install(DIRECTORY ${root}/docs DESTINATION share/doc/dungeonwalk
        PATTERN "*.6" EXCLUDE PATTERN "*.sh" EXCLUDE)

# Debian Policy wants these two compressed. -n leaves out the time, so builds are reproducible.
function(install_compressed source name destination)
  set(compressed ${PROJECT_BINARY_DIR}/${name})
  add_custom_command(OUTPUT ${compressed} DEPENDS ${source}
                     COMMAND gzip -9nc ${source} > ${compressed} VERBATIM)
  target_sources(dungeonwalk PRIVATE ${compressed})
  install(FILES ${compressed} DESTINATION ${destination})
endfunction()
install_compressed(${root}/docs/dungeonwalk.6 dungeonwalk.6.gz share/man/man6)
install_compressed(${root}/docs/changelog.md changelog.gz share/doc/dungeonwalk)

install(FILES ${desktop}/completion.bash DESTINATION share/bash-completion/completions
        RENAME dungeonwalk)
install(FILES ${desktop}/completion.zsh DESTINATION share/zsh/vendor-completions
        RENAME _dungeonwalk)
install(FILES ${desktop}/completion.fish DESTINATION share/fish/vendor_completions.d
        RENAME dungeonwalk.fish)

install(FILES ${desktop}/dungeonwalk.desktop DESTINATION share/applications)
install(FILES ${desktop}/../dungeonwalk.svg DESTINATION share/icons/hicolor/scalable/apps)
install(FILES ${desktop}/dungeonwalk.xml DESTINATION share/mime/packages)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The dungeonwalk authors")
set(CPACK_PACKAGE_DESCRIPTION "\
Opens painted battle maps, typed maps, pictures of mazes and the files of many
map editors and generators, and follows them as they are edited. A game master
can steer what the players see. It also checks, prints and exports maps.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian keeps the games section for programs in /usr/games, which is not on every PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# dpkg-shlibdeps cannot see these: SDL loads OpenGL while running, and Pango looks for the font.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1, libgl1-mesa-dri, fonts-dejavu-core")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
