// What was left lying, or grew where it stands.
#include "geometry/props/parts.h"
#include "geometry/props/props.h"

void prop_bones(MeshBuilder *mesh)
{
    MeshMark skull = shape_mark(mesh);
    part_skull(mesh, true);
    PLACE(mesh, skull, AT(7, -0.2F, -10), .yaw = -20, .pitch = -20, .roll = 10, .scale = 1.1F);
    MeshMark ribs = shape_mark(mesh);
    part_ribcage(mesh);
    PLACE(mesh, ribs, AT(-15, 1, -14), .yaw = -60, .pitch = -90);
    part_bone(mesh, AT(-9, 1, -3), AT(5, 1, 1));
    part_bone(mesh, AT(-3, 1, 4), AT(2, 2.6F, -6));
    part_bone(mesh, AT(12, 1, -22), AT(20, 1, -11));
    part_bone(mesh, AT(-20, 1, -8), AT(-14, 1, 0));
    part_bone(mesh, AT(-3, 1, -28), AT(9, 1, -25));
}

// A skeleton that sits slumped, with one knee drawn up and a sword by its hand.
void prop_remains(MeshBuilder *mesh)
{
    MeshMark ribs = shape_mark(mesh);
    part_ribcage(mesh);
    PLACE(mesh, ribs, AT(0, 3, -38), .pitch = -12, .roll = -5, .scale = 1.15F);
    MeshMark skull = shape_mark(mesh);
    part_skull(mesh, true);
    PLACE(mesh, skull, AT(1.5F, 17.6F, -38), .yaw = 12, .pitch = 8, .roll = -18, .scale = 1.1F);
    part_bone(mesh, AT(-5, 16.6F, -39), AT(-8.5F, 7.5F, -37));
    part_bone(mesh, AT(-8.5F, 7.5F, -37), AT(-11, 1, -30));
    part_bone(mesh, AT(6.8F, 15.6F, -39), AT(9.5F, 7, -36));
    part_bone(mesh, AT(9.5F, 7, -36), AT(3, 5, -30));
    part_bone(mesh, AT(-3, 2.5F, -35), AT(-6, 10, -24));
    part_bone(mesh, AT(-6, 10, -24), AT(-6.5F, 1, -16));
    part_bone(mesh, AT(3, 2, -35), AT(8, 1.5F, -23));
    part_bone(mesh, AT(8, 1.5F, -23), AT(7, 1.2F, -11));
    shape_rod(mesh, AT(-5, 16.6F, -38.4F), AT(6.8F, 15.6F, -38.4F), 0.6F);
    TUBE(mesh, 3, {-6.5F, 1, -16, 1}, {-7.4F, 0.7F, -11.5F, 1.4F}, {-7.6F, 0.4F, -10, 0});
    TUBE(mesh, 3, {7, 1, -11, 1}, {9, 4, -10, 1.3F}, {9.6F, 5.4F, -9.6F, 0});
    shape_cloth(mesh, 0x44382C);
    shape_lathe(
        mesh, (Turning){AT(0, 0, -36), 10, RINGS({9, 0}, {5.5F, 3.4F}, {0, 5.5F}), .folds = 0.2F});
    MeshMark sword = shape_mark(mesh);
    part_sword(mesh);
    PLACE(mesh, sword, AT(-20, 1, -6), .yaw = -14, .pitch = -90, .scale = 0.8F);
}

// It lies on its back across the cell, with its neck to the west.
void prop_headless_body(MeshBuilder *mesh)
{
    MeshMark ribs = shape_mark(mesh);
    part_ribcage(mesh);
    PLACE(mesh, ribs, AT(-2, 1, 0), .yaw = 90, .pitch = -90, .scale = 1.15F);
    part_bone(mesh, AT(-15, 1.2F, 6), AT(-8, 1.2F, 12));
    part_bone(mesh, AT(-8, 1.2F, 12), AT(-13, 1.2F, 19));
    part_bone(mesh, AT(-15, 1.2F, -6), AT(-6, 1.2F, -9));
    part_bone(mesh, AT(-6, 1.2F, -9), AT(3, 1.2F, -9));
    part_bone(mesh, AT(1, 1.5F, 3), AT(13, 1.5F, 8));
    part_bone(mesh, AT(13, 1.5F, 8), AT(24, 1.2F, 5));
    part_bone(mesh, AT(1, 1.5F, -3), AT(14, 1.5F, -4));
    part_bone(mesh, AT(14, 1.5F, -4), AT(26, 1.2F, -6));
    shape_cloth(mesh, 0x44382C);
    shape_lathe(mesh, (Turning){ORIGIN, 10, RINGS({8, 0}, {5, 2.6F}, {0, 3.6F}), .folds = 0.2F});
}

void prop_skeleton(MeshBuilder *mesh)
{
    prop_headless_body(mesh);
    MeshMark skull = shape_mark(mesh);
    part_skull(mesh, true);
    PLACE(mesh, skull, AT(-17, 3.2F, 0), .pitch = -25, .roll = 80, .scale = 1.1F);
}

void prop_straw(MeshBuilder *mesh)
{
    enum { STALKS = 64 };
    for (int i = 0; i < STALKS; i++) {
        shape_paint(mesh, i % 3 ? 0x94804C : 0xB09C60);
        MeshMark stalk = shape_mark(mesh);
        FLAT(mesh, 0, {-8, -0.6F}, {8, 0}, {-8, 0.6F});
        PLACE(mesh, stalk, AT(0, 0.4F + 0.015F * (float)i, 38 * (float)i / STALKS),
              .yaw = 360 * shape_chance(i, 0), .pitch = -90);
        PLACE(mesh, stalk, ORIGIN, .yaw = 137.5F * (float)i);
    }
}

void prop_rubble(MeshBuilder *mesh)
{
    enum { STONES = 17 };
    mesh_use(mesh, MATERIAL_TRIM, 0.5F);
    LATHE(mesh, AT(0, 0, -28), 9, {16, 0}, {8, 4}, {0, 6});
    for (int i = 0; i < STONES; i++) {
        float reach = 4.7F * sqrtf((float)i);
        float angle = 2.4F * (float)i;
        mesh_use(mesh, MATERIAL_TRIM, 0.8F + 0.6F * shape_chance(i, 0));
        shape_rock(
            mesh,
            AT(1.2F * reach * sinf(angle), fmaxf(5 - 0.4F * reach, 0), -27 + reach * cosf(angle)),
            (8.5F - 0.3F * reach) * (0.7F + 0.4F * shape_chance(i, 1)), i);
    }
    for (int i = 0; i < 2; i++) {
        MeshMark block = shape_mark(mesh);
        shape_slab(mesh, AT(-7, -2, -4), AT(7, 6, 4), 1);
        PLACE(mesh, block, AT(i ? 10 : -9, i ? 2 : 5, i ? -18 : -30), .yaw = i ? 35 : -25,
              .roll = i ? -14 : 24);
    }
}

void prop_mushrooms(MeshBuilder *mesh)
{
    static const Placement CLUMP[] = {
        {{{0, 0, -35}}, 0, -5, 4, 1},      {{{4, 0, -31}}, 30, 8, -22, 0.7F},
        {{{-5, 0, -31}}, 0, 8, 20, 0.58F}, {{{0, 0, -26}}, 0, 14, 0, 0.36F},
        {{{9, 0, -26}}, 0, 6, -12, 0.26F}, {{{-10, 0, -26}}, 0, 6, 12, 0.22F}};
    for (size_t i = 0; i < G_N_ELEMENTS(CLUMP); i++) {
        int sides = i < 3 ? 9 : 6;
        MeshMark all = shape_mark(mesh);
        shape_glow(mesh, 0x98C8B0, 0.5F);
        TUBE(mesh, 5, {0, -1, 0, 2.2F}, {0.9F, 7, 0, 1.2F}, {0, 15, 0, 1.2F});
        shape_darken(mesh, all, AT(0, 15, 0), ORIGIN, 0.1F);
        shape_glow(mesh, 0x58E0C0, 1);
        MeshMark cap = shape_mark(mesh);
        LATHE(mesh, ORIGIN, sides, {0, 14}, {7.4F, 14.2F}, {6, 17.2F}, {3.2F, 19.2F}, {0, 20});
        shape_darken(mesh, cap, AT(0, 14.2F, 0), AT(0, 17.2F, 0), 0.16F);
        shape_glow(mesh, 0xC8FFE8, 1.2F);
        for (int spot = 0; i < 3 && spot < 5; spot++) {
            MeshMark mark = shape_mark(mesh);
            shape_disc(mesh, ORIGIN, 0.8F, 0.7F, 4);
            PLACE(mesh, mark, AT(0, 18.35F, 4.7F), .pitch = -55);
            PLACE(mesh, mark, ORIGIN, .yaw = 80 * (float)spot);
        }
        shape_place(mesh, all, CLUMP[i]);
    }
}

void prop_crystals(MeshBuilder *mesh)
{
    enum { CRYSTALS = 9 };
    for (int i = 0; i < CRYSTALS; i++) {
        MeshMark crystal = shape_mark(mesh);
        shape_glow(mesh, i % 3 == 1 ? 0xB088FF : 0x8090FF, 1.3F);
        FACETED(mesh, ORIGIN, 6, {3, 0}, {4.2F, 29}, {0, 37});
        shape_darken(mesh, crystal, AT(0, 36, 0), AT(0, 4, 0), 0.06F);
        PLACE(mesh, crystal, AT(0, 1, i ? 3.5F : 0), .pitch = i ? 14 + 3.5F * (float)i : 4,
              .scale = i ? 0.78F - 0.05F * (float)i : 1);
        PLACE(mesh, crystal, AT(0, 0, -32), .yaw = 137.5F * (float)i);
    }
    shape_paint(mesh, 0x505060);
    for (int i = 0; i < 6; i++) {
        shape_rock(mesh, AT(7.5F * sinf((float)i), 0, -32 + 7.5F * cosf((float)i)),
                   4.5F + 2 * shape_chance(i, 0), i);
    }
}
