#include "input/cases.h"

#include <string.h>

#include "input/diagnose.h"

void cases_open(cases_t *cases, int fd, case_rules_t rules)
{
    cases->rules = rules;
    decoder_open(&cases->decoder, fd);
    titles_open(&cases->titles);
    reader_start(&cases->reader, rules.limits);
    memset(cases->tokens, 0, sizeof cases->tokens);
    cases->cases_read = cases->cases_in_batch = 0;
    cases->query_in_doubt = cases->at_end = false;
    cases->diagnosis.cause[0] = '\0';
}

static void note_digit(token_t *token, character_t character, bool begins)
{
    const size_t length = begins ? 0 : strlen(token->text);

    if (begins) {
        token->place = character.place;
    }
    if (length + 1 < sizeof token->text) {
        token->text[length] = (char)character.code;
        token->text[length + 1] = '\0';
    }
}

static read_result_t feed(cases_t *cases, character_t character)
{
    reader_t *reader = &cases->reader;
    const bool begins_token = !reader->in_token;
    const uint8_t field = reader->field;
    const uint8_t byte = character.code <= INT8_MAX ? (uint8_t)character.code : UINT8_MAX;

    cases->last = character;
    if (field == FIELD_CELLS && reader->grid.next.row == 0 && reader->grid.next.col == 0) {
        cases->tokens[FIELD_CELLS].place = character.place;
        cases->query_in_doubt &= byte != '.' && byte != '*';
    }
    const read_result_t result = reader_feed(reader, &cases->request, byte);
    if (reader->field != FIELD_CELLS && byte >= '0' && byte <= '9') {
        note_digit(&cases->tokens[reader->field], character, begins_token);
    }
    if (field == FIELD_COUNT) {
        cases->cases_in_batch = reader->cases_left;
    }
    return result;
}

static input_t deliver(cases_t *cases, case_t *next)
{
    request_t *request = &cases->request;

    request->type |= cases->rules.job;
    if (request_is_nightmare(request)) {
        if (cases->rules.timer > cases->rules.limits.max_timer) {
            diagnose_timer(cases, &cases->diagnosis);
            return INPUT_FAILED;
        }
        request->nightmare.timer = cases->rules.timer;
    }
    cases->query_in_doubt = !request_is_nightmare(request) &&
                            cases->tokens[FIELD_K].place.line != cases->tokens[FIELD_Y2].place.line;
    diagnose_warning(cases, &next->warning);
    next->number = ++cases->cases_read;
    memcpy(&next->request, request, request_case_size(request));
    return INPUT_READY;
}

input_t cases_next(cases_t *cases, case_t *next, int wait_ms)
{
    while (!cases->at_end) {
        character_t character;
        const input_t input =
            titles_next(&cases->titles, &cases->decoder, reader_is_between_batches(&cases->reader),
                        &character, wait_ms);

        if (input == INPUT_NOT_YET) {
            return input;
        }
        if (input == INPUT_FAILED) {
            diagnose_unreadable(cases, &cases->diagnosis);
            return input;
        }
        if (input == INPUT_END) {
            character = (character_t){'\n', cases->decoder.place};
            cases->at_end = true;
        }
        const read_result_t result = feed(cases, character);
        if (result == READ_CASE) {
            return deliver(cases, next);
        }
        if (result != READ_MORE) {
            diagnose_error(cases, result, &cases->diagnosis);
            return INPUT_FAILED;
        }
    }
    return diagnose_end(cases, &cases->diagnosis) ? INPUT_END : INPUT_FAILED;
}
