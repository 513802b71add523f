// Builds the dungeon's levels from an LDtk project whose walls have been chosen.
#include "formats/common/bounds.h"
#include "formats/ldtk/project.h"

Grid ldtk_level_grid(const ProjectLevel *level, GHashTable *preferred)
{
    Grid best = {.pitch = 1, .width = 1, .height = 1};
    int best_rank = 0;
    for (guint i = 0; i < level->layers->len; i++) {
        const GridLayer *layer = level_layer(level, i);
        int rank = g_hash_table_contains(preferred, layer->def) ? 3 : 1 + layer->def->is_int_grid;
        if (rank > best_rank || (rank == best_rank && layer->grid.pitch < best.pitch)) {
            best = layer->grid;
            best_rank = rank;
        }
    }
    return best;
}

static void lay_floor(const Project *project, const ProjectLevel *source, GHashTable *walled)
{
    Level *level = project->reading->level;
    for (size_t i = 0; i < level_cell_count(level); i++) {
        level->cells[i].floor = FLOOR_PLAIN;
    }
    for (guint i = 0; i < source->layers->len; i++) {
        const GridLayer *layer = level_layer(source, i);
        Cell *cell = g_hash_table_contains(walled, layer->def) ? level->cells : NULL;
        for (Point at = {0, 0}; cell && at.y < level->height; at.y++) {
            for (at.x = 0; at.x < level->width; at.x++, cell++) {
                if (project_brush(project, ldtk_brush_at(layer, source->grid, at))->is_wall) {
                    cell->floor = FLOOR_ROCK;
                }
            }
        }
    }
}

static Span span_in_cells(Span pixels, int offset, int pitch, double margin)
{
    return (Span){(pixels.low - offset) / pitch - margin, (pixels.high - offset) / pitch + margin};
}

static bool is_rock(const Level *level, int x, int y)
{
    return level_cell(level, (Point){x, y}).floor == FLOOR_ROCK;
}

// On a fine grid a door is several cells deep, and should be opened only once.
static Area thin_door(const Level *level, Area area)
{
    Point middle = bounds_centre(area);
    bool fills_row =
        is_rock(level, area.at.x - 1, middle.y) && is_rock(level, area.at.x + area.width, middle.y);
    bool fills_column = is_rock(level, middle.x, area.at.y - 1) &&
                        is_rock(level, middle.x, area.at.y + area.height);
    if (fills_row == fills_column || is_rock(level, middle.x, middle.y)) {
        return area;
    }
    return fills_row ? (Area){{area.at.x, middle.y}, area.width, 1}
                     : (Area){{middle.x, area.at.y}, 1, area.height};
}

static bool add_thing(const Project *project, Entities *entities, Grid grid, const Thing *thing)
{
    Level *level = project->reading->level;
    Entity entity = {.id = thing->id,
                     .name = thing->name,
                     .class_name = thing->class_name,
                     .layer_name = thing->layer_name,
                     .meaning = thing->meaning};
    bool is_door = thing->meaning.role == ROLE_DOOR && !thing->meaning.is_prop;
    double margin = is_door ? 0.001 : 0; // a door takes a cell that it half covers, to leave no gap
    Extent extent = {span_in_cells(thing->pixels.across, grid.offset.x, grid.pitch, margin),
                     span_in_cells(thing->pixels.down, grid.offset.y, grid.pitch, margin)};
    entity_cover(&entity, extent);
    entity.cells = is_door ? thin_door(level, entity.cells) : entity.cells;
    entity.is_wall = !project->reading->source->walls && meaning_is_solid(thing->meaning) &&
                     !thing->meaning.partial_match && !thing->meaning.fixture && !is_door;
    if (!entities_add(entities, entity)) {
        return false;
    }
    Area rock = entity.is_wall ? bounds_clip(entity.cells, level->width, level->height) : (Area){0};
    for (int i = 0; i < rock.width * rock.height; i++) {
        Point at = area_cell(rock, i);
        level_edit(level, at)->floor = FLOOR_ROCK;
    }
    for (guint i = 0; i < thing->value_count; i++) {
        const Value *value = thing_value(project, thing, i);
        Point at = ldtk_cell_at(grid, value->x, value->y);
        g_autofree char *cell =
            value->kind == VALUE_POINT ? g_strdup_printf("%d,%d", at.x, at.y) : NULL;
        Field field = value->field;
        field.text = cell ? cell : field.text;
        entities_add_field(entities, &field);
    }
    return true;
}

// A painted ladder belongs to a side view, and is floor.
static void paint_layer(const Project *project, Entities *entities, Grid grid,
                        const GridLayer *layer)
{
    for (Point at = {0, 0}; at.y < grid.height; at.y++) {
        for (at.x = 0; at.x < grid.width; at.x++) {
            const Brush *brush = project_brush(project, ldtk_brush_at(layer, grid, at));
            if (brush->is_empty || brush->is_wall) {
                continue;
            }
            Meaning meaning = meaning_inherit(brush->meaning, layer->def->meaning);
            if (meaning.fixture != FIXTURE_LADDER) {
                entities_paint(entities, at, &meaning, *brush->name ? brush->name : NULL,
                               layer->def->name);
            }
        }
    }
}

// A level that is yet to be drawn should not keep the others from opening.
static void ensure_floor(Reading *reading)
{
    Level *level = reading->level;
    for (size_t i = 0; i < level_cell_count(level); i++) {
        if (floor_is_walkable(level->cells[i].floor)) {
            return;
        }
    }
    level_edit(level, (Point){level->width / 2, level->height / 2})->floor = FLOOR_PLAIN;
    tally_add_named(&reading->tally, "levels that are all wall were given one cell of floor",
                    level->name);
}

static bool build_level(Project *project, Entities *entities, ProjectLevel *source,
                        GHashTable *walled)
{
    Reading *reading = project->reading;
    source->grid = ldtk_level_grid(source, walled);
    if (!reading_add_level(reading, source->grid.width, source->grid.height)) {
        return false;
    }
    reading->level->name = g_strdup(source->name);
    entities_begin_level(entities, source->heights);
    lay_floor(project, source, walled);
    for (guint i = 0; i < source->things->len; i++) {
        if (!add_thing(project, entities, source->grid, &g_array_index(source->things, Thing, i))) {
            return false;
        }
    }
    entities_place(entities);
    for (guint i = 0; i < source->layers->len; i++) {
        paint_layer(project, entities, source->grid, level_layer(source, i));
    }
    ensure_floor(reading);
    return entities_end_level(entities);
}

bool ldtk_build_levels(Project *project, Entities *entities)
{
    g_autoptr(GHashTable) walled = ldtk_wall_layers(project);
    if (g_hash_table_size(walled) == 0) {
        dungeon_warn(project->reading->dungeon, "--walls matches no painted cell");
    }
    Dungeon *dungeon = project->reading->dungeon;
    for (guint i = 0; i < project->levels->len; i++) {
        if (!build_level(project, entities, project_level(project, i), walled)) {
            return false;
        }
        project->reading->level->is_entrance = entities_current(entities)->start_rank > 0;
        if (entities_current(entities)->start_rank >
            entities_level(entities, dungeon->start_level)->start_rank) {
            dungeon->start_level = (int)i;
        }
    }
    return true;
}
