/* UTF-8, whatever the locale. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_INVALID UINT32_C(0x110000)

/* Decodes one character from at least one byte, and returns how many it took: one for a byte that
 * begins no character, and none if the character runs past `size`. Stops at a zero byte. */
size_t utf8_decode(const uint8_t *bytes, size_t size, uint32_t *code);

static inline bool utf8_is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0);
}

#endif
