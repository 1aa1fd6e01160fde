// Checks a word, then plays a whole match: Ada answers when a theme shows, and leaves the other rounds to a bot.
//
//     kotlinc -classpath jna.jar:gson.jar -include-runtime -d example.jar .
//     java -Djna.library.path=DIST -classpath jna.jar:gson.jar:example.jar ExampleKt

import com.google.gson.Gson
import com.google.gson.JsonElement
import com.google.gson.JsonParser

fun main() = BatamoEngine().use { engine ->
    val verdict = engine.ask("check", "text" to "FORLÌ", "cards" to "città F")
    println(verdict[if (verdict["valid"].asBoolean) "word" else "message"].asString)
    play(engine)
}

fun play(engine: BatamoEngine) {
    var now = 0L
    val players = listOf(mapOf("name" to "Ada"), mapOf("name" to "Bip", "bot" to "adult"))
    val rules = mapOf("won_cards_aside" to true)
    var step = engine.ask("match.new", "players" to players, "rules" to rules, "seed" to "7", "now" to now)
    val match = "match" to step["match"]
    while (true) {
        val view = engine.ask("match.view", match, "seat" to 0)
        if (view["phase"].asString == "over") return
        val input = nextInput(engine, view)
        if (input == null) {
            // A real host sets a timer for the deadline, and passes the time of its own clock.
            now = step["deadline"].asLong
            step = engine.ask("match.tick", match, "now" to now)
        } else {
            step = engine.ask("match.apply", match, "input" to input, "now" to now)
        }
        for (event in step["events"].asJsonArray) {
            if (event["type"].asString !in setOf("word_accepted", "game_over")) continue
            println(engine.ask("narrate", "event" to event, "names" to listOf("Ada", "Bip")).asString)
        }
    }
}

/** What Ada does, or null if she can only wait. */
fun nextInput(engine: BatamoEngine, view: JsonElement): Map<String, Any>? {
    val input = mapOf("round" to view["round"], "seat" to 0)
    val can = view["you"]["can"].asJsonArray.map { it.asString }
    if ("ready" in can) return input + ("type" to "ready")
    if ("pass" !in can) return null
    val answer = if (view["challenge"]["theme"].isJsonNull) null else engine.ask("solve", "cards" to view["challenge"])
    if (answer == null || answer.isJsonNull) return input + ("type" to "pass")
    return input + mapOf("type" to "claim", "words" to listOf(answer["word"]))
}

fun BatamoEngine.ask(method: String, vararg params: Pair<String, Any>): JsonElement {
    val request = mapOf("jsonrpc" to "2.0", "id" to 1, "method" to method, "params" to params.toMap())
    val reply = JsonParser.parseString(call(Gson().toJson(request)))
    check(reply.asJsonObject.has("result")) { "$method: ${reply["error"]["message"]}" }
    return reply["result"]
}

operator fun JsonElement.get(key: String): JsonElement = asJsonObject[key]
