#include "solver/turns.h"

bool turns_solve(const turns_maze_t *maze, const turns_query_t *query)
{
    if (!turns_is_floor(maze, query->start) || !turns_is_floor(maze, query->goal)) {
        return false;
    }
    if (turns_is_straight(maze, query->start, query->goal)) {
        return true;
    }
    return turns_probe(maze, query->start, query->goal, query->max_turns) ||
           turns_probe(maze, query->goal, query->start, query->max_turns) ||
           turns_search(maze, query);
}
