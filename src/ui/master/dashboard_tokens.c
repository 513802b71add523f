#include "ui/master/dashboard_tokens.h"

#include <math.h>

#include "image/image.h"
#include "ui/symbols/symbol_pen.h"
#include "ui/widgets/label.h"

enum { THUMBNAIL_SIDE = 128, PICTURE_MAX_SIDE = 8192, LEAST_COUNTER = 16, MOST_FANNED = 3 };

static void free_picture(void *bytes)
{
    g_bytes_unref(bytes);
}

static void free_thumbnail(void *surface)
{
    cairo_surface_destroy(surface);
}

GHashTable *dashboard_pictures_new(void)
{
    return g_hash_table_new_full(NULL, NULL, free_picture, free_thumbnail);
}

// The largest square at the top of a picture, where a figure has its head. NULL if it is
// unreadable.
static cairo_surface_t *make_thumbnail(GBytes *file)
{
    g_autoptr(Image) image = image_decode(g_bytes_get_data(file, NULL), g_bytes_get_size(file),
                                          (ImageLimits){.max_side = PICTURE_MAX_SIDE}, NULL);
    if (!image) {
        return NULL;
    }
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        uint8_t *pixel = image->pixels + 4 * i;
        uint32_t alpha = pixel[3];
        uint32_t word = alpha << 24 | pixel[0] * alpha / 255 << 16 | pixel[1] * alpha / 255 << 8 |
                        pixel[2] * alpha / 255;
        memcpy(pixel, &word, sizeof word);
    }
    g_autoptr(cairo_surface_t) whole = cairo_image_surface_create_for_data(
        image->pixels, CAIRO_FORMAT_ARGB32, image->width, image->height, 4 * image->width);
    cairo_surface_t *thumbnail =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, THUMBNAIL_SIDE, THUMBNAIL_SIDE);
    g_autoptr(cairo_t) cr = cairo_create(thumbnail);
    double side = MIN(image->width, image->height);
    cairo_scale(cr, THUMBNAIL_SIDE / side, THUMBNAIL_SIDE / side);
    cairo_set_source_surface(cr, whole, (side - image->width) / 2, 0);
    cairo_paint(cr);
    return thumbnail;
}

static cairo_surface_t *thumbnail_of(GHashTable *pictures, GBytes *file)
{
    if (!g_hash_table_contains(pictures, file)) {
        g_hash_table_insert(pictures, g_bytes_ref(file), make_thumbnail(file));
    }
    return g_hash_table_lookup(pictures, file);
}

const char *dashboard_token_name(const Token *token)
{
    if (token->name && token->name[0]) {
        return token->name;
    }
    return token->picture ? "figure" : PROP_TRAITS[token->prop].name;
}

Box dashboard_token_box(const Plan *plan, int index)
{
    Place place = master_token(plan->game, index)->place;
    int below = place_equal(place, plan->game->walker.pose.place);
    for (int i = 0; i < index; i++) {
        below += place_equal(master_token(plan->game, i)->place, place);
    }
    Box box = box_inset(plan_stand_box(plan, place.at), MIN(0, (plan->cell - LEAST_COUNTER) / 2));
    double shift = MIN(below, MOST_FANNED) * 0.28 * box.width;
    return (Box){box.x + shift, box.y + shift / 2, box.width, box.height};
}

int dashboard_token_under(const Plan *plan, PlanPoint point)
{
    for (int i = master_token_count(plan->game) - 1; i >= 0; i--) {
        const Token *token = master_token(plan->game, i);
        if (token->place.level == plan->level &&
            box_contains(dashboard_token_box(plan, i), point.x, point.y)) {
            return token->id;
        }
    }
    return 0;
}

static void draw_initials(cairo_t *cr, const Token *token, Box box)
{
    g_autofree char *name = g_utf8_make_valid(dashboard_token_name(token), -1);
    char initials[16];
    g_utf8_strncpy(initials, name, 2);
    initials[0] = g_ascii_toupper(initials[0]);
    label_put_middle(cr, initials,
                     (TextStyle){FACE_BOLD, round(0.42 * box.width),
                                 token->is_shown ? COLOUR_INK : COLOUR_SECRET,
                                 .align = ALIGN_CENTRE},
                     box.x + box.width / 2, box.y + box.height / 2);
}

void dashboard_token_draw(cairo_t *cr, GHashTable *pictures, const Token *token, Box box)
{
    double pen = MAX(2, box.width / 11);
    double radius = (box.width - pen) / 2;
    cairo_surface_t *thumbnail = token->picture ? thumbnail_of(pictures, token->picture) : NULL;
    cairo_save(cr);
    cairo_new_path(cr);
    circle(cr, box.x + box.width / 2, box.y + box.height / 2, radius);
    paint_colour(cr, token->is_shown ? 0xD5EBBCFFU : 0xEDE4F5E0U);
    cairo_fill_preserve(cr);
    if (thumbnail) {
        cairo_save(cr);
        cairo_clip_preserve(cr);
        cairo_translate(cr, box.x, box.y);
        cairo_scale(cr, box.width / THUMBNAIL_SIDE, box.height / THUMBNAIL_SIDE);
        cairo_set_source_surface(cr, thumbnail, 0, 0);
        cairo_paint_with_alpha(cr, token->is_shown ? 1 : 0.5);
        cairo_restore(cr);
    }
    double dash = G_PI * radius / 8;
    cairo_set_dash(cr, &dash, token->is_shown ? 0 : 1, 0);
    paint_colour(cr, token->is_shown ? COLOUR_SHOWN : COLOUR_SECRET);
    stroke(cr, pen);
    cairo_restore(cr);
    if (!thumbnail) {
        draw_initials(cr, token, box);
    }
}
