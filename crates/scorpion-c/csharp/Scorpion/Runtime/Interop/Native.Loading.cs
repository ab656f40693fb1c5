#if NET
#nullable enable

using System;
using System.IO;
using System.Reflection;
using System.Runtime.InteropServices;

namespace ScorpionSolitaire
{
    // Godot loads assemblies from memory, and .NET then has no folder to look for their native libraries in.
    internal static partial class Native
    {
        static Native()
        {
            try
            {
                NativeLibrary.SetDllImportResolver(typeof(Native).Assembly, LoadFromProgramFolder);
            }
            catch (InvalidOperationException)
            {
                // The program has set a resolver of its own.
            }
        }

        /// <summary>Zero leaves the search to .NET.</summary>
        private static IntPtr LoadFromProgramFolder(string name, Assembly assembly, DllImportSearchPath? searchPath)
        {
            string file = OperatingSystem.IsWindows() ? $"{name}.dll"
                : OperatingSystem.IsMacOS() ? $"lib{name}.dylib"
                : $"lib{name}.so";
            return NativeLibrary.TryLoad(Path.Combine(AppContext.BaseDirectory, file), out IntPtr library)
                ? library
                : IntPtr.Zero;
        }
    }
}
#endif
