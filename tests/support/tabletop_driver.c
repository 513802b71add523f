#include "support/tabletop_driver.h"

#include "app/window/tabletop/tabletop_requests.h"
#include "support/testing.h"

void tabletop_driver_open(Player *player, const char *name, const char *map)
{
    player_start(player, scratch_file(name, map), "--gm", "--fresh");
    player_wait(player, 1);
}

void tabletop_driver_players_tap(Player *player, SDL_Scancode key)
{
    Uint32 id = SDL_GetWindowID(player->window->tabletop->players.display.window);
    SDL_PushEvent(&(SDL_Event){
        .key = {SDL_KEYDOWN, .windowID = id, .state = SDL_PRESSED, .keysym.scancode = key}});
    player_wait(player, 0.05);
    SDL_PushEvent(&(SDL_Event){
        .key = {SDL_KEYUP, .windowID = id, .state = SDL_RELEASED, .keysym.scancode = key}});
    player_wait(player, 0.6);
}

void tabletop_driver_window_event(Player *player, const Display *display, SDL_WindowEventID what)
{
    SDL_PushEvent(&(SDL_Event){
        .window = {SDL_WINDOWEVENT, .windowID = SDL_GetWindowID(display->window), .event = what}});
    player_wait(player, 0.1);
}

void tabletop_driver_act(Player *player, MasterAction action)
{
    assert_true(master_can(player_game(player), &action));
    tabletop_carry_out(player->window, (DashboardRequest){DASHBOARD_ACT, .action = action});
    player_wait(player, 0.6);
}

static Image *read_drawn(Player *player, const RenderTarget *target)
{
    screen_invalidate(&player->window->screen, player->now);
    assert_true(window_draw(player->window, 0, NULL));
    render_target_bind_output(target);
    return render_target_read(target);
}

Image *tabletop_driver_players_picture(Player *player)
{
    return read_drawn(player, &player->window->screen.view->target);
}

Image *tabletop_driver_dashboard_picture(Player *player)
{
    tabletop_invalidate_dashboard(player->window->tabletop, player->now);
    return read_drawn(player, &player->window->tabletop->target);
}
