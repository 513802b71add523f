#include "audio/audio.h"

#include <SDL.h>

#include "audio/mixer.h"

enum { CHANNELS = 2, BUFFER_FRAMES = 512 };

// SDL's thread calls `fill` with the device locked, so the mixer is only touched under that lock.
struct Audio {
    Mixer *mixer;
    bool has_driver;
    SDL_AudioDeviceID device; // 0 for none, which SDL's calls ignore
    bool paused;
};

static void fill(void *mixer, Uint8 *stream, int size)
{
    mixer_render(mixer, (float *)stream, size / (int)(CHANNELS * sizeof(float)));
}

Audio *audio_new(const char *sounds_folder, GError **error)
{
    Mixer *mixer = mixer_new(sounds_folder, error);
    if (!mixer) {
        return NULL;
    }
    Audio *audio = g_new(Audio, 1);
    *audio = (Audio){.mixer = mixer, .has_driver = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0};
    if (audio->has_driver) {
        SDL_AudioSpec spec = {.freq = SOUND_RATE_HZ,
                              .format = AUDIO_F32SYS,
                              .channels = CHANNELS,
                              .samples = BUFFER_FRAMES,
                              .callback = fill,
                              .userdata = mixer};
        audio->device = SDL_OpenAudioDevice(NULL, false, &spec, NULL, 0);
        SDL_PauseAudioDevice(audio->device, false);
    }
    return audio;
}

void audio_free(Audio *audio)
{
    if (!audio) {
        return;
    }
    if (audio->has_driver) {
        SDL_CloseAudioDevice(audio->device);
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    mixer_free(audio->mixer);
    g_free(audio);
}

static void play(Audio *audio, SoundSet sounds)
{
    SDL_LockAudioDevice(audio->device);
    mixer_play(audio->mixer, sounds);
    SDL_UnlockAudioDevice(audio->device);
}

void audio_play_events(Audio *audio, const Events *events)
{
    play(audio, sounds_for_events(events));
}

void audio_play_menu_tick(Audio *audio)
{
    play(audio, SOUND_BIT(SOUND_TICK));
}

void audio_set_volume(Audio *audio, int percent, bool muted)
{
    SDL_LockAudioDevice(audio->device);
    mixer_set_volume(audio->mixer, muted ? 0 : percent);
    SDL_UnlockAudioDevice(audio->device);
}

void audio_set_paused(Audio *audio, bool paused)
{
    if (paused == audio->paused) {
        return;
    }
    audio->paused = paused;
    SDL_PauseAudioDevice(audio->device, paused);
    if (paused) {
        mixer_hush(audio->mixer);
    }
}
