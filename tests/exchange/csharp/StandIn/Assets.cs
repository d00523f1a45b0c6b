// Loads exported prefabs, designs, materials and meshes, following their GUIDs as Unity does.
namespace StandIn
{
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using System.Globalization;
    using System.IO;
    using System.Linq;
    using System.Reflection;
    using UnityEngine;
    using Map = System.Collections.Generic.Dictionary<string, object>;
    using Object = UnityEngine.Object;

    /// <summary>
    /// Unity passes over a field that a script or an asset lacks, and over a reference that leads
    /// nowhere. That would hide a misspelling, so here each is an error.
    /// </summary>
    public sealed class Assets
    {
        // The serialised names of Unity's own properties, where they are not just those with "m_".
        static readonly Dictionary<string, string> Renamed = new Dictionary<string, string>
        {
            { "m_Material", "sharedMaterial" }, { "m_Mesh", "sharedMesh" },
            { "m_CollisionDetection", "collisionDetectionMode" }, { "m_SleepingMode", "sleepMode" }
        };

        readonly Dictionary<string, string> paths = new Dictionary<string, string>(); // by GUID
        readonly Dictionary<string, Dictionary<string, Object>> files =
            new Dictionary<string, Dictionary<string, Object>>(); // their objects, by id

        /// <summary>It indexes the .meta files under these.</summary>
        public Assets(params string[] folders)
        {
            foreach (string meta in folders.SelectMany(
                         each => Directory.GetFiles(each, "*.meta", SearchOption.AllDirectories)))
            {
                string guid = File.ReadLines(meta).First(line => line.StartsWith("guid: "));
                paths[guid.Substring(6)] = meta.Substring(0, meta.Length - ".meta".Length);
            }
        }

        public T Load<T>(string path) => ObjectsIn(path).Values.OfType<T>().First();

        Dictionary<string, Object> ObjectsIn(string path)
        {
            if (files.TryGetValue(path, out Dictionary<string, Object> objects)) return objects;
            objects = files[path] = new Dictionary<string, Object>();
            List<UnityYaml.Document> documents = UnityYaml.Read(path);
            foreach (UnityYaml.Document each in documents)
            {
                Object made = Create(each, objects);
                if (made != null) objects.Add(each.id, made);
            }
            foreach (var each in documents.Where(each => objects.ContainsKey(each.id)))
                Fill(objects[each.id], each.fields, objects);
            return objects;
        }

        // A game object comes before its components. What is only drawn is left out.
        Object Create(UnityYaml.Document saved, Dictionary<string, Object> objects)
        {
            if (saved.type == "GameObject")
                return new GameObject((string)saved.fields["m_Name"], false);
            if (saved.type == "MeshFilter" || saved.type == "MeshRenderer") return null;
            Type type = saved.type == "MonoBehaviour"
                ? Type.GetType("Arcwright." + Path.GetFileNameWithoutExtension(
                                   paths[(string)((Map)saved.fields["m_Script"])["guid"]]), true)
                : Type.GetType("UnityEngine." + saved.type, true);
            if (!type.IsSubclassOf(typeof(Component)))
                return (Object)Activator.CreateInstance(type);
            var owner = (GameObject)Resolve((Map)saved.fields["m_GameObject"], objects);
            return type == typeof(Transform)
                ? owner.transform
                : owner.Attach((Component)Activator.CreateInstance(type));
        }

        void Fill(Object target, Map fields, Dictionary<string, Object> objects)
        {
            if (target is MonoBehaviour || target is ScriptableObject)
            {
                Map own = fields.Where(pair => !pair.Key.StartsWith("m_"))
                    .ToDictionary(pair => pair.Key, pair => pair.Value);
                FillScript(target, own, objects);
                return;
            }
            foreach (KeyValuePair<string, object> field in fields)
            {
                if (!Renamed.TryGetValue(field.Key, out string name))
                    name = field.Key.Replace("m_", "");
                PropertyInfo property = target.GetType().GetProperty(
                    name, BindingFlags.Instance | BindingFlags.Public | BindingFlags.IgnoreCase);
                if (property == null || !property.CanWrite) continue;
                object node =
                    name == "Points" ? ((IList)((Map)field.Value)["m_Paths"])[0] : field.Value;
                property.SetValue(target, ValueOf(property.PropertyType, node, objects));
            }
            if (target is Mesh mesh) mesh.vertices = VerticesIn((Map)fields["m_VertexData"]);
            if (target is Transform child &&
                Resolve((Map)fields["m_Father"], objects) is Transform father)
                child.SetParent(father, false);
        }

        // A component may leave fields at their defaults.
        object FillScript(object target, Map fields, Dictionary<string, Object> objects)
        {
            Type type = target.GetType();
            List<FieldInfo> saved = Cloner.SavedFieldsOf(type).ToList();
            foreach (string key in fields.Keys.Except(saved.Select(field => field.Name)))
                throw new InvalidDataException($"the class lacks {type.Name}.{key}");
            foreach (FieldInfo field in saved)
            {
                if (fields.TryGetValue(field.Name, out object node))
                    field.SetValue(target, ValueOf(field.FieldType, node, objects));
                else if (!(target is MonoBehaviour))
                    throw new InvalidDataException($"the file lacks {type.Name}.{field.Name}");
            }
            return target;
        }

        object ValueOf(Type type, object node, Dictionary<string, Object> objects)
        {
            if (typeof(Object).IsAssignableFrom(type)) return Resolve((Map)node, objects);
            if (type == typeof(LayerMask))
                return (LayerMask)(int)uint.Parse((string)((Map)node)["m_Bits"]);
            if (node is List<object> items)
            {
                Type each = type.GetElementType() ?? type.GetGenericArguments()[0];
                Array array = Array.CreateInstance(each, items.Count);
                for (int i = 0; i < items.Count; i++)
                    array.SetValue(ValueOf(each, items[i], objects), i);
                if (type.IsArray) return array;
                return Activator.CreateInstance(type, new object[] { array });
            }
            if (node is Map fields)
                return FillScript(Activator.CreateInstance(type), fields, objects);

            var text = (string)node;
            if (type == typeof(bool) && (text == "0" || text == "1")) return text == "1";
            if (type.IsEnum &&
                (type.IsDefined(typeof(FlagsAttribute)) || Enum.IsDefined(type, int.Parse(text))))
                return Enum.ToObject(type, int.Parse(text));
            return Convert.ChangeType(text, type, CultureInfo.InvariantCulture);
        }

        Object Resolve(Map reference, Dictionary<string, Object> objects)
        {
            var id = (string)reference["fileID"];
            if (id == "0") return null;
            return reference.TryGetValue("guid", out object guid)
                ? ObjectsIn(paths[(string)guid])[id]
                : objects[id];
        }

        // Positions come first in each vertex.
        static Vector3[] VerticesIn(Map data)
        {
            var hex = (string)data["_typelessdata"];
            byte[] bytes = Enumerable.Range(0, hex.Length / 2)
                .Select(i => Convert.ToByte(hex.Substring(2 * i, 2), 16)).ToArray();
            int count = int.Parse((string)data["m_VertexCount"]), stride = bytes.Length / count;
            Func<int, float> at = offset => BitConverter.ToSingle(bytes, offset);
            return Enumerable.Range(0, count)
                .Select(i => new Vector3(at(i * stride), at(i * stride + 4), at(i * stride + 8)))
                .ToArray();
        }
    }
}
