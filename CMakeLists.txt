cmake_minimum_required(VERSION 3.25)
project(dungeonwalk VERSION 1.1.0 LANGUAGES C
        DESCRIPTION "Walk through any grid dungeon in first person")

option(DUNGEONWALK_CHECKED "Build with ASan and UBSan, and treat warnings as errors" OFF)
option(DUNGEONWALK_FUZZ "Instrument the code for libFuzzer (Clang only)" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# Releases use -O2 because GCC 12.2.0 (Debian 12.2.0-14+deb12u1, x86-64) miscompiles this loop at
# -O3. To check, put it in place of the loop in binding_remove (src/input/bindings.c):
#
#   for (int i = 0; i < binding_count(binding); i++) {
#       if (binding->controls[i] != control) {
#           binding_add(&rest, binding->controls[i]);
#       }
#   }
#
# Removing 1 from {1, 2, 3, 4} then leaves {2, 4} at -O3, and the correct {2, 3, 4} at -O1 and -O2.
# ASan and UBSan report nothing at -O1. The faulty compiler pass has not been identified.
string(REPLACE -O3 -O2 CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The folder of src/platform/ that is built.
if(WIN32)
  set(system windows)
  set(system_packages fontconfig)
else()
  set(system posix)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET
                  sdl2 SDL2_image cglm glib-2.0 jansson expat zlib libzstd libpng libjpeg
                  libwebp libzip pangocairo ${system_packages})
find_package(GIF REQUIRED)

# The OpenGL loader is generated at build time. This command line needs glad 2.
find_program(GLAD_PROGRAM glad)
execute_process(COMMAND ${GLAD_PROGRAM} --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
if(NOT glad_help MATCHES "--merge")
  message(FATAL_ERROR "glad 2 is needed: install python3-glad, or run `pipx install glad2`")
endif()
set(glad_dir ${PROJECT_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD_PROGRAM} --quiet --reproducible --api gl:core=3.3
          --extensions GL_EXT_texture_filter_anisotropic --out-path ${glad_dir} c
  VERBATIM)
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wformat=2 -Wstrict-prototypes
                    -Wmissing-prototypes -Wwrite-strings -Wfloat-conversion -Wundef -Wvla)
if(DUNGEONWALK_CHECKED)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-Werror -O1 -g -fno-omit-frame-pointer ${sanitizers})
  add_link_options(${sanitizers})
  # GLib's callbacks and OpenGL's entry points are cast between function types by design.
  add_compile_options($<$<C_COMPILER_ID:Clang>:-fno-sanitize=function>)
endif()
if(DUNGEONWALK_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Everything except main.c, so that tests link the same code as the program.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
list(FILTER sources EXCLUDE REGEX "/src/(app/main.c|platform/[a-z]+/[a-z_]+.c)$")
file(GLOB system_sources CONFIGURE_DEPENDS src/platform/${system}/*.c)
add_library(core STATIC ${sources} ${system_sources})
target_include_directories(core PUBLIC src)
target_compile_definitions(core PUBLIC _XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE
                           CGLM_ALL_UNALIGNED SDL_DISABLE_IMMINTRIN_H SDL_MAIN_HANDLED
                           DUNGEONWALK_VERSION="${PROJECT_VERSION}")
target_link_libraries(core PUBLIC glad PkgConfig::LIBRARIES GIF::GIF m)
if(WIN32)
  # Bit-fields of different types share a word, and the stack is as large as on Linux.
  target_compile_options(core PUBLIC -mno-ms-bitfields)
  target_compile_options(core PUBLIC -Wno-float-conversion) # MinGW's isfinite and isnan set it off
  target_compile_definitions(core PUBLIC _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
  target_link_options(core PUBLIC -static-libgcc LINKER:--stack,8388608)
endif()
if(DUNGEONWALK_CHECKED)
  target_sources(core INTERFACE ${PROJECT_SOURCE_DIR}/tests/sanitizer_setup.c)
endif()

add_executable(dungeonwalk src/app/main.c)
target_link_libraries(dungeonwalk PRIVATE core)

# The program looks for its data beside itself, so the build folder links to the sources.
set(data_dir ${PROJECT_BINARY_DIR}/share/dungeonwalk)
file(MAKE_DIRECTORY ${data_dir})
foreach(folder shaders assets dungeons)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${data_dir}/${folder} SYMBOLIC)
endforeach()

add_subdirectory(assets)

install(DIRECTORY shaders dungeons DESTINATION share/dungeonwalk PATTERN ".*" EXCLUDE)
install(DIRECTORY assets/themes assets/sounds DESTINATION share/dungeonwalk/assets)
if(WIN32)
  include(packaging/windows/install.cmake)
else()
  include(packaging/linux/install.cmake)
endif()

pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
if(CMOCKA_FOUND)
  enable_testing()
  add_subdirectory(tests)
endif()
