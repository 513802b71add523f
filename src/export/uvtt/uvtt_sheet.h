// What the stages of a Universal VTT export share. Points are in OUTLINE_UNITS from the level's
// corner until they are written.
#pragma once

#include <jansson.h>

#include "export/export.h"
#include "scene/dressing/cell_prop_list.h"
#include "theme/theme.h"
#include "ui/plan/plan_window.h"

typedef struct SheetLight {
    Point at;
    uint32_t colour; // 0xRRGGBB
    int reach;
} SheetLight;

typedef struct SheetProp {
    Point at; // where its model's origin goes
    CellProp prop;
} SheetProp;

typedef struct UvttSheet {
    const Game *game; // in which the explored cells are those to write
    KnownLevel known;
    Area area;
    bool is_whole;      // no cell of the level is left out as a secret
    bool skips_columns; // for the picture, which paints them and not the lines that wall them in
    int cell_pixels;
    Theme *themes[LEVEL_MAX_THEMES + 1]; // by Zoning's `theme`
    GArray *walls;                       // DrawnWall
    GArray *portals;                     // Portal
    GArray *lights;                      // SheetLight
    GArray *props;                       // SheetProp
} UvttSheet;

// Whether a cell is written: it is in the area, and is neither rock nor a secret.
static inline bool sheet_has(const UvttSheet *sheet, Point at)
{
    return area_contains(sheet->area, at) && known_marks(&sheet->known, at) & MARK_EXPLORED;
}

static inline bool sheet_has_floor(const UvttSheet *sheet, Point at)
{
    return sheet_has(sheet, at) &&
           (sheet->skips_columns || floor_is_walkable(known_cell(&sheet->known, at).floor));
}

static inline size_t sheet_cell_count(const UvttSheet *sheet)
{
    return (size_t)sheet->area.width * (size_t)sheet->area.height;
}

// In row order.
static inline Point sheet_cell(const UvttSheet *sheet, size_t index)
{
    return area_cell(sheet->area, (int)index);
}

// Finds the walls, merged, and the portals.
void uvtt_find_walls(UvttSheet *sheet);

// Finds the lights and props, with those that the scene adds to the map's own.
void uvtt_find_fittings(UvttSheet *sheet);

// The whole file, less its picture.
json_t *uvtt_describe(const UvttSheet *sheet);

// A PNG file.
GBytes *uvtt_paint(const UvttSheet *sheet);

// Adds a warning for each kind of thing that the format cannot hold. `text` is the description.
void uvtt_list_losses(const UvttSheet *sheet, const char *text, Dungeon *notes);
