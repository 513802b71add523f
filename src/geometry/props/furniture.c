// Wooden furniture, and what is kept on it.
#include "geometry/props/parts.h"
#include "geometry/props/props.h"

static void table_things(MeshBuilder *mesh)
{
    shape_paint(mesh, 0x86888C);
    LATHE(mesh, AT(-11, 26, 5), 10, {5.2F, 0.9F}, {3.6F, 0.3F}, {0, 0.3F});
    part_goblet(mesh, AT(-2, 26, -3));
    shape_paint(mesh, 0x94784C);
    shape_ball(mesh, AT(-11, 27.6F, 5), AT(3.4F, 1.9F, 2.2F), 6);
    shape_paint(mesh, 0x2C5434);
    LATHE(mesh, AT(-16, 26, -7), 7, {2.2F, 0}, {2.5F, 5.5F}, {0.8F, 7.8F}, {0.8F, 11}, {0, 11});
    shape_paint(mesh, PAINT_CLAY);
    LATHE(mesh, AT(18, 26, -7), 8, {2.2F, 0}, {3.5F, 3.5F}, {2, 7}, {2.6F, 9}, {0, 6});
    TUBE(mesh, 3, {20, 34, -7, 0.5F}, {23, 33, -7, 0.5F}, {21, 29.5F, -7, 0.5F});
    MeshMark book = shape_mark(mesh);
    shape_cloth(mesh, PAINT_CRIMSON);
    shape_box(mesh, ORIGIN, AT(6.4F, 0.4F, 9), FACES_STANDING & ~FACE_WEST);
    shape_paint(mesh, PAINT_LINEN);
    PRISM(mesh, 0.4F, 8.6F, 0, {0, 0.4F}, {6, 0.4F}, {5.6F, 1.1F}, {1.5F, 1.7F});
    shape_mirror(mesh, book);
    PLACE(mesh, book, AT(10, 26, 1), .yaw = -15);
}

// The eastern trestle of a table or bench.
static void trestle(MeshBuilder *mesh, float x, float half_width, float height)
{
    MeshMark board = shape_mark(mesh);
    PRISM(mesh, 0, 1.3F, 0, {-half_width, 0}, {half_width, 0}, {half_width, 2},
          {0.4F * half_width, 0.45F * height}, {0.9F * half_width, height},
          {-0.9F * half_width, height}, {-0.4F * half_width, 0.45F * height}, {-half_width, 2});
    shape_repeat(mesh, board, 2);
    PLACE(mesh, board, AT(x, 0, 0), .yaw = 90);
    shape_box(mesh, AT(0, 0.35F * height, -1), AT(x + 3.5F, 0.35F * height + 3, 1),
              FACES_STANDING & ~FACE_WEST);
}

void prop_table(MeshBuilder *mesh)
{
    MeshMark legs = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_WOOD, 0.9F);
    trestle(mesh, 19, 12, 23.5F);
    shape_mirror(mesh, legs);
    mesh_use(mesh, MATERIAL_WOOD, 1.3F);
    shape_slab(mesh, AT(-26, 23.3F, -15), AT(26, 26, 15), 0.7F);
    table_things(mesh);
}

void prop_bench(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_WOOD, 0.9F);
    trestle(mesh, 17, 6, 13.5F);
    shape_mirror(mesh, all);
    mesh_use(mesh, MATERIAL_WOOD, 1.35F);
    shape_slab(mesh, AT(-24, 13.4F, -6.5F), AT(24, 16, -0.2F), 0.7F);
    shape_slab(mesh, AT(-23.5F, 13.4F, 0.2F), AT(24.4F, 16, 6.5F), 0.7F);
    PLACE(mesh, all, AT(0, 0, -38));
}

// A row of books with gaps, and some that lean into them.
static void books(MeshBuilder *mesh, float y, float from, float to, int seed)
{
    static const uint32_t BINDINGS[] = {0x58282A, 0x2C4438, 0x2C3854, 0x54442C,
                                        0x807860, 0x402C24, 0x443044};
    for (int i = 0; from + 4 < to; i++) {
        float width = 2.2F + 1.9F * shape_chance(seed, 5 * i);
        float height = 9 + 4.5F * shape_chance(seed, 5 * i + 1);
        bool leans = i > 0 && shape_chance(seed, 5 * i + 2) < 0.16F && from + 8 < to;
        MeshMark book = shape_mark(mesh);
        shape_paint(mesh, BINDINGS[(int)(6.99F * shape_chance(seed, 5 * i + 3))]);
        shape_box(mesh, AT(0, 0, -8), AT(width - 0.2F, height, 0),
                  FACES_STANDING & ~FACE_NORTH & (y > 55 ? ~FACE_TOP : ~0));
        shape_darken(mesh, book, ORIGIN, AT(0, 0, -8), 0.15F);
        shape_paint(mesh, PAINT_BRASS);
        shape_rectangle(mesh, AT(0.2F, height - 3, 0.1F), width - 0.6F, i % 3 ? 0.5F : 1.6F);
        from += leans ? 3 : 0;
        PLACE(mesh, book, AT(from, y, -38 - 1.5F * shape_chance(seed, 5 * i + 4)),
              .roll = leans ? 16 : 0);
        from += width;
    }
}

void prop_bookshelf(MeshBuilder *mesh)
{
    MeshMark frame = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_WOOD, 1);
    shape_box(mesh, AT(23, 0, -49), AT(26, 76, -36), FACES_AROUND);
    shape_mirror(mesh, frame);
    for (int i = 0; i < 4; i++) {
        float y = 7 + 17 * (float)i;
        MeshMark shelf = shape_mark(mesh);
        shape_box(mesh, AT(-23, i ? y - 2 : 0, -49), AT(23, y, -36.5F),
                  FACE_SOUTH | FACE_TOP | FACE_BOTTOM);
        shape_darken(mesh, shelf, AT(0, 0, -37), AT(0, 0, -46), 0.1F);
    }
    shape_box(mesh, AT(-26.8F, 73, -49), AT(26.8F, 77, -35.4F), FACES_AROUND | FACE_BOTTOM);
    shape_box(mesh, AT(-28, 77, -49), AT(28, 80, -34.2F), FACES_STANDING | FACE_BOTTOM);
    shape_box(mesh, AT(-23, 0, -49), AT(23, 76, -48), FACE_NORTH);
    mesh_use(mesh, MATERIAL_WOOD, 0.15F);
    shape_rectangle(mesh, AT(-23, 0, -47), 46, 76);
    books(mesh, 7, -22.5F, 23, 1);
    books(mesh, 24, -8, 23, 2);
    books(mesh, 41, -22.5F, 12, 3);
    books(mesh, 58, -22.5F, 20, 4);
    shape_paint(mesh, PAINT_LINEN);
    for (int i = 0; i < 3; i++) {
        float x = -19.5F + 2 * (float)i;
        float y = i == 1 ? 28.8F : 25.8F;
        TUBE(mesh, 5, {x, y, -46, 1.8F}, {x, y, -37, 1.8F}, {x, y, -37.2F, 0});
    }
    shape_paint(mesh, 0x38687C);
    LATHE(mesh, AT(17, 41, -41), 6, {2, 0}, {3, 3}, {0.9F, 6}, {1.1F, 9}, {0, 9});
}

static SheetPoint on_blanket(float across, float up)
{
    float side = 2 * across - 1;
    float wave = sinf(15 * up + 5 * across);
    float fall = fmaxf(fabsf(side) - 0.6F, 0) / 0.4F;
    float x =
        copysignf(fminf(fabsf(side) / 0.6F, 1) * 13.2F + sqrtf(fall) * (2.6F + 0.6F * wave), side);
    return (SheetPoint){AT(x, 16.2F + 0.5F * wave - 9 * fall * fall, 12.5F - 42 * up),
                        0.85F + 0.2F * wave};
}

void prop_bed(MeshBuilder *mesh)
{
    MeshMark half = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_WOOD, 1.1F);
    FACETED(mesh, AT(14.5F, 0, -45), 4, {2.2F, 0}, {2.2F, 25}, {1.2F, 26}, {2.4F, 28}, {0, 30});
    FACETED(mesh, AT(14.5F, 0, 14), 4, {2.2F, 0}, {2.2F, 17}, {1.2F, 18}, {2.4F, 20}, {0, 22});
    shape_box(mesh, AT(13, 5, -45), AT(15, 10, 14), FACE_EAST | FACE_TOP);
    shape_mirror(mesh, half);
    PRISM(mesh, -46, -44, 0.5F, {-13, 6}, {13, 6}, {13, 23}, {6, 27}, {-6, 27}, {-13, 23});
    shape_slab(mesh, AT(-13, 5, 13), AT(13, 16.5F, 15), 0.5F);
    shape_cloth(mesh, PAINT_LINEN);
    shape_slab(mesh, AT(-13.2F, 9, -44), AT(13.2F, 15, 12), 1.6F);
    shape_ball(mesh, AT(0, 16.5F, -37.5F), AT(10, 3.2F, 5.5F), 8);
    shape_slab(mesh, AT(-14.6F, 11, -30.5F), AT(14.6F, 17.2F, -25.5F), 1.2F);
    shape_cloth(mesh, 0x3E526C);
    shape_sheet(mesh, 10, 8, on_blanket);
}

static void shield(MeshBuilder *mesh)
{
    shape_paint(mesh, PAINT_IRON);
    PRISM(mesh, 0, 1.4F, 0.5F, {0, 0}, {6.5F, 6}, {8.5F, 14}, {8.5F, 21}, {-8.5F, 21}, {-8.5F, 14},
          {-6.5F, 6});
    shape_paint(mesh, PAINT_CRIMSON);
    FLAT(mesh, 1.5F, {0, 1.6F}, {5.5F, 6.6F}, {7.3F, 14}, {7.3F, 19.8F}, {0, 19.8F});
    shape_paint(mesh, PAINT_LINEN);
    FLAT(mesh, 1.5F, {0, 1.6F}, {0, 19.8F}, {-7.3F, 19.8F}, {-7.3F, 14}, {-5.5F, 6.6F});
    shape_paint(mesh, PAINT_STEEL);
    part_stud(mesh, AT(0, 12.5F, 1.5F), 2.4F);
}

void prop_weapon_rack(MeshBuilder *mesh)
{
    MeshMark half = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_WOOD, 1.1F);
    shape_slab(mesh, AT(21, 0, -46), AT(24.5F, 42, -42.5F), 0.8F);
    shape_slab(mesh, AT(20.5F, 0, -49), AT(25, 3, -35), 0.8F);
    shape_mirror(mesh, half);
    shape_box(mesh, AT(-21, 31, -45.5F), AT(21, 35, -43), FACES_STANDING);
    shape_box(mesh, AT(-21, 3, -45), AT(21, 6.5F, -38.5F), FACES_STANDING);
    for (int i = 0; i < 3; i++) {
        float x = -17 + 6.5F * (float)i;
        mesh_use(mesh, MATERIAL_WOOD, 2);
        shape_rod(mesh, AT(x, 6, -41.5F), AT(x, i == 2 ? 50 : 53, -42), 0.8F);
        shape_paint(mesh, PAINT_STEEL);
        if (i < 2) {
            shape_lathe(mesh, (Turning){AT(x, 51 - 2 * (float)i, -42), 4,
                                        RINGS({0.7F, 0}, {2.1F, 3.5F}, {0, 11}), .depth = 0.4F});
        }
    }
    PRISM(mesh, -42.4F, -41, 0.7F, {-5, 45}, {-1, 44}, {2, 39.5F}, {4.4F, 43}, {4.6F, 48},
          {2.6F, 52}, {-1, 48.6F}, {-5, 48.4F});
    for (int i = 0; i < 2; i++) {
        MeshMark sword = shape_mark(mesh);
        part_sword(mesh);
        PLACE(mesh, sword, AT(7 + 9 * (float)i, 6, -41.5F), .roll = -3 + 4 * (float)i,
              .scale = 1.1F - 0.1F * (float)i);
    }
    MeshMark leaning = shape_mark(mesh);
    shield(mesh);
    PLACE(mesh, leaning, AT(-8, 0, -35.5F), .pitch = -13, .roll = 5);
}

void prop_throne(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_WOOD, 0.7F);
    FACETED(mesh, AT(11, 4, -9), 4, {2.6F, 0}, {2.6F, 50});
    FACETED(mesh, AT(11, 4, 8), 4, {2.6F, 0}, {2.2F, 21});
    shape_slab(mesh, AT(9, 24.5F, -8), AT(13, 27.5F, 10), 0.8F);
    shape_box(mesh, AT(10, 4, -8), AT(12, 24.5F, 7), FACE_EAST | FACE_WEST);
    shape_paint(mesh, PAINT_GOLD);
    FACETED(mesh, AT(11, 54, -9), 4, {3.2F, 0}, {1.2F, 2}, {2.6F, 4}, {0, 10});
    shape_ball(mesh, AT(11, 27.4F, 10), AT(2.5F, 2.5F, 2.5F), 6);
    shape_rod(mesh, AT(10, 53, -8), AT(0, 66, -8), 1.1F);
    shape_mirror(mesh, all);
    FACETED(mesh, AT(0, 64.5F, -8.5F), 4, {0, 0}, {2.6F, 2.5F}, {0, 5.5F});
    shape_rectangle(mesh, AT(-9, 13.5F, 9.1F), 18, 1);
    PRISM(mesh, -6.5F, -5.6F, 0.3F, {-3.5F, 44}, {3.5F, 44}, {4.6F, 50}, {1.7F, 47.5F}, {0, 51.5F},
          {-1.7F, 47.5F}, {-4.6F, 50});
    mesh_use(mesh, MATERIAL_WOOD, 0.7F);
    MeshMark back = shape_mark(mesh);
    PRISM(mesh, 0, 1, 0, {-10, 4}, {10, 4}, {10, 53}, {0, 66}, {-10, 53});
    shape_repeat(mesh, back, 2);
    PLACE(mesh, back, AT(0, 0, -9));
    shape_box(mesh, AT(-10, 4, -8), AT(10, 16, 9), FACE_SOUTH | FACE_TOP);
    shape_cloth(mesh, PAINT_CRIMSON);
    PRISM(mesh, -8, -6.4F, 1.6F, {-8, 19}, {8, 19}, {8, 51.5F}, {0, 61}, {-8, 51.5F});
    shape_slab(mesh, AT(-9.4F, 16, -8), AT(9.4F, 20, 9.6F), 1.6F);
    mesh_use(mesh, MATERIAL_TRIM, 1);
    shape_slab(mesh, AT(-17, 0, -14), AT(17, 4, 17), 1);
    PLACE(mesh, all, AT(0, 0, -30));
}

// Each layer of the pattern lies a little over the last.
void prop_rug(MeshBuilder *mesh)
{
    static const struct {
        float inset;
        uint32_t colour;
    } BORDERS[] = {{0, 0x541C1E}, {2, 0x887850}, {3, 0x26304C}, {8, 0x887850}, {9, PAINT_CRIMSON}};
    MeshMark all = shape_mark(mesh);
    for (int i = 0; i < (int)G_N_ELEMENTS(BORDERS); i++) {
        Corner outer = {30 - BORDERS[i].inset, 40 - BORDERS[i].inset};
        float band = i == 4 ? outer.x : BORDERS[i + 1].inset - BORDERS[i].inset;
        shape_cloth(mesh, BORDERS[i].colour);
        shape_rectangle(mesh, AT(outer.x - band, -outer.y, 0.4F), band, 2 * outer.y);
        if (i < 4) {
            shape_rectangle(mesh, AT(0, outer.y - band, 0.4F), outer.x - band, band);
            shape_rectangle(mesh, AT(0, -outer.y, 0.4F), outer.x - band, band);
        }
    }
    shape_cloth(mesh, PAINT_LINEN);
    for (int i = -4; i <= 4; i++) {
        shape_disc(mesh, AT(24.5F, 8.6F * (float)i, 0.6F), 1.6F, 2.6F, 4);
    }
    for (int i = 0; i < 10; i++) {
        float x = 1 + 3 * (float)i;
        shape_rectangle(mesh, AT(x, 40, 0.4F), 1.2F, 2.5F + shape_chance(i, 0));
        shape_rectangle(mesh, AT(x, -43, 0.4F), 1.2F, 3);
    }
    shape_mirror(mesh, all);
    for (int i = 0; i < 3; i++) {
        shape_cloth(mesh, i == 1 ? 0x26304C : 0x887850);
        float size = i == 2 ? 6 : 17 - 2 * (float)i;
        shape_disc(mesh, AT(0, 0, 0.6F + 0.2F * (float)i), size, 1.5F * size, 4);
    }
    PLACE(mesh, all, ORIGIN, .pitch = -90);
}

// A length of carpet that joins those to its north and south.
void prop_runner(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    shape_cloth(mesh, 0x887850);
    shape_rectangle(mesh, AT(18, -49.99F, 0.4F), 3, 99.98F);
    shape_mirror(mesh, all);
    shape_cloth(mesh, PAINT_CRIMSON);
    shape_rectangle(mesh, AT(-18, -49.99F, 0.4F), 36, 99.98F);
    PLACE(mesh, all, ORIGIN, .pitch = -90);
}

// A stake with a blank tag, which stands for nothing in particular.
void prop_marker(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_WOOD, 1.6F);
    shape_slab(mesh, AT(-1.3F, 0, -1.3F), AT(1.3F, 30, 1.3F), 0.5F);
    shape_cloth(mesh, 0xB04828);
    LATHE(mesh, ORIGIN, 4, {2.2F, 25.4F}, {2.2F, 26.8F});
    MeshMark tag = shape_mark(mesh);
    shape_rod(mesh, ORIGIN, AT(0, -3.5F, 0), 0.3F);
    shape_paint(mesh, 0xD8D0B8);
    MeshMark card = shape_mark(mesh);
    FLAT(mesh, 0, {-3, -13}, {3, -13}, {3, -5}, {1.2F, -3}, {-1.2F, -3}, {-3, -5});
    shape_add_backs(mesh, card);
    PLACE(mesh, tag, AT(1, 26, 2), .roll = 28);
}
