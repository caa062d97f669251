/* The device's RAM, apart from the ring. Only one mode is live at a time, so the two share it. */
#ifndef DEVICE_STATE_H
#define DEVICE_STATE_H

#include "protocol/frame.h"
#include "text/reader.h"

typedef struct {
    reader_t reader;
    bool failed; /* an error was reported; only '!' is heard */
} console_state_t;

typedef struct {
    frame_decoder_t decoder;
    const uint8_t *checked; /* the CRC has got this far */
    uint32_t crc;           /* of the request while it arrives, then of the reply */
    bool greeted;           /* a frame with a good CRC has come since text mode */
} server_state_t;

typedef union {
    console_state_t console;
    server_state_t server;
} device_state_t;

extern device_state_t device_state;
extern request_t device_request;

#endif
