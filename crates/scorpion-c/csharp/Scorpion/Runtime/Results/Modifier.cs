#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace ScorpionSolitaire
{
    /// <summary>A change to a game's rules.</summary>
    public sealed unsafe class Modifier
    {
        internal Modifier(ScorpionModifier* raw)
        {
            Name = Output.Text(raw->name);
            Text = Output.Text(raw->text);
        }

        /// <summary>Its name for <see cref="Rules.With"/>. That of <c>down</c> has an example of a pattern.</summary>
        public string Name { get; }

        /// <summary>What it changes, in words.</summary>
        public string Text { get; }

        /// <inheritdoc/>
        public override string ToString() => Name;

        /// <summary>Every modifier, to fill a menu from.</summary>
        public static IReadOnlyList<Modifier> All()
        {
            ScorpionModifiers* modifiers;
            Call.Check(Native.scorpion_modifiers(&modifiers));
            return Output.Take(
                modifiers, found => Output.List(found->items, found->count, modifier => new Modifier(modifier)));
        }
    }
}
