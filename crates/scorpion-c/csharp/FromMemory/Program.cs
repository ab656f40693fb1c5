// Tests that the native library is found when the assembly is loaded from memory, as Godot does it.

using System;
using System.IO;
using System.Reflection;

var assembly = Assembly.Load(File.ReadAllBytes(Path.Combine(AppContext.BaseDirectory, "ScorpionSolitaire.dll")));
Console.WriteLine(assembly.GetType("ScorpionSolitaire.ScorpionLibrary").GetProperty("Version").GetValue(null));
