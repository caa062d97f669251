#include "base/utf8.h"

size_t utf8_decode(const uint8_t *bytes, size_t size, uint32_t *code)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = bytes[0];

    *code = lead < 0x80 ? lead : UTF8_INVALID;
    if (lead < 0xC2 || lead > 0xF4) {
        return 1;
    }
    const size_t length = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t value = lead & (0x7FU >> length);

    for (size_t i = 1; i < length; i++) {
        if (i == size) {
            return 0;
        }
        if ((bytes[i] & 0xC0U) != 0x80) {
            return 1;
        }
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < least[length] || value >= UTF8_INVALID || (value >= 0xD800 && value <= 0xDFFF)) {
        return 1;
    }
    *code = value;
    return length;
}
