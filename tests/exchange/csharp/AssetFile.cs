using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Reflection;
using Map = System.Collections.Generic.Dictionary<string, object>;

namespace Arcwright.Tests
{
    /// <summary>
    /// Loads an exported design. Unity passes over a field that the class or the file lacks, which
    /// would hide a misspelling, so here either is an error.
    /// </summary>
    static class AssetFile
    {
        const string AssemblyPrefix = "Assembly-CSharp::";

        public static Design Load(string path)
        {
            var fields = As<Map>(Take(UnityYaml.Read(path), "MonoBehaviour", "the file"), "it");
            var id = As<string>(Take(fields, "m_EditorClassIdentifier", "the file"), "its class");
            Type type = id.StartsWith(AssemblyPrefix)
                ? Type.GetType(id.Substring(AssemblyPrefix.Length))
                : null;
            if (type == null || !type.IsSubclassOf(typeof(Design)))
                throw new InvalidDataException($"{id} is no design");
            Map own = fields.Where(pair => !pair.Key.StartsWith("m_"))
                .ToDictionary(pair => pair.Key, pair => pair.Value);
            return (Design)Fill(type, own, type.Name);
        }

        static object Fill(Type type, Map fields, string where)
        {
            object filled = Activator.CreateInstance(type);
            foreach (FieldInfo field in type.GetFields(BindingFlags.Instance | BindingFlags.Public))
            {
                object node = Take(fields, field.Name, where);
                field.SetValue(filled, ValueOf(field.FieldType, node, $"{where}.{field.Name}"));
            }
            if (fields.Count > 0)
                throw new InvalidDataException($"the class lacks {where}.{fields.Keys.First()}");
            return filled;
        }

        static object ValueOf(Type type, object node, string where)
        {
            if (type.IsSubclassOf(typeof(UnityEngine.Object)))
            {
                Take(As<Map>(node, where), "fileID", where);
                return null;
            }
            if (type.IsArray)
            {
                var items = As<List<object>>(node, where);
                Array array = Array.CreateInstance(type.GetElementType(), items.Count);
                for (int i = 0; i < items.Count; i++)
                    array.SetValue(ValueOf(type.GetElementType(), items[i], $"{where}[{i}]"), i);
                return array;
            }
            if (!type.IsPrimitive && !type.IsEnum && type != typeof(string))
                return Fill(type, As<Map>(node, where), where);

            var text = As<string>(node, where);
            if (type == typeof(bool) && (text == "0" || text == "1")) return text == "1";
            if (type.IsEnum && Enum.IsDefined(type, int.Parse(text)))
                return Enum.ToObject(type, int.Parse(text));
            if (type == typeof(bool) || type.IsEnum)
                throw new InvalidDataException($"{where} can't be {text}");
            return Convert.ChangeType(text, type, CultureInfo.InvariantCulture);
        }

        static object Take(Map fields, string key, string where)
        {
            if (!fields.TryGetValue(key, out object node))
                throw new InvalidDataException($"the file lacks {where}.{key}");
            fields.Remove(key);
            return node;
        }

        static T As<T>(object node, string where) where T : class =>
            node as T ?? throw new InvalidDataException($"{where} has the wrong form");
    }
}
