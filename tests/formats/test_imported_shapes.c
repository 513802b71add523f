// The heights, shapes, themes and skies that importers choose.
#include "support/imports.h"
#include "support/reading.h"

#include "base/random.h"
#include "dungeon/step.h"

static void a_rotunda_is_a_round_room_with_a_dome(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = import_file(FIXTURES "watabou/well.json", NULL);
    Zoning zoning = level_zoning(dungeon_level(dungeon, 0), (Point){6, 3});
    assert_memory_equal(&zoning.round->area, (&(Area){{4, 1}, 5, 5}), sizeof(Area));
    assert_int_equal(zoning.vault->value, VAULT_DOME);
}

static void append_steps(GString *doors, Point at, Direction down)
{
    g_string_append_printf(doors, "%s{\"x\":%d,\"y\":%d,\"type\":9,\"dir\":{\"x\":%d,\"y\":%d}}",
                           doors->len ? "," : "", at.x, at.y, direction_offset(down).x,
                           direction_offset(down).y);
}

static Dungeon *watabou_with(const char *rects, const GString *doors)
{
    g_autofree char *text = g_strdup_printf("{\"rects\":[%s],\"doors\":[%s]}", rects, doors->str);
    return dungeon_from_text(text);
}

static void steps_lead_down_the_way_that_they_point(void **state)
{
    (void)state;
    g_autoptr(GString) doors = g_string_new(NULL);
    append_steps(doors, (Point){1, 0}, EAST);
    append_steps(doors, (Point){4, 0}, EAST);
    append_steps(doors, (Point){6, 0}, WEST);
    g_autoptr(Dungeon) dungeon = watabou_with("{\"x\":0,\"y\":0,\"w\":8,\"h\":1}", doors);
    const int heights[] = {0, -25, -50, -50, -75, -100, -75, -50};
    for (int x = 0; x < 8; x++) {
        assert_int_equal(level_floor_height(dungeon_level(dungeon, 0), (Point){x, 0}), heights[x]);
    }
    assert_int_equal(dungeon->warnings->len, 0);
}

// Corridors on a lattice, with steps that point any way.
static Dungeon *random_lattice(Random *random, int side)
{
    g_autoptr(GString) rects = g_string_new("{\"x\":0,\"y\":0,\"w\":1,\"h\":1}");
    g_autoptr(GString) doors = g_string_new(NULL);
    for (int i = 0; i < side * side; i++) {
        Point at = {i % side, i / side};
        bool is_passage = at.x % 2 != at.y % 2;
        if ((at.x % 2 && at.y % 2) || (is_passage && random_below(random, 3) == 0)) {
            continue;
        }
        g_string_append_printf(rects, ",{\"x\":%d,\"y\":%d,\"w\":1,\"h\":1}", at.x, at.y);
        if (random_below(random, is_passage ? 2 : 20) == 0) {
            append_steps(doors, at,
                         direction_turn(at.x % 2 ? EAST : NORTH, 2 * random_below(random, 2)));
        }
    }
    return watabou_with(rects->str, doors);
}

static void steps_never_block_a_way(void **state)
{
    (void)state;
    Random random = {1};
    int uneven = 0;
    for (int round = 0; round < 300; round++) {
        g_autoptr(Dungeon) dungeon = random_lattice(&random, 7);
        const Level *level = dungeon_level(dungeon, 0);
        uneven += level->zones->len > 0;
        for (int i = 0; i < 7 * 7 * DIRECTION_COUNT; i++) {
            Point at = {i % 7, i / 7 % 7};
            Direction way = (Direction)(i / (7 * 7));
            assert_true(level_cell(level, at).floor == FLOOR_ROCK ||
                        step_can_cross(level, at, way) == step_is_clear(level, at, way));
        }
    }
    assert_in_range(uneven, 150, 299);
}

static void donjon_caverns_are_caves_and_circles_keep_their_floor(void **state)
{
    (void)state;
    g_autoptr(Dungeon) dungeon = dungeon_from_text(
        "{\"settings\":{\"dungeon_layout\":\"Cavernous\"},\"cells\":[[2,2,2,2,2,4,2,2,2],"
        "[2,2,2,2,2,0,2,2,2],[2,2,2,2,2,0,2,2,2],[2,2,2,2,2],[2,2,2,2,2]],\"rooms\":["
        "{\"shape\":\"circle\",\"west\":0,\"north\":0,\"east\":4,\"south\":4},"
        "{\"shape\":\"circle\",\"west\":6,\"north\":0,\"east\":8,\"south\":2},"
        "{\"shape\":\"circle\",\"west\":6,\"north\":0,\"east\":99,\"south\":2}]}");
    const Level *level = dungeon_level(dungeon, 0);
    assert_string_equal(dungeon->theme, "cave");
    assert_int_equal(level->counts.floor_cells, 25 + 1 + 9);
    assert_null(level_zoning(level, (Point){2, 2}).round);
    assert_int_equal(level_zoning(level, (Point){2, 2}).vault->value, VAULT_DOME);
    assert_non_null(level_zoning(level, (Point){7, 1}).round);
    assert_warned(dungeon, "circular rooms keep the square floor");
}

typedef enum Terrain { CITY, WALLED_CITY, WALLED_MARSH, ROOMS, NOISE, EMPTY } Terrain;
enum { MAP_SIDE = 48 };

static char terrain_at(Terrain terrain, int x, int y)
{
    bool is_border = MIN(x, y) == 0 || MAX(x, y) == MAP_SIDE - 1;
    bool is_block = x % 16 >= 6 && y % 16 >= 6;
    switch (terrain) {
    case CITY:
        return is_block ? '@' : '.';
    case WALLED_CITY:
        return is_block || is_border ? 'T' : '.';
    case WALLED_MARSH:
        return (char)(is_block || is_border ? 'T' : x < 6 ? 'S' : '.');
    case ROOMS:
        return (x % 8 == 4) != (y % 8 == 4) ? '@' : '.';
    case NOISE:
        return random_at(x, y, 0) % 10 == 0 ? '@' : '.';
    case EMPTY:
        break;
    }
    return '.';
}

static void only_towns_and_landscapes_get_a_sky(void **state)
{
    (void)state;
    for (Terrain terrain = CITY; terrain <= EMPTY; terrain++) {
        g_autoptr(GString) text = g_string_new("type octile\nheight 48\nwidth 48\nmap\n");
        for (int i = 0; i < MAP_SIDE * MAP_SIDE; i++) {
            g_string_append_c(text, terrain_at(terrain, i % MAP_SIDE, i / MAP_SIDE));
            g_string_append(text, (i + 1) % MAP_SIDE ? "" : "\n");
        }
        g_autoptr(Dungeon) dungeon = dungeon_from_text(text->str);
        assert_int_equal(dungeon_level(dungeon, 0)->ceiling,
                         terrain == CITY || terrain == WALLED_MARSH ? CEILING_SKY : CEILING_AUTO);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rotunda_is_a_round_room_with_a_dome),
        cmocka_unit_test(steps_lead_down_the_way_that_they_point),
        cmocka_unit_test(steps_never_block_a_way),
        cmocka_unit_test(donjon_caverns_are_caves_and_circles_keep_their_floor),
        cmocka_unit_test(only_towns_and_landscapes_get_a_sky),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
