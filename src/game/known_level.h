// A level as it appears to the walker. Whatever draws or explores asks here and never the grid,
// which is how an unfound secret stays a wall to the pixel. Any point will do: it is wrapped.
#pragma once

#include "game/game_state.h"

typedef struct KnownLevel {
    const Dungeon *dungeon;
    int level_index;
    const Level *level;
    const Marks *marks;
    bool reveal; // show what is hidden
} KnownLevel;

static inline KnownLevel known_level(const Game *game, int level, bool reveal)
{
    return (KnownLevel){game->dungeon, level, dungeon_level(game->dungeon, level),
                        game->levels[level].marks, reveal};
}

static inline Marks known_marks(const KnownLevel *known, Point at)
{
    at = level_wrap(known->level, at);
    return level_contains(known->level, at) ? known->marks[level_index(known->level, at)] : 0;
}

// A cell filled by an unfound secret door is rock, and a hidden pit is plain floor or else a pit.
// For its sides and crate, ask below.
static inline Cell known_cell(const KnownLevel *known, Point at)
{
    Cell cell = level_cell(known->level, at);
    if (cell.floor == FLOOR_HIDDEN_PIT) {
        cell.floor =
            known->reveal || known_marks(known, at) & MARK_TRODDEN ? FLOOR_PIT : FLOOR_PLAIN;
    }
    bool hidden =
        cell.door == SIDE_SECRET && !known->reveal && !(known_marks(known, at) & MARK_DOOR);
    return hidden ? (Cell){0} : cell;
}

static inline bool known_has_crate(const KnownLevel *known, Point at)
{
    return known_cell(known, at).crate != !!(known_marks(known, at) & MARK_CRATE);
}

static inline bool known_is_explored(const KnownLevel *known, Point at)
{
    return known_cell(known, at).floor != FLOOR_ROCK &&
           (known->reveal || known_marks(known, at) & MARK_EXPLORED);
}

// Until found, secret doors and illusions are SIDE_WALL, and invisible walls SIDE_OPEN. A side that
// faces rock is SIDE_WALL, unless it holds a door that can hide the rock.
static inline SideKind known_side(const KnownLevel *known, Point at, Direction side)
{
    SideKind kind = cell_side(level_cell(known->level, at), side);
    if (known_cell(known, point_step(at, side)).floor == FLOOR_ROCK) {
        return kind == SIDE_DOOR || kind == SIDE_LOCKED || kind == SIDE_BARRED ? kind : SIDE_WALL;
    }
    if (kind < SIDE_SECRET || known->reveal || known_marks(known, at) & mark_of_side(side)) {
        return kind;
    }
    return kind == SIDE_INVISIBLE ? SIDE_OPEN : SIDE_WALL;
}

// Whether sight and light leave a cell by this side.
static inline bool known_passes_side(const KnownLevel *known, Point at, Direction side)
{
    SideKind kind = known_side(known, at, side);
    return SIDE_TRAITS[kind].clear ||
           (SIDE_TRAITS[kind].door && known_marks(known, at) & mark_of_side(side) &&
            known_cell(known, point_step(at, side)).floor != FLOOR_ROCK);
}

// Whether they cross the cell, or stop at a shut door that fills it.
static inline bool known_passes_cell(const KnownLevel *known, Point at)
{
    return SIDE_TRAITS[known_cell(known, at).door].clear || known_marks(known, at) & MARK_DOOR;
}
