// The walker's figure.
#include "geometry/props/parts.h"
#include "geometry/props/props.h"

enum { CLOAK = 0x962C26, TUNIC = 0x585C44, SKIN = 0xD0A078 };

static void limbs(MeshBuilder *mesh)
{
    for (int side = -1; side <= 1; side += 2) {
        float x = 3.8F * (float)side;
        float z = 2.5F * (float)side;
        shape_cloth(mesh, 0x48403C);
        TUBE(mesh, 5, {x, 11, z, 2.3F}, {x, 27, 0, 3.3F});
        shape_paint(mesh, PAINT_LEATHER);
        TUBE(mesh, 6, {x, 0, z, 2.4F}, {x, 5, z, 2}, {x, 12, z, 3});
        TUBE(mesh, 5, {x, 2, z - 2.8F, 0}, {x, 2, z - 1.5F, 2.2F}, {x, 1.6F, z + 4, 2},
             {x, 1, z + 6.5F, 0});
    }
    shape_cloth(mesh, TUNIC);
    TUBE(mesh, 5, {8, 44, 0, 2.8F}, {11.5F, 35, -0.5F, 2.5F}, {11.5F, 28, 2.5F, 2});
    TUBE(mesh, 5, {-8, 44, 0, 2.8F}, {-12, 36, 3, 2.5F}, {-13, 37, 11, 2});
    shape_paint(mesh, SKIN);
    shape_ball(mesh, AT(11.5F, 26.6F, 3), AT(2, 2.2F, 2), 5);
    shape_ball(mesh, AT(-13, 37, 12.5F), AT(2, 2, 2.2F), 5);
}

static void lantern(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    shape_paint(mesh, PAINT_IRON);
    shape_rod(mesh, AT(0, 0, 3.2F), AT(0, 8, 3.2F), 0.45F);
    shape_repeat(mesh, all, 4);
    LATHE(mesh, ORIGIN, 4, {3.6F, -1}, {3.6F, 0.4F});
    LATHE(mesh, ORIGIN, 4, {3, 7.6F}, {0.5F, 10}, {0.4F, 13});
    shape_glow(mesh, 0xFFC868, 3);
    LATHE(mesh, ORIGIN, 8, {2.4F, 0}, {3.1F, 4}, {2.4F, 8});
    PLACE(mesh, all, AT(-13, 23, 13));
}

static void pack(MeshBuilder *mesh)
{
    shape_cloth(mesh, 0x84643C);
    shape_slab(mesh, AT(-5.6F, 27, -14), AT(5.6F, 41, -5), 1.8F);
    shape_cloth(mesh, PAINT_LINEN);
    TUBE(mesh, 6, {-8, 43, -10.5F, 0}, {-8.2F, 43, -10.5F, 2.8F}, {8.2F, 43, -10.5F, 2.8F},
         {8.3F, 43, -10.5F, 0});
    MeshMark strap = shape_mark(mesh);
    shape_paint(mesh, 0x3C281C);
    TUBE(mesh, 6, {2.6F, 43, -10.5F, 3.1F}, {4, 43, -10.5F, 3.1F});
    shape_box(mesh, AT(2.6F, 29, -14.2F), AT(4, 40, -14), FACE_NORTH);
    shape_mirror(mesh, strap);
}

// A hooded traveller in mid-stride. It is built facing south, as the parts are, and then turned.
void model_avatar(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    shape_cloth(mesh, CLOAK);
    shape_lathe(mesh, (Turning){ORIGIN, 10, RINGS({11.5F, 17}, {9.6F, 30}, {8.6F, 43}),
                                .depth = 0.8F, .folds = 0.12F, .arc = 190});
    shape_add_backs(mesh, all);
    PLACE(mesh, all, ORIGIN, .yaw = 180);
    shape_lathe(mesh, (Turning){ORIGIN, 10, RINGS({12.4F, 39.5F}, {10.8F, 45}, {3.5F, 49}),
                                .depth = 0.62F});
    MeshMark head = shape_mark(mesh);
    part_hooded_head(mesh, SKIN);
    PLACE(mesh, head, AT(0, 47.5F, 0.6F), .pitch = 5);
    shape_cloth(mesh, TUNIC);
    shape_lathe(mesh,
                (Turning){ORIGIN, 8, RINGS({8.2F, 21}, {6.2F, 31}, {7.6F, 42}), .depth = 0.72F});
    shape_paint(mesh, PAINT_LEATHER);
    shape_lathe(mesh, (Turning){ORIGIN, 8, RINGS({6.9F, 29.6F}, {6.8F, 32}), .depth = 0.74F});
    limbs(mesh);
    lantern(mesh);
    pack(mesh);
    PLACE(mesh, all, ORIGIN, .yaw = 180);
}
