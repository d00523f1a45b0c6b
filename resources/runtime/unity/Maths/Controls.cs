namespace Arcwright
{
    using System;

    public enum Stunt { None, BreakRight, BreakLeft, HalfLoopUp, HalfLoopDown }

    /// <summary>What a player has. Each axis lies in -1..1, and exactly 0 is released.</summary>
    public struct Controls
    {
        public double throttle, strafe, turn, pitch, roll;
        public Stunt stunt;
        public bool gun, missile, bomb, flare; // the triggers

        // The liberties that only the classic pilot takes.
        internal bool turnsAtZero;   // a turn of 0 still counts as turning
        internal bool pitchesAtZero; // and so with the pitch
        internal bool thenPullsUp;   // a second pitch command, of 1
    }

    /// <summary>The axes hold from this step on. The stunt fires in this step only.</summary>
    [Serializable]
    public struct RecordedInput
    {
        public int step;
        public double throttle, strafe, turn, pitch, roll;
        public Stunt stunt;
        public double gun, missile, bomb, flare; // each is held while above 0
    }
}
