// What is drawn on one page of a Dungeon Scrawl file, whichever version saved it.
// Points are in OUTLINE_UNITS. Texts are borrowed from the JSON, which must outlive the page.
#pragma once

#include <jansson.h>

#include "dungeon/fit/segment.h"
#include "formats/common/reading.h"

enum {
    PAGE_DEFAULT_CELL_PIXELS = 36,
    PAGE_HALF_CELL = OUTLINE_UNITS / 2,
    PAGE_DOOR_SLACK = OUTLINE_UNITS / 8, // how far a door may miss the wall that it is drawn on
};

// From pixels to OUTLINE_UNITS, in the order of an SVG matrix.
typedef struct Transform {
    double xx, yx, xy, yy, x0, y0;
} Transform;

typedef enum EdgeKind { EDGE_OF_FLOOR, EDGE_OF_WALL, EDGE_OF_DOOR } EdgeKind;

typedef struct PageEdge {
    LineSegment line;
    EdgeKind kind;
    int polygon; // of floor; the edges of each follow one another
    int layer;
} PageEdge;

typedef struct PageDoor {
    LineSegment line;
    SideKind kind;
    bool may_turn; // it is a square picture, which does not tell which way the door runs
} PageDoor;

// The first and last treads of some stairs.
typedef struct PageFlight {
    LineSegment top;
    LineSegment foot;
} PageFlight;

typedef enum ThingKind { THING_PICTURE, THING_LABEL, THING_LIGHT } ThingKind;

typedef struct PageThing {
    ThingKind kind;
    Point at;         // its middle
    const char *text; // a picture's name, or a label
    Direction back;   // where the top of a picture points
    CellLamp lamp;    // but for its cell
} PageThing;

typedef struct Page {
    Reading *reading;
    gint64 *points_left; // for the whole file, since many objects may share one large shape
    const char *name;
    GArray *edges;   // PageEdge
    GArray *doors;   // PageDoor
    GArray *flights; // PageFlight
    GArray *things;  // PageThing
    int polygon_count;
    int layer_count;
} Page;

Page page_new(Reading *reading, gint64 *points_left, const char *name);
void page_clear(Page *page);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Page, page_clear)

extern const char PAGE_HIDDEN[];

// Counts a warning, which lists `name` unless that is empty. `kind` is a constant, as for a Tally.
void page_warn(const Page *page, const char *kind, const char *name);

// A size that is missing or absurd stands for the default.
Transform transform_of_grid(double cell_pixels);

// Applies `matrix` first, if it is an array of six numbers.
Transform transform_combine(Transform outer, const json_t *matrix);

// The result is snapped to a half cell that it only just misses.
Point transform_point(Transform transform, double x, double y);

// These take arrays of polygons and of polylines, as both versions of the format write them.
void page_add_layer(Page *page, Transform transform, const json_t *polygons,
                    const json_t *polylines);
void page_add_drawn_door(Page *page, Transform transform, const json_t *polygons,
                         const json_t *polylines, SideKind kind);
void page_add_drawn_flight(Page *page, Transform transform, const json_t *treads);

void page_add_door(Page *page, PageDoor door);

// Moves everything so that the floor begins in cell 0,0, and returns the floor's size in cells.
Point page_crop(Page *page);

static inline Point line_middle(LineSegment line)
{
    return (Point){(line.from.x + line.to.x) / 2, (line.from.y + line.to.y) / 2};
}

static inline double line_length(LineSegment line)
{
    return sqrt((double)point_distance_squared(line.from, line.to));
}

// Any point will do.
static inline Point page_cell(Point point)
{
    return (Point){(int)floor((double)point.x / OUTLINE_UNITS),
                   (int)floor((double)point.y / OUTLINE_UNITS)};
}

static inline Point page_cell_middle(Point cell)
{
    return (Point){cell.x * OUTLINE_UNITS + PAGE_HALF_CELL,
                   cell.y * OUTLINE_UNITS + PAGE_HALF_CELL};
}

// The nearest direction; north if the line has no length.
static inline Direction line_direction(LineSegment line)
{
    Point way = point_sub(line.to, line.from);
    if (ABS(way.x) > ABS(way.y)) {
        return way.x > 0 ? EAST : WEST;
    }
    return way.y > 0 ? SOUTH : NORTH;
}
