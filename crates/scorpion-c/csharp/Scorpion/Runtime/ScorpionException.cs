#nullable enable

using System;
using System.Collections.Generic;

namespace ScorpionSolitaire
{
    /// <summary>Why a call failed. The message of a refused move is fit to show to a player.</summary>
    public sealed unsafe class ScorpionException : Exception
    {
        internal ScorpionException(ScorpionErrorInfo* error)
            : this((ErrorCode)error->code, Output.Text(error->name), Output.Text(error->message))
        {
            Help = *error->help == 0 ? null : Output.Text(error->help);
            TextLine = Output.Number(error->line);
            TextColumn = Output.Number(error->column);
            TableColumn = Output.Number(error->table_column);
            Fault = Fault.OrNull(error->fault);
            Parts = SentencePart.List(error->parts);
        }

        internal ScorpionException(ErrorCode code, string codeName, string message) : base(message) =>
            (Code, CodeName) = (code, codeName);

        /// <summary>The cause. Later releases may add codes.</summary>
        public ErrorCode Code { get; }

        /// <summary>The name that the code has in every language, such as <c>wrong-suit</c>.</summary>
        public string CodeName { get; }

        /// <summary>Whether the rules refused a move.</summary>
        public bool IsRefusal => Call.IsRefusal(Code);

        /// <summary>For a fault in a text, what would be right.</summary>
        public string? Help { get; }

        /// <summary>For a fault in a text, its line, from 1.</summary>
        public int? TextLine { get; }

        /// <summary>The character of that line, from 1.</summary>
        public int? TextColumn { get; }

        /// <summary>The column whose card a move left unnamed, or named wrongly.</summary>
        public int? TableColumn { get; }

        /// <summary>For a refused move or a fault in a text, the cause as data.</summary>
        public Fault? Fault { get; }

        /// <summary>For a refused move, the message with its cards set apart. Otherwise empty.</summary>
        public IReadOnlyList<SentencePart> Parts { get; } = Array.Empty<SentencePart>();
    }
}
