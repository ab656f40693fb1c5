#nullable enable

using System;
using System.ComponentModel;

namespace ScorpionSolitaire
{
    /// <summary>Which suits a card fits.</summary>
    public enum BuildRule
    {
        /// <summary>Its own.</summary>
        SameSuit = (int)Native.SCORPION_RULES_SAME_SUIT,

        /// <summary>Those of its own colour.</summary>
        SameColor = (int)Native.SCORPION_RULES_SAME_COLOR,

        /// <summary>All four.</summary>
        AnySuit = (int)Native.SCORPION_RULES_ANY_SUIT,

        /// <summary>Those of the other colour.</summary>
        AlternateColor = (int)Native.SCORPION_RULES_ALTERNATE_COLOR,
    }

    /// <summary>A game and its modifiers. The default value is <see cref="Scorpion"/>.</summary>
    [TypeConverter(typeof(TextConverter<Rules>))]
#if NET
    [System.Text.Json.Serialization.JsonConverter(typeof(JsonTextConverter<Rules>))]
#endif
    public readonly unsafe struct Rules : IEquatable<Rules>, IText
    {
        internal Rules(uint bits) => Bits = bits;

        /// <summary>Only a King starts a column.</summary>
        public static Rules Scorpion => new(Native.SCORPION_RULES_SCORPION);

        /// <summary>Scorpion with face-down cards in three columns, not four.</summary>
        public static Rules ScorpionII => new(Native.SCORPION_RULES_SCORPION_II);

        /// <summary>Any card starts a column.</summary>
        public static Rules Wasp => new(Native.SCORPION_RULES_WASP);

        /// <summary>Wasp with face-down cards in three columns, not four.</summary>
        public static Rules WaspII => new(Native.SCORPION_RULES_WASP_II);

        /// <summary>Which suits a card fits.</summary>
        public BuildRule Build => (BuildRule)(Bits & Native.SCORPION_RULES_BUILD_MASK);

        /// <summary>Whether the reserve waits while another move is left.</summary>
        public bool LateReserve => (Bits & Native.SCORPION_RULES_LATE_RESERVE) != 0;

        /// <summary>Whether finished runs stay on the table.</summary>
        public bool KeepRuns => (Bits & Native.SCORPION_RULES_KEEP_RUNS) != 0;

        /// <summary>Whether an empty column takes any face-up card, and not only a King.</summary>
        public bool EmptyTakesAny => Info.empty_takes_any != 0;

        /// <summary>How many columns the table has.</summary>
        public int ColumnCount => Info.column_count;

        /// <summary>How many cards the reserve starts with.</summary>
        public int ReserveCount => Info.reserve_count;

        /// <summary>Its text, by which a serializer stores it.</summary>
        public string Text { get => Output.Stored(this); init => this = Parse(value); }

        internal uint Bits { get; }

        private ScorpionRulesInfo Info
        {
            get
            {
                ScorpionRulesInfo info;
                Call.Check(Native.scorpion_rules_info(Bits, &info));
                return info;
            }
        }

        /// <summary>Reads a rule set, such as <c>wasp+any-suit</c>.</summary>
        public static Rules Parse(string text)
        {
            Call.Check(Read(Input.Text(text, nameof(text)), out Rules rules));
            return rules;
        }

        /// <summary>Like <see cref="Parse"/>, and gives false for a text that is no rule set.</summary>
        public static bool TryParse(string? text, out Rules rules) =>
            Read(Input.TextOrNull(text), out rules) == Native.SCORPION_OK;

        /// <summary>
        /// Adds the modifier of a <see cref="Modifier.Name"/>, such as <c>any-suit</c> or <c>down-4440000</c>.
        /// </summary>
        /// <exception cref="ScorpionException">There is no such modifier, or it conflicts with another.</exception>
        public Rules With(string modifier) => Parse($"{this}+{Input.NotNull(modifier, nameof(modifier))}");

        /// <summary>The column on which the reserve's card of an index, from 0, lands.</summary>
        public int ReserveColumn(int index)
        {
            ScorpionRulesInfo info = Info;
            return info.reserve_columns[Input.Index(index, info.reserve_count)];
        }

        /// <summary>How many cards of a column, from 1, are dealt face down.</summary>
        public int FaceDownDealt(int column)
        {
            ScorpionRulesInfo info = Info;
            return info.face_down_dealt[Input.Column(column, info.column_count) - 1];
        }

        /// <summary>Whether the build rule lets a card lie on a target.</summary>
        public bool Fits(Card card, Card target)
        {
            byte fits;
            Call.Check(Native.scorpion_rules_fits(Bits, card.Number, target.Number, &fits));
            return fits != 0;
        }

        /// <summary>
        /// The card to draw for a card, so that a game shows only as many suits as its build rule tells apart.
        /// Moves name the real card.
        /// </summary>
        public Card DrawnAs(Card card)
        {
            byte face;
            Call.Check(Native.scorpion_rules_face(Bits, card.Number, &face));
            return new Card(face);
        }

        /// <summary>The text that <see cref="Parse"/> reads.</summary>
        public override string ToString()
        {
            uint bits = Bits;
            return Output.Text(
                (buffer, capacity, length) => Native.scorpion_rules_format(bits, buffer, capacity, length));
        }

        /// <inheritdoc/>
        public bool Equals(Rules other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Rules other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => (int)Bits;

        /// <summary>Whether the two are the same.</summary>
        public static bool operator ==(Rules left, Rules right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(Rules left, Rules right) => !left.Equals(right);

        private static int Read(byte[]? text, out Rules rules)
        {
            uint bits = 0;
            fixed (byte* utf8 = text)
            {
                int code = Native.scorpion_rules_parse(utf8, &bits);
                rules = new Rules(bits);
                return code;
            }
        }
    }
}
