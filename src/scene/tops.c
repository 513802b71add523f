// Whatever lies unseen behind walls is shown as rock, so no secret shows from above.
#include "scene/tops.h"

#include "scene/furnish.h"
#include "scene/survey.h"

typedef struct Overview {
    const Look *look;
    Point centre;
    const Visibility *visibility;
} Overview;

static bool has_wall(const Overview *overview, Point offset, Direction side)
{
    Point at = {overview->centre.x + offset.x, overview->centre.y + offset.y};
    return side_is_masonry(look_side(overview->look, at, side));
}

// An unknown cell that known ones face only with walls, or that fills the corner behind two.
static bool seems_solid(const Overview *overview, Point offset)
{
    if (visibility_shows(overview->visibility, offset)) {
        return false;
    }
    bool walled = false;
    for (Direction way = NORTH; way <= WEST; way++) {
        Direction back = direction_opposite(way);
        Point beside = point_step(offset, way);
        Point diagonal = point_step(beside, direction_turn(way, 1));
        if (visibility_shows(overview->visibility, beside)) {
            if (!has_wall(overview, beside, back)) {
                return false;
            }
            walled = true;
        }
        walled = walled || (visibility_shows(overview->visibility, diagonal) &&
                            has_wall(overview, diagonal, back) &&
                            has_wall(overview, diagonal, direction_turn(back, 1)));
    }
    return walled;
}

void tops_add(Listing *listing, const DungeonMap *map, const Visibility *visibility)
{
    Overview overview = {dungeon_map_look(map), dungeon_map_centre(map), visibility};
    int reach = visibility->radius + 1;
    for (Point offset = {0, -reach}; offset.y <= reach; offset.y++) {
        for (offset.x = -reach; offset.x <= reach; offset.x++) {
            if (seems_solid(&overview, offset)) {
                Instance block = furnish_instance(
                    (Point){overview.centre.x + offset.x, overview.centre.y + offset.y}, NORTH);
                memset(block.light.clarity, 255, sizeof block.light.clarity);
                listing_add(listing, SHAPE_BLOCK, &block);
            }
        }
    }
    for (int i = 0; i < visibility->count; i++) {
        Point offset = visibility->cells[i];
        for (const Piece *piece = dungeon_map_pieces(map, offset); piece; piece = piece->next) {
            if (piece->shape == SHAPE_WALL &&
                !seems_solid(&overview, point_step(offset, piece->side))) {
                listing_add(listing, SHAPE_COPING, &piece->instance);
            }
        }
    }
}
