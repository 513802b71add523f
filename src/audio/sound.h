// The list of sounds, and the mapping from game events to sounds.
#pragma once

#include "game/command.h"

typedef enum Sound {
    SOUND_STEP,
    SOUND_WADE,
    SOUND_BUMP,
    SOUND_RATTLE,
    SOUND_DOOR,
    SOUND_UNLOCK,
    SOUND_PORTCULLIS,
    SOUND_SECRET,
    SOUND_PUSH,
    SOUND_PLACED,
    SOUND_STAIRS,
    SOUND_FALL,
    SOUND_TELEPORT,
    SOUND_SPINNER,
    SOUND_UNDO,
    SOUND_FINISH,
    SOUND_TICK,
    SOUND_AMBIENCE,
} Sound;
enum { SOUND_COUNT = SOUND_AMBIENCE + 1, SOUND_MAX_VARIANTS = 4 };

// Every file is mono, with 16-bit samples at this rate.
enum { SOUND_RATE_HZ = 32000 };

int sound_variants(Sound sound);

// Variants count from 0. Free it with g_free.
char *sound_path(const char *folder, Sound sound, int variant);

// A bit set of sounds that start together.
typedef uint32_t SoundSet;
#define SOUND_BIT(sound) ((SoundSet)1 << (sound))

SoundSet sounds_for_events(const Events *events);
