// Writes every sound: generate_sounds FOLDER
#include <math.h>
#include <stdlib.h>

#include "platform/file.h"
#include "recipes.h"

#define ROOM_SECONDS 1.2f
#define CAVERN_SECONDS 3.f

enum { LONGEST_SECONDS = 8 }; // room for one effect, or for the ambience's tail past its loop

static void put_number(GString *bytes, uint32_t value, int size)
{
    for (int i = 0; i < size; i++) {
        g_string_append_c(bytes, (char)(value >> (8 * i)));
    }
}

static bool write_wav(const Track *track, const char *path, GError **error)
{
    enum { PCM = 1, CHANNELS = 1, FRAME_BYTES = 2, FORMAT_BYTES = 16, HEADER_REST_BYTES = 36 };
    g_autoptr(GString) bytes = g_string_new("RIFF");
    put_number(bytes, HEADER_REST_BYTES + track->frames * FRAME_BYTES, 4);
    g_string_append(bytes, "WAVEfmt ");
    put_number(bytes, FORMAT_BYTES, 4);
    put_number(bytes, PCM, 2);
    put_number(bytes, CHANNELS, 2);
    put_number(bytes, SOUND_RATE_HZ, 4);
    put_number(bytes, SOUND_RATE_HZ * FRAME_BYTES, 4);
    put_number(bytes, FRAME_BYTES, 2);
    put_number(bytes, FRAME_BYTES * 8, 2);
    g_string_append(bytes, "data");
    put_number(bytes, track->frames * FRAME_BYTES, 4);
    for (int i = 0; i < track->frames; i++) {
        put_number(bytes, (uint32_t)lrintf(track->samples[i] * INT16_MAX), FRAME_BYTES);
    }
    return file_write(path, bytes->str, bytes->len, error);
}

static bool write_sound(const char *folder, Sound sound, int variant, GError **error)
{
    const Recipe *recipe = &RECIPES[sound];
    bool loops = sound == SOUND_AMBIENCE;
    int frames = (LONGEST_SECONDS + (loops ? AMBIENCE_SECONDS : 0)) * SOUND_RATE_HZ;
    g_autofree float *samples = g_new0(float, frames);
    Track track = {samples, frames, {random_at(sound, variant, 0)}};
    recipe->make(&track);
    track_reverberate(&track, loops ? CAVERN_SECONDS : ROOM_SECONDS, recipe->reverb);
    if (loops) {
        track_make_loop(&track, AMBIENCE_SECONDS);
    }
    track_normalise(&track, recipe->peak);
    if (!loops) {
        track_trim(&track);
    }
    g_autofree char *path = sound_path(folder, sound, variant);
    return write_wav(&track, path, error);
}

int main(int count, char **words)
{
    if (count != 2) {
        error_report("usage: generate_sounds FOLDER");
        return EXIT_FAILURE;
    }
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        for (int variant = 0; variant < sound_variants(sound); variant++) {
            g_autoptr(GError) error = NULL;
            if (!write_sound(words[1], sound, variant, &error)) {
                error_report(error->message);
                return EXIT_FAILURE;
            }
        }
    }
    return EXIT_SUCCESS;
}
