#include "geometry/models_doors.h"

#define BACK (-0.5F)
#define LEAF (-0.482F)
#define MASONRY (-0.45F)
#define STONES (-0.425F)
#define HALF_OPENING 0.365F
#define STONE_WIDTH 0.085F

enum { VOUSSOIRS = 7 };

typedef struct Curve {
    float spring; // the height at which the arch leaves the jambs
    float apex;
} Curve;

static const Curve ROUND = {0.56F, 0.9F};
static const Curve SEGMENTAL = {0.68F, 0.86F};

// From the west jamb over to the east one.
static vec3s on_curve(Curve curve, int joint, float outset, float z)
{
    float radians = GLM_PIf * (float)joint / VOUSSOIRS;
    return AT(-(HALF_OPENING + outset) * cosf(radians),
              curve.spring + (curve.apex - curve.spring + outset) * sinf(radians), z);
}

static void voussoirs(MeshBuilder *mesh, Curve curve, float back, float front)
{
    for (int i = 0; i < VOUSSOIRS; i++) {
        mesh_use(mesh, MATERIAL_TRIM, i % 2 ? 1.08F : 0.86F);
        mesh_quad(mesh, on_curve(curve, i, 0, front), on_curve(curve, i + 1, 0, front),
                  on_curve(curve, i + 1, STONE_WIDTH, front),
                  on_curve(curve, i, STONE_WIDTH, front));
        mesh_quad(mesh, on_curve(curve, i, STONE_WIDTH, front),
                  on_curve(curve, i + 1, STONE_WIDTH, front),
                  on_curve(curve, i + 1, STONE_WIDTH, back), on_curve(curve, i, STONE_WIDTH, back));
        mesh->tint = glms_vec3_scale(mesh->tint, 0.7F);
        mesh_quad(mesh, on_curve(curve, i, 0, back), on_curve(curve, i + 1, 0, back),
                  on_curve(curve, i + 1, 0, front), on_curve(curve, i, 0, front));
    }
}

static void jambs(MeshBuilder *mesh, float foot, float spring, float front)
{
    for (int side = -1; side <= 1; side += 2) {
        float middle = (float)side * (HALF_OPENING + STONE_WIDTH / 2);
        float half = STONE_WIDTH / 2;
        mesh_use(mesh, MATERIAL_TRIM, 0.95F);
        mesh_box(mesh, AT(middle - half, foot - 0.06F, BACK), AT(middle + half, spring, front),
                 FACE_SOUTH | FACE_EAST | FACE_WEST);
        half += 0.012F;
        mesh_use(mesh, MATERIAL_TRIM, 1.1F);
        mesh_box(mesh, AT(middle - half, spring - 0.04F, BACK),
                 AT(middle + half, spring + GAP, front + 0.012F), FACES_ON_WALL);
    }
}

static void frame(MeshBuilder *mesh, Curve curve)
{
    voussoirs(mesh, curve, BACK, STONES);
    jambs(mesh, 0, curve.spring, STONES);

    // The masonry overlaps the stones, the floor and the ceiling, so that no crack can open.
    const float inset = STONE_WIDTH / 2;
    const float side = HALF_OPENING + inset;
    mesh_use(mesh, MATERIAL_WALL, 0.9F);
    for (int i = 0; i < VOUSSOIRS; i++) {
        vec3s west = on_curve(curve, i, inset, MASONRY);
        vec3s east = on_curve(curve, i + 1, inset, MASONRY);
        mesh_quad(mesh, west, east, AT(east.x, 1.002F, MASONRY), AT(west.x, 1.002F, MASONRY));
    }
    for (int east = 0; east < 2; east++) {
        vec3s low = AT(east ? side - GAP : -0.5F, -0.06F, BACK);
        vec3s high = AT(east ? 0.5F : GAP - side, 1.002F, MASONRY);
        mesh_box(mesh, low, high, FACE_SOUTH);
        // Behind the hair's gap at its end, a backing meets the next wall corner to corner.
        mesh_hollow(mesh, AT(low.x, 0, BACK), AT(high.x, 1, BACK), FACE_NORTH);
    }
    mesh_box(mesh, AT(GAP - 0.5F, -0.06F, BACK), AT(0.5F - GAP, 1.002F, MASONRY),
             FACE_EAST | FACE_WEST);
    mesh_use(mesh, MATERIAL_TRIM, 0.6F);
    mesh_box(mesh, AT(-0.5F, 0.99F, BACK), AT(0.5F, 1.003F, MASONRY), FACE_TOP);
    mesh_use(mesh, MATERIAL_TRIM, 0.8F);
    mesh_box(mesh, AT(-side, -0.06F, BACK), AT(side, 0.008F, STONES), FACE_SOUTH | FACE_TOP);
}

static void ironwork(MeshBuilder *mesh, float x, float y, float half_width, float half_height,
                     float thickness)
{
    mesh_box(mesh, AT(x - half_width, y - half_height, LEAF - 0.01F),
             AT(x + half_width, y + half_height, LEAF + thickness), FACES_ON_WALL);
}

static void arch(MeshBuilder *mesh)
{
    frame(mesh, ROUND);
}

static void leaf(MeshBuilder *mesh)
{
    frame(mesh, SEGMENTAL);
    mesh->rise = DOOR_TOP - 0.005F;
    mesh_use(mesh, MATERIAL_WOOD, 1);
    mesh_box(mesh, AT(-0.4F, 0, BACK), AT(0.4F, DOOR_TOP, LEAF), FACE_SOUTH | FACE_BOTTOM);
    for (int band = 0; band < 2; band++) {
        float y = 0.16F + 0.48F * (float)band;
        mesh_use(mesh, MATERIAL_METAL, 0.8F);
        ironwork(mesh, 0, y, 0.38F, 0.024F, 0.006F);
        mesh_use(mesh, MATERIAL_METAL, 1.7F);
        for (int stud = -2; stud <= 2; stud++) {
            ironwork(mesh, 0.14F * (float)stud, y, 0.008F, 0.008F, 0.014F);
        }
    }
}

static void door(MeshBuilder *mesh)
{
    leaf(mesh);
    mesh_use(mesh, MATERIAL_METAL, 0.8F);
    ironwork(mesh, 0, 0.44F, 0.022F, 0.022F, 0.008F);
    mesh_use(mesh, MATERIAL_METAL, 1.5F);
    enum { LINKS = 10 };
    for (int i = 0; i < LINKS; i++) {
        vec3s points[4];
        for (int corner = 0; corner < 4; corner++) {
            float radians = 2 * GLM_PIf * (float)(i + (corner == 1 || corner == 2)) / LINKS;
            float radius = corner < 2 ? 0.036F : 0.05F;
            points[corner] =
                AT(radius * sinf(radians), 0.4F + radius * cosf(radians), LEAF + 0.012F);
        }
        mesh_quad(mesh, points[0], points[1], points[2], points[3]);
    }
}

static void locked_door(MeshBuilder *mesh)
{
    leaf(mesh);
    mesh_use(mesh, MATERIAL_METAL, 0.8F);
    ironwork(mesh, 0, 0.41F, 0.38F, 0.02F, 0.006F);
    mesh_use(mesh, MATERIAL_TRIM, 1);
    mesh->tint = AT(1.9F, 1.25F, 0.35F); // brass
    ironwork(mesh, 0, 0.41F, 0.062F, 0.078F, 0.02F);
    mesh_use(mesh, MATERIAL_METAL, 0);
    ironwork(mesh, 0, 0.43F, 0.016F, 0.016F, 0.022F);
    ironwork(mesh, 0, 0.395F, 0.007F, 0.03F, 0.022F);
}

static void barred_door(MeshBuilder *mesh)
{
    leaf(mesh);
    for (int bar = 0; bar < 2; bar++) {
        float y = 0.31F + 0.18F * (float)bar;
        mesh_use(mesh, MATERIAL_WOOD, 1.6F);
        guint first = mesh->vertices->len;
        ironwork(mesh, 0, y, 0.38F, 0.036F, 0.022F);
        mesh_rotate_texture(mesh, first);
        mesh_use(mesh, MATERIAL_METAL, 0.8F);
        ironwork(mesh, -0.25F, y, 0.018F, 0.052F, 0.028F);
        ironwork(mesh, 0.25F, y, 0.018F, 0.052F, 0.028F);
    }
}

static void portcullis(MeshBuilder *mesh)
{
    frame(mesh, SEGMENTAL);
    mesh->rise = 0.76F;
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
    mesh->rise = DOOR_TOP + 0.06F;
    mesh_hollow(mesh, AT(-0.5F, -0.06F, BACK), AT(0.5F, DOOR_TOP, 0.5F), FACE_NORTH);
}

void model_secret_block(MeshBuilder *mesh)
{
    const float edge = 0.5F - GAP;
    mesh_use(mesh, MATERIAL_WALL, 1);
    mesh_box(mesh, AT(-edge, DOOR_TOP, -edge), AT(edge, 1.002F, edge), FACES_AROUND);
    mesh->rise = DOOR_TOP + 0.01F;
    mesh_box(mesh, AT(-edge, -0.01F, -edge), AT(edge, DOOR_TOP, edge), FACES_AROUND | FACE_BOTTOM);
}

// An arch on the wall at the end of the stairs, filled with black.
static void mouth(MeshBuilder *mesh, float foot, Curve curve)
{
    const float front = BACK + 0.04F;
    voussoirs(mesh, curve, BACK, front);
    jambs(mesh, foot, curve.spring, front);
    mesh_use(mesh, MATERIAL_WALL, 0);
    for (int i = 0; i < VOUSSOIRS; i++) {
        vec3s west = on_curve(curve, i, 0.01F, BACK + 0.006F);
        vec3s east = on_curve(curve, i + 1, 0.01F, BACK + 0.006F);
        mesh_quad(mesh, AT(west.x, foot, west.z), AT(east.x, foot, east.z), east, west);
    }
}

void model_mouth_up(MeshBuilder *mesh)
{
    mouth(mesh, STAIRS_RISE, (Curve){1.02F, 1.3F});
}

void model_mouth_down(MeshBuilder *mesh)
{
    mouth(mesh, -STAIRS_FALL, (Curve){0.4F, 0.7F});
}

const Model DOOR_MODELS[SIDE_KIND_COUNT] = {
    [SIDE_ARCH] = {.build = arch},
    [SIDE_DOOR] = {.build = door},
    [SIDE_LOCKED] = {.build = locked_door},
    [SIDE_BARRED] = {.build = barred_door},
    [SIDE_PORTCULLIS] = {.build = portcullis},
    [SIDE_SECRET] = {.build = secret_slab},
};
