#include "formats/grid/openings.h"

#include "dungeon/finish/start.h"

bool openings_is_arrow(gunichar character, Direction *way)
{
    static const char *const ARROWS[DIRECTION_COUNT] = {
        [NORTH] = "^↑⇑⇧⬆▲△", [EAST] = ">→⇒⇨➡➔➜▶►▷", [SOUTH] = "vV↓⇓⇩⬇▼▽", [WEST] = "<←⇐⇦⬅◀◄◁"};
    for (Direction found = NORTH; character != ' ' && found <= WEST; found++) {
        if (character && g_utf8_strchr(ARROWS[found], -1, character)) {
            if (way) {
                *way = found;
            }
            return true;
        }
    }
    return false;
}

bool openings_add_arrow(Openings *openings, Level *level, Opening opening, gunichar character)
{
    Direction way = NORTH;
    if (!openings_is_arrow(character, &way) || way % 2 != opening.side % 2) {
        return false;
    }
    if (way == opening.side) {
        level_edit(level, opening.at)->floor = FLOOR_EXIT;
    } else if (openings->ways_in++ == 0) {
        openings->way_in = opening;
    }
    return true;
}

void openings_add_gap(Openings *openings, Opening opening)
{
    Opening last = openings->last_gap;
    bool widens = openings->gaps > 0 && last.side == opening.side &&
                  point_manhattan(point_sub(opening.at, last.at)) <= 1;
    if (openings->gaps == 0) {
        openings->first_gap = opening;
    }
    openings->gaps += !widens;
    openings->last_gap = opening;
}

static void enter_by(Level *level, Opening opening)
{
    level->start = opening.at;
    level->has_start = true;
    // With a wall straight ahead, the usual choice of facing gives a better first view.
    level->start_facing = direction_opposite(opening.side);
    level->has_facing = cell_side(level_cell(level, opening.at), level->start_facing) == SIDE_OPEN;
}

void openings_apply(const Openings *openings, Painter *painter)
{
    Level *level = painter->level;
    int gaps = openings->gaps;
    bool is_guess = false;
    if (!level->has_start && openings->ways_in > 0) {
        enter_by(level, openings->way_in);
        is_guess = openings->ways_in > 1;
    } else if (!level->has_start && gaps > 0) {
        enter_by(level, openings->first_gap);
        is_guess = gaps > 2;
    } else if (!level->has_start) {
        level->start = start_choose(level, &(Point){0, level->height - 1});
        level->has_start = true;
    }
    if (is_guess) {
        dungeon_warn(painter->dungeon,
                     "the border has several ways in; the one at %d,%d is used (@ marks another)",
                     level->start.x, level->start.y);
    }
    Point out = point_equal(openings->last_gap.at, level->start) ? openings->first_gap.at
                                                                 : openings->last_gap.at;
    bool is_entrance = gaps == 1 && (point_equal(openings->first_gap.at, level->start) ||
                                     point_equal(openings->last_gap.at, level->start));
    if (gaps > 0 && !is_entrance && level_counts(level).exits == 0) {
        level_edit(level, out)->floor = FLOOR_EXIT;
    }
}
