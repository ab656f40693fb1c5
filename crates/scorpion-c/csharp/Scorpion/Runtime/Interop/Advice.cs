#nullable enable

using System.Linq;
using System.Threading;

namespace ScorpionSolitaire
{
    /// <summary>The searches that a game and a view have in common.</summary>
    internal static unsafe class Advice
    {
        public static Hint[] Hints(Search.ForResult<ScorpionHints> call, Limits? limits, CancellationToken token) =>
            Search.Result(call, ReadHints, limits, token);

        public static Caution? Caution(
            Search.ForResult<ScorpionCautions> call, Limits? limits, CancellationToken token) =>
            Search.Result(call, ReadCautions, limits, token).FirstOrDefault();

        public static Caution[] ReadCautions(ScorpionCautions* cautions) =>
            Output.List(cautions->items, cautions->count, caution => new Caution(caution));

        private static Hint[] ReadHints(ScorpionHints* hints) =>
            Output.List(hints->items, hints->count, hint => new Hint(hint, hints->interruption));
    }
}
