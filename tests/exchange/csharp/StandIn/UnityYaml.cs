namespace StandIn
{
    using System;
    using System.Collections.Generic;
    using System.IO;
    using System.Linq;
    using System.Text;
    using Map = System.Collections.Generic.Dictionary<string, object>;

    /// <summary>Reads the YAML that Unity writes for an asset: maps, lists and strings.</summary>
    sealed class UnityYaml
    {
        public struct Document
        {
            public string id, type;
            public Map fields;
        }

        readonly List<string> lines;
        int next;

        UnityYaml(IEnumerable<string> lines) { this.lines = lines.ToList(); }

        int Indent => next < lines.Count ? lines[next].TakeWhile(c => c == ' ').Count() : -1;
        bool IsItem => Indent >= 0 && lines[next].Substring(Indent).StartsWith("- ");

        public static List<Document> Read(string path)
        {
            var documents = new List<Document>();
            foreach (string text in File.ReadAllText(path).Split(new[] { "\n--- " }, 0).Skip(1))
            {
                string[] lines = text.Split(new[] { '\n' }, StringSplitOptions.RemoveEmptyEntries);
                var yaml = new UnityYaml(lines.Skip(1));
                KeyValuePair<string, object> root = yaml.ReadMap(0).Single();
                if (yaml.next < yaml.lines.Count)
                    throw new InvalidDataException($"badly indented: {yaml.lines[yaml.next]}");
                documents.Add(new Document
                {
                    id = lines[0].Split('&')[1], type = root.Key, fields = (Map)root.Value
                });
            }
            return documents;
        }

        Map ReadMap(int indent)
        {
            var map = new Map();
            while (Indent == indent && !IsItem)
            {
                var (key, text) = Split(lines[next++]);
                // Unity puts a list's dashes level with its key.
                if (text != "") map.Add(key, ValueOf(text));
                else if (IsItem && Indent >= indent) map.Add(key, ReadList(Indent));
                else if (Indent > indent) map.Add(key, ReadMap(Indent));
                else map.Add(key, "");
            }
            return map;
        }

        List<object> ReadList(int indent)
        {
            var list = new List<object>();
            while (Indent == indent && IsItem)
            {
                string text = lines[next].Substring(indent + 2);
                if (text.StartsWith("{") || !text.Contains(":"))
                {
                    list.Add(ValueOf(text));
                    next++;
                    continue;
                }
                lines[next] = new string(' ', indent + 2) + text;
                list.Add(IsItem ? ReadList(indent + 2) : (object)ReadMap(indent + 2));
            }
            return list;
        }

        static (string key, string text) Split(string pair)
        {
            int colon = (pair + " ").IndexOf(": ", StringComparison.Ordinal);
            if (colon < 0) throw new InvalidDataException($"no key: {pair}");
            return (pair.Substring(0, colon).Trim(' '), pair.Substring(colon + 1).Trim(' '));
        }

        static object ValueOf(string text)
        {
            if (text == "[]") return new List<object>();
            if (text[0] == '"') return Unquoted(text);
            if (text[0] == '{' && text.EndsWith("}"))
            {
                return text.Substring(1, text.Length - 2).Split(',').Select(Split)
                    .ToDictionary(pair => pair.key, pair => (object)pair.text);
            }
            if ("[]{}'&*!|>%@`#,".Contains(text[0]) || text.Contains(" #") ||
                (text + " ").Contains(": ") || (text + " ").StartsWith("- "))
                throw new InvalidDataException($"needs quotes: {text}");
            return text;
        }

        static string Unquoted(string text)
        {
            var plain = new StringBuilder();
            int at = 1;
            for (; at < text.Length && text[at] != '"'; at++)
            {
                if (text[at] != '\\')
                {
                    plain.Append(text[at]);
                    continue;
                }
                int simple = "\"\\nrt".IndexOf(text[++at]);
                if (simple >= 0)
                {
                    plain.Append("\"\\\n\r\t"[simple]);
                    continue;
                }
                int digits = text[at] == 'x' ? 2 : text[at] == 'u' ? 4 : text[at] == 'U' ? 8 : 0;
                if (digits == 0) throw new InvalidDataException($"unknown escape: {text}");
                int code = Convert.ToInt32(text.Substring(at + 1, digits), 16);
                plain.Append(code > 0xFFFF ? char.ConvertFromUtf32(code) : ((char)code).ToString());
                at += digits;
            }
            if (at != text.Length - 1) throw new InvalidDataException($"badly quoted: {text}");
            return plain.ToString();
        }
    }
}
