using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Arcwright.Tests
{
    /// <summary>An asset, and its object in the game.</summary>
    sealed class Actor
    {
        public Design design;
        public bool is2D;
        public Mover mover; // in the scene that is loaded

        public ProjectileDesign Projectile => design as ProjectileDesign ??
            throw new InvalidOperationException($"{design.designName} is no projectile");
    }

    /// <summary>What the commands have set up. Each job loads it as a fresh scene.</summary>
    sealed class Stage
    {
        public readonly List<Actor> actors = new List<Actor>();
        readonly List<Action> obstacles = new List<Action>();

        public Actor Last =>
            actors.LastOrDefault() ?? throw new InvalidOperationException("no asset was added");

        public void AddSphere(Vector3 centre, float radius) =>
            obstacles.Add(() => CreateSphere(centre, radius));

        public void AddFlatSided(string kind, Vector3 centre, Double3 angles, Vector3 size) =>
            obstacles.Add(() => CreateFlatSided(kind, centre, angles, size));

        public void Load()
        {
            foreach (Action create in obstacles) create();
            foreach (Actor actor in actors) actor.mover = AddMover(new GameObject("actor"), actor);
            PlayerLoop.Start();
        }

        static void CreateSphere(Vector3 centre, float radius)
        {
            var item = new GameObject("sphere");
            item.transform.position = centre;
            item.AddComponent<SphereCollider>().radius = radius;
            item.AddComponent<CircleCollider2D>().radius = radius;
        }

        // In 2D it is turned only about z, and is endless along z.
        static void CreateFlatSided(string kind, Vector3 centre, Double3 angles, Vector3 size)
        {
            Shape solid = Shape.At(centre, angles);
            Shape flat = Shape.At((Vector2)centre, new Double3(0, 0, angles.z));
            solid.isPlane = flat.isPlane = kind == "plane";
            solid.halfSize = flat.halfSize = size.ToDouble3() / 2;
            flat.halfSize.z = 1e9;

            var item = new GameObject(kind);
            item.AddComponent<BoxCollider>().Shape = solid;
            item.AddComponent<BoxCollider2D>().Shape = flat;
        }

        static Mover AddMover(GameObject item, Actor actor)
        {
            if (actor.design is AircraftDesign)
            {
                var aircraft = item.AddComponent<Aircraft>();
                aircraft.design = (AircraftDesign)actor.design;
                return aircraft;
            }
            if (actor.design is MissileDesign)
            {
                var missile = item.AddComponent<Missile>();
                missile.design = (MissileDesign)actor.design;
                return missile;
            }
            var projectile = (ProjectileBase)item.AddComponent(
                actor.is2D ? typeof(Projectile2D) : typeof(Projectile));
            projectile.design = actor.Projectile;
            return projectile;
        }
    }
}
