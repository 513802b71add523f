// The sounds that there are, and which of them tell of a command's events.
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

// Sounds that start together, as a bit for each.
typedef uint32_t SoundSet;
#define SOUND_BIT(sound) ((SoundSet)1 << (sound))

SoundSet sounds_for_events(const Events *events);
