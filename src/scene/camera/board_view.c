#include "scene/camera/board_view.h"

#define NARROWING 0.65F    // of the field of view, so that far cells are as large as near ones
#define RIM 0.45F          // of the walls round the board, kept in view
#define LAMP_HEIGHT 3.6F   // over a small board
#define GAIN_PER_CELL 0.1F // of brightness, as the lamp is raised to reach a large one

// Shares of the picture, from its middle. They leave room for the HUD and the result.
#define HEIGHT_SHARE 0.8F
#define WIDTH_SHARE 0.68F
#define PORTRAIT_WIDTH_SHARE 0.95F
#define SOLVED_WIDTH_SHARE 0.54F
#define SOLVED_SHIFT 0.36F

typedef struct Axes {
    vec3s forward;
    vec3s right;
    vec3s up;
} Axes;

static Axes axes_of(const Viewpoint *viewpoint)
{
    vec2s ahead = glms_vec2_scale(heading_vector(viewpoint->heading), cosf(viewpoint->pitch));
    vec2s right = heading_vector(viewpoint->heading + GLM_PI_2f);
    Axes axes = {.forward = {{ahead.x, sinf(viewpoint->pitch), ahead.y}},
                 .right = {{right.x, 0, right.y}}};
    axes.up = glms_vec3_cross(axes.right, axes.forward);
    return axes;
}

// From the board's middle. The slopes are the tangents of the angles that it may fill.
static float distance_to_fit(Area board, const Axes *axes, vec2s slopes)
{
    float distance = 0;
    for (int i = 0; i < 4; i++) {
        vec3s corner = {{((float)board.width / 2 + RIM) * (i & 1 ? 1.0F : -1.0F), 0,
                         ((float)board.height / 2 + RIM) * (i & 2 ? 1.0F : -1.0F)}};
        float depth = fmaxf(fabsf(glms_vec3_dot(corner, axes->right)) / slopes.x,
                            fabsf(glms_vec3_dot(corner, axes->up)) / slopes.y);
        distance = fmaxf(distance, depth - glms_vec3_dot(corner, axes->forward));
    }
    return distance;
}

void board_view_frame(Viewpoint *viewpoint, const Scene *scene, float floor)
{
    Area board = scene->board;
    float share = orbit_remoteness(&scene->orbit);
    bool is_wide = viewpoint->aspect > 1;
    float aside = is_wide ? (float)scene->solved + ease_value(&scene->parting) : 0;
    float half_height = tanf(NARROWING * viewpoint->fov_radians / 2);
    float half_width = half_height * viewpoint->aspect;
    float width_share =
        glm_lerp(is_wide ? WIDTH_SHARE : PORTRAIT_WIDTH_SHARE, SOLVED_WIDTH_SHARE, aside);
    Axes axes = axes_of(viewpoint);
    float distance =
        orbit_scale(&scene->orbit) *
        distance_to_fit(board, &axes,
                        (vec2s){{width_share * half_width, HEIGHT_SHARE * half_height}});

    vec3s middle = {{(float)board.at.x + (float)(board.width - 1) / 2, floor,
                     (float)board.at.y + (float)(board.height - 1) / 2}};
    vec3s eye = glms_vec3_muladds(axes.forward, -distance, middle);
    eye = glms_vec3_muladds(axes.right, SOLVED_SHIFT * aside * half_width * distance, eye);
    vec3s lamp = glms_vec3_muladds(axes.up, -1.1F, middle);
    lamp.y = middle.y + fmaxf(LAMP_HEIGHT, 0.4F * (float)MAX(board.width, board.height));

    glm_vec3_lerp(viewpoint->eye, eye.raw, share, viewpoint->eye);
    glm_vec3_lerp(viewpoint->lamp, lamp.raw, share, viewpoint->lamp);
    viewpoint->fov_radians *= glm_lerp(1, NARROWING, share);
    viewpoint->brightness *= 1 + share * GAIN_PER_CELL * (lamp.y - middle.y - LAMP_HEIGHT);
    viewpoint->fog_end = fmaxf(viewpoint->fog_end, 4 * distance);
}
