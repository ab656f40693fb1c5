#nullable enable

using System;
using System.Collections.Generic;

namespace ScorpionSolitaire
{
    /// <summary>
    /// A game on another table, whose hidden cards are learnt as its moves show them. Any thread may use it.
    /// </summary>
    public sealed unsafe class FollowedGame : IDisposable
    {
        private readonly FollowedHandle handle;

        private FollowedGame(ScorpionFollowed* followed) => handle = new FollowedHandle(followed);

        /// <summary>What is known now, to draw and to ask for hints.</summary>
        public Knowledge Knowledge
        {
            get
            {
                using var game = handle.Borrow();
                ScorpionKnowledge knowledge;
                Call.Check(Native.scorpion_followed_knowledge(game.Pointer, &knowledge));
                return new Knowledge(knowledge);
            }
        }

        /// <summary>
        /// Starts from a view or a board with some cards as <c>XX</c>, or reads what <see cref="ToRecord"/> wrote.
        /// </summary>
        public static FollowedGame Parse(string text, Rules? rules = null)
        {
            ScorpionFollowed* followed;
            fixed (byte* utf8 = Input.Text(text, nameof(text)))
            {
                Call.Check(Native.scorpion_followed_parse(utf8, Input.RulesOfText(rules), &followed));
            }
            return new FollowedGame(followed);
        }

        /// <summary>A new list of the moves that are played, from the first.</summary>
        public IReadOnlyList<Move> Moves()
        {
            using var game = handle.Borrow();
            return Output.Moves(
                (buffer, capacity, length) => Native.scorpion_followed_moves(game.Pointer, buffer, capacity, length));
        }

        /// <summary>A new list of the undone moves, in the order that they would be redone.</summary>
        public IReadOnlyList<Move> UndoneMoves()
        {
            using var game = handle.Borrow();
            return Output.Moves(
                (buffer, capacity, length) => Native.scorpion_followed_undone(game.Pointer, buffer, capacity, length));
        }

        /// <summary>Plays a move, and gives its events.</summary>
        /// <param name="move">The move.</param>
        /// <param name="shown">
        /// The cards that it shows, in the order of its events. Known ones may be left off the end.
        /// </param>
        /// <exception cref="ScorpionException">
        /// After <see cref="ErrorCode.UnnamedCard"/>, its <see cref="ScorpionException.TableColumn"/> tells which card
        /// to ask for next.
        /// </exception>
        public EventList Play(Move move, params Card[] shown)
        {
            using var game = handle.Borrow();
            EventList events = default;
            fixed (Card* first = Input.NotNull(shown, nameof(shown)))
            {
                Call.Check(Native.scorpion_followed_play(
                    game.Pointer,
                    move.Raw,
                    (byte*)first,
                    (nuint)shown.Length,
                    (ScorpionEvent*)events.Buffer,
                    EventList.Capacity,
                    &events.Length));
            }
            return events;
        }

        /// <summary>Plays a typed move that names its cards, such as <c>deal=QH4D8D</c>.</summary>
        public EventList Play(string text)
        {
            using var game = handle.Borrow();
            EventList events = default;
            fixed (byte* utf8 = Input.Text(text, nameof(text)))
            {
                Call.Check(Native.scorpion_followed_play_text(
                    game.Pointer, utf8, (ScorpionEvent*)events.Buffer, EventList.Capacity, &events.Length));
            }
            return events;
        }

        /// <summary>Like <see cref="Game.Undo"/>. The cards that the move showed stay known.</summary>
        public EventList Undo()
        {
            using var game = handle.Borrow();
            EventList events = default;
            int code = Native.scorpion_followed_undo(
                game.Pointer, (ScorpionEvent*)events.Buffer, EventList.Capacity, &events.Length);
            return Call.Unless(ErrorCode.NotFound, code) ? events : default;
        }

        /// <summary>Like <see cref="Game.Redo"/>.</summary>
        public EventList Redo()
        {
            using var game = handle.Borrow();
            EventList events = default;
            int code = Native.scorpion_followed_redo(
                game.Pointer, (ScorpionEvent*)events.Buffer, EventList.Capacity, &events.Length);
            return Call.Unless(ErrorCode.NotFound, code) ? events : default;
        }

        /// <summary>Undoes every move. They can be redone until another is played.</summary>
        public void Restart()
        {
            using var game = handle.Borrow();
            Call.Check(Native.scorpion_followed_restart(game.Pointer));
        }

        /// <summary>
        /// Makes a hidden card unknown, with those that have its face, and drops the undone moves. To correct a wrong
        /// name, undo the move that showed it first.
        /// </summary>
        /// <returns>False, with nothing changed, unless the card is hidden and known.</returns>
        public bool Forget(Card card)
        {
            using var game = handle.Borrow();
            return Call.Unless(ErrorCode.NotFound, Native.scorpion_followed_forget(game.Pointer, card.Number));
        }

        /// <summary>The whole game, to solve or review, or null while two or more cards are unknown.</summary>
        public Game? ToGame()
        {
            using var game = handle.Borrow();
            ScorpionGame* whole;
            return Call.Unless(ErrorCode.HiddenCards, Native.scorpion_followed_game(game.Pointer, &whole))
                ? new Game(whole)
                : null;
        }

        /// <summary>All of the followed game, to save it.</summary>
        public string ToRecord()
        {
            using var game = handle.Borrow();
            return Output.Text(
                (buffer, capacity, length) => Native.scorpion_followed_format(game.Pointer, buffer, capacity, length));
        }

        /// <summary>Frees the game at once. Otherwise the garbage collector does so.</summary>
        public void Dispose() => handle.Free();
    }
}
