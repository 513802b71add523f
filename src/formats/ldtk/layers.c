// Reads the IntGrid, tile and auto layers of an LDtk level as grids of brushes.
#include <math.h>

#include "formats/common/bounds.h"
#include "formats/ldtk/project.h"

enum { MAX_BRUSHES = G_MAXUINT16, MAX_PITCH = 1 << 14 };

Grid ldtk_layer_grid(const json_t *layer)
{
    bool has_total = json_object_get(layer, "__pxTotalOffsetX"); // since 0.5
    int pitch = member_int(layer, "__gridSize");
    return (Grid){{member_int(layer, has_total ? "__pxTotalOffsetX" : "pxOffsetX"),
                   member_int(layer, has_total ? "__pxTotalOffsetY" : "pxOffsetY")},
                  CLAMP(pitch, 1, MAX_PITCH),
                  member_int(layer, "__cWid"),
                  member_int(layer, "__cHei")};
}

Point ldtk_cell_at(Grid grid, double x, double y)
{
    return (Point){bounds_clamp(floor((x - grid.offset.x) / grid.pitch)),
                   bounds_clamp(floor((y - grid.offset.y) / grid.pitch))};
}

static guint16 *find_cell(const GridLayer *layer, Point at)
{
    return area_contains((Area){{0, 0}, layer->grid.width, layer->grid.height}, at)
               ? &layer->cells[at.y * layer->grid.width + at.x]
               : NULL;
}

guint16 ldtk_brush_at(const GridLayer *layer, Grid grid, Point at)
{
    if (grid.pitch != layer->grid.pitch || !point_equal(grid.offset, layer->grid.offset)) {
        at = ldtk_cell_at(layer->grid, grid.offset.x + (at.x + 0.5) * grid.pitch,
                          grid.offset.y + (at.y + 0.5) * grid.pitch);
    }
    const guint16 *cell = find_cell(layer, at);
    return cell ? *cell : layer->empty;
}

static LayerDef *find_def(Project *project, const json_t *json, bool is_int_grid)
{
    const char *name = project_keep_name(project, member_text(json, "__identifier"));
    LayerDef *def = g_hash_table_lookup(project->layer_defs, name);
    if (def) {
        return def;
    }
    def = g_new(LayerDef, 1);
    *def =
        (LayerDef){name, meaning_of_names(name, ""), is_int_grid,
                   .brushes = g_hash_table_new(NULL, NULL), .values = g_hash_table_new(NULL, NULL)};
    g_hash_table_insert(project->layer_defs, (void *)def->name, def);
    const json_t *values = json_object_get(
        project_definition(project, "layers", member_int(json, "layerDefUid")), "intGridValues");
    for (size_t i = 0; is_int_grid && i < MIN(json_array_size(values), WALL_MAX_OPTIONS); i++) {
        json_t *value = json_array_get(values, i);
        int number = member_is_number(value, "value") ? member_int(value, "value") : (int)i + 1;
        g_hash_table_insert(def->values, GINT_TO_POINTER(number), value);
    }
    return def;
}

// Before 0.6 the ID was only at the end of the editor's own data.
static int tile_id(const json_t *tile)
{
    const json_t *data = json_object_get(tile, "d");
    const json_t *id = json_object_get(tile, "t");
    id = id ? id : json_array_get(data, json_array_size(data) - 1);
    return MAX(bounds_clamp(json_number_value(id)), 0);
}

static void describe_brush(Project *project, const json_t *layer, const json_t *tile, Brush *brush)
{
    const json_t *value = g_hash_table_lookup(brush->layer->values, GINT_TO_POINTER(brush->number));
    brush->name = project_keep_name(project, member_text(value, "identifier"));
    brush->colour = member_text(value, "color");
    if (tile) {
        int uid = member_int(layer, "__tilesetDefUid");
        const json_t *tileset = project_definition(project, "tilesets", uid);
        int side = member_int(tileset, "tileGridSize");
        brush->name = project_tile_tag(project, uid, brush->number);
        brush->art_path = project_keep_name(project, member_text(tileset, "relPath"));
        brush->art = (Area){ldtk_pair(tile, "src"), side, side};
    }
    brush->meaning = meaning_of_names(brush->name, "");
}

// `tile` is NULL for a value or an empty cell.
static bool find_brush(Project *project, LayerDef *def, int number, const json_t *layer,
                       const json_t *tile, guint16 *index)
{
    guint found = GPOINTER_TO_UINT(g_hash_table_lookup(def->brushes, GINT_TO_POINTER(number)));
    if (!found) {
        if (project->brushes->len == MAX_BRUSHES) {
            return reading_fail(project->reading,
                                "the layers are past the limit of %d different values and tiles",
                                MAX_BRUSHES);
        }
        Brush brush = {def, number, .is_empty = number == (def->is_int_grid ? 0 : NO_TILE)};
        describe_brush(project, layer, tile, &brush);
        def->kinds += !brush.is_empty;
        found = g_array_append_val(project->brushes, brush)->len;
        g_hash_table_insert(def->brushes, GINT_TO_POINTER(number), GUINT_TO_POINTER(found));
    }
    *index = (guint16)(found - 1);
    return true;
}

// Before 0.8 only painted cells were listed, with values from 0.
static bool read_values(Project *project, const ProjectLevel *level, GridLayer *layer,
                        const json_t *json)
{
    const json_t *csv = json_object_get(json, "intGridCsv");
    const json_t *list = csv ? csv : json_object_get(json, "intGrid");
    size_t count = (size_t)layer->grid.width * (size_t)layer->grid.height;
    bool fits = csv ? json_array_size(csv) == count : json_is_array(list);
    for (size_t i = 0; fits && i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        size_t cell = csv ? i : (size_t)member_int(item, "coordId");
        int number = csv ? bounds_clamp(json_number_value(item)) : member_int(item, "v") + 1;
        fits = cell < count && number >= 0 && (!csv || json_is_number(item));
        if (fits && !find_brush(project, layer->def, number, json, NULL, &layer->cells[cell])) {
            return false;
        }
    }
    return fits ||
           reading_fail(project->reading,
                        "the layer \"%.60s\" of level \"%.60s\" does not have a value for "
                        "each of its %dx%d cells; save it again in LDtk",
                        layer->def->name, level->name, layer->grid.width, layer->grid.height);
}

// Of stacked tiles the last is on top, and stands. Those of an IntGrid layer only hint at what the
// values under them are.
static bool read_tiles(Project *project, GridLayer *layer, const json_t *json, const json_t *tiles)
{
    Grid own = {.pitch = layer->grid.pitch};
    int tileset = member_int(json, "__tilesetDefUid");
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        Point pixel = ldtk_pair(tile, "px");
        double half = own.pitch / 2.0;
        guint16 *cell = find_cell(layer, ldtk_cell_at(own, pixel.x + half, pixel.y + half));
        if (cell && layer->def->is_int_grid) {
            const char *tag = project_tile_tag(project, tileset, tile_id(tile));
            project_brush(project, *cell)->solid_tiles +=
                meaning_is_solid(meaning_of_names(tag, ""));
        } else if (cell && !find_brush(project, layer->def, tile_id(tile), json, tile, cell)) {
            return false;
        }
    }
    return true;
}

static void count_cells(Project *project, const GridLayer *layer)
{
    Grid grid = layer->grid;
    for (Point at = {0, 0}; at.y < grid.height; at.y++) {
        for (at.x = 0; at.x < grid.width; at.x++) {
            Brush *brush = project_brush(project, *find_cell(layer, at));
            brush->cells++;
            brush->border_cells +=
                at.x == 0 || at.y == 0 || at.x == grid.width - 1 || at.y == grid.height - 1;
            layer->def->painted += !brush->is_empty;
        }
    }
}

static bool read_layer(Project *project, ProjectLevel *level, const json_t *json)
{
    bool is_int_grid = g_str_equal(member_text(json, "__type"), "IntGrid");
    GridLayer layer = {find_def(project, json, is_int_grid), .grid = ldtk_layer_grid(json)};
    is_int_grid = layer.def->is_int_grid;
    if (!find_brush(project, layer.def, is_int_grid ? 0 : NO_TILE, json, NULL, &layer.empty)) {
        return false;
    }
    size_t count = (size_t)layer.grid.width * (size_t)layer.grid.height;
    layer.cells = g_new(guint16, count);
    for (size_t i = 0; i < count; i++) {
        layer.cells[i] = layer.empty;
    }
    g_array_append_val(level->layers, layer);
    if ((is_int_grid && !read_values(project, level, &layer, json)) ||
        !read_tiles(project, &layer, json, json_object_get(json, "autoLayerTiles")) ||
        !read_tiles(project, &layer, json, json_object_get(json, "gridTiles"))) {
        return false;
    }
    count_cells(project, &layer);
    return true;
}

static bool holds_entities(const json_t *layer)
{
    return g_str_equal(member_text(layer, "__type"), "Entities");
}

// Each layer may be sampled on the finest grid of its level, so each counts as that large.
static bool check_sizes(Project *project, const ProjectLevel *level, const json_t *layers)
{
    double largest = 0;
    double count = 0;
    for (size_t i = 0; i < json_array_size(layers); i++) {
        Grid grid = ldtk_layer_grid(json_array_get(layers, i));
        if (holds_entities(json_array_get(layers, i))) {
            continue;
        }
        if (!dungeon_check_size(0, grid.width, grid.height, project->reading->error)) {
            g_prefix_error(project->reading->error,
                           "%s: level \"%.60s\": ", project->reading->source->path, level->name);
            return false;
        }
        largest = fmax(largest, (double)grid.width * grid.height);
        count++;
    }
    project->layer_cells += largest * count;
    return project->layer_cells <= DUNGEON_MAX_CELLS ||
           reading_fail(project->reading, "the layers together are past the limit of %d cells",
                        DUNGEON_MAX_CELLS);
}

bool ldtk_read_layers(Project *project, ProjectLevel *level, const json_t *layers)
{
    bool is_read = check_sizes(project, level, layers);
    for (size_t i = json_array_size(layers);
         is_read && i-- > 0;) { // the file has the top one first
        const json_t *layer = json_array_get(layers, i);
        is_read = (holds_entities(layer) ? ldtk_read_things : read_layer)(project, level, layer);
    }
    return is_read;
}
