/* The CRC-32 of zlib and Ethernet. Start at CRC32_INITIAL, and invert the result. */
#ifndef PROTOCOL_CRC32_H
#define PROTOCOL_CRC32_H

#include <stddef.h>
#include <stdint.h>

#include "portable/attributes.h"

#define CRC32_SIZE 4
#define CRC32_INITIAL UINT32_C(0xFFFFFFFF)

/* What is left after a message and then its CRC, low byte first. */
#define CRC32_RESIDUE UINT32_C(0xDEBB20E3)

extern const FLASH uint32_t crc32_table[256];

static ALWAYS_INLINE uint32_t crc32_add(uint32_t crc, uint8_t byte)
{
    return crc32_table[(uint8_t)crc ^ byte] ^ (crc >> 8);
}

uint32_t crc32_add_all(uint32_t crc, const uint8_t *bytes, size_t size);

#endif
