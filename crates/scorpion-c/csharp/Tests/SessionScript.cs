#nullable enable

using System;
using System.Globalization;
using System.Linq;

namespace ScorpionSolitaire.Tests
{
    /// <summary>Runs a recorded script, in which colons part a step from its arguments.</summary>
    internal static class SessionScript
    {
        private static Game game = null!;

        public static string Run(Rules rules, string script)
        {
            Start(Game.Deal(3, rules));
            return string.Join(" / ", script.Split(' ').Select(step => Answer(step.Split(':'))));
        }

        private static string Answer(string[] step)
        {
            try
            {
                return Words.Of(Take(step, game.View.Rules));
            }
            catch (ScorpionException failure)
            {
                return failure.CodeName;
            }
        }

        private static object Take(string[] step, Rules rules) => step[0] switch
        {
            "deal" => Start(Game.Deal(Number(step[1]), rules)),
            "graded" => Start(Game.Graded(Number(step[1]), Enum.Parse<Grade>(step[2], true), rules)),
            "daily" => Start(Game.Daily(
                DateTime.Parse(step[1], CultureInfo.InvariantCulture), Enum.Parse<Grade>(step[2], true), rules)),
            "next" => Start(game.NextGame(Number(step[1]))),
            "save" => Start(Game.Parse(game.ToRecord())),
            "forgive" => After(game.MakeForgiving),
            "real" => After(() => game.HasFaces = false),
            "undo" => After(() => game.Undo()),
            "go" => After(() => game.Seek((int)Number(step[1]))),
            "typed" => After(() => game.PlayTyped(step[1].Replace(';', ' '))),
            "play" => game.Play(game.View.Resolve(step[1])).Count > 0 && game.LastMoveForgiven,
            "kind" => Words.All(
                OrDash(game.OriginalDeal),
                OrDash(game.PickedGrade),
                OrDash(game.Day?.ToString("yyyy-MM-dd", CultureInfo.InvariantCulture)),
                OrDash(game.BestWin),
                game.IsForgiving,
                game.HasFaces),
            "known" => KnownCount(game.KnowledgeBefore((int)Number(step[1]))),
            "standing" => game.Standing,
            "verdict" => game.Verdict(),
            "why-lost" => OrDash(game.WhyLost()?.Cards),
            "hint" => game.Hint() is Hint hint ? Words.All(hint.Move, hint.Text) : "",
            _ => throw new ArgumentException($"C# has no step {step[0]}", nameof(step)),
        };

        private static uint Number(string text) => uint.Parse(text, CultureInfo.InvariantCulture);

        private static object OrDash(object? value) => value ?? "-";

        private static int KnownCount(Knowledge known) =>
            known.View.HiddenCards.Count - (known.ToString().Count(letter => letter == 'X') / 2);

        private static string Start(Game next) => After(() =>
        {
            game?.Dispose();
            game = next;
        });

        private static string After(Action change)
        {
            change();
            return Words.All(game.MoveCount, game.UndoneCount, KnownCount(game.Knowledge));
        }
    }
}
