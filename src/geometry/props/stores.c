// Containers and treasure.
#include "geometry/props/parts.h"
#include "geometry/props/props.h"

// Half a cylinder over the chest, from x = `from` to `to`, with its eastern end closed.
static void chest_lid(MeshBuilder *mesh, float from, float to, float radius)
{
    MeshMark lid = shape_mark(mesh);
    shape_lathe(mesh, (Turning){ORIGIN, 6, RINGS({radius, from}, {radius, to}, {0, to}), .arc = 180,
                                .depth = 0.75F});
    PLACE(mesh, lid, AT(0, 15, 0), .pitch = -90, .roll = -90);
}

void prop_chest(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_WOOD, 1.1F);
    shape_box(mesh, AT(-16, 1, -10), AT(16, 15, 10), FACES_AROUND);
    chest_lid(mesh, -16, 16, 10);
    MeshMark ironwork = shape_mark(mesh);
    shape_paint(mesh, PAINT_IRON);
    shape_box(mesh, AT(0, 0, -10.6F), AT(16.6F, 2.6F, 10.6F), FACES_STANDING & ~FACE_WEST);
    shape_box(mesh, AT(0, 13.2F, -10.6F), AT(16.6F, 16.2F, 10.6F), FACES_STANDING & ~FACE_WEST);
    for (int band = 0; band < 2; band++) {
        float x = 6 + 7.9F * (float)band;
        shape_paint(mesh, PAINT_IRON);
        shape_box(mesh, AT(x, 2, -10.4F), AT(x + 2.5F, 14, 10.4F), FACES_AROUND);
        chest_lid(mesh, x, x + 2.5F, 10.5F);
        shape_paint(mesh, PAINT_BRASS);
        for (int i = 0; i < 3; i++) {
            part_stud(mesh, AT(x + 1.25F, 4.5F + 3.3F * (float)i, 10.4F), 0.7F);
        }
    }
    MeshMark handle = shape_mark(mesh);
    shape_hoop(mesh, ORIGIN, 2.4F, 0.5F, 6);
    PLACE(mesh, handle, AT(16.9F, 9.5F, 0), .yaw = 90);
    shape_mirror(mesh, ironwork);
    PRISM(mesh, 10, 11.6F, 0.5F, {0, 8}, {2.8F, 10.5F}, {2.8F, 17}, {-2.8F, 17}, {-2.8F, 10.5F});
    shape_paint(mesh, PAINT_BLACK);
    shape_rectangle(mesh, AT(-16.6F, 14.5F, 10.65F), 33.2F, 0.4F);
    shape_disc(mesh, AT(0, 13.2F, 11.7F), 0.8F, 0.8F, 6);
    FLAT(mesh, 11.7F, {-0.7F, 10.8F}, {0.7F, 10.8F}, {0, 13.4F});
    PLACE(mesh, all, AT(0, 0, -30));
}

void prop_barrel(MeshBuilder *mesh)
{
    static const Ring HOOPS[][2] = {{{10.5F, 1.2F}, {11.1F, 3.4F}},
                                    {{12.4F, 8}, {12.7F, 10.2F}},
                                    {{12.7F, 21.8F}, {12.4F, 24}},
                                    {{11.1F, 28.6F}, {10.5F, 30.8F}}};
    const vec3s at = AT(0, 0, -32);
    mesh_use(mesh, MATERIAL_WOOD, 1.4F);
    LATHE(mesh, at, 14, {9.8F, 0}, {12, 8}, {12.8F, 16}, {12, 24}, {9.8F, 32}, {8.8F, 32},
          {8.8F, 30.4F});
    mesh_use(mesh, MATERIAL_WOOD, 1);
    MeshMark head = shape_mark(mesh);
    shape_disc(mesh, ORIGIN, 9, 9, 14);
    PLACE(mesh, head, AT(0, 30.5F, at.z), .pitch = -90);
    shape_paint(mesh, PAINT_IRON);
    for (size_t i = 0; i < G_N_ELEMENTS(HOOPS); i++) {
        LATHE(mesh, at, 14, HOOPS[i][0], HOOPS[i][1], {HOOPS[i][1].radius - 1, HOOPS[i][1].y});
    }
    shape_paint(mesh, PAINT_BRASS);
    TUBE(mesh, 5, {0, 13, -20, 0.9F}, {0, 13, -16.5F, 0.8F}, {0, 10.8F, -15.8F, 0.6F});
    shape_rod(mesh, AT(0, 13, -17.5F), AT(0, 15.4F, -17.5F), 0.4F);
    shape_rod(mesh, AT(-1.4F, 15.4F, -17.5F), AT(1.4F, 15.4F, -17.5F), 0.4F);
}

static void sack(MeshBuilder *mesh, uint32_t colour, Placement placement)
{
    MeshMark all = shape_mark(mesh);
    shape_cloth(mesh, colour);
    shape_lathe(mesh,
                (Turning){ORIGIN, 10,
                          RINGS({0, 0}, {5.6F, 0.6F}, {8.4F, 4}, {8.4F, 9}, {6, 14.4F}, {2, 18}),
                          .depth = 0.85F, .folds = 0.05F});
    shape_lathe(mesh, (Turning){ORIGIN, 10, RINGS({2, 18}, {4.2F, 22}, {0, 20}), .folds = 0.3F});
    shape_cloth(mesh, PAINT_LEATHER);
    LATHE(mesh, ORIGIN, 6, {2.6F, 17.4F}, {2.4F, 18.7F});
    shape_place(mesh, all, placement);
}

void prop_sacks(MeshBuilder *mesh)
{
    sack(mesh, 0x887E66, (Placement){AT(-7, -0.5F, -36), .roll = 6, .pitch = -5});
    sack(mesh, 0x706650, (Placement){AT(8, -0.5F, -35), .yaw = 40, .roll = -10, .scale = 0.85F});
    sack(mesh, 0x948C78,
         (Placement){AT(-9, 4.6F, -24), .yaw = 72, .pitch = 88, .roll = 0, .scale = 0.85F});
}

void prop_urn(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    shape_paint(mesh, PAINT_CLAY);
    MeshMark handle = shape_mark(mesh);
    TUBE(mesh, 4, {3.8F, 26, 0, 0.8F}, {8, 27.4F, 0, 0.8F}, {10, 24.5F, 0, 0.8F},
         {8, 19.5F, 0, 0.9F});
    shape_mirror(mesh, handle);
    LATHE(mesh, ORIGIN, 12, {5, 0}, {3.6F, 2}, {7, 7}, {9.2F, 14});
    LATHE(mesh, ORIGIN, 12, {9.2F, 18}, {7.4F, 21.6F}, {3.9F, 24}, {3.8F, 27.5F}, {5.6F, 30},
          {4.4F, 30}, {0, 22});
    shape_paint(mesh, 0x30241E);
    LATHE(mesh, ORIGIN, 12, {9.2F, 14}, {9.2F, 18});
    shape_paint(mesh, PAINT_LINEN);
    MeshMark pattern = shape_mark(mesh);
    shape_disc(mesh, AT(0, 16, 9), 1.9F, 1.4F, 4);
    PLACE(mesh, pattern, ORIGIN, .yaw = 15);
    shape_repeat(mesh, pattern, 12);
    PLACE(mesh, all, AT(0, 0, -33));
}

void prop_gold(MeshBuilder *mesh)
{
    enum { COINS = 46 };
    MeshMark all = shape_mark(mesh);
    shape_paint(mesh, 0x806828);
    LATHE(mesh, ORIGIN, 9, {11, 0}, {5.5F, 3.8F}, {0, 6});
    for (int i = 0; i < COINS; i++) {
        float reach = 17 * powf((float)(i + 1) / COINS, 0.75F);
        float angle = 137.5F * (float)i;
        shape_paint(mesh, i % 3 ? PAINT_GOLD : 0xECDC88);
        MeshMark coin = shape_mark(mesh);
        shape_disc(mesh, ORIGIN, 1.4F, 1.4F, 6);
        float tilt = reach < 11 ? 15 + 35 * shape_chance(i, 0) : 0;
        PLACE(mesh, coin, AT(0, fmaxf(7.2F - 0.62F * reach, 0.4F), reach), .pitch = tilt - 90);
        PLACE(mesh, coin, ORIGIN, .yaw = angle);
    }
    shape_paint(mesh, PAINT_GOLD);
    part_goblet(mesh, AT(10, 0, -6));
    LATHE(mesh, AT(-12, 0, 4), 6, {1.5F, 0}, {1.5F, 3.5F}, {0, 3.5F});
    LATHE(mesh, AT(-13, 0, 0), 6, {1.5F, 0}, {1.5F, 5}, {0, 5});
    shape_paint(mesh, 0xD02038);
    shape_rock(mesh, AT(3, 3.6F, 5), 1.9F, 1);
    shape_paint(mesh, 0x20A868);
    shape_rock(mesh, AT(-5, 2.4F, 6.5F), 1.7F, 2);
    PLACE(mesh, all, AT(0, 0, -20));
}

void prop_cage(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    shape_paint(mesh, 0x44444A);
    TUBE(mesh, 3, {0, 2, 15, 0.65F}, {0, 43, 15, 0.65F}, {0, 51, 10.5F, 0.65F}, {0, 55, 1, 0.65F});
    shape_repeat(mesh, all, 12);
    MeshMark bands = shape_mark(mesh);
    LATHE(mesh, ORIGIN, 12, {15.7F, 21}, {15.7F, 23});
    LATHE(mesh, ORIGIN, 12, {15.7F, 41}, {15.7F, 43});
    shape_add_backs(mesh, bands);
    LATHE(mesh, ORIGIN, 12, {16.5F, 0}, {16.5F, 3}, {14, 3});
    LATHE(mesh, ORIGIN, 6, {3.5F, 54}, {0, 56.5F});
    shape_hoop(mesh, AT(0, 57.8F, 0), 2, 0.55F, 6);
    shape_paint(mesh, PAINT_IRON);
    PRISM(mesh, 14.5F, 16.8F, 0.5F, {-2.4F, 19}, {2.4F, 19}, {2.4F, 25}, {-2.4F, 25});
    shape_paint(mesh, PAINT_BLACK);
    FLAT(mesh, 16.9F, {-0.6F, 20.6F}, {0.6F, 20.6F}, {0, 23.6F});
    shape_cloth(mesh, 0x605C40);
    shape_lathe(mesh,
                (Turning){ORIGIN, 12, RINGS({14.8F, 2.6F}, {7, 4}, {0, 4.4F}), .folds = 0.04F});
    PLACE(mesh, all, AT(0, 0, -28));
}

// The panes are shown by their frame and a few gleams, as no prop is transparent.
void prop_display_case(MeshBuilder *mesh)
{
    MeshMark side = shape_mark(mesh);
    shape_paint(mesh, PAINT_BRASS);
    shape_rod(mesh, AT(11, 20, 11), AT(11, 38.5F, 11), 0.6F);
    shape_rod(mesh, AT(-11, 38.5F, 11), AT(11, 38.5F, 11), 0.6F);
    shape_glow(mesh, 0xA8C8E0, 0.6F);
    FLAT(mesh, 11, {-9.5F, 29}, {-3, 37}, {-4, 37}, {-9.5F, 30.2F});
    FLAT(mesh, 11, {-9.5F, 32.5F}, {-5.8F, 37}, {-6.3F, 37}, {-9.5F, 33.1F});
    shape_repeat(mesh, side, 4);
    mesh_use(mesh, MATERIAL_WOOD, 0.9F);
    shape_slab(mesh, AT(-12, 0, -12), AT(12, 3, 12), 1);
    shape_box(mesh, AT(-10, 3, -10), AT(10, 18, 10), FACES_AROUND);
    shape_slab(mesh, AT(-12.5F, 18, -12.5F), AT(12.5F, 21, 12.5F), 0.8F);
    shape_cloth(mesh, PAINT_CRIMSON);
    shape_slab(mesh, AT(-8, 21, -8), AT(8, 24.5F, 8), 2);
    shape_paint(mesh, PAINT_STEEL);
    shape_rock(mesh, AT(0, 24.5F, 0), 3.6F, 3);
}

// A cube of boards, with battens round each side and across it.
static void packing_box(MeshBuilder *mesh, Placement placement)
{
    MeshMark all = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_WOOD, 1.9F);
    shape_box(mesh, AT(8, 0, 8), AT(10.7F, 20.3F, 10.7F), FACES_STANDING);
    shape_box(mesh, AT(-8, 17.6F, 9), AT(8, 20.3F, 10.6F), FACE_SOUTH | FACE_TOP);
    shape_box(mesh, AT(-8, 0, 9), AT(8, 2.7F, 10.6F), FACE_SOUTH | FACE_TOP);
    FLAT(mesh, 10.4F, {-8, 2}, {-5.5F, 2}, {8, 18}, {5.5F, 18});
    shape_repeat(mesh, all, 4);
    mesh_use(mesh, MATERIAL_WOOD, 1.1F);
    shape_box(mesh, AT(-10, 0, -10), AT(10, 20, 10), FACES_STANDING);
    shape_place(mesh, all, placement);
}

void prop_boxes(MeshBuilder *mesh)
{
    packing_box(mesh, (Placement){AT(-6, 0, -33), .yaw = 6, .scale = 1.1F});
    packing_box(mesh, (Placement){AT(-5, 22, -34), .yaw = -20, .scale = 0.6F});
    packing_box(mesh, (Placement){AT(15, 0, -28), .yaw = -14, .scale = 0.68F});
}

void prop_safe(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    shape_paint(mesh, 0x444C58);
    shape_box(mesh, AT(8, 0, -10), AT(12, 3, 10), FACES_AROUND);
    shape_mirror(mesh, all);
    shape_slab(mesh, AT(-13, 3, -11), AT(13, 34, 11), 1.5F);
    shape_paint(mesh, 0x586474);
    PRISM(mesh, 11, 12.2F, 0.6F, {-10, 6}, {10, 6}, {10, 30}, {-10, 30});
    shape_paint(mesh, PAINT_BRASS);
    shape_rod(mesh, AT(10.3F, 8, 12), AT(10.3F, 13, 12), 1);
    shape_rod(mesh, AT(10.3F, 23, 12), AT(10.3F, 28, 12), 1);
    shape_hoop(mesh, AT(-1, 18, 13.4F), 4.4F, 0.6F, 10);
    shape_rod(mesh, AT(-7, 18, 13.4F), AT(5, 18, 13.4F), 0.5F);
    shape_rod(mesh, AT(-1, 12, 13.4F), AT(-1, 24, 13.4F), 0.5F);
    part_stud(mesh, AT(-1, 18, 12.2F), 2.4F);
    PLACE(mesh, all, AT(0, 0, -32));
}
