// Reads back what `export` writes as glTF.
#include "support/quick_themes.h"
#include "support/testing.h"

#include <cglm/ray.h>
#include <cglm/struct/affine.h>
#include <cglm/struct/quat.h>

#include "base/random.h"
#include "image/image.h"
#include "platform/file.h"

static const char VAULT[] = "dungeon 2\nlevel: Vault\nfacing: east\n"
                            "#############\n"
                            "#@..D...?...#\n"
                            "#.###D###...#\n"
                            "#.###.#######\n"
                            "#############\n"
                            "1,3 key: brass\n4,1 lock: brass\n"
                            "6,1 lever: north toggles 5,2; opens 8,1\n"
                            "2,1 prop: barrel south\n5,3 prop: barrel east\n"
                            "10,2 prop: sarcophagus north\n"
                            "3,1 note: A draught\n3,1 spoiler: The butler did it\n"
                            "10,1 note: Hoard\n";

typedef struct Glb {
    char *bytes;
    size_t size;
    const char *buffer;
    json_t *root;
} Glb;

static void glb_clear(Glb *glb)
{
    g_free(glb->bytes);
    json_decref(glb->root);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Glb, glb_clear)

static uint32_t word_at(const char *bytes)
{
    uint32_t word = 0;
    memcpy(&word, bytes, sizeof word);
    return word;
}

// `option` may be NULL.
static Glb export_map(const char *map, const char *option)
{
    const char *out = scratch_path("level.glb");
    g_auto(Run) run = run_program("export", map, "--out", out, option);
    assert_int_equal(run.status, 0);
    assert_int_equal(strstr(run.err, "--reveal") == NULL, g_strcmp0(option, "--reveal") == 0);
    Glb glb = {0};
    glb.bytes = file_read(out, FILE_MAX_BYTES, &glb.size, NULL);
    assert_memory_equal(glb.bytes, "glTF\2\0\0", 8);
    assert_int_equal(word_at(glb.bytes + 8), glb.size);
    uint32_t length = word_at(glb.bytes + 12);
    glb.root = json_loadb(glb.bytes + 20, length, 0, NULL);
    assert_non_null(glb.root);
    glb.buffer = glb.bytes + 28 + length;
    return glb;
}

// In a flat theme, since compressing the textures of a real one is most of an export.
static Glb export_text(const char *text, const char *option)
{
    g_autofree char *theme = g_path_get_basename(quick_theme_flat());
    g_autofree char *themed =
        g_strconcat("dungeon 2\ntheme: ", theme, text + strlen("dungeon 2"), NULL);
    return export_map(scratch_file("map.dungeon", themed), option);
}

static json_t *item(const Glb *glb, const char *array, const json_t *index)
{
    return json_array_get(json_object_get(glb->root, array), (size_t)json_integer_value(index));
}

static size_t number(const json_t *object, const char *key)
{
    return (size_t)json_integer_value(json_object_get(object, key));
}

static json_t *find_node(const Glb *glb, const char *prefix)
{
    const json_t *nodes = json_object_get(glb->root, "nodes");
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        json_t *node = json_array_get(nodes, i);
        if (g_str_has_prefix(json_string_value(json_object_get(node, "name")), prefix)) {
            return node;
        }
    }
    return NULL;
}

static bool mentions(const json_t *value, const char *part)
{
    char *text = json_dumps(value, JSON_COMPACT);
    assert_non_null(text);
    bool found = strstr(text, part);
    free(text);
    return found;
}

static mat4s matrix_of(const json_t *node)
{
    vec3s place = GLMS_VEC3_ZERO_INIT;
    versors rotation = GLMS_QUAT_IDENTITY_INIT;
    for (size_t i = 0; i < json_array_size(json_object_get(node, "translation")); i++) {
        place.raw[i] =
            (float)json_number_value(json_array_get(json_object_get(node, "translation"), i));
    }
    for (size_t i = 0; i < json_array_size(json_object_get(node, "rotation")); i++) {
        rotation.raw[i] =
            (float)json_number_value(json_array_get(json_object_get(node, "rotation"), i));
    }
    return glms_mat4_mul(glms_translate_make(place), glms_quat_mat4(rotation));
}

static const char *view_of(const Glb *glb, const json_t *accessor, size_t *stride)
{
    const json_t *view = item(glb, "bufferViews", json_object_get(accessor, "bufferView"));
    *stride = number(view, "byteStride");
    return glb->buffer + number(view, "byteOffset") + number(accessor, "byteOffset");
}

static void add_corners(const Glb *glb, const json_t *primitive, mat4s matrix, GArray *corners)
{
    const json_t *indices = item(glb, "accessors", json_object_get(primitive, "indices"));
    const json_t *places = item(
        glb, "accessors", json_object_get(json_object_get(primitive, "attributes"), "POSITION"));
    size_t stride = 0;
    size_t width = number(indices, "componentType") == 5123 ? 2 : 4;
    const char *index_bytes = view_of(glb, indices, &stride);
    const char *place_bytes = view_of(glb, places, &stride);
    for (size_t i = 0; i < number(indices, "count"); i++) {
        uint32_t index = 0;
        memcpy(&index, index_bytes + i * width, width);
        assert_true(index < number(places, "count"));
        vec3s place;
        memcpy(&place, place_bytes + index * stride, sizeof place);
        place = glms_mat4_mulv3(matrix, place, 1);
        g_array_append_val(corners, place);
    }
}

static void add_nodes(const Glb *glb, const json_t *indices, mat4s outer, GArray *corners)
{
    for (size_t i = 0; i < json_array_size(indices); i++) {
        const json_t *node = item(glb, "nodes", json_array_get(indices, i));
        mat4s matrix = glms_mat4_mul(outer, matrix_of(node));
        const json_t *mesh = json_object_get(node, "mesh");
        const json_t *primitives =
            mesh ? json_object_get(item(glb, "meshes", mesh), "primitives") : NULL;
        for (size_t j = 0; j < json_array_size(primitives); j++) {
            add_corners(glb, json_array_get(primitives, j), matrix, corners);
        }
        add_nodes(glb, json_object_get(node, "children"), matrix, corners);
    }
}

// Three vec3s for each triangle, in metres.
static GArray *triangles_of(const Glb *glb)
{
    GArray *corners = g_array_new(FALSE, FALSE, sizeof(vec3s));
    add_nodes(glb, json_object_get(item(glb, "scenes", NULL), "nodes"), glms_mat4_identity(),
              corners);
    return corners;
}

// The distance to the nearest face that is turned toward the ray.
static float cast(const GArray *corners, vec3s from, vec3s way)
{
    float nearest = INFINITY;
    for (guint i = 0; i < corners->len; i += 3) {
        vec3s *t = &g_array_index(corners, vec3s, i);
        vec3s normal = glms_vec3_cross(glms_vec3_sub(t[1], t[0]), glms_vec3_sub(t[2], t[0]));
        float distance = 0;
        if (glms_vec3_dot(normal, way) < 0 &&
            glm_ray_triangle(from.raw, way.raw, t[0].raw, t[1].raw, t[2].raw, &distance)) {
            nearest = fminf(nearest, distance);
        }
    }
    return nearest;
}

static float east_end(const Glb *glb)
{
    g_autoptr(GArray) corners = triangles_of(glb);
    float end = 0;
    for (guint i = 0; i < corners->len; i++) {
        end = fmaxf(end, g_array_index(corners, vec3s, i).x);
    }
    return end;
}

static void things_are_named_nodes_in_metres(void **state)
{
    (void)state;
    g_auto(Glb) glb = export_text(VAULT, NULL);
    assert_null(json_object_get(glb.root, "extensionsRequired"));
    assert_non_null(find_node(&glb, "ceiling 0,0"));
    assert_true(mentions(find_node(&glb, "camera"), "\"camera\":0"));
    assert_true(mentions(find_node(&glb, "light 1,3"), "KHR_lights_punctual"));
    assert_true(mentions(find_node(&glb, "start"), "\"translation\":[4.5,0.0,4.5]"));
    assert_near(matrix_of(find_node(&glb, "start")).m20, -1, 1e-5); // its -Z points east
    assert_true(mentions(find_node(&glb, "key 1,3"), "\"key\":\"brass\""));
    assert_true(
        mentions(find_node(&glb, "lever 6,1 north"), "\"cell\":[5,2],\"action\":\"toggles\""));
    assert_true(mentions(find_node(&glb, "note 3,1"), "A draught"));
    assert_true(json_equal(json_object_get(find_node(&glb, "barrel 2,1"), "mesh"),
                           json_object_get(find_node(&glb, "barrel 5,3"), "mesh")));

    const json_t *door = find_node(&glb, "door 4,1");
    assert_true(mentions(door, "\"lock\":\"brass\""));
    mat4s hinge = glms_mat4_mul(matrix_of(door), matrix_of(find_node(&glb, "door 4,1 swing")));
    assert_near(hinge.m30, 13.5, 0.1);
    assert_near(fabs(hinge.m32 - 4.5), 1.095, 0.01); // at a jamb
}

static void a_shut_door_stops_rays_from_both_sides_and_an_open_one_neither(void **state)
{
    (void)state;
    for (int is_open = 0; is_open < 2; is_open++) {
        g_autofree char *text = g_strconcat(VAULT, is_open ? "4,1 state: open\n" : "", NULL);
        g_auto(Glb) glb = export_text(text, NULL);
        g_autoptr(GArray) corners = triangles_of(&glb);
        for (int sign = -1; sign <= 1; sign += 2) {
            float distance = cast(corners, (vec3s){{13.5F - 2 * (float)sign, 1.7F, 4.31F}},
                                  (vec3s){{(float)sign, 0, 0}});
            assert_true(is_open ? distance > 4 : distance < 2.1F);
        }
    }
}

static void secrets_need_reveal(void **state)
{
    (void)state;
    static const char *const SECRETS[] = {"butler", "Hoard", "sarcophagus 10,2", "secret door",
                                          "[8,1]"};
    g_auto(Glb) plain = export_text(VAULT, NULL);
    g_auto(Glb) revealed = export_text(VAULT, "--reveal");
    for (size_t i = 0; i < G_N_ELEMENTS(SECRETS); i++) {
        assert_false(mentions(plain.root, SECRETS[i]));
        assert_true(mentions(revealed.root, SECRETS[i]));
    }
    assert_near(east_end(&plain), 24, 0.5);
    assert_near(east_end(&revealed), 36, 0.5);
}

static void a_room_that_only_a_secret_teleporter_reaches_is_secret(void **state)
{
    (void)state;
    g_auto(Glb) glb = export_text(
        "dungeon 2\nlevel: A\n#########\n#@.?T#..#\n#########\n4,1 teleporter: 6,1\n", NULL);
    assert_near(east_end(&glb), 9, 0.5);
}

static void a_painted_floor_is_embedded_without_its_secret_room(void **state)
{
    (void)state;
    g_autoptr(Image) white = image_new(8 * 16, 3 * 16);
    memset(white->pixels, 255, (size_t)white->width * (size_t)white->height * 4);
    assert_true(image_write_png(white, scratch_path("floor.png"), NULL));
    for (int reveal = 0; reveal < 2; reveal++) {
        g_auto(Glb) glb =
            export_text("dungeon 2\nlevel: A\npicture: floor.png\n########\n#@.?...#\n########\n",
                        reveal ? "--reveal" : NULL);
        const json_t *images = json_object_get(glb.root, "images");
        size_t index = 0;
        while (!mentions(json_array_get(images, index), "painting")) {
            index++;
        }
        const json_t *view =
            item(&glb, "bufferViews", json_object_get(json_array_get(images, index), "bufferView"));
        g_autoptr(Image) painting =
            image_decode(glb.buffer + number(view, "byteOffset"), number(view, "byteLength"),
                         (ImageLimits){.max_side = 128}, NULL);
        const uint8_t *row = painting->pixels + (size_t)painting->width * 4 * 24;
        assert_true(row[(size_t)4 * 24] > 240);
        assert_int_equal(row[(size_t)4 * 88] > 240, reveal);
    }
}

static void the_same_map_gives_the_same_bytes(void **state)
{
    (void)state;
    const char *map = scratch_file("map.dungeon", VAULT);
    g_auto(Glb) first = export_map(map, "--reveal");
    g_auto(Glb) second = export_map(map, "--reveal");
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.bytes, second.bytes, first.size);
}

static void rooms_are_closed(void **state)
{
    (void)state;
    static const char *const KINDS[] = {
        "", "theme: cave", "shape: round", "vault: groin", "vault: dome", "vault: barrel"};
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++) {
        // The room lies across the border of two chunks.
        g_autofree char *text =
            g_strdup_printf("dungeon 2\nlevel: A\n#####################\n"
                            "#############.......#\n#############.......#\n#############.......#\n"
                            "#@..................#\n#############.......#\n#############.......#\n"
                            "#############.......#\n#####################\n%s%s\n",
                            i ? "13,1-19,7 " : "", KINDS[i]);
        g_auto(Glb) glb = export_text(text, NULL);
        g_autoptr(GArray) corners = triangles_of(&glb);
        int escaped = 0;
        for (int ray = 0; ray < 400; ray++) {
            vec3s way;
            for (int axis = 0; axis < 3; axis++) {
                way.raw[axis] = (float)(random_at(ray, axis, 1) % 20001) - 10000.5F;
            }
            vec3s from = {{(float)(34 + ray % 20), 1.6F, 13.4F}};
            escaped += isinf(cast(corners, from, glms_vec3_normalize(way))) != 0;
        }
        assert_int_equal(escaped, 0);
    }
}

static void too_large_a_level_is_refused_and_exported_in_parts(void **state)
{
    (void)state;
    const char *map = scratch_path("large.dungeon");
    g_auto(Run) made = run_program("generate", "--kind", "maze", "--size", "301x301", "--out", map);
    g_auto(Run) whole = run_program("export", map, "--out", scratch_path("large.glb"));
    assert_int_equal(made.status, 0);
    assert_int_equal(whole.status, 1);
    assert_contains(whole.err, "--area 0,0-180,180");
    g_auto(Glb) part = export_map(map, "--area=29,9-20,0");
    assert_near(east_end(&part), 90, 0.5);
}

static void bad_requests_name_their_cause(void **state)
{
    (void)state;
    const char *map = scratch_file("map.dungeon", VAULT);
    const char *const cases[][3] = {
        {scratch_path("a.obj"), NULL, "must end in .glb or .dd2vtt"},
        {scratch_path("a.glb"), "--area=3,4", "--area takes X,Y-X,Y"},
        {scratch_path("a.glb"), "--area=", "--area takes X,Y-X,Y"},
        {scratch_path("a.glb"), "--area=20,0-30,3", "outside the level"},
        {scratch_path("a.glb"), "--area=0,0-0,0", "no floor to export"},
        {scratch_file("edited.glb", "someone's work"), NULL, "--force"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Run) run = run_program("export", map, "--out", cases[i][0], cases[i][1]);
        assert_int_not_equal(run.status, 0);
        assert_contains(run.err, cases[i][2]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(things_are_named_nodes_in_metres),
        cmocka_unit_test(a_shut_door_stops_rays_from_both_sides_and_an_open_one_neither),
        cmocka_unit_test(secrets_need_reveal),
        cmocka_unit_test(a_room_that_only_a_secret_teleporter_reaches_is_secret),
        cmocka_unit_test(a_painted_floor_is_embedded_without_its_secret_room),
        cmocka_unit_test(the_same_map_gives_the_same_bytes),
        cmocka_unit_test(rooms_are_closed),
        cmocka_unit_test(too_large_a_level_is_refused_and_exported_in_parts),
        cmocka_unit_test(bad_requests_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
