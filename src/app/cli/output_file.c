#include "app/cli/output_file.h"

#include <stdio.h>

enum { HEAD_BYTES = 512 };

typedef struct OutputTraits {
    const char *description;
    const char *extension; // NULL if any name will do
    const char *signature; // near the start of a file that it may replace; NULL for none
} OutputTraits;

static const OutputTraits OUTPUTS[] = {
    [OUTPUT_DUNGEON] = {"a map in the native format", ".dungeon", NULL},
    [OUTPUT_RECORDING] = {"a recording", NULL, NULL},
    [OUTPUT_PNG] = {"a PNG picture", ".png", "\x89PNG"},
    [OUTPUT_SVG] = {"an SVG picture", ".svg", "<svg"},
    [OUTPUT_PDF] = {"a PDF document", ".pdf", "%PDF"},
    [OUTPUT_CSV] = {"a table of steps", ".csv", "step,x,y,"},
};

// Names that other programs, or people, take as a promise of what is inside.
static const char *const KNOWN_EXTENSIONS[] = {
    ".dungeon", ".png", ".svg",  ".pdf",   ".csv",  ".tsv", ".jpg",    ".jpeg", ".gif",    ".webp",
    ".bmp",     ".tif", ".tiff", ".json",  ".xml",  ".tmx", ".tmj",    ".tsx",  ".tsj",    ".gmm",
    ".sok",     ".xsb", ".map",  ".ldtk",  ".lua",  ".ds",  ".dd2vtt", ".uvtt", ".df2vtt", ".glb",
    ".gltf",    ".obj", ".fbx",  ".blend", ".html", ".zip", NULL};

static bool is_replaceable(const char *path, const OutputTraits *output)
{
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
        return true;
    }
    char head[HEAD_BYTES + 1] = "";
    FILE *file = fopen(path, "rb");
    if (!file) {
        return false;
    }
    size_t size = fread(head, 1, HEAD_BYTES, file);
    fclose(file);
    return size == 0 || (output->signature && strstr(head, output->signature));
}

bool output_file_check(const char *path, OutputKind kind, bool force, GError **error)
{
    if (!path) {
        return true;
    }
    g_autofree char *extension = g_ascii_strdown(strrchr(path, '.') ? strrchr(path, '.') : "", -1);
    if (kind == OUTPUT_PLAN) {
        kind = g_str_equal(extension, ".svg")   ? OUTPUT_SVG
               : g_str_equal(extension, ".pdf") ? OUTPUT_PDF
                                                : OUTPUT_PNG;
        if (!g_str_equal(extension, OUTPUTS[kind].extension)) {
            return true; // `map` refuses the name
        }
    }
    const OutputTraits *output = &OUTPUTS[kind];
    if (output->extension && !g_str_equal(extension, output->extension) &&
        g_strv_contains(KNOWN_EXTENSIONS, extension)) {
        return error_set(error, ERROR_USAGE, "%s would hold %s; name it %s, not %s", path,
                         output->description, output->extension, extension);
    }
    if (force || is_replaceable(path, output)) {
        return true;
    }
    return error_at(error, path, 0, "the file exists%s%s; name another, or replace it with --force",
                    output->signature ? ", and is not " : "",
                    output->signature ? output->description : "");
}
