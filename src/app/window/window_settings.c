#include "app/window/window_settings.h"

void window_load_settings(Window *window)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    GError *error = NULL;
    if (!settings_store_load(&window->settings, warnings, &error)) {
        window_report_error(window, error);
    }
    for (guint i = 0; i < warnings->len; i++) {
        error_report(warnings->pdata[i]);
    }
    if (warnings->len == 1) {
        hud_show_message(window->screen.hud, "%s", (const char *)warnings->pdata[0]);
    } else if (warnings->len > 1) {
        hud_show_message(window->screen.hud, "%u settings are wrong. The first: %s", warnings->len,
                         (const char *)warnings->pdata[0]);
    }

    if (window->options.radius == OPTION_UNSET) {
        window->options.radius = window->settings.current.radius;
    }
    if (window->options.scale == OPTION_UNSET) {
        window->options.scale = window->settings.current.scale;
    }
    if (window->options.quality == OPTION_UNSET) {
        window->options.quality = (int)window->settings.current.quality;
    }
}

static bool change_quality(Window *window, GError **error)
{
    window->options.quality = (int)window->settings.current.quality;
    if (renderer_uses_high_quality(window->settings.current.quality) ==
        window->screen.view->high_quality) {
        return true;
    }
    g_autoptr(View) view = view_from_options(window->display, &window->options, error);
    if (!view || !theme_cache_load(view->theme_cache, window->playthrough->walk.dungeon,
                                   window->playthrough->path, THEME_CACHE_ALL_LEVELS, error)) {
        return false;
    }
    // Swap scenes, so that the running scene survives and the unused one is freed with the old
    // view.
    Scene *unused = view->scene;
    view->scene = window->screen.view->scene;
    window->screen.view->scene = unused;
    scene_set_styles(view->scene, theme_cache_styles(view->theme_cache));
    view_free(window->screen.view);
    window->screen.view = g_steal_pointer(&view);
    return true;
}

// A command-line option overrides its setting until the player changes that setting.
void window_apply_settings(Window *window, const Settings *before)
{
    const Settings *settings = &window->settings.current;
    GError *error = NULL;
    audio_set_volume(window->audio, (int)lroundf(100 * settings->volume), settings->mute);
    if (settings->radius != before->radius) {
        window->options.radius = settings->radius;
        scene_set_radius(window->screen.view->scene, settings->radius);
    }
    if (settings->scale != before->scale) {
        window->options.scale = settings->scale;
    }
    if (settings->quality != before->quality && !change_quality(window, &error)) {
        window_report_error(window, error);
    }
    window->settings.is_unsaved = true;
}

void window_save_settings(Window *window)
{
    GError *error = NULL;
    if (!settings_store_save(&window->settings, &error)) {
        window_report_error(window, error);
    }
}

Lens window_lens(const Window *window)
{
    const Settings *settings = &window->settings.current;
    MotionEffects motion = settings_motion(settings);
    return (Lens){.fov_degrees = settings->field_of_view_degrees,
                  .eye_height = settings->eye_height,
                  .brightness = settings->brightness,
                  .bob = motion.head_bob,
                  .shake = motion.shake * controller_run_amount(&window->controller),
                  .flicker = motion.flicker,
                  .bump = motion.bump > 0,
                  .see_through = input_is_held(window->input, ACTION_SEE_THROUGH)};
}
