#include "geometry/props/parts.h"

void part_skull(MeshBuilder *mesh, bool whole)
{
    shape_paint(mesh, PAINT_BONE);
    shape_lathe(mesh, (Turning){ORIGIN, whole ? 8 : 4,
                                RINGS({1.6F, 1.4F}, {3, 2.5F}, {3.1F, 5}, {2.2F, 6.7F}, {0, 7.4F}),
                                .arc = whole ? 0 : 180});
    shape_lathe(mesh, (Turning){AT(0, 0, 1.1F), 4, RINGS({1.5F, 0}, {1.9F, 2.5F}), .arc = 240});
    shape_paint(mesh, 0x1C1610);
    MeshMark eye = shape_mark(mesh);
    shape_disc(mesh, AT(0.15F, 3.75F, 2.92F), 0.9F, 0.95F, 6);
    PLACE(mesh, eye, ORIGIN, .yaw = 22.5F);
    shape_mirror(mesh, eye);
    FLAT(mesh, 3.08F, {-0.45F, 2}, {0.45F, 2}, {0, 3.2F});
    for (int i = -1; i <= 1; i++) {
        shape_rectangle(mesh, AT(0.55F * (float)i - 0.07F, 0.4F, 2.85F), 0.14F, 1);
    }
}

void part_bone(MeshBuilder *mesh, vec3s from, vec3s to)
{
    static const Ring PROFILE[] = {{0, 0},       {1.25F, 0.06F}, {0.55F, 0.2F},
                                   {0.5F, 0.8F}, {1.15F, 0.94F}, {0, 1}};
    Knot knots[G_N_ELEMENTS(PROFILE)];
    for (size_t i = 0; i < G_N_ELEMENTS(knots); i++) {
        vec3s at = glms_vec3_lerp(from, to, PROFILE[i].y);
        knots[i] = (Knot){at.x, at.y, at.z, PROFILE[i].radius};
    }
    shape_paint(mesh, PAINT_BONE);
    shape_tube(mesh, 3, knots, G_N_ELEMENTS(knots));
}

void part_ribcage(MeshBuilder *mesh)
{
    static const float WIDTHS[] = {4.2F, 4.9F, 4.9F, 4.4F, 3.4F};
    shape_paint(mesh, PAINT_BONE);
    MeshMark ribs = shape_mark(mesh);
    for (int i = 0; i < (int)G_N_ELEMENTS(WIDTHS); i++) {
        float y = 4.5F + 1.7F * (float)i;
        TUBE(mesh, 3, {0, y, 0, 0.45F}, {WIDTHS[i], y - 0.3F, 1, 0.5F},
             {WIDTHS[i] - 0.6F, y - 1.3F, 4.4F, 0.5F}, {i < 2 ? 1.6F : 0.2F, y - 1, 5.6F, 0.3F});
    }
    shape_mirror(mesh, ribs);
    TUBE(mesh, 4, {0, 0, 0.6F, 0.9F}, {0, 7, -0.3F, 0.8F}, {0, 14, 1, 0.6F});
    shape_rod(mesh, AT(0, 6, 5.7F), AT(0, 11, 5.3F), 0.55F);
}

void part_hooded_head(MeshBuilder *mesh, uint32_t skin)
{
    MeshMark hood = shape_mark(mesh);
    shape_lathe(mesh, (Turning){AT(0, 0, 0.3F), 8,
                                RINGS({4.6F, 0}, {5.4F, 4}, {5.2F, 8.5F}, {3.2F, 12}, {0, 13.8F}),
                                .arc = 270, .depth = 1.1F});
    PLACE(mesh, hood, ORIGIN, .yaw = 180);
    MeshMark brim = shape_mark(mesh);
    TUBE(mesh, 4, {0, -1, 4.6F, 0.9F}, {3.5F, 1.5F, 3.9F, 1}, {4, 7.5F, 4, 0.9F},
         {2.2F, 11, 4.2F, 0.9F}, {-0.2F, 12.4F, 3.6F, 1.1F});
    shape_mirror(mesh, brim);
    shape_paint(mesh, skin);
    MeshMark face = shape_mark(mesh);
    shape_lathe(mesh, (Turning){AT(0, 0, 0.9F), 6,
                                RINGS({1.5F, 0}, {2.7F, 2}, {3.5F, 4.5F}, {3.4F, 8}, {2, 12.5F}),
                                .arc = 180});
    shape_darken(mesh, face, AT(0, 0, 4.3F), AT(0, 0, 2), 0.15F);
    MeshMark half = shape_mark(mesh);
    shape_face(mesh, AT(0, 4.6F, 5.4F), AT(0.8F, 4.5F, 4.1F), AT(0, 7.6F, 4.3F), AT(0, 7.6F, 4.3F));
    mesh->tint = glms_vec3_scale(mesh->tint, 0.14F);
    shape_face(mesh, AT(0.6F, 6.5F, 4.3F), AT(2.3F, 6.4F, 3.75F), AT(2.1F, 7.1F, 3.85F),
               AT(0.7F, 7.3F, 4.3F));
    shape_face(mesh, AT(0, 3.1F, 4.1F), AT(1.1F, 3.2F, 3.85F), AT(0, 3.5F, 4.2F),
               AT(0, 3.5F, 4.2F));
    shape_mirror(mesh, half);
}

void part_candle(MeshBuilder *mesh, vec3s at, float height)
{
    shape_glow(mesh, 0xE8C890, 0.55F);
    MeshMark wax = shape_mark(mesh);
    LATHE(mesh, at, 5, {1, 0}, {0.85F, height}, {0, height});
    shape_darken(mesh, wax, AT(0, at.y + height, 0), AT(0, at.y, 0), 0.3F);
    shape_glow(mesh, 0xFFC060, 4);
    LATHE(mesh, AT(at.x, at.y + height, at.z), 4, {0, 0.1F}, {0.7F, 1.1F}, {0, 3.4F});
}

void part_goblet(MeshBuilder *mesh, vec3s at)
{
    LATHE(mesh, at, 6, {1.6F, 0}, {0.4F, 0.8F}, {0.4F, 2.4F}, {1.6F, 3.5F}, {1.9F, 5.6F}, {0, 4});
}

void part_sword(MeshBuilder *mesh)
{
    shape_paint(mesh, PAINT_STEEL);
    shape_lathe(mesh, (Turning){ORIGIN, 4, RINGS({0, 0}, {1.1F, 3}, {1.4F, 28}), .depth = 0.3F});
    shape_paint(mesh, PAINT_BRASS);
    TUBE(mesh, 3, {-4.5F, 27.4F, 0, 0.4F}, {0, 28.4F, 0, 0.9F}, {4.5F, 27.4F, 0, 0.4F});
    LATHE(mesh, ORIGIN, 4, {0, 33.4F}, {1.3F, 34.7F}, {0, 36});
    shape_paint(mesh, PAINT_LEATHER);
    shape_rod(mesh, AT(0, 28, 0), AT(0, 34, 0), 0.7F);
}

void part_chain(MeshBuilder *mesh, vec3s from, vec3s to, int links, float width)
{
    static const Corner OUTLINE[] = {{0, -0.7F}, {1, -0.35F}, {1, 0.35F}, {0, 0.7F}};
    vec3s step = glms_vec3_divs(glms_vec3_sub(to, from), (float)links);
    vec3s right = glms_vec3_normalize(glms_vec3_cross(step, AT(0, 0, 1)));
    for (int link = 0; link < links; link++) {
        vec3s middle = glms_vec3_muladds(step, (float)link + 0.5F, from);
        if (link % 2) { // seen on edge
            shape_rod(mesh, glms_vec3_muladds(step, -0.65F, middle),
                      glms_vec3_muladds(step, 0.65F, middle), 0.2F * width);
            continue;
        }
        for (int i = 0; i < 6; i++) {
            float sign = i < 3 ? 1 : -1;
            vec3s outer[2];
            vec3s inner[2];
            for (int end = 0; end < 2; end++) {
                Corner corner = OUTLINE[i % 3 + end];
                vec3s aside = glms_vec3_scale(right, sign * corner.x * width / 2);
                vec3s along = glms_vec3_scale(step, sign * corner.y);
                outer[end] = glms_vec3_add(middle, glms_vec3_add(aside, along));
                inner[end] =
                    glms_vec3_muladds(aside, 0.4F, glms_vec3_muladds(along, 0.72F, middle));
            }
            shape_face(mesh, outer[0], outer[1], inner[1], inner[0]);
        }
    }
}

void part_stud(MeshBuilder *mesh, vec3s at, float radius)
{
    MeshMark stud = shape_mark(mesh);
    LATHE(mesh, ORIGIN, 4, {radius, 0}, {0, 0.8F * radius});
    PLACE(mesh, stud, at, .pitch = 90);
}

void part_writing(MeshBuilder *mesh, vec3s low, float size, int columns, int rows)
{
    for (int mark = 0; mark < columns * rows; mark++) {
        int row = mark / columns;
        float x = low.x + size * (float)(mark % columns);
        float y = low.y + 1.6F * size * (float)row;
        float pen = 0.16F * size;
        for (int stroke = 0; stroke < 2 && shape_chance(mark, 0) > 0.12F; stroke++) {
            float foot = x + 0.6F * size * roundf(shape_chance(mark, 1 + stroke));
            float head = x + 0.3F * size * roundf(2 * shape_chance(mark, 3 + stroke));
            float from = y + (float)stroke * size * 0.5F * roundf(shape_chance(mark, 5));
            FLAT(mesh, low.z, {foot, from}, {foot + pen, from}, {head + pen, y + size},
                 {head, y + size});
        }
    }
}
