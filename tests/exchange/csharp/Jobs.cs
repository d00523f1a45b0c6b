namespace Arcwright.Tests
{
    using System;
    using System.Collections.Generic;
    using System.Globalization;
    using System.IO;
    using System.Linq;
    using StandIn;
    using UnityEngine;

    /// <summary>The commands that print. Harness.cs describes their rows.</summary>
    static class Jobs
    {
        public static void Flight(Stage stage, int steps)
        {
            ProjectileDesign design = ((ProjectileBase)stage.prefabs[0]).design;
            bool is2D = stage.prefabs[0] is Projectile2D;
            Ballistics body = design.ToBallistics(is2D, (float)design.timestep, design.wind);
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
            var ended = new HashSet<Mover>(); // a body stays until it has launched all that it will
            for (int step = 0; step <= steps; step++)
            {
                if (step > 0) PlayerLoop.FixedStep();
                foreach (Mover mover in Mover.Active)
                {
                    if (mover is ProjectileBase body && body.HasEnded && !ended.Add(body)) continue;
                    Vector3 p = mover.Position;
                    Quaternion q = mover.transform.rotation;
                    Print(stage.prefabs.FindIndex(each => each.DesignName == mover.DesignName),
                          mover.Serial, step, p.x, p.y, p.z, q.x, q.y, q.z, q.w, mover.Speed,
                          (mover as Aircraft)?.Health ?? 0);
                }
            }
        }

        // Of the prefab itself, as a game draws it before it fires.
        public static void Line(Stage stage, float seconds)
        {
            stage.BuildLevel();
            var shot = (ProjectileBase)stage.prefabs[0];
            Vector3 velocity = shot.LaunchVelocity;
            Transform item = shot.transform;
            var points = new List<Vector3>();
            bool hits = shot is Projectile2D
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
            bool is2D = stage.prefabs[0] is Projectile2D;
            Transform item = stage.prefabs[0].transform;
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
            PlayerLoop.DataPath = Path.GetDirectoryName(Path.GetFullPath(path));
            new GameObject("logger").AddComponent<TrackLogger>().fileName = Path.GetFileName(path);
            for (int step = 0; step <= steps; step++) PlayerLoop.FixedStep();
        }

        // Nine digits give a float back exactly.
        public static void Print(params double[] row) => Console.WriteLine(
            string.Join(",", row.Select(n => n.ToString("G9", CultureInfo.InvariantCulture))));
    }
}
