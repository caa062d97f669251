#include "output/route.h"

static point_t position(const route_t *route)
{
    return route->stops[route->steps].cell;
}

/* Returns false for a move that is none, or that leaves the grid. */
static bool step(route_t *route, const request_t *request, char move)
{
    const point_t from = position(route);
    const point_t to = {(uint8_t)(from.row + (move == 'D') - (move == 'U')),
                        (uint8_t)(from.col + (move == 'R') - (move == 'L'))};

    if (point_equals(from, to) || !request_holds(request, to) || route->steps == LONGEST_ROUTE) {
        return false;
    }
    route->moves[route->steps++] = move;
    route->moves[route->steps] = '\0';
    route->stops[route->steps] = (stop_t){to, 0};
    return true;
}

/* One straight segment, which must turn off the one before it. */
static bool walk_segment(route_t *route, const request_t *request, point_t to)
{
    const point_t from = position(route);
    const bool vertical = from.col == to.col;
    const char *moves = vertical ? "UD" : "LR";
    const char move = moves[vertical ? to.row > from.row : to.col > from.col];

    if (vertical == (from.row == to.row) ||
        (route->steps > 0 && vertical == (route->stops[route->steps - 1].cell.col == from.col))) {
        return false;
    }
    while (!point_equals(position(route), to)) {
        if (!step(route, request, move) || !request_is_floor(request, position(route))) {
            return false;
        }
    }
    return true;
}

static bool walk_turns(route_t *route, const request_t *request, const answer_t *answer)
{
    const turns_query_t *query = &request->turns.query;
    const uint8_t *corner = answer->route.bytes;

    route->stops[0] = (stop_t){query->start, 0};
    if (answer->route.size != 2 * (size_t)answer->value ||
        !request_is_floor(request, query->start)) {
        return false;
    }
    for (int32_t turn = 0; turn < answer->value; turn++, corner += 2) {
        if (!walk_segment(route, request, (point_t){corner[0], corner[1]})) {
            return false;
        }
    }
    return (answer->value == 0 && point_equals(query->start, query->goal)) ||
           walk_segment(route, request, query->goal);
}

static bool walk_nightmare(route_t *route, const request_t *request, const answer_t *answer)
{
    uint8_t timer = request->nightmare.timer;

    route->stops[0] = (stop_t){request->nightmare.start, timer};
    if (answer->route.size != (size_t)answer->value) {
        return false;
    }
    for (size_t left = answer->route.size; left-- > 0;) {
        if (!step(route, request, (char)answer->route.bytes[left]) || --timer == 0) {
            return false;
        }
        const nightmare_kind_t kind = request_kind(request, position(route));
        if (kind == NIGHTMARE_WALL) {
            return false;
        }
        if (kind == NIGHTMARE_RESET) {
            timer = request->nightmare.timer;
        }
        route->stops[route->steps].timer = timer;
    }
    return request_kind(request, position(route)) == NIGHTMARE_EXIT;
}

bool route_walk(route_t *route, const request_t *request, const answer_t *answer)
{
    const bool nightmare = request_is_nightmare(request);

    route->steps = 0;
    route->moves[0] = '\0';
    route->exists = answer->value >= 0 && (nightmare || answer->value <= ROUTE_MAX_TURNS);
    if (!route->exists) {
        return answer->route.size == 0;
    }
    return nightmare ? walk_nightmare(route, request, answer) : walk_turns(route, request, answer);
}

bool route_says_yes(const request_t *request, const answer_t *answer)
{
    if ((request->type & JOB_MASK) != JOB_ROUTE) {
        return answer->value > 0;
    }
    return answer->value >= 0 && answer->value <= request->turns.query.max_turns;
}
