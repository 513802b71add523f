#include "ui/plan/known_floor.h"

#include "dungeon/fit/raster.h"

// How many samples away the tip of a sharp corner may find its owner.
enum { SEARCH_REACH = 5 };

// A piece of a cell is named by a bit for each stretch: whether it lies on that one's left.
enum { PIECE_NAMES = 1 << CELL_MAX_STRETCHES };

// What the owners of a piece's samples are.
enum { HAS_SAMPLE = 1, HAS_EXPLORED = 2, HAS_UNEXPLORED = 4 };

typedef struct Cutter {
    const KnownLevel *known;
    const bool *strips;
    Point at;
    const Stretch *stretches;
    int stretch_count;
    uint8_t owners[PIECE_NAMES];
    KnownFloor *floor;
} Cutter;

static bool is_in_sight(LineSegment sight, const Obstacle *obstacles, int count)
{
    for (int i = 0; i < count; i++) {
        if (line_crosses(sight, obstacles[i].line)) {
            return false;
        }
    }
    return true;
}

bool known_floor_owner(const Level *level, Point point, Point *cell)
{
    Point own = {point.x / OUTLINE_UNITS, point.y / OUTLINE_UNITS};
    if (!level->fitting || point.x < 0 || point.y < 0 ||
        !floor_is_walkable(level_cell(level, own).floor)) {
        return fitting_owner(level, point, cell);
    }
    Obstacle obstacles[RASTER_NEARBY_MAX];
    int count = raster_obstacles(level, own, obstacles);
    gint64 nearest = G_MAXINT64;
    for (int y = -SEARCH_REACH; y <= SEARCH_REACH; y++) {
        for (int x = -SEARCH_REACH; x <= SEARCH_REACH; x++) {
            Point number = {point.x / FIT_SPACING + x, point.y / FIT_SPACING + y};
            Point sample = sample_point(number);
            // Any sample of its own cell comes before those of the next.
            gint64 distance = point_distance_squared(point, sample) +
                              (point_equal(sample_cell(number), own) ? 0 : G_MAXINT32);
            Point owner;
            if (distance < nearest && fitting_owner(level, sample, &owner) &&
                is_in_sight((LineSegment){point, sample}, obstacles, count)) {
                nearest = distance;
                *cell = owner;
            }
        }
    }
    return nearest < G_MAXINT64;
}

static LineSegment line_of(const Cutter *cutter, int stretch)
{
    return (LineSegment){cutter->stretches[stretch].from, cutter->stretches[stretch].to};
}

static uint8_t class_of_owner(const Cutter *cutter, Point owner)
{
    if (cutter->strips && cutter->strips[level_index(cutter->known->level, owner)]) {
        return HAS_SAMPLE;
    }
    return known_is_explored(cutter->known, owner) ? HAS_EXPLORED : HAS_UNEXPLORED;
}

static void read_samples(Cutter *cutter)
{
    for (int n = 0; n < CELL_SAMPLES; n++) {
        Point offset = sample_point(sample_of_cell((Point){0, 0}, n));
        unsigned name = 0;
        for (int i = 0; i < cutter->stretch_count; i++) {
            name |= (unsigned)line_has_on_left(line_of(cutter, i), offset) << i;
        }
        Point owner;
        cutter->owners[name] |=
            fitting_owner(cutter->known->level, outline_point(cutter->at, offset), &owner)
                ? class_of_owner(cutter, owner)
                : HAS_SAMPLE;
    }
}

static bool is_explored(const Cutter *cutter, const Polygon *piece, unsigned name)
{
    if (cutter->owners[name]) {
        return (cutter->owners[name] & ~HAS_SAMPLE) == HAS_EXPLORED;
    }
    Vec2d middle = polygon_middle(piece);
    Point offset = {(int)lround(middle.x), (int)lround(middle.y)};
    offset = (Point){MIN(offset.x, OUTLINE_UNITS - 1), MIN(offset.y, OUTLINE_UNITS - 1)};
    Point owner;
    return known_floor_owner(cutter->known->level, outline_point(cutter->at, offset), &owner) &&
           class_of_owner(cutter, owner) == HAS_EXPLORED;
}

static void cut(Cutter *cutter, const Polygon *piece, int stretch, unsigned name)
{
    KnownFloor *floor = cutter->floor;
    if (stretch == cutter->stretch_count) {
        if (floor->count < KNOWN_FLOOR_MAX_PIECES && is_explored(cutter, piece, name)) {
            floor->pieces[floor->count++] = *piece;
        } else {
            floor->is_whole = false;
        }
        return;
    }
    for (unsigned left = 0; left <= 1; left++) {
        Polygon part = polygon_clip(piece, line_of(cutter, stretch), left ? 1 : -1);
        // Rounding leaves a sliver where two stretches lie in one line.
        if (part.count >= 3 &&
            fabs(polygon_side(line_of(cutter, stretch), polygon_middle(&part))) > 1e-3) {
            cut(cutter, &part, stretch + 1, name | left << stretch);
        }
    }
}

void known_floor_find(KnownFloor *floor, const KnownLevel *known, const bool *strips, Point at)
{
    FloorKind kind = known_cell(known, at).floor;
    int count = 0;
    const Stretch *stretches = level_stretches_at(known->level, at, &count);
    floor->count = 0;
    floor->is_whole = true;
    if (floor_is_walkable(kind) && (count > 0 || !fitting_has_room(known->level, at))) {
        Cutter cutter = {known, strips, at, stretches, count, .floor = floor};
        read_samples(&cutter);
        cut(&cutter, &POLYGON_CELL, 0, 0);
    } else if (known_is_explored(known, at)) {
        floor->pieces[floor->count++] = POLYGON_CELL;
    } else {
        floor->is_whole = false;
    }
}
