/* The host's side of the frame format: requests out, replies in. No I/O. */
#ifndef LINK_MESSAGE_H
#define LINK_MESSAGE_H

#include "protocol/crc32.h"
#include "protocol/request.h"

enum {
    ANSWER_TAIL_SIZE = 8, /* answer, cycles */
    MESSAGE_NAME_SIZE = 32,

    /* A route enters a cell again only with more time left. */
    LONGEST_ROUTE = NIGHTMARE_SIDE * NIGHTMARE_SIDE * NIGHTMARE_MAX_TIMER,
    LONGEST_REPLY = MESSAGE_HEAD_SIZE + LONGEST_ROUTE + ANSWER_TAIL_SIZE + CRC32_SIZE
};

/* A request as it goes on the wire, and what identifies its reply. */
typedef struct {
    uint8_t type;
    uint8_t sequence;
    uint32_t reply_crc_start;
    size_t size;
    uint8_t bytes[2 * (sizeof(request_t) + CRC32_SIZE) + 1];
} message_t;

typedef struct {
    const uint8_t *bytes;
    size_t size;
} bytes_t;

typedef enum {
    REPLY_FOREIGN, /* damaged, or meant for another request */
    REPLY_ANSWER,
    REPLY_REFUSAL
} reply_kind_t;

typedef struct {
    uint8_t protocol;
    uint16_t window;
    limits_t limits;
    limits_t dfs_limits;
    uint8_t reset_cause;
    uint16_t free_stack;
    char version[MESSAGE_NAME_SIZE];
    char board[MESSAGE_NAME_SIZE];
} hello_t;

typedef struct {
    int32_t value;
    uint32_t cycles;
    bytes_t route;
} answer_t;

/* `plain` is a type, a sequence number and a body, of sizeof(request_t) bytes at most. */
void message_encode(message_t *message, const uint8_t *plain, size_t size);
void message_encode_hello(message_t *message, uint32_t nonce);
void message_encode_set_rate(message_t *message, uint32_t nonce, uint32_t baud);

/* Whether a decoded frame replies to `message`. If so, `body` is what follows its head: for a
 * refusal, the reason and the chip's protocol version. */
reply_kind_t message_match(const message_t *message, bytes_t frame, bytes_t *body);

/* Both return false for a body that makes no sense. Limits are capped at the host's own. */
bool message_parse_hello(bytes_t body, hello_t *hello);
bool message_parse_answer(bytes_t body, answer_t *answer);

const char *message_refusal_text(uint8_t reason);

#endif
