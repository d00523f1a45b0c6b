// A game that has the link's prefab in its scene. Its commands follow the word `link`:
//   open PATH          of that prefab, in a project's Assets/Arcwright
//   revision N         runs frames until it has that revision, which is 0 without an editor
//   warning            until the link has logged one
//   movers N           takes steps until there are so many
//   spawn OBJECT N     so many of that prefab, as it was exported
//   steps N            each is a frame too
//   shot               of the newest mover: the asset's mass, the body's, its colliders, the
//                      first one's bounciness, and that of the asset's material
namespace Arcwright.Tests
{
    using System;
    using System.IO;
    using System.Linq;
    using System.Threading;
    using StandIn;
    using UnityEngine;
    using Object = UnityEngine.Object;

    static class LinkedGame
    {
        static Link link;

        public static void Obey(Stage stage, string command)
        {
            if (command == "open")
            {
                string prefab = Harness.Remainder();
                PlayerLoop.DataPath = Path.GetDirectoryName(Path.GetDirectoryName(prefab));
                stage.BuildLevel();
                link = Object.Instantiate(stage.assets.Load<Link>(prefab));
                return;
            }
            int number = command == "shot" || command == "warning" ? 0 : (int)Harness.Number();
            switch (command)
            {
                case "revision": Await(() => link.Revision == number, PlayerLoop.Update); break;
                case "warning": Await(() => PlayerLoop.Warnings.Any(), PlayerLoop.Update); break;
                case "movers": Await(() => Mover.Active.Count >= number, Step); break;
                case "spawn":
                    for (double left = Harness.Number(); left > 0; left--)
                        Object.Instantiate(stage.prefabs[number]);
                    break;
                case "steps":
                    for (; number > 0; number--) Step();
                    break;
                case "shot": PrintShot((Projectile)Mover.Active.Last()); break;
                default: throw new ArgumentException("unknown command");
            }
        }

        static void Step()
        {
            PlayerLoop.FixedStep();
            PlayerLoop.Update();
        }

        static void Await(Func<bool> holds, Action frame)
        {
            for (DateTime end = DateTime.UtcNow.AddSeconds(20); !holds(); Thread.Sleep(2))
            {
                if (DateTime.UtcNow > end) throw new TimeoutException();
                frame();
            }
        }

        static void PrintShot(Projectile shot)
        {
            Collider[] solids =
                shot.GetComponentsInChildren<Collider>().Where(each => each.enabled).ToArray();
            object exported = shot.design.material;
            Jobs.Print(shot.design.mass, shot.GetComponent<Rigidbody>().mass, solids.Length,
                       solids[0].sharedMaterial.bounciness,
                       (float)exported.GetType().GetProperty("bounciness").GetValue(exported));
        }
    }
}
