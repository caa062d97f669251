#ifndef OUTPUT_JSON_H
#define OUTPUT_JSON_H

/* Prints any bytes as a valid JSON string, quotes included. */
void json_print_string(const char *text);

#endif
