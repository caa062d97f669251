/* The exact search: one flood, and a second only where the first misses by exactly one turn.
 * turns_flood.h says why that is enough. */
#include "solver/turns.h"
#include "solver/turns_flood.h"
#include "solver/turns_marks.h"

/* The lead by which a route most likely arrives at `goal`: along the longer of its two runs. */
static OWN_FRAME uint8_t likely_lead(const turns_maze_t *maze, point_t goal)
{
#ifdef NO_ORDER
    return 0;
#endif
    turns_span_t span;
    turns_find_span(maze, goal, &span);
    const uint8_t top = turns_slide_to_row(maze, goal, 0);
    const uint8_t bottom = turns_slide_to_row(maze, goal, (uint8_t)(maze->rows - 1U));

    return span.right - span.left > bottom - top;
}

/* Fills `clip`, for floods that end in `goal_lead` at their limit. Returns false if that has
 * already shown the goal to be walled off from the start. */
static bool scout(const turns_maze_t *maze, const turns_query_t *query, uint8_t goal_lead,
                  turns_clip_t *clip)
{
    turns_flood_start(maze, query->goal, goal_lead || !turns_has_vertical_run(maze, query->goal));
    turns_clip_scout(maze, clip, query->max_turns / 2U);
    if (turns_marks_can_grow(maze)) {
        return true;
    }
    turns_span_t span;
    turns_find_span(maze, query->start, &span);
    return turns_marks_cross(maze, &span);
}

OWN_FRAME bool turns_search(const turns_maze_t *maze, const turns_query_t *query)
{
    turns_clip_t clip;
    uint16_t limit = query->max_turns + 1U;
    uint8_t lead = 1;

    /* Either order is exact; the one that tries the likely arrival first needs fewer floods. */
    if (turns_has_vertical_run(maze, query->start)) {
        lead = (query->max_turns ^ likely_lead(maze, query->goal)) & 1U;
    }
    if (!scout(maze, query, (limit ^ lead) & 1U, &clip)) {
        return false;
    }
    for (;; limit--, lead ^= 1U) {
        turns_flood_start(maze, query->start, lead);
        const uint16_t turns = turns_flood(maze, lead, query->goal, limit, &clip);
        if (turns != query->max_turns + 1U) {
            return turns <= query->max_turns;
        }
    }
}
