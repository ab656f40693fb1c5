// Plays deal 3 to the win. Run `cargo xtask c` once, and then `dotnet run` in this folder.

using System;
using System.Linq;
using System.Threading.Tasks;
using ScorpionSolitaire;

using Game game = Game.Deal(3);
foreach (Column column in game.View.Columns)
{
    var faceDown = Enumerable.Repeat("## ", column.FaceDownCount);
    Console.WriteLine($"{column.Number}: {string.Concat(faceDown)}{column.FaceUp}");
}

// The player drops a card where it cannot go, and then taps it.
var fiveOfHearts = new Card(Rank.Five, Suit.Hearts);
try
{
    Play(game.View.Drop(fiveOfHearts, 2));
}
catch (ScorpionException refusal) when (refusal.IsRefusal)
{
    Console.WriteLine($"Refused: {refusal.Message}.");
}
Play(game.View.Tap(fiveOfHearts));

// A search blocks, so it runs off the thread that draws.
Solution solution = await Task.Run(() => game.Solve()).ConfigureAwait(true);
foreach (Move move in solution.Moves)
{
    Play(move);
}
Console.WriteLine($"{game.View.Status} with a score of {game.View.Score}.");

// A real frontend would animate each event.
void Play(Move move)
{
    foreach (GameEvent step in game.Play(move))
    {
        if (step.Kind == EventKind.Cleared)
        {
            Console.WriteLine($"A run leaves column {step.Column}.");
        }
    }
}
