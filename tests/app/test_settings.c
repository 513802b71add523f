#include "support/testing.h"

#include "app/settings/settings_file.h"
#include "platform/file.h"

typedef struct Loaded {
    Settings settings;
    bool readable;
    char said[2048]; // the error, or the warnings
} Loaded;

static Loaded load(const char *path)
{
    Loaded loaded = {0};
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    loaded.readable = settings_load(&loaded.settings, path, warnings, &error);
    g_ptr_array_add(warnings, g_strdup(error ? error->message : NULL));
    for (guint i = 0; i < warnings->len && warnings->pdata[i]; i++) {
        g_strlcat(loaded.said, warnings->pdata[i], sizeof loaded.said);
    }
    return loaded;
}

static Loaded load_text(const char *text)
{
    return load(scratch_file("settings.ini", text));
}

static void assert_same(const Settings *a, const Settings *b)
{
    for (int i = 0; i < setting_count(); i++) {
        assert_near(setting_get(setting_at(i), a), setting_get(setting_at(i), b), 1e-4);
    }
    assert_memory_equal(&a->input.bindings, &b->input.bindings, sizeof(Bindings));
}

static void a_missing_file_gives_the_defaults(G_GNUC_UNUSED void **state)
{
    Loaded loaded = load(scratch_path("none/settings.ini"));
    assert_true(loaded.readable);
    assert_string_equal(loaded.said, "");
    assert_near(loaded.settings.pace.step_seconds, 0.25, 1e-6);
    assert_near(loaded.settings.pace.turn_seconds, 0.2, 1e-6);
    assert_near(loaded.settings.field_of_view_degrees, 70, 0);
    assert_near(loaded.settings.eye_height, 0.55, 1e-6);
    assert_int_equal(loaded.settings.radius, 16);
    assert_near(settings_motion(&loaded.settings).bump, 1, 0);
}

static void the_frozen_sample_opens(G_GNUC_UNUSED void **state)
{
    Loaded loaded = load(SOURCE_DIR "/tests/fixtures/frozen/settings-1.ini");
    assert_string_equal(loaded.said, "");
    Settings expected = {.pace = {0.15f, 0, false},
                         .top_speed = 4.5f,
                         .mass = 0.3f,
                         .deceleration = 20,
                         .field_of_view_degrees = 85,
                         .eye_height = 0.6f,
                         .brightness = 1.3f,
                         .radius = 24,
                         .quality = QUALITY_HIGH,
                         .comfort = true,
                         .head_bob = 0.5f,
                         .shake = 0.2f,
                         .volume = 0.35f,
                         .mute = true,
                         .input = {*bindings_default(), 1.5f, 0.1f, true, true, false}};
    Bindings *bindings = &expected.input.bindings;
    bindings->of[ACTION_FORWARD][DEVICE_KEYBOARD] = (Binding){{CONTROL_KEY(I), CONTROL_KEY(KP_8)}};
    bindings->of[ACTION_USE][DEVICE_KEYBOARD] =
        (Binding){{CONTROL_KEY(COMMA), CONTROL_KEY(RALT), CONTROL_MOUSE_BACK}};
    bindings->of[ACTION_HUD][DEVICE_KEYBOARD] = (Binding){0};
    bindings->of[ACTION_REDO][DEVICE_PAD] = (Binding){{CONTROL_BUTTON(PADDLE1)}};
    bindings->of[ACTION_STRAFE_LEFT][DEVICE_PAD] = (Binding){{CONTROL_LEFT_TRIGGER}};
    assert_same(&loaded.settings, &expected);

    MotionEffects calm = settings_motion(&loaded.settings);
    assert_near(calm.head_bob + calm.shake + calm.bump + calm.flicker, 0, 0);
}

static void every_value_of_the_menu_survives_saving(G_GNUC_UNUSED void **state)
{
    const char *path = scratch_path("new/folder/settings.ini");
    g_autoptr(GRand) random = g_rand_new_with_seed(6);
    Settings settings = settings_default();
    for (int round = 0; round < 8; round++) {
        Settings before = settings;
        for (int i = 0; i < setting_count(); i++) {
            const Setting *setting = setting_at(i);
            int steps = g_rand_int_range(random, 0, (int)(setting->max / setting->step) + 1);
            setting_set(setting, &settings, round < 2 ? round * 1e9 : steps * setting->step);
        }
        assert_true(settings_save(&settings, &before, path, NULL));
        Loaded loaded = load(path);
        assert_string_equal(loaded.said, "");
        assert_same(&loaded.settings, &settings);
    }
}

static void every_named_control_is_found_by_its_name(G_GNUC_UNUSED void **state)
{
    for (int control = 0; control < CONTROL_COUNT; control++) {
        const char *name = control_name(control);
        assert_null(strpbrk(name, ",#"));
        assert_int_equal(control_named(control_device(control), name), *name ? control : 0);
    }
}

static void a_bad_value_is_named_and_falls_back(G_GNUC_UNUSED void **state)
{
    static const char *const CASES[][2] = {
        {"[view]\nradius=129",
         "radius: \"129\" is not a whole number from 4 to 128 cells; using 16"},
        {"[view]\nradius=8.5", "\"8.5\""},
        {"[view]\neye-height=0,6", "\"0,6\" is not a number from 0.2 to 0.85"},
        {"[view]\nbrightness=nan", "\"nan\""},
        {"[view]\nbrightness=", "brightness"},
        {"[view]\nquality=ultra", "is not auto, low or high"},
        {"[view]\nvolume=5", "belongs under [sound]"},
        {"[view]\nradius=8\nradius=16", "given twice"},
        {"[view]\nfov=80", "fov: there is no such setting"},
        {"[movement]\nstep-time=0.25 s", "\"0.25 s\""},
        {"[keys]\nforward=I, Wobble", "nothing is called \"Wobble\""},
        {"[keys]\nuse=,", "the comma key is Comma"},
        {"[keys]\nforward=1,2,3,4,5", "the limit is 4"},
        {"[keys]\nuse=Esc", "kept for the menu"},
        {"[buttons]\nuse=Start", "kept for the menu"},
        {"[keys]\naccept=", "needs a control of its own"},
        {"[keys]\naccept=Wheel up", "needs a control of its own"},
        {"[buttons]\ncancel=A", "needs a control of its own"},
    };
    Settings defaults = settings_default();
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Loaded loaded = load_text(CASES[i][0]);
        assert_true(loaded.readable);
        assert_contains(loaded.said, "settings.ini: [");
        assert_contains(loaded.said, CASES[i][1]);
        assert_same(&loaded.settings, &defaults);
    }
}

static void a_conflict_is_reported_with_its_winner(G_GNUC_UNUSED void **state)
{
    Loaded loaded = load_text("[keys]\nforward=E\n");
    assert_contains(loaded.said, "forward: E is also bound to turn-right, which wins");
    Action action;
    assert_true(
        bindings_find(&loaded.settings.input.bindings, CONTEXT_WALK, CONTROL_KEY(E), &action));
    assert_int_equal(action, ACTION_TURN_RIGHT);
}

static void a_file_as_people_type_it_reads_like_a_clean_one(G_GNUC_UNUSED void **state)
{
    Loaded clean = load_text("[view]\nradius=10\nbrightness=120\n[sound]\nmute=on\n"
                             "[keys]\nuse=Enter, Left Alt\n");
    Loaded typed =
        load_text("\xEF\xBB\xBF\r\n[view] \r\n  radius = 010 # near\r\nbrightness=120 %\r\n"
                  "[keys]\r\nuse = return ,left alt,\r\n[sound]\r\nmute=\tTrue");
    assert_string_equal(typed.said, "");
    assert_int_equal(typed.settings.radius, 10);
    assert_same(&typed.settings, &clean.settings);
    assert_int_equal(load_text("# mine\r[view]\rradius=10\r").settings.radius, 10);
}

static void saving_keeps_comments_strange_lines_and_fresh_edits(G_GNUC_UNUSED void **state)
{
    Settings before = load_text("[view]\nradius=20\n").settings;
    const char *path = scratch_file(
        "settings.ini",
        "# mine\n[view]\n# far\nradius=32\n# glare\nbrightness=90  # was 80\nquality=ultra\n"
        "[later]\nidea[fr]=oui\n");
    Settings after = before;
    after.brightness = 1.5f;
    assert_true(settings_save(&after, &before, path, NULL));
    g_autofree char *text = file_read_text(path, MEBIBYTE, NULL);
    assert_contains(text, "# mine\n");
    assert_contains(text,
                    "[view]\n# far\nradius=32\n# glare\nbrightness=150  # was 80\nquality=ultra\n");
    assert_contains(text, "[later]\nidea[fr]=oui\n");
}

static void an_unreadable_or_newer_file_is_never_overwritten(G_GNUC_UNUSED void **state)
{
    static const char *const CASES[][2] = {{"[view]\nradius 20\n", "radius 20"},
                                           {"[view]\n# caf\xE9\n", "settings.ini:2: not UTF-8"},
                                           {"[dungeonwalk]\nversion=2\n", "version \"2\""}};
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        const char *path = scratch_file("settings.ini", CASES[i][0]);
        Loaded loaded = load(path);
        assert_contains(loaded.said, CASES[i][1]);
        assert_int_equal(loaded.settings.radius, 16);
        Settings after = loaded.settings;
        after.mute = true;
        g_autoptr(GError) error = NULL;
        assert_false(settings_save(&after, &loaded.settings, path, &error));
        assert_contains(error->message, CASES[i][1]);
        size_t size = 0;
        g_autofree char *bytes = file_read(path, MEBIBYTE, &size, NULL);
        assert_string_equal(bytes, CASES[i][0]);
    }
}

static void the_manual_lists_every_setting_and_action(G_GNUC_UNUSED void **state)
{
    g_autofree char *settings = file_read_text(SOURCE_DIR "/docs/settings.md", MEBIBYTE, NULL);
    g_autofree char *controls = file_read_text(SOURCE_DIR "/docs/controls.md", MEBIBYTE, NULL);
    for (int i = 0; i < setting_count(); i++) {
        g_autofree char *default_value =
            setting_format(setting_at(i), setting_at(i)->default_value);
        g_autofree char *row = g_strdup_printf("| `%s` | %s |", setting_at(i)->key, default_value);
        assert_contains(settings, row);
    }
    for (int action = 0; action < ACTION_COUNT; action++) {
        g_autofree char *name = g_strdup_printf("`%s`", action_name(action));
        assert_contains(controls, name);
    }
}

// The name of what a key does while walking, or "".
static const char *walking_action(const Loaded *loaded, Control key)
{
    Action action;
    return bindings_find(&loaded->settings.input.bindings, CONTEXT_WALK, key, &action)
               ? action_name(action)
               : "";
}

static void m_opens_the_map_unless_a_saved_binding_needs_it(G_GNUC_UNUSED void **state)
{
    static const struct {
        const char *keys, *m, *f8, *tab;
    } CASES[] = {
        {"", "map", "mute", "map"},
        {"forward=I", "map", "mute", "map"},
        {"map=Tab\nmute=M", "mute", "", "map"},
        {"mute=M", "mute", "", "map"},
        {"map=G", "mute", "mute", ""},
        {"mute=\nuse=M", "use", "", "map"},
        {"mute=K\nmap=M", "map", "", ""},
        {"use=F8", "mute", "use", "map"},
        {"mute=K\nnote=M", "", "", "map"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        g_autofree char *text = g_strconcat("[keys]\n", CASES[i].keys, NULL);
        Loaded loaded = load_text(text);
        assert_string_equal(loaded.said, "");
        assert_string_equal(walking_action(&loaded, CONTROL_KEY(M)), CASES[i].m);
        assert_string_equal(walking_action(&loaded, CONTROL_KEY(F8)), CASES[i].f8);
        assert_string_equal(walking_action(&loaded, CONTROL_KEY(TAB)), CASES[i].tab);
    }
}

static void m_stays_free_once_it_is_taken_off_the_map(G_GNUC_UNUSED void **state)
{
    const char *path = scratch_file("partial.ini", "[keys]\nforward=I\n");
    Settings before = load(path).settings;
    Settings after = before;
    binding_remove(&after.input.bindings.of[ACTION_MAP][DEVICE_KEYBOARD], CONTROL_KEY(M));
    assert_true(settings_save(&after, &before, path, NULL));
    Loaded loaded = load(path);
    assert_same(&loaded.settings, &after);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_file_gives_the_defaults),
        cmocka_unit_test(the_frozen_sample_opens),
        cmocka_unit_test(every_value_of_the_menu_survives_saving),
        cmocka_unit_test(every_named_control_is_found_by_its_name),
        cmocka_unit_test(a_bad_value_is_named_and_falls_back),
        cmocka_unit_test(a_conflict_is_reported_with_its_winner),
        cmocka_unit_test(a_file_as_people_type_it_reads_like_a_clean_one),
        cmocka_unit_test(saving_keeps_comments_strange_lines_and_fresh_edits),
        cmocka_unit_test(an_unreadable_or_newer_file_is_never_overwritten),
        cmocka_unit_test(the_manual_lists_every_setting_and_action),
        cmocka_unit_test(m_opens_the_map_unless_a_saved_binding_needs_it),
        cmocka_unit_test(m_stays_free_once_it_is_taken_off_the_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
