#nullable enable

using System;
using System.Threading;

namespace ScorpionSolitaire
{
    /// <summary>Owns a game. A reader borrows it, and a change also waits for its turn.</summary>
    internal sealed unsafe class GameHandle : Handle<ScorpionGame>
    {
        private readonly object turn = new();

        public GameHandle(ScorpionGame* game) : base(game, nameof(Game)) { }

        /// <summary>A change that may search is made on a copy, so that no reader waits for it.</summary>
        public Change BeginChange(bool onCopy = false)
        {
            Monitor.Enter(turn);
            try
            {
                return onCopy ? new Change(this, null, Copy()) : new Change(this, Borrow(), (ScorpionGame*)handle);
            }
            catch
            {
                Monitor.Exit(turn);
                throw;
            }
        }

        public ScorpionGame* Copy()
        {
            using var game = Borrow();
            ScorpionGame* copy;
            Call.Check(Native.scorpion_game_copy(game.Pointer, &copy));
            return copy;
        }

        public void LearnFrom(ScorpionGame* copy)
        {
            lock (turn)
            {
                lock (Gate)
                {
                    if (!IsClosed)
                    {
                        Call.Check(Native.scorpion_game_learn_from((ScorpionGame*)handle, copy));
                    }
                }
            }
            GC.KeepAlive(this);
        }

        protected override bool ReleaseHandle()
        {
            Native.scorpion_game_free((ScorpionGame*)handle);
            return true;
        }

        private void Replace(ScorpionGame* copy)
        {
            lock (Gate)
            {
                if (IsClosed)
                {
                    Native.scorpion_game_free(copy);
                    return;
                }
                ReleaseHandle();
                SetHandle((IntPtr)copy);
            }
        }

        /// <summary>It has a loan of the game, or else a copy that takes the game's place at the end.</summary>
        public readonly struct Change : IDisposable
        {
            private readonly GameHandle owner;
            private readonly Loan? loan;

            public Change(GameHandle owner, Loan? loan, ScorpionGame* game)
            {
                (this.owner, this.loan) = (owner, loan);
                Pointer = game;
            }

            public ScorpionGame* Pointer { get; }

            public void Dispose()
            {
                if (loan is null)
                {
                    owner.Replace(Pointer);
                }
                loan?.Dispose();
                Monitor.Exit(owner.turn);
            }
        }
    }
}
