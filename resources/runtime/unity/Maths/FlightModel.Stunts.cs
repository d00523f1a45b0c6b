namespace Arcwright
{
    using System;
    using static Arcwright.Scalar;

    // A break turns through a right angle, and a half loop pulls until it faces the way it came.
    // Both then recover, by rolling level.
    public sealed partial class FlightModel
    {
        enum Phase { None, Turn, Pull, Recover }

        const double PullRate = 90; // degrees/s

        Phase phase;
        double side;           // +1 for right or up, -1 for left or down
        Double3 aim;           // the level direction in which the stunt ends
        double looped;         // degrees
        Attitude pullAttitude; // the three angles can't pass through the vertical

        /// <summary>During a stunt, only the throttle is obeyed.</summary>
        public bool IsInStunt => phase != Phase.None;

        /// <summary>Begins a step. One that ends a phase carries on with the next.</summary>
        public void ContinueStunt()
        {
            if (phase == Phase.Turn) Turn();
            if (phase == Phase.Pull) Pull();
            if (phase == Phase.Recover) Recover();
        }

        void StartStunt(Stunt stunt)
        {
            bool isBreak = stunt == Stunt.BreakRight || stunt == Stunt.BreakLeft;
            side = stunt == Stunt.BreakRight || stunt == Stunt.HalfLoopUp ? 1 : -1;
            pullAttitude = Attitude;
            aim = (pullAttitude * (isBreak ? Double3.Right * side : -Double3.Forward)).Flat;
            aim = aim.Length <= 1e-5 ? Double3.Zero : aim.Normalised;
            phase = isBreak ? Phase.Turn : Phase.Pull;
            looped = 0;
        }

        void Turn()
        {
            if (Double3.Dot(aim, Nose) >= 0.99)
            {
                phase = Phase.Recover;
                return;
            }
            Heading = WrapDegrees(Heading + side * Airframe.turnRate * dt);
            Bank = Slewed(Bank, 85 * side, 3.8 * Airframe.turnRate);
            Pitch = Slewed(Pitch, 0, 1.8 * Airframe.pitchRate);
        }

        void Pull()
        {
            if (Double3.Dot(aim, Nose) >= 0.8 || looped >= 180)
            {
                LeavePull();
                return;
            }
            // Three angles, not a turn about the wing's axis: the two differ by up to a degree.
            Double3 angles = pullAttitude * Double3.Right * (-PullRate * side * dt);
            pullAttitude = (Attitude.Euler(angles) * pullAttitude).Normalised;
            looped += PullRate * dt;
            position.y -= 10 * side * dt * Speed / Airframe.takeoffSpeed;
        }

        void LeavePull()
        {
            Pitch = Degrees(Math.Asin(Limit(Nose.y, -1, 1)));
            Heading = Nose.Heading;
            Bank = SlopeDegrees(-(pullAttitude * Double3.Right).y, (pullAttitude * Double3.Up).y);
            if (Math.Abs(Bank) > 179.9999) Bank = 180; // or rounding would pick the way to roll
            phase = Phase.Recover;
        }

        void Recover()
        {
            if (Math.Abs(Bank) <= 15)
            {
                phase = Phase.None;
                return;
            }
            Pitch = Slewed(Pitch, 0, Airframe.pitchRate);
            Bank = Slewed(Bank, 0, 3 * Airframe.turnRate);
        }
    }
}
