namespace Arcwright
{
    using System.Collections.Generic;
    using System.Globalization;
    using System.IO;
    using UnityEngine;

    /// <summary>
    /// Logs where objects are at every fixed step, as a CSV file that Arcwright opens beside its
    /// prediction. Each time that it is enabled, it starts the file afresh.
    /// </summary>
    public sealed class TrackLogger : MonoBehaviour
    {
        [Tooltip("The file's name, under Application.persistentDataPath.")]
        public string fileName = "arcwright-log.csv";

        [Tooltip("What to log. If this is empty, every projectile, aircraft and missile.")]
        public List<Transform> tracked = new List<Transform>();

        readonly Dictionary<Transform, string> names = new Dictionary<Transform, string>();
        readonly HashSet<string> namesTaken = new HashSet<string>();
        StreamWriter writer;
        int step;
        double time;

        public string FilePath =>
            Path.Combine(Application.persistentDataPath, Path.GetFileName(fileName));

        void OnEnable()
        {
            Stepper.Require();
            Stepper.Stepping += LogStep; // so that time 0 is the state before the first step
        }

        void LogStep()
        {
            if (writer == null && !Open()) return;
            foreach (Transform item in tracked)
            {
                if (item != null) Log(item);
            }
            if (tracked.Count == 0)
            {
                foreach (Mover mover in Mover.Active) Log(mover.transform);
            }
            step++;
            time += Time.fixedDeltaTime;
        }

        // A phone may end a paused game without another word.
        void OnApplicationPause(bool isPaused) => writer?.Flush();

        void OnDisable()
        {
            Stepper.Stepping -= LogStep;
            writer?.Dispose();
            writer = null;
        }

        bool Open()
        {
            time = step = 0;
            names.Clear();
            namesTaken.Clear();
            try
            {
                writer = new StreamWriter(FilePath);
            }
            catch (System.SystemException problem)
            {
                Debug.LogError($"{fileName} can't be written: {problem.Message}", this);
                enabled = false;
                return false;
            }
            writer.Write(TrackCsv.Header);
            return true;
        }

        void Log(Transform item)
        {
            Vector3 position = item.TryGetComponent(out Mover mover)
                ? mover.Position
                : PhysicsModule.PositionOf(item);
            writer.Write(TrackCsv.Row(NameOf(item), step, time, position.ToDouble3(),
                                      PhysicsModule.RotationOf(item).ToAttitude()));
        }

        // Rows of one name make one track, so a second shot of a design is "name 2".
        string NameOf(Transform item)
        {
            if (names.TryGetValue(item, out string unique)) return unique;
            string plain = item.TryGetComponent(out Mover mover) ? mover.DesignName : item.name;
            unique = plain;
            for (int copy = 2; !namesTaken.Add(unique); copy++) unique = $"{plain} {copy}";
            return names[item] = unique;
        }
    }

    /// <summary>The text of a log that Arcwright opens as a recording.</summary>
    public static class TrackCsv
    {
        public const string Header = "object,step,time,x,y,z,qx,qy,qz,qw\n";

        static readonly char[] Separators = { ',', ';', '"', '\r', '\n' };
        static readonly char[] Spaces = { ' ', '\t' };

        /// <summary>One line, with its end. The decimal mark is a point in every country.</summary>
        public static string Row(string name, int step, double time, Double3 position,
                                 Attitude attitude) =>
            string.Format(CultureInfo.InvariantCulture,
                          "{0},{1},{2:0.######},{3:G9},{4:G9},{5:G9},{6:G7},{7:G7},{8:G7},{9:G7}\n",
                          Cell(name), step, time, position.x, position.y, position.z,
                          attitude.xyz.x, attitude.xyz.y, attitude.xyz.z, attitude.w);

        /// <summary>Quoted if need be, and never run as a formula by a spreadsheet.</summary>
        public static string Cell(string text)
        {
            string cell = (LooksLikeFormula(text) ? "'" : "") + text.Replace("\"", "\"\"");
            bool isPlain = text.IndexOfAny(Separators) < 0 && text.Trim(Spaces) == text;
            return isPlain ? cell : "\"" + cell + "\"";
        }

        // Also after apostrophes of its own, so that a reader can always take one off.
        static bool LooksLikeFormula(string text)
        {
            string rest = text.TrimStart('\'');
            return rest.Length > 0 && "=+-@\t\r".IndexOf(rest[0]) >= 0;
        }
    }
}
