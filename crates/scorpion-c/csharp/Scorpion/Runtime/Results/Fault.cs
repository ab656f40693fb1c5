#nullable enable

using System.Collections.Generic;

namespace ScorpionSolitaire
{
    /// <summary>
    /// Why a move or a text is refused, more closely than a code tells. The page on translating lists the details of
    /// each kind, and the others are null or empty.
    /// </summary>
    public sealed unsafe class Fault
    {
        internal Fault(ScorpionFault* raw)
        {
            Kind = Output.Text(raw->kind);
            Card = ScorpionSolitaire.Card.OrNull(raw->card);
            Target = ScorpionSolitaire.Card.OrNull(raw->target);
            Suit = ScorpionSolitaire.Card.OrNull(raw->suit)?.Suit;
            Column = Output.Number(raw->column);
            To = Output.Number(raw->to);
            Cards = new CardSet(raw->cards);
            Missing = new CardSet(raw->missing);
            Waiting = Move.OrNull(raw->waiting);
            Number = Output.Number(raw->number);
            Reason = OrNull(raw->reason);
            Found = (int)raw->found;
            Expected = (int)raw->expected;
            Rules = raw->rules == null ? null : ScorpionSolitaire.Rules.Parse(Output.Text(raw->rules));
            ExpectedRules = raw->expected_rules == null
                ? null
                : ScorpionSolitaire.Rules.Parse(Output.Text(raw->expected_rules));
            Choices = Output.List(raw->choices, raw->choice_count, choice => new Choice(choice));
        }

        /// <summary>The permanent name of the kind, such as <c>already-on-target</c>.</summary>
        public string Kind { get; }

        /// <summary>The card that it concerns.</summary>
        public Card? Card { get; }

        /// <summary>The card that this one was to go onto.</summary>
        public Card? Target { get; }

        /// <summary>The suit that it concerns.</summary>
        public Suit? Suit { get; }

        /// <summary>The column that it concerns.</summary>
        public int? Column { get; }

        /// <summary>The column that a move was to go to.</summary>
        public int? To { get; }

        /// <summary>The candidates of an ambiguous move, or the cards that are wrong.</summary>
        public CardSet Cards { get; }

        /// <summary>The cards that a table lacks.</summary>
        public CardSet Missing { get; }

        /// <summary>A move that comes before the reserve.</summary>
        public Move? Waiting { get; }

        /// <summary>The number of a move in a list, from 1.</summary>
        public int? Number { get; }

        /// <summary>Why that move is refused.</summary>
        public Fault? Reason { get; }

        /// <summary>How many there are, for a kind that counts. Otherwise 0.</summary>
        public int Found { get; }

        /// <summary>How many there should be, likewise.</summary>
        public int Expected { get; }

        /// <summary>The rules that a text names.</summary>
        public Rules? Rules { get; }

        /// <summary>The rules that it should name.</summary>
        public Rules? ExpectedRules { get; }

        /// <summary>The moves that a text could mean.</summary>
        public IReadOnlyList<Choice> Choices { get; }

        /// <inheritdoc/>
        public override string ToString() => Kind;

        internal static Fault? OrNull(ScorpionFault* raw) => raw == null ? null : new Fault(raw);
    }

    /// <summary>One of the moves that a text could mean.</summary>
    public sealed unsafe class Choice
    {
        internal Choice(ScorpionChoice* raw)
        {
            Move = new Move(raw->mv);
            From = raw->from;
            To = raw->to;
        }

        /// <summary>The move.</summary>
        public Move Move { get; }

        /// <summary>The column that it leaves.</summary>
        public int From { get; }

        /// <summary>The column that it goes to.</summary>
        public int To { get; }
    }
}
