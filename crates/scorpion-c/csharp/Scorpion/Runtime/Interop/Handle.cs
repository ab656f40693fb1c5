#nullable enable

using System;
using System.Runtime.InteropServices;
using System.Threading;

namespace ScorpionSolitaire
{
    /// <summary>Owns a native object, and lets one thread at a time use it.</summary>
    internal abstract unsafe class Handle<T> : SafeHandle where T : unmanaged
    {
        private readonly string owner;

        protected Handle(T* pointer, string owner) : base(IntPtr.Zero, ownsHandle: true)
        {
            SetHandle((IntPtr)pointer);
            this.owner = owner;
        }

        protected object Gate { get; } = new();

        public override bool IsInvalid => handle == IntPtr.Zero;

        public Loan Borrow()
        {
            Monitor.Enter(Gate);
            if (IsClosed)
            {
                Monitor.Exit(Gate);
                throw new ObjectDisposedException(owner);
            }
            return new Loan(this);
        }

        /// <summary>Waits for a call that another thread is in.</summary>
        public void Free()
        {
            lock (Gate)
            {
                Dispose();
            }
        }

        /// <summary>While it lasts, the object is not freed, finalized or used by another thread.</summary>
        public readonly struct Loan : IDisposable
        {
            private readonly Handle<T> lender;

            public Loan(Handle<T> lender) => this.lender = lender;

            public T* Pointer => (T*)lender.handle;

            public void Dispose()
            {
                Monitor.Exit(lender.Gate);
                GC.KeepAlive(lender);
            }
        }
    }

    internal sealed unsafe class FollowedHandle : Handle<ScorpionFollowed>
    {
        public FollowedHandle(ScorpionFollowed* followed) : base(followed, nameof(FollowedGame)) { }

        protected override bool ReleaseHandle()
        {
            Native.scorpion_followed_free((ScorpionFollowed*)handle);
            return true;
        }
    }
}
