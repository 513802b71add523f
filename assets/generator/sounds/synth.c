#include "synth.h"

#include <glib.h>
#include <math.h>

#include "audio/sound.h"

#define RATE ((float)SOUND_RATE_HZ)
#define TWO_PI (2 * (float)G_PI)
#define SILENCE 0.001f // -60 dB

enum { MODES = 6 };

// Resonant frequencies of each body, as multiples of its fundamental.
static const float BODY_MODES[][MODES] = {
    [BODY_WOOD] = {1, 1.59f, 2.42f, 3.77f, 5.9f, 8.7f},
    [BODY_IRON] = {1, 1.47f, 2.76f, 3.91f, 5.4f, 8.93f},
    [BODY_STONE] = {1, 1.31f, 1.83f, 2.57f, 3.4f, 4.9f},
    [BODY_BELL] = {1, 2, 3.01f, 4.17f, 5.43f, 6.8f},
};

float track_random(Track *track, float least, float most)
{
    return least + (most - least) * random_unit(&track->random);
}

static float note_length(Note note)
{
    return note.attack + note.hold + note.decay;
}

static float note_level(Note note, float time)
{
    if (time < note.attack) {
        return note.gain * (1 - cosf(TWO_PI / 2 * time / note.attack)) / 2;
    }
    return note.gain * powf(SILENCE, fmaxf(time - note.attack - note.hold, 0) / note.decay);
}

static float note_hz(Note note, float time)
{
    return note.end_hz > 0 ? note.hz * powf(note.end_hz / note.hz, time / note_length(note))
                           : note.hz;
}

// Returns the note's first sample in the track, and its length in `frames`.
static float *note_samples(const Track *track, Note note, int *frames)
{
    int first = (int)(note.start * RATE);
    *frames = (int)(note_length(note) * RATE);
    g_assert(first + *frames <= track->frames);
    return track->samples + first;
}

void track_noise(Track *track, Note note)
{
    int frames = 0;
    float *samples = note_samples(track, note, &frames);
    float band_state = 0;
    float low_state = 0;
    float low_passed = 0;
    float grain = 0;
    for (int i = 0; i < frames; i++) {
        // Roughness modulates the noise with decaying grains, about 70 a second.
        grain = track_random(track, 0, RATE) < 70 ? track_random(track, 0.5f, 3) : grain * 0.995f;
        float input = track_random(track, -1, 1) * (1 + note.roughness * (grain - 1));

        // A state-variable band-pass filter, which stays stable as it sweeps.
        float hz = note_hz(note, i / RATE);
        float step = tanf(TWO_PI / 2 * hz / RATE);
        float band = (band_state + step * (input - low_state)) / (1 + step * (step + 1 / note.q));
        band_state = 2 * band - band_state;
        low_state += 2 * step * band;
        float equal_power = sqrtf(RATE / (TWO_PI * hz * note.q));
        // An extra low-pass filter, because the band-pass leaves too much hiss.
        low_passed += (band - low_passed) * (1 - expf(-TWO_PI * 2 * hz / RATE));
        samples[i] += low_passed * equal_power * note_level(note, i / RATE);
    }
}

void track_tone(Track *track, Note note)
{
    int frames = 0;
    float *samples = note_samples(track, note, &frames);
    float turns = 0;
    for (int i = 0; i < frames; i++) {
        samples[i] += sinf(TWO_PI * turns) * note_level(note, i / RATE);
        turns = fmodf(turns + note_hz(note, i / RATE) / RATE, 1);
    }
}

void track_strike(Track *track, Body body, Note note)
{
    for (int i = 0; i < MODES; i++) {
        float ratio = BODY_MODES[body][i];
        Note mode = {.start = note.start,
                     .attack = note.attack + 0.0006f,
                     .decay = note.decay / sqrtf(ratio),
                     .hz = note.hz * ratio,
                     .gain = note.gain * track_random(track, 0.6f, 1) /
                             powf(ratio, body == BODY_BELL ? 1.7f : 0.6f)};
        if (mode.hz < RATE * 0.45f) {
            track_tone(track, mode);
        }
    }
}

// A feedback delay network of eight lines, each with a low-pass filter for damping.
void track_reverberate(Track *track, float decay, float amount)
{
    enum { LINES = 8, LONGEST = 2311 };
    static const int DELAYS[LINES] = {557, 743, 941, 1163, 1409, 1693, 1979, LONGEST};
    g_autofree float *lines = g_new0(float, LINES *LONGEST);
    float low_passed[LINES] = {0};
    for (int frame = 0; frame < track->frames; frame++) {
        float sum = 0;
        float reverb = 0;
        for (int i = 0; i < LINES; i++) {
            float delayed = lines[i * LONGEST + frame % DELAYS[i]];
            low_passed[i] +=
                0.55f * (delayed * powf(SILENCE, DELAYS[i] / (decay * RATE)) - low_passed[i]);
            sum += low_passed[i];
            reverb += i % 2 ? low_passed[i] : -low_passed[i];
        }
        for (int i = 0; i < LINES; i++) {
            lines[i * LONGEST + frame % DELAYS[i]] =
                track->samples[frame] + low_passed[(i + 3) % LINES] - sum * 2 / LINES;
        }
        track->samples[frame] += amount * reverb / sqrtf(LINES);
    }
}

void track_normalise(Track *track, float peak)
{
    float loudest = 0;
    for (int i = 0; i < track->frames; i++) {
        loudest = fmaxf(loudest, fabsf(track->samples[i]));
    }
    for (int i = 0; i < track->frames; i++) {
        track->samples[i] *= peak / loudest;
    }
}

void track_trim(Track *track)
{
    while (fabsf(track->samples[track->frames - 1]) < SILENCE) {
        track->frames--;
    }
    int fade = track->frames / 8;
    for (int i = 0; i < fade; i++) {
        track->samples[track->frames - 1 - i] *= (float)i / fade;
    }
}

void track_make_loop(Track *track, float seconds)
{
    int frames = (int)(seconds * RATE);
    for (int i = frames; i < track->frames; i++) {
        track->samples[i % frames] += track->samples[i];
    }
    track->frames = frames;
}
