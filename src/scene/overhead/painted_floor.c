#include "scene/overhead/painted_floor.h"

#include "dungeon/fit/fitting.h"

_Static_assert((int)FLOOR_SAMPLES == (int)FIT_SAMPLES, "a bit for each sample");

// Sets the bits of the samples to hide, and returns whether any is left.
static bool hide_unexplored(const KnownLevel *known, Point at, uint32_t hidden[4])
{
    const Level *level = known->level;
    if (!level->fitting) {
        return known_is_explored(known, at);
    }
    size_t stride = (size_t)level->width * FIT_SAMPLES;
    const uint8_t *row = level->fitting->owners + (at.y * stride + at.x) * FIT_SAMPLES;
    bool shows_any = false;
    bool shows = false;
    uint8_t code = 0; // most cells have one owner, so the last answer is kept
    for (int y = 0; y < FIT_SAMPLES; y++, row += stride) {
        for (int x = 0; x < FIT_SAMPLES; x++) {
            if (row[x] != code) {
                code = row[x];
                Point offset = fitting_owner_offset(code);
                shows = code && known_is_explored(known, point_add(at, offset));
                shows_any |= shows;
            }
            int bit = y * FIT_SAMPLES + x;
            hidden[bit / 32] |= (uint32_t)!shows << bit % 32;
        }
    }
    return shows_any;
}

void painted_floor_add(DrawListBuilder *builder, const DungeonMap *map, bool whole)
{
    const KnownLevel *known = dungeon_map_level(map);
    if (!known->level->picture.pixels) {
        return;
    }
    int radius = dungeon_map_radius(map);
    for (Point offset = {0, -radius}; offset.y <= radius; offset.y++) {
        for (offset.x = -radius; offset.x <= radius; offset.x++) {
            // A cell that a wall cuts has a piece for each part.
            for (const Piece *piece = dungeon_map_pieces(map, offset); piece; piece = piece->next) {
                if (piece->mesh != MESH_PAINTED_FLOOR) {
                    continue;
                }
                Instance floor = piece->instance;
                Point at = level_wrap(known->level, (Point){floor.cell[0], floor.cell[1]});
                if (whole || known->reveal || hide_unexplored(known, at, floor.hidden)) {
                    draw_list_builder_add(builder, MESH_PAINTED_FLOOR, &floor);
                }
            }
        }
    }
}
