#include "formats/format.h"

#include "base/text.h"
#include "base/text_decode.h"
#include "dungeon/finish/finish.h"
#include "formats/markdown.h"
#include "formats/readers.h"
#include "platform/file.h"

typedef struct Format {
    const char *name;
    bool (*recognizes)(const Source *source);
    bool (*read)(const Source *source, Dungeon *dungeon, GError **error);
    bool binary;
    bool loose;    // has no signature, so it might mistake some other kind of file for a map
    bool is_newer; // than release 1.0.0
    // NULL for a format that says what is wall, and so takes no --walls.
    bool (*list_walls)(const Source *source, WallChoices *choices, GError **error);
} Format;

// The first match wins, so formats with a signature come before loose text.
static const Format FORMATS[] = {
    {"png", picture_recognizes_png, picture_read, .binary = true, .list_walls = picture_list_walls},
    {"picture", picture_recognizes, picture_read, .binary = true, .is_newer = true,
     .list_walls = picture_list_walls},
    // Only --format chooses this, since the row above takes the same files.
    {"pixels", picture_recognizes, picture_read_pixels, .binary = true,
     .list_walls = picture_list_pixel_walls},
    {"gridmonger", gridmonger_recognizes, gridmonger_read, .binary = true},
    {"scrawl", scrawl_recognizes, scrawl_read, .binary = true, .is_newer = true},
    {"dungeon", native_recognizes, native_read, .loose = false},
    {"movingai", movingai_recognizes, movingai_read, .loose = false},
    {"uvtt", uvtt_recognizes, uvtt_read, .is_newer = true},
    {"ldtk", ldtk_recognizes, ldtk_read, .is_newer = true, .list_walls = ldtk_list_walls},
    {"tiled", tiled_recognizes, tiled_read, .list_walls = tiled_list_walls},
    {"watabou", watabou_recognizes, watabou_read, .loose = false},
    {"donjon", donjon_recognizes, donjon_read, .loose = false},
    {"grimrock", grimrock_recognizes, grimrock_read, .is_newer = true},
    {"lines", line_maze_recognizes, line_maze_read, .loose = true, .is_newer = true},
    {"thinwall", thinwall_recognizes, thinwall_read, .loose = true},
    {"sokoban", sokoban_recognizes, sokoban_read, .loose = true},
    {"grid", symbol_grid_recognizes, symbol_grid_read, .loose = true, .is_newer = true,
     .list_walls = symbol_grid_list_walls},
    {"text", text_map_recognizes, text_map_read, .loose = true, .list_walls = text_map_list_walls},
};

static char *list_formats(void)
{
    GString *names = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        g_string_append_printf(names, "%s%s", i ? ", " : "", FORMATS[i].name);
    }
    return g_string_free(names, FALSE);
}

static const Format *find_named(const char *name, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        if (g_ascii_strcasecmp(name, FORMATS[i].name) == 0) {
            return &FORMATS[i];
        }
    }
    g_autofree char *names = list_formats();
    error_set(error, ERROR_USAGE, "there is no format \"%s\" (formats: %s)", name, names);
    return NULL;
}

static const Format *find_match(const Source *source, bool loose)
{
    for (size_t i = 0; i < G_N_ELEMENTS(FORMATS); i++) {
        const Format *format = &FORMATS[i];
        if (format->loose == loose && (format->binary || source->text) &&
            !(format->is_newer && source->as_1_0) && format->recognizes(source)) {
            return format;
        }
    }
    return NULL;
}

static const Format *detect(const Source *source, GError **error)
{
    const Format *format = find_match(source, false);
    const char *unsupported = format || source->as_1_0 ? NULL : unsupported_describe(source);
    if (unsupported) {
        error_at(error, source->path, 0, "%s", unsupported);
        return NULL;
    }
    format = format ? format : find_match(source, true);
    if (format || !text_decode(source->path, source->bytes, source->size, error)) {
        return format;
    }
    g_autofree char *names = list_formats();
    if (source->text[strspn(source->text, " \t\r\n")] == '\0') {
        error_at(error, source->path, 1, "the file is empty");
    } else {
        error_at(error, source->path, 1,
                 "no map found: a typed map has two or more rows of # for rock and . for floor, "
                 "or of 1 and 0, and --walls names other symbols for rock (formats: %s)",
                 names);
    }
    return NULL;
}

static Source source_with_text(const Source *source, const char *text)
{
    return (Source){source->path, text, strlen(text), text, source->walls, source->as_1_0};
}

// The map in a file's Markdown blocks.
typedef struct Unwrapped {
    char *text;   // NULL if there is none
    int left_out; // the line of another map, or 0
} Unwrapped;

static void unwrapped_clear(Unwrapped *unwrapped)
{
    g_free(unwrapped->text);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Unwrapped, unwrapped_clear)

static const Format *detect_block(const Source *source, const MarkdownBlock *block)
{
    g_autofree char *text = markdown_unwrap(block, 1, false);
    Source inner = source_with_text(source, text);
    return detect(&inner, NULL);
}

// Takes the longest block that holds a map. Loose formats choose among several maps for themselves,
// so they get every block of theirs.
static Unwrapped unwrap(const Source *source)
{
    g_autoptr(GArray) found = markdown_find_blocks(source->path, source->text);
    MarkdownBlock *blocks = (MarkdownBlock *)found->data;
    if (found->len == 1 && blocks->is_whole) {
        return (Unwrapped){.text = markdown_unwrap(blocks, 1, true)};
    }
    const Format *formats[MARKDOWN_MAX_BLOCKS];
    guint best = 0;
    ptrdiff_t longest = 0;
    for (guint i = 0; i < found->len; i++) {
        formats[i] = detect_block(source, &blocks[i]);
        if (formats[i] && blocks[i].end - blocks[i].before.rest > longest) {
            longest = blocks[i].end - blocks[i].before.rest;
            best = i;
        }
    }
    Unwrapped unwrapped = {0};
    size_t kept = 0;
    for (guint i = 0; longest > 0 && i < found->len; i++) {
        if (i == best || (formats[i] == formats[best] && formats[i]->loose)) {
            blocks[kept++] = blocks[i];
        } else if (formats[i] && !unwrapped.left_out) {
            unwrapped.left_out = blocks[i].before.number + 1;
        }
    }
    unwrapped.text = kept > 0 ? markdown_unwrap(blocks, kept, true) : NULL;
    return unwrapped;
}

static const Format *open_source(const char *path, const char *bytes, size_t size,
                                 LoadOptions options, Source *source, Unwrapped *unwrapped,
                                 GError **error)
{
    *source = (Source){path,          bytes,
                       size,          text_decode(path, bytes, size, NULL),
                       options.walls, options.read_as == READ_AS_1_0};
    *unwrapped = source->text && !source->as_1_0 ? unwrap(source) : (Unwrapped){0};
    if (unwrapped->text) {
        *source = source_with_text(source, unwrapped->text);
    }
    const Format *format =
        options.format ? find_named(options.format, error) : detect(source, error);
    return format && (format->binary || source->text || text_decode(path, bytes, size, error))
               ? format
               : NULL;
}

static WallChoices *list_walls(const Format *format, const Source *source, GError **error)
{
    if (!format->list_walls) {
        error_at(error, source->path, 0, "a %s file says what is wall", format->name);
        return NULL;
    }
    g_autoptr(WallChoices) choices = wall_choices_new();
    return format->list_walls(source, choices, error) ? g_steal_pointer(&choices) : NULL;
}

static void add_choices(const Format *format, const Source *source, GError **error)
{
    bool is_asking = error && g_error_matches(*error, ERROR_DOMAIN, ERROR_WALLS);
    g_autoptr(WallChoices) choices = is_asking ? list_walls(format, source, NULL) : NULL;
    if (choices) {
        g_autoptr(GError) cause = g_steal_pointer(error);
        g_autofree char *list = wall_choices_describe(choices);
        error_set(error, ERROR_WALLS, "%s; %s", cause->message, list);
    }
}

Dungeon *format_read(const char *path, const char *bytes, size_t size, LoadOptions options,
                     GError **error)
{
    Source source;
    g_auto(Unwrapped) unwrapped = {0};
    const Format *format = open_source(path, bytes, size, options, &source, &unwrapped, error);
    if (!format) {
        return NULL;
    }
    g_autoptr(Dungeon) dungeon = dungeon_new();
    dungeon->format = format->name;
    dungeon->is_read_as_1_0 = source.as_1_0;
    if (unwrapped.left_out) {
        dungeon_warn(dungeon, "only the longest map was read; another is at line %d",
                     unwrapped.left_out);
    }
    if (options.walls && !format->list_walls) {
        dungeon_warn(dungeon, "--walls was ignored: a %s file says what is wall", format->name);
    }
    if (!format->read(&source, dungeon, error)) {
        add_choices(format, &source, error);
        return NULL;
    }
    if (!dungeon_finish(dungeon, error)) {
        g_prefix_error(error, "%s: ", path);
        return NULL;
    }
    if (!dungeon->title || !*dungeon->title) {
        g_free(dungeon->title);
        dungeon->title = text_file_stem(path);
        dungeon->title_is_file_name = true;
    }
    return g_steal_pointer(&dungeon);
}

Dungeon *format_load(const char *path, LoadOptions options, GError **error)
{
    size_t size = 0;
    g_autofree char *bytes = file_read(path, FILE_MAX_BYTES, &size, error);
    return bytes ? format_read(path, bytes, size, options, error) : NULL;
}

bool format_lists_walls(const char *name)
{
    const Format *format = name ? find_named(name, NULL) : NULL;
    return format && format->list_walls;
}

WallChoices *format_list_walls(const char *path, LoadOptions options, GError **error)
{
    size_t size = 0;
    g_autofree char *bytes = file_read(path, FILE_MAX_BYTES, &size, error);
    Source source;
    g_auto(Unwrapped) unwrapped = {0};
    const Format *format =
        bytes ? open_source(path, bytes, size, options, &source, &unwrapped, error) : NULL;
    return format ? list_walls(format, &source, error) : NULL;
}
