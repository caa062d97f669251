#include "link/message.h"

#include <ctype.h>
#include <string.h>

#include "protocol/frame.h"

enum {
    HELLO_FIXED_SIZE = 14,
    REFUSAL_BODY_SIZE = 2
};

static void put_u32(uint8_t *bytes, uint32_t value)
{
    for (size_t i = 0; i < 4; i++) {
        bytes[i] = (uint8_t)(value >> (8 * i));
    }
}

static uint16_t get_u16(const uint8_t *bytes)
{
    return (uint16_t)(bytes[0] | bytes[1] << 8);
}

static uint32_t get_u32(const uint8_t *bytes)
{
    return get_u16(bytes) | (uint32_t)get_u16(bytes + 2) << 16;
}

static void stuff(message_t *message, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        uint8_t byte = bytes[i];
        if (frame_is_special(byte)) {
            message->bytes[message->size++] = FRAME_ESCAPE;
            byte ^= FRAME_FLIP;
        }
        message->bytes[message->size++] = byte;
    }
}

void message_encode(message_t *message, const uint8_t *plain, size_t size)
{
    uint8_t crc[CRC32_SIZE];

    put_u32(crc, ~crc32_add_all(CRC32_INITIAL, plain, size));
    message->type = plain[0];
    message->sequence = plain[1];
    message->reply_crc_start = crc32_add_all(CRC32_INITIAL, crc, sizeof crc);
    message->size = 0;
    stuff(message, plain, size);
    stuff(message, crc, sizeof crc);
    message->bytes[message->size++] = FRAME_END;
}

void message_encode_hello(message_t *message, uint32_t nonce)
{
    uint8_t plain[HELLO_SIZE] = {TYPE_HELLO, (uint8_t)nonce, PROTOCOL_VERSION};

    put_u32(plain + MESSAGE_HEAD_SIZE + 1, nonce);
    message_encode(message, plain, sizeof plain);
}

void message_encode_set_rate(message_t *message, uint32_t nonce, uint32_t baud)
{
    uint8_t plain[SET_RATE_SIZE] = {TYPE_SET_RATE, (uint8_t)nonce};

    put_u32(plain + MESSAGE_HEAD_SIZE, baud);
    message_encode(message, plain, sizeof plain);
}

reply_kind_t message_match(const message_t *message, bytes_t frame, bytes_t *body)
{
    if (frame.size < MESSAGE_HEAD_SIZE + CRC32_SIZE || frame.bytes[1] != message->sequence ||
        crc32_add_all(message->reply_crc_start, frame.bytes, frame.size) != CRC32_RESIDUE) {
        return REPLY_FOREIGN;
    }
    *body = (bytes_t){frame.bytes + MESSAGE_HEAD_SIZE, frame.size - MESSAGE_HEAD_SIZE - CRC32_SIZE};
    if (frame.bytes[0] == TYPE_REFUSAL) {
        return body->size >= REFUSAL_BODY_SIZE ? REPLY_REFUSAL : REPLY_FOREIGN;
    }
    return frame.bytes[0] == (message->type | TYPE_REPLY) ? REPLY_ANSWER : REPLY_FOREIGN;
}

static uint8_t least(uint8_t a, uint8_t b)
{
    return a < b ? a : b;
}

static limits_t parse_limits(const uint8_t *bytes, uint8_t job)
{
    const limits_t own = request_limits(job);

    return (limits_t){least(bytes[0], own.turns_side), least(bytes[1], own.max_turns),
                      least(bytes[2], own.nightmare_side), least(bytes[3], own.max_timer)};
}

/* Takes a string off the front of `body`. What comes out is safe to print, in JSON too. */
static bool parse_name(bytes_t *body, char name[MESSAGE_NAME_SIZE])
{
    const size_t length = strnlen((const char *)body->bytes, body->size);

    if (length == body->size) {
        return false;
    }
    memset(name, 0, MESSAGE_NAME_SIZE);
    for (size_t i = 0; i < length && i < MESSAGE_NAME_SIZE - 1; i++) {
        const uint8_t byte = body->bytes[i];
        const bool plain = byte <= INT8_MAX && (isalnum(byte) || strchr(".-+_", byte) != NULL);
        name[i] = (char)(plain ? byte : '?');
    }
    *body = (bytes_t){body->bytes + length + 1, body->size - length - 1};
    return true;
}

bool message_parse_hello(bytes_t body, hello_t *hello)
{
    if (body.size < HELLO_FIXED_SIZE) {
        return false;
    }
    hello->protocol = body.bytes[0];
    hello->window = get_u16(body.bytes + 1);
    hello->limits = parse_limits(body.bytes + 3, JOB_SOLVE);
    hello->dfs_limits = parse_limits(body.bytes + 7, JOB_DFS);
    hello->reset_cause = body.bytes[11];
    hello->free_stack = get_u16(body.bytes + 12);

    bytes_t names = {body.bytes + HELLO_FIXED_SIZE, body.size - HELLO_FIXED_SIZE};
    return parse_name(&names, hello->version) && parse_name(&names, hello->board);
}

bool message_parse_answer(bytes_t body, answer_t *answer)
{
    if (body.size < ANSWER_TAIL_SIZE) {
        return false;
    }
    answer->route = (bytes_t){body.bytes, body.size - ANSWER_TAIL_SIZE};
    answer->value = (int32_t)get_u32(body.bytes + answer->route.size);
    answer->cycles = get_u32(body.bytes + answer->route.size + 4);
    return answer->value >= -1;
}

const char *message_refusal_text(uint8_t reason)
{
    static const char *const texts[] = {
        [REFUSAL_TYPE] = "the board does not know this request",
        [REFUSAL_VERSION] = "the board speaks another protocol version",
        [REFUSAL_LENGTH] = "the board refused the request's length",
        [REFUSAL_SIZE] = "the board refused the maze's size",
        [REFUSAL_LIMIT] = "the board refused k or the timer",
        [REFUSAL_ENDPOINT] = "the board refused an endpoint",
        [REFUSAL_CELL] = "the board refused a cell",
    };
    const bool known = reason < sizeof texts / sizeof texts[0] && texts[reason] != NULL;

    return known ? texts[reason] : "the board refused the request";
}
