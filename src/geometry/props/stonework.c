// Monuments and other things of carved stone.
#include "geometry/props/parts.h"
#include "geometry/props/props.h"

// A hooded figure in a robe, 66 high, with its hands joined at the breast.
static void robed_figure(MeshBuilder *mesh)
{
    MeshMark body = shape_mark(mesh);
    shape_paint(mesh, PAINT_MARBLE);
    shape_lathe(mesh, (Turning){ORIGIN, 18, RINGS({12, 0}, {10.2F, 6}, {9, 22}, {6.6F, 36}),
                                .depth = 0.8F, .folds = 0.24F});
    shape_lathe(mesh,
                (Turning){ORIGIN, 8, RINGS({6.7F, 34.5F}, {6.2F, 37}, {7.8F, 46}, {8, 50}, {3, 54}),
                          .depth = 0.72F});
    MeshMark arm = shape_mark(mesh);
    TUBE(mesh, 6, {5.5F, 52, 0, 1}, {7.8F, 49, 0, 2.9F}, {9.2F, 40, 1.8F, 2.8F},
         {7, 38.4F, 5.2F, 3}, {2.6F, 41, 7.4F, 3.2F}, {3.4F, 41, 7, 0});
    TUBE(mesh, 4, {5.6F, 38, 6, 2.6F}, {5.6F, 30, 6.4F, 1.6F}, {5.8F, 25, 6.2F, 0});
    shape_paint(mesh, 0xB8C0C6);
    TUBE(mesh, 4, {3, 41.5F, 7.6F, 1.2F}, {0.8F, 43.8F, 9, 1.4F}, {0.3F, 48, 9.6F, 0.3F});
    shape_mirror(mesh, arm);
    // The folds under the arms and the back of the figure lie in its own shade.
    shape_darken(mesh, body, AT(0, 0, 7), AT(0, 0, -1), 0.45F);
    shape_paint(mesh, PAINT_MARBLE);
    MeshMark head = shape_mark(mesh);
    part_hooded_head(mesh, 0xB8C0C6);
    PLACE(mesh, head, AT(0, 53, 0.5F), .pitch = 8, .scale = 0.92F);
}

void prop_statue(MeshBuilder *mesh)
{
    MeshMark figure = shape_mark(mesh);
    robed_figure(mesh);
    PLACE(mesh, figure, AT(0, 18, -31), .scale = 1.06F);
    mesh_use(mesh, MATERIAL_TRIM, 1);
    FACETED(mesh, AT(0, 0, -31), 4, {19, 0}, {19, 4}, {16, 6}, {16, 14}, {18.5F, 15.5F},
            {18.5F, 18}, {0, 18});
}

void prop_sarcophagus(MeshBuilder *mesh)
{
    MeshMark side = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_TRIM, 1.2F);
    for (int i = 0; i < 5; i++) {
        float z = -27.8F + 13.2F * (float)i;
        shape_box(mesh, AT(9, 4, z), AT(12.6F, 18, z + 2.8F), FACES_AROUND);
    }
    shape_mirror(mesh, side);
    shape_slab(mesh, AT(-14.5F, 0, -30), AT(14.5F, 4, 30), 1.4F);
    shape_slab(mesh, AT(-14, 18, -29.5F), AT(14, 22.5F, 29.5F), 2.2F);
    PRISM(mesh, 26.5F, 27.5F, 0.5F, {0, 6}, {4, 10}, {4, 16}, {-4, 16}, {-4, 10});
    mesh_use(mesh, MATERIAL_TRIM, 0.55F);
    shape_box(mesh, AT(-11.2F, 4, -26.5F), AT(11.2F, 18, 26.5F), FACES_AROUND);
    MeshMark effigy = shape_mark(mesh);
    robed_figure(mesh);
    shape_paint(mesh, PAINT_MARBLE);
    shape_lathe(mesh,
                (Turning){ORIGIN, 18, RINGS({0, -0.5F}, {12, 0}), .depth = 0.8F, .folds = 0.24F});
    MeshMark foot = shape_mark(mesh);
    TUBE(mesh, 4, {2.8F, -1, 0, 2.4F}, {3, -1.4F, 5, 2.2F}, {3.3F, -1.8F, 8.4F, 1.6F},
         {3.3F, -1.8F, 9, 0});
    shape_mirror(mesh, foot);
    PLACE(mesh, effigy, AT(0, 23.6F, 23.5F), .pitch = -90, .scale = 0.75F);
}

static SheetPoint on_altar_cloth(float across, float up)
{
    static const Corner PATH[] = {
        {12.8F, 10}, {12.6F, 20}, {12.3F, 29.4F}, {11, 30.3F}, {-12, 30.3F}};
    int row = (int)lroundf(4 * up);
    float wave = row < 2 ? cosf(8 * GLM_PIf * across) : 0.4F;
    float point = row == 0 ? 8 * fabsf(across - 0.5F) - 3 : 0;
    return (SheetPoint){AT(20 * across - 10, PATH[row].y + point, PATH[row].x + 0.45F * wave),
                        0.85F + 0.25F * wave};
}

void prop_altar(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_TRIM, 1.25F);
    LATHE(mesh, AT(18, 0, 8), 6, {3, 4}, {2, 6.5F}, {1.9F, 22}, {3, 25});
    shape_paint(mesh, PAINT_BRASS);
    LATHE(mesh, AT(16, 30, -4), 6, {2.4F, 0}, {0.6F, 1.2F}, {0.6F, 3.4F}, {1.8F, 4.2F}, {0, 4.2F});
    shape_paint(mesh, 0xD8CCA8);
    LATHE(mesh, AT(16, 34, -4), 5, {0.9F, 0}, {0.85F, 5}, {0, 5.4F});
    shape_mirror(mesh, all);
    mesh_use(mesh, MATERIAL_TRIM, 1.2F);
    shape_slab(mesh, AT(-23, 0, -13), AT(23, 4, 13), 1.2F);
    shape_slab(mesh, AT(-23, 25, -12), AT(23, 30, 12), 1);
    mesh_use(mesh, MATERIAL_TRIM, 0.65F);
    shape_box(mesh, AT(-18, 4, -9), AT(18, 25, 6), FACES_AROUND);
    shape_cloth(mesh, PAINT_CRIMSON);
    shape_sheet(mesh, 8, 4, on_altar_cloth);
    shape_paint(mesh, PAINT_GOLD);
    shape_hoop(mesh, AT(0, 20, 13.2F), 3.6F, 0.45F, 10);
    shape_disc(mesh, AT(0, 20, 13.4F), 1.2F, 6.5F, 4);
    shape_disc(mesh, AT(0, 20, 13.3F), 6, 1.2F, 4);
    LATHE(mesh, AT(0, 30.3F, -1), 10, {2.6F, 0}, {1.4F, 1}, {4.4F, 2.4F}, {5.6F, 4.6F}, {5, 4.6F},
          {0, 2.4F});
    PLACE(mesh, all, AT(0, 0, -22));
}

void prop_pedestal(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_TRIM, 1.2F);
    shape_slab(mesh, AT(-10, 0, -10), AT(10, 4, 10), 1);
    shape_slab(mesh, AT(-9.5F, 32, -9.5F), AT(9.5F, 36, 9.5F), 0.9F);
    shape_paint(mesh, PAINT_MARBLE);
    LATHE(mesh, ORIGIN, 12, {8.6F, 4}, {8.6F, 5.6F}, {6.8F, 6.6F}, {6.6F, 8}, {5, 8.4F});
    shape_lathe(mesh, (Turning){ORIGIN, 20, RINGS({6, 8}, {5.4F, 27}), .folds = 0.13F});
    LATHE(mesh, ORIGIN, 12, {6.2F, 26.4F}, {5.8F, 28}, {6.8F, 30}, {8.8F, 32});
}

void prop_fountain(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_TRIM, 1.2F);
    FACETED(mesh, ORIGIN, 8, {34, 0}, {34, 2.5F}, {31.5F, 4}, {31.5F, 10}, {34, 11.5F}, {33, 14},
            {28.5F, 14}, {28, 9});
    shape_paint(mesh, PAINT_MARBLE);
    LATHE(mesh, ORIGIN, 10, {6.5F, 9}, {3.4F, 13}, {3.2F, 19}, {10, 22}, {13.5F, 27}, {12, 27},
          {11, 25.5F});
    LATHE(mesh, ORIGIN, 6, {2.8F, 25.5F}, {1.5F, 29}, {3.4F, 32}, {1.6F, 35}, {0, 38});
    shape_paint(mesh, PAINT_WATER);
    FACETED(mesh, ORIGIN, 8, {28.3F, 10.5F}, {0, 10.5F});
    LATHE(mesh, ORIGIN, 10, {11.8F, 26.2F}, {0, 26.2F});
    MeshMark jet = shape_mark(mesh);
    shape_paint(mesh, 0x80ACD0);
    TUBE(mesh, 3, {0, 26.8F, 11, 0.9F}, {0, 27, 14.6F, 0.7F}, {0, 22, 17.6F, 0.5F},
         {0, 10.5F, 19.6F, 0.4F});
    shape_paint(mesh, 0x4C7498);
    LATHE(mesh, AT(0, 10.7F, 19.6F), 8, {4, 0}, {3.3F, 0.1F});
    LATHE(mesh, AT(0, 10.7F, 19.6F), 5, {1.8F, 0}, {0, 1.2F});
    PLACE(mesh, jet, ORIGIN, .yaw = 36);
    shape_repeat(mesh, jet, 5);
}

void prop_well(MeshBuilder *mesh)
{
    enum { STONES = 9 };
    mesh_use(mesh, MATERIAL_UPPER, 1);
    LATHE(mesh, ORIGIN, 12, {23.5F, 0}, {23, 17});
    MeshMark shaft = shape_mark(mesh);
    LATHE(mesh, ORIGIN, 12, {18, 17}, {18, 7}, {0, 7});
    shape_darken(mesh, shaft, AT(0, 17, 0), AT(0, 7, 0), 0);
    MeshMark coping = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_TRIM, 1.2F);
    PRISM(mesh, 16, 20.5F, 0.9F, {-8.7F, -24.6F}, {8.7F, -24.6F}, {5.7F, -16.2F}, {-5.7F, -16.2F});
    PLACE(mesh, coping, ORIGIN, .pitch = -90);
    shape_repeat(mesh, coping, STONES);
    MeshMark post = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_WOOD, 1.1F);
    shape_slab(mesh, AT(19, 20, -2.2F), AT(22.5F, 38, 2.2F), 0.9F);
    shape_mirror(mesh, post);
    TUBE(mesh, 6, {-19, 33.5F, 0, 2}, {19, 33.5F, 0, 2});
    shape_cloth(mesh, 0x9C8860);
    TUBE(mesh, 6, {-6, 33.5F, 0, 2}, {-5, 33.5F, 0, 3.1F}, {5, 33.5F, 0, 3.1F}, {6, 33.5F, 0, 2});
    shape_rod(mesh, AT(1, 33, 2.7F), AT(1, 8, 2.7F), 0.55F);
    shape_paint(mesh, PAINT_IRON);
    TUBE(mesh, 4, {22, 33.5F, 0, 0.7F}, {25, 33.5F, 0, 0.7F}, {25.4F, 27, 2, 0.7F},
         {29.5F, 27, 2, 0.9F});
    LATHE(mesh, AT(-11, 20.5F, 17), 8, {4.1F, 4.4F}, {4.3F, 5.6F});
    mesh_use(mesh, MATERIAL_WOOD, 1.5F);
    LATHE(mesh, AT(-11, 20.5F, 17), 8, {3.2F, 0}, {4.3F, 7}, {3.7F, 7}, {0, 2});
}

// A horned figure of dark stone, which squats with its wings half open.
void prop_idol(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    shape_paint(mesh, 0x585C64);
    TUBE(mesh, 5, {4, 22, 0, 5}, {10, 32, 8, 3.8F}, {8, 18, 8, 2.6F}, {9, 16.5F, 13, 0});
    TUBE(mesh, 5, {7, 51, 0, 4}, {13.5F, 41, 2, 2.8F}, {10.5F, 35, 9.5F, 2.4F}, {10, 29, 13, 0});
    shape_paint(mesh, PAINT_BONE);
    TUBE(mesh, 4, {4, 65, 2, 2.3F}, {10, 69, 1, 1.9F}, {11, 76, 1, 1.2F}, {7.5F, 82, 2, 0});
    FLAT(mesh, 8.6F, {1.2F, 58.4F}, {2, 55}, {2.8F, 58.4F});
    shape_paint(mesh, 0x3C3E48);
    MeshMark wing = shape_mark(mesh);
    FLAT(mesh, -7, {3, 38}, {10, 42}, {19, 32}, {23, 52}, {17, 68}, {3, 52});
    shape_add_backs(mesh, wing);
    shape_glow(mesh, 0xE01820, 1.6F);
    FLAT(mesh, 8.7F, {0.9F, 61.6F}, {3.8F, 62}, {4.4F, 64.2F});
    shape_mirror(mesh, all);
    shape_paint(mesh, 0x585C64);
    shape_lathe(mesh, (Turning){ORIGIN, 8, RINGS({8, 16}, {10, 27}, {7.5F, 38}, {10, 50}, {3, 56}),
                                .depth = 0.7F});
    shape_ball(mesh, AT(0, 61, 2.5F), AT(6.4F, 7, 6), 8);
    shape_paint(mesh, PAINT_BLACK);
    shape_rectangle(mesh, AT(-3.2F, 56.6F, 8.5F), 6.4F, 1.8F);
    mesh_use(mesh, MATERIAL_TRIM, 0.7F);
    shape_slab(mesh, AT(-15, 0, -13), AT(15, 16, 14), 1.5F);
    PLACE(mesh, all, AT(0, 0, -30));
}
