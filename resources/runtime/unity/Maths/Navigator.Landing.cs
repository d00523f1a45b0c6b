namespace Arcwright
{
    using System;
    using static Arcwright.Scalar;

    // The glide path is steep far out, and ends in a stretch that sinks gently at any speed.
    public sealed partial class Navigator
    {
        const double SteepSlope = 0.17;
        const double TouchdownSinkRate = 1.8; // m/s
        const double FlareTime = 3;           // s
        const double BrakingShare = 0.85;     // of full braking, which leaves some to correct with

        double ApproachSpeed => Math.Min(1.1 * Airframe.LeastSpeed, Airframe.cruiseSpeed);
        double Deceleration => Math.Max(Airframe.Braking, 0.01);

        // Distances from the target, in m.
        double LandingRoll =>
            ApproachSpeed * (ApproachSpeed / (2 * BrakingShare * Deceleration) + 0.3);
        double Flare => LandingRoll + FlareTime * ApproachSpeed;
        double Final =>
            Flare + 2.5 * Airframe.TurnRadius + 2 * Airframe.PullRadius + 3 * ApproachSpeed;

        // Straight in from wherever it is. If it isn't steady by the flare, it goes round.
        Intent Land(Bearing bearing)
        {
            double distance = bearing.distance;
            double height = craft.Position.y - target.y;
            bool isHeadingIn = Math.Abs(bearing.error) < 10;
            bool isSteady = isHeadingIn && Math.Abs(craft.Bank) < 20 && craft.Pitch > -15 &&
                            bearing.Aside < Math.Max(0.5 * StopDistance, 0.04 * distance) &&
                            height < GlideHeight(distance) + 3;
            bool isInsideTurn =
                distance < 2 * Airframe.TurnRadius * Math.Abs(SinDegrees(bearing.error));
            if (isInsideTurn || (distance < Flare && !isSteady)) isMakingRoom = true;
            if (distance > Final && height < 2 * GlideHeight(distance)) isMakingRoom = false;

            // It steers for a point of the glide path a little way ahead.
            double lead = Math.Max(0.8 * craft.Speed, 0.3 * Airframe.PullRadius);
            double ceiling = Math.Max(height, GlideHeight(Final));
            if (isHeadingIn && !isMakingRoom) return Approach(bearing, height, lead, ceiling);

            double wanted = GlideHeight(isMakingRoom ? Final : Math.Max(distance, Flare));
            double pitch = SlopeDegrees(Math.Min(wanted, ceiling) - height, 3 * lead);
            return Cruise(isMakingRoom ? craft.Heading : bearing.heading, Limit(pitch, -35, 35));
        }

        Intent Approach(Bearing bearing, double height, double lead, double ceiling)
        {
            double path = GlideHeight(bearing.distance - lead);
            double wanted = Math.Min(path, ceiling);
            bool isShortOfTheDeck = craft.GroundLevel + Airframe.gearHeight < target.y - 0.5;
            if (isShortOfTheDeck) wanted = Math.Max(wanted, 1);
            double slowing =
                (craft.Speed * craft.Speed - ApproachSpeed * ApproachSpeed) / (2 * Deceleration);
            bool isNear = bearing.distance < 1.5 * Flare + slowing + 2 * craft.Speed;
            bool isFlaring = bearing.distance < Flare + 0.8 * Airframe.PullRadius + 2 * lead;
            double pitch = Limit(SlopeDegrees(wanted - height, lead), -40, 25);
            return new Intent
            {
                course = new Course(bearing.heading, pitch),
                speed = isNear ? ApproachSpeed : Airframe.cruiseSpeed,
                clearance = isFlaring ? 0 : Math.Min(clearance, 0.5 * wanted),
                isOnGlidePath = bearing.distance < LongestStraightIn &&
                                height > Math.Max(0.8 * path, path - 5)
            };
        }

        // Above the target, at a distance from it. It goes below 0 where the wheels should be down.
        double GlideHeight(double distance)
        {
            double toTouchdown = distance - LandingRoll;
            // A slow nose needs longer to settle, and a stiff one can't follow a steep path.
            double gentle =
                Math.Min(toTouchdown, FlareTime * ApproachSpeed + 0.8 * Airframe.PullRadius);
            double steep = Math.Min(SteepSlope, 0.6 * Radians(HeldDive));
            return gentle * Math.Min(TouchdownSinkRate / ApproachSpeed, steep) +
                   (toTouchdown - gentle) * steep;
        }

        bool CanStop(Bearing bearing)
        {
            bool isLinedUp = hasFlown && bearing.Aside < 0.9 * StopDistance && bearing.Ahead > 0 &&
                             bearing.Ahead < 3 * LandingRoll + 200;
            return isLinedUp || bearing.distance <= StopDistance;
        }

        // From v² = 2 a s, and too slow to take off again.
        double BrakingSpeed(Bearing bearing)
        {
            double room = Math.Max(0, bearing.Ahead - craft.Speed * dt);
            return Math.Min(Math.Sqrt(2 * BrakingShare * Airframe.Braking * room),
                            0.95 * Airframe.takeoffSpeed);
        }
    }
}
