#nullable enable

using System;

namespace ScorpionSolitaire
{
    /// <summary>Ahead-of-time compilers know this attribute by its name, so it needs no engine.</summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type delegateType) => DelegateType = delegateType;

        public Type DelegateType { get; }
    }
}
