file(GLOB support CONFIGURE_DEPENDS support/*.c support/${system}/*.c)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           PROGRAM="$<TARGET_FILE:dungeonwalk>")
target_link_libraries(test_support PUBLIC core PkgConfig::CMOCKA)
target_compile_definitions(test_support PRIVATE $<$<BOOL:${DUNGEONWALK_CHECKED}>:DUNGEONWALK_CHECKED>)

# Holds Mesa to the version that the program asks for, and keeps tests off the real sound card.
set(environment MESA_GL_VERSION_OVERRIDE=3.3 MESA_GLSL_VERSION_OVERRIDE=330 LIBGL_ALWAYS_SOFTWARE=1
    SDL_AUDIODRIVER=dummy G_SLICE=always-malloc G_DEBUG=fatal-criticals)

# Each tests/FOLDER/test_NAME.c is a program. Those in window/ get a display of their own.
file(GLOB tests CONFIGURE_DEPENDS */test_*.c)
if(WIN32)
  list(FILTER tests EXCLUDE REGEX "/(posix|program|timing)/test_[a-z_]*.c$")
else()
  list(FILTER tests EXCLUDE REGEX "/win32/test_[a-z0-9_]*.c$")
endif()
if(NOT LINUX)
  list(FILTER tests EXCLUDE REGEX "/test_egl_device.c$")
endif()
foreach(source ${tests})
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_dependencies(${name} dungeonwalk)
  if(WIN32) # with-wine.sh gives them all one display, whose focus a window's test needs
    target_link_libraries(${name} PRIVATE resources)
    add_test(NAME ${name} COMMAND wine $<TARGET_FILE:${name}>)
    if(name MATCHES "^test_(window|windows_icon)$")
      set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
    endif()
  elseif(source MATCHES "/window/test_[a-z_]*.c$")
    add_test(NAME ${name} COMMAND xvfb-run -a -s "-screen 0 1280x720x24" $<TARGET_FILE:${name}>)
    set_tests_properties(${name} PROPERTIES RUN_SERIAL ON)
  else()
    add_test(NAME ${name} COMMAND ${name})
  endif()
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 600)
endforeach()

# It counts heap bytes across reloads on threads, and glibc's caches and arenas would count too.
set_property(TEST test_playing APPEND PROPERTY ENVIRONMENT
             GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.arena_max=1)

# It counts them too, and llvmpipe's buffers vary by tens of megabytes with how its threads keep up.
set_property(TEST test_soak APPEND PROPERTY ENVIRONMENT LP_NUM_THREADS=0)

if(LINUX)
  # SDL finds the calls that the fake leaves out in the real library, so that must stay linked.
  add_library(fake_gpu MODULE program/fake_gpu.c)
  target_link_options(fake_gpu PRIVATE LINKER:--no-as-needed)
  target_link_libraries(fake_gpu PRIVATE EGL ${CMAKE_DL_LIBS})
  target_compile_definitions(test_egl_device PRIVATE FAKE_GPU="$<TARGET_FILE:fake_gpu>")
  add_dependencies(test_egl_device fake_gpu)
endif()

include(fuzz/fuzz.cmake)
if(WIN32)
  target_compile_definitions(test_support PUBLIC GUI_PROGRAM="$<TARGET_FILE:dungeonwalk_gui>"
                             LINUX_PROGRAM="${PROJECT_SOURCE_DIR}/build/dungeonwalk"
                             PACKAGE_DIR="${CPACK_PACKAGE_DIRECTORY}")
else()
  include(timing/timing.cmake)
endif()
