// Everything a player can set, and the table that the file and the menu are both made from.
#pragma once

#include "input/input.h"
#include "input/stepper.h"
#include "render/quality.h"

typedef struct Settings {
    Pace pace;
    float top_speed;    // of free walking, in cells a second
    float mass;         // the force is the wanted velocity less the present one, divided by this
    float deceleration; // of the glide after a release, in cells a second squared

    float field_of_view_degrees; // vertical
    float eye_height;            // as a share of the wall's
    float brightness;            // 1 is normal
    int radius;
    Quality quality;

    // Read these through settings_motion.
    bool comfort;
    float head_bob;
    float shake;
    float flicker;

    float volume; // 0 to 1
    bool mute;

    InputOptions input;
} Settings;

// How strong each effect is, with the comfort switch applied: 0 is off and 1 normal.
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
    SETTING_WHOLE,
    SETTING_SWITCH,
    SETTING_CHOICE
} SettingKind;

// Values are in the unit that people see: milliseconds, percent, 0 or 1, the index of a choice.
typedef struct Setting {
    const char *group;
    const char *key;
    const char *title;
    const char *help;
    size_t offset;
    SettingKind kind;
    double standard; // the default
    double min;
    double max;
    double step; // in the menu
    const char *unit;
    const char *const *words; // of a switch or a choice
} Setting;

int setting_count(void);
const Setting *setting_at(int index);

double setting_get(const Setting *setting, const Settings *settings);
// Clamps the value to the setting's range.
void setting_set(const Setting *setting, Settings *settings, double value);

// A value as the file has it, in any locale. Free it with g_free.
char *setting_format(const Setting *setting, double value);
// False if the text is not one of the setting's values.
bool setting_parse(const Setting *setting, const char *text, double *value);
