// A level as it appears to the walker. Whatever draws or explores asks here and never the grid,
// which is how an unfound secret stays a wall to the pixel. Any point will do: it is wrapped.
#pragma once

#include "game/game.h"

typedef struct Look {
    const Dungeon *dungeon;
    int level_index;
    const Level *level;
    const Marks *marks;
    bool reveal; // show what is hidden
} Look;

static inline Look look_at_level(const Game *game, int level, bool reveal)
{
    return (Look){game->dungeon, level, dungeon_level(game->dungeon, level),
                  game->levels[level].marks, reveal};
}

static inline Marks look_marks(const Look *look, Point at)
{
    at = level_wrap(look->level, at);
    return level_contains(look->level, at) ? look->marks[level_index(look->level, at)] : 0;
}

// A cell filled by an unfound secret door is rock, and a hidden pit is plain floor or else a pit.
// For its sides and crate, ask below.
static inline Cell look_cell(const Look *look, Point at)
{
    Cell cell = level_cell(look->level, at);
    if (cell.floor == FLOOR_HIDDEN_PIT) {
        cell.floor = look->reveal || look_marks(look, at) & MARK_TRODDEN ? FLOOR_PIT : FLOOR_PLAIN;
    }
    bool hidden = cell.door == SIDE_SECRET && !look->reveal && !(look_marks(look, at) & MARK_DOOR);
    return hidden ? (Cell){0} : cell;
}

static inline bool look_has_crate(const Look *look, Point at)
{
    return look_cell(look, at).crate != !!(look_marks(look, at) & MARK_CRATE);
}

static inline bool look_is_known(const Look *look, Point at)
{
    return look_cell(look, at).floor != FLOOR_ROCK &&
           (look->reveal || look_marks(look, at) & MARK_EXPLORED);
}

// Until found, secret doors and illusions are SIDE_WALL, and invisible walls SIDE_OPEN. A side that
// faces rock is SIDE_WALL, unless it holds a door that can hide the rock.
static inline SideKind look_side(const Look *look, Point at, Direction side)
{
    SideKind kind = cell_side(level_cell(look->level, at), side);
    if (look_cell(look, point_step(at, side)).floor == FLOOR_ROCK) {
        return kind == SIDE_DOOR || kind == SIDE_LOCKED || kind == SIDE_BARRED ? kind : SIDE_WALL;
    }
    if (kind < SIDE_SECRET || look->reveal || look_marks(look, at) & mark_of_side(side)) {
        return kind;
    }
    return kind == SIDE_INVISIBLE ? SIDE_OPEN : SIDE_WALL;
}

// Whether sight and light leave a cell by this side.
static inline bool look_passes_side(const Look *look, Point at, Direction side)
{
    SideKind kind = look_side(look, at, side);
    return SIDE_TRAITS[kind].clear ||
           (SIDE_TRAITS[kind].door && look_marks(look, at) & mark_of_side(side) &&
            look_cell(look, point_step(at, side)).floor != FLOOR_ROCK);
}

// Whether they cross the cell, or stop at a shut door that fills it.
static inline bool look_passes_cell(const Look *look, Point at)
{
    return SIDE_TRAITS[look_cell(look, at).door].clear || look_marks(look, at) & MARK_DOOR;
}
