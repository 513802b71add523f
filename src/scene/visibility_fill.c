#include "scene/visibility_fill.h"

void visibility_flood(Visibility *visibility, const KnownLevel *known, Point centre)
{
    visibility_add(visibility, (Point){0, 0});
    for (int i = 0; i < visibility->count; i++) {
        Point at = {centre.x + visibility->cells[i].x, centre.y + visibility->cells[i].y};
        for (Direction side = NORTH; side <= WEST && known_passes_cell(known, at); side++) {
            Point next = point_step(visibility->cells[i], side);
            if (point_chebyshev(next) <= visibility->radius && known_passes_side(known, at, side) &&
                !known_cell(known, point_step(at, side)).dark) {
                visibility_add(visibility, next);
            }
        }
    }
}

// An outline may stand in the unexplored cell behind the side that it blocks.
static bool is_known(const DungeonMap *map, Point offset)
{
    const KnownLevel *known = dungeon_map_level(map);
    Point at = point_add(dungeon_map_centre(map), offset);
    if (known->level->fitting) {
        const Piece *piece = dungeon_map_pieces(map, offset);
        while (piece && !piece_is_explored(piece, known, at)) {
            piece = piece->next;
        }
        return piece;
    }
    int stretches = 0;
    if (known_cell(known, at).floor != FLOOR_ROCK) {
        level_stretches_at(known->level, at, &stretches);
    }
    for (Direction side = NORTH; stretches > 0 && side <= WEST; side++) {
        if (known_side(known, at, side) == SIDE_OUTLINE &&
            known_is_explored(known, point_step(at, side))) {
            return true;
        }
    }
    return known_is_explored(known, at);
}

void visibility_add_the_rest(Visibility *visibility, const DungeonMap *map, bool only_known)
{
    int radius = visibility->radius;
    for (int distance = 0; distance <= 2 * radius; distance++) {
        for (int x = -MIN(distance, radius); x <= MIN(distance, radius); x++) {
            int y = distance - abs(x);
            for (int sign = -1; y <= radius && sign <= 1; sign += 2) {
                if (!only_known || is_known(map, (Point){x, sign * y})) {
                    visibility_add(visibility, (Point){x, sign * y});
                }
            }
        }
    }
}
