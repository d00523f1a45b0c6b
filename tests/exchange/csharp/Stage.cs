namespace Arcwright.Tests
{
    using System;
    using System.Collections.Generic;
    using StandIn;
    using UnityEngine;
    using Object = UnityEngine.Object;

    /// <summary>What the commands have set up. Each job loads it as a fresh scene.</summary>
    sealed class Stage
    {
        public readonly Assets assets;
        public readonly List<Mover> prefabs = new List<Mover>();
        public readonly List<Vector3> corners = new List<Vector3>();
        readonly List<Action> obstacles = new List<Action>();

        public Stage(Assets assets)
        {
            this.assets = assets;
        }

        // Each obstacle is there for both physics. In 2D it is turned only about z.
        public static GameObject Sphere(Vector3 centre, Vector3 angles, Vector3 radii)
        {
            GameObject item = At(centre, angles);
            item.AddComponent<SphereCollider>().radius = radii.x;
            item.AddComponent<CircleCollider2D>().radius = radii.x;
            return item;
        }

        public static GameObject Box(Vector3 centre, Vector3 angles, Vector3 size)
        {
            GameObject item = At(centre, angles), flat = At(centre, Vector3.forward * angles.z);
            item.AddComponent<BoxCollider>().size = size;
            flat.AddComponent<BoxCollider2D>().size = size;
            flat.transform.SetParent(item.transform, true);
            return item;
        }

        public static GameObject Plane(Vector3 centre, Vector3 angles, Vector3 size)
        {
            BoxCollider2D slab =
                At(centre, Vector3.forward * angles.z).AddComponent<BoxCollider2D>();
            slab.size = new Vector2(4096, 64);
            slab.offset = new Vector2(0, -32);
            return At(centre, angles).AddComponent<PlaneCollider>().gameObject;
        }

        public static GameObject At(Vector3 position, Vector3 angles)
        {
            var item = new GameObject("object");
            item.transform.SetPositionAndRotation(position, Quaternion.Euler(angles));
            return item;
        }

        public void Add(Func<Vector3, Vector3, Vector3, GameObject> kind, Vector3 centre,
                        Vector3 angles, Vector3 size) =>
            obstacles.Add(() => kind(centre, angles, size));

        public void BuildLevel()
        {
            foreach (Action create in obstacles) create();
            if (corners.Count == 0) return;
            new GameObject("terrain").AddComponent<MeshCollider>().sharedMesh =
                new Mesh { vertices = corners.ToArray() };
        }

        /// <summary>The level, and all that the editor starts by itself.</summary>
        public void Load()
        {
            BuildLevel();
            foreach (Mover prefab in prefabs)
            {
                ProjectileDesign body = (prefab as ProjectileBase)?.design;
                ShotDesign shot = body ?? (ShotDesign)(prefab as Missile)?.design;
                if (shot != null && shot.HasLauncher) continue;
                if (body == null || (body.burstCount == 1 && body.launchDelay == 0))
                {
                    Object.Instantiate(prefab);
                    continue;
                }
                Weapon weapon = new GameObject("weapon").AddComponent<Weapon>();
                weapon.shot = prefab;
                weapon.muzzle = prefab.transform;
                weapon.Fire();
            }
            PlayerLoop.Start();
        }
    }
}
