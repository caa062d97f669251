#include "link/link.h"

#include "base/process.h"
#include "base/report.h"

/* Well above the gap between signs of life, and below the chip's quiet spell. */
#define ANSWER_PATIENCE (500 * MILLISECONDS)

/* What one case may cost. At one fault in 2,000 bytes, a 200x200 maze gets through on 1 try in
 * 12, and so misses 200 in a row once in 20 million cases. Silence is rarer and dearer. */
enum {
    MOST_FAILURES = 200,
    MOST_SILENCES = 20,
    FAILURES_AT_SPEED = 16,
    SILENCES_AT_SPEED = 5,
    LONGEST_PLAIN_REPLY = 64
};

static status_t fail(link_t *link, const char *why)
{
    link->failure = link->wire.fatal == IO_GONE ? "the port is gone or stuck" : why;
    return link->wire.fatal == IO_INTERRUPTED ? STATUS_INTERRUPTED : STATUS_LINK;
}

status_t link_open(link_t *link, transport_t *transport, uint32_t baud)
{
    wire_open(&link->wire, transport);
    link->handshake = (handshake_t){.baud = baud};
    link->pipelined = true;
    link->oldest = link->count = link->bytes_queued = link->bytes_sent = 0;
    link->next_sequence = 0;
    link->retries = 0;

    if (handshake_connect(&link->handshake, &link->wire)) {
        return STATUS_OK;
    }
    if (fail(link, "no mazelet firmware answers; run `mazelet flash`, or find the right port "
                   "with `mazelet ports`") == STATUS_INTERRUPTED) {
        return STATUS_INTERRUPTED;
    }
    if (link->handshake.other_protocol != 0) {
        report("%s speaks protocol %u and this mazelet speaks %u; update it, or run `mazelet "
               "flash`",
               transport->name, link->handshake.other_protocol, PROTOCOL_VERSION);
    } else {
        report("%s: %s", transport->name, link->failure);
    }
    return STATUS_NO_BOARD;
}

void link_close(link_t *link)
{
    link->wire.transport->close(link->wire.transport);
}

static size_t bytes_allowed(const link_t *link)
{
    return link->queue[link->oldest].size + (link->pipelined ? link->handshake.hello.window : 0U);
}

static void send_what_fits(link_t *link)
{
    const size_t allowed = bytes_allowed(link);
    size_t start = 0;

    for (size_t i = 0; i < link->count; i++) {
        const message_t *message = &link->queue[(link->oldest + i) % LINK_DEPTH];
        const size_t end = start + message->size < allowed ? start + message->size : allowed;

        if (link->bytes_sent < end) {
            wire_send(&link->wire, message->bytes + (link->bytes_sent - start),
                      end - link->bytes_sent);
            link->bytes_sent = end;
        }
        start += message->size;
    }
}

bool link_has_room(const link_t *link)
{
    return link->count == 0 ||
           (link->count < LINK_DEPTH && link->bytes_queued < bytes_allowed(link));
}

void link_submit(link_t *link, request_t *request)
{
    message_t *message = &link->queue[(link->oldest + link->count++) % LINK_DEPTH];

    request->sequence = link->next_sequence++;
    message_encode(message, (const uint8_t *)request, request_case_size(request));
    link->bytes_queued += message->size;
    send_what_fits(link);
}

static void retire_oldest(link_t *link)
{
    const size_t size = link->queue[link->oldest].size;

    link->bytes_queued -= size;
    link->bytes_sent -= size;
    link->oldest = (link->oldest + 1) % LINK_DEPTH;
    link->count--;
    send_what_fits(link);
}

static bool resend(link_t *link, bool too_fast)
{
    if (too_fast && link->handshake.baud > PROTOCOL_TEXT_BAUD) {
        handshake_step_down(&link->handshake, &link->wire);
    }
    if (!handshake_recover(&link->handshake, &link->wire)) {
        return false;
    }
    link->retries++;
    link->bytes_sent = 0;
    send_what_fits(link);
    return true;
}

status_t link_await(link_t *link, answer_t *answer)
{
    const message_t *message = &link->queue[link->oldest];
    const bool routed = (message->type & JOB_MASK) == JOB_ROUTE;
    size_t failures = 0;
    size_t silences = 0;

    for (;;) {
        uint64_t deadline = wire_deadline(&link->wire, ANSWER_PATIENCE);
        reply_kind_t kind = REPLY_FOREIGN;
        bytes_t frame;
        bytes_t body;

        if (wire_receive(&link->wire, &deadline, ANSWER_PATIENCE,
                         routed ? LONGEST_REPLY : LONGEST_PLAIN_REPLY, &frame)) {
            kind = message_match(message, frame, &body);
        } else {
            silences++;
        }
        if (kind == REPLY_ANSWER && message_parse_answer(body, answer)) {
            retire_oldest(link);
            return STATUS_OK;
        }
        if (kind == REPLY_REFUSAL) {
            return fail(link, message_refusal_text(body.bytes[0]));
        }
        if (++failures == MOST_FAILURES || silences == MOST_SILENCES || link->wire.fatal != IO_OK) {
            return fail(link, "too many retries");
        }
        if (!resend(link, failures >= FAILURES_AT_SPEED || silences >= SILENCES_AT_SPEED)) {
            return fail(link, "the board no longer answers");
        }
    }
}

void link_keep_alive(link_t *link)
{
    wire_send_end(&link->wire);
}
