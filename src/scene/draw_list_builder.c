#include "scene/draw_list_builder.h"

#include "scene/draw_part.h"
#include "scene/fog_curtain.h"
#include "scene/overhead/low_walls.h"
#include "scene/streaming/cell_site.h"

// Cells come in order of distance, so the cells of one bay come close together.
enum { BAY_MEMORY = 256 };

struct DrawListBuilder {
    int capacity;
    int count;
    Instance *gathered;   // in the order added
    uint8_t *meshes;      // of those
    uint8_t *parts;       // the same
    int bays[BAY_MEMORY]; // indices into `gathered`
    int bay_count;
    DrawList list;
};

int draw_list_builder_capacity(int radius)
{
    // Besides the pieces: four copings a cell, and a few for the avatar and for sliding crates.
    return dungeon_map_capacity(radius) + 4 * (2 * radius + 1) * (2 * radius + 1) + 16;
}

DrawListBuilder *draw_list_builder_new(int capacity)
{
    DrawListBuilder *builder = g_new(DrawListBuilder, 1);
    *builder = (DrawListBuilder){.capacity = capacity,
                                 .gathered = g_new(Instance, capacity),
                                 .meshes = g_new(uint8_t, capacity),
                                 .parts = g_new(uint8_t, capacity),
                                 .list.instances = g_new(Instance, capacity)};
    return builder;
}

void draw_list_builder_free(DrawListBuilder *builder)
{
    g_free(builder->gathered);
    g_free(builder->meshes);
    g_free(builder->parts);
    g_free(builder->list.instances);
    g_free(builder);
}

void draw_list_builder_begin(DrawListBuilder *builder)
{
    builder->count = builder->bay_count = builder->list.caster_count = 0;
}

Instance *draw_list_builder_add(DrawListBuilder *builder, MeshId mesh, const Instance *instance)
{
    g_assert(builder->count < builder->capacity);
    builder->meshes[builder->count] = (uint8_t)mesh;
    builder->parts[builder->count] = 0;
    builder->gathered[builder->count] = *instance;
    return &builder->gathered[builder->count++];
}

static bool is_crate(const Piece *piece)
{
    return piece->mesh == MESH_CRATE ||
           (piece->mesh == MESH_EFFECT && piece->instance.variant == EFFECT_CRATE_PLACED);
}

// Notes a bay, unless another of its cells has already added it.
static bool is_new_bay(DrawListBuilder *builder, const Piece *piece)
{
    const Instance *bay = &piece->instance;
    for (int i = builder->bay_count - 1; i >= MAX(builder->bay_count - BAY_MEMORY, 0); i--) {
        int index = builder->bays[i % BAY_MEMORY];
        const Instance *added = &builder->gathered[index];
        if (added->cell[0] == bay->cell[0] && added->cell[1] == bay->cell[1] &&
            builder->meshes[index] == piece->mesh && added->turn[0] == bay->turn[0] &&
            added->turn[1] == bay->turn[1]) {
            return false;
        }
    }
    builder->bays[builder->bay_count++ % BAY_MEMORY] = builder->count;
    return true;
}

// The shade around a thing's foot says where it stands. Its own cell's copy is the one that counts.
static void note_caster(DrawList *list, const Piece *piece, Point offset)
{
    const Instance *shadow = &piece->instance;
    if (piece->mesh == MESH_SHADOW && shadow->light.lights[0].reach == 0 &&
        list->caster_count < MAX_CASTERS && floorf(shadow->shift[0] + 0.5F) == 0 &&
        floorf(shadow->shift[1] + 0.5F) == 0) {
        memcpy(list->casters[list->caster_count++],
               (Caster){(float)offset.x + shadow->shift[0], (float)offset.y + shadow->shift[1],
                        shadow->floor, shadow->cage.base + shadow->ceiling},
               sizeof(Caster));
    }
}

static Instance *add_piece(DrawListBuilder *builder, const Piece *piece, DrawListStyle style)
{
    bool ghost = piece->mesh == MESH_CRATE && style.see_through;
    return draw_list_builder_add(builder, ghost ? MESH_GHOST_CRATE : piece->mesh, &piece->instance);
}

// From above, walls are one storey high, and smooth so that their tops fit.
static void cut_down(Instance *instance, MeshId mesh, const CellShape *shape)
{
    memset(instance->roughness.amount, 0, sizeof instance->roughness.amount);
    if (mesh_model(mesh)->tall || mesh == MESH_EFFECT) {
        cage_set_top(&instance->cage, shape->heights.datum + 1);
    }
}

static bool is_sliding(const Animation *animation, const CrateSlide *slide)
{
    return glms_vec2_norm2(animation_crate_offset(animation, slide)) > 0 ||
           animation_crate_height(slide) > 0;
}

// Where a sliding crate's cell lies in the window: near the centre, as it was only just pushed.
static Point slide_offset(const DungeonMap *map, const CrateSlide *slide)
{
    return level_offset(dungeon_map_level(map)->level, dungeon_map_centre(map), slide->at);
}

static bool has_sliding_crate(const DungeonMap *map, const Animation *animation, Point offset)
{
    for (int i = 0; i < ANIMATION_CRATES; i++) {
        const CrateSlide *slide = &animation->crates[i];
        if (is_sliding(animation, slide) && point_equal(slide_offset(map, slide), offset)) {
            return true;
        }
    }
    return false;
}

// These may show in a visible cell while their own is hidden, so they are always drawn.
static void add_sliding_crates(DrawListBuilder *builder, const DungeonMap *map,
                               const Animation *animation, DrawListStyle style)
{
    for (int i = 0; i < ANIMATION_CRATES; i++) {
        const CrateSlide *slide = &animation->crates[i];
        if (!is_sliding(animation, slide)) {
            continue;
        }
        for (const Piece *piece = dungeon_map_pieces(map, slide_offset(map, slide)); piece;
             piece = piece->next) {
            if (piece->mesh == MESH_CRATE) {
                Instance *crate = add_piece(builder, piece, style);
                crate->shift[0] = animation_crate_offset(animation, slide).x;
                crate->shift[1] = animation_crate_offset(animation, slide).y;
                crate->cage.base += animation_crate_height(slide);
            }
        }
    }
}

static float opening_of(const MovingParts *parts, const KnownLevel *known, Point at,
                        const Piece *piece)
{
    if (piece->portal) {
        const MovingPart *door = moving_parts_find_portal(parts, known, piece->portal - 1);
        return (door ? moving_part_opening(door) : piece->instance.opening) *
               (1 + piece->extra_swing);
    }
    return piece->part == PART_NONE
               ? 0
               : moving_parts_opening(parts, (Place){known->level_index, at}, piece);
}

void draw_list_builder_add_cells(DrawListBuilder *builder, const DungeonMap *map,
                                 const Visibility *visibility, const Animation *animation,
                                 DrawListStyle style)
{
    const KnownLevel *known = dungeon_map_level(map);
    Point centre = dungeon_map_centre(map);
    bool sees_sky = false;
    add_sliding_crates(builder, map, animation, style);
    for (int i = 0; i < visibility->count; i++) {
        Point offset = visibility->cells[i];
        Point at = level_wrap(known->level, point_add(centre, offset));
        const CellShape *shape = dungeon_map_shape(map, offset);
        sees_sky |= shape && shape->heights.sky;
        for (const Piece *piece = dungeon_map_pieces(map, offset); piece; piece = piece->next) {
            float opening = opening_of(&animation->parts, known, at, piece);
            sees_sky |= known->level->fitting && piece->instance.ceiling >= CEILING_OPEN;
            if ((style.from_above &&
                 (mesh_model(piece->mesh)->overhead || !piece_is_explored(piece, known, at))) ||
                (style.from_above && piece->mesh == MESH_PAINTED_FLOOR) || // see painted_floor.h
                (style.low_walls && !low_walls_keep(piece)) || !piece_shows(piece, opening) ||
                (is_crate(piece) && has_sliding_crate(map, animation, offset)) ||
                (mesh_model(piece->mesh)->bay && !is_new_bay(builder, piece))) {
                continue;
            }
            Instance *instance = add_piece(builder, piece, style);
            instance->opening = opening;
            note_caster(&builder->list, piece, offset);
            if (style.from_above && shape) {
                cut_down(instance, piece->mesh, shape);
            }
            if (style.low_walls) {
                low_walls_lower(instance, piece->mesh);
            }
        }
    }
    if (sees_sky && !style.from_above) {
        draw_list_builder_add(builder, MESH_SKY, &(Instance){0});
        if (known->level->fitting) {
            draw_list_builder_add(builder, MESH_LOWLAND, &(Instance){0});
        }
    }
}

void draw_list_builder_add_curtains(DrawListBuilder *builder, const Viewpoint *viewpoint)
{
    for (int i = 0, count = builder->count; i < count; i++) {
        Instance curtains[DIRECTION_COUNT];
        const Model *model = mesh_model(builder->meshes[i]);
        int found = model->extent == EXTENT_BASE || model->replaces_floor
                        ? fog_curtains_over(&builder->gathered[i], viewpoint, curtains)
                        : 0;
        for (int j = 0; j < found && builder->count < builder->capacity; j++) {
            draw_list_builder_add(builder, MESH_UPPER_WALL, &curtains[j]);
        }
    }
}

void draw_list_builder_choose_parts(DrawListBuilder *builder, const Viewpoint *viewpoint)
{
    for (int i = 0; i < builder->count; i++) {
        const Model *model = mesh_model(builder->meshes[i]);
        if (model->pass == PASS_SOLID) {
            builder->parts[i] = (uint8_t)draw_part_choose(model, &builder->gathered[i], viewpoint);
        }
    }
}

// A counting sort, which keeps the order of distance within each part.
const DrawList *draw_list_builder_finish(DrawListBuilder *builder)
{
    DrawList *list = &builder->list;
    memset(list->first, 0, sizeof list->first);
    memset(list->after_part, 0, sizeof list->after_part);
    for (int i = 0; i < builder->count; i++) {
        int batch = batch_of(builder->meshes[i], builder->gathered[i].theme);
        list->first[batch + 1]++;
        for (int part = 0; part < builder->parts[i]; part++) {
            list->after_part[batch][part]++;
        }
    }
    for (int batch = 0; batch < BATCH_COUNT; batch++) {
        list->first[batch + 1] += list->first[batch];
    }
    int placed[BATCH_COUNT][PART_COUNT] = {0};
    for (int i = 0; i < builder->count; i++) {
        MeshId mesh = builder->meshes[i];
        int batch = batch_of(mesh, builder->gathered[i].theme);
        int rank = placed[batch][builder->parts[i]]++;
        int index = pass_is_blended(mesh_model(mesh)->pass)
                        ? list->first[batch + 1] - 1 - rank
                        : draw_list_part_start(list, batch, builder->parts[i]) + rank;
        list->instances[index] = builder->gathered[i];
    }
    return list;
}
