#nullable enable

using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;

namespace ScorpionSolitaire
{
    public sealed unsafe partial class Game
    {
        /// <summary>How many bytes <see cref="FromSecret"/> takes.</summary>
        public const int SecretSize = (int)Native.SCORPION_SECRET_SIZE;

        /// <summary>Deals a game. A number gives the same cards for ever.</summary>
        public static Game Deal(ulong deal, Rules rules = default)
        {
            ScorpionGame* game;
            Call.Check(Native.scorpion_game_deal(deal, rules.Bits, &game));
            return new Game(game);
        }

        /// <summary>Starts the winnable deal that <see cref="Deals.Pick"/> gives, and keeps its grade.</summary>
        public static Game Graded(
            uint seed,
            Grade grade,
            Rules rules = default,
            Limits? limits = null,
            CancellationToken cancellationToken = default) =>
            Find(
                (native, game) => Native.scorpion_game_graded(seed, rules.Bits, (int)grade, native, game),
                limits,
                cancellationToken);

        /// <summary>Starts the deal that <see cref="Deals.Daily"/> gives, and keeps its grade and its day.</summary>
        public static Game Daily(
            DateTime date,
            Grade grade,
            Rules rules = default,
            Limits? limits = null,
            CancellationToken cancellationToken = default)
        {
            fixed (byte* pinned = Input.Day(date))
            {
                byte* day = pinned;
                return Find(
                    (native, game) => Native.scorpion_game_daily(day, rules.Bits, (int)grade, native, game),
                    limits,
                    cancellationToken);
            }
        }

        /// <summary>Starts another game from a random seed, with the same rules, grade, faces and forgiving.</summary>
        public Game NextGame(uint seed, Limits? limits = null, CancellationToken cancellationToken = default) =>
            OnCopy(game => Find(
                (native, next) => Native.scorpion_game_next(game.Pointer, seed, native, next),
                limits,
                cancellationToken));

        /// <summary>
        /// Reads a record, a deal id such as <c>pysol:123</c>, a position or a board. With an <c>XX</c>, the game
        /// follows another table, and a call that needs its unknown cards throws <see cref="ErrorCode.HiddenCards"/>.
        /// </summary>
        /// <param name="text">The text. <see cref="Notice.OfText"/> tells what is assumed of it.</param>
        /// <param name="rules">The rules to play by. A text that names rules must name these.</param>
        public static Game Parse(string text, Rules? rules = null)
        {
            ScorpionGame* game;
            fixed (byte* utf8 = Input.Text(text, nameof(text)))
            {
                Call.Check(Native.scorpion_game_parse(utf8, Input.RulesOfText(rules), &game));
            }
            return new Game(game);
        }

        /// <summary>
        /// Deals a game from <see cref="SecretSize"/> random bytes. Use it when players must not work out the hidden
        /// cards: a deal number that can be guessed is found from the view.
        /// </summary>
        public static Game FromSecret(ReadOnlySpan<byte> secret, Rules rules = default)
        {
            ScorpionGame* game;
            // The spans of Mono 6 cannot be pinned directly.
            fixed (byte* bytes = &MemoryMarshal.GetReference(secret))
            {
                Call.Check(Native.scorpion_game_from_secret(bytes, (nuint)secret.Length, rules.Bits, &game));
            }
            return new Game(game);
        }

        /// <summary>Deals a game from a deck of your own, in the order of <see cref="Deals.Deck"/>.</summary>
        public static Game FromDeck(IEnumerable<Card> cards, Rules rules = default)
        {
            Card[] deck = Input.Items(cards, nameof(cards));
            ScorpionGame* game;
            fixed (Card* first = deck)
            {
                Call.Check(Native.scorpion_game_from_deck((byte*)first, (nuint)deck.Length, rules.Bits, &game));
            }
            return new Game(game);
        }

        /// <summary>
        /// Starts a game from a view and its hidden cards: the face-down ones, column by column and from the most
        /// buried, and then the reserve.
        /// </summary>
        public static Game FromView(View view, IEnumerable<Card> hidden)
        {
            Card[] cards = Input.Items(hidden, nameof(hidden));
            ScorpionGame* game;
            fixed (Card* first = cards)
            {
                Call.Check(Native.scorpion_game_from_view(&view.Raw, (byte*)first, (nuint)cards.Length, &game));
            }
            return new Game(game);
        }

        /// <summary>
        /// Starts a game from cards that you have laid out yourself. It first turns up the exposed cards and clears the
        /// finished runs, and gives the events of that. The cards that are absent count as cleared.
        /// </summary>
        public static Game Settle(
            IEnumerable<ColumnLayout> columns, IEnumerable<Card> reserve, Rules rules, out EventList events)
        {
            ColumnLayout[] table = Input.Items(columns, nameof(columns));
            Card[] undealt = Input.Items(reserve, nameof(reserve));
            var view = new ScorpionView
            {
                rules = rules.Bits,
                column_count = (byte)Input.InRange(
                    table.Length, 0, (int)Native.SCORPION_MAX_COLUMNS, "the number of columns"),
                reserve_count = (byte)Input.InRange(undealt.Length, 0, Card.DeckSize, "the size of the reserve"),
            };
            for (int index = 0; index < table.Length; index++)
            {
                ColumnLayout column = Input.NotNull(table[index], nameof(columns));
                view.face_down_count[index] = (byte)column.FaceDown.Count;
                view.face_up_count[index] = (byte)column.FaceUp.Count;
                column.FaceUp.ToArray().CopyTo(new Span<Card>(view.face_up + (index * Card.DeckSize), Card.DeckSize));
            }

            Card[] hidden = table.SelectMany(column => column.FaceDown).Concat(undealt).ToArray();
            EventList settled = default;
            ScorpionGame* game;
            fixed (Card* first = hidden)
            {
                Call.Check(Native.scorpion_game_settle(
                    &view,
                    (byte*)first,
                    (nuint)hidden.Length,
                    &game,
                    (ScorpionEvent*)settled.Buffer,
                    EventList.Capacity,
                    &settled.Length));
            }
            events = settled;
            return new Game(game);
        }

        /// <summary>A game of its own with the same cards, moves and keys, to try a move on.</summary>
        public Game Copy() => new(handle.Copy());

        private static Game Find(Search.ForResult<ScorpionGame> call, Limits? limits, CancellationToken token) =>
            new((ScorpionGame*)Search.Value<IntPtr>(
                (native, found) => call(native, (ScorpionGame**)found), limits, token));
    }
}
