// Runs the Unity runtime against a stand-in for Unity's API, as a game would: it uses only what is
// public. Compile the .cs files of this folder, of StandIn and of an export's Runtime.
//
// It reads one command a line from standard input. Words are parted by a space, and a PATH is the
// rest of its line. A failure prints its reason to standard error and exits with 1.
//
// These set things up, print nothing, and hold until the next `folder`:
//   scripts PATH                     the Runtime that was compiled, for its GUIDs
//   folder PATH                      an export; no obstacles yet, and Unity's default project
//   timestep DT                      Time.fixedDeltaTime
//   plane X Y Z RX RY RZ             an obstacle; rotations are a scene file's, in degrees
//   box X Y Z RX RY RZ SX SY SZ      with its full size
//   sphere X Y Z RADIUS
//   corner X Y Z                     every three are a triangle of one mesh
//   add PATH                         a prefab
//
// Each job starts afresh, prints CSV rows of numbers, and then the line `end`. An `object` is a
// prefab's number from 0, in the order added. `flight`, `line` and `aim` are of the first.
//   flight STEPS                     by the maths alone, at the design's timestep, from step 0:
//                                      step,x,y,z,vx,vy,vz
//   run STEPS                        all that has no launcher, as exported, and by a weapon if it
//                                    has a burst or a delay. Each that flies has a row for a step:
//                                      object,serial,step,x,y,z,qx,qy,qz,qw,speed,health
//   line SECONDS                     the aiming line; `hit` is 1 in a last row that is one:
//                                      step,x,y,z,hit
//   aim WAY VALUE X Y Z VX VY VZ     WAY is time, low, high, angle or apex; no row if no shot:
//                                      vx,vy,vz,time
//   log STEPS PATH                   writes the logger's file for steps 0 to STEPS; no rows
//   play NAME                        one of Plays.cs, which says what it prints
//
// Those that start with `link` go on in one scene; LinkedGame.cs has them.
//
// The stand-in reports contacts but doesn't respond to them, so only script motion bounces.
namespace Arcwright.Tests
{
    using System;
    using System.Globalization;
    using System.IO;
    using System.Text;
    using StandIn;
    using UnityEngine;

    static class Harness
    {
        static string scripts;
        static Stage stage;
        static string rest; // of the line

        public static string Word()
        {
            string[] parts = rest.Split(new[] { ' ' }, 2);
            rest = parts.Length > 1 ? parts[1] : "";
            return parts[0];
        }

        public static string Remainder()
        {
            string all = rest;
            rest = "";
            return all;
        }

        public static double Number() => double.Parse(Word(), CultureInfo.InvariantCulture);
        public static Vector3 Vector() => new Double3(Number(), Number(), Number()).ToVector3();

        static int Main()
        {
            // A decimal comma shows up any number that the runtime writes in the local way.
            var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
            culture.NumberFormat.NumberDecimalSeparator = ",";
            culture.NumberFormat.NumberGroupSeparator = ".";
            CultureInfo.CurrentCulture = CultureInfo.DefaultThreadCurrentCulture = culture;

            var input = new StreamReader(Console.OpenStandardInput(), Encoding.UTF8);
            Console.SetOut(new StreamWriter(Console.OpenStandardOutput()) { NewLine = "\n" });
            for (string line; (line = input.ReadLine()) != null;)
            {
                try
                {
                    rest = line;
                    if (line != "") Obey(Word());
                    if (rest != "") throw new ArgumentException("too many words");
                }
                catch (Exception problem)
                {
                    Console.Error.WriteLine($"{line}: {problem.GetBaseException()}");
                    return 1;
                }
            }
            return 0;
        }

        static void Obey(string command)
        {
            switch (command)
            {
                case "scripts": scripts = Remainder(); break;
                case "folder":
                    stage = new Stage(new Assets(scripts, Remainder()));
                    Time.fixedDeltaTime = 0.02f;
                    break;
                case "timestep": Time.fixedDeltaTime = (float)Number(); break;
                case "plane": stage.Add(Stage.Plane, Vector(), Vector(), Vector3.zero); break;
                case "box": stage.Add(Stage.Box, Vector(), Vector(), Vector()); break;
                case "sphere":
                    stage.Add(Stage.Sphere, Vector(), Vector3.zero, Vector3.one * (float)Number());
                    break;
                case "corner": stage.corners.Add(Vector()); break;
                case "add": stage.prefabs.Add(stage.assets.Load<Mover>(Remainder())); break;
                default: DoJob(command); break;
            }
        }

        static void DoJob(string job)
        {
            switch (job)
            {
                case "flight": Jobs.Flight(stage, (int)Number()); break;
                case "run": Jobs.Run(stage, (int)Number()); break;
                case "line": Jobs.Line(stage, (float)Number()); break;
                case "aim": Jobs.AimAt(stage, AimOf(Word(), Number()), Vector(), Vector()); break;
                case "log": Jobs.Log(stage, (int)Number(), Remainder()); break;
                case "play":
                    stage.BuildLevel();
                    typeof(Plays).GetMethod(Word()).Invoke(null, new object[] { stage });
                    break;
                case "link": LinkedGame.Obey(stage, Word()); break;
                default: throw new ArgumentException("unknown command");
            }
            if (job != "link") PlayerLoop.Unload();
            Console.WriteLine("end");
            Console.Out.Flush();
        }

        static Aim AimOf(string way, double value)
        {
            switch (way)
            {
                case "time": return Aim.ByTime(value);
                case "low": return Aim.BySpeed(value);
                case "high": return Aim.BySpeed(value, highArc: true);
                case "angle": return Aim.ByAngle(value);
                case "apex": return Aim.ByApex(value);
                default: throw new ArgumentException("unknown way to aim");
            }
        }
    }
}
