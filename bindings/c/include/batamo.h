/* Batamo: referee, solver and game engine for the Italian word-and-card game.
 *
 * All of it is behind one function, which takes a JSON-RPC 2.0 request and gives its reply:
 *
 *     BatamoEngine *engine = batamo_engine_new();
 *     char *reply = batamo_call(engine, "{\"jsonrpc\": \"2.0\", \"id\": 1, \"method\": \"check\","
 *                                       " \"params\": {\"text\": \"gatto\", \"cards\": \"animali G\"}}");
 *     puts(reply);
 *     batamo_string_free(reply);
 *     batamo_engine_free(engine);
 *
 * docs/engine.md lists the methods, and engine/schema.json is their JSON Schema.
 *
 * Threads. Every function may be called from any thread. Calls on one engine take turns, and separate engines run in
 * parallel. Only batamo_engine_free needs care: no other call may be using that engine. The library starts no thread,
 * calls nothing back, and opens no file.
 *
 * Failures. A bad request, a null pointer and a bug inside the library each give an error reply; no panic or exception
 * leaves a function. Running out of memory ends the process.
 *
 * Licence. The code is under MIT or Apache-2.0. The dictionaries inside are under CC BY-SA 4.0: an app must show the
 * text that the method "credits" gives.
 */

#ifndef BATAMO_H
#define BATAMO_H

#ifdef __cplusplus
extern "C" {
#endif

/* Keeps the games, matches, word lists and lexicons that its requests make. A handle is good only in its own engine. */
typedef struct BatamoEngine BatamoEngine;

/* Makes an engine over the built-in Italian dictionaries. Free it with batamo_engine_free.
 *
 * Engines are cheap: they share the dictionaries and their tables, which stay in memory until the process ends.
 * It returns NULL only after a bug in the library. */
BatamoEngine *batamo_engine_new(void);

/* Runs a request, or a batch of them, and returns when it is done.
 *
 * `request` is UTF-8 and ends in a zero byte. It stays yours.
 *
 * The reply is never NULL. It is one line of JSON in UTF-8, or the empty string if the request was a notification.
 * Free it with batamo_string_free, not with free, and do not write to it. It outlives the engine.
 *
 * If `engine` or `request` is NULL, the reply is the error "invalid_argument"; if `request` is not UTF-8, it is the
 * error "parse_error". Both have a null id. */
char *batamo_call(BatamoEngine *engine, const char *request);

/* Frees a reply of batamo_call, once. NULL is ignored. */
void batamo_string_free(char *reply);

/* Frees an engine and everything that it keeps, once. NULL is ignored. */
void batamo_engine_free(BatamoEngine *engine);

#ifdef __cplusplus
}
#endif

#endif
