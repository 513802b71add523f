#include "base/text.h"
#include "base/text_decode.h"
#include "game/save/save.h"

// Far beyond any walk, and far enough below overflow that the walk can go on counting.
#define MAX_COUNT 1000000000
#define MAX_COORDINATE 1000000 // edits can leave notes and marks beyond any edge of a level
#define MAX_TIME_MS (G_MAXINT64 / 4)

enum { MAX_LEVELS = 2 * DUNGEON_MAX_LEVELS, MAX_MARKS = 2 * MARK_TRODDEN - 1 };

enum { MAX_TOKENS = 4 * MASTER_MAX_TOKENS }; // those that wait for their cells count too

static const char BAD_NUMBER[] = "a number is missing or out of range";

// Fails once and stays failed, so a line is read straight through and checked at its end.
typedef struct Reader {
    Snapshot *snapshot;
    char *rest; // of the line
    const char *problem;
    GPtrArray *pictures; // GBytes
    size_t marked_cells;
    bool has_ended;
} Reader;

static void require(Reader *reader, bool condition, const char *problem)
{
    if (!condition && !reader->problem) {
        reader->problem = problem;
    }
}

static bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

// A large save has millions of short words, for which libc's string functions are slow.
static char *take_word(Reader *reader)
{
    char *word = reader->rest;
    char *end = word;
    while (*end && !is_blank(*end)) {
        end++;
    }
    for (reader->rest = end; is_blank(*reader->rest);) {
        reader->rest++;
    }
    *end = '\0';
    return word;
}

static char *take_text(Reader *reader)
{
    char *text = text_printable(reader->rest);
    reader->rest += strlen(reader->rest);
    return g_strstrip(text);
}

static uint64_t to_number(Reader *reader, const char *word, guint base, uint64_t max)
{
    uint64_t number = 0;
    bool is_valid = *word;
    for (; is_valid && *word; word++) {
        unsigned digit =
            (unsigned)(g_ascii_isdigit(*word) ? *word - '0' : g_ascii_xdigit_value(*word));
        is_valid = digit < base && !__builtin_mul_overflow(number, base, &number) &&
                   !__builtin_add_overflow(number, digit, &number) && number <= max;
    }
    require(reader, is_valid, BAD_NUMBER);
    return is_valid ? number : 0;
}

static int take_int(Reader *reader, int max)
{
    return (int)to_number(reader, take_word(reader), 10, max);
}

static int64_t take_time(Reader *reader)
{
    return (int64_t)to_number(reader, take_word(reader), 10, MAX_TIME_MS);
}

static int take_coordinate(Reader *reader)
{
    int value = 0;
    require(reader, text_to_int(take_word(reader), -MAX_COORDINATE, MAX_COORDINATE, &value),
            BAD_NUMBER);
    return value;
}

static int current_level(Reader *reader)
{
    int level = (int)reader->snapshot->logbook->levels->len - 1;
    require(reader, level >= 0, "this line belongs after a level line");
    return level;
}

static Place take_place(Reader *reader)
{
    Place place = {.level = current_level(reader)};
    place.at.x = take_coordinate(reader);
    place.at.y = take_coordinate(reader);
    return place;
}

static Direction take_facing(Reader *reader)
{
    Direction facing = NORTH;
    require(reader, direction_parse(take_word(reader), &facing),
            "the facing is not north, east, south or west");
    return facing;
}

static void replace_text(Reader *reader, char **text)
{
    g_free(*text);
    *text = take_text(reader);
}

static void read_map(Reader *reader)
{
    replace_text(reader, &reader->snapshot->map_uri);
}

static void read_title(Reader *reader)
{
    replace_text(reader, &reader->snapshot->logbook->title);
}

static void read_as_1_0(Reader *reader)
{
    reader->snapshot->logbook->is_read_as_1_0 = true;
}

static void read_walls(Reader *reader)
{
    int level = current_level(reader);
    Size size = {.width = take_int(reader, DUNGEON_MAX_SIDE)};
    size.height = take_int(reader, DUNGEON_MAX_SIDE);
    Area area = {.width = MIN(size.width + 1, FINGERPRINT_MAX_SIDE),
                 .height = MIN(size.height + 1, FINGERPRINT_MAX_SIDE)};
    area.at.x = take_int(reader, size.width + 1 - area.width);
    area.at.y = take_int(reader, size.height + 1 - area.height);
    if (reader->problem) {
        return;
    }
    LevelRecord *record = &g_array_index(reader->snapshot->logbook->levels, LevelRecord, level);
    fingerprint_unref(record->fingerprint);
    record->fingerprint = fingerprint_new(size, area);
    for (int y = 0; y < area.height && !reader->problem; y++) {
        const char *row = take_word(reader);
        require(reader, strspn(row, "01234567") == (size_t)area.width && !row[area.width],
                "a row of walls is damaged");
        for (int x = 0; x < area.width && !reader->problem; x++) {
            record->fingerprint->cells[y * area.width + x] = (uint8_t)(row[x] - '0');
        }
    }
}

static void read_time(Reader *reader)
{
    reader->snapshot->logbook->played_ms = take_time(reader);
}

static void add_level(Reader *reader, bool lost)
{
    GArray *levels = reader->snapshot->logbook->levels;
    require(reader, levels->len < MAX_LEVELS, "past the limit of 100000 levels");
    LevelRecord record = {.lost = lost};
    record.puzzle = to_number(reader, take_word(reader), 16, G_MAXUINT64);
    record.name = take_text(reader);
    g_array_append_val(levels, record);
}

static void read_level(Reader *reader)
{
    add_level(reader, false);
}

static void read_lost_level(Reader *reader)
{
    add_level(reader, true);
}

static void read_best(Reader *reader)
{
    Best best = {.exists = true};
    best.result.moves = take_int(reader, MAX_COUNT);
    best.result.pushes = take_int(reader, MAX_COUNT);
    best.result.time_ms = take_time(reader);
    best.result.explored_cells = take_int(reader, MAX_COUNT);
    best.result.floor_cells = take_int(reader, MAX_COUNT);
    best.result.secrets_found = take_int(reader, MAX_COUNT);
    best.result.secrets = take_int(reader, MAX_COUNT);
    Logbook *logbook = reader->snapshot->logbook;
    guint count = logbook->levels->len;
    best_improve(count ? &g_array_index(logbook->levels, LevelRecord, count - 1).best
                       : &logbook->whole,
                 best);
}

static void read_walker(Reader *reader)
{
    Walker *walker = &reader->snapshot->walker;
    require(reader, !reader->snapshot->has_walker, "there is a second walker");
    reader->snapshot->has_walker = true;
    walker->pose.place = take_place(reader);
    walker->pose.facing = take_facing(reader);
    walker->moves = take_int(reader, MAX_COUNT);
    walker->pushes = take_int(reader, MAX_COUNT);
    walker->secrets = take_int(reader, MAX_COUNT);
    walker->exited = take_int(reader, 1);
    walker->crates_placed = take_int(reader, 1);
    walker->skipped = take_int(reader, 1);
}

static void read_note(Reader *reader)
{
    Place place = take_place(reader);
    g_autofree char *text = take_text(reader);
    require(reader, *text, "the note has no text");
    player_notes_add(reader->snapshot->logbook->notes, place, text);
}

static Spot take_spot(Reader *reader)
{
    Spot spot = spot_of_cell(take_place(reader));
    const char *word = take_word(reader);
    spot.on_side = direction_parse(word, &spot.side);
    require(reader, spot.on_side || g_str_equal(word, "cell"), "expected a side, or cell");
    return spot;
}

static void read_mechanism(Reader *reader, RecordKind kind)
{
    Spot spot = kind == RECORD_KEY ? spot_of_cell(take_place(reader)) : take_spot(reader);
    g_autofree char *name = kind == RECORD_KEY ? take_text(reader) : NULL;
    require(reader, !name || *name, "the key has no name");
    mechanism_log_add(reader->snapshot->logbook->mechanisms, (MechanismRecord){kind, spot, name});
}

static void read_ruling(Reader *reader, RulingKind kind)
{
    Ruling ruling = {.kind = kind};
    ruling.spot = kind == RULING_NOTE ? spot_of_cell(take_place(reader)) : take_spot(reader);
    if (kind == RULING_NOTE) {
        ruling.text_hash = (uint32_t)to_number(reader, take_word(reader), 16, G_MAXUINT32);
    }
    g_array_append_val(reader->snapshot->logbook->rulings.list, ruling);
}

static void read_blackout(Reader *reader)
{
    reader->snapshot->logbook->rulings.is_blacked_out = true;
}

static void read_hidden(Reader *reader)
{
    reader->snapshot->logbook->rulings.has_hidden_room = true;
}

static void read_picture(Reader *reader)
{
    size_t size = 0;
    guchar *bytes = g_base64_decode(take_word(reader), &size);
    require(reader, size > 0, "the picture is empty");
    require(reader, reader->pictures->len < MAX_TOKENS, "past the limit of 1024 pictures");
    g_ptr_array_add(reader->pictures, g_bytes_new_take(bytes, size));
}

// A picture's number, or a prop's name.
static void take_likeness(Reader *reader, Token *token)
{
    char *word = g_strdelimit(take_word(reader), "_", ' ');
    for (int kind = 0; kind < PROP_KIND_COUNT; kind++) {
        if (g_strcmp0(word, PROP_TRAITS[kind].name) == 0) {
            token->prop = (PropKind)kind;
            return;
        }
    }
    int number = 0;
    bool exists = text_to_int(word, 1, MAX_TOKENS, &number) && number <= (int)reader->pictures->len;
    require(reader, exists, "expected a prop, or the number of a picture line");
    token->picture = exists ? g_ptr_array_index(reader->pictures, number - 1) : NULL;
}

static void read_token(Reader *reader)
{
    Rulings *rulings = &reader->snapshot->logbook->rulings;
    Token token = {.place = take_place(reader), .prop = PROP_MARKER};
    token.facing = take_facing(reader);
    token.id = take_int(reader, MAX_COUNT);
    token.is_shown = take_int(reader, 1);
    take_likeness(reader, &token);
    g_autofree char *name = take_text(reader);
    token.name = name;
    require(reader, rulings->tokens->len < MAX_TOKENS, "past the limit of 1024 tokens");
    rulings_add_token(rulings, token);
}

static void read_marks(Reader *reader)
{
    Place place = take_place(reader);
    Marks row[DUNGEON_MAX_SIDE];
    int length = 0;
    do {
        char *word = take_word(reader);
        char *star = word;
        while (*star && *star != '*') {
            star++;
        }
        int count = 1;
        if (*star) {
            *star = '\0';
            count = (int)to_number(reader, star + 1, 10, DUNGEON_MAX_SIDE);
        }
        int value = (int)to_number(reader, word, 10, MAX_MARKS);
        length += count;
        reader->marked_cells += count;
        require(reader, count > 0, "a run of marks is empty");
        require(reader, length <= DUNGEON_MAX_SIDE && place.at.x + length <= MAX_COORDINATE,
                "past the limit of 8192 cells a side");
        require(reader, reader->marked_cells <= DUNGEON_MAX_CELLS,
                "past the limit of 67108864 cells in all");
        if (reader->problem) {
            return;
        }
        memset(row + length - count, value, count);
    } while (*reader->rest);
    mark_table_add(reader->snapshot->logbook->marks, place, row, length);
}

static void read_end(Reader *reader)
{
    GArray *notes = reader->snapshot->logbook->notes;
    player_notes_sort(notes);
    rulings_sort(&reader->snapshot->logbook->rulings);
    for (guint i = 1; i < notes->len; i++) {
        const PlayerNote *note = &g_array_index(notes, PlayerNote, i);
        require(reader, !place_equal(note[-1].place, note->place), "two notes share a cell");
    }
    require(reader, reader->snapshot->has_walker || reader->snapshot->version > 1,
            "there is no walker line");
    reader->has_ended = true;
}

static void read_line(Reader *reader)
{
    static const struct {
        const char *word;
        void (*read)(Reader *reader);
    } LINES[] = {
        {"marks", read_marks},       {"note", read_note},     {"level", read_level},
        {"lost", read_lost_level},   {"best", read_best},     {"walker", read_walker},
        {"time", read_time},         {"walls", read_walls},   {"map", read_map},
        {"title", read_title},       {"token", read_token},   {"picture", read_picture},
        {"blackout", read_blackout}, {"hidden", read_hidden}, {"read-as-1.0.0", read_as_1_0},
        {"end", read_end},
    };
    require(reader, !reader->has_ended, "there is more after the end line");
    const char *word = take_word(reader);
    for (size_t i = 0; i < G_N_ELEMENTS(LINES); i++) {
        if (strcmp(word, LINES[i].word) == 0) {
            LINES[i].read(reader);
            return;
        }
    }
    for (RecordKind kind = RECORD_KEY; kind <= RECORD_SHUT; kind++) {
        if (strcmp(word, RECORD_WORDS[kind]) == 0) {
            read_mechanism(reader, kind);
            return;
        }
    }
    for (RulingKind kind = RULING_LOCKED; kind <= RULING_NOTE; kind++) {
        if (strcmp(word, RULING_WORDS[kind]) == 0) {
            read_ruling(reader, kind);
            return;
        }
    }
    require(reader, false, "the line is not one that a saved walk has");
}

static void read_version(Reader *reader)
{
    require(reader, strcmp(take_word(reader), SAVE_SIGNATURE) == 0, "not a saved walk");
    int version = reader->snapshot->version = take_int(reader, G_MAXINT);
    require(reader, version <= SAVE_VERSION, "saved by a later version of dungeonwalk");
    require(reader, version > 0 && !*reader->rest, "not a saved walk");
}

static Snapshot *read_lines(const char *name, const char *bytes, size_t size, bool needs_end,
                            GError **error)
{
    g_autofree char *text = g_strdup(text_decode(name, bytes, size, error));
    if (!text) {
        return NULL;
    }
    g_autoptr(Snapshot) snapshot = snapshot_new_empty();
    g_autoptr(GPtrArray) pictures = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    Reader reader = {.snapshot = snapshot, .pictures = pictures};
    void (*read)(Reader *) = read_version;
    int line = 0;
    for (char *rest = text; rest && !reader.problem; line++) {
        reader.rest = g_strstrip(text_cut(&rest, "\n"));
        if (*reader.rest) {
            read(&reader);
            require(&reader, !*reader.rest, "the line is too long");
            read = read_line;
        }
    }
    require(&reader, reader.has_ended || !needs_end, "the file is cut short");
    if (reader.problem) {
        error_at(error, name, line, "%s", reader.problem);
        return NULL;
    }
    return g_steal_pointer(&snapshot);
}

Snapshot *save_read(const char *name, const char *bytes, size_t size, GError **error)
{
    return read_lines(name, bytes, size, true, error);
}

Snapshot *save_read_header(const char *bytes)
{
    const char *levels = strstr(bytes, "\nlevel ");
    g_autofree char *header = levels ? g_strndup(bytes, levels - bytes) : g_strdup(bytes);
    return read_lines("", header, strlen(header), false, NULL);
}
