// Writes the collision of the open scenes to a file that Arcwright reads. Use it for what a scene's
// own file doesn't give away: Terrain, binary assets and, in Play mode, a level that scripts build.
// It belongs in a folder named Editor, and needs Unity 2020.3 or later, or 2021.2 for a 2D level.
namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using System.Globalization;
    using System.IO;
    using System.Linq;
    using System.Text;
    using Unity.Collections;
    using UnityEditor;
    using UnityEngine;
    using UnityEngine.SceneManagement;

    public sealed class LevelExporter
    {
        const string Ending = ".collision.json";
        const int MostTerrainCells = 1024; // along a side

        readonly List<KeyValuePair<string, Component>> found =
            new List<KeyValuePair<string, Component>>();
        readonly List<string> colliders = new List<string>();
        readonly List<string> meshes = new List<string>();
        readonly List<string> unread = new List<string>();
        readonly Dictionary<Mesh, int> meshNumbers = new Dictionary<Mesh, int>();

        [MenuItem("Tools/Arcwright/Export Level Collision...")]
        public static void Export()
        {
            string name = SceneManager.GetActiveScene().name + Ending;
            string path = EditorUtility.SaveFilePanel("Export Level Collision", "", name, "json");
            if (path == "") return;
            if (!path.EndsWith(Ending, StringComparison.Ordinal))
                path = Path.ChangeExtension(path, Ending);
            File.WriteAllText(path, new LevelExporter().Describe());
        }

        string Describe()
        {
            Collect("", Enumerable.Range(0, SceneManager.sceneCount).Select(SceneManager.GetSceneAt)
                .Where(scene => scene.isLoaded).SelectMany(scene => scene.GetRootGameObjects())
                .Select(root => root.transform).ToList());
            bool is2D = found.Count(each => each.Value is Collider2D) * 2 > found.Count;
            foreach (KeyValuePair<string, Component> each in found)
            {
                if (each.Value is Collider2D != is2D)
                    LeaveOut(each.Key, "2D and 3D colliders don't meet", each.Value.transform);
                else if (is2D)
                    Add(each.Key, (Collider2D)each.Value);
                else
                    Add(each.Key, (Collider)each.Value);
            }
            IEnumerable<string> layerNames = Layers.Select(LayerMask.LayerToName).Select(Quoted);
            return "{\"format\": \"arcwright-collision\", \"version\": 1, " +
                   $"\"dimensions\": {(is2D ? 2 : 3)},\n" +
                   $"\"layerNames\": [{string.Join(", ", layerNames)}],\n" +
                   $"\"colliders\": {Lines(colliders)},\n\"unread\": {Lines(unread)},\n" +
                   $"\"meshes\": {Lines(meshes)}}}\n";
        }

        // The second "Crate" among siblings is "Crate (2)".
        void Collect(string above, List<Transform> siblings)
        {
            var taken = new HashSet<string>(siblings.Select(NameOf));
            var lastNumbers = new Dictionary<string, int>();
            foreach (Transform item in siblings)
            {
                string own = NameOf(item), name = own;
                if (!lastNumbers.ContainsKey(own))
                    lastNumbers[own] = 1;
                else
                    while (!taken.Add(name)) name = $"{own} ({++lastNumbers[own]})";
                if (!item.gameObject.activeInHierarchy) continue;
                IEnumerable<Component> live = item.GetComponents<Collider>()
                    .Where(each => each.enabled).Cast<Component>()
                    .Concat(item.GetComponents<Collider2D>().Where(each => each.enabled));
                foreach (Component each in live)
                    found.Add(new KeyValuePair<string, Component>(above + name, each));
                Collect(above + name + "/",
                        Enumerable.Range(0, item.childCount).Select(item.GetChild).ToList());
            }
        }

        void Add(string path, Collider collider)
        {
            Transform item = collider.transform;
            Vector3 scale = item.lossyScale;
            scale = new Vector3(Math.Abs(scale.x), Math.Abs(scale.y), Math.Abs(scale.z));
            Func<Vector3, Quaternion, Matrix4x4> placeAt = (centre, turn) =>
                Matrix4x4.TRS(item.TransformPoint(centre), turn, Vector3.one);
            string surface = SurfaceOf(path, collider);
            if (collider is BoxCollider box)
            {
                Add(surface, "box", placeAt(box.center, item.rotation), "\"size\": " +
                    List(Parts(Vector3.Scale(box.size, scale)).Select(Math.Abs)));
            }
            else if (collider is SphereCollider sphere)
            {
                Add(surface, "sphere", placeAt(sphere.center, item.rotation),
                    Round(sphere.radius * Parts(scale).Max(), 0));
            }
            else if (collider is CapsuleCollider capsule)
            {
                int axis = capsule.direction;
                Quaternion lay = Quaternion.Euler(axis == 2 ? 90 : 0, 0, axis == 0 ? 90 : 0);
                Add(surface, "capsule", placeAt(capsule.center, item.rotation * lay),
                    Round(capsule.radius * Math.Max(scale[(axis + 1) % 3], scale[(axis + 2) % 3]),
                          capsule.height * scale[axis]));
            }
            else if (collider is CharacterController walker)
            {
                Add(surface, "capsule", placeAt(walker.center, Quaternion.identity),
                    Round(walker.radius * Math.Max(scale.x, scale.z), walker.height * scale.y));
            }
            else if (collider is MeshCollider shaped)
            {
                if (shaped.sharedMesh == null) return;
                Add(surface, shaped.convex ? "hull" : "mesh", item.localToWorldMatrix,
                    $"\"mesh\": {NumberOf(shaped.sharedMesh)}");
            }
            else if (collider is TerrainCollider ground && ground.terrainData != null)
            {
                // Terrain is neither turned nor scaled with its object.
                Add(surface, "mesh", placeAt(Vector3.zero, Quaternion.identity),
                    $"\"mesh\": {NumberOf(path, ground.terrainData, item)}");
            }
            else
            {
                LeaveOut(path, $"A {collider.GetType().Name} is not exported", item);
            }
        }

        void Add(string path, Collider2D collider)
        {
#if UNITY_2021_2_OR_NEWER
            // These are the engine's own, so they have a tile's traced outline and a composite's.
            var group = new PhysicsShapeGroup2D();
            collider.GetShapes(group);
            string surface = SurfaceOf(path, collider);
            for (int i = 0; i < group.shapeCount; i++)
            {
                PhysicsShape2D shape = group.GetShape(i);
                List<Vector3> points = Enumerable.Range(0, shape.vertexCount).Select(vertex =>
                    group.localToWorldMatrix.MultiplyPoint3x4(group.GetShapeVertex(i, vertex)))
                    .ToList();
                bool isPolygon = shape.shapeType == PhysicsShapeType2D.Polygon;
                bool isChain = shape.shapeType == PhysicsShapeType2D.Edges;
                if (isPolygon || (isChain && shape.radius <= 0))
                {
                    Add(surface, isPolygon ? "polygon" : "polyline", Matrix4x4.identity,
                        "\"points\": " + List(points.SelectMany(point => Parts(point).Take(2))));
                }
                if (shape.radius <= 0) continue;
                if (isPolygon || points.Count == 1) points.Add(points[0]);
                for (int end = 1; end < points.Count; end++)
                {
                    Vector3 along = points[end] - points[end - 1];
                    float roll = (float)(Math.Atan2(-along.x, along.y) * 180 / Math.PI);
                    Add(surface, "capsule",
                        Matrix4x4.TRS(points[end] - along * 0.5f, Quaternion.Euler(0, 0, roll),
                                      Vector3.one),
                        Round(shape.radius, along.magnitude + 2 * shape.radius));
                }
            }
#else
            LeaveOut(path, "A 2D collider is exported from Unity 2021.2 on", collider.transform);
#endif
        }

        void Add(string surface, string shape, Matrix4x4 place, string values) =>
            colliders.Add($"{{{surface}, \"shape\": \"{shape}\", {Place(place)}, {values}}}");

        void LeaveOut(string path, string reason, Transform item) =>
            unread.Add($"{{\"name\": {Quoted(path)}, \"reason\": {Quoted(reason)}, " +
                       $"{Place(item.localToWorldMatrix)}}}");

        static string SurfaceOf(string path, Collider collider)
        {
            int layer = collider.gameObject.layer;
            int meets = MaskOf(other => !Physics.GetIgnoreLayerCollision(layer, other));
#if UNITY_2022_2_OR_NEWER
            meets = (meets | collider.includeLayers) & ~(int)collider.excludeLayers;
#endif
            var material = collider.sharedMaterial;
            string start = Common(path, collider.isTrigger, layer, meets);
            if (material == null) return start + Grip(0.6f, 0);
            return start + Grip(material.dynamicFriction, material.bounciness) +
                   $", \"frictionCombine\": {Mode(material.frictionCombine)}" +
                   $", \"restitutionCombine\": {Mode(material.bounceCombine)}";
        }

        static string SurfaceOf(string path, Collider2D collider)
        {
            int layer = collider.gameObject.layer;
            int meets = Physics2D.GetLayerCollisionMask(layer);
#if UNITY_2022_2_OR_NEWER
            meets = (meets | collider.includeLayers) & ~(int)collider.excludeLayers;
#endif
            return Common(path, collider.isTrigger, layer, meets) +
                   Grip(collider.friction, collider.bounciness);
        }

        // This way of reading works in Play mode too, for a mesh that is not marked as readable.
        int NumberOf(Mesh mesh)
        {
            if (meshNumbers.TryGetValue(mesh, out int known)) return known;
            using (Mesh.MeshDataArray all = MeshUtility.AcquireReadOnlyMeshData(mesh))
            using (var vertices = new NativeArray<Vector3>(all[0].vertexCount, Allocator.Temp))
            {
                all[0].GetVertices(vertices);
                var corners = new List<int>();
                for (int part = 0; part < all[0].subMeshCount; part++)
                {
                    var layout = all[0].GetSubMesh(part);
                    int sides = layout.topology == MeshTopology.Quads ? 4 : 3;
                    if (sides == 3 && layout.topology != MeshTopology.Triangles) continue;
                    using (var indices = new NativeArray<int>(layout.indexCount, Allocator.Temp))
                    {
                        all[0].GetIndices(indices, part);
                        for (int at = 0; at < indices.Length; at += sides)
                        {
                            for (int to = at + 2; to < at + sides; to++)
                                corners.AddRange(new[] { at, to - 1, to }.Select(i => indices[i]));
                        }
                    }
                }
                return meshNumbers[mesh] = AddMesh(vertices, corners);
            }
        }

        int NumberOf(string path, TerrainData terrain, Transform item)
        {
            int whole = terrain.heightmapResolution - 1;
            int cells = Math.Min(whole, MostTerrainCells), step = whole / cells;
            if (step > 1) LeaveOut(path, $"Terrain's detail beyond {cells} cells a side", item);
            if (terrain.treeInstanceCount > 0) LeaveOut(path, "Terrain's trees", item);
            float[,] heights = terrain.GetHeights(0, 0, whole + 1, whole + 1);
            bool[,] isSolid = terrain.GetHoles(0, 0, whole, whole);
            var vertices = new List<Vector3>();
            var corners = new List<int>();
            for (int z = 0; z <= cells; z++)
            {
                for (int x = 0; x <= cells; x++)
                {
                    int near = vertices.Count, far = near + cells + 1;
                    vertices.Add(Vector3.Scale(terrain.size, new Vector3(
                        (float)x / cells, heights[z * step, x * step], (float)z / cells)));
                    if (x < cells && z < cells && isSolid[z * step, x * step])
                        corners.AddRange(new[] { near, far, far + 1, near, far + 1, near + 1 });
                }
            }
            return AddMesh(vertices, corners);
        }

        int AddMesh(IEnumerable<Vector3> vertices, List<int> corners)
        {
            meshes.Add($"{{\"vertices\": {List(vertices.SelectMany(Parts))}, " +
                       $"\"triangles\": [{string.Join(",", corners)}]}}");
            return meshes.Count - 1;
        }

        static IEnumerable<int> Layers => Enumerable.Range(0, 32);
        static int MaskOf(Func<int, bool> has) =>
            Layers.Where(has).Aggregate(0, (a, b) => a | 1 << b);
        static string NameOf(Transform item) =>
            item.name == "" ? "GameObject" : item.name.Replace('/', '_');
        static IEnumerable<float> Parts(Vector3 v) => new[] { v.x, v.y, v.z };

        static string Common(string path, bool isTrigger, int layer, int meets) =>
            $"\"name\": {Quoted(path)}, \"trigger\": {(isTrigger ? "true" : "false")}, " +
            $"\"layers\": {1u << layer}, \"collidesWith\": {unchecked((uint)meets)}";
        static string Grip(float friction, float bounciness) =>
            $", \"friction\": {Text(friction)}, \"restitution\": {Text(bounciness)}";
        static string Mode(Enum combine) => Quoted(combine.ToString().ToLowerInvariant());
        static string Round(float radius, float height) =>
            $"\"radius\": {Text(Math.Abs(radius))}, \"height\": {Text(Math.Abs(height))}";
        static string Place(Matrix4x4 place) => "\"transform\": " +
            List(Enumerable.Range(0, 12).Select(i => place[i % 3, i / 3]));

        // JSON has no word for what is not a number.
        static string Text(float number) => float.IsNaN(number) || float.IsInfinity(number)
            ? "0"
            : number.ToString("R", CultureInfo.InvariantCulture);
        static string List(IEnumerable<float> numbers) =>
            "[" + string.Join(",", numbers.Select(Text)) + "]";
        static string Lines(List<string> items) => "[\n" + string.Join(",\n", items) + "\n]";

        static string Quoted(string text)
        {
            var quoted = new StringBuilder("\"");
            foreach (char letter in text)
            {
                if (letter < ' ' || letter == '"' || letter == '\\')
                    quoted.Append("\\u").Append(((int)letter).ToString("x4"));
                else
                    quoted.Append(letter);
            }
            return quoted.Append('"').ToString();
        }
    }
}
