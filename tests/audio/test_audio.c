#include "support/testing.h"

#include <SDL.h>

#include "audio/audio.h"
#include "audio/mixer.h"
#include "dungeon/finish/finish.h"
#include "game/game.h"

#define SOUNDS SOURCE_DIR "/assets/sounds"
#define HALL                                                                                       \
    "dungeon 2\nlevel: Hall\nfacing: north\n###########\n#D.@..D..P#\n#^.#T###H.#\n###########\n"
#define CELLAR "level: Cellar\n#####\n#.D.#\n#####\n"

enum { SECOND = SOUND_RATE_HZ, BLOCK = SECOND / 20 };

static Mixer *mixer_at(int percent)
{
    Mixer *mixer = mixer_new(SOUNDS, NULL);
    assert_non_null(mixer);
    mixer_set_volume(mixer, percent);
    return mixer;
}

static float *render(Mixer *mixer, int frames)
{
    float *samples = g_new(float, 2 * frames);
    mixer_render(mixer, samples, frames);
    return samples;
}

static float render_peak(Mixer *mixer, int frames)
{
    g_autofree float *samples = render(mixer, frames);
    float peak = 0;
    for (int i = 0; i < 2 * frames; i++) {
        assert_true(isfinite(samples[i]));
        peak = fmaxf(peak, fabsf(samples[i]));
    }
    return peak;
}

// The sounds of one command at the west end of a row, with `side` ahead and then `floor`.
static SoundSet sounds_of(Command command, SideKind side, FloorKind floor)
{
    g_autoptr(Dungeon) dungeon = dungeon_new();
    Level *level = dungeon_add_level(dungeon, 4, 1, NULL);
    for (int x = 0; x < level->width; x++) {
        level_edit(level, (Point){x, 0})->floor = x == 1 ? floor : FLOOR_PLAIN;
    }
    level_set_edge(level, (Point){0, 0}, EAST, side);
    if (floor_can_link(floor)) {
        level_add_link(level, (Link){.from = {1, 0}, .to = {.at = {3, 0}}});
    }
    assert_true(dungeon_finish(dungeon, NULL));
    g_autoptr(Game) game = game_new(dungeon, (Pose){.facing = EAST});
    Events events = game_apply(game, command);
    return sounds_for_events(&events);
}

static void each_thing_walked_into_has_its_sound(G_GNUC_UNUSED void **state)
{
    static const struct {
        Command command;
        SideKind side;
        FloorKind floor;
        SoundSet sounds;
    } CASES[] = {
        {COMMAND_FORWARD, SIDE_OPEN, FLOOR_PLAIN, SOUND_BIT(SOUND_STEP)},
        {COMMAND_FORWARD, SIDE_OPEN, FLOOR_WATER, SOUND_BIT(SOUND_WADE)},
        {COMMAND_FORWARD, SIDE_OPEN, FLOOR_STAIRS_DOWN, SOUND_BIT(SOUND_STAIRS)},
        {COMMAND_FORWARD, SIDE_OPEN, FLOOR_PIT, SOUND_BIT(SOUND_FALL)},
        {COMMAND_FORWARD, SIDE_OPEN, FLOOR_TELEPORTER, SOUND_BIT(SOUND_TELEPORT)},
        {COMMAND_FORWARD, SIDE_OPEN, FLOOR_SPINNER,
         SOUND_BIT(SOUND_STEP) | SOUND_BIT(SOUND_SPINNER)},
        {COMMAND_FORWARD, SIDE_OPEN, FLOOR_EXIT, SOUND_BIT(SOUND_STEP) | SOUND_BIT(SOUND_FINISH)},
        {COMMAND_FORWARD, SIDE_DOOR, FLOOR_PLAIN, SOUND_BIT(SOUND_STEP) | SOUND_BIT(SOUND_DOOR)},
        {COMMAND_FORWARD, SIDE_WALL, FLOOR_PLAIN, SOUND_BIT(SOUND_BUMP)},
        {COMMAND_FORWARD, SIDE_LOCKED, FLOOR_PLAIN, SOUND_BIT(SOUND_RATTLE)},
        {COMMAND_USE, SIDE_LOCKED, FLOOR_PLAIN, SOUND_BIT(SOUND_UNLOCK) | SOUND_BIT(SOUND_DOOR)},
        {COMMAND_USE, SIDE_PORTCULLIS, FLOOR_PLAIN, SOUND_BIT(SOUND_PORTCULLIS)},
        {COMMAND_USE, SIDE_SECRET, FLOOR_PLAIN, SOUND_BIT(SOUND_SECRET)},
        {COMMAND_USE, SIDE_WALL, FLOOR_PLAIN, 0},
        {COMMAND_TURN_LEFT, SIDE_OPEN, FLOOR_PLAIN, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        assert_int_equal(sounds_of(CASES[i].command, CASES[i].side, CASES[i].floor),
                         CASES[i].sounds);
    }
    Events placed = {.moved = true, .pushed = true, .crate_placed = true};
    assert_int_equal(sounds_for_events(&placed),
                     SOUND_BIT(SOUND_STEP) | SOUND_BIT(SOUND_PUSH) | SOUND_BIT(SOUND_PLACED));
}

static void an_unfound_secret_sounds_like_a_wall(G_GNUC_UNUSED void **state)
{
    SoundSet wall = sounds_of(COMMAND_FORWARD, SIDE_WALL, FLOOR_PLAIN);
    assert_int_equal(sounds_of(COMMAND_FORWARD, SIDE_SECRET, FLOOR_PLAIN), wall);
    assert_int_equal(sounds_of(COMMAND_FORWARD, SIDE_OPEN, FLOOR_ROCK), wall);
}

// The cues of the last of some moves.
static Cues cues_after(const char *lines, const char *letters)
{
    g_autofree char *map = g_strconcat(HALL, lines, "\n" CELLAR, NULL);
    g_autoptr(Dungeon) dungeon = dungeon_from_text(map);
    g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
    Events events = {0};
    for (; *letters; letters++) {
        events = game_apply(game, (Command)(strchr(COMMAND_LETTERS, *letters) - COMMAND_LETTERS));
    }
    return cues_for_events(game, &events);
}

static void each_mechanism_has_its_sound(G_GNUC_UNUSED void **state)
{
#define BOTH(a, b) (SOUND_BIT(SOUND_##a) | SOUND_BIT(SOUND_##b))
    static const struct {
        const char *lines;
        const char *letters;
        SoundSet sounds;
    } CASES[] = {
        {"4,1 key: brass", "d", SOUND_BIT(SOUND_KEY)},
        {"4,1 key: brass\n6,1 lock: brass", "ewwf", SOUND_BIT(SOUND_KEY_TURN)},
        {"6,1 lock: brass", "ewwf", SOUND_BIT(SOUND_REFUSED)},
        {"6,1 lock: brass", "+ewwf", 0},
        {"3,1 button: north opens 6,1", "ewwf", SOUND_BIT(SOUND_RATTLE)},
        {"3,1 keyhole: north brass opens 6,1", "f", SOUND_BIT(SOUND_REFUSED)},
        {"4,1 key: brass\n4,1 keyhole: north brass opens 6,1", "df", BOTH(KEY_TURN, DOOR)},
        {"3,1 lever: north holds 6,1", "ff", BOTH(LEVER, DOOR_SHUT)},
        {"4,1 plate: holds 9,1", "d", BOTH(PLATE_DOWN, PORTCULLIS)},
        {"4,1 plate: holds 9,1", "dd", BOTH(PLATE_UP, PORTCULLIS_SHUT)},
        {"3,1 button: north opens 1,2", "f", BOTH(BUTTON, TRAPDOOR)},
        {"3,1 button: north closes 1,2", "f", BOTH(BUTTON, TRAPDOOR_SHUT)},
        {"3,1 button: north opens 4,2", "f", BOTH(BUTTON, TELEPORTER_ON)},
        {"3,1 button: north closes 4,2", "f", BOTH(BUTTON, TELEPORTER_OFF)},
        {"3,1 button: north closes 8,2", "f", SOUND_BIT(SOUND_BUTTON)}, // a hidden pit
    };
    for (size_t i = 0; i < G_N_ELEMENTS(CASES); i++) {
        Cues cues = cues_after(CASES[i].lines, CASES[i].letters);
        SoundSet sounds = 0;
        for (int c = 0; c < cues.count; c++) {
            sounds |= SOUND_BIT(cues.cues[c].sound);
        }
        assert_int_equal(sounds, CASES[i].sounds);
    }
}

static void a_gate_is_heard_from_its_side_and_fainter_from_afar(G_GNUC_UNUSED void **state)
{
    Cue west = cues_after("3,1 button: north opens 1,1", "f").cues[1];
    Cue east = cues_after("3,1 button: north opens 6,1", "f").cues[1];
    Cue turned = cues_after("3,1 button: south opens 6,1", "eef").cues[1];
    Cue far = cues_after("3,1 button: north opens 9,1", "f").cues[1];
    Cue below = cues_after("3,1 button: north opens Cellar 2,1", "f").cues[1];
    assert_true(west.left > 2 * west.right && east.right > 2 * east.left);
    assert_near(turned.left, east.right, 1e-6);
    assert_true(far.right < east.right && east.right < west.left);
    assert_true(below.left > 0 && below.left == below.right && below.left < far.right / 2);
}

static void the_mixer_gives_each_ear_its_share(G_GNUC_UNUSED void **state)
{
    g_autoptr(Mixer) mixer = mixer_at(100);
    mixer_play_cue(mixer, (Cue){SOUND_LEVER, 1, 0.25f});
    g_autofree float *samples = render(mixer, SECOND / 4);
    double energies[2] = {0};
    for (int i = 0; i < SECOND / 2; i++) {
        energies[i % 2] += samples[i] * samples[i];
    }
    assert_near(sqrt(energies[0] / energies[1]), 4, 0.1);
}

static void every_effect_stands_out_from_the_ambience(G_GNUC_UNUSED void **state)
{
    g_autoptr(Mixer) mixer = mixer_at(100);
    assert_in_range(1000 * render_peak(mixer, 3 * SECOND), 10, 60);
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        if (sound == SOUND_AMBIENCE) {
            continue;
        }
        mixer_stop_all(mixer);
        mixer_play(mixer, SOUND_BIT(sound));
        assert_true(render_peak(mixer, SECOND / 2) > 0.1f);
    }
}

static void a_pile_of_sounds_never_clips(G_GNUC_UNUSED void **state)
{
    g_autoptr(Mixer) mixer = mixer_at(1000);
    float peak = 0;
    for (int i = 0; i < 30; i++) {
        mixer_play(mixer, ~SOUND_BIT(SOUND_AMBIENCE));
        peak = fmaxf(peak, render_peak(mixer, BLOCK));
    }
    assert_in_range(100 * peak, 90, 99);
}

static float bump_peak(int percent, int bumps)
{
    g_autoptr(Mixer) mixer = mixer_at(percent);
    g_free(render(mixer, BLOCK));
    for (int i = 0; i < bumps; i++) {
        mixer_play(mixer, SOUND_BIT(SOUND_BUMP));
    }
    return render_peak(mixer, BLOCK);
}

static void half_volume_is_12_decibels_down_and_none_is_silent(G_GNUC_UNUSED void **state)
{
    assert_near(20 * log10f(bump_peak(50, 1) / bump_peak(100, 1)), -12, 0.1);
    assert_near(bump_peak(0, 1), 0, 0);
}

static void many_commands_in_one_frame_are_no_louder_than_one(G_GNUC_UNUSED void **state)
{
    assert_near(bump_peak(100, 50), bump_peak(100, 1), 0);
}

static void no_step_sounds_like_the_one_before(G_GNUC_UNUSED void **state)
{
    g_autoptr(Mixer) mixer = mixer_at(100);
    g_autofree float *before = render(mixer, BLOCK);
    for (int step = 0; step < 20; step++) {
        mixer_stop_all(mixer);
        mixer_play(mixer, SOUND_BIT(SOUND_STEP));
        float *samples = render(mixer, BLOCK);
        float difference = 0;
        for (int i = 0; i < 2 * BLOCK; i++) {
            difference = fmaxf(difference, fabsf(samples[i] - before[i]));
        }
        assert_true(difference > 0.05f);
        g_free(before);
        before = samples;
    }
}

// A click is a sudden change of slope; the ambience itself has none, even in its drips.
static void the_ambience_loops_without_a_click(G_GNUC_UNUSED void **state)
{
    enum { FRAMES = 25 * SECOND };
    g_autoptr(Mixer) mixer = mixer_at(100);
    g_autofree float *samples = render(mixer, FRAMES);
    float sharpest = 0;
    for (int i = 6; i < 2 * FRAMES; i++) {
        float bend = samples[i] - 3 * samples[i - 2] + 3 * samples[i - 4] - samples[i - 6];
        sharpest = fmaxf(sharpest, fabsf(bend));
    }
    assert_near(sharpest, 0, 0.002);
}

static void a_broken_sound_is_named(G_GNUC_UNUSED void **state)
{
    g_autofree char *folder = g_path_get_dirname(scratch_file("step.wav", "RIFF and no more"));
    g_autoptr(GError) error = NULL;
    assert_null(audio_new(folder, &error));
    assert_contains(error->message, "step.wav: not a mono 16-bit WAV");
}

static void it_runs_with_or_without_a_device(G_GNUC_UNUSED void **state)
{
    static const char *const DRIVERS[] = {"absent", "dummy"};
    g_autoptr(Dungeon) dungeon = dungeon_from_text(HALL);
    g_autoptr(Game) game = game_new(dungeon, dungeon_start(dungeon, 0));
    for (size_t has_device = 0; has_device < G_N_ELEMENTS(DRIVERS); has_device++) {
        g_setenv("SDL_AUDIODRIVER", DRIVERS[has_device], TRUE);
        g_autoptr(Audio) audio = audio_new(SOUNDS, NULL);
        assert_non_null(audio);
        audio_set_volume(audio, 80, false);
        audio_play_events(audio, game, &(Events){.moved = true});
        audio_play_menu_tick(audio);
        const SDL_AudioDeviceID device = 2; // the first that SDL hands out
        audio_set_paused(audio, true);
        assert_int_equal(SDL_GetAudioDeviceStatus(device),
                         has_device ? SDL_AUDIO_PAUSED : SDL_AUDIO_STOPPED);
        audio_set_paused(audio, false);
        assert_int_equal(SDL_GetAudioDeviceStatus(device),
                         has_device ? SDL_AUDIO_PLAYING : SDL_AUDIO_STOPPED);
    }
    assert_false(SDL_WasInit(SDL_INIT_AUDIO));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_thing_walked_into_has_its_sound),
        cmocka_unit_test(an_unfound_secret_sounds_like_a_wall),
        cmocka_unit_test(each_mechanism_has_its_sound),
        cmocka_unit_test(a_gate_is_heard_from_its_side_and_fainter_from_afar),
        cmocka_unit_test(the_mixer_gives_each_ear_its_share),
        cmocka_unit_test(every_effect_stands_out_from_the_ambience),
        cmocka_unit_test(a_pile_of_sounds_never_clips),
        cmocka_unit_test(half_volume_is_12_decibels_down_and_none_is_silent),
        cmocka_unit_test(many_commands_in_one_frame_are_no_louder_than_one),
        cmocka_unit_test(no_step_sounds_like_the_one_before),
        cmocka_unit_test(the_ambience_loops_without_a_click),
        cmocka_unit_test(a_broken_sound_is_named),
        cmocka_unit_test(it_runs_with_or_without_a_device),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
