#include "output/json.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/utf8.h"

void json_print_string(const char *text)
{
    putchar('"');
    while (*text != '\0') {
        uint32_t code = 0;
        const size_t size = utf8_decode((const uint8_t *)text, SIZE_MAX, &code);

        if (code == UTF8_INVALID) {
            fputs("\\ufffd", stdout);
        } else if (utf8_is_control(code) || code == '"' || code == '\\') {
            printf("\\u%04" PRIx32, code);
        } else {
            fwrite(text, 1, size, stdout);
        }
        text += size;
    }
    putchar('"');
}
