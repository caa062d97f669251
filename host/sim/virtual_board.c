#include "sim/virtual_board.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/process.h"
#include "base/report.h"
#include "os/os.h"

/* A busy machine may leave the chip behind the clock. More than this is not made up. */
#define MOST_LAG (20 * MILLISECONDS)

enum {
    BRIDGE_BUFFER = 4096 /* beyond it the writer blocks, as on a real port */
};

static bool open_pty(virtual_board_t *virtual)
{
    struct termios settings;

    virtual->master = posix_openpt(O_RDWR | O_NOCTTY);
    if (virtual->master < 0 || grantpt(virtual->master) != 0 || unlockpt(virtual->master) != 0 ||
        fcntl(virtual->master, F_SETFL, O_NONBLOCK) != 0) {
        return false;
    }
    snprintf(virtual->path, sizeof virtual->path, "%s", ptsname(virtual->master));
    virtual->slave = open(virtual->path, O_RDWR | O_NOCTTY);
    if (virtual->slave < 0 || tcgetattr(virtual->slave, &settings) != 0) {
        return false;
    }
    cfmakeraw(&settings);
    cfsetspeed(&settings, B115200);
    return tcsetattr(virtual->slave, TCSANOW, &settings) == 0;
}

status_t virtual_board_open(virtual_board_t *virtual, const board_t *board, bool blank,
                            bool resets_on_open)
{
    *virtual = (virtual_board_t){.master = -1, .slave = -1, .resets_on_open = resets_on_open};
    if (blank && board->bootloader.size == 0) {
        report("this mazelet has no bootloader; install arduino-core-avr and build it again");
        return STATUS_NO_BOARD;
    }
    if (!open_pty(virtual)) {
        report("cannot make a pseudo-terminal: %s", strerror(errno));
        return STATUS_NO_BOARD;
    }
    if (!chip_open(&virtual->chip, board, 0) ||
        !chip_load(&virtual->chip, board->boot_address, board->bootloader) ||
        (!blank && !chip_load(&virtual->chip, 0, board->firmware))) {
        report("simavr cannot run this board's %s", board->mcu);
        return STATUS_NO_BOARD;
    }
    if (board->bootloader.size > 0) {
        chip_boot_from(&virtual->chip, board->boot_address);
    }
    virtual->watch = os_watch_opens(virtual->path);
    if (virtual->watch < 0) {
        report("cannot watch %s, so the board will not reset when it is opened", virtual->path);
        virtual->users = 1;
    }
    return STATUS_OK;
}

/* Only the first opener raises DTR on a real port, and only that resets the board. */
static void follow_users(virtual_board_t *virtual)
{
    for (int change = 0; (change = os_next_open_event(virtual->watch)) != 0;) {
        virtual->users += virtual->users + change >= 0 ? change : 0;
        if (virtual->users == 0) {
            tcflush(virtual->slave, TCIFLUSH);
        }
        if (virtual->resets_on_open && virtual->users == 0) {
            tcflush(virtual->master, TCIFLUSH);
        }
        if (virtual->resets_on_open && virtual->users == 1 && change > 0) {
            uart_flush_line(&virtual->chip.uart);
            chip_reset(&virtual->chip);
        }
    }
}

static void take_input(virtual_board_t *virtual)
{
    uart_t *uart = &virtual->chip.uart;
    uint8_t bytes[BRIDGE_BUFFER];
    const ssize_t size = read(virtual->master, bytes, BRIDGE_BUFFER - uart->to_chip.count);
    const uint32_t baud = os_get_baud(virtual->slave);

    if (baud != 0) {
        uart->line_baud = baud;
    }
    for (ssize_t i = 0; i < size; i++) {
        uart_feed(uart, bytes[i], virtual->chip.avr->cycle);
    }
}

/* What nobody takes is lost, as on a wire. */
static void give_output(virtual_board_t *virtual)
{
    line_t *line = &virtual->chip.uart.from_chip;

    while (line->count > 0) {
        uint8_t bytes[BRIDGE_BUFFER];
        size_t size = 0;

        while (line->count > 0 && size < sizeof bytes) {
            bytes[size++] = line_pop(line).value;
        }
        if (virtual->users > 0 && write(virtual->master, bytes, size) < 0) {
            line->count = 0;
        }
    }
}

void virtual_board_run(virtual_board_t *virtual)
{
    chip_t *chip = &virtual->chip;
    uint64_t last = process_now();

    while (!process_interrupted()) {
        poll(NULL, 0, 1);

        const uint64_t now = process_now();
        const uint64_t step = now - last < MOST_LAG ? now - last : MOST_LAG;
        last = now;

        follow_users(virtual);
        take_input(virtual);
        chip_run(chip, chip->avr->cycle + chip_cycles_in(chip, step), false);
        give_output(virtual);
    }
}

void virtual_board_close(virtual_board_t *virtual)
{
    chip_close(&virtual->chip);
    close(virtual->watch);
    close(virtual->slave);
    close(virtual->master);
}
