// Tests that a value comes back from JSON as it was, or throws. The argument names the package's build.

using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using ScorpionSolitaire;
using JsonNet = Newtonsoft.Json.JsonConvert;

bool hasConverters = args[0] == "net";
var files = Directory.GetFiles(AppContext.BaseDirectory).Select(Path.GetFileName);
Check(files.Count(file => file.ToLowerInvariant() is "scorpion.dll" or "libscorpion.so") == 1, "a name of its own");

foreach (string rules in new[] { "scorpion", "wasp+any-suit", "wasp-ii+same-color+keep-runs" })
{
    using Game game = Game.Deal(Deals.NextWinnable(1, Rules.Parse(rules)), Rules.Parse(rules));
    ComesBack(game.View.Rules);
    foreach (Move move in game.Solve().Moves)
    {
        ComesBack(move);
        game.Play(move).ToList().ForEach(ComesBack);
        ComesBack(game.View);
        ComesBack(game.Knowledge);
    }
    game.UndoAll().ToList().ForEach(ComesBack);
    ComesBack(game.Knowledge);

    IsNotRead(game.View.Column(1));
    IsNotRead(game.View.Columns);
    IsNotRead(game.View.Column(1).FaceUp);
    IsNotRead(game.View.HiddenCards);
    IsNotRead(game.Hint(0));
    IsNotRead(game.Redo());
}
CardSet.All.ToList().ForEach(ComesBack);
ComesBack<Card?>(null);
ComesBack<Move?>(Move.Deal);

IsRefused<Card>();
IsRefused<Move>();
IsRefused<Rules>();
IsRefused<View>();
IsRefused<Knowledge>();
IsRefused<GameEvent>();
Check(Throws(() => JsonSerializer.Serialize(default(Move))), "writing no move");
Check(JsonNet.SerializeObject(Rules.Wasp) == "\"wasp\"", "the text");
if (hasConverters)
{
    const string json = "{\"4C\":\"deal\"}";
    Check(JsonSerializer.Serialize(JsonSerializer.Deserialize<Dictionary<Card, Move>>(json)) == json, "a key");
}
Console.WriteLine($"JSON works with the build for {args[0]}");

static void ComesBack<T>(T value)
{
    Check(Equals(JsonSerializer.Deserialize<T>(JsonSerializer.Serialize(value)), value), $"{value}");
    Check(Equals(JsonNet.DeserializeObject<T>(JsonNet.SerializeObject(value)), value), $"{value} in Json.NET");
}

static void IsNotRead<T>(T value)
{
    (string json, string jsonNet) = (JsonSerializer.Serialize(value), JsonNet.SerializeObject(value));
    Check(Throws(() => JsonSerializer.Deserialize<T>(json)), json);
    Check(Throws(() => JsonNet.DeserializeObject<T>(jsonNet)), $"{jsonNet} in Json.NET");
}

void IsRefused<T>()
{
    foreach (string json in new[] { "\"nonsense\"", "\"\"", "null", "true", "[]", "{\"Text\":\"nonsense\"}", "{}" })
    {
        // Without a converter, System.Text.Json leaves a missing property as it is.
        bool isUnseen = json == "{}" && !hasConverters;
        Check(isUnseen || Throws(() => JsonSerializer.Deserialize<T>(json)), $"{json} as {typeof(T)}");
        Check(Throws(() => JsonNet.DeserializeObject<T>(json)), $"{json} as {typeof(T)} in Json.NET");
    }
}

static bool Throws(Action call)
{
    try
    {
        call();
        return false;
    }
    catch (Exception)
    {
        return true;
    }
}

static void Check(bool holds, string what)
{
    if (!holds)
    {
        throw new InvalidOperationException($"failed: {what}");
    }
}
