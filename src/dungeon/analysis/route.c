#include "dungeon/analysis/route.h"

// One byte records how the search reached a cell: these flags, plus the Direction in the low two
// bits.
enum { REACHED = 4, BY_LINK = 8 };

typedef struct Search {
    const Dungeon *dungeon;
    uint8_t **trails;         // one byte per cell, allocated when a level is first entered
    GHashTable *link_origins; // from a trail byte's address to the Place that the step started from
    GArray *frontier;
} Search;

static uint8_t *trail_at(Search *search, Place place)
{
    const Level *level = dungeon_level(search->dungeon, place.level);
    if (!search->trails[place.level]) {
        search->trails[place.level] = g_malloc0(level_cell_count(level));
    }
    return &search->trails[place.level][level_index(level, place.at)];
}

static void expand(Search *search, Place from, RouteStepper *stepper, const void *context)
{
    for (Direction way = NORTH; way <= WEST; way++) {
        Step step;
        if (!stepper(context, from, way, &step)) {
            continue;
        }
        uint8_t *trail = trail_at(search, step.arrived);
        if (*trail) {
            continue;
        }
        *trail = (uint8_t)(way | REACHED | (step.linked ? BY_LINK : 0));
        if (step.linked) {
            g_hash_table_insert(search->link_origins, trail, g_memdup2(&from, sizeof from));
        }
        g_array_append_val(search->frontier, step.arrived);
    }
}

static GArray *trace_back(Search *search, Place place, guint length)
{
    GArray *route = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(Direction)), length);
    while (length > 0) {
        uint8_t *trail = trail_at(search, place);
        Direction way = (Direction)(*trail & 3);
        g_array_index(route, Direction, --length) = way;
        if (*trail & BY_LINK) {
            place = *(const Place *)g_hash_table_lookup(search->link_origins, trail);
        } else {
            place.at = level_neighbour(dungeon_level(search->dungeon, place.level), place.at,
                                       direction_opposite(way));
        }
    }
    return route;
}

GArray *route_find(const Dungeon *dungeon, Place from, Place to, RouteStepper *stepper,
                   const void *context)
{
    if (!dungeon_is_walkable(dungeon, to)) {
        return NULL;
    }
    g_autofree uint8_t **trails = g_new0(uint8_t *, dungeon->levels->len);
    g_autoptr(GHashTable) link_origins = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GArray) frontier = g_array_new(FALSE, FALSE, sizeof(Place));
    Search search = {dungeon, trails, link_origins, frontier};
    *trail_at(&search, from) = REACHED;
    g_array_append_val(frontier, from);

    guint length = 0;
    for (; frontier->len > 0 && !*trail_at(&search, to); length++) {
        guint count = frontier->len;
        for (guint i = 0; i < count; i++) {
            expand(&search, g_array_index(frontier, Place, i), stepper, context);
        }
        g_array_remove_range(frontier, 0, count);
    }
    GArray *route = *trail_at(&search, to) ? trace_back(&search, to, length) : NULL;
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        g_free(trails[i]);
    }
    return route;
}
