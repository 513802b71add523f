// A dungeon and a game in it, set up as the command line says.
#pragma once

#include "app/cli/options.h"
#include "game/script.h"

typedef struct Walk {
    Dungeon *dungeon;
    Game *game;
    Events last; // of the moves that walk_open_and_play played
} Walk;

void walk_clear(Walk *walk);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Walk, walk_clear)

// Loads the map, unless one of the files to be written is the map or a file that it uses.
Dungeon *walk_load(const Options *options, GError **error);

// Loads the map, and starts a game where --level and --at say.
bool walk_open(Walk *walk, const Options *options, GError **error);

// The same, and then plays --moves or --lurd.
bool walk_open_and_play(Walk *walk, const Options *options, GError **error);

bool walk_find_start(const Dungeon *dungeon, const Options *options, Pose *start, GError **error);

// Where --to and --to-level say.
bool walk_find_target(const Game *game, const Options *options, Place *target, GError **error);

// --moves or --lurd; an empty script if neither was given.
Script *walk_read_script(const Options *options, GError **error);
