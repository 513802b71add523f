#include "app/controller/playback.h"

#define SLOWEST 0.25
#define FASTEST 16.0
#define MIN_STEP_SECONDS 0.125F // keeps playback visible when steps are instant

void playback_start(Playback *playback, Script *script, double speed, double due)
{
    playback_stop(playback);
    *playback = (Playback){.script = script, .speed = speed, .due = due};
}

void playback_stop(Playback *playback)
{
    script_free(playback->script);
    *playback = (Playback){0};
}

void playback_act(Playback *playback, Action action)
{
    if (action == ACTION_PAUSE) {
        playback->paused = !playback->paused;
    } else if (action == ACTION_SINGLE_STEP) {
        playback->paused = playback->stepping = true;
    } else if (action == ACTION_SLOWER || action == ACTION_FASTER) {
        double speed = playback->speed * (action == ACTION_FASTER ? 2 : 0.5);
        playback->speed = CLAMP(speed, SLOWEST, FASTEST);
    }
}

bool playback_next(Playback *playback, const Game *game, double now, float step_seconds,
                   TimedCommand *scheduled)
{
    if (!playback_is_running(playback) || playback->due > now) {
        return false;
    }
    size_t played = playback->script->played;
    if (!script_next(playback->script, game, &scheduled->command)) {
        playback_stop(playback);
        return false;
    }
    float seconds = MAX(step_seconds, MIN_STEP_SECONDS) / (float)playback->speed;
    scheduled->time = now - playback->due > CAMERA_MAX_FRAME_SECONDS ? now : playback->due;
    scheduled->tempo =
        (Tempo){step_seconds > 0 ? seconds : 0,
                .repeated = command_is_step(scheduled->command) && !playback->paused};
    playback->due = scheduled->time + seconds;
    playback->stepping &= playback->script->played == played;
    return true;
}
