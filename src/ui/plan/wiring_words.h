// Says what is wired to what, and which key fits which lock. The sentences tell secrets, so they
// are for --reveal. Free each result with g_free.
#pragma once

#include "dungeon/dungeon.h"

// What follows "the": "brass key", or "key of night".
char *wiring_words_key(const char *name);

// "Lever at 6,1 north: toggles the door at 5,2."
char *wiring_words_trigger(const Dungeon *dungeon, const Trigger *trigger);

// "Door at 4,1: needs the brass key at 1,3; opened by the lever at 2,2 on Cellar."
char *wiring_words_gate(const Dungeon *dungeon, const Gate *gate);
