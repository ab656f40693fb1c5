#nullable enable

using System;
using System.Threading;

namespace ScorpionSolitaire
{
    /// <summary>
    /// Finds and counts deals. A number that it gives is for <see cref="Game.Deal"/>, with the same rules.
    /// </summary>
    public static unsafe class Deals
    {
        /// <summary>The cards of a deal id, such as <c>3</c> or <c>pysol:123</c>, as they are dealt.</summary>
        public static CardList Deck(string dealId)
        {
            byte* cards = stackalloc byte[Card.DeckSize];
            fixed (byte* utf8 = Input.Text(dealId, nameof(dealId)))
            {
                Call.Check(Native.scorpion_deck(utf8, cards, Card.DeckSize, null));
            }
            return new CardList(cards, Card.DeckSize);
        }

        /// <summary>The first deal, from a number on, that is proved winnable.</summary>
        public static ulong NextWinnable(
            ulong from, Rules rules = default, Limits? limits = null, CancellationToken cancellationToken = default) =>
            Search.Value<ulong>(
                (native, deal) => Native.scorpion_next_winnable(from, rules.Bits, native, deal),
                limits,
                cancellationToken);

        /// <summary>A winnable deal of a grade, the same for a seed on every platform.</summary>
        /// <exception cref="ScorpionException">
        /// Its code is <see cref="ErrorCode.GradeTooRare"/> or that of a limit.
        /// </exception>
        public static ulong Pick(
            uint seed,
            Grade grade,
            Rules rules = default,
            Limits? limits = null,
            CancellationToken cancellationToken = default) =>
            Search.Value<ulong>(
                (native, deal) => Native.scorpion_pick(seed, rules.Bits, (int)grade, native, deal),
                limits,
                cancellationToken);

        /// <summary>Like <see cref="Pick"/>, for a day. The time and the time zone of the date are ignored.</summary>
        public static ulong Daily(
            DateTime date,
            Grade grade,
            Rules rules = default,
            Limits? limits = null,
            CancellationToken cancellationToken = default)
        {
            fixed (byte* pinned = Input.Day(date))
            {
                byte* day = pinned;
                return Search.Value<ulong>(
                    (native, deal) => Native.scorpion_daily(day, rules.Bits, (int)grade, native, deal),
                    limits,
                    cancellationToken);
            }
        }

        /// <summary>
        /// Whether the rules hardly have a grade, so that a pick is slow and may give up. It takes no search, so a menu
        /// can use it to grey the grade out.
        /// </summary>
        public static bool IsRare(Grade grade, Rules rules = default)
        {
            byte rare;
            Call.Check(Native.scorpion_grade_is_rare((int)grade, rules.Bits, &rare));
            return rare != 0;
        }

        /// <summary>
        /// Asks a question of each deal of a range, such as <c>1..1000</c>. Only hints use the effort.
        /// </summary>
        public static Tally Survey(
            string deals,
            Rules rules = default,
            SurveyQuestion question = SurveyQuestion.Winnable,
            int effort = Hint.DefaultEffort,
            Limits? limits = null,
            CancellationToken cancellationToken = default)
        {
            fixed (byte* pinned = Input.Text(deals, nameof(deals)))
            {
                byte* range = pinned;
                return Search.Result<ScorpionTally, Tally>(
                    (native, found) => Native.scorpion_survey(range, rules.Bits, (int)question, effort, native, found),
                    found => new Tally(found),
                    limits,
                    cancellationToken);
            }
        }
    }
}
