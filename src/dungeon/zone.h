// What a map says about rectangles of a level: heights, vaults, round rooms and themes. The level
// keeps its zones in file order, and a layer beside the grid that resolves them for each cell. A
// level with no zones has no layer.
#pragma once

#include <stdint.h>

#include "dungeon/place.h"

// Heights are in hundredths of a cell, above height 0.
enum {
    HEIGHT_UNITS = 100,
    HEIGHT_STEP = 25, // floors lie at multiples of this, and a step may rise by one
    FLOOR_MAX_HEIGHT = 8 * HEIGHT_UNITS, // and as far below
    CEILING_MAX_HEIGHT = 16 * HEIGHT_UNITS,
    MIN_HEADROOM = 75, // from a floor to its ceiling
};

// Two values that stand in place of a ceiling's height.
enum { CEILING_AUTO = INT16_MIN, CEILING_SKY = INT16_MAX };

typedef enum VaultKind { VAULT_FLAT, VAULT_BARREL, VAULT_GROIN, VAULT_DOME, VAULT_TRUSS } VaultKind;
enum { VAULT_KIND_COUNT = VAULT_TRUSS + 1 };

typedef enum ZoneKind { ZONE_FLOOR, ZONE_CEILING, ZONE_VAULT, ZONE_ROUND, ZONE_THEME } ZoneKind;
enum { ZONE_KIND_COUNT = ZONE_THEME + 1, LEVEL_MAX_THEMES = 8 };

typedef struct Zone {
    Area area; // inside the level
    ZoneKind kind;
    int value; // a height, a VaultKind, or an index into the level's `themes`
} Zone;

// What the zones come to at one cell. A later zone overrides an earlier one of its kind.
typedef struct Zoning {
    int floor;
    int ceiling;       // the level's own, where no zone sets one
    const Zone *vault; // NULL where there is none
    const Zone
        *round; // NULL where there is none, and for cells whose middle is outside the ellipse
    int theme;  // 0 for the level's own, else 1 + an index into the level's `themes`
} Zoning;

// One cell of the layer. Read it through level_zoning. Zones count from 1 here, and 0 is none.
typedef struct CellZones {
    int8_t floor_steps;
    uint8_t theme;
    uint16_t ceiling;
    uint16_t vault;
    uint16_t round; // set across the zone's whole rectangle
} CellZones;
