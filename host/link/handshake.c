#include "link/handshake.h"

#include <inttypes.h>

#include "base/process.h"
#include "base/report.h"

#define REPLY_PATIENCE (250 * MILLISECONDS)

/* Longer than a USB bridge holds bytes back. */
#define SETTLED_AFTER (25 * MILLISECONDS)

/* Longer than the signs of life are apart. */
#define SIGN_OF_LIFE_GAP (150 * MILLISECONDS)

enum {
    HELLO_TRIES = 3,
    PADDING_PER_TRY = 64,
    RATE_TRIES = 2,
    LONGEST_HELLO = 256,
    MOST_STALE_FRAMES = 512 /* so that a line that babbles frames cannot hold us */
};

/* How long to stay silent before each round of hellos, up to a 0. Silence lets a bootloader give
 * way to the firmware (a Mega's takes up to 9 s once it has heard a byte), and takes a chip that
 * is stranded at another rate back to 115200. */
static const uint64_t first_silences[] = {2500 * MILLISECONDS, 1500 * MILLISECONDS, 2 * SECONDS, 0};
static const uint64_t later_silences[] = {2500 * MILLISECONDS, 10 * SECONDS, 10 * SECONDS, 0};

/* Sends a request and skips all other frames until its reply. */
static reply_kind_t exchange(wire_t *wire, const message_t *message, uint64_t renewal,
                             bytes_t *body)
{
    reply_kind_t kind = REPLY_FOREIGN;
    bytes_t frame;

    wire_send_end(wire);
    wire_send(wire, message->bytes, message->size);

    uint64_t deadline = wire_deadline(wire, REPLY_PATIENCE);
    for (size_t i = 0; kind == REPLY_FOREIGN && i < MOST_STALE_FRAMES &&
                       wire_receive(wire, &deadline, renewal, LONGEST_HELLO, &frame);
         i++) {
        kind = message_match(message, frame, body);
    }
    return kind;
}

static bool greet(handshake_t *handshake, wire_t *wire, uint64_t renewal)
{
    for (size_t i = 0; i < HELLO_TRIES && handshake->other_protocol == 0; i++) {
        message_t message;
        bytes_t body;

        /* A bridge drops bytes in runs. Empty frames, ahead of a repeat, let such a run end. */
        for (size_t padding = i * PADDING_PER_TRY; padding > 0; padding--) {
            wire_send_end(wire);
        }
        message_encode_hello(&message, ++handshake->nonce);
        const reply_kind_t kind = exchange(wire, &message, renewal, &body);
        if (kind == REPLY_ANSWER && message_parse_hello(body, &handshake->hello)) {
            return true;
        }
        if (kind == REPLY_REFUSAL && body.bytes[0] == REFUSAL_VERSION) {
            handshake->other_protocol = body.bytes[1];
        }
    }
    return false;
}

static bool find_chip(handshake_t *handshake, wire_t *wire, const uint64_t *silences)
{
    wire_set_rate(wire, PROTOCOL_TEXT_BAUD);
    for (; *silences != 0 && handshake->other_protocol == 0; silences++) {
        wire_await_banner(wire, *silences);
        if (greet(handshake, wire, 0)) {
            return true;
        }
    }
    return false;
}

static bool switch_rate(handshake_t *handshake, wire_t *wire)
{
    message_t message;
    bytes_t body;

    /* If the reply is lost, the chip has most likely switched all the same. */
    message_encode_set_rate(&message, ++handshake->nonce, handshake->baud);
    return exchange(wire, &message, 0, &body) != REPLY_REFUSAL &&
           wire_set_rate(wire, handshake->baud) && greet(handshake, wire, 0);
}

void handshake_step_down(handshake_t *handshake, const wire_t *wire)
{
    report("%s: %" PRIu32 " baud does not hold; going on at %" PRIu32, wire->transport->name,
           handshake->baud, PROTOCOL_TEXT_BAUD);
    handshake->baud = PROTOCOL_TEXT_BAUD;
}

static bool start_over(handshake_t *handshake, wire_t *wire, const uint64_t *silences)
{
    for (size_t tries = 1; find_chip(handshake, wire, silences); tries++) {
        if (handshake->baud == PROTOCOL_TEXT_BAUD || switch_rate(handshake, wire)) {
            return true;
        }
        if (tries == RATE_TRIES && wire->fatal == IO_OK) {
            handshake_step_down(handshake, wire);
        }
        silences = later_silences;
    }
    return false;
}

bool handshake_connect(handshake_t *handshake, wire_t *wire)
{
    return start_over(handshake, wire, first_silences);
}

/* Lets the chip work off what is in flight, so that the hello finds room in its ring. */
static void settle(wire_t *wire)
{
    uint64_t deadline = wire_deadline(wire, SETTLED_AFTER);
    bytes_t frame;

    for (size_t i = 0; i < MOST_STALE_FRAMES &&
                       wire_receive(wire, &deadline, SETTLED_AFTER, LONGEST_HELLO, &frame);
         i++) {
    }
}

bool handshake_recover(handshake_t *handshake, wire_t *wire)
{
    if (wire->baud == handshake->baud) {
        settle(wire);
        if (greet(handshake, wire, SIGN_OF_LIFE_GAP)) {
            return true;
        }
    }
    return start_over(handshake, wire, later_silences);
}
