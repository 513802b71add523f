#include "formats/props/mentions.h"

#include <glib.h>

#include "dungeon/place.h"
#include "dungeon/prop_set.h"
#include "formats/props/vocabulary.h"

enum { LONGEST_TEXT = 2000 }; // the rest of a note is not read

// What a word does to the things around it.
typedef enum Cue {
    CUE_NONE,
    CUE_UNSEEN,    // nothing in the sentence is shown
    CUE_END,       // the rest says what would happen
    CUE_DETAIL,    // what follows describes the thing before, or is inside it
    CUE_INSIDE,    // the things before are out of sight if a container follows
    CUE_UNDER,     // they are out of sight whatever follows
    CUE_CONTAINER, // one that has no prop
    CUE_SURFACE,   // the things are not on a wall
    CUE_SIDES,
    CUE_CORNER,
    CUE_MIDDLE,
    CUE_SCATTERED,
} Cue;

typedef struct CueWords {
    Cue cue;
    const char *phrases[12];
    unsigned sides;
} CueWords;

static const CueWords CUES[] = {
    {CUE_NONE, .phrases = {"in front of", "barrel vault"}},
    {CUE_UNSEEN, .phrases = {"hidden", "concealed", "secret", "invisible", "buried", "disguised",
                             "destroyed", "hovering", "no"}},
    // The prop would show what the thing has lost.
    {CUE_UNSEEN, .phrases = {"headless", "decapitated", "beheaded"}},
    {CUE_END, .phrases = {"turns", "when", "if", "tells", "which", "that"}},
    {CUE_DETAIL, .phrases = {"of", "with", "containing", "contains", "holds", "holding", "hides",
                             "conceals", "depicting", "depicts"}},
    {CUE_INSIDE, .phrases = {"in", "inside", "within"}},
    {CUE_UNDER, .phrases = {"under", "beneath", "underneath", "behind", "at the bottom of"}},
    {CUE_CONTAINER, .phrases = {"crack", "crevice", "hole", "pool", "pouch", "bag", "drawer"}},
    {CUE_SURFACE, .phrases = {"ceiling", "floor", "ground"}},
    {CUE_SIDES, {"north", "northern"}, 1U << NORTH},
    {CUE_SIDES, {"east", "eastern"}, 1U << EAST},
    {CUE_SIDES, {"south", "southern"}, 1U << SOUTH},
    {CUE_SIDES, {"west", "western"}, 1U << WEST},
    {CUE_CORNER, {"north-east", "northeast"}, 1U << NORTH | 1U << EAST},
    {CUE_CORNER, {"south-east", "southeast"}, 1U << SOUTH | 1U << EAST},
    {CUE_CORNER, {"south-west", "southwest"}, 1U << SOUTH | 1U << WEST},
    {CUE_CORNER, {"north-west", "northwest"}, 1U << NORTH | 1U << WEST},
    {CUE_MIDDLE, .phrases = {"center", "centre", "middle"}},
    {CUE_SCATTERED, .phrases = {"scattered", "is covered with", "are covered with"}},
};

static const bool IS_CONTAINER[PROP_KIND_COUNT] = {
    [PROP_CHEST] = true,    [PROP_BARREL] = true,      [PROP_SACKS] = true,
    [PROP_URN] = true,      [PROP_SARCOPHAGUS] = true, [PROP_WELL] = true,
    [PROP_CAULDRON] = true, [PROP_NICHE] = true,       [PROP_PEDESTAL] = true,
    [PROP_BOXES] = true,    [PROP_SAFE] = true,        [PROP_DISPLAY_CASE] = true,
};

typedef struct Sentence {
    PropSet kinds;
    Whereabouts where;
    bool in_detail;
    bool inside;
    bool off_the_walls;
} Sentence;

static void put_away(Sentence *sentence)
{
    sentence->kinds = 0;
    sentence->in_detail = sentence->inside = false;
}

static void add_kind(Sentence *sentence, PropKind kind)
{
    if (sentence->inside && IS_CONTAINER[kind]) {
        kind =
            kind == PROP_NICHE && sentence->kinds & prop_set_of(PROP_BONES) ? PROP_OSSUARY : kind;
        put_away(sentence);
    }
    sentence->kinds |= sentence->in_detail ? 0 : prop_set_of(kind);
}

static const CueWords *find_cue(const char *words, size_t *length)
{
    for (size_t i = 0; i < G_N_ELEMENTS(CUES); i++) {
        for (size_t j = 0; j < G_N_ELEMENTS(CUES[i].phrases) && CUES[i].phrases[j]; j++) {
            *length = vocabulary_match(words, CUES[i].phrases[j]);
            if (*length > 0) {
                return &CUES[i];
            }
        }
    }
    *length = strcspn(words, " ");
    return &CUES[0];
}

// Returns false if the rest of the sentence is to be ignored.
static bool apply_cue(Sentence *sentence, const CueWords *words)
{
    Cue cue = words->cue;
    if (cue == CUE_UNSEEN || cue == CUE_UNDER || (cue == CUE_CONTAINER && sentence->inside)) {
        put_away(sentence);
    }
    sentence->in_detail |= cue == CUE_DETAIL && sentence->kinds;
    sentence->inside |= cue == CUE_INSIDE;
    sentence->off_the_walls |= cue == CUE_SURFACE;
    sentence->where.sides |= words->sides;
    sentence->where.corner |= cue == CUE_CORNER;
    sentence->where.middle |= cue == CUE_MIDDLE;
    sentence->where.scattered |= cue == CUE_SCATTERED;
    return cue != CUE_UNSEEN && cue != CUE_END;
}

static void read_sentence(Mentions *mentions, const char *words)
{
    Sentence sentence = {0};
    for (size_t length = 0; *words; words += length + strspn(words + length, " ")) {
        PropKind kind = PROP_MARKER;
        size_t name_length = vocabulary_find(words, &kind);
        const CueWords *cue = find_cue(words, &length);
        if (name_length >= length) {
            add_kind(&sentence, kind);
            sentence.in_detail |= strncmp(words + name_length - 3, " of", 3) == 0;
            length = name_length;
        } else if (!apply_cue(&sentence, cue)) {
            break;
        }
    }
    if (sentence.off_the_walls && !sentence.where.sides) {
        sentence.kinds &=
            ~(prop_set_of(PROP_PAINTING) | prop_set_of(PROP_MURAL) | prop_set_of(PROP_INSCRIPTION));
    }
    for (int kind = 0; kind < PROP_KIND_COUNT && mentions->count < MAX_MENTIONS; kind++) {
        if (sentence.kinds & prop_set_of((PropKind)kind)) {
            mentions->of[mentions->count++] = (Mention){(PropKind)kind, sentence.where};
        }
    }
}

// Moves past one sentence, and leaves its words in lower case. A colon starts a quotation that
// runs to the end of the line.
static const char *take_sentence(const char *text, GString *words)
{
    static const char JOINT[] = ", and "; // joins the features of a room in donjon
    g_string_truncate(words, 0);
    for (bool quoted = false; *text; text++) {
        quoted ^= *text == '"';
        if (quoted) {
            continue;
        }
        if (*text == ':') {
            return text + strcspn(text, "\n");
        }
        if (strchr(".;!?\n", *text) || strncmp(text, JOINT, strlen(JOINT)) == 0) {
            return text + 1;
        }
        if (g_ascii_isalpha(*text) || *text == '-' || *text & 0x80) {
            g_string_append_c(words, g_ascii_tolower(*text));
        } else if (words->len > 0 && words->str[words->len - 1] != ' ') {
            g_string_append_c(words, ' ');
        }
    }
    return text;
}

Mentions mentions_read(const char *text)
{
    Mentions mentions = {0};
    g_autofree char *start = g_strndup(text, strnlen(text, LONGEST_TEXT));
    g_autoptr(GString) words = g_string_new(NULL);
    for (text = start; *text;) {
        text = take_sentence(text, words);
        read_sentence(&mentions, words->str);
    }
    return mentions;
}
