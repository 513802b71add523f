#include "support/testing.h"

#include <glib/gstdio.h>

#include "image/resample.h"
#include "support/system.h"
#include "theme/theme.h"

#define THEMES SOURCE_DIR "/assets/themes"

enum { SIDE = THEME_TEXTURE_SIZE, BYTES = SIDE * SIDE * 4, ROW_BYTES = SIDE * 4 };

// In the order of Style. Those before the cave go from the coolest to the warmest.
static const char *const NAMES[] = {"crypt", "sewer", "temple", "cave"};
enum { BUNDLED_COUNT = G_N_ELEMENTS(NAMES) };

static int load_bundled(void **state)
{
    Theme **themes = *state = g_new0(Theme *, BUNDLED_COUNT);
    for (int i = 0; i < BUNDLED_COUNT; i++) {
        themes[i] = theme_load(THEMES, i == 0 ? NULL : NAMES[i], NULL);
        assert_non_null(themes[i]);
    }
    return 0;
}

static int free_bundled(void **state)
{
    Theme **themes = *state;
    for (int i = 0; i < BUNDLED_COUNT; i++) {
        theme_free(themes[i]);
    }
    g_free(themes);
    return 0;
}

static const char *new_folder(const char *name)
{
    const char *folder = scratch_path(name);
    assert_int_equal(g_mkdir(folder, 0700), 0);
    return folder;
}

static void write_grey(const char *name, int width, int height, uint8_t level)
{
    g_autoptr(Image) image = image_new(width, height);
    memset(image->pixels, level, (size_t)width * height * 4);
    assert_true(image_write_png(image, scratch_path(name), NULL));
}

static void assert_refused(const char *name_or_folder, const char *message)
{
    g_autoptr(GError) error = NULL;
    assert_null(theme_load(THEMES, name_or_folder, &error));
    assert_contains(error->message, message);
}

static double channel_mean(const Image *image, int channel)
{
    double sum = 0;
    for (int i = channel; i < BYTES; i += 4) {
        sum += image->pixels[i];
    }
    return sum / (SIDE * SIDE);
}

// The mean step in green from one column of a picture to a column of another; or rows.
static double step_between(const Image *first, int from, const Image *second, int to, bool rows)
{
    int along = rows ? 4 : ROW_BYTES;
    int across = rows ? ROW_BYTES : 4;
    double sum = 0;
    for (int i = 0; i < SIDE; i++) {
        sum += abs(first->pixels[i * along + from * across + 1] -
                   second->pixels[i * along + to * across + 1]);
    }
    return sum / SIDE;
}

static void assert_joins(const Image *first, const Image *second, bool rows)
{
    double inside = MAX(step_between(first, SIDE - 2, first, SIDE - 1, rows),
                        step_between(second, 0, second, 1, rows));
    assert_near(step_between(first, SIDE - 1, second, 0, rows), 0, 1.5 * inside + 1);
}

static void every_variant_joins_every_other(void **state)
{
    Theme **themes = *state;
    for (int i = 0; i < BUNDLED_COUNT; i++) {
        for (int material = 0; material < MATERIAL_COUNT; material++) {
            const ThemeTexture *textures = themes[i]->textures[material];
            int count = material == MATERIAL_CRATE ? 0 : themes[i]->variant_counts[material];
            for (int pair = 0; pair < count * count; pair++) {
                const Image *first = textures[pair / count].colour;
                const Image *second = textures[pair % count].colour;
                assert_joins(first, second, false);
                if (material != MATERIAL_WALL || i == STYLE_CAVE) {
                    assert_joins(first, second, true);
                }
            }
        }
    }
}

static void the_masonry_walls_differ_in_hue(void **state)
{
    Theme **themes = *state;
    double cooler = -INFINITY;
    for (int i = 0; i < STYLE_CAVE; i++) {
        assert_int_equal(themes[i]->variant_counts[MATERIAL_WALL], MATERIAL_MAX_VARIANTS);
        const Image *wall = themes[i]->textures[MATERIAL_WALL][0].colour;
        double warmth = channel_mean(wall, 0) - channel_mean(wall, 2);
        assert_true(warmth > cooler + 15);
        cooler = warmth;
    }
}

// Where height rises to the right the normal leans left, and where it rises downward it leans up.
static void normals_lean_away_from_higher_ground(void **state)
{
    Theme **themes = *state;
    const uint8_t *pixels = themes[0]->textures[MATERIAL_WALL][0].normal->pixels;
    double rightward = 0;
    double downward = 0;
    for (const uint8_t *at = pixels + ROW_BYTES; at < pixels + BYTES - ROW_BYTES; at += 4) {
        rightward += (at[0] - 128) * (at[3 + 4] - at[3 - 4]);
        downward += (at[1] - 128) * (at[3 + ROW_BYTES] - at[3 - ROW_BYTES]);
    }
    assert_true(rightward < 0);
    assert_true(downward > 0);
}

static void what_a_theme_lacks_comes_from_the_default(void **state)
{
    const Theme *crypt = *(Theme **)*state;
    const char *folder = new_folder("own");
    write_grey("own/wall.png", 3, 700, 200);
    write_grey("own/wall-3.png", 1, 1, 90);
    write_grey("own/wall-3-normal.png", 64, 64, 77);
    scratch_file("own/theme.ini", "\xEF\xBB\xBF# mine\r\n[Light]\r\nFog = #FF0033 \r\n");
    g_autoptr(Theme) theme = theme_load(THEMES, folder, NULL);
    assert_non_null(theme);

    const ThemeTexture *walls = theme->textures[MATERIAL_WALL];
    assert_int_equal(theme->variant_counts[MATERIAL_WALL], 2);
    assert_int_equal(walls[0].colour->width, SIDE);
    assert_int_equal(walls[0].colour->height, SIDE);
    assert_near(channel_mean(walls[0].colour, 0), 200, 0);
    assert_near(channel_mean(walls[0].normal, 0), 128, 0);
    assert_near(channel_mean(walls[0].normal, 2), 255, 0);
    assert_near(channel_mean(walls[1].colour, 0), 90, 0);
    assert_near(channel_mean(walls[1].normal, 0), 77, 0);
    assert_memory_equal(theme->textures[MATERIAL_FLOOR][1].normal->pixels,
                        crypt->textures[MATERIAL_FLOOR][1].normal->pixels, BYTES);
    assert_near(theme->fog[0], 1, 0);
    assert_near(theme->fog[2], 0.2, 1e-6);
    assert_memory_equal(theme->torch, crypt->torch, sizeof theme->torch);
}

static void assert_same_texture(ThemeTexture first, ThemeTexture second)
{
    assert_memory_equal(first.colour->pixels, second.colour->pixels, BYTES);
    assert_memory_equal(first.normal->pixels, second.normal->pixels, BYTES);
}

static void upper_and_ground_default_to_a_themes_own_wall_and_floor(void **state)
{
    const Theme *crypt = *(Theme **)*state;
    const char *folder = new_folder("plain");
    write_grey("plain/wall.png", 1, 1, 200);
    write_grey("plain/wall-normal.png", 1, 1, 77);
    write_grey("plain/wall-2.png", 1, 1, 90);
    g_autoptr(Theme) walls = theme_load(THEMES, folder, NULL);
    assert_non_null(walls);
    assert_int_equal(walls->variant_counts[MATERIAL_UPPER], 1);
    assert_near(channel_mean(walls->textures[MATERIAL_UPPER][0].colour, 0), 200, 0);
    assert_near(channel_mean(walls->textures[MATERIAL_UPPER][0].normal, 0), 77, 0);
    assert_int_equal(walls->variant_counts[MATERIAL_GROUND], 3);
    assert_same_texture(walls->textures[MATERIAL_GROUND][0], crypt->textures[MATERIAL_GROUND][0]);

    write_grey("plain/floor.png", 1, 1, 40);
    write_grey("plain/upper.png", 1, 1, 150);
    g_autoptr(Theme) more = theme_load(THEMES, folder, NULL);
    assert_non_null(more);
    assert_near(channel_mean(more->textures[MATERIAL_UPPER][0].colour, 0), 150, 0);
    assert_near(channel_mean(more->textures[MATERIAL_GROUND][0].colour, 0), 40, 0);
    assert_near(channel_mean(more->textures[MATERIAL_GROUND][0].normal, 0), 128, 0);
}

static void clouds_are_grey_and_run_from_clear_to_thick(void **state)
{
    const Theme *crypt = *(Theme **)*state;
    const uint8_t *pixels = crypt->textures[MATERIAL_CLOUDS][0].colour->pixels;
    int least = 255;
    int most = 0;
    for (const uint8_t *at = pixels; at < pixels + BYTES; at += 4) {
        assert_true(at[0] == at[1] && at[1] == at[2]);
        least = MIN(least, at[0]);
        most = MAX(most, at[0]);
    }
    assert_int_equal(least, 0);
    assert_int_equal(most, 255);
}

static void a_theme_has_the_style_it_names_or_else_crypt(void **state)
{
    Theme **themes = *state;
    for (int i = 0; i < BUNDLED_COUNT; i++) {
        assert_int_equal(themes[i]->style, i);
    }
    const char *folder = new_folder("styled");
    scratch_file("styled/theme.ini", "[light]\nfog = #000000");
    g_autoptr(Theme) theme = theme_load(THEMES, folder, NULL);
    assert_non_null(theme);
    assert_int_equal(theme->style, STYLE_CRYPT);
    assert_true(theme_parse(theme, "theme.ini", "[Architecture]\nStyle = \"Temple\" # gold", NULL));
    assert_int_equal(theme->style, STYLE_TEMPLE);
}

static void a_colour_is_read_as_people_type_it(G_GNUC_UNUSED void **state)
{
    static const char *const COLOURS[] = {"ff0033", "\"#ff0033\"", "#ff0033  # red",
                                          "\u00A0#ff0033"};
    for (size_t i = 0; i < G_N_ELEMENTS(COLOURS); i++) {
        Theme theme = {0};
        g_autofree char *text = g_strconcat("[light]\ntorch=", COLOURS[i], NULL);
        assert_true(theme_parse(&theme, "theme.ini", text, NULL));
        assert_near(theme.torch[0], 1, 0);
        assert_near(theme.torch[2], 0.2, 1e-6);
    }
}

static void resampling_averages_and_wraps_around(G_GNUC_UNUSED void **state)
{
    g_autoptr(Image) stripes = image_new(8, 1);
    for (int x = 0; x < stripes->width; x += 2) {
        stripes->pixels[x * 4] = 200;
    }
    g_autoptr(Image) smaller = resample_tile(stripes, 2);
    assert_int_equal(smaller->pixels[0], 100);
    g_autoptr(Image) larger = resample_tile(stripes, 16);
    assert_int_equal(larger->pixels[0], 150);
    assert_int_equal(larger->pixels[15 * 4], 50);
}

static void small_pixel_art_is_enlarged_without_smoothing(G_GNUC_UNUSED void **state)
{
    g_autoptr(Image) art = image_new(16, 32);
    for (int i = 0; i < 16 * 32; i++) {
        art->pixels[i * 4] = (uint8_t)(i * 37);
    }
    g_autoptr(Image) large = resample_tile(art, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++) {
        assert_int_equal(large->pixels[i * 4],
                         art->pixels[(i / SIDE / 16 * 16 + i % SIDE / 32) * 4]);
    }
}

static void an_unknown_name_lists_the_themes(G_GNUC_UNUSED void **state)
{
    assert_refused("tempel",
                   "tempel: no such theme or folder (themes: cave, crypt, sewer, temple)");
    assert_refused(new_folder("empty"), "empty: not a theme");
}

static void a_broken_theme_names_the_file(G_GNUC_UNUSED void **state)
{
    static const char *const CASES[][3] = {
        {"broken/floor.png", "GIF89a", "floor.png: not a whole GIF"},
        {"broken/Wall_2.PNG", "", "Wall_2.PNG: not a texture's name"},
        {"broken/wall-5.png", "", "wall-5.png: not a texture's name"},
        {"broken/trim-normal.png", "", "trim-normal.png: a normal map needs trim.png"},
        {"broken/theme.ini", "[light]\nfog = blue", "theme.ini: fog is \"blue\", not a colour"},
        {"broken/theme.ini", "[light]\nfog = #1234567", "theme.ini: fog is"},
        {"broken/theme.ini", "[light]\nfgo = #123456", "theme.ini: unknown key \"fgo\""},
        {"broken/theme.ini", "[architecture]\nstyle = caves",
         "theme.ini: unknown style \"caves\" (styles: crypt, sewer, temple, cave)"},
        {"broken/theme.ini", "[architecture]\nfog = #123456", "unknown key \"fog\" (keys: style)"},
        {"broken/theme.ini", "[lights]", "theme.ini: unknown section [lights]"},
        {"broken/theme.ini", "fog = #123456", "write [light]"},
        {"broken/theme.ini", "\xFF\xFE[", "theme.ini:1: not UTF-8"},
    };
    const char *folder = new_folder("broken");
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const char *path = scratch_file(CASES[i][0], CASES[i][1]);
        assert_refused(folder, CASES[i][2]);
        g_unlink(path);
    }
}

static void only_regular_files_of_bounded_size_are_read(G_GNUC_UNUSED void **state)
{
    const char *folder = new_folder("odd");
    write_grey("odd/wall.png", 4097, 1, 0);
    assert_refused(folder, "wall.png: the picture is 4097x1, past the limit of 4096");
    system_make_special_file(scratch_path("odd/theme.ini"));
    assert_refused(folder, "theme.ini: not a regular file");
}

static void file_names_may_be_in_any_case(G_GNUC_UNUSED void **state)
{
    const char *folder = new_folder("capitals");
    write_grey("capitals/Wall.PNG", 1, 1, 200);
    write_grey("capitals/WALL-Normal.png", 1, 1, 77);
    scratch_file("capitals/Theme.INI", "[light]\nfog = #FF0033\n");
    g_autoptr(Theme) theme = theme_load(THEMES, folder, NULL);
    assert_non_null(theme);
    assert_near(channel_mean(theme->textures[MATERIAL_WALL][0].colour, 0), 200, 0);
    assert_near(channel_mean(theme->textures[MATERIAL_WALL][0].normal, 0), 77, 0);
    assert_near(theme->fog[0], 1, 0);
    if (!g_file_test(scratch_path("capitals/wall.png"), G_FILE_TEST_EXISTS)) {
        write_grey("capitals/wall.png", 1, 1, 90);
        assert_refused(folder, "Wall.PNG: differs from wall.png only in case");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_variant_joins_every_other),
        cmocka_unit_test(the_masonry_walls_differ_in_hue),
        cmocka_unit_test(normals_lean_away_from_higher_ground),
        cmocka_unit_test(what_a_theme_lacks_comes_from_the_default),
        cmocka_unit_test(upper_and_ground_default_to_a_themes_own_wall_and_floor),
        cmocka_unit_test(clouds_are_grey_and_run_from_clear_to_thick),
        cmocka_unit_test(a_theme_has_the_style_it_names_or_else_crypt),
        cmocka_unit_test(a_colour_is_read_as_people_type_it),
        cmocka_unit_test(resampling_averages_and_wraps_around),
        cmocka_unit_test(small_pixel_art_is_enlarged_without_smoothing),
        cmocka_unit_test(an_unknown_name_lists_the_themes),
        cmocka_unit_test(a_broken_theme_names_the_file),
        cmocka_unit_test(only_regular_files_of_bounded_size_are_read),
        cmocka_unit_test(file_names_may_be_in_any_case),
    };
    return cmocka_run_group_tests(tests, load_bundled, free_bundled);
}
