using System.Collections.Generic;
using System.IO;
using UnityEngine;

namespace Arcwright
{
    /// <summary>
    /// Logs where objects are at every fixed step, as a CSV file that Arcwright opens beside its
    /// prediction. Each time that it is enabled, it starts the file afresh.
    /// </summary>
    [DefaultExecutionOrder(-200)] // so that time 0 is the state before the first step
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

        void FixedUpdate()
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

        void Log(Transform item) =>
            writer.Write(TrackCsv.Row(NameOf(item), step, time,
                                      PhysicsPose.PositionOf(item).ToDouble3(),
                                      PhysicsPose.RotationOf(item).ToAttitude()));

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
}
