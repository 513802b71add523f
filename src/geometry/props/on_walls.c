// What hangs on a wall, or is built against one.
#include "geometry/props/parts.h"
#include "geometry/props/props.h"

#define BANNER_Z (-45.5F)

static SheetPoint on_banner(float across, float up)
{
    float wave = cosf(6 * GLM_PIf * across) * (1 - 0.7F * up);
    float hem = 34 - 20 * fabsf(across - 0.5F);
    return (SheetPoint){AT(30 * across - 15, glm_lerp(hem, 88, up), BANNER_Z + 0.9F * wave),
                        0.7F + 0.25F * up + 0.45F * wave};
}

static SheetPoint on_banner_stripe(float across, float up)
{
    SheetPoint point = on_banner(0.9F + 0.045F * across, up);
    point.position.z += 0.4F;
    return point;
}

void prop_banner(MeshBuilder *mesh)
{
    shape_cloth(mesh, PAINT_CRIMSON);
    shape_sheet(mesh, 12, 3, on_banner);
    MeshMark half = shape_mark(mesh);
    shape_cloth(mesh, 0xA08C50);
    shape_sheet(mesh, 1, 3, on_banner_stripe);
    // A tower, with battlements.
    FLAT(mesh, -44.6F, {0, 51}, {6, 51}, {4.2F, 68}, {0, 68});
    shape_rectangle(mesh, AT(0, 68, -44.6F), 6.4F, 3.5F);
    shape_rectangle(mesh, AT(3.6F, 71.5F, -44.6F), 2.8F, 3);
    shape_rectangle(mesh, AT(0, 71.5F, -44.6F), 1.4F, 3);
    shape_cloth(mesh, 0x401012);
    FLAT(mesh, -44.4F, {0, 51}, {2, 51}, {2, 56}, {0, 58.5F});
    shape_rectangle(mesh, AT(0, 62, -44.4F), 0.6F, 3.5F);
    shape_paint(mesh, PAINT_BRASS);
    TUBE(mesh, 5, {0, 88, -45, 1}, {18, 88, -45, 1}, {19.5F, 88, -45, 2}, {23, 88, -45, 0});
    shape_paint(mesh, PAINT_IRON);
    shape_rod(mesh, AT(16.5F, 88, -45), AT(16.5F, 85, -49), 0.7F);
    shape_mirror(mesh, half);
}

void prop_chains(MeshBuilder *mesh)
{
    for (int i = 0; i < 2; i++) {
        float x = i ? 13 : -13;
        float end = i ? 30 : 41;
        shape_paint(mesh, PAINT_IRON);
        PRISM(mesh, WALL, -47.5F, 0.7F, {x, 68}, {x + 4.5F, 73}, {x, 78}, {x - 4.5F, 73});
        shape_paint(mesh, 0x444850);
        part_stud(mesh, AT(x, 73, -47.5F), 1.8F);
        shape_hoop(mesh, AT(x, 70.5F, -46.5F), 2.6F, 0.65F, 7);
        part_chain(mesh, AT(x, 68.5F, -46.5F), AT(x, end, -46.5F), i ? 9 : 7, 4.2F);
        shape_hoop(mesh, AT(x, end - 3.4F, -46.5F), 3.2F, 1.1F, 8);
    }
}

static void strand(MeshBuilder *mesh, vec3s from, vec3s to)
{
    vec3s aside = glms_vec3_scale_as(glms_vec3_cross(glms_vec3_sub(to, from), AT(0, 0, 1)), 0.13F);
    shape_face(mesh, glms_vec3_add(from, aside), glms_vec3_add(to, aside), glms_vec3_sub(to, aside),
               glms_vec3_sub(from, aside));
}

// Spun from the top of the wall, toward its western end.
void prop_cobweb(MeshBuilder *mesh)
{
    static const Corner ANCHORS[] = {{-47, 52}, {-30, 42}, {-10, 54}, {6, 72},  {14, 96},
                                     {-12, 98}, {-32, 98}, {-47, 96}, {-48, 74}};
    enum { SPOKES = G_N_ELEMENTS(ANCHORS), TURNS = 7 };
    const vec3s hub = AT(-25, 77, -43.5F);
    shape_paint(mesh, 0xB8C8D8);
    for (int i = 0; i < SPOKES; i++) {
        vec3s end = AT(ANCHORS[i].x, ANCHORS[i].y, -47);
        vec3s next = AT(ANCHORS[(i + 1) % SPOKES].x, ANCHORS[(i + 1) % SPOKES].y, -47);
        strand(mesh, hub, end);
        for (int turn = 1; turn <= TURNS; turn++) {
            vec3s from = glms_vec3_lerp(hub, end, 0.11F * (float)turn);
            vec3s to = glms_vec3_lerp(hub, next, 0.11F * (float)turn);
            vec3s sag = glms_vec3_lerp(hub, glms_vec3_center(from, to), 0.88F);
            if (turn < 4 || shape_chance(i, turn) > 0.2F) {
                strand(mesh, from, sag);
                strand(mesh, sag, to);
            }
        }
    }
}

// The wall cannot be cut, so the surround stands out from it, round a dark back.
void prop_niche(MeshBuilder *mesh)
{
    enum { STONES = 4 };
    const float spring = 56;
    const float front = -42.6F;
    MeshMark half = shape_mark(mesh);
    for (int i = 0; i < STONES; i++) {
        vec2s from = {{cosf(GLM_PI_2f * (float)i / STONES), sinf(GLM_PI_2f * (float)i / STONES)}};
        vec2s to = {
            {cosf(GLM_PI_2f * (float)(i + 1) / STONES), sinf(GLM_PI_2f * (float)(i + 1) / STONES)}};
        mesh_use(mesh, MATERIAL_TRIM, i % 2 ? 1.25F : 1);
        PRISM(mesh, WALL, front, 0, {16 * from.x, spring + 16 * from.y},
              {22 * from.x, spring + 22 * from.y}, {22 * to.x, spring + 22 * to.y},
              {16 * to.x, spring + 16 * to.y});
    }
    shape_box(mesh, AT(16, 34, WALL), AT(21.5F, spring - 2, front),
              FACE_SOUTH | FACE_EAST | FACE_WEST);
    shape_box(mesh, AT(15.4F, spring - 2, WALL), AT(23, spring, -42.1F), FACES_ON_WALL);
    shape_box(mesh, AT(14, 25, WALL), AT(19, 30, -44), FACES_ON_WALL & ~FACE_TOP);
    shape_mirror(mesh, half);
    PRISM(mesh, WALL, -42, 0.8F, {-24, 30}, {24, 30}, {24, 34}, {-24, 34});
    shape_darken(mesh, half, AT(0, 0, -43), AT(0, 0, -49), 0.35F);
    MeshMark back = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_UPPER, 0.3F);
    FLAT(mesh, -49.3F, {-17, 33}, {17, 33}, {17, 62}, {8, 73}, {-8, 73}, {-17, 62});
    shape_darken(mesh, back, AT(0, 33, 0), AT(0, 66, 0), 0.1F);
}

void prop_ossuary(MeshBuilder *mesh)
{
    prop_niche(mesh);
    MeshMark bones = shape_mark(mesh);
    for (int row = 0; row < 3; row++) {
        float y = 34 + 12 * (float)row;
        int count = row == 2 ? 2 : 3;
        part_bone(mesh, AT(-15.5F, y + 1, -45), AT(4, y + 1.6F, -44.4F));
        part_bone(mesh, AT(-3, y + 2.6F, -45.6F), AT(15.5F, y + 1.4F, -44.6F));
        for (int i = 0; i < count; i++) {
            MeshMark skull = shape_mark(mesh);
            part_skull(mesh, false);
            PLACE(mesh, skull, AT(9.8F * ((float)i - (float)(count - 1) / 2), y + 2.4F, -47.2F),
                  .yaw = 40 * shape_chance(row, i) - 20, .roll = 24 * shape_chance(i, row + 9) - 12,
                  .scale = 1.45F);
        }
    }
    shape_darken(mesh, bones, AT(0, 0, -44), AT(0, 0, -48), 0.3F);
}

void prop_inscription(MeshBuilder *mesh)
{
    shape_paint(mesh, 0x90989C);
    PRISM(mesh, WALL, -46.5F, 1.5F, {-20, 38}, {20, 38}, {20, 68}, {13, 74}, {-13, 74}, {-20, 68});
    shape_paint(mesh, PAINT_BRASS);
    MeshMark studs = shape_mark(mesh);
    part_stud(mesh, AT(16.5F, 41.5F, -46.5F), 1.1F);
    part_stud(mesh, AT(16.5F, 66, -46.5F), 1.1F);
    shape_mirror(mesh, studs);
    shape_paint(mesh, 0x282420);
    part_writing(mesh, AT(-14.2F, 43.5F, -46.4F), 3.2F, 9, 5);
}

// Mountains over a lake, at sunset.
static void landscape(MeshBuilder *mesh, float z)
{
    MeshMark sky = shape_mark(mesh);
    shape_cloth(mesh, 0xD09858);
    shape_rectangle(mesh, AT(-19, 54, z), 38, 18);
    for (guint i = sky.vertex; i < mesh->vertices->len; i++) {
        Vertex *vertex = &g_array_index(mesh->vertices, Vertex, i);
        vertex->tint = vertex->position.y > 0.6F ? AT(0.08F, 0.16F, 0.3F) : vertex->tint;
    }
    shape_cloth(mesh, 0xF0DCA0);
    shape_disc(mesh, AT(4, 60, z + 0.1F), 3, 3, 10);
    shape_cloth(mesh, 0x585470);
    FLAT(mesh, z + 0.2F, {-19, 54}, {4, 54}, {-3, 61}, {-6, 60}, {-11, 67}, {-19, 59});
    FLAT(mesh, z + 0.2F, {3, 54}, {19, 54}, {19, 60}, {14, 63.5F});
    shape_cloth(mesh, 0x4C6474);
    shape_rectangle(mesh, AT(-19, 44, z), 38, 10);
    shape_cloth(mesh, 0xC8A868);
    FLAT(mesh, z + 0.1F, {4, 46}, {5.6F, 54}, {2.4F, 54});
    shape_cloth(mesh, 0x28382A);
    FLAT(mesh, z + 0.3F, {-19, 44}, {3, 44}, {-8, 49}, {-19, 51});
    for (int i = 0; i < 3; i++) {
        float x = -16 + 4 * (float)i;
        FLAT(mesh, z + 0.3F, {x - 2, 48}, {x + 2, 48}, {x, 60 - 2.4F * (float)i});
    }
}

void prop_painting(MeshBuilder *mesh)
{
    landscape(mesh, -47.6F);
    MeshMark half = shape_mark(mesh);
    shape_paint(mesh, PAINT_BRASS);
    PRISM(mesh, WALL, -45.5F, 1.1F, {18.5F, 42}, {22, 42}, {22, 74}, {18.5F, 74});
    shape_paint(mesh, PAINT_GOLD);
    part_stud(mesh, AT(20.3F, 42.7F, -45.8F), 3.2F);
    part_stud(mesh, AT(20.3F, 73.3F, -45.8F), 3.2F);
    shape_paint(mesh, PAINT_LEATHER);
    shape_rod(mesh, AT(12, 74, -48.5F), AT(0, 82, -48.5F), 0.3F);
    shape_mirror(mesh, half);
    shape_paint(mesh, PAINT_BRASS);
    part_stud(mesh, AT(0, 82, -48.5F), 1.1F);
    PRISM(mesh, WALL, -45.6F, 1.1F, {-21, 41}, {21, 41}, {21, 44.5F}, {-21, 44.5F});
    PRISM(mesh, WALL, -45.6F, 1.1F, {-21, 71.5F}, {21, 71.5F}, {21, 75}, {-21, 75});
}

// Clouded glass, with slanting gleams.
static SheetPoint on_glass(float across, float up)
{
    float y = -cosf(GLM_PIf * up);
    float x = (2 * across - 1) * sqrtf(fmaxf(1 - y * y, 0));
    float gleam = fmaxf(sinf(5 * x - 6 * y + 2), 0);
    return (SheetPoint){AT(12 * x, 55 + 19 * y, -47.4F), 0.5F + 0.25F * y + gleam * gleam};
}

void prop_mirror(MeshBuilder *mesh)
{
    enum { SEGMENTS = 8 };
    shape_paint(mesh, 0x7C9CC4);
    shape_sheet(mesh, 8, 12, on_glass);
    Knot frame[SEGMENTS + 1];
    for (int i = 0; i <= SEGMENTS; i++) {
        float angle = GLM_PIf * (float)i / SEGMENTS;
        frame[i] = (Knot){12.8F * sinf(angle), 55 - 19.8F * cosf(angle), -47.6F, i % 2 ? 1.6F : 2};
    }
    MeshMark half = shape_mark(mesh);
    shape_paint(mesh, PAINT_BRASS);
    shape_tube(mesh, 5, frame, SEGMENTS + 1);
    shape_hoop(mesh, AT(6, 76.5F, -47.4F), 2.2F, 0.8F, 6);
    part_stud(mesh, AT(14, 55, -47), 2.6F);
    shape_mirror(mesh, half);
    shape_paint(mesh, PAINT_GOLD);
    PRISM(mesh, WALL, -45, 1.4F, {0, 72.5F}, {3.8F, 77}, {0, 84}, {-3.8F, 77});
    PRISM(mesh, WALL, -45, 1.2F, {0, 30}, {3.2F, 35}, {0, 37.5F}, {-3.2F, 35});
}

enum { TAPESTRY_COLUMNS = 12 };

// Its hem is ragged, and one corner is torn away.
static SheetPoint on_tapestry(float across, float up)
{
    int column = (int)lroundf(TAPESTRY_COLUMNS * across);
    float hem = 24 + 11 * shape_chance(column, 3) + 70 * fmaxf(across - 0.68F, 0);
    float wave = cosf(4 * GLM_PIf * across) * (1 - 0.6F * up);
    float stain = shape_chance(column, (int)lroundf(4 * up));
    return (SheetPoint){AT(56 * across - 28, glm_lerp(hem, 86, up), -47 + 0.8F * wave),
                        0.6F + 0.2F * up + 0.2F * wave + 0.3F * stain};
}

// Too faded to tell what it showed.
void prop_tapestry(MeshBuilder *mesh)
{
    shape_cloth(mesh, 0x606858);
    shape_sheet(mesh, TAPESTRY_COLUMNS, 4, on_tapestry);
    shape_cloth(mesh, 0x70584C);
    shape_rectangle(mesh, AT(-27, 78, -46.2F), 54, 3);
    for (int i = 0; i < 7; i++) {
        int row = i / 4;
        shape_cloth(mesh, i % 2 ? 0x787058 : 0x4C5860);
        shape_disc(mesh, AT(13 * (float)(i % 4) - 19.5F, 67 - 18 * (float)row, -46.1F), 5, 8, 4);
    }
    mesh_use(mesh, MATERIAL_WOOD, 0.8F);
    shape_rod(mesh, AT(-32, 86, -46.5F), AT(32, 86, -46.5F), 1.2F);
}

// Rows of coloured diamonds on plaster, which depict nothing.
void prop_mural(MeshBuilder *mesh)
{
    static const uint32_t COLOURS[] = {0x38607C, 0x9C7C44, 0x487868, 0x844838};
    enum { COLUMNS = 8, ROWS = 5 };
    shape_paint(mesh, 0x38485C);
    PRISM(mesh, WALL, -47.6F, 0, {-35, 32}, {35, 32}, {35, 78}, {-35, 78});
    shape_paint(mesh, 0x989280);
    shape_rectangle(mesh, AT(-32, 35, -47.4F), 64, 40);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        int row = i / COLUMNS;
        int column = i % COLUMNS;
        shape_paint(mesh, COLOURS[(ABS(row - 2) + ABS(2 * column - 7) / 2) % 4]);
        shape_disc(mesh, AT(8 * (float)column - 28, 39 + 8 * (float)row, -47.2F), 3.9F, 3.9F, 4);
    }
}

void prop_leaning_ladder(MeshBuilder *mesh)
{
    MeshMark all = shape_mark(mesh);
    mesh_use(mesh, MATERIAL_WOOD, 1.5F);
    shape_rod(mesh, AT(9, 0, 0), AT(7.5F, 82, 0), 1.3F);
    shape_mirror(mesh, all);
    for (int i = 1; i < 8; i++) {
        shape_rod(mesh, AT(-10, 10.5F * (float)i, 0), AT(10, 10.5F * (float)i, 0), 0.9F);
    }
    PLACE(mesh, all, AT(0, 0, -43.2F), .pitch = -3.6F, .roll = 3);
}
