#include "dungeon/fit/owners.h"

// Breadth first, from the samples in the queue, and never across a wall, a door or a window.
static void spread(const Raster *raster, uint8_t *owners, GArray *queue, int reach)
{
    for (guint i = 0; i < queue->len; i++) {
        Point at = g_array_index(queue, Point, i);
        Point offset = fitting_owner_offset(owners[raster_index(raster, at)]);
        Point owner = point_add(sample_cell(at), offset);
        for (Direction way = NORTH; way <= WEST; way++) {
            Point next = point_step(at, way);
            if (!raster_contains(raster, next) || owners[raster_index(raster, next)] ||
                raster_is_parted(raster, at, way)) {
                continue;
            }
            offset = point_sub(owner, sample_cell(next));
            if (point_chebyshev(offset) <= reach &&
                floor_is_walkable(level_cell(raster->level, sample_cell(next)).floor)) {
                owners[raster_index(raster, next)] = fitting_owner_code(offset);
                g_array_append_val(queue, next);
            }
        }
    }
}

uint8_t *owners_find(const Parts *parts, const Raster *raster)
{
    const Level *level = raster->level;
    uint8_t *owners = g_malloc0(level_cell_count(level) * CELL_SAMPLES);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Point));
    for (Point cell = {0, 0}; cell.y < level->height; cell.y++) {
        for (cell.x = 0; cell.x < level->width; cell.x++) {
            int chosen = *parts_chosen(parts, cell);
            for (int i = 0; chosen != NO_PART && i < CELL_SAMPLES; i++) {
                Point at = sample_of_cell(cell, i);
                if (part_at(parts, raster, at) == chosen) {
                    owners[raster_index(raster, at)] = fitting_owner_code((Point){0, 0});
                    g_array_append_vals(queue, &at, !raster->is_open[level_index(level, cell)]);
                }
            }
        }
    }
    // A cell first takes the strip between its part and the walls.
    spread(raster, owners, queue, 0);
    spread(raster, owners, queue, FIT_OWNER_REACH);
    return owners;
}
