#include "app/window/screen_debug.h"

void screen_debug_clear(ScreenDebug *debug)
{
    panel_clear(&debug->overlay.panel);
    pool_view_clear(&debug->pool_view);
}

static void draw_figures(ScreenDebug *debug, View *view, const DebugFrame *frame)
{
    const Scene *scene = view->scene;
    int radius = dungeon_map_radius(scene->map);
    int side = 2 * radius + 1;
    g_autofree uint8_t *cells = g_malloc_n(side, side);
    for (int i = 0; i < side * side; i++) {
        bool live = dungeon_map_pieces(scene->map, (Point){i % side - radius, i / side - radius});
        bool shown = scene->visibility->shown[i];
        cells[i] = !live ? DEBUG_CELL_EMPTY : shown ? DEBUG_CELL_VISIBLE : DEBUG_CELL_LIVE;
    }
    PoolUse pool = mesh_pool_use(scene->pool);
    debug_overlay_update(&debug->overlay, &(DebugStats){.width = view->target.width,
                                                        .height = view->target.height,
                                                        .seconds = frame->now,
                                                        .frame_ms = frame->last_frame_ms,
                                                        .place = scene_place(scene),
                                                        .heading = camera_heading(&scene->camera),
                                                        .cells_per_second = frame->cells_per_second,
                                                        .draw_calls = frame->cost.draw_calls,
                                                        .pieces_drawn = frame->cost.pieces,
                                                        .pool_live = pool.live,
                                                        .pool_capacity = pool.capacity,
                                                        .acquires = (uint64_t)pool.acquires,
                                                        .reuses = (uint64_t)pool.reuses,
                                                        .scale_percent = frame->scale_percent,
                                                        .radius = radius,
                                                        .cells = cells});
    view_draw_panels(view, &debug->overlay.panel, 1);
}

static PoolCell read_pool_cell(const void *context, Point offset)
{
    const Scene *scene = context;
    PoolCell cell = {0};
    for (const Piece *piece = dungeon_map_pieces(scene->map, offset); piece; piece = piece->next) {
        uint32_t *uses = piece->mesh == MESH_WALL ? &cell.walls[piece->side] : &cell.middle;
        *uses = MAX(*uses, mesh_pool_times_acquired(scene->pool, piece));
    }
    return cell;
}

static void draw_pool(ScreenDebug *debug, View *view)
{
    const Scene *scene = view->scene;
    PoolUse pool = mesh_pool_use(scene->pool);
    pool_view_update(&debug->pool_view, &(PoolSample){.width = view->target.width,
                                                      .height = view->target.height,
                                                      .radius = dungeon_map_radius(scene->map),
                                                      .level = scene_place(scene).level,
                                                      .centre = dungeon_map_centre(scene->map),
                                                      .facing = scene->camera.facing,
                                                      .live = pool.live,
                                                      .acquires = pool.acquires,
                                                      .reuses = pool.reuses,
                                                      .read_cell = read_pool_cell,
                                                      .context = scene});
    view_draw_panels(view, &debug->pool_view.panel, 1);
}

void screen_debug_draw(ScreenDebug *debug, View *view, const DebugFrame *frame)
{
    if (debug->page != DEBUG_PAGE_NONE) {
        draw_figures(debug, view, frame);
    }
    if (debug->page == DEBUG_PAGE_POOL) {
        draw_pool(debug, view);
    } else {
        pool_view_clear(&debug->pool_view);
    }
}
