// A stand-in for what the level exporter uses of Unity, with the true signatures. Unlike the
// runtime's, it has a hierarchy and scale, and no physics.
namespace UnityEngine
{
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using System.Linq;
    using Unity.Collections;

    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) { this.x = x; this.y = y; }

        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }

        public static Vector3 zero => new Vector3(0, 0, 0);
        public static Vector3 one => new Vector3(1, 1, 1);
        public float this[int axis] => axis == 0 ? x : axis == 1 ? y : z;
        public float magnitude => (float)Math.Sqrt(x * x + y * y + z * z);

        public static Vector3 Scale(Vector3 a, Vector3 b) =>
            new Vector3(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 operator +(Vector3 a, Vector3 b) =>
            new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + b * -1;
        public static Vector3 operator *(Vector3 a, float d) => Scale(a, new Vector3(d, d, d));
    }

    // Kept as the rotation that it does.
    public struct Quaternion
    {
        Func<Vector3, Vector3> turn;

        public static Quaternion identity => new Quaternion { turn = v => v };
        public static Quaternion Euler(float x, float y, float z) =>
            About(1, y) * About(0, x) * About(2, z);
        public static Quaternion operator *(Quaternion a, Quaternion b) =>
            new Quaternion { turn = v => a * (b * v) };
        public static Vector3 operator *(Quaternion q, Vector3 v) => q.turn(v);

        static Quaternion About(int axis, float degrees) => new Quaternion
        {
            turn = v =>
            {
                double angle = degrees * Math.PI / 180;
                double cos = Math.Cos(angle), sin = Math.Sin(angle);
                int a = (axis + 1) % 3, b = (axis + 2) % 3;
                float[] parts = { v.x, v.y, v.z };
                parts[a] = (float)(v[a] * cos - v[b] * sin);
                parts[b] = (float)(v[a] * sin + v[b] * cos);
                return new Vector3(parts[0], parts[1], parts[2]);
            }
        };
    }

    public struct Matrix4x4
    {
        Func<Vector3, Vector3> map;

        public static Matrix4x4 identity => new Matrix4x4 { map = v => v };
        public float this[int row, int column] =>
            map(new Vector3(column == 0 ? 1 : 0, column == 1 ? 1 : 0, column == 2 ? 1 : 0))[row] -
            (column == 3 ? 0 : map(Vector3.zero)[row]);

        public static Matrix4x4 TRS(Vector3 position, Quaternion rotation, Vector3 scale) =>
            new Matrix4x4 { map = v => position + rotation * Vector3.Scale(v, scale) };
        public static Matrix4x4 operator *(Matrix4x4 a, Matrix4x4 b) =>
            new Matrix4x4 { map = v => a.map(b.map(v)) };
        public Vector3 MultiplyPoint3x4(Vector3 point) => map(point);
    }

    public struct LayerMask
    {
        int bits;

        public static implicit operator int(LayerMask mask) => mask.bits;
        public static implicit operator LayerMask(int bits) => new LayerMask { bits = bits };
        public static string LayerToName(int layer) => layer == 4 ? "Water" : "";
    }

    public sealed class GameObject
    {
        internal readonly List<Component> components = new List<Component>();

        public GameObject(string name) { this.name = name; transform = Add(new Transform()); }

        public string name { get; }
        public int layer { get; set; }
        public bool activeInHierarchy { get; set; } = true;
        public Transform transform { get; }

        internal T Add<T>(T component) where T : Component
        {
            component.gameObject = this;
            components.Add(component);
            return component;
        }
    }

    public class Component
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public string name => gameObject.name;

        public T[] GetComponents<T>() => gameObject.components.OfType<T>().ToArray();
    }

    public class Transform : Component
    {
        internal readonly List<Transform> children = new List<Transform>();
        internal Transform parent;
        public Vector3 localPosition, localScale = Vector3.one;
        public Quaternion localRotation = Quaternion.identity;

        public int childCount => children.Count;
        public Quaternion rotation => (parent?.rotation ?? Quaternion.identity) * localRotation;
        public Vector3 lossyScale => Vector3.Scale(parent?.lossyScale ?? Vector3.one, localScale);
        public Matrix4x4 localToWorldMatrix =>
            (parent?.localToWorldMatrix ?? Matrix4x4.identity) *
            Matrix4x4.TRS(localPosition, localRotation, localScale);

        public Transform GetChild(int index) => children[index];
        public Vector3 TransformPoint(Vector3 point) => localToWorldMatrix.MultiplyPoint3x4(point);
    }

    public enum PhysicsMaterialCombine { Average, Multiply, Minimum, Maximum }
    public enum MeshTopology { Triangles = 0, Quads = 2, Lines = 3 }
    public enum PhysicsShapeType2D { Circle, Capsule, Polygon, Edges }

    public class PhysicsMaterial
    {
        public float dynamicFriction, bounciness;
        public PhysicsMaterialCombine frictionCombine, bounceCombine;
    }

    public class Collider : Component
    {
        public bool enabled = true, isTrigger;
        public LayerMask includeLayers, excludeLayers;
        public PhysicsMaterial sharedMaterial;
    }

    public class BoxCollider : Collider { public Vector3 center, size = Vector3.one; }
    public class SphereCollider : Collider { public Vector3 center; public float radius; }
    public class MeshCollider : Collider { public Mesh sharedMesh; public bool convex; }
    public class TerrainCollider : Collider { public TerrainData terrainData; }
    public class WheelCollider : Collider { }

    public class CharacterController : Collider
    {
        public Vector3 center;
        public float radius, height;
    }

    public class CapsuleCollider : Collider
    {
        public Vector3 center;
        public float radius, height;
        public int direction;
    }

    public sealed class TerrainData
    {
        internal float[,] heights;
        internal bool[,] isSolid;
        public Vector3 size;
        public int treeInstanceCount;

        public int heightmapResolution => heights.GetLength(0);

        public float[,] GetHeights(int xBase, int yBase, int width, int height) => heights;
        public bool[,] GetHoles(int xBase, int yBase, int width, int height) => isSolid;
    }

    public sealed class Mesh
    {
        internal Vector3[] points;
        internal int[] quads;

        public struct MeshDataArray : IDisposable
        {
            internal Mesh mesh;

            public MeshData this[int index] => new MeshData { mesh = mesh };
            public void Dispose() { }
        }

        public struct MeshData
        {
            internal Mesh mesh;

            public int vertexCount => mesh.points.Length;
            public int subMeshCount => 1;

            public Rendering.SubMeshDescriptor GetSubMesh(int index) =>
                new Rendering.SubMeshDescriptor
                    { topology = MeshTopology.Quads, indexCount = mesh.quads.Length };
            public void GetVertices(NativeArray<Vector3> into) => mesh.points.CopyTo(into.items, 0);
            public void GetIndices(NativeArray<int> into, int submesh,
                                   bool applyBaseVertex = true) =>
                mesh.quads.CopyTo(into.items, 0);
        }
    }

    public struct PhysicsShape2D
    {
        internal Vector2[] points;
        public PhysicsShapeType2D shapeType;
        public float radius;

        public int vertexCount => points.Length;
    }

    public class PhysicsShapeGroup2D
    {
        internal PhysicsShape2D[] shapes;
        public Matrix4x4 localToWorldMatrix;

        public int shapeCount => shapes.Length;

        public PhysicsShape2D GetShape(int index) => shapes[index];
        public Vector2 GetShapeVertex(int shape, int vertex) => shapes[shape].points[vertex];
    }

    public class Collider2D : Component
    {
        internal PhysicsShape2D[] shapes;
        public bool enabled = true, isTrigger;
        public LayerMask includeLayers, excludeLayers;
        public float friction = 0.4f, bounciness;

        public int GetShapes(PhysicsShapeGroup2D group)
        {
            group.shapes = shapes;
            group.localToWorldMatrix = transform.localToWorldMatrix;
            return shapes.Length;
        }
    }

    public class Physics
    {
        public static bool GetIgnoreLayerCollision(int layer1, int layer2) => layer1 + layer2 == 35;
    }

    public class Physics2D
    {
        public static int GetLayerCollisionMask(int layer) => -1;
    }
}

namespace UnityEngine.Rendering
{
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using System.Linq;
    using Unity.Collections;

    public struct SubMeshDescriptor { public MeshTopology topology; public int indexCount; }
}

namespace UnityEngine.SceneManagement
{
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using System.Linq;
    using Unity.Collections;

    public struct Scene
    {
        public string name => "Yard";
        public bool isLoaded => true;

        public GameObject[] GetRootGameObjects() => SceneManager.roots.ToArray();
    }

    public class SceneManager
    {
        internal static readonly List<GameObject> roots = new List<GameObject>();

        public static int sceneCount => 1;

        public static Scene GetActiveScene() => new Scene();
        public static Scene GetSceneAt(int index) => new Scene();
    }
}

namespace Unity.Collections
{
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using System.Linq;
    using UnityEngine;

    public enum Allocator { Temp }

    public struct NativeArray<T> : IDisposable, IEnumerable<T> where T : struct
    {
        internal readonly T[] items;

        public NativeArray(int length, Allocator allocator) { items = new T[length]; }

        public int Length => items.Length;
        public T this[int index] => items[index];

        public void Dispose() { }
        public IEnumerator<T> GetEnumerator() => items.AsEnumerable().GetEnumerator();
        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
    }
}

namespace UnityEditor
{
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using System.Linq;
    using Unity.Collections;
    using UnityEngine;

    [AttributeUsage(AttributeTargets.Method)]
    public sealed class MenuItem : Attribute
    {
        public MenuItem(string itemName) { }
    }

    public class EditorUtility
    {
        internal static string chosenPath;

        public static string SaveFilePanel(string title, string directory, string defaultName,
                                           string extension) => chosenPath;
    }

    public class MeshUtility
    {
        public static Mesh.MeshDataArray AcquireReadOnlyMeshData(Mesh mesh) =>
            new Mesh.MeshDataArray { mesh = mesh };
    }
}
