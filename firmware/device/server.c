#include "device/server.h"

#include "device/hal.h"
#include "device/inbox.h"
#include "device/receiver.h"
#include "device/reply.h"
#include "device/state.h"
#include "protocol/crc32.h"
#include "version.h"

static void await_request(void)
{
    receiver_start();
    hal_clock_restart();
}

void server_start(void)
{
    device_state.server.greeted = false;
    await_request();
}

static void open_reply(void)
{
    reply_add(device_request.type | TYPE_REPLY);
    reply_add(device_request.sequence);
}

static void refuse(uint8_t sequence, refusal_t reason)
{
    hal_send(FRAME_END);
    reply_add(TYPE_REFUSAL);
    reply_add(sequence);
    reply_add((uint8_t)reason);
    reply_add(PROTOCOL_VERSION);
    reply_finish();
}

static void add_limits(uint8_t job)
{
    const limits_t limits = request_limits(job);

    reply_add(limits.turns_side);
    reply_add(limits.max_turns);
    reply_add(limits.nightmare_side);
    reply_add(limits.max_timer);
}

static refusal_t serve_hello(uint16_t size)
{
    static const FLASH char version[] = MAZELET_VERSION;
    static const FLASH char board[] = BOARD_NAME;

    /* The version first: a later hello may be longer, and must still learn which one to use. */
    if (size > MESSAGE_HEAD_SIZE && device_request.version != PROTOCOL_VERSION) {
        return REFUSAL_VERSION;
    }
    if (size != HELLO_SIZE) {
        return REFUSAL_LENGTH;
    }
    hal_send(FRAME_END); /* ends whatever text the host has heard so far */
    open_reply();
    reply_add(PROTOCOL_VERSION);
    reply_add_u16(INBOX_CAPACITY);
    add_limits(JOB_SOLVE);
    add_limits(JOB_DFS);
    reply_add(hal_reset_cause());
    reply_add_u16(hal_free_stack());
    reply_add_string(version);
    reply_add_string(board);
    reply_finish();
    return REFUSAL_NONE;
}

static refusal_t serve_set_rate(uint16_t size)
{
    uint32_t baud = 0;

    if (size != SET_RATE_SIZE) {
        return REFUSAL_LENGTH;
    }
    for (uint8_t i = sizeof device_request.baud; i-- > 0;) {
        baud = baud << 8 | device_request.baud[i];
    }
    const uint16_t divisor = protocol_rate_divisor(F_CPU, baud);
    if (divisor == 0) {
        return REFUSAL_RATE;
    }
    open_reply();
    reply_finish();
    hal_set_rate(divisor);
    return REFUSAL_NONE;
}

/* Returns true for a sound case. */
static OWN_FRAME bool serve_frame(uint16_t size)
{
    const bool too_long = size == sizeof device_request;
    refusal_t refusal = REFUSAL_NONE;

    if (too_long || size < MESSAGE_HEAD_SIZE + CRC32_SIZE || !receiver_crc_holds()) {
        reply_bind(NULL);
        refuse(0, too_long ? REFUSAL_TOO_LONG : REFUSAL_DAMAGED);
        return false;
    }
    size = (uint16_t)(size - CRC32_SIZE);
    device_state.server.greeted = true;
    reply_bind((const uint8_t *)&device_request + size);

    if (device_request.type == TYPE_HELLO) {
        refusal = serve_hello(size);
    } else if (device_request.type == TYPE_SET_RATE) {
        refusal = serve_set_rate(size);
    } else if ((refusal = request_check_case(&device_request, size)) == REFUSAL_NONE) {
        open_reply();
        return true;
    }
    if (refusal != REFUSAL_NONE) {
        refuse(device_request.sequence, refusal);
    }
    return false;
}

bool server_poll(void)
{
    if (!receiver_poll()) {
        hal_clock_restart();
        return false;
    }
    if (receiver_size() > 0 && serve_frame(receiver_size())) {
        return true;
    }
    await_request();
    return false;
}

void server_answer(int32_t answer)
{
    const uint32_t cycles = hal_clock_cycles();

    hal_set_busy(false);
    reply_add_u32((uint32_t)answer);
    reply_add_u32(cycles);
    reply_finish();
    await_request();
}
