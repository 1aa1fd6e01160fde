/* What batamo.h promises about null pointers, bad text, ownership and threads. */

#include <batamo.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUEST(method, params) "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"" method "\",\"params\":{" params "}}"

enum { THREADS = 4, GAMES_EACH = 100 };

static void expect_in(char *reply, const char *part) {
    if (!reply || !strstr(reply, part)) {
        fprintf(stderr, "expected %s in %s\n", part, reply ? reply : "NULL");
        exit(EXIT_FAILURE);
    }
    batamo_string_free(reply);
}

static void bad_input_is_an_error(void) {
    BatamoEngine *engine = batamo_engine_new();
    expect_in(batamo_call(NULL, REQUEST("version", "")), "the engine is a null pointer");
    expect_in(batamo_call(engine, NULL), "the request is a null pointer");
    expect_in(batamo_call(engine, REQUEST("check", "\"text\":\"citt\xe0\"")), "not UTF-8");
    expect_in(batamo_call(engine, ""), "\"parse_error\"");
    expect_in(batamo_call(engine, REQUEST("game.view", "\"game\":1")), "\"unknown_handle\"");
    expect_in(batamo_call(engine, REQUEST("check", "\"text\":\"a\\u0000b\"")), "\"a\\u0000b\",\"valid\":false");
    batamo_engine_free(engine);
    batamo_engine_free(NULL);
    batamo_string_free(NULL);
}

static void a_notification_gets_an_empty_reply(void) {
    BatamoEngine *engine = batamo_engine_new();
    char *reply = batamo_call(engine, "{\"jsonrpc\":\"2.0\",\"method\":\"version\"}");
    if (strlen(reply) != 0) abort();
    batamo_string_free(reply);
    batamo_engine_free(engine);
}

static void an_engine_frees_all_that_it_keeps_but_its_replies(void) {
    BatamoEngine *engine = batamo_engine_new();
    expect_in(batamo_call(engine, REQUEST("list.new", "\"words\":[\"violino\"]")), "\"list\":1");
    expect_in(batamo_call(engine, REQUEST("lexicon.with_theme", "\"name\":\"strumenti\",\"words\":1")),
              "\"lexicon\":2");
    expect_in(batamo_call(engine, REQUEST("builder.new", "")), "\"builder\":3");
    expect_in(batamo_call(engine, REQUEST("suggest", "\"text\":\"girafa\"")), "giraffa");
    expect_in(batamo_call(engine, REQUEST("hear", "\"transcripts\":[\"Ciconia\"],\"cards\":\"animali\"")), "cicogna");
    char *reply = batamo_call(engine, REQUEST("solve", "\"lexicon\":2,\"cards\":\"strumenti V\""));
    batamo_engine_free(engine);
    expect_in(reply, "violino");
}

static void *deal_games(void *shared) {
    BatamoEngine *own = batamo_engine_new();
    for (int game = 0; game < GAMES_EACH; game++) {
        expect_in(batamo_call(shared, REQUEST("game.new", "\"players\":2,\"seed\":1")), "\"game\":");
        expect_in(batamo_call(own, REQUEST("solve", "\"cards\":\"colori B\"")), "\"word\":\"blu\"");
    }
    batamo_engine_free(own);
    return NULL;
}

static void threads_may_share_an_engine_or_have_their_own(void) {
    BatamoEngine *shared = batamo_engine_new();
    pthread_t threads[THREADS];
    for (int thread = 0; thread < THREADS; thread++) {
        if (pthread_create(&threads[thread], NULL, deal_games, shared) != 0) abort();
    }
    for (int thread = 0; thread < THREADS; thread++) pthread_join(threads[thread], NULL);

    char next_handle[32];
    snprintf(next_handle, sizeof next_handle, "\"builder\":%d}", THREADS * GAMES_EACH + 1);
    expect_in(batamo_call(shared, REQUEST("builder.new", "")), next_handle);
    batamo_engine_free(shared);
}

int main(void) {
    threads_may_share_an_engine_or_have_their_own();
    bad_input_is_an_error();
    a_notification_gets_an_empty_reply();
    an_engine_frees_all_that_it_keeps_but_its_replies();
}
