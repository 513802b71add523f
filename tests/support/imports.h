// For tests of the readers of other programs' maps.
#pragma once

#include "support/testing.h"

#define FIXTURES SOURCE_DIR "/tests/fixtures/"

// The test fails if the map is refused. `walls` may be NULL.
Dungeon *import_file(const char *path, const char *walls);

// The message with which some bytes are refused; the test fails if they load. The string lasts.
const char *import_refusal(const char *bytes, size_t size, const char *walls);

#define assert_refused(text, part)                                                                 \
    do {                                                                                           \
        const char *text_ = (text);                                                                \
        assert_contains(import_refusal(text_, strlen(text_), NULL), part);                         \
    } while (0)

// Strings that last. A sketch has a row for each line, with | after it: # rock, . floor, + door,
// ~ water, < and > stairs, O pit, T teleporter, E exit.
const char *import_sketch(const Dungeon *dungeon, int level);
const char *import_warnings(const Dungeon *dungeon);

// The first note that holds this text; the test fails if there is none.
Note import_note(const Dungeon *dungeon, int level, const char *part);

// On the first level.
Cell import_cell(const Dungeon *dungeon, int x, int y);

#define assert_starts(dungeon, x, y, way)                                                          \
    do {                                                                                           \
        assert_true(point_equal(dungeon_start(dungeon, 0).place.at, (Point){x, y}));               \
        assert_int_equal(dungeon_start(dungeon, 0).facing, way);                                   \
    } while (0)
