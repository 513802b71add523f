// Draws each prop in a small room of its own, and lays the pictures out on a labelled sheet.
#include "app/cli/commands.h"
#include "app/cli/view_options.h"
#include "app/cli/walk.h"
#include "dungeon/finish/finish.h"
#include "platform/progress.h"
#include "ui/widgets/label.h"

enum { COLUMNS = 10, ROWS = (PROP_KIND_COUNT + COLUMNS - 1) / COLUMNS };
enum { ROOM_SIDE = 3, ROOM_HEIGHT = 150 }; // in cells, and in hundredths of one
#define FLAME_ROOM 0.2F                    // over a prop that burns
#define WALKER ((Point){2, 2})
#define DEFAULT_SHEET ((Size){2160, 1300})

// From the walker's cell to the prop's, whose north side is a wall unless it is a column.
static Point prop_offset(PropKind kind)
{
    return PROP_TRAITS[kind].mount == MOUNT_CORNER ? (Point){1, 0} : (Point){0, -1};
}

static int room_height(PropKind kind)
{
    enum { HEADROOM = 90 };
    return MAX(ROOM_HEIGHT, PROP_TRAITS[kind].hang.drop + HEADROOM);
}

static Dungeon *room_with(PropKind kind, GError **error)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Level *level = dungeon_add_level(dungeon, ROOM_SIDE + 2, ROOM_SIDE + 2, error);
    if (!level) {
        return NULL;
    }
    for (int i = 0; i < ROOM_SIDE * ROOM_SIDE; i++) {
        level_edit(level, (Point){1 + i % ROOM_SIDE, 1 + i / ROOM_SIDE})->floor = FLOOR_PLAIN;
    }
    level->start = WALKER;
    level->has_start = true;
    Point offset = prop_offset(kind);
    level_add_prop(level, (Prop){{WALKER.x + offset.x, WALKER.y + offset.y}, kind, NORTH});
    level_add_prop(level, (Prop){{1, WALKER.y}, PROP_TORCH, WEST});
    Zone ceiling = {{{1, 1}, ROOM_SIDE, ROOM_SIDE}, ZONE_CEILING, room_height(kind)};
    return dungeon_add_zone(dungeon, level, ceiling, error) && dungeon_finish(dungeon, error)
               ? g_steal_pointer(&dungeon)
               : NULL;
}

typedef struct Sphere {
    vec3s middle; // from the middle of the walker's cell
    float radius;
} Sphere;

static Sphere bounds_of(PropKind kind)
{
    g_autoptr(GArray) vertices = g_array_new(FALSE, FALSE, sizeof(Vertex));
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    model_build(mesh_model(mesh_of_prop(kind)),
                &(MeshBuilder){vertices, indices, .style = STYLE_CRYPT});
    PropMount mount = PROP_TRAITS[kind].mount;
    float ceiling = (float)room_height(kind) * HUNDREDTH;
    float base = mount == MOUNT_CEILING ? ceiling : 0;
    float top = mount == MOUNT_WALL ? 0.7F : ceiling; // a ladder with no ledge is short
    vec3s low = glms_vec3_broadcast(INFINITY);
    vec3s high = glms_vec3_broadcast(-INFINITY);
    for (guint i = 0; i < vertices->len; i++) {
        const Vertex *vertex = &g_array_index(vertices, Vertex, i);
        vec3s at = glms_vec3_add(
            vertex->position,
            AT(prop_offset(kind).x, base + vertex->lift * (top - base), prop_offset(kind).y));
        low = glms_vec3_minv(low, at);
        high = glms_vec3_maxv(high, at);
    }
    high.y += kind == PROP_TORCH || PROP_TRAITS[kind].light.flame > 0 ? FLAME_ROOM : 0;
    return (Sphere){glms_vec3_center(low, high), glms_vec3_distance(low, high) / 2};
}

// Looks at the prop from a little to one side, and zooms until it fills the picture.
static void frame_prop(Viewpoint *viewpoint, PropKind kind)
{
    Sphere bounds = bounds_of(kind);
    vec3s eye = AT(-0.4F, 0.6F, 0.1F);
    vec3s sight = glms_vec3_sub(bounds.middle, eye);
    glm_vec3_copy(eye.raw, viewpoint->eye);
    glm_vec3_copy((vec3){0.25F, 0.75F, -0.25F}, viewpoint->lamp);
    viewpoint->grid_eye[0] = eye.x;
    viewpoint->grid_eye[1] = eye.z;
    // The name covers the foot of the picture.
    sight.y -= 0.1F * bounds.radius;
    viewpoint->heading = atan2f(sight.x, -sight.z);
    viewpoint->pitch = atan2f(sight.y, hypotf(sight.x, sight.z));
    viewpoint->fov_radians =
        2 * atanf(1.12F * bounds.radius / glms_vec3_norm(sight) / fminf(viewpoint->aspect, 1));
}

static void draw_name(View *view, Panel *panel, const char *name)
{
    double height = fmax(1, round(view->target.height / 10.0));
    Box strip = {0, view->target.height - height, view->target.width, height};
    g_autoptr(cairo_t) cr = panel_paint(panel, strip);
    paint_box(cr, (Box){0, 0, strip.width, height}, 0, colour_faded(COLOUR_NIGHT, 0.85));
    label_put_middle(cr, name,
                     (TextStyle){FACE_BODY, 0.62 * height, COLOUR_TEXT, .align = ALIGN_CENTRE},
                     strip.width / 2, height / 2);

    view_draw_panels(view, panel, 1);
}

static void copy_tile(Image *sheet, const View *view, int index)
{
    g_autoptr(Image) tile = render_target_read(&view->target);
    size_t left = (size_t)(index % COLUMNS) * (size_t)tile->width;
    size_t top = (size_t)(index / COLUMNS) * (size_t)tile->height;
    for (size_t y = 0; y < (size_t)tile->height; y++) {
        memcpy(sheet->pixels + 4 * ((top + y) * (size_t)sheet->width + left),
               tile->pixels + 4 * y * (size_t)tile->width, 4 * (size_t)tile->width);
    }
}

static void draw_prop(View *view, const Game *game, PropKind kind)
{
    scene_show(view->scene, game);
    Lens lens = LENS_DEFAULT;
    lens.whole_window = true;
    Viewpoint viewpoint = view_viewpoint(view, &lens);
    frame_prop(&viewpoint, kind);
    view_submit(view, scene_list(view->scene, &lens, &viewpoint), &viewpoint);
}

static bool draw_props(View *view, Image *sheet, GError **error)
{
    // A game must stay alive until the scene has been shown the next.
    g_auto(Walk) shown = {0};
    Panel name = {0};
    bool drawn = true;
    for (int kind = 0; drawn && kind < PROP_KIND_COUNT; kind++) {
        G_GNUC_UNUSED g_auto(Walk) previous = shown;
        shown = (Walk){.dungeon = room_with((PropKind)kind, error)};
        // Every room has the same theme.
        drawn = shown.dungeon &&
                (kind > 0 || theme_cache_load(view->theme_cache, shown.dungeon, "", 0, error));
        if (drawn) {
            shown.game = game_new(shown.dungeon, (Pose){{0, WALKER}, NORTH});
            draw_prop(view, shown.game, (PropKind)kind);
            draw_name(view, &name, PROP_TRAITS[kind].name);
            copy_tile(sheet, view, kind);
        }
    }
    panel_clear(&name);
    return drawn;
}

bool command_props(const Options *options, GError **error)
{
    enum { MAX_SIDE = 16384 };
    Size size = options->size.width > 0 ? options->size : DEFAULT_SHEET;
    if (size.width < COLUMNS || size.height < ROWS || MAX(size.width, size.height) > MAX_SIDE) {
        return error_set(error, ERROR_USAGE, "--size: a sheet is from %dx%d to %dx%d", COLUMNS,
                         ROWS, MAX_SIDE, MAX_SIDE);
    }
    g_auto(Display) display = {0};
    if (!display_open(&display, DISPLAY_HEADLESS, (Size){size.width / COLUMNS, size.height / ROWS},
                      error)) {
        return false;
    }
    G_GNUC_UNUSED g_autoptr(Progress) progress = progress_start("Drawing the props");
    g_autoptr(View) view = view_from_options(&display, options, error);
    if (!view) {
        return false;
    }
    g_autoptr(Image) sheet = image_new(size.width, size.height);
    for (size_t i = 0; i < (size_t)size.width * (size_t)size.height; i++) {
        sheet->pixels[4 * i + 3] = 255;
    }
    return draw_props(view, sheet, error) && image_write_png(sheet, options->out, error);
}
