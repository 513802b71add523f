// Builds a level chunk by chunk, with the cell builder that fills the pool.
#include <cglm/struct/quat.h>

#include "dungeon/fit/fitting.h"
#include "export/gltf/extras.h"
#include "export/gltf/lights.h"
#include "export/gltf/objects.h"
#include "export/gltf/surfaces.h"
#include "platform/file.h"
#include "scene/architecture/drawn_walls.h"
#include "scene/streaming/cell_builder.h"

enum { CHUNK_SIDE = 16, MAX_FLOOR_CELLS = 1 << 15, MAX_MEBIBYTES = 2048 };

#define EYE_HEIGHT 0.55F
#define CAMERA_FOV_RADIANS 1.2

typedef struct Chunk {
    Area area;
    Surfaces structure;
    Surfaces ceilings;
} Chunk;

static bool check_size(const Level *level, const ExportOptions *options, GError **error)
{
    Area area = options->area;
    int count = 0;
    for (Point at = area.at; at.y < area.at.y + area.height; at.y++) {
        for (at.x = area.at.x; at.x < area.at.x + area.width; at.x++) {
            count += level_cell(level, at).floor != FLOOR_ROCK;
        }
    }
    int side = (int)sqrt(MAX_FLOOR_CELLS);
    return count <= MAX_FLOOR_CELLS ||
           error_at(error, options->map_path, 0,
                    "%d cells of floor are too many for one glTF file (the limit is %d); export a "
                    "part, as with --area %d,%d-%d,%d",
                    count, MAX_FLOOR_CELLS, area.at.x, area.at.y,
                    area.at.x + MIN(area.width, side) - 1, area.at.y + MIN(area.height, side) - 1);
}

static bool load_themes(Job *job)
{
    const KnownLevel *known = &job->architecture.known;
    if (!export_load_themes(known->dungeon, job->options, job->themes, &job->error)) {
        return false;
    }
    for (guint slot = 0; slot <= known->level->themes->len; slot++) {
        job->architecture.styles.of[slot] = job->themes[slot]->style;
    }
    return true;
}

// On a fitted level, one cell may have pieces on both sides of a wall.
static bool is_secret(const Job *job, const Piece *piece, Point at)
{
    bool is_owned = false;
    for (int i = 0; i < 2; i++) {
        SeenFrom from = piece->seen_from[i];
        Point owner = {at.x + from.x, at.y + from.y};
        if (!from.is_nowhere && !secrets_hide(job->secrets, job_place(job, owner))) {
            return false;
        }
        is_owned |= !from.is_nowhere;
    }
    return is_owned || secrets_hide(job->secrets, job_place(job, at));
}

// Each cell of a bay holds the whole bay, and the near face of a hinged door serves for both.
static bool is_repeat(Job *job, const Piece *piece, Point at)
{
    const Instance *instance = &piece->instance;
    if (!mesh_model(piece->mesh)->bay) {
        return piece->only_shut && (piece->portal || piece->fills_cell ||
                                    job_includes(job, point_step(at, piece->side)));
    }
    g_autofree char *description =
        g_strdup_printf("bay %d %d %d %d", (int)piece->mesh, instance->cell[0], instance->cell[1],
                        (int)lroundf(instance->turn[0] + 2 * instance->turn[1]));
    int unused = 0;
    bool is_known = job_recall(job, description, &unused);
    job_remember(job, description, 0);
    return is_known;
}

static void add_piece(Job *job, Chunk *chunk, const Piece *piece, Point at)
{
    const Model *model = mesh_model(piece->mesh);
    const Instance *instance = &piece->instance;
    if (model->pass > PASS_WATER || (piece->part == PART_KEY && instance->opening > 0) ||
        is_secret(job, piece, at) || is_repeat(job, piece, at)) {
        return;
    }
    if (objects_take(piece)) {
        objects_add(job, piece, at);
        return;
    }
    bool is_ceiling =
        model->overhead && model->extent != EXTENT_SIDE && piece->mesh != MESH_BATTLEMENT;
    Point cell = {instance->cell[0] - chunk->area.at.x, instance->cell[1] - chunk->area.at.y};
    surfaces_add(is_ceiling ? &chunk->ceilings : &chunk->structure, job, piece->mesh, instance,
                 job_world(cell, AT(0, 0, 0)), NULL);
}

// Where the walker would stand in a cell.
static vec3s stand_in(const Job *job, Point at)
{
    const Level *level = job->architecture.known.level;
    CellShape shape = cell_shape(&job->architecture, at);
    vec2s place = cage_warp(&shape.cage, drawn_place(fitting_stand(level, at), at));
    return job_world(at, AT(place.x, shape.heights.floor, place.y));
}

static void add_cell(Job *job, Chunk *chunk, const LightGrid *light_grid, Point at)
{
    CellPieces pieces;
    cell_builder_build(light_grid, at, &pieces);
    for (int i = 0; i < pieces.count; i++) {
        add_piece(job, chunk, &pieces.of[i], at);
    }
    if (pieces.count == 0 || !job_includes(job, at)) {
        return;
    }
    const LightCell *cell = light_grid_at(light_grid, at);
    for (int i = 0; i < cell->sources.count; i++) {
        lights_add(job, at, &cell->sources.of[i], cell->heights.theme);
    }
    if (cell->heights.sky) {
        lights_add_sun(job);
    }
    json_t *extras = extras_of_marker(job, at);
    if (extras) {
        document_place_node(objects_add_node(job, "Markers", extras), stand_in(job, at),
                            glms_quat_identity());
    }
}

static void write_surfaces(Job *job, Surfaces *surfaces, Point corner, const char *group,
                           const char *kind)
{
    g_autofree char *name = g_strdup_printf("%s %d,%d", kind, corner.x, corner.y);
    int mesh = surfaces_write(surfaces, job, name);
    if (mesh >= 0) {
        json_t *node =
            document_add_node(&job->document, document_group(&job->document, group), name);
        json_object_set_new(node, "mesh", json_integer(mesh));
        document_place_node(node, AT((float)corner.x, 0, (float)corner.y), glms_quat_identity());
    }
}

// Returns whether it has any floor.
static bool add_chunk(Job *job, LightGrid *light_grid, Area area)
{
    Chunk chunk = {.area = area};
    bool is_filled = false;
    for (Point at = area.at; at.y < area.at.y + area.height; at.y++) {
        for (at.x = area.at.x; at.x < area.at.x + area.width; at.x++) {
            if (known_cell(&job->architecture.known, at).floor == FLOOR_ROCK) {
                continue;
            }
            if (!is_filled) {
                light_grid_fill(light_grid, &job->architecture, area);
                is_filled = true;
            }
            add_cell(job, &chunk, light_grid, at);
        }
    }
    write_surfaces(job, &chunk.structure, area.at, "Structure", "structure");
    write_surfaces(job, &chunk.ceilings, area.at, "Ceilings", "ceiling");
    if (job->document.buffer->len > MAX_MEBIBYTES * MEBIBYTE && !job->error) {
        error_at(&job->error, job->options.map_path, 0,
                 "the glTF file would pass %d MiB; export a part with --area X,Y-X,Y",
                 MAX_MEBIBYTES);
    }
    return is_filled;
}

static void add_chunks(Job *job)
{
    Area area = job->options.area;
    Point end = {area.at.x + area.width, area.at.y + area.height};
    g_autofree LightGrid *light_grid = light_grid_new(CHUNK_SIDE, CHUNK_SIDE);
    bool has_floor = false;
    for (Point at = area.at; at.y < end.y; at.y += CHUNK_SIDE) {
        for (at.x = area.at.x; at.x < end.x && !job->error; at.x += CHUNK_SIDE) {
            has_floor |=
                add_chunk(job, light_grid,
                          (Area){at, MIN(CHUNK_SIDE, end.x - at.x), MIN(CHUNK_SIDE, end.y - at.y)});
        }
    }
    if (!has_floor && !job->error) {
        error_at(&job->error, job->options.map_path, 0, "that area has no floor to export%s",
                 job->options.reveal ? "" : ", or none without --reveal");
    }
}

static void add_start(Job *job, Pose start)
{
    Document *document = &job->document;
    json_t *node = document_add_node(document, NULL, "start");
    json_t *extras = extras_of_cell(job, "start", start.place.at);
    json_object_set_new(extras, "facing", json_string(direction_name(start.facing)));
    json_object_set_new(node, "extras", extras);
    document_place_node(node, stand_in(job, start.place.at),
                        document_heading(GLM_PI_2f * (float)start.facing));
    json_t *eye = document_add_node(document, node, "camera");
    json_t *camera = json_pack("{s:s,s:{s:f,s:f,s:f}}", "type", "perspective", "perspective",
                               "yfov", CAMERA_FOV_RADIANS, "znear", 0.1, "zfar", 500.0);
    json_object_set_new(eye, "camera",
                        json_integer(document_append(document->root, "cameras", camera)));
    document_place_node(eye, AT(0, EYE_HEIGHT, 0), glms_quat_identity());
}

static void describe_scene(Job *job)
{
    const KnownLevel *known = &job->architecture.known;
    json_t *scene = json_array_get(json_object_get(job->document.root, "scenes"), 0);
    g_autofree char *story =
        job->options.reveal ? dungeon_whole_story(known->dungeon) : g_strdup(known->dungeon->story);
    json_object_set_new(scene, "name", document_text(known->level->name));
    json_object_set_new(
        scene, "extras",
        json_pack("{s:o,s:i,s:f,s:b,s:o*}", "title", document_text(known->dungeon->title), "level",
                  known->level_index + 1, "cell_metres", CELL_METRES, "revealed",
                  job->options.reveal, "story", story ? document_text(story) : NULL));
}

static void job_clear(Job *job)
{
    for (int style = 0; style < STYLE_COUNT; style++) {
        for (int mesh = 0; mesh < MESH_COUNT; mesh++) {
            g_clear_pointer(&job->models[style][mesh].vertices, g_array_unref);
            g_clear_pointer(&job->models[style][mesh].indices, g_array_unref);
        }
    }
    for (int slot = 0; slot < THEME_SLOTS; slot++) {
        g_clear_pointer(&job->themes[slot], theme_free);
    }
    g_clear_pointer(&job->secrets, secrets_free);
    g_hash_table_unref(job->made);
    json_decref(job->notes);
    json_decref(job->doors);
    document_clear(&job->document);
}

bool export_gltf(const Game *game, ExportOptions options, const char *path, GError **error)
{
    KnownLevel known = known_level(game, options.level, options.reveal);
    if (!export_area(game, options, &options.area, error) ||
        !check_size(known.level, &options, error)) {
        return false;
    }
    Rooms rooms;
    rooms_init(&rooms, known.level);
    Job job = {.document = document_new(),
               .options = options,
               .architecture = {.known = known, .rooms = &rooms},
               .secrets = options.reveal ? NULL : secrets_find(game),
               .made = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
               .doors = json_object()};
    if (load_themes(&job)) {
        extras_index_notes(&job);
        describe_scene(&job);
        Pose start = game->walker.pose;
        add_start(&job, start.place.level == options.level
                            ? start
                            : dungeon_start(game->dungeon, options.level));
        add_chunks(&job);
    }
    bool is_written = !job.error && document_write(&job.document, path, error);
    if (job.error) {
        g_propagate_error(error, job.error);
    }
    job_clear(&job);
    rooms_clear(&rooms);
    return is_written;
}
