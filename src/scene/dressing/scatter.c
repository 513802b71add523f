#include "scene/dressing/scatter.h"

#include "base/random.h"
#include "dungeon/first_seen.h"

enum { SALT_SCATTER = 42, CHOICES = 4 };

typedef struct Scatter {
    uint32_t odds; // one in this many cells by a wall has a prop
    PropKind kinds[CHOICES];
} Scatter;

// By whether it is under the sky, and whether it is natural rock.
static const Scatter SCATTERS[2][2] = {
    [false][true] = {4, {PROP_MUSHROOMS, PROP_MUSHROOMS, PROP_CRYSTALS, PROP_RUBBLE}},
    [true][false] = {11, {PROP_BARREL, PROP_BARREL, PROP_SACKS, PROP_BRAZIER}},
    [true][true] = {16, {PROP_RUBBLE, PROP_RUBBLE, PROP_RUBBLE, PROP_RUBBLE}},
};

static bool is_open(const Level *level, Point at, Direction side)
{
    return first_seen_side(level, at, side) == SIDE_OPEN;
}

// Whether the cell is one of four that are open to each other.
static bool has_elbow_room(const Level *level, Point at, Direction ahead)
{
    for (int turn = -1; turn <= 1 && is_open(level, at, ahead); turn += 2) {
        Direction aside = direction_turn(ahead, turn);
        if (is_open(level, at, aside) && is_open(level, point_step(at, ahead), aside) &&
            is_open(level, point_step(at, aside), ahead)) {
            return true;
        }
    }
    return false;
}

void scatter_add(const Level *level, Point wrapped, const CellHeights *heights, PropSet avoided,
                 CellProps *props)
{
    const Scatter *scatter = &SCATTERS[heights->sky][heights->style == STYLE_CAVE];
    uint32_t chance = random_at(wrapped.x, wrapped.y, SALT_SCATTER);
    PropKind kind = scatter->kinds[(chance >> 16) % CHOICES];
    if ((chance & 0xFFFF) % scatter->odds != 0 || avoided & prop_set_of(kind) ||
        (level->has_torches && kind == PROP_BRAZIER) || !first_seen_walls(level, wrapped)) {
        return;
    }
    Direction side = first_seen_back_wall(level, wrapped);
    if (has_elbow_room(level, wrapped, direction_opposite(side))) {
        cell_props_add(props, kind, side);
    }
}
