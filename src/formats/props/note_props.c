#include "formats/props/note_props.h"

#include "dungeon/first_seen.h"
#include "formats/common/bounds.h"
#include "formats/props/mentions.h"

// These bound the time that a file can take.
enum { MAX_NOTES = 4000, MAX_REACH = 16, MAX_TRIES = 1 << 23 };

enum { SCATTERED_COUNT = 3, LARGE_ROOM = 4 };

// Costs, where each half cell from the ideal spot costs 1.
enum { COST_SIDE_WALL = 3, COST_USED_WALL = 8, COST_WATER = 3, COST_NO_WALL = 12 };

typedef struct Placer {
    Level *level;
    GHashTable *taken; // the indices of cells
    int tries;
    // Of the note's room:
    Area area;
    unsigned ways_in; // a bit for each side that has one
    unsigned used_walls;
    bool is_sealed;     // its only way in is one secret door,
    Point secret_entry; // which opens on this cell
} Placer;

static bool is_secret_way(const Level *level, Point at, Direction side)
{
    Cell beyond = level_cell(level, point_step(at, side));
    return beyond.floor != FLOOR_ROCK &&
           (SIDE_TRAITS[beyond.door].hidden ||
            SIDE_TRAITS[cell_side(level_cell(level, at), side)].hidden);
}

// A secret door counts as wall, unless it is the only way in: then whoever is inside knows of it.
static void find_ways_in(Placer *placer)
{
    Area area = placer->area;
    int secrets = 0;
    Direction secret_side = NORTH;
    placer->ways_in = 0;
    for (Point at = area.at; at.y < area.at.y + area.height; at.y++) {
        for (at.x = area.at.x; at.x < area.at.x + area.width; at.x++) {
            for (Direction side = NORTH; side <= WEST; side++) {
                if (area_contains(area, point_step(at, side)) ||
                    first_seen_is_rock(level_cell(placer->level, at))) {
                    continue;
                }
                if (first_seen_side(placer->level, at, side) != SIDE_WALL) {
                    placer->ways_in |= 1U << side;
                } else if (is_secret_way(placer->level, at, side)) {
                    secrets++;
                    secret_side = side;
                    placer->secret_entry = at;
                }
            }
        }
    }
    placer->is_sealed = !placer->ways_in && secrets == 1;
    placer->ways_in |= (unsigned)placer->is_sealed << secret_side;
}

static bool is_free(const Placer *placer, Point at)
{
    const Level *level = placer->level;
    FloorKind floor = first_seen_floor(level_cell(level, at));
    bool is_room = placer->area.width > 1 && placer->area.height > 1;
    return (floor == FLOOR_PLAIN || FLOOR_TRAITS[floor].wet) &&
           !first_seen_is_doorstep(level, at) &&
           !(is_room && first_seen_leaves_area(level, placer->area, at)) &&
           !(placer->is_sealed && point_equal(at, placer->secret_entry)) &&
           !g_hash_table_contains(placer->taken, GSIZE_TO_POINTER(level_index(level, at)));
}

// In half cells, to the middle of the room, or of one side, or to the corner between two.
static int distance_to(Area area, unsigned sides, Point at)
{
    int x = sides & 1U << WEST ? 0 : (area.width - 1) * (sides & 1U << EAST ? 2 : 1);
    int y = sides & 1U << NORTH ? 0 : (area.height - 1) * (sides & 1U << SOUTH ? 2 : 1);
    return ABS(2 * (at.x - area.at.x) - x) + ABS(2 * (at.y - area.at.y) - y);
}

// Against the far wall of a large room, a thing would be small and dark.
static bool takes_the_middle(const Placer *placer, PropKind kind, Whereabouts where)
{
    static const bool NEEDS_WALL[PROP_KIND_COUNT] = {
        [PROP_BOOKSHELF] = true, [PROP_WEAPON_RACK] = true, [PROP_BED] = true, [PROP_BENCH] = true};
    return MAX(placer->area.width, placer->area.height) >= LARGE_ROOM && !where.sides &&
           !where.scattered && !NEEDS_WALL[kind];
}

// INT_MAX where the prop cannot go. With nothing said, it faces the way in.
static int cost_of(const Placer *placer, Prop prop, Whereabouts where)
{
    const PropTraits *traits = &PROP_TRAITS[prop.kind];
    bool on_wall = traits->mount == MOUNT_WALL;
    bool stands_free = !on_wall && (traits->bulk.back == 0 || where.middle ||
                                    takes_the_middle(placer, prop.kind, where));
    bool has_wall = first_seen_side(placer->level, prop.at, prop.side) == SIDE_WALL;
    if ((on_wall && !has_wall) || (where.sides && !(where.sides >> prop.side & 1))) {
        return INT_MAX;
    }
    unsigned target =
        where.sides || (stands_free && !where.scattered) ? where.sides : 1U << prop.side;
    return distance_to(placer->area, target, prop.at) +
           (has_wall || stands_free ? 0 : COST_NO_WALL) +
           (placer->ways_in >> direction_opposite(prop.side) & 1 ? 0 : COST_SIDE_WALL) +
           (placer->used_walls >> prop.side & 1 ? COST_USED_WALL : 0) +
           (FLOOR_TRAITS[level_cell(placer->level, prop.at).floor].wet ? COST_WATER : 0);
}

static void place(Placer *placer, PropKind kind, Whereabouts where)
{
    Area area = placer->area;
    Prop best = {0};
    int lowest = INT_MAX;
    placer->tries += area.width * area.height;
    for (int i = 0; i < area.width * area.height; i++) {
        Prop prop = {area_cell(area, i), kind, NORTH};
        for (; prop.side <= WEST; prop.side++) {
            int cost = cost_of(placer, prop, where);
            if (cost < lowest && is_free(placer, prop.at)) {
                lowest = cost;
                best = prop;
            }
        }
    }
    if (lowest < INT_MAX) {
        level_add_prop(placer->level, best);
        g_hash_table_add(placer->taken, GSIZE_TO_POINTER(level_index(placer->level, best.at)));
        placer->used_walls |= 1U << best.side;
    }
}

// "The north and east walls" get one each.
static void place_mention(Placer *placer, Mention mention)
{
    Whereabouts where = mention.where;
    if (where.sides && !where.corner) {
        for (Direction side = NORTH; side <= WEST; side++) {
            if (where.sides >> side & 1) {
                place(placer, mention.kind, (Whereabouts){.sides = 1U << side});
            }
        }
        return;
    }
    for (int left = where.scattered ? SCATTERED_COUNT : 1; left > 0; left--) {
        place(placer, mention.kind, where);
    }
}

// The note's area, less what lies far from its mark.
static Area room_of(const Level *level, const Note *note)
{
    Area area = note->area;
    Point from = {MAX(area.at.x, note->at.x - MAX_REACH), MAX(area.at.y, note->at.y - MAX_REACH)};
    area = (Area){from, MIN(area.at.x + area.width, note->at.x + MAX_REACH + 1) - from.x,
                  MIN(area.at.y + area.height, note->at.y + MAX_REACH + 1) - from.y};
    return bounds_clip(area, level->width, level->height);
}

void note_props_add(Reading *reading)
{
    g_autoptr(GHashTable) taken = g_hash_table_new(NULL, NULL);
    Placer placer = {.level = reading->level, .taken = taken};
    for (guint i = 0; i < placer.level->notes->len; i++) {
        if (i == MAX_NOTES || placer.tries > MAX_TRIES) {
            tally_add(&reading->tally, "left out: the props of notes past the limit");
            return;
        }
        const Note *note = &g_array_index(placer.level->notes, Note, i);
        Mentions mentions = note->kind == NOTE_SPOILER ? (Mentions){0} : mentions_read(note->text);
        if (mentions.count == 0) {
            continue;
        }
        placer.area = room_of(placer.level, note);
        placer.used_walls = 0;
        find_ways_in(&placer);
        for (int j = 0; j < mentions.count; j++) {
            place_mention(&placer, mentions.of[j]);
        }
    }
}
