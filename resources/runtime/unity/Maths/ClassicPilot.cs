namespace Arcwright
{
    using System;

    /// <summary>A few rules and a random throttle. It often circles, and never lands.</summary>
    public sealed class ClassicPilot
    {
        readonly FlightModel craft;
        uint randomState;

        public ClassicPilot(FlightModel craft, uint randomState)
        {
            this.craft = craft;
            this.randomState = randomState;
        }

        public Controls Decide(Pilot pilot, Leg leg)
        {
            Double3 offset = leg.target - craft.Position;
            double distance = offset.Length;
            // In the aircraft's own axes: to the side, above and ahead.
            Double3 toTarget =
                distance <= 1e-5 ? Double3.Zero : craft.Attitude.Inverse * (offset / distance);
            if (toTarget.z > pilot.precision)
                return new Controls { throttle = StraightThrottle(pilot, leg, distance) };

            var controls = new Controls { turn = toTarget.x, turnsAtZero = true };
            bool isClose = distance < pilot.stopDistance;
            if (isClose || craft.Speed < craft.Airframe.cruiseSpeed)
                controls.throttle = Draw(0.5, 1);
            if (isClose) return controls;

            if (toTarget.z < -0.75)
                controls.stunt = craft.Height > 100 ? Stunt.HalfLoopDown : Stunt.HalfLoopUp;
            else if (toTarget.z < -0.25)
                controls.stunt = toTarget.x > 0 ? Stunt.BreakRight : Stunt.BreakLeft;
            if (leg.lands) return controls;

            controls.pitchesAtZero = Math.Abs(offset.y) > 5;
            if (controls.pitchesAtZero) controls.pitch = toTarget.y;
            controls.thenPullsUp = craft.OnGround;
            return controls;
        }

        double StraightThrottle(Pilot pilot, Leg leg, double distance)
        {
            if (distance > pilot.runFactor * pilot.stopDistance) return Draw(0, 1);
            if (leg.lands)
                return distance < pilot.slowFactor * pilot.stopDistance ? Draw(-1, 0) : 0;
            if (craft.Speed < craft.Airframe.takeoffSpeed) return Draw(0, 1);
            return distance > pilot.freeFactor * pilot.stopDistance ? Draw(-0.5, 0.5) : 0;
        }

        double Draw(double low, double high)
        {
            double throttle = Dice.Draw(ref randomState, low, high);
            return Math.Abs(throttle) <= 0.01 ? 0 : throttle;
        }
    }
}
