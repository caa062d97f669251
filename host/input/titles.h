/* Drops titles: lines, where a count is due, that hold a letter or other non-ASCII text.
 *
 * Such a line is held back until it shows what it is. One that has got as far as a count, a size
 * and a first cell is data, so a typo in a one-line batch is an error and not a title. */
#ifndef INPUT_TITLES_H
#define INPUT_TITLES_H

#include "input/decoder.h"

typedef struct {
    enum {
        TITLES_LINE_START,
        TITLES_HOLDING,
        TITLES_SKIPPING,
        TITLES_PASSING
    } state;
    place_t dangling; /* the first title that nothing has followed yet; line 0 if there is none */
    size_t tokens;    /* in the held line */
    bool all_digits;
    size_t next;
    size_t count;
    character_t held[1024];
} titles_t;

void titles_open(titles_t *titles);

/* As decoder_next(). `count_is_due` says whether the reader is between batches. */
input_t titles_next(titles_t *titles, decoder_t *decoder, bool count_is_due, character_t *character,
                    int wait_ms);

#endif
