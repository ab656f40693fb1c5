#nullable enable

using System;

namespace ScorpionSolitaire.Tests
{
    internal static class Assert
    {
        public static void Equal<T>(T expected, T actual) =>
            That(Equals(expected, actual), $"expected <{expected}>, and got <{actual}>");

        public static void That(bool holds, string message = "the condition is false")
        {
            if (!holds)
            {
                throw new InvalidOperationException(message);
            }
        }

        public static T Throws<T>(Action call) where T : Exception
        {
            try
            {
                call();
            }
            catch (T thrown)
            {
                return thrown;
            }
            throw new InvalidOperationException($"no {typeof(T).Name} was thrown");
        }

        public static ScorpionException Fails(ErrorCode code, Action call)
        {
            var thrown = Throws<ScorpionException>(call);
            Equal(code, thrown.Code);
            Equal(Words.Of(code), thrown.CodeName);
            return thrown;
        }
    }
}
