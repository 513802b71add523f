// Gathers instances into a DrawList. Owns room for a whole window of them, so a frame allocates
// nothing.
#pragma once

#include "scene/animation.h"
#include "scene/dungeon_map.h"
#include "scene/visibility.h"

typedef struct Listing Listing;

typedef struct ListingStyle {
    bool see_through; // crates are translucent
    bool from_above;  // the ceiling is left out
} ListingStyle;

Listing *listing_new(int capacity);
void listing_free(Listing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Listing, listing_free)

// What a listing needs to hold any view of a window.
int listing_capacity(int radius);

void listing_begin(Listing *listing);

// The instance may be changed until the next call.
Instance *listing_add(Listing *listing, Shape shape, const Instance *instance);

void listing_add_cells(Listing *listing, const DungeonMap *map, const Visibility *visibility,
                       const Animation *animation, ListingStyle style);

// Good until listing_begin.
const DrawList *listing_finish(Listing *listing);
