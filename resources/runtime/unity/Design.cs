using System;
using UnityEngine;

namespace Arcwright
{
    /// <summary>What every exported asset has. Exporting again overwrites edits to one.</summary>
    public abstract class Design : ScriptableObject
    {
        [Tooltip("Its name in Arcwright. Missiles and logs go by it.")]
        public string designName = "";

        [Tooltip("The fixed timestep that it was tuned at, in seconds.")]
        public double timestep = 0.02;

        /// <summary>Give or take rounding: Unity 6 stores 0.02 as 0.019999993.</summary>
        public bool MatchesFixedTimestep =>
            Math.Abs(Time.fixedDeltaTime - timestep) <= 1e-4 * timestep;
    }
}
