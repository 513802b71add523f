// Keeps the settings file, the settings and what they govern in step.
#include "app/play/play.h"

#include "app/settings_file.h"

void play_load_settings(Play *play)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    GError *error = NULL;
    play->settings_path = settings_path();
    if (!settings_load(&play->settings, play->settings_path, warnings, &error)) {
        play_complain(play, error);
    }
    for (guint i = 0; i < warnings->len; i++) {
        error_report(warnings->pdata[i]);
    }
    if (warnings->len == 1) {
        hud_say(play->hud, "%s", (const char *)warnings->pdata[0]);
    } else if (warnings->len > 1) {
        hud_say(play->hud, "%u settings are wrong. The first: %s", warnings->len,
                (const char *)warnings->pdata[0]);
    }
    play->saved_settings = play->applied_settings = play->settings;
    if (play->options.radius == OPTION_UNSET) {
        play->options.radius = play->settings.radius;
    }
    if (play->options.quality == OPTION_UNSET) {
        play->options.quality = (int)play->settings.quality;
    }
}

static bool change_quality(Play *play, GError **error)
{
    play->options.quality = (int)play->settings.quality;
    if (renderer_is_fine(play->settings.quality) == play->stage->fine) {
        return true;
    }
    g_autoptr(Stage) stage = view_stage_new(play->display, &play->options, error);
    if (!stage || !wardrobe_fit(stage->wardrobe, play->visit->walk.dungeon, play->visit->path,
                                WARDROBE_ALL_LEVELS, error)) {
        return false;
    }
    // The scene goes on as it is, and the old stage takes the new one's unused scene with it.
    Scene *unused = stage->scene;
    stage->scene = play->stage->scene;
    play->stage->scene = unused;
    stage_free(play->stage);
    play->stage = g_steal_pointer(&stage);
    return true;
}

// An option on the command line holds until the player changes that very setting.
void play_apply_settings(Play *play)
{
    const Settings *settings = &play->settings;
    GError *error = NULL;
    audio_set_volume(play->audio, (int)lroundf(100 * settings->volume), settings->mute);
    if (settings->radius != play->applied_settings.radius) {
        play->options.radius = settings->radius;
        scene_set_radius(play->stage->scene, settings->radius);
    }
    if (settings->quality != play->applied_settings.quality && !change_quality(play, &error)) {
        play_complain(play, error);
    }
    play->applied_settings = *settings;
    play->settings_unsaved = true;
}

void play_save_settings(Play *play)
{
    if (!play->settings_unsaved) {
        return;
    }
    GError *error = NULL;
    play->settings_unsaved = false;
    if (settings_save(&play->settings, &play->saved_settings, play->settings_path, &error)) {
        play->saved_settings = play->settings;
    } else {
        play_complain(play, error);
    }
}
