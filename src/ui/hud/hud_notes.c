#include "ui/hud/hud_notes.h"

#include "dungeon/step.h"
#include "game/earshot.h"
#include "game/known_level.h"
#include "game/master/master.h"
#include "ui/hud/hud_props.h"
#include "ui/plan/plan.h"

void hud_notes_reset(HudNotes *notes)
{
    notes->has_place = notes->has_unread = notes->shows_prop = false;
    notes->released_hash = 0;
    card_clear(&notes->card);
}

// A one-cell spoiler, such as a door's trap, is shown from the adjacent cell as a warning.
static bool is_beside_spoiler(const Level *level, const Note *note, Point at, Direction *way)
{
    bool is_one_cell = note->area.width == 1 && note->area.height == 1;
    for (*way = NORTH; note->kind == NOTE_SPOILER && is_one_cell && *way <= WEST; ++*way) {
        if (point_equal(level_neighbour(level, at, *way), note->area.at) &&
            step_can_cross(level, at, *way)) {
            return true;
        }
    }
    return false;
}

static bool is_in_reach(const Level *level, const Note *note, Point at)
{
    Direction way;
    return area_contains(note->area, at) || is_beside_spoiler(level, note, at, &way);
}

static void add_note(Card *card, const Level *level, const Note *note, Point at)
{
    Direction way;
    g_autofree char *warning =
        is_beside_spoiler(level, note, at, &way)
            ? g_strdup_printf("To the %s: %s", direction_name(way), note->text)
            : NULL;
    card_add_paragraph(card, warning ? warning : note->text);
}

static bool has_background(const Game *game, Place place)
{
    return game->dungeon->background && place_equal(place, dungeon_entrance(game->dungeon).place);
}

static bool mentions_use(const char *text)
{
    return strstr(text, "{use}");
}

// Whether a note tells the walker to press "use", and the doors round its area that needed it are
// all open by now.
static bool is_spent(const Game *game, int level, const Note *note)
{
    if (!mentions_use(note->text)) {
        return false;
    }
    KnownLevel known = known_level(game, level, true);
    Area area = note->area;
    int doors = 0;
    int open = 0;
    for (Point at = area.at; at.y < area.at.y + area.height; at.y++) {
        for (at.x = area.at.x; at.x < area.at.x + area.width; at.x++) {
            for (Direction side = NORTH; side <= WEST; side++) {
                Point next = point_step(at, side);
                SideKind edge = known_side(&known, at, side);
                Cell beyond = known_cell(&known, next);
                if (SIDE_TRAITS[edge].needs_use) {
                    doors++;
                    open += known_door_is_open(&known, at, side);
                } else if (!SIDE_TRAITS[edge].solid && SIDE_TRAITS[beyond.door].needs_use) {
                    doors++;
                    open += cell_door_is_open(beyond, known_marks(&known, next));
                }
            }
        }
    }
    return doors > 0 && open == doors;
}

// Adds the notes that have just come into range to the card. Returns whether there were any.
static bool enter(HudNotes *notes, const Game *game, Place place, bool keeps_card)
{
    const Level *level = dungeon_level(game->dungeon, place.level);
    bool on_same_level = notes->has_place && notes->place.level == place.level;
    bool found = false;
    bool has_unread = !notes->reveal && has_background(game, place);
    // Two passes, so that warnings about adjacent cells come before this room's notes.
    for (guint i = 0, count = level->notes->len; i < 2 * count; i++) {
        const Note *note = &g_array_index(level->notes, Note, i % count);
        if (!is_in_reach(level, note, place.at) ||
            area_contains(note->area, place.at) != (i >= count)) {
            continue;
        }
        bool is_new = !on_same_level || !is_in_reach(level, note, notes->place.at);
        if (!notes->reveal && note->kind != NOTE_PUBLIC) {
            has_unread |= note->kind == NOTE_EXAMINE && (is_new || notes->has_unread);
        } else if (is_new && !is_spent(game, place.level, note)) {
            if (!found && !keeps_card) {
                card_clear(&notes->card);
            }
            add_note(&notes->card, level, note, place.at);
            found = true;
        }
    }
    notes->has_place = true;
    notes->shows_prop &= !found;
    notes->place = place;
    notes->card_is_held = found || keeps_card;
    notes->has_unread = has_unread;
    return found;
}

static void follow(HudNotes *notes, const Game *game, bool keeps_card)
{
    Place place = game->walker.pose.place;
    if (!notes->has_place && game->walker.moves == 0 && place.level == game->origin.place.level) {
        card_set_heading(&notes->card, game->dungeon->title);
        card_add_paragraph(&notes->card, notes->reveal ? game->dungeon->background : NULL);
        card_add_paragraph(&notes->card, game->dungeon->story);
        enter(notes, game, place, true);
        // A title with no text fades without waiting for the walker to move.
        notes->card_is_held = notes->card.text != NULL;
        if (!notes->card.text &&
            g_strcmp0(game->dungeon->title, plan_level_title(game->dungeon, place.level)) == 0) {
            card_clear(&notes->card); // the panel above it says the same
        }
    } else if (!notes->has_place || !place_equal(place, notes->place)) {
        enter(notes, game, place, keeps_card);
    }
}

void hud_notes_follow(HudNotes *notes, const Game *game)
{
    follow(notes, game, false);
}

void hud_notes_follow_released(HudNotes *notes, const Game *game)
{
    int level = game->walker.pose.place.level;
    const GArray *all = game_level(game)->notes;
    uint64_t hash = hash_number(0, (uint64_t)level + 1);
    for (guint i = 0; i < all->len; i++) {
        hash = master_note_is_shown(game, level, (int)i) ? hash_number(hash, i) : hash;
    }
    if (hash == notes->released_hash) {
        return;
    }
    notes->released_hash = hash;
    notes->card_is_held = true;
    card_clear(&notes->card);
    for (guint i = 0; i < all->len; i++) {
        if (master_note_is_shown(game, level, (int)i)) {
            const char *words = NULL;
            note_number(g_array_index(all, Note, i).text, &words);
            card_add_paragraph(&notes->card, words);
        }
    }
}

// Adds the notes that only "use" shows, without their room numbers, which are for the game master.
static void examine(HudNotes *notes, const Game *game)
{
    Place place = game->walker.pose.place;
    const GArray *all = game_level(game)->notes;
    card_add_paragraph(&notes->card,
                       has_background(game, place) ? game->dungeon->background : NULL);
    for (guint i = 0; i < all->len; i++) {
        const Note *note = &g_array_index(all, Note, i);
        if (note->kind == NOTE_EXAMINE && area_contains(note->area, place.at)) {
            const char *words = NULL;
            note_number(note->text, &words);
            card_add_paragraph(&notes->card, words);
        }
    }
    notes->card_is_held = true;
    notes->has_unread = notes->shows_prop = false;
}

void hud_notes_read_prop(HudNotes *notes, const Game *game, Prop prop)
{
    if (hud_props_fill_card(&notes->card, game, prop, notes->reveal)) {
        notes->has_unread = !notes->reveal && has_background(game, game->walker.pose.place);
    }
    notes->card_is_held = notes->card.text != NULL;
    notes->shows_prop = true;
    notes->prop = prop;
}

const Prop *hud_notes_offered_prop(const HudNotes *notes, const Game *game)
{
    const Prop *prop =
        card_has_next_page(&notes->card) ? NULL : hud_props_faced(game, notes->reveal);
    bool is_showing = prop && notes->shows_prop && !card_is_empty(&notes->card) &&
                      point_equal(prop->at, notes->prop.at) && prop->kind == notes->prop.kind;
    return is_showing ? NULL : prop;
}

// With no door to open, "use" turns the page, reads a prop, examines unread notes or dismisses the
// card. It also reopens the card, except when facing a wall, where it searches for secret doors.
static void use(HudNotes *notes, const Game *game)
{
    Pose pose = game->walker.pose;
    KnownLevel known = known_level(game, pose.place.level, false);
    const Prop *prop = hud_notes_offered_prop(notes, game);
    if (card_has_next_page(&notes->card)) {
        card_turn_page(&notes->card);
    } else if (prop) {
        hud_notes_read_prop(notes, game, *prop);
    } else if (notes->has_unread) {
        card_clear(&notes->card);
        examine(notes, game);
    } else if (!card_is_empty(&notes->card)) {
        card_clear(&notes->card);
    } else if (known_side(&known, pose.place.at, pose.facing) != SIDE_WALL) {
        notes->has_place = false;
        follow(notes, game, false);
        if (notes->has_unread) {
            examine(notes, game);
        }
    }
}

void hud_notes_observe(HudNotes *notes, const Game *game, const Events *events)
{
    bool worked = events->command == COMMAND_USE &&
                  (events->mechanism_count > 0 || earshot_unlocked_door(game, events));
    bool obeyed = (worked || SIDE_TRAITS[events->opened].needs_use) && notes->card.text &&
                  mentions_use(notes->card.text->str);
    if (obeyed || events->before.place.level != game->walker.pose.place.level) {
        card_clear(&notes->card);
    }
    // The walker never stops on a teleporter or a pit, so show that cell's notes as well.
    follow(notes, game, events->linked && enter(notes, game, events->entered, false));
    if (events->command == COMMAND_USE && events->opened == SIDE_OPEN && !worked &&
        !events->refused_door && !events->refused_keyhole) {
        use(notes, game);
    }
}
