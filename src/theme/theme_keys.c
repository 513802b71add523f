// Reads theme.ini.
#include "theme/theme.h"

static const char *const STYLE_NAMES[STYLE_COUNT] = {
    [STYLE_CRYPT] = "crypt",
    [STYLE_SEWER] = "sewer",
    [STYLE_TEMPLE] = "temple",
    [STYLE_CAVE] = "cave",
};

// Ignores case, quotes round the value and a comment after it.
static bool value_matches(const char *value, const char *pattern)
{
    g_autofree char *whole = g_strconcat("^\\s*([\"']?)", pattern, "\\1\\s*([#;].*)?$", NULL);
    return g_utf8_validate(value, -1, NULL) &&
           g_regex_match_simple(whole, value, G_REGEX_CASELESS, 0);
}

static bool parse_colour(const char *text, float colour[3])
{
    if (!value_matches(text, "#?[0-9a-f]{6}")) {
        return false;
    }
    const char *digits = strpbrk(text, "0123456789abcdefABCDEF");
    for (int i = 0; i < 3; i++, digits += 2) {
        colour[i] =
            (g_ascii_xdigit_value(digits[0]) * 16 + g_ascii_xdigit_value(digits[1])) / 255.f;
    }
    return true;
}

static float *colour_named(Theme *theme, const char *key)
{
    const struct {
        const char *key;
        float *colour;
    } colours[] = {{"fog", theme->fog}, {"ambient", theme->ambient}, {"torch", theme->torch}};
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++) {
        if (g_ascii_strcasecmp(key, colours[i].key) == 0) {
            return colours[i].colour;
        }
    }
    return NULL;
}

static bool parse_light(Theme *theme, const char *file, const char *key, const char *value,
                        GError **error)
{
    float *colour = colour_named(theme, key);
    if (!colour) {
        return error_at(error, file, 0, "unknown key \"%.40s\" (keys: fog, ambient, torch)", key);
    }
    return parse_colour(value, colour) ||
           error_at(error, file, 0, "%s is \"%.40s\", not a colour such as #ffb060", key, value);
}

static bool parse_architecture(Theme *theme, const char *file, const char *key, const char *value,
                               GError **error)
{
    if (g_ascii_strcasecmp(key, "style") != 0) {
        return error_at(error, file, 0, "unknown key \"%.40s\" (keys: style)", key);
    }
    for (int style = 0; style < STYLE_COUNT; style++) {
        if (value_matches(value, STYLE_NAMES[style])) {
            theme->style = style;
            return true;
        }
    }
    return error_at(error, file, 0, "unknown style \"%.40s\" (styles: crypt, sewer, temple, cave)",
                    value);
}

static bool parse_group(Theme *theme, const char *file, GKeyFile *keys, const char *group,
                        GError **error)
{
    bool light = g_ascii_strcasecmp(group, "light") == 0;
    if (!light && g_ascii_strcasecmp(group, "architecture") != 0) {
        return error_at(error, file, 0,
                        "unknown section [%.40s] (sections: [light], [architecture])", group);
    }
    g_auto(GStrv) names = g_key_file_get_keys(keys, group, NULL, NULL);
    for (char **name = names; *name; name++) {
        g_autofree char *value = g_key_file_get_value(keys, group, *name, NULL);
        if (!(light ? parse_light : parse_architecture)(theme, file, *name, value, error)) {
            return false;
        }
    }
    return true;
}

bool theme_parse(Theme *theme, const char *file, const char *text, GError **error)
{
    g_autoptr(GKeyFile) keys = g_key_file_new();
    g_autoptr(GError) cause = NULL;
    if (!g_key_file_load_from_data(keys, text, strlen(text), G_KEY_FILE_KEEP_TRANSLATIONS,
                                   &cause)) {
        return error_at(error, file, 0, "%.200s; write [light], then lines like fog = #101418",
                        cause->message);
    }
    g_auto(GStrv) groups = g_key_file_get_groups(keys, NULL);
    for (char **group = groups; *group; group++) {
        if (!parse_group(theme, file, keys, *group, error)) {
            return false;
        }
    }
    return true;
}
