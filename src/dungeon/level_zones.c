// The layer that resolves a level's zones for each cell.
#include "dungeon/level.h"
#include "dungeon/round.h"

// `number` counts the level's zones from 1.
static void apply(CellZones *cell, Zone zone, uint16_t number)
{
    switch (zone.kind) {
    case ZONE_FLOOR:
        cell->floor_steps = (int8_t)(zone.value / HEIGHT_STEP);
        break;
    case ZONE_CEILING:
        cell->ceiling = number;
        break;
    case ZONE_VAULT:
        cell->vault = number;
        break;
    case ZONE_ROUND:
        cell->round = number;
        break;
    case ZONE_THEME:
        cell->theme = (uint8_t)(zone.value + 1);
        break;
    }
}

void level_add_zone(Level *level, Zone zone)
{
    Area area = zone.area;
    Point last = {area.at.x + area.width - 1, area.at.y + area.height - 1};
    g_assert(level_contains(level, area.at) && level_contains(level, last));
    g_assert(level->zones->len < UINT16_MAX);
    if (!level->cell_zones) {
        level->cell_zones = g_new0(CellZones, level_cell_count(level));
    }
    g_array_append_val(level->zones, zone);
    uint16_t number = (uint16_t)level->zones->len;
    for (int y = area.at.y; y <= last.y; y++) {
        CellZones *row = &level->cell_zones[level_index(level, (Point){area.at.x, y})];
        for (int x = 0; x < area.width; x++) {
            apply(&row[x], zone, number);
        }
    }
}

int level_add_theme(Level *level, const char *name)
{
    guint index = level->themes->len;
    if (!g_ptr_array_find_with_equal_func(level->themes, name, g_str_equal, &index)) {
        g_ptr_array_add(level->themes, g_strdup(name));
    }
    return (int)index;
}

static const Zone *numbered(const Level *level, uint16_t number)
{
    return number ? &g_array_index(level->zones, Zone, number - 1) : NULL;
}

Zoning level_zoning(const Level *level, Point at)
{
    at = level_wrap(level, at);
    if (!level->cell_zones || !level_contains(level, at)) {
        return (Zoning){.ceiling = level->ceiling};
    }
    CellZones cell = level->cell_zones[level_index(level, at)];
    const Zone *ceiling = numbered(level, cell.ceiling);
    const Zone *round = numbered(level, cell.round);
    return (Zoning){.floor = cell.floor_steps * HEIGHT_STEP,
                    .ceiling = ceiling ? ceiling->value : level->ceiling,
                    .vault = numbered(level, cell.vault),
                    .round = round && round_contains(round->area, at) ? round : NULL,
                    .theme = cell.theme};
}

const Zone *level_round_that_excludes(const Level *level, Point at)
{
    const Zone *round =
        level->cell_zones ? numbered(level, level->cell_zones[level_index(level, at)].round) : NULL;
    return round && !round_contains(round->area, at) ? round : NULL;
}

bool level_lacks_headroom(const Level *level, Point at)
{
    Zoning zoning = level_zoning(level, at);
    return zoning.ceiling != CEILING_AUTO && zoning.ceiling - zoning.floor < MIN_HEADROOM &&
           level_cell(level, at).floor != FLOOR_ROCK;
}

bool level_may_lack_headroom(const Level *level)
{
    return level->cell_zones || (level->ceiling != CEILING_AUTO && level->ceiling < MIN_HEADROOM);
}
