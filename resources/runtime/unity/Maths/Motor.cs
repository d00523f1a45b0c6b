using System;

namespace Arcwright
{
    /// <summary>A push along a body's velocity.</summary>
    [Serializable]
    public sealed class Motor
    {
        public float thrust;    // N
        public double delay;    // s from the launch
        public double burnTime; // s

        public bool Acts => thrust != 0 && burnTime > 0;
    }
}
