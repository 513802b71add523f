#include "support/testing.h"

#include "base/random.h"
#include "dungeon/finish/start.h"
#include "image/image.h"
#include "ui/picker/picker.h"
#include "ui/picker/picker_paint.h"
#include "ui/picker/picker_plan.h"

// One layer, with the options 0 to count - 1 strewn at random.
static WallChoices *random_choices(Random *random, int width, int height, int count)
{
    WallChoices *choices = wall_choices_new();
    choices->width = width;
    choices->height = height;
    for (int i = 0; i < count; i++) {
        wall_choices_add(choices, (WallOption){.token = g_strdup_printf("%d", i)});
    }
    guint16 *layer = wall_choices_add_layer(choices);
    for (int i = 0; i < width * height; i++) {
        layer[i] = (guint16)(1 + random_below(random, count));
        wall_option(choices, layer[i] - 1U)->cells++;
    }
    return choices;
}

static void paint(Picker *picker, Panel *panels, int width, int height)
{
    while (picker_paint(picker, panels, &(Prompts){0}, width, height)) {
    }
}

static void clear_panels(Panel *panels)
{
    for (int i = 0; i < PICKER_PANEL_COUNT; i++) {
        panel_clear(&panels[i]);
    }
}

static void the_connected_share_is_that_of_the_level(void **state)
{
    (void)state;
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        int width = 3 + random_below(&random, 30);
        g_autoptr(WallChoices) choices = random_choices(&random, width, 17, 2 + round % 3);
        wall_option(choices, 0)->is_wall = true;
        g_autoptr(GString) text = g_string_new(NULL);
        for (int i = 0; i < width * choices->height; i++) {
            g_string_append(text, ((guint16 *)choices->layers->pdata[0])[i] == 1 ? "@" : ".");
            g_string_append(text, (i + 1) % width ? "" : "\n");
        }
        g_autofree char *map =
            g_strdup_printf("type octile\nheight 17\nwidth %d\nmap\n%s", width, text->str);
        g_autoptr(Dungeon) dungeon = dungeon_from_text(map);
        FloorAreas areas;
        floor_areas_init(&areas, choices);
        floor_areas_advance(&areas);
        assert_near((double)areas.largest_cells / (double)areas.floor_cells,
                    level_largest_share(dungeon_level(dungeon, 0)), 1e-9);
        size_t reached = 0;
        for (Point at = {0, 0}; at.y < choices->height; at.y++) {
            guint run = 0;
            for (at.x = 0; at.x < width; at.x++) {
                reached +=
                    floor_areas_is_floor(&areas, at) && !floor_areas_is_cut_off(&areas, at, &run);
            }
        }
        assert_int_equal(reached, areas.largest_cells);
        floor_areas_clear(&areas);
    }
}

static void the_plan_shows_the_art_and_darkens_walls(void **state)
{
    (void)state;
    g_autoptr(Image) art = image_new(2, 1);
    memcpy(art->pixels, (uint8_t[]){0, 255, 0, 255, 255, 0, 0, 255}, 8);
    assert_true(image_write_png(art, scratch_path("art.png"), NULL));
    WallChoices *choices = random_choices(&(Random){1}, 1, 1, 1);
    wall_option(choices, 0)->art_path = g_strdup(scratch_path("art.png"));
    wall_option(choices, 0)->art = (Area){{1, 0}, 1, 1};
    g_autoptr(Picker) picker = picker_new(choices, "");
    Panel panels[PICKER_PANEL_COUNT] = {0};
    const Panel *plan = &panels[PICKER_PANEL_PLAN];
    uint32_t pixels[2];
    for (int i = 0; i < 2; i++) {
        paint(picker, panels, 640, 480);
        int middle = plan->height / 2 * plan->width + plan->width / 2;
        memcpy(&pixels[i], panel_pixels(plan) + 4 * (size_t)middle, 4);
        picker_press(picker, ACTION_ACCEPT, false);
    }
    assert_in_range(pixels[0] >> 16 & 0xFF, 220, 255);
    assert_in_range(pixels[0] >> 8 & 0xFF, 0, 110);
    assert_in_range(pixels[1] >> 16 & 0xFF, 50, 110);
    clear_panels(panels);
}

static void the_option_is_quoted_for_a_shell(void **state)
{
    (void)state;
    static const char *const TOKENS[] = {"#", "it's", "$HOME `x`", "*", " ", "tile:3"};
    for (size_t i = 0; i < G_N_ELEMENTS(TOKENS); i++) {
        WallChoices *choices = random_choices(&(Random){1}, 2, 2, 1);
        wall_choices_add(choices, (WallOption){.token = g_strdup(TOKENS[i]), .is_wall = true});
        g_autoptr(Picker) picker = picker_new(choices, "");
        g_autofree char *script = g_strconcat("printf '%s|' ", picker->argument, NULL);
        g_auto(Run) run = run_command((const char *const[]){"/bin/sh", "-c", script, NULL});
        g_autofree char *expected = g_strdup_printf("--walls|%s|", TOKENS[i]);
        assert_string_equal(run.out, expected);
    }
}

static void any_input_at_any_size_keeps_the_selection_in_the_list(void **state)
{
    (void)state;
    static const int SIZES[][2] = {{1, 1}, {90, 700}, {320, 240}, {500, 900}, {900, 200}};
    Random random = {2};
    g_autoptr(Picker) picker = picker_new(random_choices(&random, 700, 90, WALL_MAX_OPTIONS), "");
    Panel panels[PICKER_PANEL_COUNT] = {0};
    for (int i = 0; i < 100; i++) {
        const int *size = SIZES[i / 4 % G_N_ELEMENTS(SIZES)];
        int x = random_below(&random, size[0]);
        int y = random_below(&random, size[1]);
        picker_click(picker, x, y);
        picker_drag(picker, x + 40, y - 30);
        picker_scroll(picker, random_below(&random, 9) - 5);
        picker_press(picker, ACTION_UP + random_below(&random, ACTION_COUNT - ACTION_UP), i % 2);
        paint(picker, panels, size[0], size[1]);
        assert_in_range(picker->selected, 0, WALL_MAX_OPTIONS - 1);
        assert_in_range(picker->top_row, 0, picker_row_count(picker) - 1);
        assert_in_range(picker->cursor.x, 0, 699);
        assert_in_range(picker->cursor.y, 0, 89);
    }
    clear_panels(panels);
}

static void zooming_keeps_the_cell_under_the_pointer(void **state)
{
    (void)state;
    g_autoptr(Picker) picker = picker_new(random_choices(&(Random){3}, 90, 60, 5), "");
    Panel panels[PICKER_PANEL_COUNT] = {0};
    paint(picker, panels, 1280, 720);
    Box before = picker_plan_cell_box(picker, (Point){40, 25});
    picker_point(picker, (int)(before.x + before.width / 2), (int)(before.y + before.height / 2));
    picker_scroll(picker, -3);
    assert_true(picker_plan_cell_box(picker, picker->cursor).width > 2 * before.width);
    assert_true(point_equal(picker->cursor, (Point){40, 25}));
    clear_panels(panels);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_connected_share_is_that_of_the_level),
        cmocka_unit_test(the_plan_shows_the_art_and_darkens_walls),
        cmocka_unit_test(the_option_is_quoted_for_a_shell),
        cmocka_unit_test(any_input_at_any_size_keeps_the_selection_in_the_list),
        cmocka_unit_test(zooming_keeps_the_cell_under_the_pointer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
