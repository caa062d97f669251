/* The probe: a shortcut for open mazes, where a flood is dearest and a route easiest to guess.
 * It says yes only to a route that it has walked, cell by cell, so it cannot be wrong. */
#include "solver/turns.h"

#ifndef CORNERS_TRIED
#define CORNERS_TRIED 8
#endif
#ifndef OVERSHOOT
#define OVERSHOOT 2
#endif
#ifndef CELLS_PER_TURN
#define CELLS_PER_TURN 10
#endif

/* A cell as seen by a walker: `along` its heading, and `across` it. */
typedef struct {
    uint8_t along;
    uint8_t across;
} place_t;

static ALWAYS_INLINE place_t turned(place_t place)
{
    return (place_t){place.across, place.along};
}

static ALWAYS_INLINE uint8_t distance(uint8_t a, uint8_t b)
{
    return (uint8_t)(a > b ? a - b : b - a);
}

static ALWAYS_INLINE uint8_t slide(const turns_maze_t *maze, bool vertical, place_t from,
                                   uint8_t target)
{
    return vertical ? turns_slide_to_row(maze, (point_t){from.along, from.across}, target)
                    : turns_slide_to_col(maze, (point_t){from.across, from.along}, target);
}

/* Slides towards the goal and a little past it, which lets the next segment pass a wall that
 * stands in line with the goal. */
static uint8_t slide_past(const turns_maze_t *maze, bool vertical, place_t from, uint8_t goal)
{
    const uint8_t last = (uint8_t)((vertical ? maze->rows : maze->cols) - 1U);
    uint8_t target = goal > OVERSHOOT ? (uint8_t)(goal - OVERSHOOT) : 0U;

    if (from.along < goal) {
        target = (uint8_t)(last - goal) > OVERSHOOT ? (uint8_t)(goal + OVERSHOOT) : last;
    }
    return slide(maze, vertical, from, target);
}

OWN_FRAME bool turns_probe(const turns_maze_t *maze, point_t from, point_t to, uint8_t max_turns)
{
    bool vertical = distance(from.row, to.row) > distance(from.col, to.col);
    place_t at = {from.col, from.row};
    place_t goal = {to.col, to.row};
    uint8_t stalls = 0;
    uint16_t nearest = UINT16_MAX;

    if (vertical) {
        at = turned(at);
        goal = turned(goal);
    }
    for (uint8_t turns_left = max_turns; turns_left > 0; turns_left--) {
        /* Of the segment's last cells, turn at the one whose next segment ends nearest. */
        place_t corner = {slide_past(maze, vertical, at, goal.along), at.across};
        uint16_t best_gap = UINT16_MAX;
        uint8_t best = corner.along;

        for (uint8_t tries = CORNERS_TRIED; tries > 0; tries--) {
            const uint8_t end = slide(maze, !vertical, turned(corner), goal.across);
            const uint16_t gap =
                (uint16_t)(distance(corner.along, goal.along) + distance(end, goal.across));
            if (gap == 0) {
                return true;
            }
            if (gap < best_gap) {
                best_gap = gap;
                best = corner.along;
            }
            if (corner.along == at.along) {
                break;
            }
            corner.along = (uint8_t)(corner.along < at.along ? corner.along + 1 : corner.along - 1);
        }
        if (best_gap < nearest) {
            nearest = best_gap;
            stalls = 0;
        } else if (++stalls == 2) {
            return false;
        }
        if (best_gap > (uint16_t)(CELLS_PER_TURN * turns_left)) {
            return false;
        }
        at = (place_t){at.across, best};
        goal = turned(goal);
        vertical = !vertical;
    }
    return false;
}
