#include "output/picture.h"

#include <inttypes.h>

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static void describe(char *text, size_t size, const request_t *request, const answer_t *answer,
                     const route_t *route)
{
    const size_t value = (size_t)answer->value;

    if (request_is_nightmare(request)) {
        if (route->exists) {
            snprintf(text, size, "%zu step%s", value, plural(value));
        } else {
            snprintf(text, size, "-1, no exit is in reach");
        }
        return;
    }
    const char *verdict = route_says_yes(request, answer) ? "yes" : "no";
    const unsigned k = request->turns.query.max_turns;
    if (route->exists) {
        snprintf(text, size, "%s, %zu turn%s (k = %u), %zu step%s", verdict, value, plural(value),
                 k, route->steps, plural(route->steps));
    } else if (answer->value < 0) {
        snprintf(text, size, "no, the goal cannot be reached");
    } else {
        snprintf(text, size, "no, %zu turns (k = %u); the chip traces routes of up to %d turns",
                 value, k, ROUTE_MAX_TURNS);
    }
}

static picture_tile_t *tile_at(picture_t *picture, point_t cell)
{
    return &picture->tiles[cell.row][cell.col];
}

static tile_kind_t kind_of(const request_t *request, point_t cell)
{
    static const tile_kind_t nightmare_tiles[] = {
        [NIGHTMARE_WALL] = TILE_WALL,
        [NIGHTMARE_FLOOR] = TILE_FLOOR,
        [NIGHTMARE_RESET] = TILE_RESET,
        [NIGHTMARE_EXIT] = TILE_GOAL,
    };

    if (request_is_nightmare(request)) {
        return point_equals(cell, request->nightmare.start)
                   ? TILE_START
                   : nightmare_tiles[request_kind(request, cell)];
    }
    if (point_equals(cell, request->turns.query.start)) {
        return TILE_START;
    }
    if (point_equals(cell, request->turns.query.goal)) {
        return TILE_GOAL;
    }
    return request_is_floor(request, cell) ? TILE_FLOOR : TILE_WALL;
}

static uint8_t side_towards(point_t from, point_t to)
{
    if (from.row != to.row) {
        return to.row < from.row ? LINK_UP : LINK_DOWN;
    }
    return to.col < from.col ? LINK_LEFT : LINK_RIGHT;
}

static void trace(picture_t *picture, const route_t *route)
{
    for (size_t i = 0; i <= route->steps; i++) {
        const point_t cell = route->stops[i].cell;
        picture_tile_t *tile = tile_at(picture, cell);

        tile->timer = route->stops[i].timer;
        if (i > 0) {
            tile->links |= side_towards(cell, route->stops[i - 1].cell);
        }
        if (i < route->steps) {
            tile->links |= side_towards(cell, route->stops[i + 1].cell);
        }
        if (!picture->nightmare && i > 0 && i < route->steps &&
            route->moves[i - 1] != route->moves[i]) {
            tile->kind = TILE_CORNER;
        }
    }
}

void picture_compose(picture_t *picture, uint64_t case_number, const request_t *request,
                     const answer_t *answer, const route_t *route)
{
    picture->rows = request->rows;
    picture->cols = request->cols;
    picture->nightmare = request_is_nightmare(request);
    picture->route = route;

    const size_t used = (size_t)snprintf(picture->caption, sizeof picture->caption,
                                         "case %" PRIu64 ": ", case_number);
    describe(picture->caption + used, sizeof picture->caption - used, request, answer, route);

    for (point_t cell = {0, 0}; cell.row < picture->rows; cell.row++) {
        for (cell.col = 0; cell.col < picture->cols; cell.col++) {
            *tile_at(picture, cell) = (picture_tile_t){.kind = (uint8_t)kind_of(request, cell)};
        }
    }
    if (route->exists) {
        trace(picture, route);
    }
}
