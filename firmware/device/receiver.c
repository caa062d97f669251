#include "device/receiver.h"

#include "device/hal.h"
#include "device/inbox.h"
#include "device/state.h"
#include "protocol/crc32.h"

/* Idle turns of the loop before it gives way to sleep: some 3 byte times at 500 kbaud. */
#define PATIENCE 64

#define FRAME_START ((uint8_t *)&device_request)
#define FRAME_LIMIT (FRAME_START + sizeof device_request)

void receiver_start(void)
{
    device_state.server.decoder.end = FRAME_START;
    device_state.server.decoder.flip = 0;
    device_state.server.checked = FRAME_START;
    device_state.server.crc = CRC32_INITIAL;
}

/* An interrupt a byte would leave no time for the work, so this polls. Storing comes first, and
 * the CRC follows behind in the gaps: that keeps up with the wire even while the ring, filled
 * during the last solve, is being emptied. */
OWN_FRAME bool receiver_poll(void)
{
    frame_decoder_t decoder = device_state.server.decoder;
    const uint8_t *checked = device_state.server.checked;
    uint32_t crc = device_state.server.crc;
    uint8_t patience = PATIENCE;
    bool ended = false;

    hal_set_polling(true);
    while (!ended && !inbox_is_empty()) {
        ended = frame_decode(&decoder, FRAME_LIMIT, inbox_take());
        if (hal_has_byte()) {
            inbox_put(hal_take_byte());
        }
    }
    while (!ended) {
        if (hal_has_byte()) {
            ended = frame_decode(&decoder, FRAME_LIMIT, hal_take_byte());
            patience = PATIENCE;
        } else if (checked != decoder.end) {
            crc = crc32_add(crc, *checked++);
        } else if (--patience == 0) {
            break;
        }
    }
    hal_set_polling(false);

    device_state.server.decoder = decoder;
    device_state.server.checked = checked;
    device_state.server.crc = crc;
    return ended;
}

uint16_t receiver_size(void)
{
    return (uint16_t)(device_state.server.decoder.end - FRAME_START);
}

bool receiver_crc_holds(void)
{
    const server_state_t *state = &device_state.server;
    const size_t unchecked = (size_t)(state->decoder.end - state->checked);

    return crc32_add_all(state->crc, state->checked, unchecked) == CRC32_RESIDUE;
}
