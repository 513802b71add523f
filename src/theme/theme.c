#include "theme/theme.h"

#include "base/text.h"
#include "image/resample.h"
#include "platform/file.h"
#include "platform/memory.h"

#define KEY_FILE "theme.ini"

enum {
    MAX_PICTURE_SIDE = 4096,
    MAX_PICTURES = MATERIAL_COUNT * MATERIAL_MAX_VARIANTS * 2,
    MAX_THREADS = 4, // each may hold the largest picture and its file
};

static const char *const MATERIAL_NAMES[MATERIAL_COUNT] = {
    [MATERIAL_WALL] = "wall",     [MATERIAL_FLOOR] = "floor",   [MATERIAL_CEILING] = "ceiling",
    [MATERIAL_TRIM] = "trim",     [MATERIAL_WOOD] = "wood",     [MATERIAL_METAL] = "metal",
    [MATERIAL_CRATE] = "crate",   [MATERIAL_WATER] = "water",   [MATERIAL_UPPER] = "upper",
    [MATERIAL_GROUND] = "ground", [MATERIAL_CLOUDS] = "clouds", [MATERIAL_PLAIN] = "plain",
    [MATERIAL_CLOTH] = "cloth",
};

// A theme that has `source` but not `material` uses its own first `source` texture, which matches
// the rest of it better than the default theme's would.
static const struct {
    Material material, source;
} SUBSTITUTES[] = {{MATERIAL_UPPER, MATERIAL_WALL}, {MATERIAL_GROUND, MATERIAL_FLOOR}};

// A picture that is yet to be decoded.
typedef struct Picture {
    char *path;
    Image **image;
    GError *error;
} Picture;

// A theme being put together from its folders.
typedef struct Loader {
    Theme *theme;
    Picture pictures[MAX_PICTURES];
    int count;
    bool substituted[MATERIAL_COUNT];
} Loader;

static void loader_clear(Loader *loader)
{
    theme_free(loader->theme);
    for (int i = 0; i < loader->count; i++) {
        g_free(loader->pictures[i].path);
        g_clear_error(&loader->pictures[i].error);
    }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Loader, loader_clear)

int theme_variant(const Theme *theme, Material material, int variant)
{
    static const int FALLBACKS[MATERIAL_MAX_VARIANTS][MATERIAL_MAX_VARIANTS] = {
        {0, 0, 0, 0}, {0, 1, 0, 1}, {0, 1, 0, 2}, {0, 1, 2, 3}};
    return FALLBACKS[theme->variant_counts[material] - 1][variant];
}

char *theme_file_name(Material material, int variant, bool normal)
{
    const char number[] = {variant > 0 ? '-' : '\0', (char)('1' + variant), '\0'};
    return g_strconcat(MATERIAL_NAMES[material], number, normal ? "-normal" : "", ".png", NULL);
}

// The sorted names in a folder.
static char **list_folder(const char *folder, GError **error)
{
    g_autoptr(GError) cause = NULL;
    g_autoptr(GDir) entries = g_dir_open(folder, 0, &cause);
    if (!entries) {
        error_set(error, ERROR_SYSTEM, "%s", cause->message);
        return NULL;
    }
    GPtrArray *names = g_ptr_array_new();
    for (const char *name; (name = g_dir_read_name(entries));) {
        g_ptr_array_add(names, g_strdup(name));
    }
    g_ptr_array_sort(names, text_compare);
    g_ptr_array_add(names, NULL);
    return (char **)g_ptr_array_free(names, FALSE);
}

static bool is_listed(char **names, const char *name)
{
    return g_strv_contains((const char *const *)names, name);
}

// A file's name as the folder spells it, in any case, or NULL.
static const char *find_file(char **names, const char *name)
{
    if (is_listed(names, name)) {
        return name;
    }
    while (*names && g_ascii_strcasecmp(*names, name) != 0) {
        names++;
    }
    return *names;
}

// A picture such as wall_2.png was meant to be used, so it is not passed over.
static bool check_name(const char *folder, char **names, const char *name, Material material,
                       GError **error)
{
    const char *stem = MATERIAL_NAMES[material];
    g_autofree char *lower = g_ascii_strdown(name, -1);
    if (!g_str_has_prefix(lower, stem) || !g_str_has_suffix(lower, ".png")) {
        return true;
    }
    g_autofree char *path = g_build_filename(folder, name, NULL);
    const char *chosen = find_file(names, lower);
    if (strcmp(name, chosen) != 0) {
        return error_at(error, path, 0, "differs from %s only in case; keep one of them", chosen);
    }
    for (int i = 0; i < MATERIAL_MAX_VARIANTS * 2; i++) {
        g_autofree char *known = theme_file_name(material, i / 2, i % 2);
        if (strcmp(lower, known) == 0) {
            return true;
        }
    }
    return error_at(error, path, 0,
                    "not a texture's name (names: %s.png, %s-2.png up to %s-%d.png, and each "
                    "with -normal before .png)",
                    stem, stem, stem, MATERIAL_MAX_VARIANTS);
}

static void add_picture(Loader *loader, const char *folder, const char *name, Image **image)
{
    loader->pictures[loader->count++] =
        (Picture){.path = g_build_filename(folder, name, NULL), .image = image};
}

static Image *flat_normals(void)
{
    static const uint8_t FLAT[] = {128, 128, 255, 255};
    Image *image = image_new(THEME_TEXTURE_SIZE, THEME_TEXTURE_SIZE);
    for (int i = 0; i < THEME_TEXTURE_SIZE * THEME_TEXTURE_SIZE; i++) {
        memcpy(image->pixels + i * 4, FLAT, sizeof FLAT);
    }
    return image;
}

static bool add_material(Loader *loader, const char *folder, char **names, Material material,
                         GError **error)
{
    for (char **name = names; *name; name++) {
        if (!check_name(folder, names, *name, material, error)) {
            return false;
        }
    }
    for (int variant = 0; variant < MATERIAL_MAX_VARIANTS; variant++) {
        g_autofree char *colour = theme_file_name(material, variant, false);
        g_autofree char *normal = theme_file_name(material, variant, true);
        const char *colour_file = find_file(names, colour);
        const char *normal_file = find_file(names, normal);
        if (colour_file) {
            int index = loader->theme->variant_counts[material]++;
            ThemeTexture *texture = &loader->theme->textures[material][index];
            add_picture(loader, folder, colour_file, &texture->colour);
            if (normal_file) {
                add_picture(loader, folder, normal_file, &texture->normal);
            }
        } else if (normal_file) {
            g_autofree char *path = g_build_filename(folder, normal_file, NULL);
            return error_at(error, path, 0, "a normal map needs %s beside it", colour);
        }
    }
    return true;
}

static void choose_substitutes(Loader *loader)
{
    int *counts = loader->theme->variant_counts;
    for (size_t i = 0; i < G_N_ELEMENTS(SUBSTITUTES); i++) {
        Material material = SUBSTITUTES[i].material;
        if (counts[material] == 0 && counts[SUBSTITUTES[i].source] > 0) {
            counts[material] = 1;
            loader->substituted[material] = true;
        }
    }
}

// Takes from a folder the materials that the theme does not have yet.
static bool add_folder(Loader *loader, const char *folder, GError **error)
{
    g_auto(GStrv) names = list_folder(folder, error);
    if (!names) {
        return false;
    }
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        if (loader->theme->variant_counts[material] == 0 &&
            !add_material(loader, folder, names, material, error)) {
            return false;
        }
    }
    choose_substitutes(loader);
    return loader->count > 0 || find_file(names, KEY_FILE) ||
           error_at(error, folder, 0, "not a theme: it has no " KEY_FILE " or texture (wall.png)");
}

static bool check_complete(const Theme *theme, const char *default_folder, GError **error)
{
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        if (theme->variant_counts[material] == 0) {
            return error_set(error, ERROR_MISSING, "%s: %s.png is missing from the default theme",
                             default_folder, MATERIAL_NAMES[material]);
        }
    }
    return true;
}

static bool read_keys(Theme *theme, const char *folder, bool optional, GError **error)
{
    g_auto(GStrv) names = list_folder(folder, error);
    if (!names) {
        return false;
    }
    const char *name = find_file(names, KEY_FILE);
    if (optional && !name) {
        return true;
    }
    g_autofree char *path = g_build_filename(folder, name ? name : KEY_FILE, NULL);
    g_autofree char *text = file_read_text(path, MEBIBYTE, error);
    return text && theme_parse(theme, path, text, error);
}

static void decode_picture(void *task, G_GNUC_UNUSED void *shared)
{
    Picture *picture = task;
    g_autoptr(Image) image = image_read_png(picture->path, MAX_PICTURE_SIDE, &picture->error);
    if (image) {
        bool fits = image->width == THEME_TEXTURE_SIZE && image->height == THEME_TEXTURE_SIZE;
        *picture->image = fits ? g_steal_pointer(&image) : resample_tile(image, THEME_TEXTURE_SIZE);
    }
}

// The first frame waits for this, so the pictures are decoded side by side.
static bool decode_pictures(Loader *loader, GError **error)
{
    memory_return_large_blocks();
    GThreadPool *pool = g_thread_pool_new(decode_picture, NULL, MAX_THREADS, FALSE, NULL);
    for (int i = 0; i < loader->count; i++) {
        g_thread_pool_push(pool, &loader->pictures[i], NULL);
    }
    g_thread_pool_free(pool, FALSE, TRUE);
    for (int i = 0; i < loader->count; i++) {
        g_ptr_array_add(loader->theme->images, *loader->pictures[i].image);
    }
    for (int i = 0; i < loader->count; i++) {
        if (loader->pictures[i].error) {
            g_propagate_error(error, g_steal_pointer(&loader->pictures[i].error));
            return false;
        }
    }
    return true;
}

// Fills in the textures that have no file of their own, without copying or decoding anything.
static void share_images(const Loader *loader)
{
    Theme *theme = loader->theme;
    for (size_t i = 0; i < G_N_ELEMENTS(SUBSTITUTES); i++) {
        if (loader->substituted[SUBSTITUTES[i].material]) {
            theme->textures[SUBSTITUTES[i].material][0] = theme->textures[SUBSTITUTES[i].source][0];
        }
    }
    Image *flat = flat_normals();
    g_ptr_array_add(theme->images, flat);
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        for (int variant = 0; variant < theme->variant_counts[material]; variant++) {
            ThemeTexture *texture = &theme->textures[material][variant];
            texture->normal = texture->normal ? texture->normal : flat;
        }
    }
}

static char *find_folder(const char *themes_folder, const char *name, GError **error)
{
    g_auto(GStrv) bundled = list_folder(themes_folder, error);
    if (!bundled) {
        return NULL;
    }
    if (is_listed(bundled, name)) {
        return g_build_filename(themes_folder, name, NULL);
    }
    if (g_file_test(name, G_FILE_TEST_IS_DIR)) {
        return g_strdup(name);
    }
    g_autofree char *list = g_strjoinv(", ", bundled);
    error_set(error, ERROR_MISSING, "%s: no such theme or folder (themes: %s)", name, list);
    return NULL;
}

Theme *theme_load(const char *themes_folder, const char *name_or_folder, GError **error)
{
    g_autofree char *fallback = g_build_filename(themes_folder, THEME_DEFAULT, NULL);
    g_autofree char *folder =
        find_folder(themes_folder, name_or_folder ? name_or_folder : THEME_DEFAULT, error);
    g_auto(Loader) loader = {.theme = g_new0(Theme, 1)};
    loader.theme->images = g_ptr_array_new_with_free_func(g_free);
    bool loaded = folder && add_folder(&loader, folder, error) &&
                  add_folder(&loader, fallback, error) &&
                  check_complete(loader.theme, fallback, error) &&
                  read_keys(loader.theme, fallback, false, error) &&
                  read_keys(loader.theme, folder, true, error) && decode_pictures(&loader, error);
    if (!loaded) {
        return NULL;
    }
    share_images(&loader);
    return g_steal_pointer(&loader.theme);
}

void theme_fold_normals(Theme *theme)
{
    // Textures may share a normal map, so none is freed until all have been read.
    g_autoptr(GPtrArray) normals = g_ptr_array_new();
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        for (int variant = 0; variant < theme->variant_counts[material]; variant++) {
            ThemeTexture *texture = &theme->textures[material][variant];
            uint8_t *colour = texture->colour->pixels;
            const uint8_t *normal = texture->normal->pixels;
            for (int i = 0; i < 4 * THEME_TEXTURE_SIZE * THEME_TEXTURE_SIZE; i += 4) {
                colour[i + 3] = (uint8_t)((normal[i] + normal[i + 1]) / 2);
            }
            g_ptr_array_add(normals, g_steal_pointer(&texture->normal));
        }
    }
    for (guint i = 0; i < normals->len; i++) {
        g_ptr_array_remove_fast(theme->images, normals->pdata[i]);
    }
}

void theme_free(Theme *theme)
{
    if (theme) {
        g_ptr_array_unref(theme->images);
    }
    g_free(theme);
}
