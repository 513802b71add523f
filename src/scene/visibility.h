// Finds the cells that the eye may see, nearest first. It is conservative: it may list hidden
// cells. Owns scratch space sized from the radius, so a search allocates nothing.
#pragma once

#include "scene/moving_parts.h"
#include "scene/streaming/dungeon_map.h"

typedef struct Visibility {
    int radius;
    int count;
    Point *cells;   // offsets from the viewpoint's centre
    uint8_t *shown; // 1 for each of those, over the whole window, row by row
    struct Beam *beams;
    struct Horizon *horizon;
} Visibility;

Visibility *visibility_new(int radius);
void visibility_free(Visibility *visibility);

// Walks outward from the eye through open sides and moving doors, within the view and the fog.
void visibility_find(Visibility *visibility, const DungeonMap *map, const MovingParts *moving,
                     const Viewpoint *viewpoint);

void visibility_clear(Visibility *visibility);

// Any offset will do.
bool visibility_shows(const Visibility *visibility, Point offset);

// Lists a cell of the window, unless it is listed already.
void visibility_add(Visibility *visibility, Point offset);
