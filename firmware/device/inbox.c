#include "device/inbox.h"

#include "protocol/frame.h"

enum {
    MODE_RAW,
    MODE_TEXT,
    MODE_LOST, /* nothing is stored until the consumer has reached the gap and knows of it */
    MODE_LOST_RESTART
};

enum {
    PACK_FLAG = 0x80,
    PACK_FULL = 0xC0
};

static volatile uint8_t ring[RING_SIZE];
static volatile uint8_t head;
static volatile uint8_t tail;
static volatile uint8_t mode;

static ALWAYS_INLINE uint8_t after(uint8_t index)
{
    if ((RING_SIZE & (RING_SIZE - 1)) == 0) {
        return (uint8_t)(index + 1U) % RING_SIZE;
    }
    return index == RING_SIZE - 1 ? 0U : (uint8_t)(index + 1U);
}

void inbox_start_text(void)
{
    mode = MODE_LOST;
    tail = head;
    mode = MODE_TEXT;
}

ALWAYS_INLINE bool inbox_put(uint8_t slot)
{
    uint8_t index = head;

    ring[index] = slot; /* this slot is free even in a full ring */
    index = after(index);
    if (index == tail) {
        return false;
    }
    head = index;
    return true;
}

/* Adds a cell to the newest slot, unless that is the one that the consumer may be reading. */
static ALWAYS_INLINE bool join_pack(uint8_t cell)
{
    const uint8_t newest = (uint8_t)((head == 0 ? RING_SIZE : head) - 1);

    if (head == tail || newest == tail) {
        return false;
    }
    const uint8_t pack = ring[newest];
    if (pack < INBOX_CELLS || pack >= PACK_FULL) {
        return false;
    }
    ring[newest] = (uint8_t)(PACK_FLAG | (uint8_t)(pack << 1) | cell);
    return true;
}

static ALWAYS_INLINE void lose(uint8_t byte)
{
    if (mode != MODE_LOST_RESTART) {
        mode = byte == INBOX_RESTART ? MODE_LOST_RESTART : MODE_LOST;
    }
}

ALWAYS_INLINE void inbox_receive(uint8_t byte, bool damaged)
{
    if (mode == MODE_RAW) {
        inbox_put(byte); /* a frame's CRC reports any loss */
        return;
    }
    if (damaged || mode != MODE_TEXT) {
        lose(byte);
        return;
    }
    if (byte == '.' || byte == '*') {
        byte = byte == '.' ? 1U : 0U;
        if (join_pack(byte)) {
            return;
        }
        byte |= INBOX_CELLS;
    } else if (byte == FRAME_END) {
        byte = INBOX_FRAME_END;
        mode = MODE_RAW;
    } else if (byte > INT8_MAX) {
        byte = INBOX_NOT_ASCII;
    }
    if (!inbox_put(byte)) {
        lose(byte);
    }
}

ALWAYS_INLINE bool inbox_is_empty(void)
{
    return head == tail;
}

ALWAYS_INLINE uint8_t inbox_take(void)
{
    const uint8_t index = tail;
    const uint8_t slot = ring[index];

    tail = after(index);
    return slot;
}

inbox_loss_t inbox_recover_from_loss(void)
{
    const uint8_t seen = mode;

    if (seen < MODE_LOST || !inbox_is_empty()) {
        return INBOX_NO_LOSS;
    }
    mode = MODE_TEXT;
    return seen == MODE_LOST ? INBOX_LOST_TEXT : INBOX_LOST_RESTART;
}
