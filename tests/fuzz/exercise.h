// What lies past a parser: whatever it accepts must be safe to use.
#pragma once

#include "game/save/logbook.h"

// Checks it, converts it and reads it back, and then exercises a game in it.
void exercise_dungeon(const Dungeon *dungeon);

// Routes and walks with a scene following, draws a plan, and saves and resumes.
void exercise_game(Game *game, Logbook *logbook);
