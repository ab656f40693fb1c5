#nullable enable

using System;
using System.Globalization;

namespace ScorpionSolitaire
{
    public sealed unsafe partial class Game
    {
        /// <summary>The id of the deal that the game began as, even if forgiving has moved its cards.</summary>
        public string? OriginalDeal =>
            Info(info => info->original_deal == null ? null : Output.Text(info->original_deal));

        /// <summary>The grade that the deal was picked for, if it was.</summary>
        public Grade? PickedGrade => Info(info => info->grade == 0 ? null : (Grade?)info->grade);

        /// <summary>The day whose deal it is, if it is a daily one.</summary>
        public DateTime? Day => Info<DateTime?>(
            info => info->day == null ? null : DateTime.Parse(Output.Text(info->day), CultureInfo.InvariantCulture));

        /// <summary>The fewest moves in which it was won. Undo and restart leave that as it is.</summary>
        public int? BestWin => Info(info => info->best_win < 0 ? null : (int?)info->best_win);

        /// <summary>Whether the game forgives.</summary>
        public bool IsForgiving => Info(info => info->forgiving != 0);

        /// <summary>
        /// True after a move that was forgiven, which you should tell the player. False after any other move, an undo,
        /// a redo or a seek.
        /// </summary>
        public bool LastMoveForgiven => Info(info => info->last_move_forgiven != 0);

        /// <summary>
        /// Whether its texts name cards by their faces. They do under <c>+one-suit</c> and <c>+two-suits</c>, unless
        /// you set this to false.
        /// </summary>
        public bool HasFaces
        {
            get => Info(info => info->has_faces != 0);
            set
            {
                using var game = handle.BeginChange();
                Call.Check(Native.scorpion_game_set_faces(game.Pointer, Convert.ToByte(value)));
            }
        }

        /// <summary>
        /// From now on, if a move would lose, the unseen cards first take an order that keeps the game winnable, where
        /// one is found. It is not for contests or daily deals.
        /// </summary>
        /// <exception cref="ScorpionException">The game is on another table.</exception>
        public void MakeForgiving()
        {
            using var game = handle.BeginChange();
            Call.Check(Native.scorpion_game_make_forgiving(game.Pointer));
        }

        private T Info<T>(Output.Reader<ScorpionGameInfo, T> read)
        {
            using var game = handle.Borrow();
            ScorpionGameInfo* info;
            Call.Check(Native.scorpion_game_info(game.Pointer, &info));
            return Output.Take(info, read);
        }
    }
}
