#nullable enable

using System;
using System.Collections.Generic;
using System.Threading;

namespace ScorpionSolitaire
{
    // Each search runs on a copy, so that other threads can go on drawing and playing the game.
    public sealed unsafe partial class Game
    {
        private delegate int Question<T>(ScorpionGame* game, ScorpionLimits* limits, T** result) where T : unmanaged;

        /// <summary>Decides whether the game can still be won, seeing every card and naming none.</summary>
        /// <param name="limits">What the search may spend. When that runs out, the verdict is unknown.</param>
        /// <param name="cancellationToken">Ends the search with an <see cref="OperationCanceledException"/>.</param>
        public Verdict Verdict(Limits? limits = null, CancellationToken cancellationToken = default)
        {
            Verdict verdict = OnCopy(game => Search.Value<Verdict>(
                (native, found) => Native.scorpion_verdict(game.Pointer, native, found), limits, cancellationToken));
            cancellationToken.ThrowIfCancellationRequested();
            return verdict;
        }

        /// <summary>
        /// Like <see cref="Verdict"/>, with a winning line. The hidden cards that the line names then count as seen,
        /// and a forgiving game takes the order in which it wins.
        /// </summary>
        public Solution Solve(Limits? limits = null, CancellationToken cancellationToken = default) =>
            Ask<ScorpionSolution, Solution>(
                (game, native, found) => Native.scorpion_solve(game, native, found),
                found => new Solution(found),
                limits,
                cancellationToken);

        /// <summary>Like <see cref="Solve"/>, with the shortest line that it finds within the limits.</summary>
        public Solution Shortest(Limits? limits = null, CancellationToken cancellationToken = default) =>
            Ask<ScorpionSolution, Solution>(
                (game, native, found) => Native.scorpion_shortest(game, native, found),
                found => new Solution(found),
                limits,
                cancellationToken);

        /// <summary>Finds the move that lost the game, seeing every card.</summary>
        public Review Review(Limits? limits = null, CancellationToken cancellationToken = default) =>
            Ask<ScorpionReview, Review>(
                (game, native, found) => Native.scorpion_review(game, native, found),
                found => new Review(found),
                limits,
                cancellationToken);

        /// <summary>
        /// Like <see cref="Review"/>, and tells a mistake from bad luck by what the player could see.
        /// </summary>
        public Review FairReview(Limits? limits = null, CancellationToken cancellationToken = default) =>
            Ask<ScorpionReview, Review>(
                (game, native, found) => Native.scorpion_fair_review(game, native, found),
                found => new Review(found),
                limits,
                cancellationToken);

        /// <summary>Marks every move that is played, from the first.</summary>
        /// <exception cref="ScorpionException">A limit cut a search short.</exception>
        public IReadOnlyList<MarkedMove> Marks(Limits? limits = null, CancellationToken cancellationToken = default) =>
            Ask<ScorpionMarks, MarkedMove[]>(
                (game, native, found) => Native.scorpion_marks(game, native, found),
                found => Output.List(found->items, found->count, marked => new MarkedMove(marked)),
                limits,
                cancellationToken);

        /// <summary>Marks the move of a number, from 1, as <see cref="Marks"/> would.</summary>
        /// <exception cref="ScorpionException">No such move is played, or a limit cut a search short.</exception>
        public MarkedMove MarkMove(int number, Limits? limits = null, CancellationToken cancellationToken = default) =>
            Ask<ScorpionMarkedMove, MarkedMove>(
                (game, native, found) => Native.scorpion_mark_move(game, Input.MoveNumber(number), native, found),
                found => new MarkedMove(found),
                limits,
                cancellationToken);

        /// <summary>Grades the start of the game, or gives null if that is proved unwinnable.</summary>
        /// <exception cref="ScorpionException">A limit cut the search short.</exception>
        public Grade? Grade(Limits? limits = null, CancellationToken cancellationToken = default)
        {
            using Game copy = Copy();
            using var game = copy.handle.Borrow();
            return Search.Value<Grade>(Find, limits, cancellationToken) is var grade && grade != default ? grade : null;

            int Find(ScorpionLimits* native, Grade* found)
            {
                *found = default;
                return Call.Allow(ErrorCode.Unwinnable, Native.scorpion_grade(game.Pointer, native, found));
            }
        }

        /// <summary>
        /// Shows why the game is lost, and the hidden cards that it names then count as seen. Every winnable game and a
        /// few lost ones give null. Only a forgiving game takes a search.
        /// </summary>
        public Knot? WhyLost(Limits? limits = null, CancellationToken cancellationToken = default) =>
            Ask<ScorpionKnot, Knot?>(
                (game, native, found) => Call.Allow(ErrorCode.NotFound, Native.scorpion_why_lost(game, native, found)),
                found => found == null ? null : new Knot(found),
                limits,
                cancellationToken);

        /// <summary><see cref="WhyLost"/> with the default limits.</summary>
        public Knot? Knot() => WhyLost();

        private TResult Ask<T, TResult>(
            Question<T> question, Output.Reader<T, TResult> read, Limits? limits, CancellationToken token)
            where T : unmanaged =>
            OnCopy(game => Search.Result(
                (native, found) => question(game.Pointer, native, found), read, limits, token));

        /// <summary>What the search shows of the copy counts as seen here too, unless the game is disposed.</summary>
        private T OnCopy<T>(Func<GameHandle.Loan, T> search)
        {
            using Game copy = Copy();
            using var searched = copy.handle.Borrow();
            T answer = search(searched);
            handle.LearnFrom(searched.Pointer);
            return answer;
        }
    }
}
