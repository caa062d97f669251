/* Receives a frame into device_request, fast enough for 80 cycles a byte. */
#ifndef DEVICE_RECEIVER_H
#define DEVICE_RECEIVER_H

#include <stdbool.h>
#include <stdint.h>

/* Gets ready for a new frame. */
void receiver_start(void);

/* Takes bytes until the frame ends, and returns true, or until the line pauses. */
bool receiver_poll(void);

/* Of a frame that has ended: its bytes, CRC included, and whether that CRC holds. */
uint16_t receiver_size(void);
bool receiver_crc_holds(void);

#endif
