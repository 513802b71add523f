// The player's settings, and the table of descriptions that drives both the file and the menu.
#pragma once

#include "input/input.h"
#include "input/stepper.h"
#include "render/quality.h"
#include "render/scale.h"

typedef struct Settings {
    Pace pace;
    float top_speed;    // free walking, in cells per second
    float mass;         // acceleration = (target velocity - current velocity) / mass
    float deceleration; // after the keys are released, in cells per second squared

    float field_of_view_degrees; // vertical
    float eye_height;            // fraction of the wall height
    float brightness;            // 1 is normal
    int radius;
    Quality quality;
    int scale; // a percentage, or SCALE_AUTO

    // Read these through settings_motion.
    bool comfort;
    float head_bob;
    float shake;
    float flicker;

    float volume; // 0 to 1
    bool mute;

    InputOptions input;
} Settings;

// Strength of each camera effect after applying comfort mode: 0 is off and 1 normal.
typedef struct MotionEffects {
    float head_bob;
    float shake;
    float bump;
    float flicker;
} MotionEffects;

Settings settings_default(void);
MotionEffects settings_motion(const Settings *settings);

typedef enum SettingKind {
    SETTING_REAL,
    SETTING_INTEGER,
    SETTING_INTEGER_OR_AUTO, // `min` stands for auto, and is stored as 0; numbers start a step
                             // above
    SETTING_SWITCH,
    SETTING_CHOICE
} SettingKind;

// Describes one setting. Values are in displayed units: milliseconds, percent, 0 or 1 for a switch,
// or the index of a choice.
typedef struct Setting {
    const char *group;
    const char *key;
    const char *title;
    const char *help;
    size_t offset;
    SettingKind kind;
    double default_value;
    double min;
    double max;
    double step; // increment in the menu
    const char *unit;
    const char *const *words; // value names, for a switch or a choice
} Setting;

int setting_count(void);
const Setting *setting_at(int index);

static inline bool setting_is_auto(const Setting *setting, double value)
{
    return setting->kind == SETTING_INTEGER_OR_AUTO && value < setting->min + setting->step;
}

// The least value that is written as a number.
static inline double setting_least_number(const Setting *setting)
{
    return setting->min + (setting->kind == SETTING_INTEGER_OR_AUTO ? setting->step : 0);
}

double setting_get(const Setting *setting, const Settings *settings);
// Clamps the value to the setting's range.
void setting_set(const Setting *setting, Settings *settings, double value);

// Formats a value for the settings file, independent of locale. Free it with g_free.
char *setting_format(const Setting *setting, double value);
// Returns false if the text is not a valid value for the setting.
bool setting_parse(const Setting *setting, const char *text, double *value);
