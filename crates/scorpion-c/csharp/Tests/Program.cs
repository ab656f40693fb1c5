#nullable enable

using System;
using System.Linq;

namespace ScorpionSolitaire.Tests
{
    /// <summary>
    /// Runs every public method of the test classes, or with an argument, replays the recorded games.
    /// </summary>
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            if (arguments.Length > 0)
            {
                Replay.Run();
                return 0;
            }
            var classes = typeof(Program).Assembly.GetTypes()
                .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal));
            var tests = classes.SelectMany(type => type.GetMethods()).Where(method => method.IsStatic).ToArray();
            int failed = 0;
            foreach (var test in tests)
            {
                try
                {
                    test.Invoke(null, null);
                }
                catch (System.Reflection.TargetInvocationException failure)
                {
                    Console.Error.WriteLine($"{test.Name} failed: {failure.InnerException}");
                    failed++;
                }
            }
            Console.WriteLine($"{tests.Length - failed} of {tests.Length} tests passed");
            return tests.Length > 0 && failed == 0 ? 0 : 1;
        }
    }
}
