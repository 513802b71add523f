// A dungeon with a game and a logbook in it, as a player has them.
#pragma once

#include "game/save/logbook.h"

typedef struct Sitting {
    Dungeon *dungeon;
    Game *game;
    Logbook *logbook;
} Sitting;

// From a map in any text format.
Sitting sitting_start(const char *map);

// In a small dungeon with doors, a crate and stairs: the one that the frozen save belongs to.
#define SITTING_SAMPLE SOURCE_DIR "/tests/fixtures/frozen/saved-walk"
Sitting sitting_start_sample(void);

void sitting_clear(Sitting *sitting);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Sitting, sitting_clear)

// Letters as in --moves. Finishing records the result.
void sitting_play(Sitting *sitting, const char *moves);

// The walker, every mark and tally, the notes, the clock and the best results.
void assert_same_sitting(const Sitting *actual, const Sitting *expected);
