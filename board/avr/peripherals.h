/* What the files of the AVR port share, beyond device/hal.h. */
#ifndef AVR_PERIPHERALS_H
#define AVR_PERIPHERALS_H

#include <avr/io.h>
#include <stdbool.h>

/* Flags live in a spare I/O register, where one instruction sets or tests each. */
#define PORT_FLAGS GPIOR0
#define FLAG_BUSY _BV(0)
#define FLAG_HAS_SENT _BV(1)

void clock_start(void);
void uart_start(void);

static inline bool uart_can_send(void)
{
    return bit_is_set(UCSR0A, UDRE0);
}

#endif
