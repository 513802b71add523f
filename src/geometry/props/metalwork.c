// Things of iron and bronze: those that give light, those that hang, and a smith's gear.
#include "geometry/props/parts.h"
#include "geometry/props/props.h"

void prop_brazier(MeshBuilder *mesh)
{
    MeshMark leg = shape_mark(mesh);
    shape_paint(mesh, PAINT_IRON);
    TUBE(mesh, 4, {0, 2, 13.5F, 0.5F}, {0, 0.8F, 11, 1.1F}, {0, 7, 6, 0.9F}, {0, 13, 4.4F, 0.9F},
         {0, 21, 8, 1.1F});
    shape_repeat(mesh, leg, 3);
    LATHE(mesh, ORIGIN, 6, {5.6F, 11}, {5.6F, 13}, {0, 13});
    MeshMark prong = shape_mark(mesh);
    TUBE(mesh, 3, {0, 22, 10.4F, 0.8F}, {0, 28, 12.8F, 0.8F}, {0, 32, 13.8F, 0});
    shape_repeat(mesh, prong, 10);
    LATHE(mesh, ORIGIN, 10, {0, 18}, {7, 19.5F}, {11.4F, 24}, {12.6F, 27}, {11.4F, 27},
          {10.5F, 25});
    shape_glow(mesh, 0xFF6818, 1.8F);
    LATHE(mesh, ORIGIN, 10, {11, 25.6F}, {0, 28});
    for (int i = 0; i < 9; i++) {
        float angle = 2.4F * (float)i;
        float reach = 2.9F * sqrtf((float)i);
        shape_glow(mesh, i < 3 ? 0xFF9030 : i % 2 ? 0x701C08 : 0x30140C, 1.4F);
        shape_rock(mesh, AT(reach * sinf(angle), 27.5F - 0.2F * reach, reach * cosf(angle)), 3, i);
    }
}

// Rises from `y` to the ceiling, however high that is.
static void hanging_chain(MeshBuilder *mesh, float x, float y)
{
    enum { LINKS = 15 };
    MeshMark chain = shape_mark(mesh);
    shape_paint(mesh, PAINT_IRON);
    TUBE(mesh, 3, {x, y, 0, 0.35F}, {x, 0, 0, 0.35F});
    for (int i = 0; i < LINKS; i++) {
        MeshMark link = shape_mark(mesh);
        float length = -y / LINKS;
        shape_lathe(mesh, (Turning){ORIGIN, 4, RINGS({0, 0}, {1.7F, length / 2}, {0, length}),
                                    .depth = 0.35F});
        PLACE(mesh, link, AT(x, y + length * (float)i, 0), .yaw = 90 * (float)i);
    }
    for (guint i = chain.vertex; i < mesh->vertices->len; i++) {
        Vertex *vertex = &g_array_index(mesh->vertices, Vertex, i);
        vertex->lift = glm_clamp_zo(1 - vertex->position.y / (y * HUNDREDTH));
        // Its normals are those of a chain at its usual length, not of one crushed together.
        vertex->normal = glms_vec3_normalize(AT(vertex->normal.x, 0, vertex->normal.z));
    }
}

void prop_chandelier(MeshBuilder *mesh)
{
    MeshMark candle = shape_mark(mesh);
    shape_paint(mesh, PAINT_IRON);
    LATHE(mesh, AT(0, -50, 21), 5, {0, -4.5F}, {2.6F, 1}, {0, 1});
    part_candle(mesh, AT(0, -49, 21), 6);
    shape_repeat(mesh, candle, 6);
    MeshMark stay = shape_mark(mesh);
    shape_paint(mesh, PAINT_IRON);
    TUBE(mesh, 3, {0, -51, 20.5F, 0.55F}, {0, -41, 8, 0.55F}, {0, -25, 0.6F, 0.55F});
    PLACE(mesh, stay, ORIGIN, .yaw = 30);
    shape_repeat(mesh, stay, 3);
    LATHE(mesh, ORIGIN, 12, {20, -52.5F}, {21.8F, -52.5F}, {21.8F, -50}, {20, -50}, {20, -52.5F});
    LATHE(mesh, ORIGIN, 5, {0, -30}, {2.4F, -26}, {0, -23});
    hanging_chain(mesh, 0, -24);
}

void prop_candles(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    shape_paint(mesh, PAINT_BRASS);
    TUBE(mesh, 4, {0, 21, 0, 0.5F}, {4, 20, 0, 0.5F}, {7, 23, 0, 0.5F}, {7, 26.5F, 0, 0.5F});
    LATHE(mesh, AT(7, 26, 0), 6, {0.4F, 0}, {2, 1}, {0, 1});
    shape_mirror(mesh, all);
    LATHE(mesh, ORIGIN, 7, {6, 0}, {4.5F, 1.6F}, {1, 3.6F}, {0.7F, 11}, {1.7F, 12.6F},
          {0.7F, 14.2F}, {0.6F, 28}, {2.2F, 29.4F}, {0, 29.4F});
    part_candle(mesh, AT(0, 29.4F, 0), 7);
    part_candle(mesh, AT(7, 27, 0), 5);
    part_candle(mesh, AT(-7, 27, 0), 6.2F);
    part_candle(mesh, AT(7.4F, 0, 3), 5.5F);
    part_candle(mesh, AT(5, 0, 6), 3);
    part_candle(mesh, AT(-6.5F, 0, 4.5F), 4);
    PLACE(mesh, all, AT(0, 0, -34));
}

void prop_bell(MeshBuilder *mesh)
{
    MeshMark bronze = shape_mark(mesh);
    shape_paint(mesh, 0x58947C);
    LATHE(mesh, ORIGIN, 16, {19, -51}, {18.4F, -48.5F}, {14.4F, -43}, {11.6F, -35}, {10.4F, -25},
          {8.6F, -20.5F}, {0, -18});
    // Verdigris runs down it in streaks, between which the metal shows.
    for (guint i = bronze.vertex; i < mesh->vertices->len; i++) {
        Vertex *vertex = &g_array_index(mesh->vertices, Vertex, i);
        float streak =
            sinf(5 * atan2f(vertex->normal.x, vertex->normal.z)) + sinf(23 * vertex->position.y);
        vertex->tint =
            glms_vec3_lerpc(vertex->tint, AT(0.16F, 0.17F, 0.09F), 0.25F + 0.35F * streak);
    }
    shape_paint(mesh, 0x2C4038);
    LATHE(mesh, ORIGIN, 16, {0, -30}, {16.6F, -51});
    shape_paint(mesh, 0x8C8450);
    LATHE(mesh, ORIGIN, 16, {16.6F, -51}, {19.4F, -51.2F}, {18.9F, -49});
    LATHE(mesh, ORIGIN, 16, {15.3F, -43.8F}, {14.3F, -42.4F});
    LATHE(mesh, ORIGIN, 16, {11.1F, -28.5F}, {10.8F, -26.6F});
    shape_paint(mesh, PAINT_IRON);
    TUBE(mesh, 5, {0, -40, 0, 0.8F}, {0, -50.5F, 0, 1}, {0, -53.2F, 0, 2.8F}, {0, -56, 0, 0});
    MeshMark strap = shape_mark(mesh);
    shape_box(mesh, AT(3, -20, -3.4F), AT(5.2F, -9.6F, 3.4F), FACES_AROUND);
    shape_mirror(mesh, strap);
    MeshMark yoke = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_WOOD, 1.1F);
    PRISM(mesh, 0, 3, 0, {-22, -17.5F}, {22, -17.5F}, {22, -13}, {9, -10}, {-9, -10}, {-22, -13});
    mesh_rotate_texture(mesh, yoke.vertex);
    shape_repeat(mesh, yoke, 2);
    hanging_chain(mesh, 0, -11);
}

// A toothed wheel that faces south.
static void gear(MeshBuilder *mesh, vec3s at, float radius, int teeth)
{
    MeshMark wheel = shape_mark(mesh);
    shape_box(mesh, AT(-1.1F, -1.6F, radius - 0.6F), AT(1.1F, 0, radius + 2),
              FACE_TOP | FACE_SOUTH | FACE_EAST | FACE_WEST);
    shape_repeat(mesh, wheel, teeth);
    LATHE(mesh, ORIGIN, teeth, {radius, -1.6F}, {radius, 0}, {0.68F * radius, 0});
    shape_box(mesh, AT(-0.9F, -1, -0.8F * radius), AT(0.9F, -0.3F, 0.8F * radius), FACE_TOP);
    shape_box(mesh, AT(-0.8F * radius, -1, -0.9F), AT(0.8F * radius, -0.4F, 0.9F), FACE_TOP);
    LATHE(mesh, ORIGIN, 5, {2, -4}, {2, 0.6F}, {0, 1.4F});
    PLACE(mesh, wheel, at, .pitch = 90);
}

void prop_machine(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_WOOD, 0.8F);
    shape_slab(mesh, AT(-18, 0, -11), AT(18, 5, 12), 1);
    shape_paint(mesh, 0x383A3E);
    shape_slab(mesh, AT(-15, 5, -8), AT(3, 38, 4), 1.5F);
    TUBE(mesh, 6, {10, 38, -2, 1.8F}, {10, 57, -2, 1.8F}, {10, 60, -2, 3}, {10, 57, -2, 0});
    shape_paint(mesh, 0x9C5C38);
    LATHE(mesh, AT(10, 5, -2), 8, {7, 0}, {7, 27}, {5, 32}, {0, 35});
    TUBE(mesh, 4, {10, 38, -2, 1.2F}, {4, 46, -2, 1.2F}, {-7, 46, -2, 1.2F}, {-9, 37, -2, 1.2F});
    shape_paint(mesh, PAINT_BRASS);
    LATHE(mesh, AT(10, 5, -2), 8, {7.3F, 7}, {7.3F, 9});
    gear(mesh, AT(-7, 30, 7), 9, 12);
    shape_hoop(mesh, AT(10, 27, 5.6F), 3, 0.6F, 8);
    shape_paint(mesh, PAINT_STEEL);
    gear(mesh, AT(-2.5F, 14, 7), 5.4F, 8);
    shape_rod(mesh, AT(11, 5, 8), AT(14, 18, 11), 0.6F);
    shape_paint(mesh, PAINT_LINEN);
    shape_disc(mesh, AT(10, 27, 5.5F), 3, 3, 8);
    shape_paint(mesh, PAINT_CRIMSON);
    FLAT(mesh, 5.7F, {9.6F, 27}, {10.2F, 26.5F}, {11.8F, 29});
    shape_ball(mesh, AT(14, 18.5F, 11), AT(1.5F, 1.5F, 1.5F), 5);
    PLACE(mesh, all, AT(0, 0, -28));
}

void prop_anvil(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_WOOD, 0.9F);
    shape_lathe(mesh,
                (Turning){ORIGIN, 12, RINGS({11.5F, 0}, {9.6F, 3}, {9.4F, 12}), .folds = 0.05F});
    shape_paint(mesh, 0x846C4C);
    LATHE(mesh, ORIGIN, 12, {9.4F, 12}, {0, 12});
    shape_paint(mesh, PAINT_IRON);
    LATHE(mesh, ORIGIN, 12, {9.8F, 7.5F}, {9.8F, 9.5F});
    shape_lathe(mesh,
                (Turning){ORIGIN, 4,
                          RINGS({9.5F, 12}, {9.5F, 13.6F}, {4.4F, 16}, {4.4F, 18.5F}, {9, 21.5F}),
                          .depth = 0.55F, .faceted = true});
    TUBE(mesh, 6, {-6, 22.2F, 0, 2.8F}, {-11, 23, 0, 1.9F}, {-16, 24.4F, 0, 0});
    shape_paint(mesh, 0x6C7078);
    shape_slab(mesh, AT(-7, 21.5F, -3.6F), AT(12, 25, 3.6F), 0.5F);
    MeshMark hammer = shape_mark(mesh);
    shape_slab(mesh, AT(-1.3F, 0, -2.8F), AT(1.3F, 2.6F, 2.8F), 0.5F);
    mesh_use(mesh, MATERIAL_WOOD, 2);
    shape_rod(mesh, AT(0, 1.3F, 0), AT(12, 0.7F, 0), 0.65F);
    PLACE(mesh, hammer, AT(1, 25, -0.5F), .yaw = -35);
}

void prop_cauldron(MeshBuilder *mesh)
{
    MeshMark leg = shape_mark(mesh);
    shape_paint(mesh, 0x404044);
    TUBE(mesh, 4, {0, 0, 12, 1}, {0, 4, 11.6F, 1.5F}, {0, 9, 9, 2.4F});
    shape_repeat(mesh, leg, 3);
    LATHE(mesh, ORIGIN, 14, {0, 4}, {9, 5.6F}, {14, 11}, {14.8F, 16}, {12.4F, 22}, {14.2F, 23.4F},
          {13.6F, 25}, {11.8F, 25}, {11.6F, 21});
    MeshMark handle = shape_mark(mesh);
    shape_paint(mesh, 0x68686C);
    shape_hoop(mesh, ORIGIN, 3, 0.6F, 7);
    PLACE(mesh, handle, AT(15, 19, 0), .yaw = 90, .pitch = -20);
    shape_mirror(mesh, handle);
    shape_paint(mesh, 0x4C6C28);
    LATHE(mesh, ORIGIN, 14, {11.8F, 22.4F}, {0, 22.4F});
    shape_paint(mesh, 0x7C9C40);
    for (int i = 1; i < 5; i++) {
        float size = 0.8F + 1.2F * shape_chance(i, 0);
        float angle = 2.4F * (float)i;
        LATHE(mesh, AT(1.8F * (float)i * sinf(angle), 22.4F, 1.8F * (float)i * cosf(angle)), 5,
              {size, 0}, {0.7F * size, 0.6F * size}, {0, 0.8F * size});
    }
    mesh_use(mesh, MATERIAL_WOOD, 1.8F);
    TUBE(mesh, 4, {4, 21, -3, 0.7F}, {11, 31, -8, 0.8F}, {11.2F, 31.3F, -8.1F, 0});
}
