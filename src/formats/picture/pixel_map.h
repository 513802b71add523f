// A picture of a few flat colours, with one pixel for each cell.
#pragma once

#include "formats/common/reading.h"
#include "formats/picture/palette.h"

typedef struct PixelMap {
    Palette palette;
    Plane *indices; // NULL if the picture has too many colours
    ColourSet walls;
    Area area;          // without a margin
    const char *reason; // for the guess
} PixelMap;

// Whether it is too small or too finely drawn to have larger cells.
bool pixel_map_is_certain(const PixelMap *map);

// With `may_have_margin`, the border's colour need not be the wall.
void pixel_map_guess_walls(PixelMap *map, bool may_have_margin);

// Replaces any guess.
void pixel_map_name_walls(PixelMap *map, ColourSet named);

// Whether it looks like a map with these walls, and not like a drawing whose grid was missed.
bool pixel_map_is_plausible(const PixelMap *map);

// A second guess, for when the first is not plausible. Changes nothing if it fails too.
bool pixel_map_try_open_ground(PixelMap *map);

bool pixel_map_read(Reading *reading, const PixelMap *map);
