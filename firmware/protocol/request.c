#include "protocol/request.h"

uint16_t request_case_size(const request_t *request)
{
    const uint16_t rows = request->rows;

    if (request_is_nightmare(request)) {
        return (uint16_t)(offsetof(request_t, nightmare.cells) +
                          NIGHTMARE_PACKED_SIZE(rows, (size_t)request->cols));
    }
    return (uint16_t)(offsetof(request_t, turns.floor) +
                      TURNS_FLOOR_SIZE(rows, (size_t)request->cols));
}

bool request_is_floor(const request_t *request, point_t cell)
{
    const uint8_t byte = request->turns.floor[turns_floor_offset(request->rows, cell)];
    return (byte & turns_column_bit(cell.col)) != 0;
}

nightmare_kind_t request_kind(const request_t *request, point_t cell)
{
    const uint16_t index = (uint16_t)((uint16_t)cell.row * request->cols + cell.col);
    return (nightmare_kind_t)nightmare_packed_kind(request->nightmare.cells, index);
}

/* Floor past the last column would let a search leave the maze. */
static bool has_floor_outside(const request_t *request)
{
    const uint8_t last_col = (uint8_t)(request->cols - 1U);
    const uint8_t *byte =
        &request->turns.floor[turns_floor_offset(request->rows, (point_t){0, last_col})];
    uint8_t seen = 0;

    for (uint8_t rows = request->rows; rows > 0; rows--) {
        seen |= *byte++;
    }
    return seen >> 1 >= turns_column_bit(last_col);
}

static refusal_t check_turns(const request_t *request, uint8_t max_turns)
{
    const turns_query_t *query = &request->turns.query;

    if (query->max_turns > max_turns) {
        return REFUSAL_LIMIT;
    }
    if (!request_holds(request, query->start) || !request_holds(request, query->goal)) {
        return REFUSAL_ENDPOINT;
    }
    return has_floor_outside(request) ? REFUSAL_CELL : REFUSAL_NONE;
}

static refusal_t check_nightmare(const request_t *request, uint8_t max_timer)
{
    const point_t start = request->nightmare.start;

    if (request->nightmare.timer < NIGHTMARE_MIN_TIMER || request->nightmare.timer > max_timer) {
        return REFUSAL_LIMIT;
    }
    if (!request_holds(request, start)) {
        return REFUSAL_ENDPOINT;
    }
    return request_kind(request, start) == NIGHTMARE_FLOOR ? REFUSAL_NONE : REFUSAL_CELL;
}

OWN_FRAME refusal_t request_check_case(const request_t *request, uint16_t size)
{
    if (request->type < TYPE_CASE || request->type > TYPE_CASE + JOB_ROUTE + PROBLEM_NIGHTMARE) {
        return REFUSAL_TYPE;
    }
    if (size < offsetof(request_t, nightmare)) {
        return REFUSAL_LENGTH;
    }
    const bool nightmare = request_is_nightmare(request);
    const limits_t limits = request_limits(request->type & JOB_MASK);
    const uint8_t side = nightmare ? limits.nightmare_side : limits.turns_side;

    if (request->rows == 0 || request->rows > side || request->cols == 0 || request->cols > side) {
        return REFUSAL_SIZE;
    }
    if (size != request_case_size(request)) {
        return REFUSAL_LENGTH;
    }
    return nightmare ? check_nightmare(request, limits.max_timer)
                     : check_turns(request, limits.max_turns);
}
