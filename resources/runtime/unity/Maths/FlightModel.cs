namespace Arcwright
{
    using System;
    using static Arcwright.Scalar;

    /// <summary>
    /// The arcade flight model. It has no forces: an aircraft travels along its nose at one speed,
    /// and the controls steer three angles towards targets. Its stunts are in FlightModel.Stunts.
    /// </summary>
    public sealed partial class FlightModel
    {
        /// <summary>A surface whose normal points up by less is the side of something.</summary>
        public const double LeastGroundNormal = 0.7;

        readonly IWorld world;
        readonly double dt;

        Double3 position;
        double sag; // the stall's nose-down command

        /// <summary>It has yet to be placed.</summary>
        public FlightModel(Airframe airframe, IWorld world, double timestep)
        {
            Airframe = airframe;
            this.world = world;
            dt = timestep;
        }

        // These two may change in flight.
        public Airframe Airframe { get; set; }
        public Double3 Gravity { get; set; } = new Double3(0, -9.81, 0);

        public Double3 Position => position;
        public double Heading { get; private set; }     // degrees; 0 is +z, and 90 is +x
        public double Pitch { get; private set; }       // degrees, nose up
        public double Bank { get; private set; }        // degrees, right wing down
        public double Speed { get; private set; }       // m/s
        public double GroundLevel { get; private set; } // negative infinity with nothing below
        public double Height { get; private set; }      // above it, when it was last probed
        public double SinkRate { get; private set; }    // m/s, before the floor stopped it
        public bool OnGround { get; private set; }
        public bool IsStalled => !OnGround && Speed < Airframe.takeoffSpeed;

        public Attitude Attitude => phase == Phase.Pull
            ? pullAttitude
            : Attitude.Euler(new Double3(-Pitch, Heading, -Bank));

        public Double3 Nose =>
            phase == Phase.Pull ? pullAttitude * Double3.Forward : NoseOf(Heading, Pitch);

        bool IsSlow => Speed < Airframe.SlowSpeed;
        double RollRate => Airframe.TurnsByBank ? Airframe.rollRate : Airframe.turnRate;

        public static Double3 NoseOf(double heading, double pitch) =>
            new Double3(SinDegrees(heading) * CosDegrees(pitch), SinDegrees(pitch),
                        CosDegrees(heading) * CosDegrees(pitch));

        /// <summary>Puts it there at once, which ends any stunt. Angles are in degrees.</summary>
        public void Place(Double3 place, double heading, double pitch, double bank, double speed)
        {
            position = place;
            Heading = WrapDegrees(heading);
            Pitch = pitch;
            Bank = WrapDegrees(bank);
            Speed = speed;
            SinkRate = 0;
            phase = Phase.None;
            ProbeGround(Airframe.gearHeight);
        }

        /// <summary>The rest of a step, after ContinueStunt and the pilot's decision.</summary>
        public void FinishStep(Controls controls)
        {
            if (controls.stunt != Stunt.None && !IsInStunt && !(OnGround && IsSlow))
            {
                StartStunt(controls.stunt);
                ContinueStunt();
            }
            bool holdsBank = Steer(controls, out double turn);
            double pitchBefore = Pitch;
            bool pitched =
                (controls.pitch != 0 || controls.pitchesAtZero) && PitchBy(controls.pitch);
            if (controls.thenPullsUp) pitched |= PitchBy(1);
            double pulled = Pitch - pitchBefore;
            if (controls.throttle != 0)
            {
                double rate = controls.throttle > 0 ? Airframe.acceleration : Airframe.Braking;
                Speed = Limit(Speed + controls.throttle * rate * dt, 0, Airframe.maxSpeed);
            }

            ProbeGround(Airframe.gearHeight + Speed * dt);
            bool isPinned = OnGround && Speed < Airframe.takeoffSpeed;
            double levelBefore = position.y;
            if (Speed >= Airframe.takeoffSpeed) sag = 0;
            if (IsStalled)
            {
                position.y -= 10 * (1 - Speed / Airframe.takeoffSpeed) * dt;
                sag = Eased(sag, 0.1);
                pitched |= PitchBy(-sag);
            }
            if (!IsInStunt && !holdsBank) Bank = Slewed(Bank, 0, RollRate / 1.2);
            if (!IsInStunt && !pitched) Pitch = Slewed(Pitch, 0, Airframe.pitchRate / 1.3);
            if (controls.throttle == 0) SettleSpeed();
            if (!OnGround && Airframe.SpendsEnergy) SpendEnergy(turn, pulled);

            position += Nose * (Speed * dt);
            SinkRate = (levelBefore - position.y) / dt;
            double floor = GroundLevel + Airframe.gearHeight;
            if (isPinned || position.y < floor) position.y = floor;
        }

        internal void Halt() => Speed = 0;

        /// <summary>Moves a wreck for so many seconds, nose first, and rolls it.</summary>
        internal void Tumble(Double3 velocity, double seconds, double roll)
        {
            phase = Phase.None;
            Speed = velocity.Length;
            if (Speed == 0) return;
            Pitch = SlopeDegrees(velocity.y, velocity.Flat.Length);
            Heading = velocity.Heading;
            Bank = WrapDegrees(Bank + roll);
            position += velocity * seconds;
        }

        // Says whether a control holds the bank. The turn is a share of a full one.
        bool Steer(Controls controls, out double turn)
        {
            turn = 0;
            if (IsInStunt || OnGround) return false;
            if (controls.strafe != 0)
            {
                double pace = Speed / Airframe.cruiseSpeed;
                Double3 wing = (Attitude * Double3.Right).Flat;
                position += wing * (controls.strafe * Airframe.strafeSpeed * pace * dt);
                if (!Airframe.TurnsByBank)
                    Bank = Slewed(Bank, controls.strafe * Airframe.maxBank, RollRate);
            }
            bool rolls = Airframe.TurnsByBank && controls.roll != 0;
            bool turns = controls.turn != 0 || controls.turnsAtZero;
            if (rolls) Bank = WrapDegrees(Bank + controls.roll * RollRate * dt);
            else if (turns) Bank = Slewed(Bank, controls.turn * Airframe.maxBank, RollRate);

            turn = Airframe.TurnsByBank && Airframe.maxBank > 0 ? TurnFromBank() : controls.turn;
            Heading =
                WrapDegrees(Heading + turn * Airframe.turnRate * Airframe.AgilityAt(Speed) * dt);
            return rolls || turns;
        }

        // It is full from the max bank angle to the vertical, and none upside down.
        double TurnFromBank()
        {
            double lean = Math.Abs(Bank);
            return WithSign(Math.Min(Math.Min(lean / Airframe.maxBank, 1), (180 - lean) / 90),
                            Bank);
        }

        // The stick has moved the nose by so many degrees in this step.
        void SpendEnergy(double turn, double pulled)
        {
            double fullPull = Airframe.pitchRate * Airframe.AgilityAt(Speed) * dt;
            double pull = pulled / Math.Max(fullPull, 1e-9);
            double stick = IsInStunt ? 1 : Math.Min(1, Math.Sqrt(turn * turn + pull * pull));
            double loss =
                Airframe.energyGravity * Gravity.Length * Nose.y + Airframe.turnLoss * stick;
            Speed = Limit(Speed - loss * dt, 0, Math.Max(Airframe.maxSpeed, Speed));
        }

        // Says whether the command was obeyed.
        bool PitchBy(double command)
        {
            if (IsInStunt || (IsSlow && (OnGround || command > 0))) return false;
            double rate =
                Airframe.pitchRate * Airframe.SteeringSpeedAt(Speed) / Airframe.cruiseSpeed;
            Pitch = Slewed(Pitch, command * Airframe.maxPitch, rate);
            return true;
        }

        void ProbeGround(double sunk)
        {
            GroundLevel = world.GroundLevel(position, sunk);
            Height = position.y - GroundLevel;
            OnGround = Height <= Airframe.gearHeight + 0.1;
        }

        // With the throttle released, it settles to the cruise speed, or rolls to a stop.
        void SettleSpeed()
        {
            if (Speed > Airframe.cruiseSpeed || (!OnGround && Speed > Airframe.takeoffSpeed))
                Speed = Eased(Speed, Airframe.cruiseSpeed);
            else if (OnGround && Speed < Airframe.takeoffSpeed)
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
