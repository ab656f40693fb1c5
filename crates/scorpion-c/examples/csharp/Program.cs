// Plays deal 3 to the win, as play.c does.
//
//     LD_LIBRARY_PATH=path/to/target/c/lib dotnet run

using System;
using System.Linq;
using System.Threading.Tasks;
using Scorpion;

const byte FiveOfHearts = 2 * 13 + 5;

using var game = new Game(3);
Draw(game.View());

// The player drops a card where it cannot go, and then taps it.
try
{
    Play(game.Drop(FiveOfHearts, 2));
}
catch (ScorpionException refusal) when (refusal.Code == "wrong-suit")
{
    Console.WriteLine($"Refused: {refusal.Message}.");
}
Play(game.Tap(FiveOfHearts));

// A search blocks, so it runs off the thread that draws.
foreach (Move move in await Task.Run(game.Solve))
{
    Play(move);
}

View end = game.View();
if (end.Status != Status.Won)
{
    return 1;
}
Console.WriteLine($"Won with a score of {end.Score}.");
return 0;

// A real frontend would animate each event.
void Play(Move move)
{
    foreach (GameEvent step in game.Play(move).Where(step => step.Kind == EventKind.Cleared))
    {
        Console.WriteLine($"A run leaves column {step.Column}.");
    }
}

static void Draw(View view)
{
    for (int column = 1; column <= view.ColumnCount; column++)
    {
        var faceDown = Enumerable.Repeat("##", view.FaceDownCount(column));
        Console.WriteLine($"{column}: {string.Join(" ", faceDown.Concat(view.FaceUp(column).Select(Name)))}");
    }
}

static string Name(byte card) => $"{"A23456789TJQK"[(card - 1) % 13]}{"CDHS"[(card - 1) / 13]}";
