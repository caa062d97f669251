/* The transport of --port: a serial port, locked while it is open. */
#ifndef LINK_SERIAL_H
#define LINK_SERIAL_H

#include "link/transport.h"

/* Reports why, and what to try, if it returns NULL. */
transport_t *serial_open(const char *path);

#endif
