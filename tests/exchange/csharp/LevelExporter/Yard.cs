// Runs the level exporter on a small scene. Its arguments are 2d or 3d, and the file to choose.
namespace Arcwright.Tests
{
    using System.Globalization;
    using UnityEditor;
    using UnityEngine;
    using UnityEngine.SceneManagement;

    static class Yard
    {
        static void Main(string[] arguments)
        {
            var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
            culture.NumberFormat.NumberDecimalSeparator = ",";
            CultureInfo.CurrentCulture = culture;
            if (arguments[0] == "2d") BuildFlat(); else BuildSolid();
            EditorUtility.chosenPath = arguments[1];
            LevelExporter.Export();
        }

        static GameObject Place(string name, float x, float y, GameObject parent = null)
        {
            var item = new GameObject(name);
            item.transform.localPosition = new Vector3(x, y, 0);
            item.transform.parent = parent?.transform;
            if (parent == null) SceneManager.roots.Add(item);
            else parent.transform.children.Add(item.transform);
            return item;
        }

        static void BuildSolid()
        {
            GameObject stack = Place("A \"stack\"\\", 10, 0);
            stack.transform.localScale = new Vector3(2, 3, 2);
            Place("Crate", 0, 0.5f, stack).Add(new BoxCollider
            {
                excludeLayers = 2,
                sharedMaterial = new PhysicsMaterial
                    { bounciness = 0.25f, bounceCombine = PhysicsMaterialCombine.Maximum }
            }).gameObject.layer = 4;
            Place("Crate", 2, 0, stack).Add(new SphereCollider { radius = 0.5f });
            Place("Log", 20, 1)
                .Add(new CapsuleCollider { radius = 0.5f, height = 6, direction = 0 });
            Place("Goal", 30, 0).Add(new BoxCollider { isTrigger = true });
            Place("Hidden", 30, 0).Add(new BoxCollider()).gameObject.activeInHierarchy = false;
            Place("Wheel", 35, 0).Add(new WheelCollider());
            Place("Ramp", 40, 0).Add(new MeshCollider { sharedMesh = new Mesh
            {
                points = new[] { new Vector3(0, 0, -1), new Vector3(0, 0, 1),
                                 new Vector3(2, 1, 1), new Vector3(2, 1, -1) },
                quads = new[] { 0, 1, 2, 3 }
            } });
            Place("Hill", 50, 1).Add(new TerrainCollider { terrainData = new TerrainData
            {
                size = new Vector3(8, 10, 4),
                heights = new[,] { { 0, 0.2f, 0.4f }, { 0, 0.2f, 0.4f }, { 0, 0.2f, 0.4f } },
                isSolid = new[,] { { true, true }, { false, true } }
            } });
        }

        static void BuildFlat()
        {
            Place("Ledge", 10, 1).Add(new Collider2D { shapes = new[]
            {
                ShapeOf(PhysicsShapeType2D.Polygon, 0, 0, 0, 2, 0, 2, 1),
                ShapeOf(PhysicsShapeType2D.Circle, 0.5f, 5, 0),
                ShapeOf(PhysicsShapeType2D.Capsule, 0.25f, 7, 0, 9, 0),
                ShapeOf(PhysicsShapeType2D.Edges, 0, 10, 0, 12, 2)
            } });
        }

        static PhysicsShape2D ShapeOf(PhysicsShapeType2D type, float radius, params float[] parts)
        {
            var points = new Vector2[parts.Length / 2];
            for (int i = 0; i < points.Length; i++)
                points[i] = new Vector2(parts[2 * i], parts[2 * i + 1]);
            return new PhysicsShape2D { shapeType = type, radius = radius, points = points };
        }
    }
}
