// Recognises common unsupported file types, to give a helpful error message.
#include "formats/common/json_text.h"
#include "formats/common/xml_text.h"
#include "formats/readers.h"

#define EXPORT_A_GRID                                                                              \
    "export the grid from Watabou (JSON), donjon (JSON or TSV), Tiled, Gridmonger or Dungeon "     \
    "Scrawl (.ds), or type it as rows of # and ."
#define PICTURE(what)                                                                              \
    "this seems to be " what ", which is not read; save a maze as PNG, JPEG, GIF, BMP or WebP, "   \
    "or " EXPORT_A_GRID
#define ARCHIVE(what) "this seems to be " what "; unpack it, and open the map inside"
#define UNSUPPORTED(what) "this seems to be " what ", which is not read; " EXPORT_A_GRID
#define TILED_PART(what)                                                                           \
    "this seems to be a Tiled " what ", not a map; open a map (.tmx or .tmj) that goes with it"
#define TILED_EXPORT(what)                                                                         \
    "this seems to be " what "; open the Tiled map itself (.tmx or .tmj), or " EXPORT_A_GRID

typedef struct Signature {
    size_t offset;
    const char *bytes;
    const char *message;
} Signature;

// These are short enough to match the title of a text map, so they apply only to binary files.
static const Signature BINARY_SIGNATURES[] = {
    {0, "II*", PICTURE("a TIFF picture")},
    {4, "ftyp", PICTURE("an AVIF or HEIC picture or a video")},
    {0, "8BPS", PICTURE("a Photoshop picture")},
    {0, "gimp xcf", PICTURE("a GIMP picture")},
    {0, "PK\x03\x04", ARCHIVE("a zip archive")},
    {0, "\x1F\x8B", ARCHIVE("a gzip file")},
    {0, "7z\xBC\xAF", ARCHIVE("a 7z archive")},
    {0, "Rar!", ARCHIVE("a RAR archive")},
    {257, "ustar", ARCHIVE("a tar archive")},
    {1, "WAD", UNSUPPORTED("a Doom WAD")},
};

static const Signature TEXT_SIGNATURES[] = {
    {0, "%PDF-", PICTURE("a PDF document")},
    {0, "{\\rtf", "this seems to be rich text (RTF); save it as plain text"},
    {0, "[gd_scene", UNSUPPORTED("a Godot scene")},
    {0, "version https://git-lfs",
     "this seems to be a Git LFS pointer, not the file itself; fetch that with `git lfs pull`"},
    {0, "version 1\n0\t",
     "this seems to be a Moving AI scenario, which lists routes; open the .map file that it names"},
};

typedef struct Marker {
    const char *name;
    const char *message;
} Marker;

static const Marker JSON_MEMBERS[] = {
    {"uniqueIdentifer", // as LDtk spells it
     "this seems to be part of LDtk's simplified export; open the project itself (.ldtk)"},
    {"tilewidth", TILED_PART("tileset")},
    {"maps", TILED_PART("world")},
    {"automappingRulesFile", TILED_PART("project")},
    {"ogmoVersion", UNSUPPORTED("an Ogmo Editor level")},
    {"world", "this seems to be a Dungeondraft map; export it as Universal VTT, and open that"},
    {"walls", UNSUPPORTED("a virtual tabletop's scene")},
    {"features", UNSUPPORTED("GeoJSON, such as a Watabou city or village")},
};

static const Marker XML_ROOTS[] = {
    {"svg", PICTURE("an SVG drawing")},
    {"html", "this seems to be a web page; download the map's own file (the raw file, or its JSON "
             "or TSV export)"},
    {"tileset", TILED_PART("tileset")},
    {"template", TILED_PART("object template")},
    {"SokobanLevels",
     "this seems to be a Sokoban collection in XML (.slc); use it as text (.sok, .xsb or .txt)"},
};

static const char *match_signature(const Source *source, const Signature *table, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        size_t length = strlen(table[i].bytes);
        if (source->size >= table[i].offset + length &&
            memcmp(source->bytes + table[i].offset, table[i].bytes, length) == 0) {
            return table[i].message;
        }
    }
    return NULL;
}

static const char *match_marker(const char *text, const Marker *table, size_t count,
                                bool (*matches)(const char *text, const char *name),
                                const char *other)
{
    for (size_t i = 0; i < count; i++) {
        if (matches(text, table[i].name)) {
            return table[i].message;
        }
    }
    return other;
}

static bool is_resaved_donjon_table(const char *text)
{
    return (strstr(text, "F,F") || strstr(text, "F;F") || strstr(text, "\"F\"")) &&
           text[strspn(text, "FDSUPTBLR,;\" \t\r\n")] == '\0';
}

static const char *describe_text(const Source *source)
{
    const char *text = source->text;
    if (json_text_recognizes(text)) {
        return match_marker(
            text, JSON_MEMBERS, G_N_ELEMENTS(JSON_MEMBERS), json_text_has_member,
            symbol_grid_recognizes(source) ? NULL : UNSUPPORTED("JSON of some other program"));
    }
    const char *root = xml_text_root(text);
    if (root) {
        return match_marker(root, XML_ROOTS, G_N_ELEMENTS(XML_ROOTS), xml_text_is_element,
                            UNSUPPORTED("XML of some other program"));
    }
    if (*text == '/' && json_text_recognizes(text + strcspn(text, "\n")) &&
        !symbol_grid_recognizes(source)) {
        return "this seems to be JSON under a comment; remove all but the JSON";
    }
    if (is_resaved_donjon_table(text)) {
        return "this seems to be donjon's TSV, saved by a spreadsheet; save it with tabs and no "
               "quotes";
    }
    if (strstr(text, "defineObject{") || strstr(text, "cloneObject{") ||
        strstr(text, "import \"assets/scripts/")) {
        return "this seems to be a script of a Legend of Grimrock mod; open its dungeon.lua";
    }
    return g_str_has_prefix(text, "return {") ? TILED_EXPORT("a map exported as Lua") : NULL;
}

const char *unsupported_describe(const Source *source)
{
    const char *message = match_signature(source, TEXT_SIGNATURES, G_N_ELEMENTS(TEXT_SIGNATURES));
    if (message) {
        return message;
    }
    return source->text
               ? describe_text(source)
               : match_signature(source, BINARY_SIGNATURES, G_N_ELEMENTS(BINARY_SIGNATURES));
}
