namespace Arcwright
{
    using System;
    using static Arcwright.Scalar;

    // When the straight way won't do, it climbs for terrain, lines up on a better course, and in
    // the end gives up.
    public sealed partial class Navigator
    {
        const int MostMisses = 3;
        const double LongestStraightIn = 10000; // m of its glide path that it surveys

        // How a leg is going.
        struct Progress
        {
            public double closest;
            public double staleTime; // s since it last came closer
            public bool isOverhead, hasCircled;
            public bool wasHeldUp;  // by the terrain
            public bool hasOverrun; // on the ground
            public int misses;
        }

        TerrainAdvice advice = TerrainAdvice.None;
        Course? passage;                 // through a waypoint that it has missed
        PlannedApproach plannedApproach; // where it can't land straight in
        Progress progress;

        // The seconds without coming closer that count as a miss: twice the way out and back.
        double Patience => Math.Max(
            120, 2 * (10 * Airframe.TurnRadius + 6 * Airframe.PullRadius) / Airframe.cruiseSpeed);

        // The length of a line that it uses up in turning onto it and settling.
        double LineUpLength => 1.5 * Airframe.TurnRadius + 12 * SettlingTime * Airframe.cruiseSpeed;

        // One that climbs steeply dodges a hill as it does any obstacle, while that gets it on.
        bool PlansForTerrain =>
            lookout.HasSeenMesh &&
            (plannedApproach != null || passage.HasValue || progress.hasCircled ||
             Airframe.SustainedClimb(craft.Gravity.Length) < 45);

        // A miss is a pass that the terrain kept too high, or a long time without coming closer.
        void WatchProgress(Bearing bearing)
        {
            double distance = Double3.Distance(craft.Position, target);
            progress.staleTime += dt;
            if (distance < progress.closest - StopDistance)
            {
                progress.closest = distance;
                progress.staleTime = 0;
            }
            progress.hasCircled |= progress.staleTime > 0.5 * Patience;
            bool wasOverhead = progress.isOverhead;
            progress.isOverhead = bearing.distance < 2 * StopDistance + 0.05 * Airframe.TurnRadius;
            bool hasPassed = passage.HasValue
                ? !isMakingRoom && Before(passage.Value.heading) < -2 * StopDistance
                : wasOverhead && !progress.isOverhead && progress.wasHeldUp &&
                  target.y < craft.Position.y;
            if (!hasPassed && progress.staleTime < Patience) return;

            progress.staleTime = 0;
            progress.wasHeldUp = false;
            if (++progress.misses >= MostMisses)
            {
                SkipReason = passage.HasValue ? "the ground keeps it away on every try"
                                              : "it has circled without getting any closer";
            }
            else if (lookout.HasSeenMesh)
            {
                passage = survey.FindPassage(target + Double3.Up * (0.7 * StopDistance), clearance);
                isMakingRoom = true;
                if (!passage.HasValue)
                    SkipReason = "the ground around it is steeper than it can climb";
            }
        }

        // It lands straight in for as long as the glide path from where it is clears the ground.
        void ReviewApproach(Bearing bearing)
        {
            if (plannedApproach != null || SkipReason != null) return;
            Double3 back = -FlightModel.NoseOf(bearing.heading, 0);
            double farthest = Math.Min(bearing.distance, LongestStraightIn);
            double runway = target.y - Airframe.gearHeight, ground = runway;
            bool isClear = !(progress.hasOverrun || (isMakingRoom && progress.wasHeldUp));
            for (double distance = 0; isClear && distance < farthest;)
            {
                double stride = Math.Min(TerrainSurvey.StrideAt(distance), 40);
                distance += stride;
                ground = survey.GroundAhead(target + back * distance, ground, stride);
                double path = Math.Max(GlideHeight(distance), 0);
                isClear = runway + path - ground >= 2 * PlannedApproach.MarginAt(path);
            }
            if (isClear) return;
            plannedApproach = PlannedApproach.Plan(target, bearing.heading, craft, survey);
            isMakingRoom = true;
            if (plannedApproach == null)
                SkipReason = "the ground leaves it no approach to land from";
        }

        Intent FlyPassage(Course course, Bearing bearing)
        {
            double rise = target.y - craft.Position.y;
            double dive = Radians(Math.Min(0.8 * HeldDive, 30));
            double descent = Math.Abs(rise) / Math.Max(Math.Tan(dive), 0.01);
            if (Before(course.heading) > LineUpLength + Airframe.PullRadius + descent)
                isMakingRoom = false;
            // An arc that ends at one angle to its chord begins at the opposite one.
            double chord = SlopeDegrees(rise + 0.5 * StopDistance, bearing.distance);
            double pitch = isMakingRoom ? chord : 2 * chord - course.pitch;
            return Cruise(HeadingOnto(course.heading), Limit(pitch, -45, 45));
        }

        // Out beside the line until it has room to line up and to descend, and then in along it.
        Intent FlyApproach(PlannedApproach plan)
        {
            double before = Before(plan.heading), pullRadius = Airframe.PullRadius;
            double height = craft.Position.y - target.y;
            double lead = Math.Max(craft.Speed, 1) * Math.Max(1, 4 * dt);
            double above = height - plan.HeightAt(before);
            bool isLinedUp =
                Math.Abs(RightOf(plan.heading)) < 0.5 * StopDistance + 0.005 * before &&
                Math.Abs(WrapDegrees(plan.heading - craft.Heading)) < 10;
            bool isTooHigh = above > 3 + 0.02 * Math.Max(before - plan.touchdown, 0);
            double cruise = Airframe.cruiseSpeed;
            double slowing = (cruise * cruise - plan.speed * plan.speed) / (2 * Deceleration);
            bool slowsLate = Airframe.turnLoss > 0; // so it lines up before it slows
            if (isMakingRoom)
            {
                double linedUpAt = before - (isLinedUp ? 0 : LineUpLength);
                isMakingRoom = linedUpAt < plan.Gate + (slowsLate ? slowing : 0) ||
                               height > plan.HeightAt(linedUpAt);
            }
            else if (before < plan.Gate && (!isLinedUp || isTooHigh))
            {
                isMakingRoom = true;
                if (++progress.misses > MostMisses)
                    SkipReason = "it can't get steady on the approach";
            }

            double toGate = SlopeDegrees(plan.GateHeight - height, 3 * lead + 0.5 * pullRadius);
            Intent intent = Cruise(HeadingOnto(plan.heading), Limit(toGate, -HeldDive, 30));
            if (isMakingRoom) return intent;
            // It holds its height, or climbs to the gate's, until it meets the glide path.
            double gliding = plan.PitchAt(before - craft.Speed * dt) -
                             InterceptAngle(above, PlannedApproach.CaptureRadii * pullRadius,
                                            lead + 0.1 * pullRadius);
            intent.course.pitch = Math.Min(Math.Max(intent.course.pitch, 0), gliding);
            double descent = Math.Max(height - plan.GateHeight, 0) /
                             Math.Max(Math.Tan(Radians(plan.steep)), 0.01);
            if (before < plan.Gate + descent + slowing && (isLinedUp || !slowsLate))
                intent.speed = plan.speed;
            bool isPushingOver = before < plan.Gate && height > plan.Hilltop + 30;
            intent.isOnGlidePath =
                isLinedUp && (isPushingOver || (above > -5 && height < PlannedApproach.Ceiling));
            if (intent.isOnGlidePath) intent.clearance = 0;
            return intent;
        }

        Intent AvoidTerrain(Intent intent, bool looks)
        {
            if (intent.isOnGlidePath || intent.clearance <= 0)
            {
                advice = TerrainAdvice.None;
                return intent;
            }
            if (looks)
            {
                bool isHoming = leg.HasValue && !isMakingRoom && !detour.HasValue &&
                                !passage.HasValue && plannedApproach == null;
                // For one that dodges, this is a last resort.
                advice = survey.Advise(intent.course.heading, isHoming ? target : (Double3?)null,
                                       (PlansForTerrain ? 1 : 0.5) * intent.clearance,
                                       PlansForTerrain && !isHoming);
            }
            if (advice.heading.HasValue)
            {
                intent.course.heading = advice.heading.Value;
                intent.leastTurn = 1;
                intent.keepsClear = true;
            }
            if (advice.lowestPitch > Math.Max(intent.course.pitch, -Airframe.maxPitch))
            {
                intent.course.pitch = advice.lowestPitch;
                progress.wasHeldUp = intent.keepsClear = true;
            }
            return intent;
        }

        // Where it is, from a line through the target on that heading.
        double Before(double heading) =>
            Double3.Dot(target - craft.Position, FlightModel.NoseOf(heading, 0));
        double RightOf(double heading) => -Before(heading + 90);

        // While it makes room it flies the other way, a turn's width to the side that it is on.
        double HeadingOnto(double heading)
        {
            double radius = 1.2 * Airframe.TurnRadius, right = RightOf(heading);
            double lead = 4 * SettlingTime * Math.Max(craft.Speed, 1);
            return isMakingRoom
                ? heading + 180 + InterceptAngle(right - WithSign(2 * radius, right), radius, lead)
                : heading - InterceptAngle(right, radius, lead);
        }

        // To close on a line and meet it on an arc. It eases in over the last metres, the lead.
        static double InterceptAngle(double offset, double radius, double lead)
        {
            double onArc = Math.Acos(Math.Max(0, 1 - Math.Abs(offset) / radius));
            return WithSign(Degrees(Math.Min(onArc, Math.Abs(offset) / lead)), offset);
        }
    }
}
