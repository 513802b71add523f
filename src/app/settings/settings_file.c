#include "app/settings/settings_file.h"

#include "app/settings/moved_keys.h"
#include "base/text.h"
#include "base/text_decode.h"
#include "platform/file.h"

#define VERSION 1
#define MAX_BYTES MEBIBYTE
#define HEAD_GROUP "dungeonwalk"

static const char *const BINDING_GROUPS[DEVICE_COUNT] = {"keys", "buttons"};

typedef struct Reader {
    const char *path;
    Settings *settings;
    GPtrArray *warnings;
} Reader;

char *settings_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "dungeonwalk", "settings.ini", NULL);
}

static GKeyFile *open_text(const char *path, const char *text, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(GError) cause = NULL;
    text = text_decode(path, text, strlen(text), error);
    if (!text) {
        return NULL;
    }
    // GKeyFile takes CRLF, but would read a file with CR alone as one long comment.
    g_autofree char *lines = g_strdelimit(g_strdup(text), strchr(text, '\n') ? "" : "\r", '\n');
    if (!g_key_file_load_from_data(file, lines, strlen(lines),
                                   G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS,
                                   &cause)) {
        error_at(error, path, 0, "%s; mend or delete the file to keep settings again",
                 cause->message);
        return NULL;
    }
    return g_steal_pointer(&file);
}

// A missing file reads as an empty one.
static char *read_text(const char *path, GError **error)
{
    g_autoptr(GError) cause = NULL;
    char *text = file_read_text(path, MAX_BYTES, &cause);
    if (g_error_matches(cause, ERROR_DOMAIN, ERROR_MISSING)) {
        return g_strdup("");
    }
    if (!text) {
        g_propagate_error(error, g_steal_pointer(&cause));
    }
    return text;
}

// GKeyFile treats a trailing comment as part of the value.
static size_t length_before_comment(const char *value)
{
    size_t length = strcspn(value, "#");
    while (length > 0 && g_ascii_isspace(value[length - 1])) {
        length--;
    }
    return length;
}

// Returns NULL if the key is missing.
static char *get_value(GKeyFile *file, const char *group, const char *key)
{
    g_autofree char *value = g_key_file_get_value(file, group, key, NULL);
    return value ? g_strndup(value, length_before_comment(value)) : NULL;
}

static void set_value(GKeyFile *file, const char *group, const char *key, const char *text)
{
    g_autofree char *old = g_key_file_get_value(file, group, key, NULL);
    g_autofree char *value = g_strconcat(text, old ? old + length_before_comment(old) : "", NULL);
    g_key_file_set_value(file, group, key, value);
}

static bool check_version(GKeyFile *file, const char *path, GError **error)
{
    g_autofree char *text = get_value(file, HEAD_GROUP, "version");
    int version = 0;
    return !text || text_to_int(text, 1, VERSION, &version) ||
           error_at(error, path, 0,
                    "the file is version \"%s\" and this program writes version %d, so it will "
                    "not be changed",
                    text, VERSION);
}

static char *describe_values(const Setting *setting)
{
    if (setting->words) {
        GString *words = g_string_new(setting->words[0]);
        for (int i = 1; i <= setting->max; i++) {
            g_string_append_printf(words, "%s%s", i < setting->max ? ", " : " or ",
                                   setting->words[i]);
        }
        return g_string_free(words, FALSE);
    }
    g_autofree char *min = setting_format(setting, setting_least_number(setting));
    g_autofree char *max = setting_format(setting, setting->max);
    return g_strdup_printf("%sa %snumber from %s to %s%s%s",
                           setting->kind == SETTING_INTEGER_OR_AUTO ? "auto or " : "",
                           setting->kind == SETTING_REAL ? "" : "whole ", min, max,
                           g_ascii_isalpha(*setting->unit) ? " " : "", setting->unit);
}

// The read_* functions below return a description of the problem, or NULL on success.
static char *read_setting(const Setting *setting, const char *text, Settings *settings)
{
    double value = 0;
    if (setting_parse(setting, text, &value)) {
        setting_set(setting, settings, value);
        return NULL;
    }
    g_autofree char *values = describe_values(setting);
    g_autofree char *default_value = setting_format(setting, setting->default_value);
    return g_strdup_printf("\"%s\" is not %s; using %s", text, values, default_value);
}

static char *read_binding(Action action, Device device, const char *text, Bindings *bindings)
{
    Binding binding = {0};
    g_auto(GStrv) names = g_strsplit(text, ",", BINDING_SLOTS + 1);
    for (char **name = names; *name; name++) {
        if (!*g_strstrip(*name) && name != names) {
            continue; // skip a stray comma; a leading one may mean the comma key, so it is reported
        }
        if (name - names == BINDING_SLOTS) {
            return g_strdup_printf("the limit is %d controls; using the default", BINDING_SLOTS);
        }
        Control control = control_named(device, *name);
        if (control == CONTROL_NONE) {
            return g_strdup_printf("nothing is called \"%s\"%s; using the default", *name,
                                   **name ? "" : " (the comma key is Comma)");
        }
        if (!bindings_may_use(action, control)) {
            return g_strdup_printf("%s is kept for the menu; using the default", *name);
        }
        binding_add(&binding, control);
    }
    bindings->of[action][device] = binding;
    return NULL;
}

static char *read_entry(const char *group, const char *key, const char *text, Settings *settings)
{
    for (int device = 0; device < DEVICE_COUNT; device++) {
        for (int action = 0; action < ACTION_COUNT; action++) {
            if (g_str_equal(group, BINDING_GROUPS[device]) &&
                g_str_equal(key, action_name(action))) {
                return read_binding(action, device, text, &settings->input.bindings);
            }
        }
    }
    for (int i = 0; i < setting_count(); i++) {
        const Setting *setting = setting_at(i);
        if (g_str_equal(key, setting->key)) {
            return g_str_equal(group, setting->group)
                       ? read_setting(setting, text, settings)
                       : g_strdup_printf("this belongs under [%s]", setting->group);
        }
    }
    bool is_version = g_str_equal(group, HEAD_GROUP) && g_str_equal(key, "version");
    return is_version ? NULL : g_strdup("there is no such setting");
}

static void warn(const Reader *reader, const char *group, const char *key, const char *problem)
{
    // Truncate the group name, because every warning in the group repeats it.
    g_autofree char *text =
        g_strdup_printf("%s: [%.40s] %s: %s", reader->path, group, key, problem);
    g_ptr_array_add(reader->warnings, text_printable(text));
}

static void read_group(const Reader *reader, GKeyFile *file, const char *group)
{
    g_auto(GStrv) keys = g_key_file_get_keys(file, group, NULL, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    for (char **key = keys; *key; key++) {
        if (!g_hash_table_add(seen, *key)) {
            warn(reader, group, *key, "this is given twice; using the last");
            continue;
        }
        g_autofree char *text = get_value(file, group, *key);
        g_autofree char *problem = read_entry(group, *key, text, reader->settings);
        if (problem) {
            warn(reader, group, *key, problem);
        }
    }
}

static void check_bindings(const Reader *reader, Device device)
{
    Bindings *bindings = &reader->settings->input.bindings;
    if (!bindings_can_navigate_menus(bindings, device)) {
        warn(reader, BINDING_GROUPS[device], "up, down, accept",
             "each needs a control of its own; using the defaults for menus");
        bindings_restore_menus(bindings, device);
    }
    for (Action action = 0; action <= ACTION_MAP_ZOOM_OUT; action++) {
        const Binding *binding = &bindings->of[action][device];
        for (int i = 0; i < binding_count(binding); i++) {
            Action conflicting;
            if (bindings_find_conflict(bindings, action, binding->controls[i], &conflicting) &&
                conflicting > action) {
                g_autofree char *problem =
                    g_strdup_printf("%s is also bound to %s, which wins; remove one",
                                    control_name(binding->controls[i]), action_name(conflicting));
                warn(reader, BINDING_GROUPS[device], action_name(action), problem);
            }
        }
    }
}

bool settings_parse(Settings *settings, const char *path, const char *text, GPtrArray *warnings,
                    GError **error)
{
    *settings = settings_default();
    g_autoptr(GKeyFile) file = open_text(path, text, error);
    if (!file) {
        return false;
    }
    g_autoptr(GError) newer = NULL;
    if (!check_version(file, path, &newer)) {
        g_ptr_array_add(warnings, text_printable(newer->message));
    }
    Reader reader = {path, settings, warnings};
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
    for (char **group = groups; *group; group++) {
        read_group(&reader, file, *group);
    }
    moved_keys_settle(
        &settings->input.bindings,
        g_key_file_has_key(file, BINDING_GROUPS[DEVICE_KEYBOARD], action_name(ACTION_MUTE), NULL));
    for (int device = 0; device < DEVICE_COUNT; device++) {
        check_bindings(&reader, device);
    }
    return true;
}

bool settings_load(Settings *settings, const char *path, GPtrArray *warnings, GError **error)
{
    *settings = settings_default();
    g_autofree char *text = read_text(path, error);
    return text && settings_parse(settings, path, text, warnings, error);
}

static char *format_binding(const Binding *binding)
{
    const char *names[BINDING_SLOTS + 1] = {0};
    for (int i = 0; i < binding_count(binding); i++) {
        names[i] = control_name(binding->controls[i]);
    }
    return g_strjoinv(", ", (char **)names);
}

static bool binding_changed(const Settings *settings, const Settings *before, Action action,
                            Device device)
{
    return !before || memcmp(&settings->input.bindings.of[action][device],
                             &before->input.bindings.of[action][device], sizeof(Binding)) != 0;
}

// Writes every setting if `before` is NULL.
static void write_changes(GKeyFile *file, const Settings *settings, const Settings *before)
{
    set_value(file, HEAD_GROUP, "version", G_STRINGIFY(VERSION));
    for (int i = 0; i < setting_count(); i++) {
        const Setting *setting = setting_at(i);
        double value = setting_get(setting, settings);
        if (!before || value != setting_get(setting, before)) {
            g_autofree char *text = setting_format(setting, value);
            set_value(file, setting->group, setting->key, text);
        }
        if (!before) {
            g_autofree char *values = describe_values(setting);
            g_autofree char *comment = g_strdup_printf(" %s (%s)", setting->help, values);
            g_key_file_set_comment(file, setting->group, setting->key, comment, NULL);
        }
    }
    for (int device = 0; device < DEVICE_COUNT; device++) {
        for (int action = 0; action < ACTION_COUNT; action++) {
            const Binding *binding = &settings->input.bindings.of[action][device];
            // Left out of the file, mute would take up an M that the map has just given up.
            bool follows_map = action == ACTION_MUTE && device == DEVICE_KEYBOARD &&
                               binding_changed(settings, before, ACTION_MAP, device);
            if (follows_map || binding_changed(settings, before, action, device)) {
                g_autofree char *text = format_binding(binding);
                set_value(file, BINDING_GROUPS[device], action_name(action), text);
            }
        }
    }
}

bool settings_save(const Settings *settings, const Settings *before, const char *path,
                   GError **error)
{
    g_autofree char *old = read_text(path, error);
    g_autoptr(GKeyFile) file = old ? open_text(path, old, error) : NULL;
    if (!file || !check_version(file, path, error)) {
        return false;
    }
    g_autofree char *unchanged = g_key_file_to_data(file, NULL, NULL);
    write_changes(file, settings, *old ? before : NULL);
    g_autofree char *text = g_key_file_to_data(file, NULL, NULL);
    return g_str_equal(text, unchanged) ||
           (file_make_parents(path, error) && file_write(path, text, strlen(text), error));
}
