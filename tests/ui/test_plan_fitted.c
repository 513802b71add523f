// Plans of levels whose walls, doors and windows ignore the grid.
#include "dungeon/fit/fitting.h"
#include "dungeon/fit/segment.h"
#include "support/random_drawing.h"
#include "ui/automap/automap.h"
#include "ui/automap/automap_state.h"
#include "ui/ui_testing.h"

#define HALL                                                                                       \
    "dungeon 2\nlevel: A\nfacing: east\nsteps: fitted\n......\n......\n..@...\n......\n......\n"
// A slanting wall, x = 3 + y / 5, with a gap from y = 1.5 to 3.5.
#define GAP HALL "wall: 3,0 3.3,1.5\nwall: 3.7,3.5 4,5\n"
#define ENDS " 3.3,1.5 3.7,3.5"

enum { CELL = 50 };

typedef struct Drawing {
    cairo_surface_t *image;
    SymbolSet symbols;
} Drawing;

static void drawing_clear(Drawing *drawing)
{
    cairo_surface_destroy(drawing->image);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Drawing, drawing_clear)

static Drawing draw_game(const Game *game, bool reveal)
{
    const Level *level = dungeon_level(game->dungeon, 0);
    Point size = {level->width * CELL, level->height * CELL};
    Drawing drawing = {.image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, size.x, size.y)};
    g_autoptr(cairo_t) cr = cairo_create(drawing.image);
    Plan plan = {game, .reveal = reveal, .box = {0, 0, size.x, size.y}, .cell = CELL};
    drawing.symbols = plan_draw(cr, &plan);
    cairo_surface_flush(drawing.image);
    return drawing;
}

static Drawing draw(const char *map, const char *moves, bool reveal)
{
    g_auto(World) world = world_open(map);
    for (; *moves; moves++) {
        world_press(&world, *moves);
    }
    return draw_game(world.game, reveal);
}

// x and y are in cells.
static bool shows(const Drawing *drawing, double x, double y, Colour colour)
{
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(drawing->image);
    int width = cairo_image_surface_get_width(drawing->image);
    return pixels[(int)(y * CELL) * width + (int)(x * CELL)] == colour_pixel(colour);
}

static bool lists(const Drawing *drawing, Symbol symbol)
{
    return drawing->symbols >> symbol & 1;
}

static void doors_and_windows_are_drawn_where_they_stand(void **state)
{
    (void)state;
    const char *maps[] = {GAP "door:" ENDS "\n", GAP "window:" ENDS "\n"};
    const Symbol symbols[] = {symbol_of_side(SIDE_DOOR), symbol_of_side(SIDE_WINDOW)};
    for (int i = 0; i < 2; i++) {
        g_auto(Drawing) drawing = draw(maps[i], "", false);
        assert_true(lists(&drawing, symbols[i]) && !lists(&drawing, symbols[!i]));
        for (int tenths = 16; tenths < 35; tenths++) {
            double y = tenths / 10.0;
            assert_true(shows(&drawing, 3.05 + y / 5, y, SYMBOLS[symbols[i]].colour));
            for (int x = 3; x <= 4; x++) {
                assert_false(shows(&drawing, x + 0.05, y, SYMBOLS[symbols[i]].colour));
                assert_false(shows(&drawing, x, y, COLOUR_INK));
            }
        }
    }
}

static void an_opened_door_has_the_symbol_that_it_would_on_the_grid(void **state)
{
    (void)state;
    g_auto(Drawing) drawn = draw(GAP "door:" ENDS "\n", "www", false);
    g_auto(Drawing) on_grid =
        draw("dungeon 2\nlevel: A\nfacing: east\n+-+-+-+\n|@D   |\n+-+-+-+\n", "ww", false);
    assert_true(lists(&drawn, symbol_of_side(SIDE_DOOR)));
    assert_int_equal(drawn.symbols, on_grid.symbols);
    g_auto(Drawing) unlocked =
        draw(GAP "door:" ENDS "\n1,2 key: brass\n3,2 lock: west brass\n", "swwfww", false);
    assert_true(lists(&unlocked, SYMBOL_OPEN_DOOR) && !lists(&unlocked, SYMBOL_LOCK));
}

static void a_secret_door_is_wall_until_it_is_found(void **state)
{
    (void)state;
    const char *map = GAP "door:" ENDS " secret door\n";
    g_auto(Drawing) secret = draw(map, "", false);
    g_auto(Drawing) wall = draw(GAP "wall:" ENDS "\n", "", false);
    assert_int_equal(secret.symbols, wall.symbols);
    assert_memory_equal(cairo_image_surface_get_data(secret.image),
                        cairo_image_surface_get_data(wall.image), 4 * 6 * CELL * 5 * CELL);
    g_auto(Drawing) found = draw(map, "fwf", false);
    g_auto(Drawing) revealed = draw(map, "", true);
    assert_true(lists(&found, symbol_of_side(SIDE_SECRET)));
    assert_true(lists(&revealed, symbol_of_side(SIDE_SECRET)));
}

static void the_strip_between_a_wall_and_the_rock_is_not_floor(void **state)
{
    (void)state;
    g_auto(Drawing) drawing =
        draw("dungeon 2\nlevel: A\nsteps: fitted\n#####\n#@..#\n#...#\n#####\n"
             "wall: 1,1 3.7,1 3.7,3 1,3 1,1\n",
             "", true);
    assert_true(shows(&drawing, 3.6, 1.5, COLOUR_PAPER));
    assert_true(shows(&drawing, 3.7, 1.5, COLOUR_INK));
    for (int tenths = 11; tenths < 30; tenths++) {
        assert_false(shows(&drawing, 3.85, tenths / 10.0, COLOUR_PAPER));
        assert_false(shows(&drawing, 4, tenths / 10.0, COLOUR_INK));
    }
}

static void nor_is_one_that_holds_the_middles_of_its_cells(void **state)
{
    (void)state;
    g_auto(Drawing) drawing =
        draw("dungeon 2\nlevel: A\nsteps: fitted\n########\n#@..#..#\n#...#..#\n########\n"
             "wall: 3.3,1 3.3,3\nwall: 5.2,1.2 6.8,1.2 6.8,2.8 5.2,2.8 5.2,1.2\n",
             "", true);
    assert_true(shows(&drawing, 3.15, 1.5, COLOUR_PAPER));
    assert_false(shows(&drawing, 3.6, 1.5, COLOUR_PAPER));
    assert_false(shows(&drawing, 4, 1.5, COLOUR_INK));
    assert_true(shows(&drawing, 5.5, 1.5, COLOUR_PAPER)); // a sealed room is still revealed
}

static void the_walker_is_marked_at_its_stand(void **state)
{
    (void)state;
    g_auto(World) world = world_open(HALL "wall: 2.52,0 2.52,5\n");
    g_auto(Drawing) drawing = draw_game(world.game, false);
    Point stand = fitting_stand(dungeon_level(world.dungeon, 0), (Point){2, 2});
    assert_true(ABS(stand.x - 2500) >= 200);
    // The arrow points east, from a notch 0.17 cells behind its middle.
    double x = (double)stand.x / OUTLINE_UNITS;
    assert_true(shows(&drawing, x - 0.1, 2.5, SYMBOLS[SYMBOL_WALKER].colour));
    assert_true(shows(&drawing, x + 0.2, 2.5, SYMBOLS[SYMBOL_WALKER].colour));
}

// Whether all the samples within 0.2 cells of a point have one owner, so that no wall is near.
static bool find_clear_owner(const Level *level, Point point, Point *owner)
{
    bool is_clear = fitting_owner(level, point, owner);
    for (int i = 0; i < 25 && is_clear; i++) {
        Point near = {point.x + (i % 5 - 2) * FIT_SPACING, point.y + (i / 5 - 2) * FIT_SPACING};
        Point other;
        is_clear = fitting_owner(level, near, &other) && point_equal(other, *owner);
    }
    return is_clear;
}

static void floor_is_shown_where_its_owner_is_explored(void **state)
{
    (void)state;
    int explored = 0;
    int missing = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        g_auto(World) world = {.dungeon = random_drawing(seed)};
        const Level *level = dungeon_level(world.dungeon, 0);
        world.game = game_new(world.dungeon, dungeon_start(world.dungeon, 0));
        world_wander(&world, seed, 150);
        g_auto(Drawing) drawing = draw_game(world.game, false);
        KnownLevel known = known_level(world.game, 0, false);
        for (Point at = {50, 50}; at.y < level->height * OUTLINE_UNITS; at.y += 200) {
            for (at.x = 50; at.x < level->width * OUTLINE_UNITS; at.x += 200) {
                Point owner;
                if (!find_clear_owner(level, at, &owner) ||
                    point_distance_squared(
                        at, fitting_stand(level, world.game->walker.pose.place.at)) < 700 * 700) {
                    continue;
                }
                bool is_floor = shows(&drawing, at.x / 1000.0, at.y / 1000.0, COLOUR_PAPER);
                assert_true(!is_floor || known_is_explored(&known, owner));
                explored += known_is_explored(&known, owner);
                missing += known_is_explored(&known, owner) && !is_floor;
            }
        }
    }
    // Only pieces that are shared with an unexplored cell are left out.
    assert_true(explored > 1000 && missing * 100 < explored);
}

static void a_click_picks_the_cell_on_its_side_of_the_wall(void **state)
{
    (void)state;
    static const AutomapView VIEW = {&KEYS, 800, 450, 0};
    g_auto(World) world = world_open(HALL "wall: 3.22,0 3.22,5\n");
    Logbook *logbook = logbook_new(world.game);
    const double clicks[] = {3.19, 3.25, 1.5};
    const int owners[] = {2, 3, 1};
    for (int i = 0; i < 3; i++) {
        g_autoptr(Automap) automap = automap_new(true);
        automap_open(automap, world.game, logbook, &VIEW);
        for (int n = 0; n < 3; n++) {
            automap_act(automap, ACTION_MAP_ZOOM_IN);
        }
        Plan plan = automap_plan(automap);
        automap_press(automap, plan.origin_x + clicks[i] * plan.cell,
                      plan.origin_y + 1.5 * plan.cell);
        automap_release(automap);
        AutomapRequest request = automap_act(automap, ACTION_ACCEPT);
        assert_int_equal(request.kind, AUTOMAP_TRAVEL);
        assert_true(point_equal(request.place.at, (Point){owners[i], 1}));
    }
    logbook_free(logbook);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doors_and_windows_are_drawn_where_they_stand),
        cmocka_unit_test(an_opened_door_has_the_symbol_that_it_would_on_the_grid),
        cmocka_unit_test(a_secret_door_is_wall_until_it_is_found),
        cmocka_unit_test(the_strip_between_a_wall_and_the_rock_is_not_floor),
        cmocka_unit_test(nor_is_one_that_holds_the_middles_of_its_cells),
        cmocka_unit_test(the_walker_is_marked_at_its_stand),
        cmocka_unit_test(floor_is_shown_where_its_owner_is_explored),
        cmocka_unit_test(a_click_picks_the_cell_on_its_side_of_the_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
