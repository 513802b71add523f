#include "formats/common/json_text.h"

#include <math.h>

#include "formats/common/bounds.h"
#include "formats/source.h"
#include "platform/file.h"

#define BLANKS " \t\r\n"

// Jansson uses up to 230 bytes of memory for each value.
enum { MAX_MEBIBYTES = 32, MAX_VALUES = 3000000 };

typedef struct ScanResult {
    int values;
    int depth; // where the scan stopped
    int line;
    bool too_long;
    const char *member_end; // the quote that closes the name of the member looked for
} ScanResult;

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, BLANKS);
}

const char *json_text_string_end(const char *quote)
{
    const char *at = quote + 1;
    while (*at && *at != '"') {
        at += at[0] == '\\' && at[1] ? 2 : 1;
    }
    return *at ? at : at - 1;
}

static bool is_member(const char *quote, const char *end, const char *key)
{
    size_t length = strlen(key);
    return end - quote == (ptrdiff_t)length + 1 && strncmp(quote + 1, key, length) == 0 &&
           *skip_blanks(end + 1) == ':';
}

static bool is_within_limits(ScanResult scanned)
{
    return !scanned.too_long && scanned.values <= MAX_VALUES && scanned.depth <= SOURCE_MAX_NESTING;
}

// Stops at the first limit passed, or at the top-level member `key`, which may be NULL.
static ScanResult scan_within(const char *text, const char *key, size_t max_bytes)
{
    ScanResult scanned = {.values = 1, .line = 1};
    scanned.too_long = strnlen(text, max_bytes + 1) > max_bytes;
    for (const char *at = text; *at && !scanned.member_end && is_within_limits(scanned); at++) {
        if (*at == '"') {
            const char *end = json_text_string_end(at);
            scanned.member_end = key && scanned.depth == 1 && is_member(at, end, key) ? end : NULL;
            at = end;
        } else if (*at == '{' || *at == '[') {
            char first = *skip_blanks(at + 1);
            scanned.values += first != '}' && first != ']';
            scanned.depth++;
        } else {
            scanned.depth -= *at == '}' || *at == ']';
            scanned.values += *at == ',';
            scanned.line += *at == '\n';
        }
    }
    return scanned;
}

static ScanResult scan(const char *text, const char *key)
{
    return scan_within(text, key, MAX_MEBIBYTES * MEBIBYTE);
}

static bool ends_with_bracket(const char *text)
{
    const char *bracket = strrchr(text, ']');
    return bracket && !*skip_blanks(bracket + 1);
}

bool json_text_recognizes(const char *text)
{
    text = skip_blanks(text);
    const char *inner = text + strspn(text, "[" BLANKS);
    // strchr also matches the terminator, so JSON that is truncated here is accepted.
    if (*inner == '{') {
        return strchr("\"}", *skip_blanks(inner + 1));
    }
    return *text == '[' && strchr("\"]-0123456789", *inner) &&
           (*skip_blanks(text + 1) == '[' || ends_with_bracket(text));
}

bool json_text_is_broken(const char *text)
{
    if (!json_text_recognizes(text)) {
        return false;
    }
    ScanResult scanned = scan(text, NULL);
    return scanned.depth != 0 || !is_within_limits(scanned);
}

bool json_text_has_member(const char *text, const char *key)
{
    return *skip_blanks(text) == '{' && scan(text, key).member_end;
}

const char *json_text_find_member(const char *text, const char *key)
{
    const char *end =
        *skip_blanks(text) == '{' ? scan_within(text, key, FILE_MAX_BYTES).member_end : NULL;
    return end ? skip_blanks(skip_blanks(end + 1) + 1) : NULL;
}

static bool check_limits(const char *path, ScanResult scanned, GError **error)
{
    if (scanned.too_long) {
        return error_at(error, path, 0, "the JSON is past the limit of %d MiB", MAX_MEBIBYTES);
    }
    if (scanned.values > MAX_VALUES) {
        return error_at(error, path, scanned.line, "the JSON is past the limit of %d values",
                        MAX_VALUES);
    }
    return scanned.depth <= SOURCE_MAX_NESTING ||
           error_at(error, path, scanned.line, "the JSON is nested past the limit of %d deep",
                    SOURCE_MAX_NESTING);
}

json_t *json_text_parse(const char *path, const char *text, GError **error)
{
    if (!check_limits(path, scan(text, NULL), error)) {
        return NULL;
    }
    json_error_t parse_error;
    json_t *root = json_loads(text, JSON_DECODE_INT_AS_REAL, &parse_error);
    if (!root) {
        bool cut_short = json_error_code(&parse_error) == json_error_premature_end_of_input;
        error_at(error, path, parse_error.line, "broken JSON: %s; %s", parse_error.text,
                 cut_short ? "the file is cut short, so save or export it again"
                           : "mend it, or export the map again");
    } else if (!json_is_object(root)) {
        error_at(error, path, 1, "a map in JSON is an object, and this is an array");
        g_clear_pointer(&root, json_decref);
    }
    return root;
}

const char *member_text(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

bool member_is_number(const json_t *object, const char *key)
{
    const char *text = member_text(object, key);
    char *end = NULL;
    g_ascii_strtod(text, &end);
    return json_is_number(json_object_get(object, key)) || (*text && !*end);
}

double member_number(const json_t *object, const char *key)
{
    const json_t *value = json_object_get(object, key);
    double number = json_is_string(value) ? g_ascii_strtod(json_string_value(value), NULL)
                                          : json_number_value(value);
    return isfinite(number) ? number : 0;
}

int member_int(const json_t *object, const char *key)
{
    return bounds_clamp(floor(member_number(object, key)));
}
