// Whatever lies unseen behind walls is shown as rock, so no secret shows from above.
#include "scene/wall_tops.h"

#include "scene/lighting/light_grid.h"
#include "scene/streaming/cell_builder.h"

typedef struct Overview {
    const KnownLevel *known;
    Point centre;
    const Visibility *visibility;
} Overview;

static bool has_wall(const Overview *overview, Point offset, Direction side)
{
    Point at = {overview->centre.x + offset.x, overview->centre.y + offset.y};
    return side_is_masonry(known_side(overview->known, at, side));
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

void wall_tops_add(DrawListBuilder *builder, const DungeonMap *map, const Visibility *visibility)
{
    Overview overview = {dungeon_map_level(map), dungeon_map_centre(map), visibility};
    int reach = visibility->radius + 1;
    for (Point offset = {0, -reach}; offset.y <= reach; offset.y++) {
        for (offset.x = -reach; offset.x <= reach; offset.x++) {
            if (seems_solid(&overview, offset)) {
                Instance block = instance_at(
                    (Point){overview.centre.x + offset.x, overview.centre.y + offset.y}, NORTH);
                memset(block.light.undimmed, 255, sizeof block.light.undimmed);
                draw_list_builder_add(builder, MESH_BLOCK, &block);
            }
        }
    }
    for (int i = 0; i < visibility->count; i++) {
        Point offset = visibility->cells[i];
        for (const Piece *piece = dungeon_map_pieces(map, offset); piece; piece = piece->next) {
            if (piece->mesh == MESH_WALL &&
                !seems_solid(&overview, point_step(offset, piece->side))) {
                draw_list_builder_add(builder, MESH_COPING, &piece->instance);
            }
        }
    }
}
