// A game as C# would have it. This file and Native.cs are the ones for a Unity project.

using System;
using System.Runtime.InteropServices;

namespace Scorpion
{
    public sealed class ScorpionException : Exception
    {
        public ScorpionException(string code, string message) : base(message) => Code = code;

        /// <summary>The permanent name of the cause, such as "wrong-suit".</summary>
        public string Code { get; }
    }

    public sealed unsafe class Game : IDisposable
    {
        private readonly GameHandle handle;

        public Game(ulong deal, uint rules = 0) => Check(Native.scorpion_game_deal(deal, rules, out handle));

        public View View()
        {
            Check(Native.scorpion_game_view(handle, out View view));
            return view;
        }

        public Move Tap(byte card)
        {
            Check(Native.scorpion_view_tap(View(), card, out Move move));
            return move;
        }

        public Move Drop(byte card, byte column)
        {
            Check(Native.scorpion_view_drop(View(), card, column, out Move move));
            return move;
        }

        public GameEvent[] Play(Move move)
        {
            var events = new GameEvent[Native.MaxEvents];
            Check(Native.scorpion_game_play(handle, move, events, Native.MaxEvents, out nuint count));
            Array.Resize(ref events, (int)count);
            return events;
        }

        /// <summary>A winning line, or no moves if none is found. It blocks.</summary>
        public Move[] Solve()
        {
            Check(Native.scorpion_solve(handle, IntPtr.Zero, out Solution* solution));
            Move[] moves = new ReadOnlySpan<Move>(solution->Moves, (int)solution->MoveCount).ToArray();
            Native.scorpion_result_free(solution);
            return moves;
        }

        public void Dispose() => handle.Dispose();

        private static void Check(int code)
        {
            if (code != 0)
            {
                ErrorInfo* error = Native.scorpion_last_error();
                throw new ScorpionException(Marshal.PtrToStringUTF8(error->Name), Marshal.PtrToStringUTF8(error->Message));
            }
        }
    }
}
