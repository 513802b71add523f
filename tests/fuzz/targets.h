// Every parser of the project, in the form that both libFuzzer and the test suite drive.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct FuzzTarget FuzzTarget;

struct FuzzTarget {
    const char *name;
    // The bytes are a copy, followed by a NUL. Returns whether the parser took them.
    bool (*parse)(const FuzzTarget *target, char *bytes, size_t size, GError **error);
    const char *seed_pattern; // NULL for a map reader, whose seeds are the maps in its format
    const char *walls;        // for --walls, in one run out of four
};

// The last has no name.
extern const FuzzTarget FUZZ_TARGETS[];

// Fails the test if anything goes wrong, which a refusal with a message is not. True if it was
// taken.
bool fuzz_run(const FuzzTarget *target, const void *bytes, size_t size);

// The GBytes of each file in tests/fixtures and dungeons/ that is of the target's kind.
GPtrArray *fuzz_seeds(const FuzzTarget *target);
