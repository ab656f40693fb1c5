#nullable enable

using System;
using System.Collections.Generic;
using System.ComponentModel;

namespace ScorpionSolitaire
{
    /// <summary>
    /// What the player sees at one moment. It is a value without hidden cards, which any thread may keep and use.
    /// Reading it allocates nothing. The default value is no table, and every call refuses it.
    /// </summary>
    [TypeConverter(typeof(TextConverter<View>))]
#if NET
    [System.Text.Json.Serialization.JsonConverter(typeof(JsonTextConverter<View>))]
#endif
    public readonly unsafe partial struct View : IEquatable<View>, IText
    {
        internal readonly ScorpionView Raw;

        internal View(in ScorpionView raw) => Raw = raw;

        /// <summary>The rules of its game.</summary>
        public Rules Rules => new(Raw.rules);

        /// <summary>Whether the game is over.</summary>
        public Status Status => (Status)Raw.status;

        /// <summary>From 0 to 100 for a win.</summary>
        public int Score => (int)Raw.score;

        /// <summary>The columns, from the left.</summary>
        public ColumnList Columns => new(this);

        /// <summary>How many cards the reserve has.</summary>
        public int ReserveCount => Raw.reserve_count;

        /// <summary>The Kings of the runs that have left the table, by suit.</summary>
        public CardList ClearedKings
        {
            get
            {
                fixed (byte* kings = Raw.cleared)
                {
                    return new CardList(kings, Raw.cleared_count);
                }
            }
        }

        /// <summary>The cards that have left the table.</summary>
        public CardSet ClearedCards => new(Raw.cleared_cards);

        /// <summary>The cards that have a legal move.</summary>
        public CardSet MovableCards => new(Raw.movable_cards);

        /// <summary>The cards that lie on a face-up card that they fit.</summary>
        public CardSet BuiltCards => new(Raw.built_cards);

        /// <summary>The cards that are face down or in the reserve.</summary>
        public CardSet HiddenCards => new(Raw.hidden_cards);

        /// <summary>Its text, by which a serializer stores it.</summary>
        public string Text { get => Output.Stored(this); init => this = Parse(value); }

        /// <summary>Reads a view, or what the player sees of any text that <see cref="Game.Parse"/> takes.</summary>
        public static View Parse(string text, Rules? rules = null)
        {
            ScorpionView view;
            fixed (byte* utf8 = Input.Text(text, nameof(text)))
            {
                Call.Check(Native.scorpion_view_parse(utf8, Input.RulesOfText(rules), &view));
            }
            return new View(view);
        }

        /// <summary>The column of a number, from 1.</summary>
        public Column Column(int number)
        {
            int index = Input.Column(number, Raw.column_count) - 1;
            fixed (byte* faceUp = Raw.face_up)
            {
                var cards = new CardList(faceUp + (index * Card.DeckSize), Raw.face_up_count[index]);
                return new Column(number, Raw.face_down_count[index], cards);
            }
        }

        /// <summary>The move for a tapped card.</summary>
        /// <exception cref="ScorpionException">The card cannot move, and the message tells the player why.</exception>
        public Move Tap(Card card)
        {
            Call.Check(FindTap(card, out Move move));
            return move;
        }

        /// <summary>Like <see cref="Tap"/>, and gives false if the card cannot move.</summary>
        public bool TryTap(Card card, out Move move) => Call.UnlessRefused(FindTap(card, out move));

        /// <summary>The move for a card that is dropped on a column, from 1.</summary>
        /// <exception cref="ScorpionException">
        /// The card cannot go there, and the message tells the player why.
        /// </exception>
        public Move Drop(Card card, int column)
        {
            Call.Check(FindDrop(card, Input.Column(column), out Move move));
            return move;
        }

        /// <summary>Like <see cref="Drop"/>, and gives false for any card and column that make no legal move.</summary>
        public bool TryDrop(Card card, int column, out Move move) =>
            Call.UnlessRefused(FindDrop(card, (byte)Math.Clamp(column, 0, byte.MaxValue), out move));

        /// <summary>The legal move that a player's text means, such as <c>4c</c> or <c>4c on 5c</c>.</summary>
        public Move Resolve(string text)
        {
            ScorpionView view = Raw;
            ScorpionMove move;
            fixed (byte* utf8 = Input.Text(text, nameof(text)))
            {
                Call.Check(Native.scorpion_view_resolve(&view, utf8, &move));
            }
            return new Move(move);
        }

        /// <summary>Like <see cref="Resolve"/>, for a player who types cards as they are drawn.</summary>
        /// <exception cref="ScorpionException">
        /// If several moves match, its fault has them as <see cref="Fault.Choices"/>.
        /// </exception>
        public Move ResolveByFaces(string text)
        {
            ScorpionView view = Raw;
            ScorpionMove move;
            fixed (byte* utf8 = Input.Text(text, nameof(text)))
            {
                Call.Check(Native.scorpion_view_resolve_by_faces(&view, utf8, &move));
            }
            return new Move(move);
        }

        /// <summary>Throws with the rule that a move breaks, unless it is legal.</summary>
        public void Check(Move move)
        {
            ScorpionView view = Raw;
            Call.Check(Native.scorpion_view_check(&view, move.Raw));
        }

        /// <summary>Whether a move is legal.</summary>
        public bool IsLegal(Move move)
        {
            ScorpionView view = Raw;
            return Call.UnlessRefused(Native.scorpion_view_check(&view, move.Raw));
        }

        /// <summary>Whether a legal move only takes a whole column to an empty one.</summary>
        public bool IsIdle(Move move)
        {
            ScorpionView view = Raw;
            byte idle;
            Call.Check(Native.scorpion_view_is_idle(&view, move.Raw, &idle));
            return idle != 0;
        }

        /// <summary>
        /// Whether the reserve is dealt, the game is not won, and no series of moves turns up a card or raises the
        /// score.
        /// </summary>
        public bool IsStuck()
        {
            ScorpionView view = Raw;
            byte stuck;
            Call.Check(Native.scorpion_view_is_stuck(&view, &stuck));
            return stuck != 0;
        }

        /// <summary>A new list of the legal moves.</summary>
        public IReadOnlyList<Move> LegalMoves()
        {
            ScorpionView copy = Raw;
            ScorpionView* view = &copy;
            return Output.Moves(
                (buffer, capacity, length) => Native.scorpion_view_legal_moves(view, buffer, capacity, length));
        }

        /// <summary>
        /// A new list of the columns that a card can move to. <see cref="TryDrop"/> tests one without allocating.
        /// </summary>
        public IReadOnlyList<int> Destinations(Card card)
        {
            ScorpionView copy = Raw;
            ScorpionView* view = &copy;
            byte[] columns = Output.List<byte>(
                (buffer, capacity, length) =>
                    Native.scorpion_view_destinations(view, card.Number, buffer, capacity, length));
            return Array.ConvertAll(columns, column => (int)column);
        }

        /// <summary>
        /// The events that a move starts with, up to the first that shows a hidden card, so that a client can show its
        /// own move before the server answers.
        /// </summary>
        public EventList Preview(Move move)
        {
            ScorpionView view = Raw;
            EventList events = default;
            Call.Check(Native.scorpion_view_preview(
                &view, move.Raw, (ScorpionEvent*)events.Buffer, EventList.Capacity, &events.Length));
            return events;
        }

        /// <summary>The view after the events of a move, an undo or a redo.</summary>
        public View Apply(EventList events) => Apply((ScorpionEvent*)events.Buffer, events.Count);

        /// <summary>The view after the events of one or more whole moves, undos or redos.</summary>
        public View Apply(IEnumerable<GameEvent> events)
        {
            GameEvent[] all = Input.Items(events, nameof(events));
            fixed (GameEvent* first = all)
            {
                return Apply((ScorpionEvent*)first, all.Length);
            }
        }

        /// <summary>A card as it is drawn, and what tells it from its twins.</summary>
        public Face FaceOf(Card card) => new Knowledge(this).FaceOf(card);

        /// <summary>The table in several lines, for people.</summary>
        public string ToBoard() => Format(ScorpionForm.Board);

        /// <summary>The table in one line, which <see cref="Parse"/> reads.</summary>
        public override string ToString() => Raw.column_count == 0 ? "" : Format(ScorpionForm.Position);

        /// <inheritdoc/>
        public bool Equals(View other) => Bytes.AreEqual(Raw, other.Raw);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is View other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Raw.hidden_cards, Raw.built_cards, Raw.movable_cards);

        /// <summary>Whether the two are the same.</summary>
        public static bool operator ==(View left, View right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(View left, View right) => !left.Equals(right);

        private int FindTap(Card card, out Move move)
        {
            ScorpionView view = Raw;
            ScorpionMove found = default;
            int code = Native.scorpion_view_tap(&view, card.Number, &found);
            move = new Move(found);
            return code;
        }

        private int FindDrop(Card card, byte column, out Move move)
        {
            ScorpionView view = Raw;
            ScorpionMove found = default;
            int code = Native.scorpion_view_drop(&view, card.Number, column, &found);
            move = new Move(found);
            return code;
        }

        private View Apply(ScorpionEvent* events, int count)
        {
            ScorpionView view = Raw;
            Call.Check(Native.scorpion_view_apply(&view, events, (nuint)count));
            return new View(view);
        }

        private string Format(ScorpionForm form)
        {
            ScorpionView copy = Raw;
            ScorpionView* view = &copy;
            return Output.Text(
                (buffer, capacity, length) => Native.scorpion_view_format(view, (int)form, buffer, capacity, length));
        }
    }
}
