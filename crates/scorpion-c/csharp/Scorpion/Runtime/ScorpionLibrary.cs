#nullable enable

namespace ScorpionSolitaire
{
    /// <summary>The native library that does the work.</summary>
    public static unsafe class ScorpionLibrary
    {
        /// <summary>Its version, as <c>major.minor.patch</c>.</summary>
        public static string Version => Output.Text(Native.scorpion_version());
    }
}
