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

// Rises from `y` to the ceiling, however high that is. Each link is a flat loop with two faces.
static void hanging_chain(MeshBuilder *mesh, float y)
{
    enum { LINKS = 10 };
    const float length = -y / LINKS;
    MeshMark chain = shape_mark(mesh);
    shape_paint(mesh, PAINT_IRON);
    for (int i = 0; i < LINKS; i++) {
        MeshMark link = shape_mark(mesh);
        FLAT(mesh, 0, {0, 0}, {1.8F, 0.3F * length}, {1.8F, 0.9F * length}, {0.8F, 0.3F * length});
        FLAT(mesh, 0, {0.8F, 0.3F * length}, {1.8F, 0.9F * length}, {0, 1.2F * length},
             {0.8F, 0.9F * length});
        shape_mirror(mesh, link);
        shape_add_backs(mesh, link);
        PLACE(mesh, link, AT(0, y + length * (float)i, 0), .yaw = i % 2 ? 40 : -40);
    }
    for (guint i = chain.vertex; i < mesh->vertices->len; i++) {
        Vertex *vertex = &g_array_index(mesh->vertices, Vertex, i);
        vertex->position.y = fminf(vertex->position.y, 0);
        vertex->lift = glm_clamp_zo(1 - vertex->position.y / (y * HUNDREDTH));
    }
}

void prop_chandelier(MeshBuilder *mesh)
{
    MeshMark candle = shape_mark(mesh);
    shape_paint(mesh, PAINT_IRON);
    LATHE(mesh, AT(0, -50, 21), 5, {0, -4.5F}, {3.4F, 2}, {0, 2});
    shape_glow(mesh, 0xFFB070, 0.6F);
    LATHE(mesh, AT(0, -48, 21), 5, {1.6F, 0}, {1.4F, 6}, {0, 6});
    shape_glow(mesh, 0xFF7818, 2.6F);
    LATHE(mesh, AT(0, -42, 21), 4, {0, 0}, {2.3F, 2.6F}, {0, 9});
    shape_repeat(mesh, candle, 6);
    MeshMark stay = shape_mark(mesh);
    shape_paint(mesh, PAINT_IRON);
    TUBE(mesh, 3, {0, -51, 20.5F, 1}, {0, -41, 8, 1}, {0, -25, 0.6F, 1});
    PLACE(mesh, stay, ORIGIN, .yaw = 30);
    shape_repeat(mesh, stay, 3);
    LATHE(mesh, ORIGIN, 12, {18.5F, -54.5F}, {23, -54.5F}, {23, -49}, {18.5F, -49},
          {18.5F, -54.5F});
    LATHE(mesh, ORIGIN, 5, {0, -30}, {2.4F, -26}, {0, -23});
    hanging_chain(mesh, -24);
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

// It has no clapper, and its yoke is at y = -11.
static void bell_and_yoke(MeshBuilder *mesh)
{
    MeshMark bronze = shape_mark(mesh);
    shape_paint(mesh, 0x489088);
    LATHE(mesh, ORIGIN, 16, {19, -51}, {18.4F, -48.5F}, {14.4F, -43}, {11.6F, -35}, {10.4F, -25},
          {8.6F, -20.5F}, {0, -18});
    // Verdigris runs down it in streaks, between which the metal shows.
    for (guint i = bronze.vertex; i < mesh->vertices->len; i++) {
        Vertex *vertex = &g_array_index(mesh->vertices, Vertex, i);
        float streak =
            sinf(5 * atan2f(vertex->normal.x, vertex->normal.z)) + sinf(23 * vertex->position.y);
        vertex->tint =
            glms_vec3_lerpc(vertex->tint, AT(0.08F, 0.11F, 0.07F), 0.35F + 0.4F * streak);
    }
    shape_paint(mesh, 0x2C4038);
    LATHE(mesh, ORIGIN, 16, {0, -30}, {16.6F, -51});
    shape_paint(mesh, 0x687858);
    LATHE(mesh, ORIGIN, 16, {16.6F, -51}, {19.4F, -51.2F}, {18.9F, -49});
    LATHE(mesh, ORIGIN, 16, {15.3F, -43.8F}, {14.3F, -42.4F});
    LATHE(mesh, ORIGIN, 16, {11.1F, -28.5F}, {10.8F, -26.6F});
    shape_paint(mesh, PAINT_IRON);
    MeshMark strap = shape_mark(mesh);
    shape_box(mesh, AT(3, -20, -3.4F), AT(5.2F, -9.6F, 3.4F), FACES_AROUND);
    shape_mirror(mesh, strap);
    MeshMark yoke = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_WOOD, 0.35F);
    PRISM(mesh, 0, 3, 0, {-22, -17.5F}, {22, -17.5F}, {22, -13}, {9, -10}, {-9, -10}, {-22, -13});
    mesh_rotate_texture(mesh, yoke.vertex);
    shape_repeat(mesh, yoke, 2);
}

void prop_bell(MeshBuilder *mesh)
{
    bell_and_yoke(mesh);
    hanging_chain(mesh, -11);
}

void prop_great_bell(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    bell_and_yoke(mesh);
    shape_paint(mesh, PAINT_IRON);
    TUBE(mesh, 5, {0, -40, 0, 0.8F}, {0, -50.5F, 0, 1}, {0, -53.2F, 0, 2.8F}, {0, -56, 0, 0});
    PLACE(mesh, all, ORIGIN, .scale = 2.25F);
    MeshMark chain = shape_mark(mesh);
    hanging_chain(mesh, -25);
    for (guint i = chain.vertex; i < mesh->vertices->len; i++) {
        vec3s *at = &g_array_index(mesh->vertices, Vertex, i).position;
        *at = AT(2.25F * at->x, at->y, 2.25F * at->z);
    }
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
    TUBE(mesh, 6, {10, 38, -2, 1.8F}, {10, 57, -2, 1.8F});
    LATHE(mesh, AT(10, 56, -2), 6, {1.8F, 0}, {3, 4}, {0, 1});
    shape_paint(mesh, 0x785440);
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

// A drum of rope between two trestles, with a toothed wheel and a crank.
void prop_winch(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_WOOD, 1.1F);
    shape_slab(mesh, AT(12, 0, -13), AT(17, 4, 13), 0.8F);
    TUBE(mesh, 4, {14.5F, 3, -10, 2}, {14.5F, 27, 0, 2.2F}, {14.5F, 3, 10, 2});
    shape_mirror(mesh, all);
    TUBE(mesh, 8, {-13, 24, 0, 5}, {13, 24, 0, 5});
    shape_cloth(mesh, 0x9C8860);
    for (int i = 0; i < 5; i++) {
        float x = -8 + 3.4F * (float)i;
        TUBE(mesh, 7, {x, 24, 0, 5.4F}, {x + 1.7F, 24, 0, 7.2F}, {x + 3.4F, 24, 0, 5.4F});
    }
    shape_rod(mesh, AT(6, 24, 6.6F), AT(8, 0.5F, 12), 0.9F);
    shape_paint(mesh, PAINT_BRASS);
    MeshMark wheel = shape_mark(mesh);
    gear(mesh, ORIGIN, 12, 12);
    shape_add_backs(mesh, wheel);
    PLACE(mesh, wheel, AT(-10, 24, 0), .yaw = 75);
    shape_paint(mesh, PAINT_STEEL);
    TUBE(mesh, 4, {13, 24, 0, 1}, {19, 24, 0, 1}, {19.5F, 34, 4, 1}, {26, 34, 4, 1.3F});
    PLACE(mesh, all, AT(0, 0, -30));
}

void prop_anvil(MeshBuilder *mesh)
{
    mesh_use(mesh, MATERIAL_WOOD, 0.9F);
    shape_lathe(mesh,
                (Turning){ORIGIN, 12, RINGS({11.5F, 0}, {9.6F, 3}, {9.4F, 12}), .folds = 0.05F});
    shape_paint(mesh, 0x70644C);
    LATHE(mesh, ORIGIN, 12, {9.4F, 12}, {0, 12});
    shape_paint(mesh, PAINT_IRON);
    LATHE(mesh, ORIGIN, 12, {9.8F, 7.5F}, {9.8F, 9.5F});
    shape_lathe(mesh,
                (Turning){ORIGIN, 4,
                          RINGS({9.5F, 12}, {9.5F, 13.6F}, {4.4F, 16}, {4.4F, 18.5F}, {9, 21.5F}),
                          .depth = 0.55F, .faceted = true});
    TUBE(mesh, 6, {-6, 22.2F, 0, 2.8F}, {-11, 23, 0, 1.9F}, {-16, 24.4F, 0, 0});
    shape_paint(mesh, 0x586474);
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
    shape_paint(mesh, 0x343A42);
    TUBE(mesh, 4, {0, 0, 12, 1}, {0, 4, 11.6F, 1.5F}, {0, 9, 9, 2.4F});
    shape_repeat(mesh, leg, 3);
    LATHE(mesh, ORIGIN, 14, {0, 4}, {9, 5.6F}, {14, 11}, {14.8F, 16}, {12.4F, 22}, {14.2F, 23.4F},
          {13.6F, 25}, {11.8F, 25}, {11.6F, 21});
    MeshMark handle = shape_mark(mesh);
    shape_paint(mesh, 0x68686C);
    shape_hoop(mesh, ORIGIN, 3, 0.6F, 7);
    PLACE(mesh, handle, AT(15, 19, 0), .yaw = 90, .pitch = -20);
    shape_mirror(mesh, handle);
    shape_paint(mesh, 0x38542C);
    LATHE(mesh, ORIGIN, 14, {11.8F, 22.4F}, {0, 22.4F});
    shape_paint(mesh, 0x587C44);
    for (int i = 1; i < 5; i++) {
        float size = 0.8F + 1.2F * shape_chance(i, 0);
        float angle = 2.4F * (float)i;
        LATHE(mesh, AT(1.8F * (float)i * sinf(angle), 22.4F, 1.8F * (float)i * cosf(angle)), 5,
              {size, 0}, {0.7F * size, 0.6F * size}, {0, 0.8F * size});
    }
    mesh_use(mesh, MATERIAL_WOOD, 1.8F);
    TUBE(mesh, 4, {4, 21, -3, 0.7F}, {11, 31, -8, 0.8F}, {11.2F, 31.3F, -8.1F, 0});
}
