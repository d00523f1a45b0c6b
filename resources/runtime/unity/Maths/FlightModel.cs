using System;
using static Arcwright.Scalar;

namespace Arcwright
{
    /// <summary>
    /// The arcade flight model. It has no forces: an aircraft travels along its nose at one speed,
    /// and the controls steer three angles towards targets. Its stunts are in FlightModel.Stunts.
    /// </summary>
    public sealed partial class FlightModel
    {
        readonly Airframe airframe;
        readonly IWorld world;
        readonly double dt;

        Double3 position;
        double sag; // the stall's nose-down command

        public FlightModel(Airframe airframe, IWorld world, double timestep, Double3 position,
                           double heading, double speed)
        {
            this.airframe = airframe;
            this.world = world;
            this.position = position;
            dt = timestep;
            Heading = WrapDegrees(heading);
            Speed = speed;
            ProbeGround(airframe.gearHeight);
        }

        public Double3 Position => position;
        public double Heading { get; private set; }     // degrees; 0 is +z, and 90 is +x
        public double Pitch { get; private set; }       // degrees, nose up
        public double Bank { get; private set; }        // degrees, right wing down
        public double Speed { get; private set; }       // m/s
        public double GroundLevel { get; private set; } // negative infinity with nothing below
        public double Height { get; private set; }      // above it, when it was last probed
        public bool OnGround { get; private set; }
        public bool IsStalled => !OnGround && Speed < airframe.takeoffSpeed;

        public Attitude Attitude => phase == Phase.Pull
            ? pullAttitude
            : Attitude.Euler(new Double3(-Pitch, Heading, -Bank));

        public Double3 Nose =>
            phase == Phase.Pull ? pullAttitude * Double3.Forward : NoseOf(Heading, Pitch);

        bool IsSlow => Speed < airframe.SlowSpeed;

        public static Double3 NoseOf(double heading, double pitch) =>
            new Double3(SinDegrees(heading) * CosDegrees(pitch), SinDegrees(pitch),
                        CosDegrees(heading) * CosDegrees(pitch));

        /// <summary>The rest of a step, after ContinueStunt and the pilot's decision.</summary>
        public void FinishStep(Controls controls)
        {
            if (controls.stunt != Stunt.None && !IsInStunt && !(OnGround && IsSlow))
            {
                StartStunt(controls.stunt);
                ContinueStunt();
            }
            bool turned = Steer(controls);
            bool pitched =
                (controls.pitch != 0 || controls.pitchesAtZero) && PitchBy(controls.pitch);
            if (controls.thenPullsUp) pitched |= PitchBy(1);
            if (controls.throttle != 0)
            {
                double gain = controls.throttle * airframe.acceleration * dt;
                Speed = Limit(Speed + gain, 0, airframe.maxSpeed);
            }

            ProbeGround(airframe.gearHeight + Speed * dt);
            bool isPinned = OnGround && Speed < airframe.takeoffSpeed;
            if (Speed >= airframe.takeoffSpeed) sag = 0;
            if (IsStalled)
            {
                position.y -= 10 * (1 - Speed / airframe.takeoffSpeed) * dt;
                sag = Eased(sag, 0.1);
                pitched |= PitchBy(-sag);
            }
            if (!IsInStunt && !turned) Bank = Slewed(Bank, 0, airframe.turnRate / 1.2);
            if (!IsInStunt && !pitched) Pitch = Slewed(Pitch, 0, airframe.pitchRate / 1.3);
            if (controls.throttle == 0) SettleSpeed();

            position += Nose * (Speed * dt);
            double floor = GroundLevel + airframe.gearHeight;
            if (isPinned || position.y < floor) position.y = floor;
        }

        // Says whether it turned.
        bool Steer(Controls controls)
        {
            if (IsInStunt || OnGround) return false;
            double pace = Speed / airframe.cruiseSpeed;
            if (controls.strafe != 0)
            {
                Double3 wing = (Attitude * Double3.Right).Flat;
                position += wing * (controls.strafe * airframe.strafeSpeed * pace * dt);
                Bank = Slewed(Bank, controls.strafe * airframe.maxBank, airframe.turnRate);
            }
            if (controls.turn == 0 && !controls.turnsAtZero) return false;
            Heading = WrapDegrees(Heading + controls.turn * airframe.turnRate * pace * dt);
            Bank = Slewed(Bank, controls.turn * airframe.maxBank, airframe.turnRate);
            return true;
        }

        // Says whether the command was obeyed.
        bool PitchBy(double command)
        {
            if (IsInStunt || (IsSlow && (OnGround || command > 0))) return false;
            Pitch = Slewed(Pitch, command * airframe.maxPitch,
                           airframe.pitchRate * Speed / airframe.cruiseSpeed);
            return true;
        }

        void ProbeGround(double sunk)
        {
            GroundLevel = world.GroundLevel(position, sunk);
            Height = position.y - GroundLevel;
            OnGround = Height <= airframe.gearHeight + 0.1;
        }

        // With the throttle released, it settles to the cruise speed, or rolls to a stop.
        void SettleSpeed()
        {
            if (Speed > airframe.cruiseSpeed || (!OnGround && Speed > airframe.takeoffSpeed))
                Speed = Eased(Speed, airframe.cruiseSpeed);
            else if (OnGround && Speed < airframe.takeoffSpeed)
                Speed = Eased(Speed, 0);
        }

        double Eased(double value, double goal) => value + (goal - value) * Math.Min(dt, 1);

        double Slewed(double angle, double goal, double rate)
        {
            const double snap = 0.162; // degrees, even at a rate of 0
            double left = WrapDegrees(goal - angle);
            return Math.Abs(left) <= Math.Max(rate * dt, snap)
                ? goal
                : WrapDegrees(angle + WithSign(rate * dt, left));
        }
    }
}
