// Compares what `shot` and `map` draw with the pictures in pictures/. Where they differ it leaves a
// sheet of old, new and difference in the build folder. With --renew, as `./run references` runs
// it, it replaces those pictures and does not fail.
#include "support/image_difference.h"
#include "support/quick_themes.h"
#include "support/testing.h"

#include <glib/gstdio.h>
#include <stdio.h>

#include "platform/file.h"

enum { MAX_SIDE = 2048 };

// How far the mean of any square of pixels may move, out of 255.
typedef struct Tolerance {
    int square_side;
    double amount;
} Tolerance;

typedef struct Kind {
    const char *command;     // a case's own options come later, and override these
    Tolerance tolerances[2]; // small squares catch a missing thing, and large ones a faint tint
} Kind;

// Each is at least one and a half times the change from Mesa 22.3 and Pango 1.50 to Mesa 26.2 and
// Pango 1.58. Anisotropic filtering, which only high quality uses, and text change the most.
static const Kind LOW = {"shot --size 256x144 --quality low", {{4, 15}, {24, 8}}};
static const Kind HIGH = {"shot --size 256x144 --quality high", {{4, 29}, {24, 8}}};
static const Kind HUD = {"shot --size 640x360 --quality low --hud", {{8, 10}, {24, 4}}};
static const Kind PLAN = {"map --size 720x600", {{8, 30}, {24, 8}}};

typedef struct Case {
    const char *name;
    const Kind *kind;
    const char *arguments; // a file in maps/, and options
} Case;

static const Case CASES[] = {
    {"crypt-low", &LOW, "hall.dungeon --theme crypt"},
    {"crypt-high", &HIGH, "hall.dungeon --theme crypt"},
    {"sewer-low", &LOW, "hall.dungeon --theme sewer"},
    {"sewer-high", &HIGH, "hall.dungeon --theme sewer"},
    {"temple-low", &LOW, "hall.dungeon --theme temple"},
    {"temple-high", &HIGH, "hall.dungeon --theme temple"},
    {"cave-low", &LOW, "hall.dungeon --theme cave"},
    {"cave-high", &HIGH, "hall.dungeon --theme cave"},
    {"wall-relief-high", &HIGH, "hall.dungeon --at 3,3,E"},
    {"orbit-low", &LOW, "symbols.dungeon --camera orbit --reveal --at 3,1,N --size 320x180"},
    {"painted-floor-high", &HIGH, "parlour.dungeon"},
    {"orbit-high-cutaway", &HIGH, "hall.dungeon --camera orbit --at 1,4,N"},

    {"edge-door-locked-barred-shut", &LOW, "doors.dungeon --level 1"},
    {"edge-door-locked-barred-open", &LOW, "doors.dungeon --level 1 --moves wafdfdfas"},
    {"edge-portcullis-arch-one-way-shut", &LOW, "doors.dungeon --level 2"},
    {"edge-portcullis-arch-one-way-open", &LOW, "doors.dungeon --level 2 --moves wafddfas"},
    {"edge-secret-illusory-invisible-hidden", &LOW, "doors.dungeon --level 3"},
    {"edge-secret-illusory-invisible-revealed", &LOW, "doors.dungeon --level 3 --reveal"},
    {"edge-secret-illusory-invisible-found", &LOW, "doors.dungeon --level 3 --moves wafdwsdwas"},
    {"cell-door-locked-barred-shut", &LOW, "doors.dungeon --level 4 --moves w"},
    {"cell-door-locked-barred-open", &LOW, "doors.dungeon --level 4 --moves wafdfdfa"},
    {"cell-portcullis-secret-arch-shut", &LOW, "doors.dungeon --level 5"},
    {"cell-portcullis-secret-arch-revealed", &LOW, "doors.dungeon --level 5 --reveal"},
    {"cell-portcullis-secret-arch-open", &LOW, "doors.dungeon --level 5 --moves wafdfs"},

    {"stairs-up-down", &LOW, "floors.dungeon --level 1"},
    {"teleporter-spinner-exit", &LOW, "floors.dungeon --level 2"},
    {"column-torch-corner-column-dark", &LOW, "floors.dungeon --level 3"},
    {"crate-on-goal-crate-goal", &LOW, "floors.dungeon --level 4"},
    {"crate-pushed-onto-goal", &LOW, "floors.dungeon --level 4 --moves ws"},
    {"pit-water-grate", &LOW, "floors.dungeon --level 5"},

    {"pool-ledge-ladder-dais", &LOW, "built.dungeon"},
    {"round-room-dome", &LOW, "built.dungeon --at 11,4,E"},
    {"round-room-orbit", &LOW, "built.dungeon --at 14,4,N --camera orbit --reveal"},
    {"courtyard-sky", &LOW, "built.dungeon --at 25,4,W"},
    {"columns-under-a-vault", &LOW, "built.dungeon --at 9,12,W"},
    {"cavern", &LOW, "built.dungeon --at 14,13,N"},
    {"slanting-wall", &LOW, "built.dungeon --at 22,14,N"},
    {"fitted-outside", &LOW, "fitted.dungeon"},
    {"fitted-inside", &LOW, "fitted.dungeon --at 8,4,W"},

    {"props-figure-lights-low", &LOW, "furnished.dungeon"},
    {"props-figure-lights-high", &HIGH, "furnished.dungeon"},
    {"mirror-high", &HIGH, "floors.dungeon --level 5"},

    {"keys-locks-triggers-trapdoors", &LOW, "mechanisms.dungeon --at 3,5,N --size 384x216"},
    {"mechanisms-worked-cave-high", &HIGH,
     "mechanisms.dungeon --at 2,3,N --moves fdss --theme cave --size 384x216"},

    {"hud-note-and-locked-door", &HUD, "symbols.dungeon"},
    {"hud-puzzle", &HUD, "floors.dungeon --level 4 --moves wse --size 480x270"},
    {"plan-revealed", &PLAN, "symbols.dungeon --reveal"},
    {"plan-built", &PLAN, "built.dungeon --reveal"},
    {"plan-explored", &PLAN, "symbols.dungeon --moves ddd"},
};

// Keeps six bits a channel. The other two are mostly dither, and would double the file's size.
static void round_colours(Image *image)
{
    for (int i = 0; i < image->width * image->height * 4; i++) {
        image->pixels[i] = (image->pixels[i] * 63 + 127) / 255 * 255 / 63;
    }
}

// Only built.dungeon names themes of its own.
static bool has_default_theme(const char *line)
{
    return g_str_has_prefix(line, "shot") && !strstr(line, "--theme") &&
           !strstr(line, "built.dungeon");
}

static Image *draw(const Case *test)
{
    g_autofree char *line = g_strjoin(" ", test->kind->command, test->arguments, NULL);
    g_auto(GStrv) arguments = g_strsplit(line, " ", -1);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, PROGRAM);
    g_strv_builder_addv(builder, (const char **)arguments);
    if (has_default_theme(line)) {
        g_strv_builder_add_many(builder, "--theme", quick_theme_unpacked(), NULL);
    }
    g_strv_builder_add_many(builder, "--out", scratch_path("new.png"), NULL);
    g_auto(GStrv) words = g_strv_builder_end(builder);
    g_auto(Run) run = run_command((const char *const *)words);
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    Image *image = image_read_png(scratch_path("new.png"), MAX_SIDE, NULL);
    assert_non_null(image);
    round_colours(image);
    return image;
}

static char *reference_path(const Case *test)
{
    return g_strdup_printf(SOURCE_DIR "/tests/references/pictures/%s.png", test->name);
}

static bool within_tolerances(const Case *test, const Image *reference, const Image *drawn)
{
    bool within = true;
    for (size_t i = 0; i < G_N_ELEMENTS(test->kind->tolerances); i++) {
        Tolerance tolerance = test->kind->tolerances[i];
        ImageDifference found = image_difference(reference, drawn, tolerance.square_side);
        if (found.amount > 0) {
            print_message("%s: the %d-pixel square at %d,%d differs by %.1f; the tolerance is %g\n",
                          test->name, tolerance.square_side, found.x, found.y, found.amount,
                          tolerance.amount);
        }
        within = within && found.amount <= tolerance.amount;
    }
    return within;
}

// Writes the sheet if they differ. A missing reference differs from any picture.
static bool matches_reference(const Case *test, const Image *drawn)
{
    g_autofree char *path = reference_path(test);
    g_autoptr(Image) reference = image_read_png(path, MAX_SIDE, NULL);
    if (!reference) {
        reference = image_new(1, 1);
    }
    g_autofree char *build_folder = g_path_get_dirname(PROGRAM);
    g_autofree char *sheet_path = g_strdup_printf("%s/references/%s.png", build_folder, test->name);
    g_remove(sheet_path);
    if (within_tolerances(test, reference, drawn)) {
        return true;
    }
    g_autoptr(Image) sheet = image_difference_sheet(reference, drawn);
    assert_true(file_make_parents(sheet_path, NULL));
    assert_true(image_write_png(sheet, sheet_path, NULL));
    print_message("old, new and difference: %s\n", sheet_path);
    return false;
}

static void the_picture_matches_its_reference(void **state)
{
    g_autoptr(Image) drawn = draw(*state);
    bool matches = matches_reference(*state, drawn);
    g_clear_pointer(&drawn, g_free); // a failure jumps past the cleanup
    if (!matches) {
        fail_msg("the picture has changed; if that was meant, run `./run references`");
    }
}

static void renew_the_reference(void **state)
{
    g_autoptr(Image) drawn = draw(*state);
    if (!matches_reference(*state, drawn)) {
        g_autofree char *path = reference_path(*state);
        assert_true(image_write_png(drawn, path, NULL));
    }
}

static int set_up(void **state)
{
    (void)state;
    // Set here too, since `./run references` does not go through CTest.
    g_setenv("LIBGL_ALWAYS_SOFTWARE", "1", TRUE);
    return g_chdir(SOURCE_DIR "/tests/references/maps");
}

int main(int argc, char **argv)
{
    bool renew = argc > 1 && strcmp(argv[1], "--renew") == 0;
    struct CMUnitTest tests[G_N_ELEMENTS(CASES)];
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        tests[i] = (struct CMUnitTest){.name = CASES[i].name,
                                       .test_func = renew ? renew_the_reference
                                                          : the_picture_matches_its_reference,
                                       .initial_state = (void *)&CASES[i]};
    }
    return cmocka_run_group_tests(tests, set_up, NULL);
}
