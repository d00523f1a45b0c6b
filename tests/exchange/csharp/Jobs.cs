using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using UnityEngine;

namespace Arcwright.Tests
{
    /// <summary>The commands that print. Harness.cs describes their rows.</summary>
    static class Jobs
    {
        public static void Flight(Actor actor, int steps)
        {
            ProjectileDesign design = actor.Projectile;
            Ballistics body =
                design.ToBallistics(actor.is2D, (float)design.timestep, design.wind);
            bool moves = design.bodyType != ProjectileDesign.BodyType.Static;
            Float3 position = design.InPlane(design.position).ToFloat3();
            Float3 velocity = design.Unfrozen(moves ? design.velocity : Vector3.zero).ToFloat3();
            for (int step = 0; step <= steps; step++)
            {
                Print(step, position.x, position.y, position.z, velocity.x, velocity.y, velocity.z);
                Kick kick = step == 0 ? design.Kick : default(Kick);
                if (moves) body.Step(ref position, ref velocity, kick);
            }
        }

        public static void Run(Stage stage, int steps)
        {
            stage.Load();
            for (int step = 0; step <= steps; step++)
            {
                if (step > 0) PlayerLoop.FixedStep();
                for (int index = 0; index < stage.actors.Count; index++)
                {
                    Mover mover = stage.actors[index].mover;
                    Vector3 p = PhysicsPose.PositionOf(mover.transform);
                    Quaternion q = PhysicsPose.RotationOf(mover.transform);
                    Print(index, step, p.x, p.y, p.z, q.x, q.y, q.z, q.w, mover.Speed);
                }
            }
        }

        public static void OnPrefab(Actor actor)
        {
            var item = new GameObject("prefab");
            var body = item.AddComponent<Rigidbody>();
            body.isKinematic = true;
            body.collisionDetectionMode = CollisionDetectionMode.Continuous;
            var box = item.AddComponent<BoxCollider>();
            box.Shape = Shape.At(Vector3.zero, new Double3(0, 0, 0));
            box.enabled = false;
            item.AddComponent<Projectile>().design = actor.Projectile;
            PlayerLoop.FixedStep();
            Print(body.GetComponentsInChildren<Collider>().Length, box.enabled ? 1 : 0,
                  body.isKinematic ? 1 : 0, (int)body.collisionDetectionMode);
        }

        public static void Line(Stage stage, float seconds)
        {
            Vector3 velocity = stage.Last.Projectile.LaunchVelocity;
            stage.Load();
            Transform item = stage.Last.mover.transform;
            var points = new List<Vector3>();
            bool hits = stage.Last.is2D
                ? item.GetComponent<Rigidbody2D>().PredictTrajectory(
                    item.position, velocity, points, out RaycastHit2D flatHit, seconds)
                : item.GetComponent<Rigidbody>().PredictTrajectory(
                    item.position, velocity, points, out RaycastHit hit, seconds);
            for (int step = 0; step < points.Count; step++)
            {
                Vector3 p = points[step];
                Print(step, p.x, p.y, p.z, hits && step == points.Count - 1 ? 1 : 0);
            }
        }

        public static void AimAt(Stage stage, Aim aim, Vector3 target, Vector3 targetVelocity)
        {
            bool is2D = stage.Last.is2D;
            stage.Load();
            Transform item = stage.Last.mover.transform;
            if (is2D && item.GetComponent<Rigidbody2D>().TryAim(
                    item.position, target, targetVelocity, aim, out Vector2 flat, out float took))
                Print(flat.x, flat.y, 0, took);
            if (!is2D && item.GetComponent<Rigidbody>().TryAim(
                    item.position, target, targetVelocity, aim, out Vector3 v, out float time))
                Print(v.x, v.y, v.z, time);
        }

        // The logger writes before each step, so the last row needs one step more.
        public static void Log(Stage stage, int steps, string path)
        {
            stage.Load();
            Application.persistentDataPath = Path.GetDirectoryName(Path.GetFullPath(path));
            new GameObject("logger").AddComponent<TrackLogger>().fileName = Path.GetFileName(path);
            for (int step = 0; step <= steps; step++) PlayerLoop.FixedStep();
        }

        // Nine digits give a float back exactly.
        static void Print(params double[] row) => Console.WriteLine(
            string.Join(",", row.Select(n => n.ToString("G9", CultureInfo.InvariantCulture))));
    }
}
