# The same targets serve the test suite's quick pass and, with DUNGEONWALK_FUZZ, libFuzzer.
add_library(fuzz_targets STATIC fuzz/exercise.c fuzz/seeds.c fuzz/targets.c)
target_link_libraries(fuzz_targets PUBLIC test_support)
target_link_libraries(test_mutations PRIVATE fuzz_targets)

if(DUNGEONWALK_FUZZ)
  add_executable(fuzzer fuzz/fuzzer.c)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
  # Compiled all the same, so that it is linted and cannot rot.
  add_library(fuzzer OBJECT fuzz/fuzzer.c)
endif()
target_link_libraries(fuzzer PRIVATE fuzz_targets)
