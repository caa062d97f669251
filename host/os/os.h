/* What POSIX leaves out. linux_*.c has it for Linux, and posix.c does without. */
#ifndef OS_OS_H
#define OS_OS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    char path[128];
    char usb_id[10]; /* vvvv:pppp */
    char product[64];
} os_port_t;

/* Lists USB serial ports by name, opening none. Returns how many it stored. */
size_t os_list_ports(os_port_t *ports, size_t capacity);

/* A terminal's rate. os_get_baud() returns 0 where it cannot tell. */
bool os_set_baud(int fd, uint32_t baud);
uint32_t os_get_baud(int fd);

/* Watches who opens a pty, which has no DTR line to tell. Returns a descriptor to poll, or -1. */
int os_watch_opens(const char *path);

/* The next event on it: 1 for an open, -1 for a close, 0 if there is none. */
int os_next_open_event(int watch);

#endif
