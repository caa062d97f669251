#include "input/titles.h"

#include <string.h>

#include "base/utf8.h"

enum {
    NUMBERS_BEFORE_GRID = 3
};

void titles_open(titles_t *titles)
{
    memset(titles, 0, offsetof(titles_t, held));
}

static bool is_separator(uint32_t code)
{
    return code == ' ' || code == ',' || code == '\n';
}

static bool is_text(uint32_t code)
{
    return code > INT8_MAX || ((code | 0x20U) >= 'a' && (code | 0x20U) <= 'z');
}

/* No title has one, so a binary file reaches the reader and is refused there. */
static bool is_binary(uint32_t code)
{
    return code != '\n' && code <= INT8_MAX && utf8_is_control(code);
}

static void release(titles_t *titles)
{
    titles->state = TITLES_PASSING;
    titles->dangling.line = 0;
}

static void hold(titles_t *titles, character_t character)
{
    const uint32_t code = character.code;
    const bool digit = code >= '0' && code <= '9';
    bool is_data = code == '\n' || is_binary(code);

    if (titles->state == TITLES_LINE_START) {
        titles->state = TITLES_HOLDING;
        titles->next = titles->count = titles->tokens = 0;
        titles->all_digits = true;
    }
    if (!is_separator(code)) {
        titles->tokens += titles->count == 0 || is_separator(titles->held[titles->count - 1].code);
        is_data |= titles->all_digits && titles->tokens > NUMBERS_BEFORE_GRID &&
                   (digit || code == '.' || code == '*');
        titles->all_digits &= digit;
    }
    titles->held[titles->count++] = character;
    if (is_text(code)) {
        titles->state = TITLES_SKIPPING;
        titles->count = 0;
        if (titles->dangling.line == 0) {
            titles->dangling = character.place;
        }
    } else if (is_data || titles->count == sizeof titles->held / sizeof titles->held[0]) {
        release(titles);
    }
}

/* Returns whether the character goes on to the reader now. */
static bool filter(titles_t *titles, character_t character, bool count_is_due)
{
    switch (titles->state) {
    case TITLES_SKIPPING:
        return character.code == '\n' || is_binary(character.code);
    case TITLES_LINE_START:
        if (is_separator(character.code)) {
            return true;
        }
        if (!count_is_due) {
            titles->state = TITLES_PASSING;
            return true;
        }
        break;
    case TITLES_HOLDING:
        break;
    case TITLES_PASSING:
        return true;
    }
    hold(titles, character);
    return false;
}

input_t titles_next(titles_t *titles, decoder_t *decoder, bool count_is_due, character_t *character,
                    int wait_ms)
{
    for (;;) {
        if (titles->state == TITLES_PASSING && titles->next < titles->count) {
            *character = titles->held[titles->next++];
            break;
        }
        const input_t input = decoder_next(decoder, character, wait_ms);
        if (input == INPUT_END && titles->state == TITLES_HOLDING) {
            release(titles);
        } else if (input != INPUT_READY) {
            return input;
        } else if (filter(titles, *character, count_is_due)) {
            break;
        }
    }
    if (character->code == '\n') {
        titles->state = TITLES_LINE_START;
    }
    return INPUT_READY;
}
