#nullable enable

namespace ScorpionSolitaire
{
    /// <summary>Turns the codes of native calls into exceptions.</summary>
    internal static unsafe class Call
    {
        public static void Check(int code)
        {
            if (code != Native.SCORPION_OK)
            {
                throw new ScorpionException(Native.scorpion_last_error());
            }
        }

        /// <summary>Gives false for one expected failure, and throws for any other.</summary>
        public static bool Unless(ErrorCode expected, int code)
        {
            if (code == (int)expected)
            {
                return false;
            }
            Check(code);
            return true;
        }

        /// <summary>Turns one expected failure into success.</summary>
        public static int Allow(ErrorCode expected, int code) => code == (int)expected ? Native.SCORPION_OK : code;

        /// <summary>Gives false for a move that is refused or is no move, and throws for any other failure.</summary>
        public static bool UnlessRefused(int code)
        {
            bool isNoMove = (ErrorCode)code is ErrorCode.BadCard or ErrorCode.BadColumn or ErrorCode.BadEnum;
            if (isNoMove || (code != Native.SCORPION_OK && IsRefusal((ErrorCode)code)))
            {
                return false;
            }
            Check(code);
            return true;
        }

        public static bool IsRefusal(ErrorCode code) => code < ErrorCode.BadArgument;
    }
}
