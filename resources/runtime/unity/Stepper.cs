namespace Arcwright
{
    using System;
    using System.Collections;
    using System.Collections.Generic;
    using UnityEngine;

    /// <summary>
    /// The parts of a fixed step. Every mover ends one before any begins the next.
    /// </summary>
    internal enum StepPhase
    {
        Launch, Look, Fly, Pursue,       // before the physics
        Settle, Strike, Damage, Announce // after it
    }

    /// <summary>
    /// Steps all movers and weapons in the editor's own order, which Unity's order of scripts can't
    /// promise. It makes itself when it is first needed.
    /// </summary>
    [AddComponentMenu("")]
    [DefaultExecutionOrder(1000)] // after the game's scripts, so that their shots leave at once
    public sealed class Stepper : MonoBehaviour
    {
        const int MostStages = 8; // of shots that launch others in the step in which they leave

        internal static readonly List<Mover> movers = new List<Mover>();
        internal static readonly List<Weapon> weapons = new List<Weapon>();
        static Stepper instance;

        // Copies, as the game may add or remove any of them from an event.
        readonly List<Mover> moversNow = new List<Mover>();
        readonly List<Weapon> weaponsNow = new List<Weapon>();
        readonly Dictionary<string, int> spawned = new Dictionary<string, int>();
        bool isMidStep;

        /// <summary>Before each step, once all that leaves in it has been launched.</summary>
        internal static event Action Stepping;

        /// <summary>After it, before the game hears of anything that happened.</summary>
        internal static event Action Stepped;

        /// <summary>Those that have begun.</summary>
        internal static long Steps { get; private set; }

        internal static void Require()
        {
            if (instance != null) return;
            var holder = new GameObject("Arcwright") { hideFlags = HideFlags.HideInHierarchy };
            DontDestroyOnLoad(holder);
            instance = holder.AddComponent<Stepper>();
        }

        /// <summary>Counts the objects of a design that no weapon has fired, from 0.</summary>
        internal static int NextSerialOf(string designName)
        {
            instance.spawned.TryGetValue(designName, out int count);
            instance.spawned[designName] = count + 1;
            return count;
        }

        void OnEnable() => StartCoroutine(FollowPhysics());

        void FixedUpdate()
        {
            FinishStep();
            Run(StepPhase.Launch);
            FireWeapons();
            Stepping?.Invoke();
            Steps++;
            isMidStep = true;
            for (StepPhase phase = StepPhase.Look; phase <= StepPhase.Pursue; phase++) Run(phase);
        }

        // Unity resumes this after the physics and its collision messages.
        IEnumerator FollowPhysics()
        {
            var physics = new WaitForFixedUpdate();
            while (true)
            {
                yield return physics;
                FinishStep();
            }
        }

        void FinishStep()
        {
            if (!isMidStep) return;
            isMidStep = false;
            for (StepPhase phase = StepPhase.Settle; phase <= StepPhase.Damage; phase++) Run(phase);
            Stepped?.Invoke();
            FireWeapons();
            Run(StepPhase.Announce);
        }

        // A listener that throws must not stop the others.
        void Run(StepPhase phase)
        {
            moversNow.Clear();
            moversNow.AddRange(movers);
            foreach (Mover mover in moversNow)
            {
                try
                {
                    mover.Run(phase);
                }
                catch (Exception problem)
                {
                    Debug.LogException(problem, mover);
                }
            }
        }

        void FireWeapons()
        {
            for (int stage = 0; stage < MostStages; stage++)
            {
                int known = weapons.Count;
                FireWeapons(false);
                if (weapons.Count <= known) break;
            }
            FireWeapons(true);
        }

        void FireWeapons(bool rails)
        {
            weaponsNow.Clear();
            weaponsNow.AddRange(weapons);
            foreach (Weapon weapon in weaponsNow)
            {
                try
                {
                    weapon.FireWhatIsDue(rails);
                }
                catch (Exception problem)
                {
                    Debug.LogException(problem, weapon);
                }
            }
        }
    }
}
