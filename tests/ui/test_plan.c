#include <expat.h>

#include "base/random.h"
#include "dungeon/finish/finish.h"
#include "image/image.h"
#include "support/random_architecture.h"
#include "ui/plan/plan.h"
#include "ui/print/sheet.h"
#include "ui/ui_testing.h"
#include "ui/widgets/label.h"

#define ROOMS "dungeon 1\ntitle: Rooms\nlevel: Hall\nfacing: east\n########\n#@...$x#\n########\n"

enum { SIDE = 9, PICTURE = 200 };

static uint64_t plan_digest(const Game *game, double cell)
{
    Panel panel = {0};
    Plan plan = {game, .box = {0, 0, PICTURE, PICTURE}, .cell = cell, .origin_x = 9, .origin_y = 9};
    g_autoptr(cairo_t) cr = panel_paint(&panel, plan.box);
    SymbolSet symbols = plan_draw(cr, &plan);
    Area known = plan_known_area(&plan);
    uint64_t digest =
        hash_bytes(hash_number(panels_digest(&panel, 1), symbols), &known, sizeof known);
    panel_clear(&panel);
    return digest;
}

// With `disguised`, each secret is replaced by what it looks like.
static World random_world(uint64_t seed, bool disguised)
{
    Random random = {seed};
    Dungeon *dungeon = dungeon_new();
    Level *level = dungeon_add_level(dungeon, SIDE, SIDE, NULL);
    level->start = (Point){SIDE / 2, SIDE / 2};
    level->has_start = level->has_facing = true;
    for (int i = 0; i < SIDE * SIDE; i++) {
        Cell *cell = &level->cells[i];
        cell->floor = random_below(&random, 6) ? FLOOR_PLAIN : FLOOR_WATER;
        if (i != SIDE * SIDE / 2 && random_below(&random, 8) == 0) {
            cell->floor = disguised ? FLOOR_PLAIN : FLOOR_HIDDEN_PIT;
        } else if (i != SIDE * SIDE / 2 && random_below(&random, 8) == 0) {
            cell->floor = disguised ? FLOOR_ROCK : FLOOR_PLAIN;
            cell->door = disguised ? SIDE_OPEN : SIDE_SECRET;
        }
        for (Direction side = NORTH; side <= WEST; side++) {
            int roll = random_below(&random, 4 * SIDE_KIND_COUNT);
            SideKind kind =
                roll < SIDE_KIND_COUNT && !SIDE_TRAITS[roll].derived ? (SideKind)roll : SIDE_OPEN;
            kind = disguised ? side_as_first_seen(kind) : kind;
            cell_set_side(cell, side, kind);
        }
    }
    if (seed % 2) {
        random_architecture(&random, dungeon, level);
    }
    assert_true(dungeon_finish(dungeon, NULL));
    return (World){dungeon, game_new(dungeon, dungeon_start(dungeon, 0))};
}

static void unfound_secrets_change_no_pixel_at_any_zoom(void **state)
{
    (void)state;
    static const double CELLS[] = {0.5, 1, 4, 8, 20};
    for (uint64_t seed = 0; seed < 120; seed++) {
        g_auto(World) secret = random_world(seed, false);
        g_auto(World) plain = random_world(seed, true);
        for (size_t i = 0; i < G_N_ELEMENTS(CELLS); i++) {
            assert_int_equal(plan_digest(secret.game, CELLS[i]), plan_digest(plain.game, CELLS[i]));
        }
    }
}

static void every_kind_of_side_and_floor_has_a_symbol_of_its_own(void **state)
{
    (void)state;
    for (SideKind kind = SIDE_ARCH; (int)kind < SIDE_KIND_COUNT; kind++) {
        assert_true(
            SIDE_TRAITS[kind].derived ||
            g_ascii_strcasecmp(SYMBOLS[symbol_of_side(kind)].name, SIDE_TRAITS[kind].name) == 0);
    }
    for (FloorKind kind = FLOOR_WATER; (int)kind < FLOOR_KIND_COUNT; kind++) {
        FloorKind shown = FLOOR_TRAITS[kind].hidden ? FLOOR_TRAITS[kind].found_as : kind;
        assert_int_equal(
            g_ascii_strcasecmp(SYMBOLS[symbol_of_floor(shown)].name, FLOOR_TRAITS[shown].name), 0);
    }
}

// The file's bytes.
static GBytes *write_sheet(const char *map, bool reveal, const char *name)
{
    g_auto(World) world = world_open(map);
    SheetRequest request = {world.game, &KEYS, .reveal = reveal};
    bool lacks_glyphs = false;
    assert_true(sheet_format_of(name, &request.format));
    assert_true(sheet_write(&request, scratch_path(name), &lacks_glyphs, NULL));
    char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(scratch_path(name), &bytes, &size, NULL));
    return g_bytes_new_take(bytes, size);
}

static bool pictures_match(const char *map, const char *other, bool reveal)
{
    g_autoptr(GBytes) first = write_sheet(map, reveal, "first.png");
    g_autoptr(GBytes) second = write_sheet(other, reveal, "second.png");
    return g_bytes_equal(first, second);
}

static void the_handout_keeps_secrets_out_of_legend_crop_and_notes(void **state)
{
    (void)state;
    const char *secret = ROOMS "3,1 edge: east secret door\n4,1 note: Gold.\n"
                               "1,1 spoiler: A trap.\n2,1 note: Dust.\n";
    const char *plain = "dungeon 1\ntitle: Rooms\nlevel: Hall\nfacing: east\n#####\n#@..#\n#####\n"
                        "2,1 note: Dust.\n";
    assert_true(pictures_match(secret, plain, false));
    assert_false(pictures_match(secret, plain, true));
}

static void add_characters(void *text, const char *characters, int length)
{
    g_string_append_len(text, characters, length);
}

// What a reader of the SVG or PDF file finds in it, without white space.
static char *sheet_text(const char *map, const char *name)
{
    g_autoptr(GBytes) bytes = write_sheet(map, true, name);
    g_autoptr(GString) text = g_string_new(NULL);
    if (g_str_has_suffix(name, ".pdf")) {
        g_auto(Run) run =
            run_command((const char *const[]){"pdftotext", "-raw", scratch_path(name), "-", NULL});
        assert_int_equal(run.status, 0);
        g_string_assign(text, run.out);
    } else {
        XML_Parser parser = XML_ParserCreate(NULL);
        XML_SetUserData(parser, text);
        XML_SetCharacterDataHandler(parser, add_characters);
        assert_int_equal(
            XML_Parse(parser, g_bytes_get_data(bytes, NULL), (int)g_bytes_get_size(bytes), 1),
            XML_STATUS_OK);
        XML_ParserFree(parser);
    }
    g_auto(GStrv) words = g_strsplit_set(text->str, " \n\f", -1);
    return g_strjoinv("", words);
}

static const char *const TEXT_SHEETS[] = {"plan.svg", "plan.pdf"};

static void markup_formats_and_japanese_stay_text(void **state)
{
    (void)state;
    const char *map =
        "dungeon 1\ntitle: <b>&%s\nstory: </svg>&amp;\nlevel: %n\"]]>\n####\n#@.#\n####\n"
        "2,1 note: 地下迷宮 <i>x</i>\n1,1 note: \\u001B\\uFFFF\\uFDD0 \\u0378\\u0379 end\n";
    for (size_t i = 0; i < G_N_ELEMENTS(TEXT_SHEETS); i++) {
        g_autofree char *text = sheet_text(map, TEXT_SHEETS[i]);
        assert_contains(text, "<b>&%s");
        assert_contains(text, "</svg>&amp;");
        assert_contains(text, "%n\"]]>");
        assert_contains(text, "地下迷宮<i>x</i>");
        assert_contains(text, "\u0378\u0379end"); // unassigned, so no font has them
    }
    assert_false(pictures_match(ROOMS "2,1 note: <span>x</span>", ROOMS "2,1 note: x", true));
    assert_false(
        pictures_match(ROOMS "2,1 note: <b>&%s 地下", ROOMS "2,1 note: <b>&%s 迷宮", true));
}

static void every_word_of_many_long_notes_is_printed(void **state)
{
    (void)state;
    enum { WORDS = 3000 };
    g_autoptr(GString) map = g_string_new("dungeon 1\nstory:");
    for (int word = 0; word < WORDS; word++) {
        if (word == 300) {
            g_string_append(map, "\nlevel: Hall\n########\n#@.....#\n########");
        }
        if (word >= 300 && word < 2000 && word % 20 == 0) {
            g_string_append_printf(map, "\n%d,1 %s:", 1 + word / 20 % 6,
                                   word % 40 ? "note" : "spoiler");
        }
        g_string_append_printf(map, " w%dx", word);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(TEXT_SHEETS); i++) {
        g_autofree char *text = sheet_text(map->str, TEXT_SHEETS[i]);
        for (int word = 0; word < WORDS; word++) {
            g_autofree char *wanted = g_strdup_printf("w%dx", word);
            assert_contains(text, wanted);
        }
    }
}

// Text in another script takes a path of its own.
static void every_word_of_notes_in_bulk_is_printed(void **state)
{
    (void)state;
    enum { WORDS = 20000, WORDS_A_NOTE = 8000 };
    g_autoptr(GString) map = g_string_new("dungeon 1\nlevel: Hall\n#####\n#@..#\n#####");
    for (int word = 0; word < WORDS; word++) {
        if (word % WORDS_A_NOTE == 0) {
            g_string_append_printf(map, "\n%d,1 note:", 1 + word / WORDS_A_NOTE);
        }
        g_string_append_printf(map, "%sw%dx",
                               word == 9000     ? " é "
                               : word % 97 == 1 ? "\\n"
                                                : " ",
                               word);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(TEXT_SHEETS); i++) {
        g_autofree char *text = sheet_text(map->str, TEXT_SHEETS[i]);
        g_autofree bool *is_printed = g_new0(bool, WORDS);
        for (const char *at = text; *at; at++) {
            long word = *at == 'w' ? strtol(at + 1, NULL, 10) : 0;
            is_printed[word < WORDS ? word : 0] = true;
        }
        assert_null(memchr(is_printed, false, WORDS));
    }
}

static void bulk_text_wraps_within_its_width_and_loses_nothing(void **state)
{
    (void)state;
    const char *text = "A long corridor, and thenawordthatislongerthananylinecouldbe.\n\nThe end";
    TextStyle style = {FACE_BODY, 16, .width = 120, .is_bulk = true};
    g_autoptr(GString) joined = g_string_new(NULL);
    for (const char *rest = text; *rest;) {
        g_auto(Label) line = label_fit(&rest, style, 1);
        assert_true(line.width <= style.width);
        g_string_append(joined, line.ascii);
    }
    assert_string_equal(joined->str, text);

    g_auto(Label) bulk = label_make("corridor\nhall", style);
    style.is_bulk = false;
    g_auto(Label) shaped = label_make("corridor\nhall", style);
    assert_near(bulk.width, shaped.width, 2);
    assert_near(bulk.height, shaped.height, 0);
}

// Any zone makes every cell's pixels be worked out alone, and one at height 0 changes none.
static void cells_drawn_by_pattern_look_as_they_do_drawn_alone(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < 12; seed++) {
        uint64_t digests[2];
        for (int zoned = 0; zoned < 2; zoned++) {
            Random random = {seed};
            g_autoptr(GString) map = g_string_new("dungeon 1\nlevel: Hall\n@");
            for (int i = 2; i <= 20 * 21; i++) {
                g_string_append_c(map,
                                  i % 21 ? "###............~+"[random_below(&random, 17)] : '\n');
            }
            g_string_append(map, zoned ? "0,0 floor: 0\n" : "");
            g_autoptr(Dungeon) dungeon = dungeon_from_text(map->str);
            assert_int_equal(dungeon_level(dungeon, 0)->cell_zones != NULL, zoned);
            g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
            digests[zoned] = plan_digest(game, (double)(1 + seed % 3));
        }
        assert_int_equal(digests[0], digests[1]);
    }
}

static void the_legend_lists_only_the_symbols_in_use(void **state)
{
    (void)state;
    g_autofree char *text = sheet_text(ROOMS "2,1 side: west wall\n3,1 cell: pit\n", "plan.svg");
    assert_contains(text, "YouarehereOnewayPitGoalCrate");
    assert_null(strstr(text, "Door"));
}

static void the_command_writes_the_size_and_kind_asked_for(void **state)
{
    (void)state;
    const char *map = scratch_file("rooms.dungeon", ROOMS);
    const char *out = scratch_path("PLAN.PNG");
    g_auto(Run) run = run_program("map", map, "--moves", "w", "--size", "640x480", "--out", out);
    assert_int_equal(run.status, 0);
    g_autoptr(Image) image = image_read_png(out, 1000, NULL);
    assert_non_null(image);
    assert_true(image->width == 640 && image->height == 480);

    g_auto(Run) vast = run_program("map", map, "--size", "30000x30000", "--out", out);
    assert_int_equal(vast.status, 1);
    assert_contains(vast.err, "limit");

    g_auto(Run) wrong = run_program("map", map, "--out", scratch_path("plan.jpg"));
    assert_int_equal(wrong.status, 2);
    assert_contains(wrong.err, ".png, .svg or .pdf");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(unfound_secrets_change_no_pixel_at_any_zoom),
        cmocka_unit_test(every_kind_of_side_and_floor_has_a_symbol_of_its_own),
        cmocka_unit_test(the_handout_keeps_secrets_out_of_legend_crop_and_notes),
        cmocka_unit_test(markup_formats_and_japanese_stay_text),
        cmocka_unit_test(every_word_of_many_long_notes_is_printed),
        cmocka_unit_test(every_word_of_notes_in_bulk_is_printed),
        cmocka_unit_test(bulk_text_wraps_within_its_width_and_loses_nothing),
        cmocka_unit_test(cells_drawn_by_pattern_look_as_they_do_drawn_alone),
        cmocka_unit_test(the_legend_lists_only_the_symbols_in_use),
        cmocka_unit_test(the_command_writes_the_size_and_kind_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
