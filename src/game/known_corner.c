#include "game/known_corner.h"

enum {
    WHOLE_MOVE = 16, // a corner makes its move in so many parts
    // The least cross product at a corner of a cell outside the room, so that a door keeps a shape.
    MIN_OUTSIDE_TURN = CORNER_UNITS * CORNER_UNITS / 5,
};

// From a cell to its corners.
static const Point CORNERS[DIRECTION_COUNT] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

static Point corner_of_cell(Point at, Direction corner)
{
    return (Point){at.x + CORNERS[corner].x, at.y + CORNERS[corner].y};
}

// The cell for one bit of known_corner_cells. The corner is that cell's opposite one.
static Point cell_of_corner(Point corner, Direction bit)
{
    return (Point){corner.x + CORNERS[bit].x - 1, corner.y + CORNERS[bit].y - 1};
}

static bool is_joined(const KnownLevel *known, Point at, Direction side)
{
    Point next = point_step(at, side);
    return known_cell(known, next).floor != FLOOR_ROCK &&
           !side_is_masonry(known_side(known, at, side)) &&
           !side_is_masonry(known_side(known, next, direction_opposite(side)));
}

unsigned known_corner_cells(const KnownLevel *known, Point at, Direction corner)
{
    if (known_cell(known, at).floor == FLOOR_ROCK) {
        return 0;
    }
    Point point = corner_of_cell(at, corner);
    unsigned cells = 1U << direction_opposite(corner);
    for (int turn = -1; turn <= 1; turn += 2) {
        Direction bit = direction_opposite(corner);
        while (
            !(cells >> direction_turn(bit, turn) & 1) &&
            is_joined(known, cell_of_corner(point, bit), direction_turn(bit, turn > 0 ? 1 : 2))) {
            bit = direction_turn(bit, turn);
            cells |= 1U << bit;
        }
    }
    return cells;
}

// The move onto the ellipse of the one round room at a corner, whose cells there go in `in_room`.
static Point whole_move(const Level *level, Point corner, unsigned *in_room)
{
    const Zone *room = NULL;
    Point wrapped = corner;
    *in_room = 0;
    for (Direction bit = NORTH; bit <= WEST; bit++) {
        Point at = level_wrap(level, cell_of_corner(corner, bit));
        const Zone *round = level_zoning(level, at).round;
        if (!round) {
            continue;
        }
        Point own = corner_of_cell(at, direction_opposite(bit));
        if (room && (round != room || !point_equal(own, wrapped))) {
            return (Point){0, 0};
        }
        room = round;
        wrapped = own;
        *in_room |= 1U << bit;
    }
    return room ? round_corner_offset(room->area, wrapped) : (Point){0, 0};
}

static Point part_of(Point move, int parts)
{
    return (Point){move.x * parts / WHOLE_MOVE, move.y * parts / WHOLE_MOVE};
}

// Whether a cell turns far enough at a corner, wherever that corner and its two neighbours stop on
// their way. The cross product is linear in each of them, so the ends of their ways decide.
static bool always_turns(const Point *moves, const int *parts, Direction corner, int min_turn)
{
    for (int moved = 0; moved < 8; moved++) {
        Point points[3];
        for (int i = 0; i < 3; i++) {
            Direction each = direction_turn(corner, i - 1);
            Point move = part_of(moves[each], moved >> i & 1 ? parts[each] : 0);
            points[i] = (Point){CORNERS[each].x * CORNER_UNITS + move.x,
                                CORNERS[each].y * CORNER_UNITS + move.y};
        }
        Point in = {points[1].x - points[0].x, points[1].y - points[0].y};
        Point out = {points[2].x - points[1].x, points[2].y - points[1].y};
        if ((gint64)in.x * out.y - (gint64)in.y * out.x < min_turn) {
            return false;
        }
    }
    return true;
}

// Shortens the move of a corner that fails, or else those of its neighbours.
static void hold_back(int *parts, Direction corner)
{
    if (parts[corner] > 0) {
        parts[corner]--;
        return;
    }
    for (int turn = -1; turn <= 1; turn += 2) {
        int *beside = &parts[direction_turn(corner, turn)];
        *beside = MAX(*beside - 1, 0);
    }
}

// How many parts of its move a cell lets one of its corners make.
static int allowed_parts(const Level *level, Point at, Direction wanted)
{
    Point moves[DIRECTION_COUNT];
    int parts[DIRECTION_COUNT];
    for (Direction corner = NORTH; corner <= WEST; corner++) {
        unsigned in_room = 0;
        moves[corner] = whole_move(level, corner_of_cell(at, corner), &in_room);
        parts[corner] = WHOLE_MOVE;
    }
    // Inside, the margin covers the rounding of a part of a move.
    int min_turn = level_zoning(level, at).round ? 2 * CORNER_UNITS : MIN_OUTSIDE_TURN;
    for (bool settled = false; !settled;) {
        settled = true;
        for (Direction corner = NORTH; corner <= WEST; corner++) {
            if (!always_turns(moves, parts, corner, min_turn)) {
                hold_back(parts, corner);
                settled = false;
            }
        }
    }
    return parts[wanted];
}

Point known_corner_offset(const KnownLevel *known, Point at, Direction corner)
{
    Point point = corner_of_cell(at, corner);
    unsigned in_room = 0;
    Point move = known->level->cell_zones ? whole_move(known->level, point, &in_room) : (Point){0};
    unsigned cells = move.x || move.y ? known_corner_cells(known, at, corner) : 0;
    int parts = cells & in_room ? WHOLE_MOVE : 0;
    for (Direction bit = NORTH; bit <= WEST && parts > 0; bit++) {
        if (cells >> bit & 1) {
            int allowed =
                allowed_parts(known->level, cell_of_corner(point, bit), direction_opposite(bit));
            parts = MIN(parts, allowed);
        }
    }
    return part_of(move, parts);
}
