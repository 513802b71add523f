# The two programs, and the zip that holds them with all that they need.
set(windows ${CMAKE_CURRENT_LIST_DIR})
set(root ${PROJECT_SOURCE_DIR})

set(icon_pictures)
foreach(side 16 24 32 48 64 256)
  add_custom_command(OUTPUT icon-${side}.png DEPENDS ${root}/packaging/dungeonwalk.svg
                     COMMAND rsvg-convert -w ${side} -h ${side} -o icon-${side}.png
                             ${root}/packaging/dungeonwalk.svg VERBATIM)
  list(APPEND icon_pictures icon-${side}.png)
endforeach()
add_custom_command(OUTPUT dungeonwalk.ico DEPENDS ${icon_pictures}
                   COMMAND icotool --create --output dungeonwalk.ico ${icon_pictures} VERBATIM)

enable_language(RC)
configure_file(${windows}/resources.rc.in resources.rc @ONLY)
add_library(resources OBJECT ${PROJECT_BINARY_DIR}/resources.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/resources.rc PROPERTIES OBJECT_DEPENDS
                            "${PROJECT_BINARY_DIR}/dungeonwalk.ico;${windows}/manifest.xml")
set_target_properties(resources PROPERTIES COMPILE_OPTIONS "")

# A program either has a console or has none. A terminal prefers NAME.com to NAME.exe, so the same
# code is linked as both.
add_executable(dungeonwalk_gui WIN32 ${root}/src/app/main.c)
target_link_libraries(dungeonwalk_gui PRIVATE core resources)
target_link_libraries(dungeonwalk PRIVATE resources)
add_dependencies(dungeonwalk_gui dungeonwalk)
set_target_properties(dungeonwalk_gui PROPERTIES OUTPUT_NAME dungeonwalk)
set_target_properties(dungeonwalk PROPERTIES SUFFIX .com ARCHIVE_OUTPUT_NAME dungeonwalk_console)
install(TARGETS dungeonwalk dungeonwalk_gui RUNTIME DESTINATION .)

install(DIRECTORY ${WINDOWS_LIBRARIES}/bin/ DESTINATION . FILES_MATCHING PATTERN "*.dll"
        REGEX "/(cmocka|libgthread|libpangowin32|libpcre2-posix|libwebpde)[^/]*$" EXCLUDE)

file(GLOB fonts /usr/share/fonts/truetype/dejavu/DejaVu*.ttf)
list(FILTER fonts INCLUDE REGEX "DejaVu(Sans|SansMono|Serif)(-Bold)?.ttf")
file(COPY ${fonts} DESTINATION ${data_dir}/fonts)
install(FILES ${fonts} DESTINATION share/dungeonwalk/fonts)

install(FILES ${root}/README.md ${root}/LICENSE DESTINATION .)
install(DIRECTORY ${root}/docs DESTINATION . PATTERN "*.6" EXCLUDE PATTERN "*.sh" EXCLUDE)
install(DIRECTORY ${WINDOWS_LIBRARIES}/licenses DESTINATION . PATTERN cmocka EXCLUDE)
foreach(package libcglm-dev python3-glad fonts-dejavu-core mingw-w64-common gcc-mingw-w64-base)
  install(FILES /usr/share/doc/${package}/copyright DESTINATION licenses/${package})
endforeach()
# Those files refer to these.
install(FILES /usr/share/common-licenses/Apache-2.0 /usr/share/common-licenses/GPL-3
        DESTINATION licenses)

set(CPACK_GENERATOR ZIP)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME dungeonwalk-${PROJECT_VERSION}-windows)
include(CPack)
