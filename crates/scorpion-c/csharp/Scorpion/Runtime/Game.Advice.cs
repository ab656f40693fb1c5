#nullable enable

using System.Collections.Generic;
using System.Linq;
using System.Threading;

namespace ScorpionSolitaire
{
    public sealed unsafe partial class Game
    {
        /// <summary>How the game stands. It is quick enough to ask after every move.</summary>
        public Standing Standing
        {
            get
            {
                using var game = handle.Borrow();
                Standing standing;
                Call.Check(Native.scorpion_game_standing(game.Pointer, &standing));
                return standing;
            }
        }

        /// <summary>Like <see cref="View.Hint"/>, from all that the player has seen.</summary>
        public Hint? Hint(
            int effort = ScorpionSolitaire.Hint.DefaultEffort,
            Limits? limits = null,
            CancellationToken cancellationToken = default) =>
            OnCopy(game => Advice.Hints(
                (native, found) => Native.scorpion_game_hint(game.Pointer, effort, native, found),
                limits,
                cancellationToken)).FirstOrDefault();

        /// <summary>Like <see cref="View.RankMoves"/>, from all that the player has seen.</summary>
        public IReadOnlyList<Hint> RankMoves(
            int effort = ScorpionSolitaire.Hint.DefaultEffort,
            Limits? limits = null,
            CancellationToken cancellationToken = default) =>
            OnCopy(game => Advice.Hints(
                (native, found) => Native.scorpion_game_rank_moves(game.Pointer, effort, native, found),
                limits,
                cancellationToken));

        /// <summary>The same as <see cref="RankMoves"/>.</summary>
        public IReadOnlyList<Hint> RateMoves(
            int effort = ScorpionSolitaire.Hint.DefaultEffort,
            Limits? limits = null,
            CancellationToken cancellationToken = default) =>
            RankMoves(effort, limits, cancellationToken);

        /// <summary>Like <see cref="View.Caution"/>, from all that the player has seen.</summary>
        public Caution? Caution(
            Move move,
            int effort = ScorpionSolitaire.Hint.DefaultEffort,
            Limits? limits = null,
            CancellationToken cancellationToken = default) =>
            OnCopy(game => Advice.Caution(
                (native, found) => Native.scorpion_game_caution(game.Pointer, move.Raw, effort, native, found),
                limits,
                cancellationToken));
    }
}
