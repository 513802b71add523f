#include "scene/architecture/room_search.h"

#include "dungeon/first_seen.h"

enum { TAKEN = 255, LARGEST_SEED = 16 };

typedef struct Search {
    const Level *level;
    uint8_t *squares; // the side of the largest open square whose south-east cell this is; or TAKEN
    GArray *areas;
} Search;

static uint8_t *square_at(const Search *search, Point at)
{
    return &search->squares[level_index(search->level, at)];
}

static bool is_bare(Cell cell)
{
    return cell.floor != FLOOR_ROCK && cell.door == SIDE_OPEN && cell.sides == 0;
}

// A lone cell of rock with a way all round it holds up a hall, and does not divide it.
static bool is_pier(const Level *level, Point at)
{
    for (int i = 0; i < 9; i++) {
        Point near = {at.x + i % 3 - 1, at.y + i / 3 - 1};
        if (i != 4 &&
            !(level_contains(level, near) && is_bare(level->cells[level_index(level, near)]))) {
            return false;
        }
    }
    return true;
}

static bool same_roof(const Level *level, Point a, Point b)
{
    if (!level->cell_zones) {
        return true;
    }
    Zoning first = level_zoning(level, a);
    Zoning second = level_zoning(level, b);
    return first.ceiling == second.ceiling && first.theme == second.theme &&
           first.vault == second.vault;
}

static bool is_open_side(Cell cell, Direction side)
{
    SideKind kind = side_as_first_seen(cell_side(cell, side));
    return kind == SIDE_OPEN || kind == SIDE_OUTLINE || first_seen_is_rock(cell);
}

static bool joins(const Level *level, Point at, Direction side)
{
    Point next = point_step(at, side);
    Cell near = level->cells[level_index(level, at)];
    Cell far = level->cells[level_index(level, next)];
    return (!(near.sides | far.sides) ||
            (is_open_side(near, side) && is_open_side(far, direction_opposite(side)))) &&
           same_roof(level, at, next);
}

static void take(Search *search, Area area)
{
    for (Point at = area.at; at.y < area.at.y + area.height; at.y++) {
        memset(square_at(search, at), TAKEN, (size_t)area.width);
    }
    g_array_append_val(search->areas, area);
}

// The row or column just outside an area.
static Area fringe(Area area, Direction side)
{
    area.at = point_step(area.at, side);
    return area_edge(area, side);
}

// Whether a cell of a fringe can be added to the area behind it. `seed` is a cell of that area.
typedef bool Fits(const Search *search, Area row, Point at, Direction side, Point seed);

static Area grow(const Search *search, Area area, Area bounds, Fits *fits)
{
    Point seed = area.at;
    for (unsigned growing = 15; growing;) {
        for (Direction side = NORTH; side <= WEST; side++) {
            Area row = fringe(area, side);
            bool grows = growing >> side & 1 && area_contains(bounds, row.at);
            for (int i = 0; grows && i < row.width * row.height; i++) {
                Point at = area_cell(row, i);
                grows = *square_at(search, at) != TAKEN && fits(search, row, at, side, seed);
            }
            if (!grows) {
                growing &= ~(1U << side);
                continue;
            }
            area.at = (Point){MIN(area.at.x, row.at.x), MIN(area.at.y, row.at.y)};
            ++*(side == EAST || side == WEST ? &area.width : &area.height);
        }
    }
    return area;
}

static bool fits_declared(const Search *search, G_GNUC_UNUSED Area row, Point at,
                          G_GNUC_UNUSED Direction side, Point seed)
{
    return first_seen_is_rock(level_cell(search->level, at)) || same_roof(search->level, at, seed);
}

static bool fits_hall(const Search *search, Area row, Point at, Direction side,
                      G_GNUC_UNUSED Point seed)
{
    return *square_at(search, at) > 0 && joins(search->level, at, direction_opposite(side)) &&
           (point_equal(at, row.at) || joins(search->level, at, row.width > 1 ? WEST : NORTH));
}

static void take_declared(Search *search, const Zone *zone)
{
    Area bounds = zone->area;
    for (Point at = bounds.at; at.y < bounds.at.y + bounds.height; at.y++) {
        for (at.x = bounds.at.x; at.x < bounds.at.x + bounds.width; at.x++) {
            Zoning zoning = level_zoning(search->level, at);
            if (*square_at(search, at) != TAKEN &&
                (zoning.vault ? zoning.vault : zoning.round) == zone &&
                zoning.ceiling != CEILING_SKY &&
                !first_seen_is_rock(level_cell(search->level, at))) {
                take(search, grow(search, (Area){at, 1, 1}, bounds, fits_declared));
            }
        }
    }
}

static int square_beside(const Search *search, Point at, Direction side)
{
    Point next = point_step(at, side);
    int size = next.x < 0 || next.y < 0 ? 0 : *square_at(search, next);
    return size > 0 && size != TAKEN && joins(search->level, at, side) ? size : 0;
}

static int measure_squares(Search *search)
{
    const Level *level = search->level;
    int largest = 0;
    for (Point at = {0, 0}; at.y < level->height; at.y++) {
        for (at.x = 0; at.x < level->width; at.x++) {
            Cell cell = level->cells[level_index(level, at)];
            bool open = first_seen_is_rock(cell) ? is_pier(level, at) : cell.door == SIDE_OPEN;
            if (!open || *square_at(search, at) == TAKEN ||
                level_zoning(level, at).ceiling == CEILING_SKY) {
                continue;
            }
            int north = square_beside(search, at, NORTH);
            int west = north ? square_beside(search, at, WEST) : 0;
            int size = west ? MIN(square_beside(search, point_step(at, NORTH), WEST),
                                  square_beside(search, point_step(at, WEST), NORTH))
                            : 0;
            size = MIN(MIN(north, west), MIN(size, LARGEST_SEED - 1)) + 1;
            *square_at(search, at) = (uint8_t)size;
            largest = MAX(largest, size);
        }
    }
    return largest;
}

// Halls that were taken before are at least as large as the seed, so they cannot overlap it without
// covering one of its corners.
static void take_halls(Search *search, int size)
{
    const Level *level = search->level;
    for (Point at = {0, size - 1}; at.y < level->height; at.y++) {
        const uint8_t *row = square_at(search, (Point){0, at.y});
        const uint8_t *first_row = square_at(search, (Point){0, at.y - size + 1});
        for (at.x = size - 1; at.x < level->width; at.x++) {
            int left = at.x - size + 1;
            if (row[at.x] >= size && row[at.x] != TAKEN && row[left] != TAKEN &&
                first_row[at.x] != TAKEN && first_row[left] != TAKEN) {
                take(search, grow(search, (Area){{left, at.y - size + 1}, size, size},
                                  (Area){{0, 0}, level->width, level->height}, fits_hall));
            }
        }
    }
}

// A quick test that spares a maze the search.
static bool has_open_square(const Level *level)
{
    for (int y = 1; y < level->height; y++) {
        const Cell *row = level->cells + level_index(level, (Point){0, y});
        const Cell *above = row - level->width;
        for (int x = 1; x < level->width; x++) {
            if ((row[x].floor != FLOOR_ROCK) & (row[x - 1].floor != FLOOR_ROCK) &
                (above[x].floor != FLOOR_ROCK) & (above[x - 1].floor != FLOOR_ROCK)) {
                return true;
            }
        }
    }
    return false;
}

void room_search(const Level *level, GArray *areas)
{
    static const int SEEDS[] = {LARGEST_SEED, 11, 9, 7, 6, 5, 4, ROOM_MIN_SPAN};
    if (level->zones->len == 0 &&
        (level->exact || level->ceiling == CEILING_SKY || !has_open_square(level))) {
        return;
    }
    g_autofree uint8_t *squares = g_new0(uint8_t, level_cell_count(level));
    Search search = {level, squares, areas};
    for (guint i = level->zones->len; i > 0; i--) {
        const Zone *zone = &g_array_index(level->zones, Zone, i - 1);
        if (zone->kind == ZONE_VAULT || (zone->kind == ZONE_ROUND && !level->exact)) {
            take_declared(&search, zone);
        }
    }
    int largest = level->exact ? 0 : measure_squares(&search);
    for (size_t i = 0; i < G_N_ELEMENTS(SEEDS); i++) {
        if (SEEDS[i] <= largest) {
            take_halls(&search, SEEDS[i]);
        }
    }
}
