namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using System.Globalization;
    using System.Text;
    using UnityEngine;

    /// <summary>
    /// One JSON object from the editor. Each Read leaves its field alone if the key is missing or
    /// has a value of another kind.
    /// </summary>
    internal sealed class LinkValues
    {
        const double Unset = -1; // what a design holds for a null

        readonly Dictionary<string, object> members = new Dictionary<string, object>();

        /// <summary>Of the design that these are the values of.</summary>
        public string Kind { get; set; }

        /// <summary>It throws a FormatException unless the text is one object.</summary>
        public static LinkValues Parse(string text) =>
            new JsonReader(text).Whole() as LinkValues ?? throw new FormatException("no object");

        /// <summary>In quotes, as JSON has it.</summary>
        public static string Quoted(string text)
        {
            var quoted = new StringBuilder("\"");
            foreach (char letter in text)
            {
                if (letter < ' ' || letter == '"' || letter == '\\')
                    quoted.Append($"\\u{(int)letter:x4}");
                else quoted.Append(letter);
            }
            return quoted.Append('"').ToString();
        }

        public double? Number(string key) => this[key] as double?;
        public bool? Flag(string key) => this[key] as bool?;
        public string Text(string key) => this[key] as string;
        public LinkValues Part(string key) => this[key] as LinkValues;
        public List<object> List(string key) => this[key] as List<object>;

        public List<LinkValues> Parts(string key) =>
            List(key)?.ConvertAll(item => item as LinkValues ?? new LinkValues());

        public void Read(string key, ref bool field) => field = Flag(key) ?? field;
        public void Read(string key, ref string field) => field = Text(key) ?? field;
        public void Read(string key, ref double field) => field = NumberOrUnset(key) ?? field;
        public void Read(string key, ref float field) =>
            field = (float?)NumberOrUnset(key) ?? field;
        public void Read(string key, ref int field) => field = (int?)NumberOrUnset(key) ?? field;
        public void Read(string key, ref uint field) => field = (uint?)Number(key) ?? field;

        public void Read(string key, ref Vector3 field) =>
            field = VectorFrom(this[key])?.ToVector3() ?? field;

        public void Read(string key, ref Quaternion field) =>
            field = AttitudeFrom(this[key])?.ToQuaternion() ?? field;

        public void Read(string key, ref double[] field) => field = NumbersIn(this[key]) ?? field;

        public void Read(string key, ref Vector3[] field) => field =
            List(key)?.ConvertAll(item => (VectorFrom(item) ?? Double3.Zero).ToVector3())
                .ToArray() ??
            field;

        /// <summary>
        /// A vector in the object's own axes, as one in those that its pose is in.
        /// </summary>
        public void ReadTurned(string key, ref Vector3 field)
        {
            Double3? own = VectorFrom(this[key]);
            Attitude turn = AttitudeFrom(this["orientation"]) ?? Attitude.Identity;
            if (own.HasValue) field = (turn * own.Value).ToVector3();
        }

        public void ReadChoice<T>(string key, ref T field) where T : struct
        {
            foreach (T choice in Enum.GetValues(typeof(T)))
            {
                if (string.Equals(choice.ToString(), Text(key), StringComparison.OrdinalIgnoreCase))
                    field = choice;
            }
        }

        object this[string key] => members.TryGetValue(key, out object value) ? value : null;

        double? NumberOrUnset(string key) =>
            members.ContainsKey(key) && members[key] == null ? Unset : Number(key);

        static double[] NumbersIn(object value) =>
            value is List<object> items && items.TrueForAll(item => item is double)
                ? items.ConvertAll(item => (double)item).ToArray()
                : null;

        static Double3? VectorFrom(object value)
        {
            double[] v = NumbersIn(value);
            return v?.Length == 3 ? new Double3(v[0], v[1], v[2]) : (Double3?)null;
        }

        static Attitude? AttitudeFrom(object value)
        {
            double[] q = NumbersIn(value);
            if (q?.Length != 4) return null;
            return new Attitude(new Double3(q[0], q[1], q[2]), q[3]);
        }

        // Unity's own reader takes no keys with dots, and no lists of lists.
        sealed class JsonReader
        {
            const int MostDepth = 16;

            readonly string text;
            int at;

            public JsonReader(string text)
            {
                this.text = text;
            }

            public object Whole()
            {
                object value = Value(0);
                SkipSpace();
                return at == text.Length ? value : throw new FormatException("text after the end");
            }

            object Value(int depth)
            {
                if (depth > MostDepth) throw new FormatException("nested too deeply");
                if (Take("{")) return Members(depth);
                if (Take("[")) return Items(depth);
                if (Take("\"")) return RestOfString();
                if (Take("null")) return null;
                if (Take("true")) return true;
                if (Take("false")) return false;
                int start = at;
                while (at < text.Length && "+-.eE0123456789".IndexOf(text[at]) >= 0) at++;
                if (double.TryParse(text.Substring(start, at - start), NumberStyles.Float,
                                    CultureInfo.InvariantCulture, out double number) &&
                    !double.IsInfinity(number))
                    return number;
                throw new FormatException($"no value at {start}");
            }

            LinkValues Members(int depth)
            {
                var values = new LinkValues();
                if (Take("}")) return values;
                do
                {
                    Expect("\"");
                    string key = RestOfString();
                    Expect(":");
                    values.members[key] = Value(depth + 1);
                } while (Take(","));
                Expect("}");
                return values;
            }

            List<object> Items(int depth)
            {
                var items = new List<object>();
                if (Take("]")) return items;
                do items.Add(Value(depth + 1));
                while (Take(","));
                Expect("]");
                return items;
            }

            string RestOfString()
            {
                var plain = new StringBuilder();
                for (char letter = NextLetter(); letter != '"'; letter = NextLetter())
                    plain.Append(letter == '\\' ? Escaped(NextLetter()) : letter);
                return plain.ToString();
            }

            char Escaped(char mark)
            {
                int simple = "\"\\/bfnrt".IndexOf(mark);
                if (simple >= 0) return "\"\\/\b\f\n\r\t"[simple];
                if (mark != 'u') throw new FormatException($"unknown escape at {at}");
                string digits = $"{NextLetter()}{NextLetter()}{NextLetter()}{NextLetter()}";
                return (char)int.Parse(digits, NumberStyles.AllowHexSpecifier);
            }

            char NextLetter() =>
                at < text.Length ? text[at++] : throw new FormatException("it is cut off");

            void SkipSpace()
            {
                while (at < text.Length && char.IsWhiteSpace(text[at])) at++;
            }

            bool Take(string word)
            {
                SkipSpace();
                bool isThere = string.CompareOrdinal(text, at, word, 0, word.Length) == 0;
                if (isThere) at += word.Length;
                return isThere;
            }

            void Expect(string word)
            {
                if (!Take(word)) throw new FormatException($"no {word} at {at}");
            }
        }
    }
}
