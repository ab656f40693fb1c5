#nullable enable

using System;
using System.ComponentModel;

namespace ScorpionSolitaire
{
    /// <summary>The rank of a card, from 1 for the Ace to 13 for the King.</summary>
    public enum Rank
    {
#pragma warning disable CS1591 // The names say it all.
        Ace = 1,
        Two,
        Three,
        Four,
        Five,
        Six,
        Seven,
        Eight,
        Nine,
        Ten,
        Jack,
        Queen,
        King,
#pragma warning restore CS1591
    }

    /// <summary>
    /// One of the 52 cards, which sort by <see cref="Index"/>. The default value is no card, and every call refuses it.
    /// </summary>
    [TypeConverter(typeof(TextConverter<Card>))]
#if NET
    [System.Text.Json.Serialization.JsonConverter(typeof(JsonTextConverter<Card>))]
#endif
    public readonly unsafe struct Card : IEquatable<Card>, IComparable<Card>, IText
    {
        internal const int DeckSize = (int)Native.SCORPION_DECK_SIZE;
        private const int Ranks = (int)Rank.King;

        private static readonly string?[] Names = new string?[DeckSize];

        /// <summary>The card of a rank and a suit.</summary>
        public Card(Rank rank, Suit suit) =>
            Number = (byte)((Input.InRange((int)suit, 0, (int)Suit.Spades, nameof(suit)) * Ranks)
                + Input.InRange((int)rank, 1, Ranks, nameof(rank)));

        internal Card(byte number) => Number = number;

        /// <summary>
        /// From 0 to 51, for an array of sprites: clubs from Ace to King, then diamonds, hearts and spades.
        /// </summary>
        /// <exception cref="InvalidOperationException">It is the default value.</exception>
        public int Index =>
            Number != 0 ? Number - 1 : throw new InvalidOperationException("The default Card is no card.");

        /// <summary>Its rank.</summary>
        public Rank Rank => (Rank)((Index % Ranks) + 1);

        /// <summary>Its suit.</summary>
        public Suit Suit => (Suit)(Index / Ranks);

        /// <summary>Whether it is a diamond or a heart.</summary>
        public bool IsRed => Suit is Suit.Diamonds or Suit.Hearts;

        /// <summary>Its text, by which a serializer stores it.</summary>
        public string Text { get => Output.Stored(this); init => this = Parse(value); }

        internal byte Number { get; }

        /// <summary>The card with an <see cref="Index"/>.</summary>
        public static Card FromIndex(int index) =>
            new((byte)(Input.InRange(index, 0, DeckSize - 1, nameof(index)) + 1));

        /// <summary>Reads a card, such as <c>TH</c> or <c>10h</c>.</summary>
        public static Card Parse(string text)
        {
            Call.Check(Read(Input.Text(text, nameof(text)), out Card card));
            return card;
        }

        /// <summary>Like <see cref="Parse"/>, and gives false for a text that is no card.</summary>
        public static bool TryParse(string? text, out Card card) =>
            Read(Input.TextOrNull(text), out card) == Native.SCORPION_OK;

        /// <summary>The card as text, such as <c>TH</c>. Only the first call for each card allocates.</summary>
        public override string ToString() => Number == 0 ? "" : Names[Index] ??= Format(Number);

        /// <inheritdoc/>
        public bool Equals(Card other) => Number == other.Number;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Card other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Number;

        /// <inheritdoc/>
        public int CompareTo(Card other) => Number - other.Number;

        /// <summary>Whether the two are the same.</summary>
        public static bool operator ==(Card left, Card right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(Card left, Card right) => !left.Equals(right);

        internal static Card? OrNull(byte number) => number == 0 ? null : new Card(number);

        private static string Format(byte number) =>
            Output.Text((buffer, capacity, length) => Native.scorpion_card_format(number, buffer, capacity, length));

        private static int Read(byte[]? text, out Card card)
        {
            byte number = 0;
            fixed (byte* utf8 = text)
            {
                int code = Native.scorpion_card_parse(utf8, &number);
                card = new Card(number);
                return code;
            }
        }
    }
}
