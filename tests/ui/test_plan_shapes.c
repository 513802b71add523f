// Round rooms, `wall:` lines and heights on a plan.
#include "ui/plan/plan.h"
#include "ui/ui_testing.h"

#define HALL "dungeon 2\nlevel: A\n.......\n.......\n.......\n...@...\n.......\n.......\n.......\n"

enum { CELL = 40, PICTURE = 9 * CELL };

static Plan plan_of(const Game *game)
{
    return (Plan){game, .box = {0, 0, PICTURE, PICTURE}, .cell = CELL, .origin_x = CELL,
                  .origin_y = CELL};
}

static cairo_surface_t *draw(const char *map)
{
    g_auto(World) world = world_open(map);
    cairo_surface_t *picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, PICTURE, PICTURE);
    g_autoptr(cairo_t) cr = cairo_create(picture);
    Plan plan = plan_of(world.game);
    plan_draw(cr, &plan);
    cairo_surface_flush(picture);
    return picture;
}

// x and y are in cells.
static bool shows(cairo_surface_t *picture, double x, double y, Colour colour)
{
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(picture);
    return pixels[(int)((y + 1) * CELL) * PICTURE + (int)((x + 1) * CELL)] == colour_pixel(colour);
}

static void a_round_room_is_a_circle_of_ink(void **state)
{
    (void)state;
    g_autoptr(cairo_surface_t) picture = draw(HALL "0,0-6,6 shape: round\n");
    for (int degrees = 0; degrees < 360; degrees++) {
        double x = cos(degrees * G_PI / 180);
        double y = sin(degrees * G_PI / 180);
        assert_true(shows(picture, 3.5 + 3.5 * x, 3.5 + 3.5 * y, COLOUR_INK));
        assert_false(shows(picture, 3.5 + 3.35 * x, 3.5 + 3.35 * y, COLOUR_INK));
        assert_false(shows(picture, 3.5 + 3.65 * x, 3.5 + 3.65 * y, COLOUR_PAPER));
    }
}

static void a_wall_is_drawn_where_it_stands_and_hides_what_is_behind(void **state)
{
    (void)state;
    g_autoptr(cairo_surface_t) picture = draw(HALL "wall: 0,3.3 3.3,0\nwall: 0,1.2 1.2,0\n");
    for (int i = 2; i < 30; i++) {
        double x = i / 10.0 + 0.04;
        assert_true(shows(picture, x, 3.3 - x, COLOUR_INK));
        assert_false(shows(picture, x + 0.15, 3.45 - x, 0));
        assert_false(shows(picture, x + 0.15, 3.45 - x, COLOUR_INK));
        assert_true(x < 0.5 || x > 2.8 || shows(picture, x - 0.15, 3.15 - x, 0));
    }
    assert_true(shows(picture, 0.6, 0.6, 0));
}

static bool lists(const char *map, Symbol symbol)
{
    g_auto(World) world = world_open(map);
    Plan plan = plan_of(world.game);
    return plan_symbols(&plan) >> symbol & 1;
}

static void the_legend_lists_the_maps_props_and_no_dressing(void **state)
{
    (void)state;
    assert_true(lists(HALL "1,1 prop: chest\n", SYMBOL_FURNISHING));
    assert_true(lists(HALL "1,0 prop: banner\n", SYMBOL_WALL_FEATURE));
    assert_false(lists(HALL, SYMBOL_FURNISHING) || lists(HALL, SYMBOL_WALL_FEATURE));
}

static void the_legend_lists_steps_ledges_and_ladders(void **state)
{
    (void)state;
    assert_true(lists(HALL "1,1 floor: 0.25\n", SYMBOL_STEP));
    assert_false(lists(HALL "1,1 floor: 0.25\n", SYMBOL_LEDGE));
    assert_true(lists(HALL "1,1 floor: -0.5\n", SYMBOL_LEDGE));
    assert_true(lists(HALL "1,1 floor: 1\n1,2 ladder: north\n", symbol_of_prop(PROP_LADDER)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_room_is_a_circle_of_ink),
        cmocka_unit_test(a_wall_is_drawn_where_it_stands_and_hides_what_is_behind),
        cmocka_unit_test(the_legend_lists_the_maps_props_and_no_dressing),
        cmocka_unit_test(the_legend_lists_steps_ledges_and_ladders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
