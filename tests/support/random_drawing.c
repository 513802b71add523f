#include "support/random_drawing.h"

#include "base/random.h"
#include "dungeon/finish/finish.h"
#include "support/testing.h"

enum { ROOMS = 5, SIDE = 22, HALF = OUTLINE_UNITS / 2 };

typedef struct Drawing {
    Random random;
    Dungeon *dungeon;
    Level *level;
    bool is_snapped;
    double angle;
    double shift;
    int lines[2][ROOMS + 1]; // of the walls across each axis, from the middle
} Drawing;

// Along a wall that stands at `across` on one axis.
static Point place_point(const Drawing *drawing, int axis, int across, int along)
{
    double x = axis ? along : across;
    double y = axis ? across : along;
    double middle = SIDE * HALF + drawing->shift;
    return (Point){(int)lround(middle + x * cos(drawing->angle) - y * sin(drawing->angle)),
                   (int)lround(middle + x * sin(drawing->angle) + y * cos(drawing->angle))};
}

static void add_wall(Drawing *drawing, Point from, Point to)
{
    g_autoptr(GArray) points =
        g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(Point)), ((Point[]){from, to}), 2);
    assert_true(point_equal(from, to) ||
                dungeon_add_outline(drawing->dungeon, drawing->level, points, NULL));
}

static int any_length(Drawing *drawing, int least, int most)
{
    int unit = drawing->is_snapped ? HALF : 1;
    return least + unit * random_below(&drawing->random, (most - least) / unit + 1);
}

// Plain, missing, or with a doorway, a door or a window.
static void add_side(Drawing *drawing, int axis, int across, int from, int to, bool is_outer)
{
    static const SideKind GAPS[] = {SIDE_WALL, SIDE_WALL,   SIDE_OPEN, SIDE_DOOR,
                                    SIDE_DOOR, SIDE_WINDOW, SIDE_ARCH};
    SideKind gap = GAPS[random_below(&drawing->random, G_N_ELEMENTS(GAPS))];
    int width = drawing->is_snapped ? OUTLINE_UNITS : any_length(drawing, 750, OUTLINE_UNITS);
    int start = any_length(drawing, from, to - width);
    const Point points[] = {
        place_point(drawing, axis, across, from), place_point(drawing, axis, across, start),
        place_point(drawing, axis, across, start + width), place_point(drawing, axis, across, to)};
    if (gap == SIDE_WALL || (is_outer && gap == SIDE_OPEN)) {
        add_wall(drawing, points[0], points[3]);
    } else if (gap != SIDE_OPEN) {
        add_wall(drawing, points[0], points[1]);
        add_wall(drawing, points[2], points[3]);
        assert_true(gap == SIDE_ARCH ||
                    dungeon_add_portal(drawing->dungeon, drawing->level,
                                       (Portal){points[1], points[2], gap}, NULL));
    }
}

Dungeon *random_drawing(uint64_t seed)
{
    Drawing drawing = {{seed}, dungeon_new(), .is_snapped = seed % 3 == 0};
    Level *level = drawing.level = dungeon_add_level(drawing.dungeon, SIDE, SIDE, NULL);
    level->is_fitted = true;
    for (size_t i = 0; i < level_cell_count(level); i++) {
        level->cells[i].floor = FLOOR_PLAIN;
    }
    drawing.angle = seed % 3 == 2 ? random_below(&drawing.random, 360) * G_PI / 180 : 0;
    drawing.shift = drawing.is_snapped ? 10 * (random_below(&drawing.random, 3) - 1) : 0;
    for (int axis = 0; axis < 2; axis++) {
        drawing.lines[axis][0] = -any_length(&drawing, 6 * OUTLINE_UNITS, 7 * OUTLINE_UNITS);
        for (int i = 1; i <= ROOMS; i++) {
            drawing.lines[axis][i] =
                drawing.lines[axis][i - 1] +
                any_length(&drawing, drawing.angle > 0 ? 1400 : OUTLINE_UNITS, 2600);
        }
    }
    for (int i = 0; i < 2 * (ROOMS + 1) * ROOMS; i++) {
        int axis = i % 2;
        int line = i / 2 % (ROOMS + 1);
        const int *along = &drawing.lines[!axis][i / 2 / (ROOMS + 1)];
        add_side(&drawing, axis, drawing.lines[axis][line], along[0], along[1], line % ROOMS == 0);
    }
    assert_true(dungeon_finish(drawing.dungeon, NULL));
    return drawing.dungeon;
}
