#nullable enable

using System;
using System.ComponentModel;

namespace ScorpionSolitaire
{
    /// <summary>A move, legal or not. The default value is no move, and every call refuses it.</summary>
    [TypeConverter(typeof(TextConverter<Move>))]
#if NET
    [System.Text.Json.Serialization.JsonConverter(typeof(JsonTextConverter<Move>))]
#endif
    public readonly unsafe struct Move : IEquatable<Move>, IText
    {
        internal readonly ScorpionMove Raw;

        internal Move(ScorpionMove raw) => Raw = raw;

        /// <summary>The move that deals the reserve.</summary>
        public static Move Deal => new(new ScorpionMove { kind = (byte)MoveKind.Deal });

        /// <summary>What it does.</summary>
        public MoveKind Kind => (MoveKind)Raw.kind;

        /// <summary>The card that moves, with those that lie on it. A deal has none.</summary>
        public Card? Card => ScorpionSolitaire.Card.OrNull(Raw.card);

        /// <summary>The card that it goes onto, if any.</summary>
        public Card? Target => ScorpionSolitaire.Card.OrNull(Raw.target);

        /// <summary>The empty column that it goes to, if any.</summary>
        public int? Column => Output.Number(Raw.column);

        /// <summary>Its text, by which a serializer stores it.</summary>
        public string Text { get => Output.Stored(this); init => this = Parse(value); }

        private int Bits => Raw.kind | (Raw.card << 8) | (Raw.target << 16) | (Raw.column << 24);

        /// <summary>The move of a card onto another.</summary>
        public static Move OntoCard(Card card, Card target) =>
            new(new ScorpionMove { kind = (byte)MoveKind.OntoCard, card = Number(card), target = Number(target) });

        /// <summary>The move of a card to an empty column, from 1.</summary>
        public static Move ToEmpty(Card card, int column)
        {
            byte number = Input.Column(column);
            var raw = new ScorpionMove { kind = (byte)MoveKind.ToEmpty, card = Number(card), column = number };
            Call.Check(Native.scorpion_move_format(raw, null, 0, null));
            return new Move(raw);
        }

        /// <summary>
        /// Reads what <see cref="ToString"/> writes. For what a player types, there is <see cref="View.Resolve"/>.
        /// </summary>
        public static Move Parse(string text)
        {
            Call.Check(Read(Input.Text(text, nameof(text)), out Move move));
            return move;
        }

        /// <summary>Like <see cref="Parse"/>, and gives false for a text that is no move.</summary>
        public static bool TryParse(string? text, out Move move) =>
            Read(Input.TextOrNull(text), out move) == Native.SCORPION_OK;

        /// <summary>The move as text, such as <c>4C-5C</c>, <c>KD-3</c> or <c>deal</c>.</summary>
        public override string ToString()
        {
            ScorpionMove move = Raw;
            return Kind == MoveKind.None
                ? ""
                : Output.Text(
                    (buffer, capacity, length) => Native.scorpion_move_format(move, buffer, capacity, length));
        }

        /// <inheritdoc/>
        public bool Equals(Move other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Move other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits;

        /// <summary>Whether the two are the same.</summary>
        public static bool operator ==(Move left, Move right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(Move left, Move right) => !left.Equals(right);

        internal static Move? OrNull(ScorpionMove raw) => raw.kind == (byte)MoveKind.None ? null : new Move(raw);

        private static byte Number(Card card) =>
            card.Number != 0
                ? card.Number
                : throw new ScorpionException(ErrorCode.BadCard, "bad-card", "the default Card is no card");

        private static int Read(byte[]? text, out Move move)
        {
            ScorpionMove raw = default;
            fixed (byte* utf8 = text)
            {
                int code = Native.scorpion_move_parse(utf8, &raw);
                move = new Move(raw);
                return code;
            }
        }
    }
}
