#nullable enable

using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Linq;

namespace ScorpionSolitaire
{
    /// <summary>One visible step of a move or an undo, to animate from.</summary>
    [TypeConverter(typeof(TextConverter<GameEvent>))]
#if NET
    [System.Text.Json.Serialization.JsonConverter(typeof(JsonTextConverter<GameEvent>))]
#endif
    public readonly unsafe struct GameEvent : IEquatable<GameEvent>, IText
    {
        private const int RunSize = (int)Native.SCORPION_RUN_SIZE;

        private readonly ScorpionEvent raw;

        /// <summary>Rebuilds an event from its properties, as a client does that gets them from a server.</summary>
        public GameEvent(
            EventKind kind, Card card, int count, int column, int? to = null, IEnumerable<Card>? run = null)
        {
            var built = new ScorpionEvent
            {
                kind = (byte)kind,
                card = card.Number,
                count = (byte)Input.InRange(count, 1, Card.DeckSize, nameof(count)),
                column = Input.Column(column),
                to = to is int number ? Input.Column(number) : default,
            };
            Card[] cards = run?.ToArray() ?? Array.Empty<Card>();
            Input.InRange(cards.Length, 0, RunSize, "the length of the run");
            cards.CopyTo(new Span<Card>(built.run, RunSize));
            Call.Check(Native.scorpion_event_format(&built, null, 0, null));
            raw = built;
        }

        /// <summary>What it does to the last <see cref="Count"/> cards of <see cref="Column"/>.</summary>
        public EventKind Kind => (EventKind)raw.kind;

        /// <summary>The card, or the first of the cards: for a run, its King.</summary>
        public Card Card => new(raw.card);

        /// <summary>How many cards it concerns.</summary>
        public int Count => raw.count;

        /// <summary>The column in which it happens, or which moved cards leave.</summary>
        public int Column => raw.column;

        /// <summary>The column that moved cards go to.</summary>
        public int? To => Output.Number(raw.to);

        /// <summary>A restored run from King to Ace, in which a build rule may mix suits. Otherwise empty.</summary>
        public CardList Run
        {
            get
            {
                ScorpionEvent copy = raw;
                return new CardList(copy.run, Kind == EventKind.Restored ? RunSize : 0);
            }
        }

        /// <summary>The constructor's arguments, such as <c>Moved 4C 6 5 1</c>, for a serializer to store.</summary>
        public string Text
        {
            get => $"{Kind} {Output.Stored(Card)} {Count} {Column} {raw.to} {Run}".TrimEnd();
            init => this = Parse(Input.NotNull(value, nameof(value)).Split(' '));
        }

        /// <summary>Its words, with their cards set apart.</summary>
        public IReadOnlyList<SentencePart> Parts()
        {
            ScorpionEvent copy = raw;
            ScorpionSentence* sentence;
            Call.Check(Native.scorpion_event_parts(&copy, &sentence));
            return Output.Take(sentence, found => SentencePart.List(found->parts));
        }

        /// <summary>The event in words, such as <c>4C moves from column 1 to 5</c>.</summary>
        public override string ToString()
        {
            ScorpionEvent copy = raw;
            ScorpionEvent* step = &copy;
            return raw.kind == 0
                ? ""
                : Output.Text(
                    (buffer, capacity, length) => Native.scorpion_event_format(step, buffer, capacity, length));
        }

        /// <inheritdoc/>
        public bool Equals(GameEvent other) => Bytes.AreEqual(raw, other.raw);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is GameEvent other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(raw.kind, raw.card, raw.column, raw.to);

        /// <summary>Whether the two are the same.</summary>
        public static bool operator ==(GameEvent left, GameEvent right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(GameEvent left, GameEvent right) => !left.Equals(right);

        private static GameEvent Parse(string[] words) =>
            words.Length >= 5
            && Enum.TryParse(words[0], out EventKind kind)
            && int.TryParse(words[2], out int count)
            && int.TryParse(words[3], out int column)
            && int.TryParse(words[4], out int to)
                ? new(kind, Card.Parse(words[1]), count, column, to == 0 ? null : to, words.Skip(5).Select(Card.Parse))
                : throw new ScorpionException(ErrorCode.BadEvents, "bad-events", "that is not the text of an event");
    }
}
