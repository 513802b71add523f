#include "game/known_corner.h"

enum {
    WHOLE_MOVE = 16, // a corner makes its move in so many parts
    // The least cross product at a corner of a cell outside the room, so that a door keeps a shape.
    MIN_OUTSIDE_TURN = CORNER_UNITS * CORNER_UNITS / 5,
    MIN_INSIDE_TURN = 2 * CORNER_UNITS, // covers the rounding of a part of a move
    ALL_CELLS = 15,
};

// From a cell to its corners.
static const Point CORNERS[DIRECTION_COUNT] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};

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
            is_joined(known, cell_at_corner(point, bit), direction_turn(bit, turn > 0 ? 1 : 2))) {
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
        Point at = level_wrap(level, cell_at_corner(corner, bit));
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

// A cell, and the range of parts within which each of its corners will stop.
typedef struct Quad {
    Point moves[DIRECTION_COUNT];
    int least[DIRECTION_COUNT];
    int most[DIRECTION_COUNT];
    int min_turn;
} Quad;

static Quad quad_at(const Level *level, Point at)
{
    Quad quad = {.min_turn = level_zoning(level, at).round ? MIN_INSIDE_TURN : MIN_OUTSIDE_TURN};
    for (Direction corner = NORTH; corner <= WEST; corner++) {
        unsigned in_room = 0;
        quad.moves[corner] = whole_move(level, corner_of_cell(at, corner), &in_room);
        quad.most[corner] = WHOLE_MOVE;
    }
    return quad;
}

// Whether a cell turns far enough at a corner, wherever that corner and its two neighbours stop.
// The cross product is linear in each of them, so the ends of their ranges decide.
static bool always_turns(const Quad *quad, Direction corner)
{
    for (int ends = 0; ends < 8; ends++) {
        Point points[3];
        for (int i = 0; i < 3; i++) {
            Direction each = direction_turn(corner, i - 1);
            Point move =
                part_of(quad->moves[each], ends >> i & 1 ? quad->most[each] : quad->least[each]);
            points[i] = (Point){CORNERS[each].x * CORNER_UNITS + move.x,
                                CORNERS[each].y * CORNER_UNITS + move.y};
        }
        Point in = {points[1].x - points[0].x, points[1].y - points[0].y};
        Point out = {points[2].x - points[1].x, points[2].y - points[1].y};
        if ((gint64)in.x * out.y - (gint64)in.y * out.x < quad->min_turn) {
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

// The parts of its move that a corner can make whatever the others do, for some of its cells.
static int safe_parts(const Level *level, Point point, unsigned cells)
{
    int parts = WHOLE_MOVE;
    for (Direction bit = NORTH; bit <= WEST; bit++) {
        if (!(cells >> bit & 1)) {
            continue;
        }
        Quad quad = quad_at(level, cell_at_corner(point, bit));
        for (bool settled = false; !settled;) {
            settled = true;
            for (Direction corner = NORTH; corner <= WEST; corner++) {
                if (!always_turns(&quad, corner)) {
                    hold_back(quad.most, corner);
                    settled = false;
                }
            }
        }
        parts = MIN(parts, quad.most[direction_opposite(bit)]);
    }
    return parts;
}

// safe_parts is too careful, since the corners of a cell in the room never stay put: each makes at
// least its own safe parts. This says whether the cell is convex from there to the whole moves.
static bool allows_whole_moves(const Level *level, Point at)
{
    if (!level_zoning(level, at).round) {
        return false;
    }
    Quad quad = quad_at(level, at);
    for (Direction corner = NORTH; corner <= WEST; corner++) {
        if (quad.moves[corner].x || quad.moves[corner].y) {
            quad.least[corner] = safe_parts(level, corner_of_cell(at, corner), ALL_CELLS);
        }
    }
    bool convex = true;
    for (Direction corner = NORTH; corner <= WEST; corner++) {
        convex = convex && always_turns(&quad, corner);
    }
    return convex;
}

Point known_corner_offset(const KnownLevel *known, Point at, Direction corner)
{
    const Level *level = known->level;
    Point point = corner_of_cell(at, corner);
    unsigned in_room = 0;
    Point move = level->cell_zones ? whole_move(level, point, &in_room) : (Point){0, 0};
    unsigned cells = move.x || move.y ? known_corner_cells(known, at, corner) : 0;
    if (!(cells & in_room)) {
        return (Point){0, 0};
    }
    int parts = safe_parts(level, point, cells);
    for (Direction bit = NORTH; bit <= WEST && parts < WHOLE_MOVE; bit++) {
        if (cells >> bit & 1 && !allows_whole_moves(level, cell_at_corner(point, bit))) {
            return part_of(move, parts);
        }
    }
    return move;
}
