#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace ScorpionSolitaire.Tests
{
    /// <summary>
    /// Answers the questions of the recorded games in words. A call that fails answers with its code.
    /// </summary>
    internal static class Questions
    {
        public static string Answer(Game original, string call, string argument)
        {
            using Game game = original.Copy();
            try
            {
                return Words.Of(Ask(game, game.View, call, argument));
            }
            catch (ScorpionException failure)
            {
                return call is "fault" or "resolve-by-faces" ? Describe(failure) : failure.CodeName;
            }
        }

        private static object? Ask(Game game, View view, string call, string text) => call switch
        {
            "resolve" => view.Resolve(text),
            "resolve-by-faces" => view.ResolveByFaces(text),
            "tap" => view.Tap(Card.Parse(text)),
            "drop-on" => view.Drop(Card.Parse(text), 1),
            "is-idle" => view.IsIdle(view.Resolve(text)),
            "preview" => view.Preview(view.Resolve(text)).Count,
            "cautions" => view.Cautions(Move.Parse(text)).Select(caution => caution.Kind),
            "caution" => view.Caution(Move.Parse(text), 1)?.Kind,
            "rank" => view.RankMoves(1).Select(hint => hint.Move),
            "rate" => view.RateMoves(1).Select(hint => hint.Safety!.Kept),
            "knot" => game.Knot()?.Cards,
            "knot-parts" => game.Knot() is Knot knot ? CardsIn(knot.Parts) : ErrorCode.NotFound,
            "event-parts" => CardsIn(view.Preview(view.Resolve(text))[0].Parts()),
            "shortest" => game.Shortest().Moves,
            "finish" => view.Finish(),
            "edge" => Edge(game, text.Split(':')[0], text.Split(':').Last()),
            "find-moves" => FindMoves(text.Replace(';', ',')),
            "review" => Describe(game.Review()),
            "marks" => game.Marks().Select(marked => marked.Mark),
            "mark-move" => game.MarkMove((int)Number(text)).Mark,
            "is-rare" => Deals.IsRare(Grade.Expert, Rules.Parse(text)),
            "next-winnable" => Deals.NextWinnable(Number(text), view.Rules),
            "pick" => Deals.Pick((uint)Number(text), Grade.Easy, view.Rules),
            "survey" => Deals.Survey(text, view.Rules).Winnable,
            "survey-forgiving" => Deals.Survey(text, view.Rules, SurveyQuestion.ForgivenHints, 0).WonByHints,
            "game-at" => PositionAfter(game, () => game.Seek((int)Number(text))),
            "game-from-deck" => PositionOf(Game.FromDeck(Deals.Deck(text), view.Rules)),
            "layout" => game.PeekHidden(),
            "game-from-view" => PositionOf(Game.FromView(view, game.PeekHidden().Reverse())),
            "settle" => Settle(game),
            "read-view" => View.Parse(text, view.Rules),
            "notices" => Notice.OfText(text, view.Rules).Count,
            "notice-kinds" => Notice.OfText(text.Replace(';', '\n')).Select(notice => notice.Kind),
            "fault" => View.Parse(text.Replace(';', '\n')).Columns.Take(0),
            "modifiers" => Modifier.All().Select(modifier => modifier.Name),
            "knowledge" => game.Knowledge,
            "session" => SessionScript.Run(view.Rules, text),
            "restart-and-play" => RestartAndPlay(game, text),
            "apply-knowing" => new Knowledge(view).Apply(game.UndoAll()),
            "read-knowledge" => Knowledge.Parse(text, view.Rules),
            "advise" => Advise(Knowledge.Parse(text, view.Rules)),
            "read-for-hint" => Advise(
                text.Contains("XX", StringComparison.Ordinal)
                    ? Knowledge.Parse(text, view.Rules)
                    : new Knowledge(View.Parse(text, view.Rules))),
            "play-followed" => Follow(view.ToString(), text),
            "read-followed" => Follow(text, ""),
            "after" => PositionAfter(game, () => PlayNamingCards(game, text)),
            "play-forgiving" => Describe(game.PlayForgiving(view.Resolve(text)), game),
            "face-of" => Describe(view.FaceOf(Card.Parse(text))),
            _ => throw new ArgumentException($"C# has no answer to {call}", nameof(call)),
        };

        private static ulong Number(string text) => ulong.Parse(text, CultureInfo.InvariantCulture);

        private static string CardsIn(IEnumerable<SentencePart> parts) =>
            Words.All("/", parts.Select(part => part.Card));

        private static string PositionOf(Game made)
        {
            using (made)
            {
                return made.ToPosition();
            }
        }

        private static string PositionAfter(Game game, Action change)
        {
            change();
            return game.ToPosition();
        }

        private static object? Edge(Game game, string name, string value) => name switch
        {
            "solve-with-nodes" => game.Solve(new Limits { MaxNodes = Number(value) }).Verdict,
            "hint-with-nodes" => Marked(game.Hint(limits: new Limits { MaxNodes = Number(value) })!),
            "rank-with-nodes" =>
                game.RankMoves(limits: new Limits { MaxNodes = Number(value) }).Select(Marked).Distinct(),
            "hint-with-effort" => game.Hint(Signed(value))?.Move,
            "rank-sample" => game.RankMoves(1)[0].Safety!.SampleSize,
            "finish" => game.View.Finish() ?? (object)"-",
            "column" => game.View.Column(Signed(value)).Number,
            "sort" => value.Split('+').Select(Card.Parse).OrderBy(card => card),
            _ => throw new ArgumentException($"{name} is no edge", nameof(name)),
        };

        private static string Marked(Hint hint) => hint.Interruption is null ? "-" : Words.Of(hint.Interruption);

        private static int Signed(string text) => int.Parse(text, CultureInfo.InvariantCulture);

        private static IEnumerable<string> FindMoves(string text) =>
            FoundMove.InText(text).Select(found => $"{found.Text} [{text[found.Start..found.End]}]");

        /// <summary>Puts the face-up cards of the first column on the second.</summary>
        private static string Settle(Game game)
        {
            View view = game.View;
            var hidden = new Queue<Card>(game.PeekHidden());
            var columns = view.Columns.Select(column => new ColumnLayout(
                Enumerable.Range(0, column.FaceDownCount).Select(_ => hidden.Dequeue()),
                column.Number switch
                {
                    1 => Array.Empty<Card>(),
                    2 => column.FaceUp.Concat(view.Column(1).FaceUp),
                    _ => column.FaceUp,
                }));
            using Game settled = Game.Settle(columns.ToArray(), hidden, view.Rules, out EventList events);
            return Words.All(events.Count, settled.ToPosition());
        }

        private static Knowledge RestartAndPlay(Game game, string move)
        {
            game.Restart();
            game.Play(game.View.Resolve(move));
            using Game opened = Game.Parse(game.ToRecord());
            return opened.Knowledge;
        }

        private static string Advise(Knowledge known) => Words.All(
            known.Hint(1)?.Move,
            known.RankMoves(1).Select(hint => hint.Move),
            known.RateMoves(1).Select(hint => hint.Safety!.Kept),
            known.Caution(Move.Deal, 1)?.Kind);

        // A Move names no cards, so a followed game that knows them all checks the names.
        private static void PlayNamingCards(Game game, string text)
        {
            using FollowedGame followed = FollowedGame.Parse(game.ToPosition());
            followed.Play(text);
            game.PlayMoves(text);
        }

        private static string Follow(string start, string script)
        {
            using FollowedGame first = FollowedGame.Parse(start);
            string said = Words.Of(
                script.Split(' ', StringSplitOptions.RemoveEmptyEntries).Select(step => TakeStep(first, step)));
            using FollowedGame followed = FollowedGame.Parse(first.ToRecord());
            using Game? whole = followed.ToGame();
            return Words.All(
                said, followed.Moves().Count, followed.UndoneMoves().Count, followed.Knowledge, whole?.ToPosition());
        }

        private static string TakeStep(FollowedGame followed, string step)
        {
            if (step.StartsWith("forget:", StringComparison.Ordinal))
            {
                return Words.Of(followed.Forget(Card.Parse(step.Split(':')[1])));
            }
            Action take = step switch
            {
                "undo" => () => followed.Undo(),
                "redo" => () => followed.Redo(),
                "restart" => followed.Restart,
                _ => () => followed.Play(step),
            };
            try
            {
                take();
                return "";
            }
            catch (ScorpionException failure)
            {
                return Words.All(failure.Code, failure.TableColumn ?? 0);
            }
        }

        private static string Describe(Review review) => Words.All(review.MoveNumber, review.Better);

        private static string Describe(ForgivingMove played, Game game) =>
            Words.All(played.WasForgiven, played.Events.Count, game.ToPosition());

        private static string Describe(Face face) =>
            Words.All(face.Card, face.Place ?? "-", face.Column ?? 0, face.Number ?? 0);

        private static string Describe(ScorpionException failure) =>
            Words.All(failure.Code, Describe(failure.Fault), CardsIn(failure.Parts));

        private static string Describe(Fault? fault) => fault is null ? "" : Words.All(
            fault.Kind,
            fault.Card,
            fault.Target,
            fault.Cards,
            fault.Missing,
            new[] { fault.Column, fault.To, fault.Number, fault.Found, fault.Expected }.Where(number => number > 0),
            fault.Choices.Select(choice => Words.All(choice.Move, choice.From, choice.To)),
            Describe(fault.Reason));
    }
}
