/* FLASH keeps a constant in program memory on AVR, where it would otherwise be copied to RAM. */
#ifndef FLASH_H
#define FLASH_H

#ifdef __AVR__
#define FLASH __flash
#else
#define FLASH
#endif

#endif
