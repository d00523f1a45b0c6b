namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using UnityEngine;

    /// <summary>What a shot waits for: the start, an event of its launcher, or a trigger.</summary>
    public enum LaunchCue { Time, Apex, Contact, End, Trigger }

    /// <summary>
    /// What every exported asset has. Places and launches are the editor's own: an object that is
    /// turned from its design's orientation turns its launch with it. Exporting again overwrites
    /// edits to one.
    /// </summary>
    public abstract class Design : ScriptableObject
    {
        static readonly Dictionary<string, LinkValues> linkedDesigns =
            new Dictionary<string, LinkValues>();
        static LinkValues linkedWorld;

        [Tooltip("Its name in Arcwright. Targets, logs and the link go by it.")]
        public string designName = "";

        [Tooltip("The fixed timestep that it was tuned at, in seconds.")]
        public double timestep = 0.02;

        [Tooltip("Where its centre starts. With a launcher, this is an offset from that.")]
        public Vector3 position;

        [NonSerialized] Design copy;
        [NonSerialized] LinkValues copiedValues, copiedWorld;

        /// <summary>Give or take rounding: Unity 6 stores 0.02 as 0.019999993.</summary>
        public bool MatchesFixedTimestep =>
            Math.Abs(Time.fixedDeltaTime - timestep) <= 1e-4 * timestep;

        /// <summary>
        /// Itself, or else a copy that has the live link's values. The asset is never changed, as
        /// the editor would save that.
        /// </summary>
        public Design Current
        {
            get
            {
                if (IsLinked || linkedWorld == null ||
                    !linkedDesigns.TryGetValue(designName, out LinkValues values) ||
                    values.Kind != Kind)
                    return this;
                if (copy != null && copiedValues == values && copiedWorld == linkedWorld)
                    return copy;
                copy = Instantiate(this);
                copy.IsLinked = true;
                copiedValues = values;
                copiedWorld = linkedWorld;
                linkedWorld.Read("timestep", ref copy.timestep);
                copy.Take(values, linkedWorld);
                return copy;
            }
        }

        /// <summary>Whether this is such a copy.</summary>
        internal bool IsLinked { get; private set; }

        /// <summary>
        /// The game's fixed timestep, without a float's rounding if it is its own.
        /// </summary>
        internal double GameStep => MatchesFixedTimestep ? timestep : Time.fixedDeltaTime;

        // The game object's own place and rotation, as designed.
        internal virtual Double3 Origin => position.AsTyped();
        internal abstract Attitude Orientation { get; }

        internal abstract string Kind { get; } // as the link names it

        internal static void TakeWorld(LinkValues world) => linkedWorld = world;
        internal static void TakeDesign(string name, LinkValues values) =>
            linkedDesigns[name] = values;

        /// <summary>From its orientation to that one. A float's rounding is no turn.</summary>
        internal Attitude TurnTo(Quaternion rotation)
        {
            Attitude turn = rotation.ToAttitude().Normalised * Orientation.Inverse;
            return turn.xyz.Length < 1e-6 ? Attitude.Identity : turn;
        }

        internal bool IsPoseOf(Transform item) =>
            Double3.Distance(item.position.ToDouble3(), Origin) <= 1e-6 * (1 + Origin.Length) &&
            TurnTo(item.rotation).xyz.Length == 0;

        /// <summary>Takes the link's values. These keys are all that the editor can set.</summary>
        internal abstract void Take(LinkValues values, LinkValues world);

        // Play mode may be entered without a reload of the scripts.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void ForgetLinkedValues()
        {
            linkedDesigns.Clear();
            linkedWorld = null;
        }
    }

    /// <summary>The design of something that a weapon can fire.</summary>
    public abstract class ShotDesign : Design
    {
        [Tooltip("The game object's rotation as designed, which puts its forward on its launch.")]
        public Quaternion orientation = Quaternion.identity;
        public Vector3 velocity;

        [Header("From a weapon")]
        [Tooltip("The design that launches it, if any.")]
        public string launcherName = "";
        public LaunchCue launchCue;
        [Tooltip("Seconds from its cue until it leaves.")]
        public double launchDelay;
        [Tooltip("The share of its launcher's velocity that it keeps.")]
        public double inheritVelocity = 1;

        public bool HasLauncher => !string.IsNullOrEmpty(launcherName);
        public bool IsOnTrigger => HasLauncher && launchCue == LaunchCue.Trigger;

        internal override Attitude Orientation => orientation.ToAttitude().Normalised;

        internal virtual int Rounds => 1;
        internal virtual double Interval => 0;
        internal virtual bool IsOnRail => false; // those of a launcher leave one at a time

        /// <summary>The link gives vectors in the object's own axes.</summary>
        internal override void Take(LinkValues values, LinkValues world)
        {
            values.Read("position", ref position);
            values.Read("orientation", ref orientation);
            values.ReadTurned("velocity", ref velocity);
            values.Read("launcher.object", ref launcherName);
            values.ReadChoice("launcher.on", ref launchCue);
            values.Read("launcher.inheritVelocity", ref inheritVelocity);
            values.Read("launchDelay", ref launchDelay);
        }
    }
}
