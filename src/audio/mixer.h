// Mixes sounds over the ambience into stereo samples. It knows of no device and no threads.
// Owns every sound and a fixed set of voices, so playing allocates nothing.
#pragma once

#include "audio/sound.h"
#include "base/error.h"

typedef struct Mixer Mixer;

// Silent until it is given a volume.
Mixer *mixer_new(const char *sounds_folder, GError **error);
void mixer_free(Mixer *mixer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Mixer, mixer_free)

void mixer_play(Mixer *mixer, SoundSet sounds);

// From 0 to 100. The level glides there, since a jump would click.
void mixer_set_volume(Mixer *mixer, int percent);

// Drops the sounds under way, and starts the ambience from silence.
void mixer_hush(Mixer *mixer);

// Writes left and right samples in turn, at SOUND_RATE_HZ, always inside -1 to 1.
void mixer_render(Mixer *mixer, float *samples, int frames);
