#include "geometry/models/props.h"

#include "geometry/mesh_curves.h"
#include "geometry/models/cave.h"
#include "geometry/props/props.h"

static const vec3s CORNER = {{-0.5F, 0, -0.5F}};

void model_column_shaft(MeshBuilder *mesh, Lathe lathe, float radius)
{
    if (mesh->style == STYLE_CAVE) {
        model_rock_column(mesh, lathe, radius);
        return;
    }
    // A temple's capital is a tall bell.
    float neck = mesh->style == STYLE_TEMPLE ? 0.68F : 0.8F;
    const vec2s foot[] = {{{1.45F * radius, -0.06F}}, {{1.45F * radius, 0.08F}},
                          {{1.2F * radius, 0.1F}},    {{1.22F * radius, 0.14F}},
                          {{radius, 0.17F}},          {{0.88F * radius, neck}}};
    const vec2s bell[] = {{{0.88F * radius, neck}},
                          {{1.05F * radius, neck + 0.02F}},
                          {{radius, neck + 0.06F}},
                          {{1.5F * radius, 0.94F}}};
    const vec2s abacus[] = {{{1.5F * radius, 0.94F}},
                            {{1.6F * radius, 0.94F}},
                            {{1.6F * radius, 1.007F}},
                            {{0, 1.007F}}};
    const Lathe parts[] = {{PROFILE(foot)}, {PROFILE(bell)}, {PROFILE(abacus)}};
    guint first = mesh->vertices->len;
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        mesh_use(mesh, MATERIAL_TRIM, 1.15F);
        if (mesh->style == STYLE_TEMPLE && parts[i].profile == bell) {
            mesh->tint = AT(0.15F, 0.9F, 1.5F);
        }
        lathe.profile = parts[i].profile;
        lathe.profile_count = parts[i].profile_count;
        mesh_lathe(mesh, lathe);
    }
    mesh_stretch(mesh, first, 0.5F);
}

static void corner_column(MeshBuilder *mesh)
{
    model_column_shaft(
        mesh, (Lathe){.axis = CORNER, .segments = 3, .from_turns = 0.25F, .to_turns = 0.5F},
        0.115F);
}

static void sconce(MeshBuilder *mesh)
{
    static const vec2s STAVE[] = {{{0, 0}}, {{0.009F, 0.005F}}, {{0.015F, 0.17F}}};
    static const vec2s BASKET[] = {{{0.014F, 0.15F}}, {{0.036F, 0.2F}}, {{0.038F, 0.225F}}};
    static const vec2s EMBERS[] = {{{0.038F, 0.225F}}, {{0, 0.24F}}};
    const vec3s axis = AT(0, 0.42F, -TORCH_OFFSET - 0.02F);
    mesh_use(mesh, MATERIAL_METAL, 0.9F);
    if (mesh->style != STYLE_CAVE) {
        mesh_box(mesh, AT(-0.028F, 0.44F, -0.5F), AT(0.028F, 0.58F, -0.49F), FACES_ON_WALL);
        mesh_box(mesh, AT(-0.018F, 0.51F, -0.5F), AT(0.018F, 0.53F, axis.z + 0.018F),
                 FACES_ON_WALL);
    }
    mesh_lathe(mesh, (Lathe){axis, PROFILE(BASKET), .segments = 6, .faceted = true});
    mesh->tint = AT(9, 3, 0.6F);
    mesh_lathe(mesh, (Lathe){axis, PROFILE(EMBERS), .segments = 6, .faceted = true});
    mesh_use(mesh, MATERIAL_WOOD, 1.2F);
    mesh_lathe(mesh, (Lathe){axis, PROFILE(STAVE), .segments = 5});
    if (mesh->style == STYLE_CAVE) {
        // Rough rock holds no bracket, so the torch stands on a stake.
        mesh_timber(mesh, AT(0, -0.1F, axis.z), AT(0, 0.52F, axis.z), 0.022F, 0.022F);
    }
}

// One length of ladder, which the scene stacks and stretches to the ledge.
static void ladder(MeshBuilder *mesh)
{
    enum { RUNGS = 6 };
    guint first = mesh->vertices->len;
    mesh_use(mesh, MATERIAL_WOOD, 0.6F);
    for (int side = -1; side <= 1; side += 2) {
        mesh_box(mesh, AT(0.15F * (float)side - 0.018F, 0, -0.48F),
                 AT(0.15F * (float)side + 0.018F, 1, -0.435F), FACES_AROUND | FACE_TOP);
    }
    for (int rung = 0; rung < RUNGS; rung++) {
        float y = ((float)rung + 0.4F) / RUNGS;
        mesh_timber(mesh, AT(-0.15F, y, -0.455F), AT(0.15F, y, -0.455F), 0.024F, 0.024F);
    }
    for (guint i = first; i < mesh->vertices->len; i++) {
        Vertex *vertex = &g_array_index(mesh->vertices, Vertex, i);
        vertex->lift = vertex->position.y;
        vertex->position.y = 0;
    }
}

// Lower than the eye, so that a puzzle can be read over it. Each face takes the whole texture.
void model_crate(MeshBuilder *mesh)
{
    const float half = 0.29F;
    guint first = mesh->vertices->len;
    mesh_use(mesh, MATERIAL_CRATE, 1.5F);
    mesh_box(mesh, AT(-half, -0.05F, -half), AT(half, CRATE_HEIGHT, half), FACES_AROUND | FACE_TOP);
    for (guint i = first; i < mesh->vertices->len; i++) {
        Vertex *vertex = &g_array_index(mesh->vertices, Vertex, i);
        float v = vertex->normal.y > 0 ? 0.5F + vertex->position.z / (2 * half)
                                       : 1 - vertex->position.y / CRATE_HEIGHT;
        // A pale lid stands out from any floor, which a puzzle seen from above needs.
        vertex->tint = vertex->normal.y > 0 ? AT(3, 2.9F, 2.4F) : vertex->tint;
        vertex->uv = (vec2s){{0.5F + (vertex->uv.x - 0.5F) / (2 * half), v}};
    }
}

const Model PROP_MODELS[PROP_KIND_COUNT] = {
    [PROP_TORCH] = {.build = sconce},
    [PROP_COLUMN] = {corner_column, .tall = true},
    [PROP_LADDER] = {.build = ladder},
    [PROP_CHEST] = {prop_chest, .object = true},
    [PROP_BARREL] = {prop_barrel, .object = true},
    [PROP_SACKS] = {prop_sacks, .object = true},
    [PROP_URN] = {prop_urn, .object = true},
    [PROP_TABLE] = {prop_table, .object = true},
    [PROP_BENCH] = {prop_bench, .object = true},
    [PROP_BOOKSHELF] = {prop_bookshelf, .object = true},
    [PROP_BED] = {prop_bed, .object = true},
    [PROP_WEAPON_RACK] = {prop_weapon_rack, .object = true},
    [PROP_SARCOPHAGUS] = {prop_sarcophagus, .object = true},
    [PROP_ALTAR] = {prop_altar, .object = true},
    [PROP_STATUE] = {prop_statue, .object = true},
    [PROP_PEDESTAL] = {prop_pedestal, .object = true},
    [PROP_THRONE] = {prop_throne, .object = true},
    [PROP_FOUNTAIN] = {prop_fountain, .object = true},
    [PROP_WELL] = {prop_well, .object = true},
    [PROP_BRAZIER] = {prop_brazier, .object = true},
    [PROP_CHANDELIER] = {prop_chandelier, .object = true},
    [PROP_CANDLES] = {prop_candles, .object = true},
    [PROP_BANNER] = {prop_banner, .object = true},
    [PROP_CHAINS] = {prop_chains, .object = true},
    [PROP_COBWEB] = {prop_cobweb, .object = true},
    [PROP_BONES] = {prop_bones, .object = true},
    [PROP_REMAINS] = {prop_remains, .object = true},
    [PROP_RUBBLE] = {prop_rubble, .object = true},
    [PROP_MUSHROOMS] = {prop_mushrooms, .object = true},
    [PROP_CRYSTALS] = {prop_crystals, .object = true},
    [PROP_BELL] = {prop_bell, .object = true},
    [PROP_NICHE] = {prop_niche, .object = true},
    [PROP_OSSUARY] = {prop_ossuary, .object = true},
    [PROP_INSCRIPTION] = {prop_inscription, .object = true},
    [PROP_PAINTING] = {prop_painting, .object = true},
    [PROP_MIRROR] = {prop_mirror, .object = true},
    [PROP_MACHINE] = {prop_machine, .object = true},
    [PROP_ANVIL] = {prop_anvil, .object = true},
    [PROP_CAULDRON] = {prop_cauldron, .object = true},
    [PROP_CAGE] = {prop_cage, .object = true},
    [PROP_GOLD] = {prop_gold, .object = true},
    [PROP_RUG] = {prop_rug, .object = true},
    [PROP_MARKER] = {prop_marker, .object = true},
    [PROP_GREAT_BELL] = {prop_great_bell, .object = true},
    [PROP_WINCH] = {prop_winch, .object = true},
    [PROP_IDOL] = {prop_idol, .object = true},
    [PROP_TAPESTRY] = {prop_tapestry, .object = true},
    [PROP_MURAL] = {prop_mural, .object = true},
    [PROP_LEANING_LADDER] = {prop_leaning_ladder, .object = true},
    [PROP_DISPLAY_CASE] = {prop_display_case, .object = true},
    [PROP_BOXES] = {prop_boxes, .object = true},
    [PROP_SAFE] = {prop_safe, .object = true},
    [PROP_SKELETON] = {prop_skeleton, .object = true},
    [PROP_HEADLESS_BODY] = {prop_headless_body, .object = true},
    [PROP_STRAW] = {prop_straw, .object = true},
    [PROP_RUNNER] = {prop_runner, .object = true},
    [PROP_KEY] = {prop_key, .object = true, .dyed = true},
    [PROP_PLATE] = {prop_plate, .object = true},
    [PROP_LEVER] = {prop_lever, .object = true},
    [PROP_BUTTON] = {prop_button, .object = true},
    [PROP_KEYHOLE] = {prop_keyhole, .object = true, .dyed = true},
};
