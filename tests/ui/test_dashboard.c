#include "support/painting.h"
#include "ui/master/dashboard.h"
#include "ui/plan/plan.h"
#include "ui/ui_testing.h"

static const char MAP[] = "dungeon 1\n"
                          "level: Top\nfacing: east\n"
                          "############\n"
                          "#@D....H..>#\n"
                          "####?#######\n"
                          "####..######\n"
                          "############\n"
                          "1,1 note: Wet footprints.\n"
                          "5,3 spoiler: A needle trap.\n"
                          "10,1 stairs: Bottom 1,1 east\n"
                          "7,1 pit: Bottom 2,1\n"
                          "level: Bottom\n#####\n#<..#\n#####\n";

typedef struct Evening {
    World world;
    Logbook *logbook;
    Dashboard *dashboard;
    DashboardView view;
} Evening;

static Evening evening_open(const char *map, Size size)
{
    Evening evening = {world_open(map), .dashboard = dashboard_new()};
    master_begin(evening.world.game);
    evening.logbook = logbook_new(evening.world.game);
    evening.view =
        (DashboardView){evening.world.game, evening.logbook, size,
                        (float)paint_scale(size.width, size.height), .has_players_window = true};
    dashboard_reset(evening.dashboard, &evening.view);
    dashboard_update(evening.dashboard, &evening.view);
    return evening;
}

static void evening_clear(Evening *evening)
{
    dashboard_free(evening->dashboard);
    logbook_free(evening->logbook);
    world_clear(&evening->world);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Evening, evening_clear)

static const Size USUAL = {1280, 720};

// The middle of a cell, found by asking the dashboard what is at each pixel.
static Point pixel_of(const Evening *evening, Place wanted)
{
    Point sum = {0, 0};
    int count = 0;
    for (int y = 0; y < evening->view.size.height; y += 4) {
        for (int x = 0; x < evening->view.size.width; x += 4) {
            Place place;
            if (dashboard_cell_at(evening->dashboard, &evening->view, x, y, &place) &&
                place_equal(place, wanted)) {
                sum = (Point){sum.x + x, sum.y + y};
                count++;
            }
        }
    }
    assert_true(count > 0);
    return (Point){sum.x / MAX(1, count), sum.y / MAX(1, count)};
}

static DashboardRequest obey(const Evening *evening, DashboardRequest request)
{
    Events events = {0};
    if (request.kind == DASHBOARD_ACT) {
        assert_true(master_apply(evening->world.game, &request.action, &events, NULL));
    }
    return request;
}

static DashboardRequest drag(const Evening *evening, Point from, Point to)
{
    dashboard_press(evening->dashboard, &evening->view, DASHBOARD_MAIN_BUTTON, from.x, from.y);
    dashboard_move(evening->dashboard, &evening->view, to.x, to.y);
    dashboard_update(evening->dashboard, &evening->view);
    return obey(evening,
                dashboard_release(evening->dashboard, &evening->view, DASHBOARD_MAIN_BUTTON));
}

static DashboardRequest click(const Evening *evening, Point at)
{
    return drag(evening, at, at);
}

static DashboardRequest press(const Evening *evening, char key)
{
    DashboardRequest request;
    dashboard_key(evening->dashboard, &evening->view, key, &request);
    return obey(evening, request);
}

static void point_at(const Evening *evening, Place place)
{
    Point at = pixel_of(evening, place);
    dashboard_move(evening->dashboard, &evening->view, at.x, at.y);
}

static const Panel *painted(const Evening *evening, int *count)
{
    dashboard_update(evening->dashboard, &evening->view);
    return dashboard_panels(evening->dashboard, count);
}

static uint64_t digest(const Evening *evening)
{
    int count = 0;
    const Panel *panels = painted(evening, &count);
    return panels_digest(panels, count);
}

static int pixels_of_colour(const Evening *evening, Colour colour)
{
    int count = 0;
    int found = 0;
    const Panel *panels = painted(evening, &count);
    for (const Panel *panel = panels; panel < panels + count; panel++) {
        for (int i = 0; panel->visible && i < panel->width * panel->height; i++) {
            uint32_t pixel;
            memcpy(&pixel, panel_pixels(panel) + (size_t)4 * i, sizeof pixel);
            found += pixel == colour_pixel(colour);
        }
    }
    return found;
}

// Clicks all the way down a cell's menu, and returns a bit for each action that it asks for.
static unsigned actions_offered(const Evening *evening, Place place)
{
    Point at = pixel_of(evening, place);
    unsigned kinds = 0;
    for (int down = 0; down < 300; down += 12) {
        dashboard_cancel(evening->dashboard);
        dashboard_press(evening->dashboard, &evening->view, DASHBOARD_MENU_BUTTON, at.x, at.y);
        dashboard_release(evening->dashboard, &evening->view, DASHBOARD_MENU_BUTTON);
        dashboard_press(evening->dashboard, &evening->view, DASHBOARD_MAIN_BUTTON, at.x + 60,
                        at.y + down);
        DashboardRequest request =
            dashboard_release(evening->dashboard, &evening->view, DASHBOARD_MAIN_BUTTON);
        kinds |= request.kind == DASHBOARD_ACT ? 1U << request.action.kind : 0;
    }
    return kinds;
}

static void a_door_is_offered_only_what_applies(void **state)
{
    (void)state;
    g_auto(Evening) evening = evening_open(MAP, USUAL);
    const unsigned doors = 1U << MASTER_OPEN_DOOR | 1U << MASTER_SHUT_DOOR |
                           1U << MASTER_LOCK_DOOR | 1U << MASTER_UNLOCK_DOOR |
                           1U << MASTER_REVEAL_SECRET;
    Place door = {0, {2, 1}};
    assert_int_equal(actions_offered(&evening, door) & doors,
                     1U << MASTER_OPEN_DOOR | 1U << MASTER_LOCK_DOOR);
    assert_int_equal(actions_offered(&evening, (Place){0, {5, 1}}) & doors, 0);
    assert_true(actions_offered(&evening, (Place){0, {4, 2}}) & 1U << MASTER_REVEAL_SECRET);
    dashboard_cancel(evening.dashboard);
    point_at(&evening, door);
    assert_int_equal(press(&evening, 'l').action.kind, MASTER_LOCK_DOOR);
    assert_true(master_door_is_locked(evening.world.game, spot_of_cell(door)));
    assert_int_equal(press(&evening, 'l').action.kind, MASTER_UNLOCK_DOOR);
}

static void a_door_key_falls_back_on_the_door_ahead(void **state)
{
    (void)state;
    g_auto(Evening) evening = evening_open(MAP, USUAL);
    DashboardRequest request = press(&evening, 'o');
    assert_int_equal(request.action.kind, MASTER_OPEN_DOOR);
    assert_true(place_equal(request.action.spot.place, (Place){0, {2, 1}}));
    assert_int_equal(press(&evening, 'o').action.kind, MASTER_SHUT_DOOR);
    assert_int_equal(press(&evening, 't').kind, DASHBOARD_NOTHING);
}

static void a_prop_is_picked_shown_dragged_and_removed(void **state)
{
    (void)state;
    g_auto(Evening) evening = evening_open(MAP, USUAL);
    const Game *game = evening.world.game;
    Place from = {0, {3, 1}};
    Place to = {0, {6, 1}};
    point_at(&evening, from);
    press(&evening, 'k');
    int count = 0;
    const Panel *menu = painted(&evening, &count);
    menu += count - 1;
    click(&evening, (Point){menu->x + 30, menu->y + 45});
    assert_int_equal(master_token(game, 0)->prop, PROP_ALTAR);
    assert_true(place_equal(master_token(game, 0)->place, from));

    drag(&evening, pixel_of(&evening, from), pixel_of(&evening, to));
    assert_true(place_equal(master_token(game, 0)->place, to));
    assert_int_equal(
        drag(&evening, pixel_of(&evening, to), pixel_of(&evening, (Place){0, {6, 0}})).kind,
        DASHBOARD_NOTHING);
    point_at(&evening, to);
    press(&evening, 'v');
    assert_true(master_token(game, 0)->is_shown);
    press(&evening, 'x');
    assert_int_equal(master_token_count(game), 0);
}

static void a_figure_has_its_full_colours_only_when_shown(void **state)
{
    (void)state;
    g_auto(Evening) evening = evening_open(MAP, USUAL);
    const uint32_t teal = 0x11AA99;
    g_autoptr(GBytes) picture = painting_encode((Size){32, 64}, paint_flat, &teal);
    Place place = {0, {4, 1}};
    obey(&evening,
         (DashboardRequest){DASHBOARD_ACT, .action = {MASTER_ADD_TOKEN, spot_of_cell(place),
                                                      .picture = picture, .name = "ogre"}});
    assert_int_equal(pixels_of_colour(&evening, teal << 8 | 0xFF), 0);
    point_at(&evening, place);
    press(&evening, 'v');
    assert_true(pixels_of_colour(&evening, teal << 8 | 0xFF) > 500);
}

static void the_party_is_put_down_on_another_level_and_followed_back(void **state)
{
    (void)state;
    g_auto(Evening) evening = evening_open(MAP, USUAL);
    Place below = {1, {3, 1}};
    press(&evening, 'j');
    point_at(&evening, below);
    assert_int_equal(press(&evening, 'g').kind, DASHBOARD_NOTHING);
    press(&evening, 't');
    assert_true(place_equal(evening.world.game->walker.pose.place, below));
    dashboard_update(evening.dashboard, &evening.view);
    world_press(&evening.world, 'z');
    dashboard_update(evening.dashboard, &evening.view);
    point_at(&evening, (Place){0, {9, 1}});
    assert_int_equal(press(&evening, 'g').kind, DASHBOARD_SEND_PARTY);
}

static void the_present_note_is_first_in_the_key(void **state)
{
    (void)state;
    g_auto(Evening) evening = evening_open(MAP, USUAL);
    const Game *game = evening.world.game;
    Box preview = dashboard_preview_box(evening.dashboard);
    Point button = {(int)(preview.x + preview.width - 50), (int)(preview.y + preview.height + 45)};
    click(&evening, button);
    assert_true(master_note_is_shown(game, 0, 0));
    drag(&evening, pixel_of(&evening, (Place){0, {1, 1}}), pixel_of(&evening, (Place){0, {5, 3}}));
    click(&evening, button);
    assert_true(master_note_is_shown(game, 0, 1));
    press(&evening, 'n');
    assert_false(master_note_is_shown(game, 0, 1));
}

static void the_toolbar_asks_for_everything_at_any_size(void **state)
{
    (void)state;
    const Size sizes[] = {{640, 360}, {960, 540}, {1280, 720}, {2560, 1080}};
    for (size_t i = 0; i < G_N_ELEMENTS(sizes); i++) {
        g_auto(Evening) evening = evening_open(MAP, sizes[i]);
        unsigned kinds = 0;
        unsigned views = 0;
        for (int x = 0; x < sizes[i].width; x += 20) {
            DashboardRequest request = click(&evening, (Point){x, sizes[i].height / 30});
            kinds |= 1U << request.kind;
            views |= request.kind == DASHBOARD_SET_VIEW ? 1U << request.view : 0;
        }
        assert_int_equal(kinds | 1U << DASHBOARD_SEND_PARTY, (2U << DASHBOARD_PRINT) - 1);
        assert_int_equal(views, 7);
    }
}

static void a_trap_ahead_raises_a_banner(void **state)
{
    (void)state;
    g_auto(Evening) evening = evening_open(MAP, USUAL);
    assert_true(pixels_of_colour(&evening, COLOUR_RED_INK) < 1000);
    point_at(&evening, (Place){0, {6, 1}});
    press(&evening, 't');
    assert_true(pixels_of_colour(&evening, COLOUR_RED_INK) > 10000);
}

static void only_a_revealed_plan_marks_traps(void **state)
{
    (void)state;
    const char *const maps[] = {
        "dungeon 1\nlevel: A\n####\n#@H#\n####\n",
        "dungeon 1\nlevel: A\n####\n#@.#\n####\n2,1 spoiler: A dart trap.\n",
        "dungeon 1\nlevel: A\n####\n#@.#\n####\n2,1 spoiler: A coin.\n"};
    for (int i = 0; i < 6; i++) {
        g_auto(World) world = world_open(maps[i / 2]);
        Plan plan = {world.game, .reveal = i % 2, .box = {0, 0, 80, 60}, .cell = 20};
        assert_int_equal(plan_symbols(&plan) >> SYMBOL_TRAP & 1, plan.reveal && i < 4);
    }
}

static void a_message_goes_and_an_idle_dashboard_is_not_repainted(void **state)
{
    (void)state;
    g_auto(Evening) evening = evening_open(MAP, USUAL);
    uint64_t before = digest(&evening);
    dashboard_say(evening.dashboard, "Printed.", 0);
    assert_true(dashboard_update(evening.dashboard, &evening.view));
    evening.view.now = 1;
    assert_false(dashboard_update(evening.dashboard, &evening.view));
    evening.view.now = 60;
    assert_true(dashboard_update(evening.dashboard, &evening.view));
    assert_int_equal(digest(&evening), before);
}

static void use_at_random(const Evening *evening, Random *random)
{
    static const char LETTERS[] = "olrtmkvxnibujc890";
    Size size = evening->view.size;
    Point at = {random_below(random, size.width), random_below(random, size.height)};
    Point near = {at.x + random_below(random, 120), at.y + random_below(random, 120)};
    switch (random_below(random, 5)) {
    case 0:
        click(evening, at);
        click(evening, near);
        break;
    case 1:
        drag(evening, at, near);
        break;
    case 2:
        dashboard_scroll(evening->dashboard, &evening->view, random_below(random, 5) - 2);
        break;
    case 3:
        world_press(&evening->world, "wwwqezy"[random_below(random, 7)]);
        break;
    default:
        point_at(evening, evening->world.game->walker.pose.place);
    }
    press(evening, LETTERS[random_below(random, sizeof LETTERS - 1)]);
    press(evening, 'c');
}

// `obey` checks that every request succeeds. A reset repaints everything.
static void repainting_what_changed_equals_repainting_all(void **state)
{
    (void)state;
    g_auto(Evening) evening = evening_open(MAP, (Size){640, 360});
    Random random = {19};
    for (int i = 0; i < 150; i++) {
        use_at_random(&evening, &random);
        int count = 0;
        const Panel *panels = painted(&evening, &count);
        for (int j = 0; j < count; j++) {
            if (panels[j].visible) {
                assert_inside_window(&panels[j], 640, 360);
            }
        }
        uint64_t plan = panels_digest(panels, 1);
        dashboard_reset(evening.dashboard, &evening.view);
        assert_int_equal(panels_digest(painted(&evening, &count), 1), plan);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_is_offered_only_what_applies),
        cmocka_unit_test(a_door_key_falls_back_on_the_door_ahead),
        cmocka_unit_test(a_prop_is_picked_shown_dragged_and_removed),
        cmocka_unit_test(a_figure_has_its_full_colours_only_when_shown),
        cmocka_unit_test(the_party_is_put_down_on_another_level_and_followed_back),
        cmocka_unit_test(the_present_note_is_first_in_the_key),
        cmocka_unit_test(the_toolbar_asks_for_everything_at_any_size),
        cmocka_unit_test(a_trap_ahead_raises_a_banner),
        cmocka_unit_test(only_a_revealed_plan_marks_traps),
        cmocka_unit_test(a_message_goes_and_an_idle_dashboard_is_not_repainted),
        cmocka_unit_test(repainting_what_changed_equals_repainting_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
