#nullable enable

using System;
using System.Linq;
using System.Threading;

namespace ScorpionSolitaire.Tests
{
    internal static class SearchTests
    {
        public static void UnwinnableIsNotUnknown()
        {
            using Game winnable = Game.Deal(3), lost = Game.Deal(1);
            Solution cut = winnable.Solve(new Limits { MaxNodes = 1 });
            Assert.Equal("unknown node-limit", Words.All(cut.Verdict, cut.Interruption, cut.Moves));
            Solution proved = lost.Solve();
            Assert.Equal("unwinnable", Words.All(proved.Verdict, proved.Interruption, proved.Moves));
            Assert.Equal(null, lost.Grade());
            Assert.Equal(null, View.Parse("KCJCQCTC9C8C7C6C5C4C3C2CAC/_/_/_/_/_/_ _ scorpion").Finish());
        }

        public static void ACancelledTokenStartsNoSearch()
        {
            using Game game = Game.Deal(3);
            var token = new CancellationToken(true);
            Action[] searches =
            {
                () => game.Solve(null, token),
                () => game.Grade(null, token),
                () => game.View.Hint(cancellationToken: token),
                () => game.PlayForgiving(Move.Deal, null, token),
                () => Deals.Pick(1, Grade.Easy, cancellationToken: token),
            };
            Assert.That(
                searches.All(search => Assert.Throws<OperationCanceledException>(search).CancellationToken == token));
            Assert.Equal(0, game.MoveCount);
        }

        // It would not end for days by itself.
        public static void ATokenStopsARunningSearch()
        {
            using var source = new CancellationTokenSource(50);
            Assert.Throws<OperationCanceledException>(
                () => Deals.Survey("1..4000000000", cancellationToken: source.Token));
        }

        public static void ATimeoutIsALimit()
        {
            using Game game = Game.Deal(3);
            var limits = new Limits { Timeout = TimeSpan.Zero };
            Hint hint = game.View.Hint(65535, limits)!;
            Assert.That(hint.Interruption == ErrorCode.Cancelled && game.View.IsLegal(hint.Move));
            Assert.Fails(ErrorCode.Cancelled, () => Deals.Survey("1..4000000000", limits: limits));
            Assert.Equal(Verdict.Winnable, game.Solve(new Limits { Timeout = Timeout.InfiniteTimeSpan }).Verdict);
        }

        public static void ATallyAddsUp()
        {
            Tally tally = Deals.Survey("1..6", question: SurveyQuestion.Grades);
            Assert.Equal("6 6 0", Words.All(tally.Deals, tally.Winnable + tally.Unwinnable, tally.Unknown));
            Assert.Equal(tally.Winnable, tally.Easy + tally.Medium + tally.Hard + tally.Expert);
            Share share = tally.WinnableShare;
            Assert.That(
                share.Low < share.Estimate && share.Estimate == tally.Winnable / 6.0 && share.Estimate < share.High);
        }
    }
}
