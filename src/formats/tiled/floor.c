// Lays a Tiled map's rock and floor, once its walls have been marked.
#include "formats/bounds.h"
#include "formats/tiled/tiled_map.h"

// Paint this many times scarcer than both wall and bare cells is furniture, and no floor.
enum { SCARCE = 4 };

// While the floor is laid, a wall is held as a column, to tell it from a cell with no paint.
static void paint_tile(TiledMap *map, const Layer *layer, Point at, guint32 id, void *context)
{
    (void)context;
    Cell *cell = level_edit(map->reading.level, at);
    const Tile *tile = tiled_tile(map, id);
    if (layer->is_wall || (tile && tile->is_wall)) {
        cell->floor = FLOOR_COLUMN;
    } else if (cell->floor == FLOOR_ROCK) {
        cell->floor = FLOOR_PLAIN;
    }
}

static void paint_object(Level *level, Area cells)
{
    cells = bounds_clip(cells, level->width, level->height);
    for (int y = 0; y < cells.height; y++) {
        for (int x = 0; x < cells.width; x++) {
            level_edit(level, (Point){cells.at.x + x, cells.at.y + y})->floor = FLOOR_COLUMN;
        }
    }
}

// Whether the cells with no paint are the floor. --walls keeps to its plain rule, and warns.
static bool floor_is_bare(TiledMap *map, size_t walls, size_t painted, size_t bare)
{
    bool scarce = painted > 0 && SCARCE * painted < MIN(walls, bare);
    if (scarce && map->reading.source->walls) {
        dungeon_warn(map->reading.dungeon,
                     "only the %zu cells painted in other layers are floor; paint a floor layer",
                     painted);
        return false;
    }
    return scarce || painted == 0;
}

bool tiled_lay_floor(TiledMap *map)
{
    Level *level = map->reading.level;
    size_t count = level_cell_count(level);
    memset(level->cells, 0, count * sizeof(Cell));
    tiled_visit_tiles(map, paint_tile, NULL);
    for (guint i = 0; i < map->objects->len; i++) {
        const Object *object = &g_array_index(map->objects, Object, i);
        if (object->is_wall) {
            paint_object(level, object->cells);
        }
    }
    size_t census[FLOOR_KIND_COUNT] = {0};
    for (size_t i = 0; i < count; i++) {
        census[level->cells[i].floor]++;
    }
    bool bare = floor_is_bare(map, census[FLOOR_COLUMN], census[FLOOR_PLAIN], census[FLOOR_ROCK]);
    for (Cell *cell = level->cells; cell < level->cells + count; cell++) {
        bool open = cell->floor == FLOOR_PLAIN || (bare && cell->floor == FLOOR_ROCK);
        cell->floor = open ? FLOOR_PLAIN : FLOOR_ROCK;
    }
    return census[FLOOR_COLUMN] > 0 && census[FLOOR_COLUMN] < count;
}
