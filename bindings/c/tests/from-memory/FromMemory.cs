// Usage: FromMemory ASSEMBLY ARGUMENT…. Runs a program from its bytes, which is how Godot's editor loads a game.

using System.IO;
using System.Runtime.Loader;

using var bytes = new MemoryStream(File.ReadAllBytes(args[0]));
var program = new AssemblyLoadContext("game", isCollectible: true).LoadFromStream(bytes);
program.EntryPoint.Invoke(null, [args[1..]]);
