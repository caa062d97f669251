/* Framed mode: one reply to each frame. It keeps nothing from one request to the next, so the
 * host may repeat any of them. */
#ifndef DEVICE_SERVER_H
#define DEVICE_SERVER_H

#include <stdbool.h>
#include <stdint.h>

void server_start(void);

/* Takes input, and answers whatever is not a sound case. For one that is, it opens the reply and
 * returns true; server_answer() then closes it. */
bool server_poll(void);
void server_answer(int32_t answer);

#endif
