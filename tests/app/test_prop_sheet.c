// The sheet that `props` draws.
#include "support/testing.h"

#include "dungeon/prop_kinds.h"
#include "image/image.h"

enum { COLUMNS = 10, ROWS = (PROP_KIND_COUNT + COLUMNS - 1) / COLUMNS, TILE = 100, STRIP = 10 };

static const uint8_t *pixel_of(const Image *sheet, int tile, int x, int y)
{
    return sheet->pixels +
           4 * ((tile / COLUMNS * TILE + y) * sheet->width + tile % COLUMNS * TILE + x);
}

// The pixels of a tile, in the given rows, for which a test holds.
static int count_pixels(const Image *sheet, int tile, int from, int to,
                        bool (*holds)(const uint8_t *pixel))
{
    int count = 0;
    for (int i = from * TILE; i < to * TILE; i++) {
        count += holds(pixel_of(sheet, tile, i % TILE, i / TILE));
    }
    return count;
}

static bool is_pale(const uint8_t *pixel)
{
    return pixel[2] > 80;
}

static bool is_red(const uint8_t *pixel)
{
    return pixel[0] > 50 && pixel[0] > 2.5 * pixel[1];
}

static bool is_green(const uint8_t *pixel)
{
    return pixel[1] > 50 && pixel[1] > 1.2 * pixel[0];
}

static void each_tile_shows_its_own_prop_over_a_name(void **state)
{
    (void)state;
    const char *path = scratch_path("props.png");
    g_autofree char *size = g_strdup_printf("--size=%dx%d", COLUMNS * TILE, ROWS * TILE);
    g_auto(Run) run = run_program("props", size, "--out", path);
    assert_int_equal(run.status, 0);
    g_autoptr(Image) sheet = image_read_png(path, 4096, NULL);
    assert_non_null(sheet);
    assert_int_equal(sheet->width, COLUMNS * TILE);
    assert_int_equal(sheet->height, ROWS * TILE);
    for (int kind = 0; kind < PROP_KIND_COUNT; kind++) {
        assert_in_range(count_pixels(sheet, kind, TILE - STRIP, TILE, is_pale), 5,
                        TILE * STRIP / 3);
    }
    assert_in_range(count_pixels(sheet, PROP_BANNER, 0, TILE, is_red), 300, TILE * TILE);
    assert_in_range(count_pixels(sheet, PROP_MUSHROOMS, 0, TILE, is_green), 300, TILE * TILE);
    assert_int_equal(count_pixels(sheet, PROP_BANNER, 0, TILE, is_green), 0);
    assert_int_equal(count_pixels(sheet, PROP_MUSHROOMS, 0, TILE, is_red), 0);
}

static void a_sheet_that_cannot_be_drawn_is_refused(void **state)
{
    (void)state;
    static const struct {
        const char *option;
        const char *message;
    } CASES[] = {{"--size=4x4", "a sheet is from"},
                 {"--size=99999x100", "a sheet is from"},
                 {"--camera=orbit", "Unknown option --camera"},
                 {"some.dungeon", "takes no map"}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_auto(Run) run = run_program("props", CASES[i].option, "--out", scratch_path("no.png"));
        assert_int_equal(run.status, 2);
        assert_contains(run.err, CASES[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_tile_shows_its_own_prop_over_a_name),
        cmocka_unit_test(a_sheet_that_cannot_be_drawn_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
