/* Checks a word, then plays a whole match: Ada answers when a theme shows, and leaves the other rounds to a bot.
 *
 *     cc example.c -I DIST -L DIST -lbatamo -lcjson
 */

#include <batamo.h>
#include <cjson/cJSON.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static BatamoEngine *engine;

static cJSON *at(const cJSON *object, const char *key) { return cJSON_GetObjectItem(object, key); }

static bool is(const cJSON *string, const char *text) { return strcmp(string->valuestring, text) == 0; }

/* Calls a method, takes over its params, and gives a result for the caller to delete. */
static cJSON *call(const char *method, cJSON *params) {
    cJSON *request = cJSON_Parse("{\"jsonrpc\": \"2.0\", \"id\": 1}");
    cJSON_AddStringToObject(request, "method", method);
    cJSON_AddItemToObject(request, "params", params);
    char *request_text = cJSON_PrintUnformatted(request);

    char *reply_text = batamo_call(engine, request_text);
    cJSON *reply = cJSON_Parse(reply_text);
    batamo_string_free(reply_text);

    cJSON *result = cJSON_DetachItemFromObject(reply, "result");
    if (!result) {
        fprintf(stderr, "%s: %s\n", method, at(at(reply, "error"), "message")->valuestring);
        exit(EXIT_FAILURE);
    }
    cJSON_free(request_text);
    cJSON_Delete(request);
    cJSON_Delete(reply);
    return result;
}

/* JSON from a format. It escapes nothing, so a player's text must go in through cJSON instead. */
static cJSON *json(const char *format, ...) {
    char text[512];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    return cJSON_Parse(text);
}

static cJSON *with(cJSON *object, const char *key, cJSON *value) {
    cJSON_AddItemToObject(object, key, value);
    return object;
}

static bool can(const cJSON *view, const char *type) {
    const cJSON *allowed;
    cJSON_ArrayForEach(allowed, at(at(view, "you"), "can")) {
        if (is(allowed, type)) return true;
    }
    return false;
}

/* What Ada does, or NULL if she can only wait. */
static cJSON *next_input(const cJSON *view) {
    cJSON *answer = NULL, *challenge = at(view, "challenge");
    if (!can(view, "ready") && !can(view, "pass")) return NULL;
    if (cJSON_IsString(at(challenge, "theme"))) {
        answer = call("solve", with(json("{}"), "cards", cJSON_Duplicate(challenge, true)));
    }

    const char *word = cJSON_GetStringValue(at(answer, "word"));
    const char *type = can(view, "ready") ? "ready" : word ? "claim" : "pass";
    cJSON *input = json("{\"type\": \"%s\", \"round\": %d, \"seat\": 0}", type, at(view, "round")->valueint);
    if (word) with(input, "words", cJSON_CreateStringArray(&word, 1));
    cJSON_Delete(answer);
    return input;
}

static void narrate(const cJSON *events) {
    const cJSON *event;
    cJSON_ArrayForEach(event, events) {
        if (!is(at(event, "type"), "word_accepted") && !is(at(event, "type"), "game_over")) continue;
        cJSON *params = with(json("{\"names\": [\"Ada\", \"Bip\"]}"), "event", cJSON_Duplicate(event, true));
        cJSON *sentence = call("narrate", params);
        puts(sentence->valuestring);
        cJSON_Delete(sentence);
    }
}

static void play(void) {
    cJSON *step = call("match.new", json("{\"players\": [{\"name\": \"Ada\"}, {\"name\": \"Bip\", \"bot\": \"adult\"}],"
                                         " \"rules\": {\"won_cards_aside\": true}, \"seed\": \"7\", \"now\": 0}"));
    int match = at(step, "match")->valueint, now = 0;
    for (bool is_over = false; !is_over;) {
        cJSON *view = call("match.view", json("{\"match\": %d, \"seat\": 0}", match));
        cJSON *input = next_input(view);
        is_over = is(at(view, "phase"), "over");
        cJSON_Delete(view);
        /* A real host sets a timer for the deadline, and passes the time of its own clock. */
        if (!input && !is_over) now = at(step, "deadline")->valueint;
        cJSON_Delete(step);
        cJSON *params = json("{\"match\": %d, \"now\": %d}", match, now);
        step = input ? call("match.apply", with(params, "input", input)) : call("match.tick", params);
        narrate(at(step, "events"));
    }
    cJSON_Delete(step);
}

int main(void) {
    engine = batamo_engine_new();
    cJSON *verdict = call("check", json("{\"text\": \"FORLÌ\", \"cards\": \"città F\"}"));
    puts(at(verdict, cJSON_IsTrue(at(verdict, "valid")) ? "word" : "message")->valuestring);
    cJSON_Delete(verdict);
    play();
    batamo_engine_free(engine);
}
