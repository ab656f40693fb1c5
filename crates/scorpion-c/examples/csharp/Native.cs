// The part of scorpion.h that the example needs. Every struct is blittable, so nothing is converted.

using System;
using System.Runtime.InteropServices;

namespace Scorpion
{
    public enum MoveKind : byte { None, OntoCard, ToEmpty, Deal }

    public enum EventKind : byte { Moved = 1, TurnedUp, Dealt, Cleared, TurnedDown, Undealt, Restored }

    public enum Status : byte { Playing, Won, Lost }

    [StructLayout(LayoutKind.Sequential)]
    public struct Move
    {
        public MoveKind Kind;
        public byte Card, Target, Column;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct GameEvent
    {
        public EventKind Kind;
        public byte Card, Count, Column, To;
        public fixed byte Run[13];
        private fixed byte reserved[6];
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct View
    {
        private const int MaxColumns = 12;
        private const int DeckSize = 52;

        public ulong ClearedCards;
        public uint Rules;
        public fixed byte Cleared[4];
        private fixed byte faceDownCount[MaxColumns];
        private fixed byte faceUpCount[MaxColumns];
        private fixed byte faceUp[MaxColumns * DeckSize];
        public byte ColumnCount, ReserveCount, ClearedCount;
        public Status Status;
        public uint Score;
        public ulong MovableCards, BuiltCards, HiddenCards;
        private fixed ulong reserved[9];

        public int FaceDownCount(int column) => faceDownCount[IndexOf(column)];

        public byte[] FaceUp(int column)
        {
            var cards = new byte[faceUpCount[IndexOf(column)]];
            for (int row = 0; row < cards.Length; row++)
            {
                cards[row] = faceUp[IndexOf(column) * DeckSize + row];
            }
            return cards;
        }

        private int IndexOf(int column) =>
            column >= 1 && column <= ColumnCount ? column - 1 : throw new ArgumentOutOfRangeException(nameof(column));
    }

    // The library allocates these two, so the fields after the last one in use can be left out.
    [StructLayout(LayoutKind.Sequential)]
    internal struct ErrorInfo
    {
        public IntPtr Name, Message;
    }

    [StructLayout(LayoutKind.Sequential)]
    internal unsafe struct Solution
    {
        public ulong Nodes;
        public Move* Moves;
        public nuint MoveCount;
    }

    internal sealed class GameHandle : SafeHandle
    {
        public GameHandle() : base(IntPtr.Zero, ownsHandle: true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.scorpion_game_free(handle);
            return true;
        }
    }

    internal static unsafe class Native
    {
#if UNITY_IOS && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "scorpion";
#endif

        public const int MaxEvents = 32;

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern ErrorInfo* scorpion_last_error();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int scorpion_game_deal(ulong deal, uint rules, out GameHandle game);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void scorpion_game_free(IntPtr game);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int scorpion_game_view(GameHandle game, out View view);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int scorpion_game_play(
            GameHandle game, Move move, [Out] GameEvent[] buffer, nuint capacity, out nuint length);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int scorpion_view_tap(in View view, byte card, out Move move);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int scorpion_view_drop(in View view, byte card, byte column, out Move move);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern int scorpion_solve(GameHandle game, IntPtr limits, out Solution* solution);

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
        public static extern void scorpion_result_free(void* result);
    }
}
