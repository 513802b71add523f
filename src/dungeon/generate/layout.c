// Corridors turn only on block boundaries, so they never cross a room or each other, and every door
// has rock on both sides.
#include "dungeon/generate/layout.h"

enum { MIN_ROOM_SIDE = 3, MIN_FURNISHED_SIDE = 5, LOOP_ODDS = 5 };

static void fill(Level *level, Point a, Point b, FloorKind floor)
{
    for (Point at = {0, MIN(a.y, b.y)}; at.y <= MAX(a.y, b.y); at.y++) {
        for (at.x = MIN(a.x, b.x); at.x <= MAX(a.x, b.x); at.x++) {
            level_edit(level, at)->floor = floor;
        }
    }
}

static void choose_span(Random *random, int size, int count, int node, int *first, int *last)
{
    int least = dig_block_start(size, count, node) + (node == 0 ? 1 : 2);
    int most = dig_block_start(size, count, node + 1) - (node == count - 1 ? 1 : 2);
    int length = dig_random_range(random, MIN_ROOM_SIDE, most - least + 1);
    *first = dig_random_range(random, least, most - length + 1);
    *last = *first + length - 1;
}

// Water and columns stay one cell away from the walls, so they never block a door.
static void furnish(const Layout *layout, const LayoutRoom *room)
{
    Point first = {room->first.x + 1, room->first.y + 1};
    Point last = {room->last.x - 1, room->last.y - 1};
    if (MIN(room->last.x - room->first.x, room->last.y - room->first.y) + 1 < MIN_FURNISHED_SIDE) {
        return;
    }
    if (random_below(layout->random, 3) == 0) {
        fill(layout->level, first, last, FLOOR_WATER);
    }
    if (random_below(layout->random, 3) != 0) {
        const Point corners[] = {first, {last.x, first.y}, {first.x, last.y}, last};
        for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
            level_edit(layout->level, corners[i])->floor = FLOOR_COLUMN;
        }
    }
}

static Point choose_doorway(Random *random, const LayoutRoom *room, Direction side)
{
    Point inside = {dig_random_range(random, room->first.x + 1, room->last.x - 1),
                    dig_random_range(random, room->first.y + 1, room->last.y - 1)};
    const Point doorways[DIRECTION_COUNT] = {{inside.x, room->first.y - 1},
                                             {room->last.x + 1, inside.y},
                                             {inside.x, room->last.y + 1},
                                             {room->first.x - 1, inside.y}};
    return doorways[side];
}

Layout layout_dig(Level *level, Random *random, int columns, int rows)
{
    Layout layout = {level, random, columns, rows, g_new0(LayoutRoom, columns * rows)};
    for (Point node = {0, 0}; node.y < rows; node.y++) {
        for (node.x = 0; node.x < columns; node.x++) {
            LayoutRoom *room = layout_room(&layout, node);
            choose_span(random, level->width, columns, node.x, &room->first.x, &room->last.x);
            choose_span(random, level->height, rows, node.y, &room->first.y, &room->last.y);
            fill(level, room->first, room->last, FLOOR_PLAIN);
            furnish(&layout, room);
        }
    }
    return layout;
}

void layout_clear(Layout *layout)
{
    g_clear_pointer(&layout->rooms, g_free);
}

Point layout_join(Layout *layout, Point node, Direction way)
{
    static const SideKind DOORS[] = {SIDE_DOOR, SIDE_DOOR, SIDE_ARCH, SIDE_OPEN};
    bool is_reversed = way == NORTH || way == WEST;
    if (is_reversed) {
        node = point_step(node, way);
        way = direction_opposite(way);
    }
    Point next = point_step(node, way);
    layout_room(layout, node)->joined[way == SOUTH] = true;
    Point from = choose_doorway(layout->random, layout_room(layout, node), way);
    Point to = choose_doorway(layout->random, layout_room(layout, next), direction_opposite(way));
    Point line = {dig_block_start(layout->level->width, layout->columns, next.x),
                  dig_block_start(layout->level->height, layout->rows, next.y)};
    Point first_turn = way == EAST ? (Point){line.x, from.y} : (Point){from.x, line.y};
    Point second_turn = way == EAST ? (Point){line.x, to.y} : (Point){to.x, line.y};
    fill(layout->level, from, first_turn, FLOOR_PLAIN);
    fill(layout->level, first_turn, second_turn, FLOOR_PLAIN);
    fill(layout->level, second_turn, to, FLOOR_PLAIN);
    level_edit(layout->level, from)->door = SIDE_DOOR;
    level_edit(layout->level, to)->door = DOORS[random_below(layout->random, G_N_ELEMENTS(DOORS))];
    return is_reversed ? to : from;
}

typedef struct Part {
    Layout *layout;
    Point origin;
} Part;

static void join_in_part(void *context, Point node, Direction way)
{
    const Part *part = context;
    layout_join(part->layout, point_add(part->origin, node), way);
}

static void add_loops(Layout *layout, Area nodes)
{
    for (Point node = nodes.at; node.y < nodes.at.y + nodes.height; node.y++) {
        for (node.x = nodes.at.x; node.x < nodes.at.x + nodes.width; node.x++) {
            for (Direction way = EAST; way <= SOUTH; way++) {
                if (area_contains(nodes, point_step(node, way)) &&
                    !layout_room(layout, node)->joined[way == SOUTH] &&
                    random_below(layout->random, LOOP_ODDS) == 0) {
                    layout_join(layout, node, way);
                }
            }
        }
    }
}

Point layout_connect(Layout *layout, Area nodes)
{
    Part part = {layout, nodes.at};
    Point far = dig_spanning_tree(nodes.width, nodes.height, layout->random, join_in_part, &part);
    add_loops(layout, nodes);
    return point_add(nodes.at, far);
}
