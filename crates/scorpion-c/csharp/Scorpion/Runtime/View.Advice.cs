#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading;

namespace ScorpionSolitaire
{
    public readonly unsafe partial struct View
    {
        /// <summary>The move to suggest, from the view alone, or null if no move makes progress.</summary>
        /// <param name="effort">0 answers at once, more looks harder, and the most is 65535.</param>
        /// <param name="limits">What the search may spend. When that runs out, the advice is the best so far.</param>
        /// <param name="cancellationToken">Ends the search with an <see cref="OperationCanceledException"/>.</param>
        public Hint? Hint(
            int effort = ScorpionSolitaire.Hint.DefaultEffort,
            Limits? limits = null,
            CancellationToken cancellationToken = default)
        {
            ScorpionView copy = Raw;
            ScorpionView* view = &copy;
            return Advice.Hints(
                (native, found) => Native.scorpion_hint(view, effort, native, found), limits, cancellationToken)
                .FirstOrDefault();
        }

        /// <summary>
        /// Every legal move with its reason and safety, the best first. The parameters are those of <see cref="Hint"/>.
        /// </summary>
        public IReadOnlyList<Hint> RankMoves(
            int effort = ScorpionSolitaire.Hint.DefaultEffort,
            Limits? limits = null,
            CancellationToken cancellationToken = default)
        {
            ScorpionView copy = Raw;
            ScorpionView* view = &copy;
            return Advice.Hints(
                (native, found) => Native.scorpion_rank_moves(view, effort, native, found), limits, cancellationToken);
        }

        /// <summary>The same as <see cref="RankMoves"/>.</summary>
        public IReadOnlyList<Hint> RateMoves(
            int effort = ScorpionSolitaire.Hint.DefaultEffort,
            Limits? limits = null,
            CancellationToken cancellationToken = default) =>
            RankMoves(effort, limits, cancellationToken);

        /// <summary>
        /// The caution to show for a legal move: its first, or null if it has none or is the hint of this effort.
        /// </summary>
        public Caution? Caution(
            Move move,
            int effort = ScorpionSolitaire.Hint.DefaultEffort,
            Limits? limits = null,
            CancellationToken cancellationToken = default)
        {
            ScorpionView copy = Raw;
            ScorpionView* view = &copy;
            return Advice.Caution(
                (native, found) => Native.scorpion_caution(view, move.Raw, effort, native, found),
                limits,
                cancellationToken);
        }

        /// <summary>Every classic mistake that a legal move makes. It takes no search.</summary>
        public IReadOnlyList<Caution> Cautions(Move move)
        {
            ScorpionView view = Raw;
            ScorpionCautions* cautions;
            Call.Check(Native.scorpion_view_cautions(&view, move.Raw, &cautions));
            return Output.Take(cautions, Advice.ReadCautions);
        }

        /// <summary>The moves that win, or null if a card is still hidden or no line wins.</summary>
        /// <exception cref="ScorpionException">A limit cut the search short.</exception>
        public IReadOnlyList<Move>? Finish(Limits? limits = null, CancellationToken cancellationToken = default)
        {
            ScorpionView copy = Raw;
            ScorpionView* view = &copy;
            return Search.Result<ScorpionFinish, Move[]?>(
                (native, found) => Call.Allow(
                    ErrorCode.HiddenCards,
                    Call.Allow(ErrorCode.Unwinnable, Native.scorpion_finish(view, native, found))),
                found => found == null ? null : Output.Moves(found->moves, found->move_count),
                limits,
                cancellationToken);
        }
    }
}
