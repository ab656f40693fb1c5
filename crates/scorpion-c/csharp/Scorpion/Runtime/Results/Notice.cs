#nullable enable

using System.Collections.Generic;
using System.Linq;

namespace ScorpionSolitaire
{
    /// <summary>Something that the reader of a text had to assume, and that its writer may not have meant.</summary>
    public sealed unsafe class Notice
    {
        internal Notice(ScorpionNotice* raw)
        {
            Kind = Output.Text(raw->kind);
            Text = Output.Text(raw->text);
            Help = Output.Text(raw->help);
        }

        /// <summary>The permanent name of its kind, such as <c>short-rows</c>.</summary>
        public string Kind { get; }

        /// <summary>What was assumed.</summary>
        public string Text { get; }

        /// <summary>What to write if that is wrong.</summary>
        public string Help { get; }

        /// <inheritdoc/>
        public override string ToString() => Text;

        /// <summary>
        /// What <see cref="Game.Parse"/> and <see cref="View.Parse"/> assume of a text, to show to its writer.
        /// </summary>
        public static IReadOnlyList<Notice> OfText(string text, Rules? rules = null)
        {
            ScorpionNotices* notices;
            fixed (byte* utf8 = Input.Text(text, nameof(text)))
            {
                Call.Check(Native.scorpion_notices(utf8, Input.RulesOfText(rules), &notices));
            }
            return Output.Take(notices, found => Output.List(found->items, found->count, notice => new Notice(notice)));
        }
    }
}
