// Reads theme.ini.
#include "render/theme.h"

#define GROUP "light"

// People put quotes round a colour, and comments after it.
static bool parse_colour(const char *text, float colour[3])
{
    static const char PATTERN[] = "^\\s*([\"']?)#?[0-9a-fA-F]{6}\\1\\s*([#;].*)?$";
    if (!g_utf8_validate(text, -1, NULL) || !g_regex_match_simple(PATTERN, text, 0, 0)) {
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

static bool parse_group(Theme *theme, const char *file, GKeyFile *keys, const char *group,
                        GError **error)
{
    if (g_ascii_strcasecmp(group, GROUP) != 0) {
        return error_at(error, file, 0, "unknown section [%.40s] (sections: [" GROUP "])", group);
    }
    g_auto(GStrv) names = g_key_file_get_keys(keys, group, NULL, NULL);
    for (char **name = names; *name; name++) {
        float *colour = colour_named(theme, *name);
        if (!colour) {
            return error_at(error, file, 0, "unknown key \"%.40s\" (keys: fog, ambient, torch)",
                            *name);
        }
        g_autofree char *value = g_key_file_get_value(keys, group, *name, NULL);
        if (!parse_colour(value, colour)) {
            return error_at(error, file, 0, "%s is \"%.40s\", not a colour such as #ffb060", *name,
                            value);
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
        return error_at(error, file, 0, "%.200s; write [" GROUP "], then lines like fog = #101418",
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
