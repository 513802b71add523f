#include "formats/grimrock/reach.h"

#include "dungeon/finish/start.h"
#include "dungeon/step.h"

// A step that was found, in the list of those that end at one cell.
typedef struct Arc {
    int from;
    int next; // counts from 1; 0 ends the list
} Arc;

static int number_of(const Reach *reach, Place place)
{
    return reach->first_cell[place.level] +
           (int)level_index(dungeon_level(reach->dungeon, place.level), place.at);
}

Reach reach_new(const Mod *mod)
{
    const Dungeon *dungeon = mod->reading.dungeon;
    Reach reach = {.dungeon = dungeon, .first_cell = g_new(int, dungeon->levels->len)};
    for (int i = 0; i < dungeon_level_count(dungeon); i++) {
        level_sort_tables(g_ptr_array_index(dungeon->levels, i)); // a step looks for ladders
        reach.first_cell[i] = reach.cell_count;
        reach.cell_count += (int)level_cell_count(dungeon_level(dungeon, i));
    }
    reach.links = (const Object **)g_new0(void *, dungeon->cell_count);
    reach.marks = g_new0(guint8, dungeon->cell_count);
    MOD_EACH_OBJECT (mod) {
        if (object->placed && ROLE_TRAITS[object->role].floor != FLOOR_ROCK) {
            reach.links[number_of(&reach, object_place(object))] = object;
        }
    }
    return reach;
}

void reach_clear(Reach *reach)
{
    g_free(reach->first_cell);
    g_free((void *)reach->links);
    g_free(reach->marks);
}

// Returns how many. Links that pair up set the walker down on each other, so one may be left too.
static int list_steps(const Reach *reach, Place place, bool has_landed, Place *steps)
{
    const Level *level = dungeon_level(reach->dungeon, place.level);
    const Object *link = reach->links[number_of(reach, place)];
    int count = 0;
    if (link && link->placed && dungeon_is_walkable(reach->dungeon, link->link.to)) {
        steps[count++] = link->link.to;
        const Object *partner = reach->links[number_of(reach, link->link.to)];
        bool is_pair = partner && partner->placed && place_equal(partner->link.to, place);
        bool is_optional =
            floor_is_stairs(ROLE_TRAITS[link->role].floor) || (link->wired && !link->scripted);
        if (!is_pair && !is_optional && !has_landed) {
            return count;
        }
    }
    for (Direction way = NORTH; way <= WEST; way++) {
        if (step_can_cross(level, place.at, way)) {
            steps[count++] = (Place){place.level, point_step(place.at, way)};
        }
    }
    return count;
}

static bool mark(Reach *reach, int cell, unsigned which)
{
    bool is_new = !(reach->marks[cell] & which);
    reach->marks[cell] |= which;
    reach->score += is_new * (which == REACH_THERE ? 2 : 1);
    return is_new;
}

static Place find_start(const Dungeon *dungeon)
{
    const Level *level = dungeon_level(dungeon, dungeon->start_level);
    return (Place){dungeon->start_level, level->has_start ? level_nearest_floor(level, level->start)
                                                          : start_choose(level, NULL)};
}

static void search_back(Reach *reach, int start, const int *first_arc, const GArray *arcs)
{
    g_autofree int *queue = g_new(int, reach->cell_count);
    int count = 0;
    queue[count++] = start;
    mark(reach, start, REACH_BACK);
    for (int i = 0; i < count; i++) {
        for (int next = first_arc[queue[i]]; next;) {
            Arc arc = g_array_index(arcs, Arc, next - 1);
            if (mark(reach, arc.from, REACH_BACK)) {
                queue[count++] = arc.from;
            }
            next = arc.next;
        }
    }
}

void reach_search(Reach *reach)
{
    g_autofree Place *queue = g_new(Place, reach->cell_count);
    g_autofree int *first_arc = g_new0(int, reach->cell_count);
    g_autoptr(GArray) arcs = g_array_new(FALSE, FALSE, sizeof(Arc));
    memset(reach->marks, 0, (size_t)reach->cell_count);
    reach->score = 0;
    int count = 0;
    queue[count++] = find_start(reach->dungeon);
    mark(reach, number_of(reach, queue[0]), REACH_THERE);
    for (int i = 0; i < count; i++) {
        Place steps[DIRECTION_COUNT + 1];
        for (int j = list_steps(reach, queue[i], i == 0, steps) - 1; j >= 0; j--) {
            int to = number_of(reach, steps[j]);
            Arc arc = {number_of(reach, queue[i]), first_arc[to]};
            g_array_append_val(arcs, arc);
            first_arc[to] = (int)arcs->len;
            if (mark(reach, to, REACH_THERE)) {
                queue[count++] = steps[j];
            }
        }
    }
    search_back(reach, number_of(reach, queue[0]), first_arc, arcs);
    // Clearing the tables is far cheaper for each cell than searching.
    reach->work += count + reach->cell_count / 16;
}

unsigned reach_marks(const Reach *reach, Place place)
{
    return dungeon_is_walkable(reach->dungeon, place) ? reach->marks[number_of(reach, place)] : 0;
}
