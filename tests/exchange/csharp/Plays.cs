namespace Arcwright.Tests
{
    using System;
    using System.Collections.Generic;
    using StandIn;
    using UnityEngine;
    using UnityEngine.Events;
    using static Arcwright.Tests.Jobs;
    using Object = UnityEngine.Object;

    /// <summary>Something of the game's own that can be hurt.</summary>
    sealed class Dummy : MonoBehaviour, IDamageable
    {
        public double Taken { get; private set; }

        public void TakeDamage(Damage damage) => Taken += damage.amount;
    }

    /// <summary>What a game does with the first prefab. Each says what it prints.</summary>
    static class Plays
    {
        static readonly Vector3 MuzzlePlace = new Vector3(5, 20, 0);

        /// <summary>
        /// Where it is a second after it left a muzzle at (5, 20, 0), turned by (-20, 70, 0) or in
        /// 2D by 110: spawned there, moved there afterwards, and launched again from a pool.
        /// </summary>
        public static void FromAMuzzle(Stage stage)
        {
            Mover prefab = stage.prefabs[0];
            bool is2D = prefab.TryGetComponent(out Rigidbody2D _);
            Quaternion aim =
                Quaternion.Euler(is2D ? new Vector3(0, 0, 110) : new Vector3(-20, 70, 0));
            Mover shot = Object.Instantiate(prefab, MuzzlePlace, aim);
            PrintAfter(50, shot);
            shot.gameObject.SetActive(false);

            shot = Object.Instantiate(prefab);
            PlayerLoop.Start();
            shot.transform.SetPositionAndRotation(MuzzlePlace, aim);
            PrintAfter(50, shot);

            shot.gameObject.SetActive(false);
            shot.transform.SetPositionAndRotation(MuzzlePlace, aim);
            shot.gameObject.SetActive(true);
            (shot as ProjectileBase)?.Launch();
            (shot as Missile)?.Launch();
            (shot as Aircraft)?.Restart(MuzzlePlace, aim);
            PrintAfter(50, shot);
        }

        /// <summary>
        /// On an object of the game's, with a box that is off as it is held, continuous detection
        /// and a spin limit of 50: colliders,boxEnabled,isKinematic,detection,limit,layer,sleep.
        /// Then, on an empty object, the colliders that it has built, and x,y,z a second later.
        /// </summary>
        public static void OnOwnObjects(Stage stage)
        {
            ProjectileDesign design = ((Projectile)stage.prefabs[0]).design;
            var item = new GameObject("held") { layer = 9 };
            Rigidbody body = item.AddComponent<Rigidbody>();
            body.isKinematic = true;
            body.collisionDetectionMode = CollisionDetectionMode.Continuous;
            body.maxAngularVelocity = 50;
            BoxCollider box = item.AddComponent<BoxCollider>();
            box.enabled = false;
            item.AddComponent<Projectile>().design = design;
            Run(1);
            Print(body.GetComponentsInChildren<Collider>().Length, box.enabled ? 1 : 0,
                  body.isKinematic ? 1 : 0, (int)body.collisionDetectionMode,
                  body.maxAngularVelocity, item.layer, body.sleepThreshold);

            Projectile bare = new GameObject("bare").AddComponent<Projectile>();
            bare.design = design;
            bare.startAtDesign = true;
            Run(1);
            Print(bare.GetComponentsInChildren<Collider>().Length);
            PrintAfter(49, bare);
        }

        /// <summary>
        /// Where it ends if its collider is a trigger, and how many movers are left.
        /// </summary>
        public static void AsATrigger(Stage stage)
        {
            stage.prefabs[0].GetComponent<Collider>().isTrigger = true;
            ((Projectile)Object.Instantiate(stage.prefabs[0])).ended.AddListener(PrintVector);
            Run(300);
            Print(Mover.Active.Count);
        }

        /// <summary>The way that its look points after a second, and its velocity.</summary>
        public static void Facing(Stage stage)
        {
            var shot = (ProjectileBase)Object.Instantiate(stage.prefabs[0]);
            Run(50);
            PrintVector(shot is Projectile2D ? shot.look.right : shot.look.forward);
            PrintVector(shot.Velocity);
        }

        /// <summary>
        /// Two volleys, the second after a hold of 0.3 s, from inside a shooter that moves at 3 m/s
        /// along x. Each shot's serial,step,vx,vy,vz, and then the collisions that there were.
        /// </summary>
        public static void TwoVolleys(Stage stage)
        {
            Transform prefab = stage.prefabs[0].transform;
            GameObject shooter = Stage.Box(prefab.position, Vector3.zero, Vector3.one * 2);
            Rigidbody body = shooter.AddComponent<Rigidbody>();
            body.useGravity = false;
            body.AddForce(new Vector3(3, 0, 0), ForceMode.VelocityChange);
            Weapon weapon = Stage.At(prefab.position, Vector3.zero).AddComponent<Weapon>();
            weapon.transform.rotation = prefab.rotation;
            weapon.transform.SetParent(shooter.transform, true);
            weapon.shot = stage.prefabs[0];
            int step = 0;
            weapon.fired.AddListener(
                shot =>
                    Print(shot.Serial, step, shot.Velocity.x, shot.Velocity.y, shot.Velocity.z));
            for (; step < 40; step++)
            {
                if (step == 1) weapon.Fire();
                if (step == 20) weapon.Fire(0.3f);
                PlayerLoop.FixedStep();
            }
            Print(PlayerLoop.Collisions);
        }

        /// <summary>
        /// What dummies take, each a ball of 0.3 m: at (2, 1, 0), (4, 1, 0), (-3, 1, 0), (0, 1, 0)
        /// and (9, 1, 0).
        /// </summary>
        public static void AmongDummies(Stage stage)
        {
            Dummy[] dummies = Array.ConvertAll(new[] { 2, 4, -3, 0, 9 }, x =>
                Stage.Sphere(new Vector3(x, 1, 0), Vector3.zero, Vector3.one * 0.3f)
                    .AddComponent<Dummy>());
            Object.Instantiate(stage.prefabs[0]);
            Run(100);
            Print(Array.ConvertAll(dummies, each => each.Taken));
        }

        /// <summary>
        /// A missile from a box at the origin, at a box of 30 m at (40, 0, 300): 1,x,y,z for a
        /// hit or 2,x,y,z for a crash, and the damage. Then the speed that a second one, whose
        /// target was destroyed, has sideways after 1 s and after 2 s.
        /// </summary>
        public static void AtABigTarget(Stage stage)
        {
            Dummy ship =
                Stage.Box(new Vector3(40, 0, 300), Vector3.zero, Vector3.one * 30)
                    .AddComponent<Dummy>();
            Weapon rail = Stage.At(Vector3.zero, Vector3.zero).AddComponent<Weapon>();
            Stage.Box(new Vector3(0, 0, 3), Vector3.zero, Vector3.one * 2)
                .transform.SetParent(rail.transform, true);
            rail.shot = stage.prefabs[0];
            Missile missile = null;
            rail.fired.AddListener(shot =>
            {
                missile = (Missile)shot;
                missile.target = ship.transform;
                missile.hit.AddListener(p => Print(1, p.x, p.y, p.z));
                missile.crashed.AddListener(p => Print(2, p.x, p.y, p.z));
            });
            rail.Fire();
            Run(300);
            Print(ship.Taken);

            rail.Fire();
            Run(3);
            Object.Destroy(ship.gameObject);
            Run(50);
            float sideways = missile.Velocity.x;
            Run(50);
            Print(sideways, missile.Velocity.x);
        }

        /// <summary>
        /// The ground under an aircraft at the origin, as a slab whose top is 10 m up is dynamic,
        /// kinematic and moving, and kinematic and still.
        /// </summary>
        public static void OverASlab(Stage stage)
        {
            Rigidbody slab = Stage.Box(new Vector3(0, 9, 0), Vector3.zero, new Vector3(500, 2, 500))
                .AddComponent<Rigidbody>();
            slab.useGravity = false;
            var aircraft = (Aircraft)Object.Instantiate(stage.prefabs[0]);
            for (int kind = 0; kind < 3; kind++)
            {
                slab.isKinematic = kind > 0;
                for (int step = 0; step < 3; step++)
                {
                    if (kind == 1) slab.MovePosition(slab.position + Vector3.forward);
                    Run(1);
                }
                Print(aircraft.Flight.Model.GroundLevel);
            }
        }

        /// <summary>
        /// Each event in 90 s as kind,step. The kinds count from 0: take-off, touchdown, landing,
        /// stall, crash and waypoint.
        /// </summary>
        public static void Events(Stage stage)
        {
            var aircraft = (Aircraft)Object.Instantiate(stage.prefabs[0]);
            int step = 1;
            var events = new List<UnityEvent<Vector3>>
            {
                aircraft.tookOff, aircraft.touchedDown, aircraft.landed, aircraft.stalled,
                aircraft.crashed
            };
            events.ForEach(each => each.AddListener(place => Print(events.IndexOf(each), step)));
            aircraft.waypointReached.AddListener(index => Print(5, step));
            for (; step <= 4500; step++) PlayerLoop.FixedStep();
        }

        /// <summary>
        /// After a second it is put at (100, 300, 0), heading 90 at 50 m/s, and sent to
        /// (600, 350, 400). Where it is 10 s later. Then its health, and the events that it has had
        /// of damage and of destruction, after the game has dealt 60 twice.
        /// </summary>
        public static void Redirected(Stage stage)
        {
            var aircraft = (Aircraft)Object.Instantiate(stage.prefabs[0]);
            Run(50);
            aircraft.SetPose(new Vector3(100, 300, 0), Quaternion.Euler(Vector3.up * 90), 50);
            aircraft.SetRoute(new[] { new Vector3(600, 350, 400) });
            PrintAfter(500, aircraft);

            int hurt = 0, destroyed = 0;
            aircraft.damaged.AddListener(damage => hurt++);
            aircraft.destroyed.AddListener(place => destroyed++);
            for (int blow = 0; blow < 2; blow++)
            {
                aircraft.TakeDamage(new Damage { amount = 60 });
                Run(1);
                Print(aircraft.Health, hurt, destroyed);
            }
        }

        static void Run(int steps)
        {
            for (int step = 0; step < steps; step++) PlayerLoop.FixedStep();
        }

        static void PrintAfter(int steps, Mover mover)
        {
            Run(steps);
            PrintVector(mover.transform.position);
        }

        static void PrintVector(Vector3 v) => Print(v.x, v.y, v.z);
    }
}
