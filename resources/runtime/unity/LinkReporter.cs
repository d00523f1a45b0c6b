namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using System.Globalization;
    using System.Text;
    using UnityEngine;

    /// <summary>How a flight begins, as the editor is told.</summary>
    internal struct FlightStart
    {
        public Moving moving;
        public Double3 spin, force; // degrees/s, and N in the first step
        public Mover target;
        public bool canRest;     // and so end its report
        public bool canJoinLate; // as its flight follows from its present state
    }

#if UNITY_EDITOR || (DEVELOPMENT_BUILD && !UNITY_WEBGL)
    /// <summary>Follows every flight, and gathers the reports of one connection.</summary>
    internal sealed class LinkReporter
    {
        const int SampleBytes = 200, StartBytes = 500; // at most, without a name
        const int MostReportBytes = 1 << 18, MostUnsentBytes = 4 << 20;
        const double MostBytesPerSecond = 12 << 20;
        const double RestSpeed = 0.01, RestTime = 1; // m/s and s

        sealed class Followed
        {
            public long id, launchStep;
            public int flight;
            public double time, stillTime;
            public bool canRest;
        }

        struct Row
        {
            public long id;
            public double time;
            public Moving moving;
            public Attitude facing;
        }

        readonly LinkConnection connection;
        readonly Dictionary<Mover, Followed> followed = new Dictionary<Mover, Followed>();
        readonly List<(Mover mover, FlightStart start)> starting = new List<(Mover, FlightStart)>();
        readonly List<Mover> over = new List<Mover>();
        readonly System.Diagnostics.Stopwatch sinceSample = System.Diagnostics.Stopwatch.StartNew();
        double allowance = MostBytesPerSecond;
        long lastId;

        // Of the report to come.
        List<string> started = new List<string>(), ended = new List<string>();
        List<Row> samples = new List<Row>();
        int bytes;

        public LinkReporter(LinkConnection connection)
        {
            this.connection = connection;
        }

        public static StringBuilder Append(StringBuilder text, double number) =>
            text.Append(number.ToString("G9", CultureInfo.InvariantCulture));

        public static StringBuilder Append(StringBuilder text, Double3 v) =>
            Append(Append(Append(text, v.x).Append(','), v.y).Append(','), v.z);

        public void StartFlights(long revision)
        {
            starting.Clear();
            foreach (Mover mover in Stepper.movers)
            {
                if (followed.TryGetValue(mover, out Followed known))
                {
                    if (known.flight == mover.Flights && known.launchStep == mover.LaunchStep)
                        continue;
                    End(known, "removed");
                    followed.Remove(mover);
                }
                if (!mover.IsUnderWay) continue;
                var start = new FlightStart { moving = mover.Now };
                mover.Describe(ref start);
                if (!start.canJoinLate && mover.LaunchStep != Stepper.Steps) continue;
                if (!IsFinite(start.moving) || connection.UnsentBytes > 2 * MostUnsentBytes)
                    continue;
                followed[mover] = new Followed
                {
                    id = ++lastId, flight = mover.Flights, launchStep = mover.LaunchStep,
                    canRest = start.canRest
                };
                starting.Add((mover, start));
            }
            // A target comes before what chases it.
            foreach ((Mover mover, FlightStart start) each in starting)
            {
                if (each.start.target == null) Start(each.mover, each.start, revision);
            }
            foreach ((Mover mover, FlightStart start) each in starting)
            {
                if (each.start.target != null) Start(each.mover, each.start, revision);
            }
        }

        public void Sample()
        {
            allowance = Math.Min(MostBytesPerSecond,
                                 allowance + sinceSample.Elapsed.TotalSeconds * MostBytesPerSecond);
            sinceSample.Restart();
            over.Clear();
            foreach (KeyValuePair<Mover, Followed> each in followed)
            {
                string reason = Sample(each.Key, each.Value);
                if (reason == null) continue;
                End(each.Value, reason);
                over.Add(each.Key);
            }
            foreach (Mover mover in over) followed.Remove(mover);
        }

        public void Flush()
        {
            if (bytes == 0) return;
            List<string> starts = started, ends = ended;
            List<Row> rows = samples;
            connection.Send(() => ReportOf(starts, rows, ends), bytes);
            started = new List<string>();
            ended = new List<string>();
            samples = new List<Row>(rows.Count);
            bytes = 0;
        }

        void Start(Mover mover, FlightStart start, long revision)
        {
            var text = new StringBuilder($"{{\"id\":{followed[mover].id},\"revision\":{revision}");
            text.Append(",\"name\":").Append(LinkValues.Quoted(mover.DesignName));
            Append(text.Append(",\"time\":"), Time.fixedTime);
            Append(text.Append(",\"position\":["), start.moving.position);
            Append(text.Append("],\"orientation\":["), mover.Facing);
            Append(text.Append("],\"velocity\":["), start.moving.velocity);
            if (start.canRest)
            {
                Append(text.Append("],\"angularVelocity\":["), start.spin);
                Append(text.Append("],\"force\":["), start.force);
            }
            text.Append(']');
            if (start.target != null && followed.TryGetValue(start.target, out Followed target))
                text.Append(",\"target\":").Append(target.id);
            started.Add(text.Append('}').ToString());
            Grow(StartBytes + mover.DesignName.Length);
        }

        // Gives the reason if the flight is over.
        string Sample(Mover mover, Followed flight)
        {
            if (mover == null || !(mover.IsUnderWay || mover.Ending != Ending.None))
                return "removed";
            Moving now = mover.Now;
            if (!IsFinite(now)) return "removed";
            flight.time += mover.Design.GameStep;
            flight.stillTime =
                now.velocity.Length < RestSpeed ? flight.stillTime + Time.fixedDeltaTime : 0;
            if (allowance > 0 && connection.UnsentBytes <= MostUnsentBytes)
            {
                samples.Add(
                    new Row { id = flight.id, time = flight.time, moving = now,
                              facing = mover.Facing });
                allowance -= SampleBytes;
                Grow(SampleBytes);
            }
            if (mover.Ending != Ending.None) return mover.Ending.ToString().ToLowerInvariant();
            return flight.canRest && flight.stillTime >= RestTime ? "rest" : null;
        }

        void End(Followed flight, string reason)
        {
            ended.Add($"[{flight.id},\"{reason}\"]");
            Grow(32);
        }

        void Grow(int more)
        {
            bytes += more;
            if (bytes >= MostReportBytes) Flush();
        }

        static bool IsFinite(Moving state) => state.position.Length + state.velocity.Length < 1e12;

        static StringBuilder Append(StringBuilder text, Attitude turn) =>
            Append(Append(text, turn.xyz).Append(','), turn.w);

        static string ReportOf(List<string> starts, List<Row> rows, List<string> ends)
        {
            var text = new StringBuilder("{\"type\":\"report\",\"started\":[");
            text.Append(string.Join(",", starts)).Append("],\"samples\":[");
            for (int i = 0; i < rows.Count; i++)
            {
                text.Append(i == 0 ? "[" : ",[").Append(rows[i].id).Append(',');
                Append(text, rows[i].time).Append(',');
                Append(text, rows[i].moving.position).Append(',');
                Append(text, rows[i].moving.velocity).Append(',');
                Append(text, rows[i].facing).Append(']');
            }
            return text.Append("],\"ended\":[").Append(string.Join(",", ends)) + "]}";
        }
    }
#endif
}
