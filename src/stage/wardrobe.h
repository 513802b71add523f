// The palette of each level of a map, loaded ahead so that taking the stairs causes no hitch.
#pragma once

#include "dungeon/dungeon.h"
#include "render/palette.h"

typedef struct Wardrobe Wardrobe;

enum { WARDROBE_ALL_LEVELS = -1 };

// `chosen` stands in for every level's own theme, unless it is NULL. It is borrowed.
Wardrobe *wardrobe_new(const char *data_folder, const char *chosen, bool fine);
void wardrobe_free(Wardrobe *wardrobe);

// Loads what one level or all of them need, and drops the rest. A failure changes nothing.
bool wardrobe_fit(Wardrobe *wardrobe, const Dungeon *dungeon, const char *map_path, int level,
                  GError **error);

const Palette *wardrobe_palette(const Wardrobe *wardrobe, int level);
