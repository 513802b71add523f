#include "app/window/menus/pages.h"

#include <math.h>

static double changed_value(const Setting *setting, double value, MenuGesture gesture)
{
    if (setting->words) {
        double count = setting->max + 1;
        return fmod(value + gesture.amount + count, count);
    }
    value = gesture.kind == MENU_GESTURE_SLIDE
                ? setting->min + gesture.amount * (setting->max - setting->min)
                : value + gesture.amount * setting->step;
    return round(value / setting->step) * setting->step;
}

static void change(Menus *menus, int index)
{
    const Setting *setting = setting_at(index);
    double before = setting_get(setting, menus->settings);
    setting_set(setting, menus->settings, changed_value(setting, before, menus->gesture));
    if (setting_get(setting, menus->settings) != before) {
        menus->request.kind = MENU_SETTINGS_CHANGED;
    }
}

static void restore_defaults(Menus *menus, G_GNUC_UNUSED int item)
{
    for (int i = 0; i < setting_count(); i++) {
        setting_set(setting_at(i), menus->settings, setting_at(i)->default_value);
    }
    menus->request.kind = MENU_SETTINGS_CHANGED;
}

// "free-walking" becomes "Free walking".
static char *as_title(const char *word)
{
    char *title = g_strdelimit(g_strdup(word), "-", ' ');
    title[0] = g_ascii_toupper(title[0]);
    return title;
}

static void add_setting(Menus *menus, int index)
{
    const Setting *setting = setting_at(index);
    double value = setting_get(setting, menus->settings);
    g_autofree char *text = setting_format(setting, value);
    g_autofree char *shown =
        setting->words || setting_is_auto(setting, value)
            ? as_title(text)
            : g_strconcat(text, g_ascii_isalpha(setting->unit[0]) ? " " : "", setting->unit, NULL);
    MenuRow row = {setting->words ? MENU_ROW_CHOICE : MENU_ROW_SLIDER, setting->title, shown,
                   .help = setting->help,
                   .fill = (value - setting->min) / (setting->max - setting->min)};
    page_add(menus, row, change, index);
}

void page_settings(Menus *menus)
{
    page_begin(menus, "Settings", NULL);
    for (int i = 0; i < setting_count(); i++) {
        if (i == 0 || !g_str_equal(setting_at(i)->group, setting_at(i - 1)->group)) {
            g_autofree char *heading = as_title(setting_at(i)->group);
            page_add_heading(menus, heading);
        }
        add_setting(menus, i);
    }
    page_add(menus,
             (MenuRow){.label = "Restore the defaults", .help = "Controls stay as they are."},
             restore_defaults, 0);
}
