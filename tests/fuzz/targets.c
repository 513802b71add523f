#include "fuzz/targets.h"

#include "support/testing.h"

#include <png.h>
#include <zlib.h>

#include "app/settings/settings_file.h"
#include "formats/format.h"
#include "fuzz/exercise.h"
#include "game/save/save.h"
#include "game/script.h"
#include "support/sitting.h"
#include "theme/theme.h"

enum { MAX_MOVES = 300 };

// The size picks the options, so that every byte of a seed is a byte of a real file.
static bool parse_map(const FuzzTarget *target, char *bytes, size_t size, GError **error)
{
    LoadOptions options = {.format = size % 3 ? target->name : NULL,
                           .walls = size % 4 ? NULL : target->walls};
    // In this folder, a Tiled map finds the tileset that its seed names.
    g_autoptr(Dungeon) dungeon =
        format_read(SOURCE_DIR "/tests/fixtures/tiled/input", bytes, size, options, error);
    if (dungeon) {
        exercise_dungeon(dungeon);
    }
    return dungeon;
}

// Mends each chunk's checksum, or hardly any change would get past it.
static bool parse_png(const FuzzTarget *target, char *bytes, size_t size, GError **error)
{
    enum { SIGNATURE = 8, FIELD = 4, FRAME = 3 * FIELD };
    for (size_t at = SIGNATURE; at + FRAME <= size;) {
        png_bytep chunk = (png_bytep)bytes + at;
        size_t length = png_get_uint_32(chunk);
        at += FRAME + length;
        if (at <= size) {
            png_save_uint_32(chunk + FRAME - FIELD + length,
                             crc32(0, chunk + FIELD, FIELD + length));
        }
    }
    return parse_map(target, bytes, size, error);
}

static bool play_moves(const char *text, Notation notation, GError **error)
{
    g_autoptr(Script) script = script_parse(text, notation, "input", error);
    if (script && script->length <= MAX_MOVES) {
        g_auto(Sitting) sitting = sitting_start_sample();
        g_autoptr(GString) recording = g_string_new(NULL);
        script_play(script, sitting.game, recording);
        g_auto(Sitting) replayed = sitting_start_sample();
        g_autoptr(Script) again = script_parse(recording->str, NOTATION_KEYS, "recording", NULL);
        script_play(again, replayed.game, NULL);
        assert_same_sitting(&replayed, &sitting);
    }
    return script;
}

static bool parse_moves(G_GNUC_UNUSED const FuzzTarget *target, char *bytes,
                        G_GNUC_UNUSED size_t size, GError **error)
{
    return play_moves(bytes, NOTATION_LURD, NULL) || play_moves(bytes, NOTATION_KEYS, error);
}

static bool parse_save(G_GNUC_UNUSED const FuzzTarget *target, char *bytes, size_t size,
                       GError **error)
{
    g_autoptr(Snapshot) snapshot = save_read("input", bytes, size, error);
    if (snapshot) {
        g_auto(Sitting) sitting = sitting_start_sample();
        snapshot_restore(snapshot, sitting.game, sitting.logbook);
        assert_int_equal(sitting.logbook->notes->len + sitting.logbook->shelved->len,
                         snapshot->logbook->notes->len);
        exercise_game(sitting.game, sitting.logbook);
    }
    return snapshot;
}

static bool parse_settings(G_GNUC_UNUSED const FuzzTarget *target, char *bytes,
                           G_GNUC_UNUSED size_t size, GError **error)
{
    Settings settings;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    bool taken = settings_parse(&settings, "input", bytes, warnings, error);
    for (int i = 0; i < setting_count(); i++) {
        const Setting *setting = setting_at(i);
        double middle = (setting->min + setting->max) / 2;
        assert_near(setting_get(setting, &settings), middle, (setting->max - middle) * 1.0001);
    }
    return taken;
}

static bool parse_theme(G_GNUC_UNUSED const FuzzTarget *target, char *bytes,
                        G_GNUC_UNUSED size_t size, GError **error)
{
    Theme theme = {0};
    bool taken = theme_parse(&theme, "input", bytes, error);
    const float *const colours[] = {theme.fog, theme.ambient, theme.torch};
    for (size_t i = 0; i < 3 * G_N_ELEMENTS(colours); i++) {
        assert_near(colours[i / 3][i % 3], 0.5, 0.5);
    }
    return taken;
}

const FuzzTarget FUZZ_TARGETS[] = {
    {.name = "dungeon", parse_map},
    {.name = "text", parse_map, .walls = "#~█"},
    {.name = "grid", parse_map, .walls = "0,4"},
    {.name = "thinwall", parse_map},
    {.name = "lines", parse_map},
    {.name = "movingai", parse_map},
    {.name = "sokoban", parse_map},
    {.name = "watabou", parse_map},
    {.name = "donjon", parse_map},
    {.name = "tiled", parse_map, .walls = "tile:1,2"},
    {.name = "ldtk", parse_map, .walls = "1,Walls"},
    {.name = "gridmonger", parse_map},
    {.name = "grimrock", parse_map},
    {.name = "scrawl", parse_map},
    {.name = "uvtt", parse_map},
    {.name = "png", parse_png, .walls = "#FFFFFF"},
    {.name = "picture", parse_map, .walls = "#FFFFFF"},
    {.name = "moves", parse_moves, "*.moves"},
    {.name = "save", parse_save, "*.save"},
    {.name = "settings", parse_settings, "settings*.ini"},
    {.name = "theme", parse_theme, "theme.ini"},
    {0},
};

bool fuzz_run(const FuzzTarget *target, const void *bytes, size_t size)
{
    // Of exactly the size, so that the sanitizer sees a read past the NUL.
    g_autofree char *copy = g_malloc0(size + 1);
    if (size > 0) {
        memcpy(copy, bytes, size);
    }
    g_autoptr(GError) error = NULL;
    bool taken = target->parse(target, copy, size, &error);
    assert_int_equal(taken, !error);
    if (error) {
        assert_contains(error->message, "input");
    }
    return taken;
}
