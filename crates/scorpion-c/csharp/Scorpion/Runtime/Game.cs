#nullable enable

using System;
using System.Collections.Generic;
using System.Threading;

namespace ScorpionSolitaire
{
    /// <summary>
    /// A game as a player has it: its cards, its moves, what they have seen, its kind and its <c>x-</c> keys. Any
    /// thread may use it, and a call that throws leaves its table as it was. Playing, undoing, redoing and taking a
    /// view allocate nothing.
    /// </summary>
    /// <example>
    /// <code>
    /// using Game game = Game.Deal(3);
    /// foreach (GameEvent step in game.Play(game.View.Tap(Card.Parse("5H"))))
    /// {
    ///     Console.WriteLine(step);
    /// }
    /// </code>
    /// </example>
    public sealed unsafe partial class Game : IDisposable
    {
        private readonly GameHandle handle;

        internal Game(ScorpionGame* game) => handle = new GameHandle(game);

        /// <summary>What the player sees now.</summary>
        public View View
        {
            get
            {
                using var game = handle.Borrow();
                ScorpionView view;
                Call.Check(Native.scorpion_game_view(game.Pointer, &view));
                return new View(view);
            }
        }

        /// <summary>All that the player has seen, through undo, redo and restart.</summary>
        public Knowledge Knowledge
        {
            get
            {
                using var game = handle.Borrow();
                ScorpionKnowledge knowledge;
                Call.Check(Native.scorpion_game_knowledge(game.Pointer, &knowledge));
                return new Knowledge(knowledge);
            }
        }

        /// <summary>How many moves are played, and so can be undone.</summary>
        public int MoveCount
        {
            get
            {
                using var game = handle.Borrow();
                nuint count;
                Call.Check(Native.scorpion_game_moves(game.Pointer, null, 0, &count));
                return (int)count;
            }
        }

        /// <summary>How many moves are undone, and so can be redone.</summary>
        public int UndoneCount
        {
            get
            {
                using var game = handle.Borrow();
                nuint count;
                Call.Check(Native.scorpion_game_undone(game.Pointer, null, 0, &count));
                return (int)count;
            }
        }

        /// <summary>What the player knew when they chose the move of a number, from 1.</summary>
        public Knowledge KnowledgeBefore(int number)
        {
            using var game = handle.Borrow();
            ScorpionKnowledge knowledge;
            Call.Check(Native.scorpion_game_knowledge_before(game.Pointer, Input.MoveNumber(number), &knowledge));
            return new Knowledge(knowledge);
        }

        /// <summary>A new list of the moves that are played, from the first.</summary>
        public IReadOnlyList<Move> Moves()
        {
            using var game = handle.Borrow();
            return Output.Moves(
                (buffer, capacity, length) => Native.scorpion_game_moves(game.Pointer, buffer, capacity, length));
        }

        /// <summary>A new list of the undone moves, in the order that they would be redone.</summary>
        public IReadOnlyList<Move> UndoneMoves()
        {
            using var game = handle.Borrow();
            return Output.Moves(
                (buffer, capacity, length) => Native.scorpion_game_undone(game.Pointer, buffer, capacity, length));
        }

        /// <summary>A new list of the legal moves.</summary>
        public IReadOnlyList<Move> LegalMoves()
        {
            using var game = handle.Borrow();
            return Output.Moves(
                (buffer, capacity, length) => Native.scorpion_game_legal_moves(game.Pointer, buffer, capacity, length));
        }

        /// <summary>The cards that the player cannot see, in the order that <see cref="FromView"/> takes.</summary>
        public CardList PeekHidden()
        {
            using var game = handle.Borrow();
            byte* cards = stackalloc byte[Card.DeckSize];
            nuint count;
            Call.Check(Native.scorpion_game_hidden(game.Pointer, cards, Card.DeckSize, &count));
            return new CardList(cards, (int)count);
        }

        /// <summary>Plays a move, and gives its events. A forgiving game may search, while others read it.</summary>
        /// <exception cref="ScorpionException">
        /// The move breaks a rule, and the message tells the player which.
        /// </exception>
        public EventList Play(Move move)
        {
            using var game = handle.BeginChange(onCopy: IsForgiving);
            EventList events = default;
            Call.Check(Native.scorpion_game_play(
                game.Pointer, move.Raw, (ScorpionEvent*)events.Buffer, EventList.Capacity, &events.Length));
            return events;
        }

        /// <summary>Plays a list of moves, such as <c>4C-5C 8C-9C deal</c>: all of it, or nothing.</summary>
        public void PlayMoves(string text)
        {
            using var game = handle.BeginChange(onCopy: IsForgiving);
            fixed (byte* utf8 = Input.Text(text, nameof(text)))
            {
                Call.Check(Native.scorpion_game_play_list(game.Pointer, utf8));
            }
        }

        /// <summary>
        /// Like <see cref="PlayMoves"/>, for what a player types: a move such as <c>4c</c> or <c>4c on 5c</c>, or a
        /// list, with the cards as they are drawn. It gives the events of all the moves.
        /// </summary>
        public IReadOnlyList<GameEvent> PlayTyped(string text)
        {
            using var game = handle.BeginChange(onCopy: IsForgiving);
            ScorpionPlayed* played;
            fixed (byte* utf8 = Input.Text(text, nameof(text)))
            {
                Call.Check(Native.scorpion_game_play_typed(game.Pointer, utf8, &played));
            }
            return Output.Take(
                played, found => new ReadOnlySpan<GameEvent>(found->events, (int)found->event_count).ToArray());
        }

        /// <summary>Does <see cref="MakeForgiving"/> and <see cref="Play"/>, within limits.</summary>
        public ForgivingMove PlayForgiving(
            Move move, Limits? limits = null, CancellationToken cancellationToken = default)
        {
            using var game = handle.BeginChange(onCopy: true);
            EventList events = default;
            EventList* list = &events;
            byte forgiven = Search.Value<byte>(
                (native, found) => Native.scorpion_game_play_forgiving(
                    game.Pointer,
                    move.Raw,
                    native,
                    found,
                    (ScorpionEvent*)list->Buffer,
                    EventList.Capacity,
                    &list->Length),
                limits,
                cancellationToken);
            return new ForgivingMove(events, forgiven != 0);
        }

        /// <summary>
        /// Takes the last move back, and gives the events of that. At the start of the game there are none.
        /// </summary>
        public EventList Undo()
        {
            using var game = handle.BeginChange();
            EventList events = default;
            int code = Native.scorpion_game_undo(
                game.Pointer, (ScorpionEvent*)events.Buffer, EventList.Capacity, &events.Length);
            return Call.Unless(ErrorCode.NotFound, code) ? events : default;
        }

        /// <summary>
        /// Plays the last undone move again, and gives its events. Without such a move there are none.
        /// </summary>
        public EventList Redo()
        {
            using var game = handle.BeginChange();
            EventList events = default;
            int code = Native.scorpion_game_redo(
                game.Pointer, (ScorpionEvent*)events.Buffer, EventList.Capacity, &events.Length);
            return Call.Unless(ErrorCode.NotFound, code) ? events : default;
        }

        /// <summary>Undoes every move. They can be redone until another is played.</summary>
        public void Restart() => Seek(0);

        /// <summary>Like <see cref="Restart"/>, and gives the events that a client needs to follow that.</summary>
        public IReadOnlyList<GameEvent> UndoAll()
        {
            using var game = handle.BeginChange();
            var events = new GameEvent[MoveCount * EventList.Capacity];
            nuint count;
            fixed (GameEvent* buffer = events)
            {
                Call.Check(
                    Native.scorpion_game_undo_all(game.Pointer, (ScorpionEvent*)buffer, (nuint)events.Length, &count));
            }
            Array.Resize(ref events, (int)count);
            return events;
        }

        /// <summary>Undoes or redoes until so many moves are played.</summary>
        public void Seek(int moveCount)
        {
            using var game = handle.BeginChange();
            Input.InRange(moveCount, 0, MoveCount + UndoneCount, nameof(moveCount));
            Call.Check(Native.scorpion_game_seek(game.Pointer, (nuint)moveCount));
        }

        /// <summary>Frees the game at once. Otherwise the garbage collector does so.</summary>
        public void Dispose() => handle.Free();
    }
}
