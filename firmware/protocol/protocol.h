/* The numbers of the wire protocol, which docs/protocol.md describes. They never change meaning:
 * flashed boards and other people's clients depend on them. */
#ifndef PROTOCOL_PROTOCOL_H
#define PROTOCOL_PROTOCOL_H

#include <stdbool.h>
#include <stdint.h>

#define PROTOCOL_VERSION 1
#define PROTOCOL_TEXT_BAUD UINT32_C(115200)
#define PROTOCOL_QUIET_MS 1000 /* with no byte for this long, the chip goes back to text */

/* The type of a case is TYPE_CASE plus a problem plus a job. */
enum {
    TYPE_HELLO = 0x01,
    TYPE_SET_RATE = 0x02,
    TYPE_CASE = 0x10,
    TYPE_REPLY = 0x80, /* added to the type of the request */
    TYPE_REFUSAL = 0xFF
};

enum {
    PROBLEM_TURNS = 0x00,
    PROBLEM_NIGHTMARE = 0x01,
    PROBLEM_MASK = 0x01
};

enum {
    JOB_SOLVE = 0x00,
    JOB_DFS = 0x02,
    JOB_ROUTE = 0x04,
    JOB_MASK = 0x06
};

typedef enum {
    REFUSAL_NONE,
    REFUSAL_DAMAGED, /* this and the next answer no request, and their CRC covers none */
    REFUSAL_TOO_LONG,
    REFUSAL_TYPE,
    REFUSAL_VERSION,
    REFUSAL_LENGTH,
    REFUSAL_SIZE,
    REFUSAL_LIMIT,
    REFUSAL_ENDPOINT,
    REFUSAL_CELL,
    REFUSAL_RATE
} refusal_t;

enum {
    MESSAGE_HEAD_SIZE = 2,                  /* type, sequence */
    HELLO_SIZE = MESSAGE_HEAD_SIZE + 1 + 4, /* version, nonce */
    SET_RATE_SIZE = MESSAGE_HEAD_SIZE + 4,  /* baud */
    ROUTE_MAX_TURNS = 255                   /* past it a reply has the count and no corners */
};

/* What a chip can take, in the order of the hello reply. */
typedef struct {
    uint8_t turns_side;
    uint8_t max_turns;
    uint8_t nightmare_side;
    uint8_t max_timer;
} limits_t;

/* The divisor that gives `baud` from `clock_hz` at 8 clocks a bit, or 0 if none is within 2.5 %. */
uint16_t protocol_rate_divisor(uint32_t clock_hz, uint32_t baud);

#endif
