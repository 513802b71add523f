#include "app/settings/settings.h"

#include <math.h>

static const char *const SWITCH_WORDS[] = {"off", "on"};
static const char *const QUALITY_WORDS[] = {"auto", "low", "high"};

#define NUMBER(field, type, default_, min_, max_, step_, unit_)                                    \
    offsetof(Settings, field), SETTING_##type, default_, min_, max_, step_, unit_, NULL
#define WORDS(field, type, default_, words_)                                                       \
    offsetof(Settings, field), SETTING_##type, default_, 0, G_N_ELEMENTS(words_) - 1, 1, "", words_
#define SWITCH(field, default_) WORDS(field, SWITCH, default_, SWITCH_WORDS)

enum { SCALE_STEP = 5, SCALE_SLIDER_AUTO = SCALE_MIN - SCALE_STEP };

static const Setting SETTINGS[] = {
    {"view", "field-of-view", "Field of view", "The angle from the top of the view to the bottom.",
     NUMBER(field_of_view_degrees, REAL, 70, 40, 110, 5, "°")},
    {"view", "eye-height", "Eye height", "As a share of the height of a wall.",
     NUMBER(eye_height, REAL, 0.55, 0.2, 0.85, 0.05, "")},
    {"view", "brightness", "Brightness", "How strongly the dungeon is lit.",
     NUMBER(brightness, REAL, 100, 50, 250, 10, "%")},
    {"view", "radius", "Draw radius", "How far you can see before the fog closes in.",
     NUMBER(radius, INTEGER, 16, 4, 128, 4, "cells")},
    {"view", "quality", "Quality", "Auto is low without a graphics card, and high with one.",
     WORDS(quality, CHOICE, QUALITY_AUTO, QUALITY_WORDS)},
    {"view", "scale", "Render scale",
     "Auto draws the view smaller while you move, if frames are late.",
     NUMBER(scale, INTEGER_OR_AUTO, SCALE_SLIDER_AUTO, SCALE_SLIDER_AUTO, SCALE_FULL, SCALE_STEP,
            "%")},

    {"comfort", "comfort", "Comfort mode", "Turns off all bob, shake, bump and flicker.",
     SWITCH(comfort, false)},
    {"comfort", "head-bob", "Head bob", "How much the view rises and falls with each step.",
     NUMBER(head_bob, REAL, 100, 0, 200, 10, "%")},
    {"comfort", "shake", "Shake", "How much the view shakes at a run.",
     NUMBER(shake, REAL, 100, 0, 200, 10, "%")},
    {"comfort", "torch-flicker", "Torch flicker", "How much the light wavers.",
     NUMBER(flicker, REAL, 100, 0, 200, 10, "%")},

    {"sound", "volume", "Volume", "The loudness of every sound.",
     NUMBER(volume, REAL, 80, 0, 100, 5, "%")},
    {"sound", "mute", "Mute", "Silence, without losing the volume.", SWITCH(mute, false)},

    {"movement", "step-time", "Step time", "How long a step takes. 0 is instant.",
     NUMBER(pace.step_seconds, REAL, 250, 0, 600, 25, "ms")},
    {"movement", "turn-time", "Turn time", "How long a quarter turn takes. 0 is instant.",
     NUMBER(pace.turn_seconds, REAL, 200, 0, 600, 25, "ms")},
    {"movement", "double-tap", "Double-tap to run",
     "Tap a direction, then press it again and hold.", SWITCH(pace.double_tap, true)},

    {"free-walking", "top-speed", "Top speed", "At a walk; running is faster.",
     NUMBER(top_speed, REAL, 3, 0.5, 10, 0.25, "cells/s")},
    {"free-walking", "mass", "Mass", "A heavier body takes longer to start and to steer.",
     NUMBER(mass, REAL, 0.15, 0.01, 1, 0.01, "")},
    {"free-walking", "deceleration", "Deceleration", "How quickly you glide to rest.",
     NUMBER(deceleration, REAL, 12, 1, 40, 1, "cells/s²")},

    {"looking", "sensitivity", "Sensitivity", "Of the mouse and the right stick.",
     NUMBER(input.sensitivity, REAL, 100, 10, 400, 10, "%")},
    {"looking", "invert-look", "Invert look", "Push forward to look down.",
     SWITCH(input.invert_look, false)},

    {"gamepad", "dead-zone", "Dead zone", "Raise it if a stick drifts by itself.",
     NUMBER(input.dead_zone, REAL, 20, 0, 45, 5, "%")},
    {"gamepad", "rumble", "Rumble", "A light shake when you walk into something.",
     SWITCH(input.rumble, true)},
    {"gamepad", "while-unfocused", "Works unfocused",
     "The pad goes on working while another window has the keyboard.",
     SWITCH(input.pad_unfocused, false)},
};

Settings settings_default(void)
{
    Settings settings = {.input.bindings = *bindings_default()};
    for (int i = 0; i < setting_count(); i++) {
        setting_set(&SETTINGS[i], &settings, SETTINGS[i].default_value);
    }
    return settings;
}

MotionEffects settings_motion(const Settings *settings)
{
    if (settings->comfort) {
        return (MotionEffects){0};
    }
    return (MotionEffects){settings->head_bob, settings->shake, 1, settings->flicker};
}

int setting_count(void)
{
    return G_N_ELEMENTS(SETTINGS);
}

const Setting *setting_at(int index)
{
    return &SETTINGS[index];
}

// Converts stored units (seconds, fractions) to displayed units (milliseconds, percent).
static double scale_of(const Setting *setting)
{
    if (g_str_equal(setting->unit, "ms")) {
        return 1000;
    }
    return g_str_equal(setting->unit, "%") ? 100 : 1;
}

double setting_get(const Setting *setting, const Settings *settings)
{
    const void *field = (const char *)settings + setting->offset;
    if (setting->kind == SETTING_REAL) {
        return *(const float *)field * scale_of(setting);
    }
    if (setting->kind == SETTING_INTEGER_OR_AUTO) {
        return MAX(*(const int *)field, setting->min);
    }
    return setting->kind == SETTING_SWITCH ? *(const bool *)field : *(const int *)field;
}

void setting_set(const Setting *setting, Settings *settings, double value)
{
    void *field = (char *)settings + setting->offset;
    value = CLAMP(value, setting->min, setting->max);
    if (setting->kind == SETTING_REAL) {
        *(float *)field = (float)(value / scale_of(setting));
    } else if (setting->kind == SETTING_SWITCH) {
        *(bool *)field = lround(value) != 0;
    } else {
        *(int *)field = setting_is_auto(setting, value) ? 0 : (int)lround(value);
    }
}

char *setting_format(const Setting *setting, double value)
{
    if (setting_is_auto(setting, value)) {
        return g_strdup("auto");
    }
    char number[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(setting->words ? setting->words[lround(value)]
                                   : g_ascii_formatd(number, sizeof number, "%.5g", value));
}

static bool parse_word(const char *const *words, int count, const char *text, double *value)
{
    for (int i = 0; i < count; i++) {
        if (g_ascii_strcasecmp(text, words[i]) == 0) {
            *value = i;
            return true;
        }
    }
    return false;
}

bool setting_parse(const Setting *setting, const char *text, double *value)
{
    static const char *const SYNONYMS[][2] = {{"false", "true"}, {"no", "yes"}, {"0", "1"}};
    for (size_t i = 0; setting->kind == SETTING_SWITCH && i < G_N_ELEMENTS(SYNONYMS); i++) {
        if (parse_word(SYNONYMS[i], 2, text, value)) {
            return true;
        }
    }
    if (setting->words) {
        return parse_word(setting->words, (int)setting->max + 1, text, value);
    }
    if (setting->kind == SETTING_INTEGER_OR_AUTO && g_ascii_strcasecmp(text, "auto") == 0) {
        *value = setting->min;
        return true;
    }
    char *end = NULL;
    *value = g_ascii_strtod(text, &end);
    const char *unit = end + strspn(end, " ");
    return end != text && (!*unit || g_ascii_strcasecmp(unit, setting->unit) == 0) &&
           *value >= setting_least_number(setting) && *value <= setting->max &&
           (setting->kind == SETTING_REAL || *value == floor(*value));
}
