#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace ScorpionSolitaire.Tests
{
    /// <summary>
    /// Takes the steps of the recorded games, each a line of words between tabs, and answers each in JSON.
    /// </summary>
    internal static class Replay
    {
        private static Game game = null!;

        // Kept up by events alone.
        private static View client;

        public static void Run()
        {
            Console.InputEncoding = Console.OutputEncoding = new UTF8Encoding(false);
            while (Console.ReadLine() is string line)
            {
                string[] words = line.Split('\t');
                Console.WriteLine(Words.Json(Words.Fields(Step(words[0], words.Skip(1).Append("").ToArray()))));
            }
        }

        private static object?[] Step(string call, string[] given) => call switch
        {
            "start" => Start(Game.Parse(given[0], given[1].Length == 0 ? null : Rules.Parse(given[1]))),
            "secret" => Start(
                Game.FromSecret(
                    given[0].Trim('[', ']').Split(',').Select(Number).Select(Convert.ToByte).ToArray(),
                    Rules.Parse(given[1]))),
            "play" => Play(given[0]),
            "undo" => Follow(game.Undo()),
            "redo" => Follow(game.Redo()),
            "view" => new object?[] { "legal", client.LegalMoves(), "stuck", client.IsStuck(), "view", Show(client) },
            "solve" => Solve(),
            "hint" => Show(client.Hint(Number(given[0]))!),
            "grade" => new object?[] { "grade", game.Grade() },
            "fair-review" => Show(game.FairReview()),
            "daily" => new object?[] { "deal", Daily(given[0], given[1], given[2]) },
            "end" => new object?[] { "end", game.ToPosition() },
            _ => new object?[] { "answer", Questions.Answer(game, call, given[0]) },
        };

        private static int Number(string text) => int.Parse(text, CultureInfo.InvariantCulture);

        private static ulong Daily(string date, string rules, string grade) =>
            Deals.Daily(
                DateTime.Parse(date, CultureInfo.InvariantCulture), Enum.Parse<Grade>(grade, true), Rules.Parse(rules));

        private static object?[] Start(Game next)
        {
            game?.Dispose();
            (game, client) = (next, next.View);
            return Array.Empty<object>();
        }

        // On a copy, since the cards that these name count as seen.
        private static object?[] Solve()
        {
            using Game copy = game.Copy();
            return new object?[] { "verdict", copy.Solve().Verdict, "knot", copy.Knot()?.Cards };
        }

        private static object?[] Play(string text)
        {
            try
            {
                return Follow(game.Play(client.Resolve(text)));
            }
            catch (ScorpionException refusal)
            {
                return new object?[] { "error", refusal.Code };
            }
        }

        private static object?[] Follow(EventList events)
        {
            client = client.Apply(events);
            Assert.Equal(game.View, client);
            return new object?[] { "events", events.Count == 0 ? null : events.Select(Show), "view", client };
        }

        private static object Show(GameEvent step) => step.Kind switch
        {
            EventKind.Moved => Words.Fields(
                "type", step.Kind, "card", step.Card, "count", step.Count, "from", step.Column, "to", step.To),
            EventKind.Restored when step.Run.Any(card => card.Suit != step.Card.Suit) =>
                Words.Fields("type", step.Kind, "column", step.Column, "suit", step.Card.Suit, "cards", step.Run),
            EventKind.Cleared or EventKind.Restored =>
                Words.Fields("type", step.Kind, "column", step.Column, "suit", step.Card.Suit),
            _ => Words.Fields("type", step.Kind, "column", step.Column, "card", step.Card),
        };

        private static Dictionary<string, object?> Show(View view) => Words.Fields(
            "cleared", view.ClearedKings.Select(king => king.Suit),
            "columns", view.Columns.Select(Show),
            "movable", view.MovableCards,
            "rules", view.Rules,
            "reserve", view.ReserveCount,
            "score", view.Score,
            "status", view.Status,
            "text", view);

        private static Dictionary<string, object?> Show(Column column) =>
            Words.Fields("number", column.Number, "faceDown", column.FaceDownCount, "faceUp", column.FaceUp);

        private static object?[] Show(Hint hint) => new object?[] { "move", hint.Move, "reason", hint.Reason };

        private static object?[] Show(Review review)
        {
            var outcome = review.Outcome == Outcome.ThrownAway
                ? Words.Fields(
                    "type",
                    review.Outcome,
                    "number",
                    review.MoveNumber,
                    "played",
                    review.Played,
                    "better",
                    review.Better)
                : Words.Fields("type", review.Outcome);
            Blame? blame = review.Blame == Blame.None ? null : review.Blame;
            return new object?[] { "outcome", outcome, "blame", blame, "lostBy", review.LostBy };
        }
    }
}
