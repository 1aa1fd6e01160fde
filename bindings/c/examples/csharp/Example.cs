// Checks a word, then plays a whole match: Ada answers when a theme shows, and leaves the other rounds to a bot.
//
//     dotnet run DIST/libbatamo.so

using System;
using System.Linq;
using System.Text;
using System.Text.Json;
using System.Text.Json.Nodes;

Console.OutputEncoding = Encoding.UTF8;
if (args is [var libraryPath]) BatamoEngine.UseLibraryAt(libraryPath);
using var engine = new BatamoEngine();

var verdict = Call("check", new { text = "FORLÌ", cards = "città F" });
Console.WriteLine((bool)verdict["valid"] ? verdict["word"] : verdict["message"]);

long now = 0;
var players = new object[] { new { name = "Ada" }, new { name = "Bip", bot = "adult" } };
var step = Call("match.new", new { players, rules = new { won_cards_aside = true }, seed = "7", now });
var match = (long)step["match"];
while (Call("match.view", new { match, seat = 0 }) is var view && (string)view["phase"] != "over")
{
    var input = NextInput(view);
    // A real host sets a timer for the deadline, and passes the time of its own clock.
    if (input == null) now = (long)step["deadline"];
    step = input == null ? Call("match.tick", new { match, now }) : Call("match.apply", new { match, input, now });
    foreach (var @event in step["events"].AsArray())
    {
        if ((string)@event["type"] is "word_accepted" or "game_over")
            Console.WriteLine(Call("narrate", new { @event, names = new[] { "Ada", "Bip" } }));
    }
}

// What Ada does, or null if she can only wait.
object NextInput(JsonNode view)
{
    var (round, seat) = ((int)view["round"], 0);
    var can = view["you"]["can"].AsArray().GetValues<string>();
    if (can.Contains("ready")) return new { type = "ready", round, seat };
    if (!can.Contains("pass")) return null;
    var answer = view["challenge"]["theme"] == null ? null : Call("solve", new { cards = view["challenge"] });
    if (answer == null) return new { type = "pass", round, seat };
    return new { type = "claim", round, seat, words = new[] { answer["word"] } };
}

JsonNode Call(string method, object @params)
{
    var reply = JsonNode.Parse(engine.Call(JsonSerializer.Serialize(new { jsonrpc = "2.0", id = 1, method, @params })));
    if (reply["error"] is { } error) throw new InvalidOperationException($"{method}: {error["message"]}");
    return reply["result"];
}
