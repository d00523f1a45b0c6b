using System.Collections.Generic;
using UnityEngine;

namespace Arcwright
{
    /// <summary>Anything that moves by a design: a projectile, an aircraft or a missile.</summary>
    [DisallowMultipleComponent]
    public abstract class Mover : MonoBehaviour
    {
        static readonly List<Mover> active = new List<Mover>();

        [Tooltip("Start where the design does. Turn it off to start at this transform.")]
        public bool startAtDesign = true;

        /// <summary>Those that are enabled.</summary>
        public static IReadOnlyList<Mover> Active => active;

        public string DesignName => Design != null ? Design.designName : name;
        public abstract Vector3 Velocity { get; }
        public virtual float Speed => Velocity.magnitude;

        protected abstract Design Design { get; }

        /// <summary>The first that is enabled and has a design of this name, or null.</summary>
        public static Mover Find(string designName) =>
            active.Find(mover => mover.DesignName == designName);

        /// <summary>Called once, before the first step, with a design that can be used.</summary>
        protected abstract void Begin();

        protected virtual void OnEnable() => active.Add(this);
        protected virtual void OnDisable() => active.Remove(this);

        protected virtual void Start()
        {
            if (Design != null && Design.timestep > 0)
            {
                Begin();
                return;
            }
            Debug.LogError($"{name} needs a design, with a timestep above 0.", this);
            enabled = false;
        }
    }
}
