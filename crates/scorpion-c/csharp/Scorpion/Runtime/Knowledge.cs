#nullable enable

using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Threading;

namespace ScorpionSolitaire
{
    /// <summary>
    /// What the player knows: the view, and those of its hidden cards that they have seen. It is a value, as a view is.
    /// </summary>
    [TypeConverter(typeof(TextConverter<Knowledge>))]
#if NET
    [System.Text.Json.Serialization.JsonConverter(typeof(JsonTextConverter<Knowledge>))]
#endif
    public readonly unsafe struct Knowledge : IEquatable<Knowledge>, IText
    {
        private readonly ScorpionKnowledge raw;

        /// <summary>The knowledge of a player who has seen none of a view's hidden cards.</summary>
        public Knowledge(View view) => raw = new ScorpionKnowledge { view = view.Raw };

        internal Knowledge(in ScorpionKnowledge raw) => this.raw = raw;

        /// <summary>What the player sees.</summary>
        public View View => new(raw.view);

        /// <summary>Its text, by which a serializer stores it.</summary>
        public string Text { get => Output.Stored(this); init => this = Parse(value); }

        /// <summary>
        /// Reads what <see cref="ToString"/> writes, or what a record remembers. Every card that a position or a board
        /// names is known.
        /// </summary>
        public static Knowledge Parse(string text, Rules? rules = null)
        {
            ScorpionKnowledge knowledge;
            fixed (byte* utf8 = Input.Text(text, nameof(text)))
            {
                Call.Check(Native.scorpion_knowledge_parse(utf8, Input.RulesOfText(rules), &knowledge));
            }
            return new Knowledge(knowledge);
        }

        /// <summary>A face-down card, or null if it is unknown.</summary>
        /// <param name="column">Its column, from 1.</param>
        /// <param name="index">Its place there, from 0 for the most buried.</param>
        public Card? FaceDownCard(int column, int index)
        {
            int before = Input.Column(column, raw.view.column_count) - 1;
            return Card.OrNull(raw.hidden[FaceDownIn(before) + Input.Index(index, raw.view.face_down_count[before])]);
        }

        /// <summary>The reserve's card of an index, from 0, or null if it is unknown.</summary>
        public Card? ReserveCard(int index) =>
            Card.OrNull(raw.hidden[FaceDownIn(raw.view.column_count) + Input.Index(index, raw.view.reserve_count)]);

        /// <summary>
        /// The knowledge after the events of a move, an undo or a redo. It keeps the cards that an undo hides again.
        /// </summary>
        public Knowledge Apply(EventList events) => Apply((ScorpionEvent*)events.Buffer, events.Count);

        /// <summary>The knowledge after the events of one or more whole moves, undos or redos.</summary>
        public Knowledge Apply(IEnumerable<GameEvent> events)
        {
            GameEvent[] all = Input.Items(events, nameof(events));
            fixed (GameEvent* first = all)
            {
                return Apply((ScorpionEvent*)first, all.Length);
            }
        }

        /// <summary>A card as it is drawn, and what tells it from the twins whose places the player knows.</summary>
        public Face FaceOf(Card card)
        {
            ScorpionKnowledge knowledge = raw;
            ScorpionFace* face;
            Call.Check(Native.scorpion_face_of(&knowledge, card.Number, &face));
            return Output.Take(face, found => new Face(found));
        }

        /// <summary>Like <see cref="View.Hint"/>, for a player who remembers some hidden cards.</summary>
        public Hint? Hint(
            int effort = ScorpionSolitaire.Hint.DefaultEffort,
            Limits? limits = null,
            CancellationToken cancellationToken = default) =>
            Ask(game => game.Hint(effort, limits, cancellationToken));

        /// <summary>Like <see cref="View.RankMoves"/>, for a player who remembers some hidden cards.</summary>
        public IReadOnlyList<Hint> RankMoves(
            int effort = ScorpionSolitaire.Hint.DefaultEffort,
            Limits? limits = null,
            CancellationToken cancellationToken = default) =>
            Ask(game => game.RankMoves(effort, limits, cancellationToken));

        /// <summary>The same as <see cref="RankMoves"/>.</summary>
        public IReadOnlyList<Hint> RateMoves(
            int effort = ScorpionSolitaire.Hint.DefaultEffort,
            Limits? limits = null,
            CancellationToken cancellationToken = default) =>
            RankMoves(effort, limits, cancellationToken);

        /// <summary>Like <see cref="View.Caution"/>, for a player who remembers some hidden cards.</summary>
        public Caution? Caution(
            Move move,
            int effort = ScorpionSolitaire.Hint.DefaultEffort,
            Limits? limits = null,
            CancellationToken cancellationToken = default) =>
            Ask(game => game.Caution(move, effort, limits, cancellationToken));

        /// <summary>The table in several lines, with <c>XX</c> for each unknown card.</summary>
        public string ToBoard() => Format(ScorpionForm.Board);

        /// <summary>The table in one line, with <c>XX</c> for each unknown card.</summary>
        public override string ToString() => raw.view.column_count == 0 ? "" : Format(ScorpionForm.Position);

        /// <inheritdoc/>
        public bool Equals(Knowledge other) => Bytes.AreEqual(raw, other.raw);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Knowledge other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => View.GetHashCode();

        /// <summary>Whether the two are the same.</summary>
        public static bool operator ==(Knowledge left, Knowledge right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(Knowledge left, Knowledge right) => !left.Equals(right);

        private T Ask<T>(Func<Game, T> question)
        {
            ScorpionKnowledge knowledge = raw;
            ScorpionGame* started;
            Call.Check(Native.scorpion_game_from_knowledge(&knowledge, &started));
            using var game = new Game(started) { HasFaces = false };
            return question(game);
        }

        private int FaceDownIn(int firstColumns)
        {
            int count = 0;
            for (int index = 0; index < firstColumns; index++)
            {
                count += raw.view.face_down_count[index];
            }
            return count;
        }

        private Knowledge Apply(ScorpionEvent* events, int count)
        {
            ScorpionKnowledge knowledge = raw;
            Call.Check(Native.scorpion_knowledge_apply(&knowledge, events, (nuint)count));
            return new Knowledge(knowledge);
        }

        private string Format(ScorpionForm form)
        {
            ScorpionKnowledge copy = raw;
            ScorpionKnowledge* known = &copy;
            return Output.Text(
                (buffer, capacity, length) =>
                    Native.scorpion_knowledge_format(known, (int)form, buffer, capacity, length));
        }
    }
}
