#include "geometry/models/doors.h"

#include "geometry/props/parts.h"

#define BACK (-0.5F)
#define LEAF (-0.475F) // the face of a leaf
#define MASONRY (-0.45F)
#define STONES (-0.425F)
#define STONE_WIDTH 0.085F
#define PORTCULLIS_RISE 0.76F

Arch door_opening(Style style)
{
    return (Arch){.half_width = DOOR_HALF_OPENING,
                  .spring = 0.52F,
                  .apex = style == STYLE_TEMPLE || style == STYLE_CAVE ? 0.84F : DOOR_TOP};
}

// The masonry overlaps the stones, the floor and the ceiling, so that no crack can open.
void model_doorway(MeshBuilder *mesh)
{
    Arch opening = door_opening(mesh->style);
    const float side = DOOR_HALF_OPENING + STONE_WIDTH / 2;
    arch_add_frame(mesh, opening, STONE_WIDTH, STONES);
    mesh_use(mesh, MATERIAL_UPPER, 0.9F);
    arch_add_wall(mesh, opening, STONE_WIDTH / 2, 1.002F, MASONRY);
    // Behind the gap at each end, a backing meets the next wall corner to corner.
    mesh_hollow(mesh, AT(-0.5F, 0, BACK), AT(-side, 1, BACK), FACE_NORTH);
    mesh_hollow(mesh, AT(side, 0, BACK), AT(0.5F, 1, BACK), FACE_NORTH);
    mesh_box(mesh, AT(GAP - 0.5F, -0.06F, BACK), AT(0.5F - GAP, 1.002F, MASONRY),
             FACE_EAST | FACE_WEST);
    mesh_use(mesh, MATERIAL_TRIM, 0.6F);
    mesh_box(mesh, AT(-0.5F, 0.99F, BACK), AT(0.5F, 1.003F, MASONRY), FACE_TOP);
    mesh_use(mesh, MATERIAL_TRIM, 0.8F);
    mesh_box(mesh, AT(-side, -0.06F, BACK), AT(side, 0.008F, STONES), FACE_SOUTH | FACE_TOP);
}

// A fitting on the east leaf. It goes through, so that it shows on both faces.
static void fitting(MeshBuilder *mesh, float x, float y, float half_width, float half_height,
                    float thickness)
{
    mesh_box(mesh, AT(x - half_width, y - half_height, BACK + 0.009F - thickness / 4),
             AT(x + half_width, y + half_height, LEAF + thickness), FACES_ON_WALL | FACE_NORTH);
}

static void board(MeshBuilder *mesh)
{
    Arch opening = door_opening(mesh->style);
    const float back = BACK + 0.01F;
    for (int i = ARCH_SEGMENTS / 2; i < ARCH_SEGMENTS; i++) {
        vec2s west = arch_point(mesh->style, opening, i, GAP);
        vec2s east = arch_point(mesh->style, opening, i + 1, GAP);
        if (east.x > west.x) {
            mesh_quad(mesh, AT(west.x, 0, LEAF), AT(east.x, 0, LEAF), AT(east.x, east.y, LEAF),
                      AT(west.x, west.y, LEAF));
            mesh_quad(mesh, AT(east.x, 0, back), AT(west.x, 0, back), AT(west.x, west.y, back),
                      AT(east.x, east.y, back));
        }
    }
    mesh_box(mesh, AT(0, 0, back), AT(0.01F, opening.apex, LEAF), FACE_WEST);
    mesh->tint = glms_vec3_scale(mesh->tint, 0.1F);
    // It stands just proud of the edge, or the two would fight for the same pixels.
    fitting(mesh, 0.0015F, opening.apex / 2, 0.0025F, opening.apex / 2, 0.001F);
}

static void strap(MeshBuilder *mesh, float y)
{
    mesh_use(mesh, MATERIAL_METAL, 0.8F);
    fitting(mesh, 0.205F, y, 0.16F, 0.02F, 0.006F);
    mesh_use(mesh, MATERIAL_METAL, 1.8F);
    for (int stud = 0; stud < 3; stud++) {
        fitting(mesh, 0.08F + 0.11F * (float)stud, y, 0.007F, 0.007F, 0.012F);
    }
}

static void plain_leaf(MeshBuilder *mesh)
{
    bool is_metal = mesh->style == STYLE_TEMPLE || mesh->style == STYLE_SEWER;
    mesh_use(mesh, is_metal ? MATERIAL_METAL : MATERIAL_WOOD,
             mesh->style == STYLE_CAVE ? 0.7F : 1.1F);
    board(mesh);
    if (mesh->style == STYLE_TEMPLE) {
        for (int panel = 0; panel < 3; panel++) {
            float y = 0.16F + 0.26F * (float)panel;
            mesh_use(mesh, MATERIAL_METAL, 0.45F);
            fitting(mesh, 0.19F, y, 0.125F, 0.105F, 0.002F);
            mesh_use(mesh, MATERIAL_METAL, 1.6F);
            fitting(mesh, 0.19F, y, 0.1F, 0.08F, 0.008F);
            mesh_use(mesh, MATERIAL_METAL, 3);
            fitting(mesh, 0.19F, y, 0.02F, 0.02F, 0.016F);
        }
    } else if (mesh->style == STYLE_CAVE) {
        mesh_use(mesh, MATERIAL_WOOD, 1.4F);
        guint first = mesh->vertices->len;
        fitting(mesh, 0.185F, 0.16F, 0.175F, 0.035F, 0.012F);
        fitting(mesh, 0.185F, 0.68F, 0.175F, 0.035F, 0.012F);
        mesh_rotate_texture(mesh, first);
        mesh_timber(mesh, AT(0.33F, 0.18F, LEAF), AT(0.04F, 0.66F, LEAF), 0.018F, 0.06F);
    } else {
        strap(mesh, 0.14F);
        strap(mesh, 0.53F);
    }
    for (int slot = 0; mesh->style == STYLE_SEWER && slot < 4; slot++) {
        mesh_use(mesh, MATERIAL_METAL, 0.01F);
        fitting(mesh, 0.05F + 0.045F * (float)slot, 0.68F - 0.008F * (float)slot, 0.013F,
                0.08F - 0.008F * (float)slot, 0.002F);
    }
}

// Builds the east leaf, and then its mirror image.
static void pair_of_leaves(MeshBuilder *mesh, void (*add_fittings)(MeshBuilder *mesh))
{
    MeshMark leaf = shape_mark(mesh);
    mesh_move(mesh, MOTION_SWING, DOOR_HALF_OPENING);
    plain_leaf(mesh);
    add_fittings(mesh);
    shape_mirror(mesh, leaf);
}

static void handle(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_METAL, 2.2F);
    fitting(mesh, 0.035F, 0.39F, 0.007F, 0.045F, 0.02F);
}

// A hasp across the leaf, and the staple that the padlock hangs from.
static void hasp(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_METAL, 0.8F);
    fitting(mesh, 0.18F, 0.45F, 0.18F, 0.018F, 0.01F);
    mesh_use(mesh, MATERIAL_METAL, 1.8F);
    fitting(mesh, 0.018F, 0.455F, 0.005F, 0.02F, 0.04F);
}

// With no handle, and bound all over in iron.
static void bands(MeshBuilder *mesh)
{
    strap(mesh, 0.27F);
    strap(mesh, 0.4F);
    mesh_use(mesh, MATERIAL_METAL, 0.8F);
    fitting(mesh, 0.026F, 0.41F, 0.022F, 0.41F, 0.009F);
}

// Its shackle passes through the staple of a hasp.
static void padlock(MeshBuilder *mesh, uint32_t body, uint32_t shield, float scale)
{
    MeshMark all = shape_mark(mesh);
    shape_paint(mesh, PAINT_STEEL);
    TUBE(mesh, 6, {-3.3F, 3, 1.4F, 0.9F}, {-3.3F, 7.4F, 1.4F, 0.9F}, {-1.8F, 9.8F, 1.4F, 0.9F},
         {1.8F, 9.8F, 1.4F, 0.9F}, {3.3F, 7.4F, 1.4F, 0.9F}, {3.3F, 3, 1.4F, 0.9F});
    shape_paint(mesh, body);
    PRISM(mesh, 0, 3, 0.9F, {0, -6.6F}, {3.6F, -5.2F}, {5.6F, -2}, {5.6F, 2.6F}, {4.4F, 4},
          {-4.4F, 4}, {-5.6F, 2.6F}, {-5.6F, -2}, {-3.6F, -5.2F});
    shape_paint(mesh, shield);
    shape_disc(mesh, AT(0, -1, 3.1F), 2.3F, 3.3F, 10);
    shape_paint(mesh, PAINT_IRON);
    for (int i = 0; i < 4; i++) {
        part_stud(mesh, AT(i % 2 ? 3.5F : -3.5F, i < 2 ? 2 : -2.4F, 3), 0.6F);
    }
    shape_paint(mesh, PAINT_BLACK);
    shape_disc(mesh, AT(0, 0, 3.2F), 1, 1, 8);
    FLAT(mesh, 3.2F, {-0.9F, -3.2F}, {0.9F, -3.2F}, {0, 0.6F});
    shape_finish(mesh, all);
    PLACE(mesh, all, AT(0, 45.77F - 9.8F * scale, LEAF / HUNDREDTH + 0.8F), .scale = scale);
}

// It hangs from the east leaf, and swings with it.
void model_door_lock(MeshBuilder *mesh)
{
    mesh_move(mesh, MOTION_SWING, DOOR_HALF_OPENING);
    padlock(mesh, PAINT_DYED, 0xA0A0A0, 1.6F);
}

void model_portcullis_lock(MeshBuilder *mesh)
{
    mesh_move(mesh, MOTION_RISE, PORTCULLIS_RISE);
    padlock(mesh, PAINT_DYED, 0xA0A0A0, 1.6F);
}

static void bars(MeshBuilder *mesh)
{
    for (int bar = 0; bar < 2; bar++) {
        float y = 0.28F + 0.15F * (float)bar;
        mesh_use(mesh, MATERIAL_WOOD, 1.7F);
        guint first = mesh->vertices->len;
        fitting(mesh, 0.18F, y, 0.18F, 0.034F, 0.022F);
        mesh_rotate_texture(mesh, first);
        mesh_use(mesh, MATERIAL_METAL, 0.8F);
        fitting(mesh, 0.25F, y, 0.018F, 0.05F, 0.026F);
    }
}

static void door(MeshBuilder *mesh)
{
    pair_of_leaves(mesh, handle);
}

void model_wired_door(MeshBuilder *mesh)
{
    pair_of_leaves(mesh, bands);
}

void model_hasped_door(MeshBuilder *mesh)
{
    pair_of_leaves(mesh, hasp);
}

static void locked_door(MeshBuilder *mesh)
{
    model_hasped_door(mesh);
    padlock(mesh, PAINT_GOLD, PAINT_BRASS, 1.15F);
}

static void barred_door(MeshBuilder *mesh)
{
    pair_of_leaves(mesh, bars);
}

static void portcullis(MeshBuilder *mesh)
{
    mesh_move(mesh, MOTION_RISE, PORTCULLIS_RISE);
    mesh_use(mesh, MATERIAL_METAL, 1.2F);
    for (int bar = -3; bar <= 3; bar++) {
        float x = 0.1F * (float)bar;
        mesh_box(mesh, AT(x - 0.011F, 0.05F, BACK), AT(x + 0.011F, DOOR_TOP, BACK + 0.011F),
                 FACE_SOUTH | FACE_EAST | FACE_WEST);
        mesh_quad(mesh, AT(x, 0, BACK), AT(x, 0, BACK), AT(x + 0.011F, 0.05F, BACK + 0.011F),
                  AT(x - 0.011F, 0.05F, BACK + 0.011F));
    }
    mesh_use(mesh, MATERIAL_METAL, 0.9F);
    for (int rail = 0; rail < 4; rail++) {
        float y = 0.12F + 0.18F * (float)rail;
        mesh_box(mesh, AT(-0.38F, y - 0.013F, BACK), AT(0.38F, y + 0.013F, BACK + 0.016F),
                 FACE_SOUTH | FACE_TOP | FACE_BOTTOM);
    }
}

static void secret_slab(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_WALL, 1);
    mesh_box(mesh, AT(-0.5F, DOOR_TOP, BACK), AT(0.5F, 1.002F, BACK + 0.03F),
             FACE_SOUTH | FACE_BOTTOM | FACE_TOP);
    mesh_move(mesh, MOTION_RISE, DOOR_TOP + 0.06F);
    mesh_hollow(mesh, AT(-0.5F, -0.06F, BACK), AT(0.5F, DOOR_TOP, 0.5F), FACE_NORTH);
}

void model_secret_block(MeshBuilder *mesh)
{
    const float edge = 0.5F - GAP;
    mesh_use(mesh, MATERIAL_WALL, 1);
    mesh_box(mesh, AT(-edge, DOOR_TOP, -edge), AT(edge, 1.002F, edge), FACES_AROUND);
    mesh_move(mesh, MOTION_RISE, DOOR_TOP + 0.01F);
    mesh_box(mesh, AT(-edge, -0.01F, -edge), AT(edge, DOOR_TOP, edge), FACES_AROUND | FACE_BOTTOM);
}

const Model DOOR_MODELS[SIDE_KIND_COUNT] = {
    [SIDE_ARCH] = {.in_doorway = true},
    [SIDE_DOOR] = {door, .in_doorway = true, .hinged = true},
    [SIDE_LOCKED] = {locked_door, .in_doorway = true, .hinged = true},
    [SIDE_BARRED] = {barred_door, .in_doorway = true, .hinged = true},
    [SIDE_PORTCULLIS] = {portcullis, .in_doorway = true},
    [SIDE_SECRET] = {.build = secret_slab},
};
