/* The receive ring, between the interrupt (one producer) and the device loop (one consumer).
 *
 * Nothing can pause a sender of text, so in text mode the ring packs up to six grid characters
 * into one slot, which lets a paste run on through a long solve. FRAME_END turns that off. */
#ifndef DEVICE_INBOX_H
#define DEVICE_INBOX_H

#include <stdbool.h>
#include <stdint.h>

#include "portable/attributes.h"

#ifndef RING_SIZE
#define RING_SIZE 64
#endif

_Static_assert(RING_SIZE >= 16 && RING_SIZE <= 255, "RING_SIZE must hold a hello and fit a byte");

#define INBOX_CAPACITY (RING_SIZE - 1)

/* In text mode a slot holds an ASCII character or one of these. */
enum {
    INBOX_FRAME_END = 0x80, /* the slots after it hold raw bytes */
    INBOX_NOT_ASCII = 0x81,
    INBOX_CELLS = 0x82 /* and above: a 1, a leading 1, then a bit a cell: 1 is '.', 0 is '*' */
};

/* The character that abandons a batch. */
#define INBOX_RESTART '!'

typedef enum {
    INBOX_NO_LOSS,
    INBOX_LOST_TEXT,
    INBOX_LOST_RESTART /* INBOX_RESTART was among it */
} inbox_loss_t;

/* Empties the ring and enters text mode. */
void inbox_start_text(void);

/* From the interrupt. `damaged` says that the UART saw an overrun or a framing error. */
void inbox_receive(uint8_t byte, bool damaged);

/* Stores a slot as it is, or drops it if the ring is full. Returns whether it was stored. */
bool inbox_put(uint8_t slot);

bool inbox_is_empty(void);

/* The ring must not be empty. */
uint8_t inbox_take(void);

/* Whether text was lost after the slots taken so far. If so, reception resumes. */
inbox_loss_t inbox_recover_from_loss(void);

#endif
