#nullable enable

using System;
using System.Diagnostics;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading;

namespace ScorpionSolitaire
{
    /// <summary>One native search, with its limits and its way to stop.</summary>
    internal sealed unsafe class Search
    {
        // IL2CPP calls back only into static methods, and the field keeps the delegate from the collector.
        private static readonly CancelQuestion Question = ShouldCancel;
        private static readonly IntPtr QuestionPointer = Marshal.GetFunctionPointerForDelegate(Question);

        private readonly Stopwatch clock = Stopwatch.StartNew();
        private readonly TimeSpan? timeout;
        private readonly CancellationToken token;

        private Search(TimeSpan? timeout, CancellationToken token)
        {
            this.timeout = timeout == Timeout.InfiniteTimeSpan ? null : timeout;
            this.token = token;
            if (this.timeout < TimeSpan.Zero)
            {
                throw new ScorpionException(ErrorCode.BadArgument, "bad-argument", "`Timeout` is negative");
            }
        }

        public delegate int ForValue<T>(ScorpionLimits* limits, T* value) where T : unmanaged;

        public delegate int ForResult<T>(ScorpionLimits* limits, T** result) where T : unmanaged;

        [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
        private delegate int CancelQuestion(IntPtr context);

        /// <summary>Returns whenever the call succeeds, as it may have changed a game.</summary>
        public static T Value<T>(ForValue<T> call, Limits? limits, CancellationToken token) where T : unmanaged
        {
            token.ThrowIfCancellationRequested();
            GCHandle search = GCHandle.Alloc(new Search(limits?.Timeout, token));
            try
            {
                var native = new ScorpionLimits
                {
                    max_nodes = limits?.MaxNodes ?? 0,
                    max_memory = limits?.MaxMemory ?? 0,
                    should_cancel = token.CanBeCanceled || limits?.Timeout != null ? (void*)QuestionPointer : null,
                    context = (void*)GCHandle.ToIntPtr(search),
                };
                T value;
                int code = call(&native, &value);
                if (code == (int)ErrorCode.Cancelled)
                {
                    token.ThrowIfCancellationRequested();
                }
                Call.Check(code);
                return value;
            }
            finally
            {
                search.Free();
            }
        }

        /// <summary>Gives no partial result to a caller who cancelled.</summary>
        public static TResult Result<T, TResult>(
            ForResult<T> call, Output.Reader<T, TResult> read, Limits? limits, CancellationToken token)
            where T : unmanaged
        {
            IntPtr pointer = Value<IntPtr>((native, found) => call(native, (T**)found), limits, token);
            TResult result = Output.Take((T*)pointer, read);
            token.ThrowIfCancellationRequested();
            return result;
        }

        [MonoPInvokeCallback(typeof(CancelQuestion))]
        private static int ShouldCancel(IntPtr context)
        {
            var search = (Search)GCHandle.FromIntPtr(context).Target!;
            return search.token.IsCancellationRequested || search.clock.Elapsed >= search.timeout ? 1 : 0;
        }
    }
}
