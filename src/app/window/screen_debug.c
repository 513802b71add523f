#include "app/window/screen_debug.h"

static void draw_figures(Screen *screen, const ScreenFrame *frame, FrameCost cost)
{
    const Scene *scene = screen->view->scene;
    int radius = dungeon_map_radius(scene->map);
    int side = 2 * radius + 1;
    g_autofree uint8_t *cells = g_malloc_n(side, side);
    for (int i = 0; i < side * side; i++) {
        bool live = dungeon_map_pieces(scene->map, (Point){i % side - radius, i / side - radius});
        bool shown = scene->visibility->shown[i];
        cells[i] = !live ? DEBUG_CELL_EMPTY : shown ? DEBUG_CELL_VISIBLE : DEBUG_CELL_LIVE;
    }
    PoolUse pool = mesh_pool_use(scene->pool);
    debug_overlay_update(&screen->debug,
                         &(DebugStats){.width = screen->view->target.width,
                                       .height = screen->view->target.height,
                                       .seconds = frame->now,
                                       .frame_ms = frame->last_frame_ms,
                                       .place = scene_place(scene),
                                       .heading = camera_heading(&scene->camera),
                                       .cells_per_second = frame->cells_per_second,
                                       .draw_calls = cost.draw_calls,
                                       .pieces_drawn = cost.pieces,
                                       .pool_live = pool.live,
                                       .pool_capacity = pool.capacity,
                                       .acquires = (uint64_t)pool.acquires,
                                       .reuses = (uint64_t)pool.reuses,
                                       .scale_percent = screen->schedule.drawn_percent,
                                       .radius = radius,
                                       .cells = cells});
    view_draw_panels(screen->view, &screen->debug.panel, 1);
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

static void draw_pool(Screen *screen)
{
    const Scene *scene = screen->view->scene;
    PoolUse pool = mesh_pool_use(scene->pool);
    pool_view_update(&screen->pool_view, &(PoolSample){.width = screen->view->target.width,
                                                       .height = screen->view->target.height,
                                                       .radius = dungeon_map_radius(scene->map),
                                                       .level = scene_place(scene).level,
                                                       .centre = dungeon_map_centre(scene->map),
                                                       .facing = scene->camera.facing,
                                                       .live = pool.live,
                                                       .acquires = pool.acquires,
                                                       .reuses = pool.reuses,
                                                       .read_cell = read_pool_cell,
                                                       .context = scene});
    view_draw_panels(screen->view, &screen->pool_view.panel, 1);
}

void screen_debug_draw(Screen *screen, const ScreenFrame *frame, FrameCost cost)
{
    if (screen->debug_page != DEBUG_PAGE_NONE) {
        draw_figures(screen, frame, cost);
    }
    if (screen->debug_page == DEBUG_PAGE_POOL) {
        draw_pool(screen);
    } else {
        pool_view_clear(&screen->pool_view);
    }
}
