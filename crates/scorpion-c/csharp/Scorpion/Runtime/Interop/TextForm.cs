#nullable enable
#pragma warning disable CA1812 // Serializers make the converters.

using System;
using System.ComponentModel;
using System.Globalization;
#if NET
using System.Text.Json;
using System.Text.Json.Serialization;
#endif

namespace ScorpionSolitaire
{
    /// <summary>A value that is stored as its text. A serializer without a converter sets this property.</summary>
    internal interface IText
    {
        string Text { get; init; }
    }

    /// <summary>For Json.NET, and whatever else asks the component model.</summary>
    internal sealed class TextConverter<T> : TypeConverter where T : struct, IText
    {
        public override bool CanConvertFrom(ITypeDescriptorContext? context, Type sourceType) =>
            sourceType == typeof(string);

        public override object? ConvertFrom(ITypeDescriptorContext? context, CultureInfo? culture, object value) =>
            value is string text ? new T { Text = text } : base.ConvertFrom(context, culture, value);

        public override object? ConvertTo(
            ITypeDescriptorContext? context, CultureInfo? culture, object? value, Type destinationType) =>
            base.ConvertTo(context, culture, value is T known ? known.Text : value, destinationType);
    }

#if NET
    internal sealed class JsonTextConverter<T> : JsonConverter<T> where T : struct, IText
    {
        public override T Read(ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options)
        {
            try
            {
                return new T { Text = reader.GetString() ?? throw new JsonException() };
            }
            catch (ScorpionException fault)
            {
                throw new JsonException(fault.Message, fault);
            }
        }

        public override void Write(Utf8JsonWriter writer, T value, JsonSerializerOptions options) =>
            writer.WriteStringValue(value.Text);

        public override T ReadAsPropertyName(
            ref Utf8JsonReader reader, Type typeToConvert, JsonSerializerOptions options) =>
            Read(ref reader, typeToConvert, options);

        public override void WriteAsPropertyName(Utf8JsonWriter writer, T value, JsonSerializerOptions options) =>
            writer.WritePropertyName(value.Text);
    }
#endif
}

#if !NET
namespace System.Runtime.CompilerServices
{
    /// <summary>The compiler needs it for <c>init</c>, and .NET Standard lacks it.</summary>
    internal static class IsExternalInit { }
}
#endif
