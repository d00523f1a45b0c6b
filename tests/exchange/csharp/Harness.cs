// Runs the Unity runtime against a stand-in for Unity's API. Compile the .cs files of this folder,
// StandIn and all of resources/runtime/unity, with or without -define:UNITY_6000_0_OR_NEWER.
//
// It reads one command a line from standard input. Words are parted by a space, and a PATH is the
// rest of its line. A failure prints its reason to standard error and exits with 1.
//
// These set things up, print nothing, and hold until the next `clear`:
//   clear                            no assets, no obstacles, and Unity's default project
//   project DT GX GY GZ              Time.fixedDeltaTime and the project's gravity
//   plane X Y Z RX RY RZ             an obstacle; rotations are a scene file's, in degrees
//   box X Y Z RX RY RZ SX SY SZ      with its full size
//   sphere X Y Z RADIUS
//   add PATH                         an .asset file; a planar projectile gets 2D physics
//
// Each job starts afresh, prints CSV rows of numbers, and then the line `end`. An `object` is an
// asset's number from 0, in the order added. `flight`, `line` and `aim` are of the last asset.
//   flight STEPS                     by the maths alone, at the design's timestep, from step 0:
//                                      step,x,y,z,vx,vy,vz
//   run STEPS                        by the components, from step 0, before any FixedUpdate:
//                                      object,step,x,y,z,qx,qy,qz,qw,speed
//   line SECONDS                     the aiming line; `hit` is 1 in a last row that is one:
//                                      step,x,y,z,hit
//   aim WAY VALUE X Y Z VX VY VZ     WAY is time, low, high, angle or apex; no row if no shot:
//                                      vx,vy,vz,time
//   prefab                           on an object that has a box, switched off as it is held, and
//                                    continuous detection; a row after one step:
//                                      colliders,boxEnabled,isKinematic,detection
//   log STEPS PATH                   writes the logger's file for steps 0 to STEPS; no rows
//
// The stand-in reports contacts but doesn't respond to them, so nothing bounces.
using System;
using System.Globalization;
using System.IO;
using System.Text;
using UnityEngine;

namespace Arcwright.Tests
{
    static class Harness
    {
        static Stage stage = new Stage();
        static string rest; // of the line

        static int Main()
        {
            // A decimal comma shows up any number that the runtime writes in the local way.
            var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
            culture.NumberFormat.NumberDecimalSeparator = ",";
            culture.NumberFormat.NumberGroupSeparator = ".";
            CultureInfo.CurrentCulture = culture;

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
                    Console.Error.WriteLine($"{line}: {problem.GetBaseException().Message}");
                    return 1;
                }
            }
            return 0;
        }

        static void Obey(string command)
        {
            switch (command)
            {
                case "clear":
                    stage = new Stage();
                    SetProject(0.02f, new Vector3(0, -9.81f, 0));
                    break;
                case "project": SetProject((float)Number(), Vector()); break;
                case "plane": stage.AddFlatSided(command, Vector(), Triple(), Vector3.zero); break;
                case "box": stage.AddFlatSided(command, Vector(), Triple(), Vector()); break;
                case "sphere": stage.AddSphere(Vector(), (float)Number()); break;
                case "add":
                    Design design = AssetFile.Load(Remainder());
                    bool isPlanar = (design as ProjectileDesign)?.planar ?? false;
                    stage.actors.Add(new Actor { design = design, is2D = isPlanar });
                    break;
                default: DoJob(command); break;
            }
        }

        static void DoJob(string job)
        {
            switch (job)
            {
                case "flight": Jobs.Flight(stage.Last, (int)Number()); break;
                case "run": Jobs.Run(stage, (int)Number()); break;
                case "line": Jobs.Line(stage, (float)Number()); break;
                case "aim": Jobs.AimAt(stage, AimOf(Word(), Number()), Vector(), Vector()); break;
                case "prefab": Jobs.OnPrefab(stage.Last); break;
                case "log": Jobs.Log(stage, (int)Number(), Remainder()); break;
                default: throw new ArgumentException("unknown command");
            }
            PlayerLoop.Unload();
            Console.WriteLine("end");
            Console.Out.Flush();
        }

        static void SetProject(float timestep, Vector3 gravity)
        {
            Time.fixedDeltaTime = timestep;
            Physics.gravity = gravity;
            Physics2D.gravity = gravity;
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

        static string Word()
        {
            string[] parts = rest.Split(new[] { ' ' }, 2);
            rest = parts.Length > 1 ? parts[1] : "";
            return parts[0];
        }

        static string Remainder()
        {
            string all = rest;
            rest = "";
            return all;
        }

        static double Number() => double.Parse(Word(), CultureInfo.InvariantCulture);
        static Double3 Triple() => new Double3(Number(), Number(), Number());
        static Vector3 Vector() => Triple().ToVector3();
    }
}
