#include "export/gltf/extras.h"

#include "dungeon/mechanisms/lookup.h"
#include "dungeon/step.h"

static json_t *cell_json(Point at)
{
    return json_pack("[i,i]", at.x, at.y);
}

static json_t *spot_json(Spot spot)
{
    return json_pack("{s:i,s:o,s:s*}", "level", spot.place.level + 1, "cell",
                     cell_json(spot.place.at), "side",
                     spot.on_side ? direction_name(spot.side) : NULL);
}

typedef struct CellName {
    char text[32];
} CellName;

static CellName cell_name(Point at)
{
    CellName name;
    g_snprintf(name.text, sizeof name.text, "%d,%d", at.x, at.y);
    return name;
}

void extras_index_notes(Job *job)
{
    const GArray *notes = job->architecture.known.level->notes;
    job->notes = json_object();
    for (guint i = 0; i < notes->len; i++) {
        const Note *note = &g_array_index(notes, Note, i);
        if (job->options.reveal || note->kind == NOTE_PUBLIC) {
            document_append(job->notes, cell_name(note->at).text, document_text(note->text));
        }
    }
}

json_t *extras_of_cell(const Job *job, const char *kind, Point at)
{
    return json_pack("{s:s,s:o,s:O*}", "kind", kind, "cell", cell_json(at), "notes",
                     json_object_get(job->notes, cell_name(at).text));
}

static bool is_secret(const Job *job, const Gate *gate)
{
    const Dungeon *dungeon = job->architecture.known.dungeon;
    bool is_hidden = gate->kind == GATE_DOOR
                         ? SIDE_TRAITS[spot_door(dungeon, gate->spot)].hidden
                         : FLOOR_TRAITS[dungeon_cell(dungeon, gate->spot.place).floor].hidden;
    return !job->options.reveal && (is_hidden || secrets_hide(job->secrets, gate->spot.place));
}

static void add_trigger(json_t *extras, const Job *job, const Trigger *trigger)
{
    if (trigger->key_name) {
        json_object_set_new(extras, "key", document_text(trigger->key_name));
    }
    for (guint i = 0; trigger->wires && i < trigger->wires->len; i++) {
        const Wire *wire = wire_get(trigger->wires, i);
        if (!is_secret(job, gate_get(&job->architecture.known.dungeon->mechanisms, wire->gate))) {
            json_t *target = spot_json(wire->target);
            json_object_set_new(target, "action", json_string(WIRE_ACTION_NAMES[wire->action]));
            document_append(extras, "wires", target);
        }
    }
}

static void add_gate(json_t *extras, const Gate *gate)
{
    if (gate) {
        json_object_set_new(extras, "target", spot_json(gate->spot));
        json_object_set_new(extras, "by_hand", json_boolean(gate->by_hand));
    }
    if (gate && gate->key_name) {
        json_object_set_new(extras, "lock", document_text(gate->key_name));
    }
}

static json_t *extras_of_door(const Job *job, const Piece *piece, Point at)
{
    const KnownLevel *known = &job->architecture.known;
    SideKind kind = piece->portal       ? known_portal_kind(known, piece->portal - 1)
                    : piece->fills_cell ? known_cell(known, at).door
                                        : known_side(known, at, piece->side);
    json_t *extras = extras_of_cell(job, SIDE_TRAITS[kind].name, at);
    json_object_set_new(extras, "open", json_boolean(piece->instance.opening > 0));
    if (piece->portal) {
        add_gate(extras, gate_of_portal(known->dungeon, known->level_index, piece->portal - 1));
    } else if (piece->fills_cell) {
        add_gate(extras, gate_of_cell_door(known->dungeon, job_place(job, at)));
    } else {
        json_object_set_new(extras, "side", json_string(direction_name(piece->side)));
        add_gate(extras, gate_on_side(known->dungeon, job_place(job, at), piece->side));
    }
    return extras;
}

json_t *extras_of_piece(const Job *job, const Piece *piece, Point at)
{
    const Dungeon *dungeon = job->architecture.known.dungeon;
    Place place = job_place(job, at);
    if (piece->part == PART_DOOR) {
        return extras_of_door(job, piece, at);
    }
    if (piece->mesh == MESH_TRAPDOOR) {
        json_t *extras = extras_of_cell(job, "trapdoor", at);
        add_gate(extras, gate_of_floor(dungeon, place));
        return extras;
    }
    if (piece->mesh == MESH_CRATE) {
        return extras_of_cell(job, "crate", at);
    }
    json_t *extras = extras_of_cell(job, PROP_TRAITS[piece->mesh - MESH_PROPS].name, at);
    json_object_set_new(extras, "side", json_string(direction_name(piece->side)));
    const Trigger *trigger =
        piece->part == PART_ON_WALL ? trigger_on_side(dungeon, place, piece->side)
        : piece->part == PART_KEY   ? trigger_in_cell(dungeon, place, TRIGGER_KEY)
        : piece->part == PART_FLOOR ? trigger_in_cell(dungeon, place, TRIGGER_PLATE)
                                    : NULL;
    if (trigger) {
        add_trigger(extras, job, trigger);
    }
    return extras;
}

json_t *extras_of_marker(const Job *job, Point at)
{
    const KnownLevel *known = &job->architecture.known;
    Cell cell = known_cell(known, at);
    bool acts =
        floor_can_link(cell.floor) || cell.floor == FLOOR_EXIT || cell.floor == FLOOR_SPINNER;
    if (!acts && !cell.goal && !json_object_get(job->notes, cell_name(at).text)) {
        return NULL;
    }
    json_t *extras = extras_of_cell(job,
                                    acts        ? FLOOR_TRAITS[cell.floor].name
                                    : cell.goal ? "goal"
                                                : "note",
                                    at);
    Link way;
    if (acts && step_link(known->dungeon, job_place(job, at), &way)) {
        json_object_set_new(extras, "leads_to", spot_json(spot_of_cell(way.to)));
        add_gate(extras, gate_of_floor(known->dungeon, job_place(job, at)));
    }
    return extras;
}
