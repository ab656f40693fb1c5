#nullable enable

namespace ScorpionSolitaire
{
    /// <summary>What <see cref="Game.PlayForgiving"/> did.</summary>
    public sealed class ForgivingMove
    {
        internal ForgivingMove(EventList events, bool wasForgiven) => (Events, WasForgiven) = (events, wasForgiven);

        /// <summary>The events of the move.</summary>
        public EventList Events { get; }

        /// <summary>Whether the unseen cards took another order, which you should tell the player.</summary>
        public bool WasForgiven { get; }
    }
}
