#include "export/gltf/materials.h"

#include "dungeon/fit/fitting.h"
#include "image/jpeg_encode.h"
#include "image/png_encode.h"
#include "image/pyramid.h"
#include "platform/path.h"

enum { PAINTING_MAX_SIDE = 8192, FIGURE_MAX_SIDE = 4096, UNPAINTED = 0x3D3B36 };
enum { CLAMP_TO_EDGE = 33071 };

// Takes the file, which is NULL if it could not be encoded. Returns a texture's reference.
static json_t *add_texture(Job *job, GString *encoded, const char *type, const char *name,
                           bool tiles)
{
    g_autoptr(GString) file = encoded;
    json_t *root = job->document.root;
    if (!file) {
        if (!job->error) {
            error_set(&job->error, ERROR_SYSTEM, "cannot encode the picture of %s", name);
        }
        return json_null();
    }
    int view = document_add_view(&job->document, file->str, file->len, 0, 0);
    json_t *image = json_pack("{s:s,s:s,s:i}", "name", name, "mimeType", type, "bufferView", view);
    json_t *texture = json_pack("{s:i}", "source", document_append(root, "images", image));
    if (!tiles) {
        json_t *sampler = json_pack("{s:i,s:i}", "wrapS", CLAMP_TO_EDGE, "wrapT", CLAMP_TO_EDGE);
        json_object_set_new(texture, "sampler",
                            json_integer(document_append(root, "samplers", sampler)));
    }
    return json_pack("{s:i}", "index", document_append(root, "textures", texture));
}

// JPEG would smear a normal map, whose red and green are unrelated.
static json_t *add_tile(Job *job, const Image *image, const char *name, bool is_normal)
{
    size_t count = (size_t)image->width * (size_t)image->height;
    g_autofree uint32_t *pixels = g_new(uint32_t, count);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *from = &image->pixels[4 * i];
        pixels[i] = 0xFF000000U | (uint32_t)(from[0] << 16 | from[1] << 8 | from[2]);
    }
    g_autofree char *full_name = g_strconcat(name, is_normal ? "-normal" : "", NULL);
    return add_texture(job,
                       is_normal ? png_encode(pixels, image->width, image->height, false)
                                 : jpeg_encode(pixels, image->width, image->height),
                       is_normal ? "image/png" : "image/jpeg", full_name, true);
}

static json_t *textured(const char *name, json_t *colour, double metallic, double roughness)
{
    return json_pack("{s:s,s:{s:o,s:f,s:f}}", "name", name, "pbrMetallicRoughness",
                     "baseColorTexture", colour, "metallicFactor", metallic, "roughnessFactor",
                     roughness);
}

static int add_material(Job *job, const char *description, json_t *material)
{
    return job_remember(job, description,
                        document_append(job->document.root, "materials", material));
}

int materials_surface(Job *job, int theme_slot, Material material, int variant)
{
    const Theme *theme = job->themes[theme_slot];
    variant = theme_variant(theme, material, variant);
    g_autofree char *stem = theme_file_name(material, variant, false);
    *strrchr(stem, '.') = '\0';
    g_autofree char *name =
        theme_slot ? g_strdup_printf("%s (theme %d)", stem, theme_slot + 1) : g_strdup(stem);
    int index = 0;
    if (job_recall(job, name, &index)) {
        return index;
    }
    const ThemeTexture *texture = &theme->textures[material][variant];
    bool is_metal = material == MATERIAL_METAL;
    json_t *made = textured(name, add_tile(job, texture->colour, name, false), is_metal ? 0.5 : 0,
                            material == MATERIAL_WATER ? 0.125
                            : is_metal                 ? 0.5
                                                       : 0.875);
    json_object_set_new(made, "normalTexture", add_tile(job, texture->normal, name, true));
    return add_material(job, name, made);
}

int materials_glow(Job *job, vec3s colour)
{
    enum { STEPS = 8 }; // few, since each shade is a material
    colour = glms_vec3_divs(colour, fmaxf(glms_vec3_max(colour), 1)); // to keep its hue
    for (int i = 0; i < 3; i++) {
        colour.raw[i] = roundf(glm_clamp_zo(colour.raw[i]) * STEPS) / STEPS;
    }
    g_autofree char *name = g_strdup_printf("glow %02x%02x%02x", (unsigned)(colour.x * 255),
                                            (unsigned)(colour.y * 255), (unsigned)(colour.z * 255));
    int index = 0;
    return job_recall(job, name, &index)
               ? index
               : add_material(job, name,
                              json_pack("{s:s,s:o,s:{s:[i,i,i,i],s:i}}", "name", name,
                                        "emissiveFactor", document_numbers(colour.raw, 3),
                                        "pbrMetallicRoughness", "baseColorFactor", 0, 0, 0, 1,
                                        "metallicFactor", 0));
}

// The place is in cells.
static uint32_t paint_at(const Job *job, const Mip *mip, double x, double y)
{
    const Level *level = job->architecture.known.level;
    Point cell = {(int)x, (int)y};
    Point owner = cell;
    if (job->secrets) {
        bool is_owned = fitting_owner(
            level, (Point){(int)(x * OUTLINE_UNITS), (int)(y * OUTLINE_UNITS)}, &owner);
        if (secrets_hide(job->secrets, job_place(job, is_owned ? owner : cell))) {
            return UNPAINTED;
        }
    }
    size_t column = (size_t)MIN((int)(x / level->width * mip->exact_width), mip->width - 1);
    size_t row = (size_t)MIN((int)(y / level->height * mip->exact_height), mip->height - 1);
    uint32_t pixel = mip->pixels[row * (size_t)mip->width + column];
    uint32_t clear = 255 - (pixel >> 24);
    for (int shift = 0; clear && shift < 24; shift += 8) {
        pixel += (UNPAINTED >> shift & 255) * clear / 255 << shift;
    }
    return pixel;
}

int materials_painting(Job *job)
{
    int index = 0;
    if (job_recall(job, "painting", &index)) {
        return index;
    }
    const Level *level = job->architecture.known.level;
    const Pyramid *pyramid = level->picture.pixels;
    Area area = job->options.area;
    const Mip *mip = pyramid->mips;
    int width = 0;
    int height = 0;
    for (;; mip++) {
        width = (int)ceil(mip->exact_width * area.width / level->width);
        height = (int)ceil(mip->exact_height * area.height / level->height);
        if (MAX(width, height) <= PAINTING_MAX_SIDE) {
            break;
        }
    }
    g_autofree uint32_t *pixels = g_new(uint32_t, (size_t)width * (size_t)height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            pixels[y * width + x] = paint_at(job, mip, area.at.x + (x + 0.5) * area.width / width,
                                             area.at.y + (y + 0.5) * area.height / height);
        }
    }
    json_t *texture =
        add_texture(job, jpeg_encode(pixels, width, height), "image/jpeg", "painting", false);
    return add_material(job, "painting", textured("painting", texture, 0, 1));
}

int materials_figure(Job *job, int picture, float *aspect)
{
    g_autofree char *path = path_from_file(
        job->options.map_path, job->architecture.known.dungeon->figures->pdata[picture]);
    g_autoptr(Image) image = job->error ? NULL : image_read_png(path, FIGURE_MAX_SIDE, &job->error);
    *aspect = image ? (float)image->width / (float)image->height : 1;
    if (!image) {
        return 0;
    }
    json_t *texture = add_texture(job, image_encode_png(image, NULL), "image/png", "figure", false);
    json_t *made = textured("figure", texture, 0, 1);
    json_object_set_new(made, "alphaMode", json_string("MASK"));
    json_object_set_new(made, "doubleSided", json_true());
    return document_append(job->document.root, "materials", made);
}
