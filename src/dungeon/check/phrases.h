// Names mechanisms as a designer would, for the messages of `check`. Free each with g_free.
#pragma once

#include "dungeon/analysis/states/graph.h"
#include "dungeon/mechanisms/state.h"

// "the door at 5,4", "the north door of 5,4", "the pit at 3,3 on level 2". The level is left out
// where it is `level`.
char *phrase_gate(const Dungeon *dungeon, const Gate *gate, int level);

// "the brass key at 7,3", "the lever at 2,2".
char *phrase_trigger(const Trigger *trigger, int level);

// "pulling this lever", "falling through this pit". Sets `place` to the cell that "this" means.
char *phrase_move(const Dungeon *dungeon, const Edge *edge, Place *place);

// " before taking the brass key or opening the door at 5,4", for the gains in `lacked`.
void phrase_append_lacks(const Dungeon *dungeon, const StateWord *lacked, int level, GString *text);
