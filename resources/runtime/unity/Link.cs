namespace Arcwright
{
    using System;
    using System.Collections.Generic;
    using System.IO;
    using System.Text;
    using UnityEngine;

    /// <summary>
    /// The game's end of Arcwright's live link: designs take the editor's values, and flights are
    /// reported back. It works in the editor and in development builds, and does nothing in others.
    /// </summary>
    [DisallowMultipleComponent]
    public sealed class Link : MonoBehaviour
    {
        [Tooltip("If this is empty, it is taken from ARCWRIGHT_LINK, or else from the file that " +
                 "Arcwright writes in the project's Library.")]
        public string address = "";

        [Tooltip("The prefabs that the editor can fire.")]
        public List<Mover> prefabs = new List<Mover>();

        /// <summary>The last revision of the scene that has arrived, or 0 while unlinked.</summary>
        public long Revision { get; private set; }

#if UNITY_EDITOR || (DEVELOPMENT_BUILD && !UNITY_WEBGL)
        static Link active; // a second would take the editor from the first

        readonly Dictionary<Mover, Weapon> ownWeapons = new Dictionary<Mover, Weapon>();
        LinkSocket socket;
        LinkConnection connection;
        LinkReporter reporter;
        PhysicsModule physics; // null until the editor has said which
        (float timestep, Vector3 gravity) reported;
        string refusal;
        bool ranInBackground;

        void OnDisable()
        {
            if (active != this) return;
            active = null;
            socket.Dispose();
            Switch(null);
            Stepper.Stepping -= BeforeStep;
            Stepper.Stepped -= AfterStep;
        }

        // The first call comes after any script that adds the link has given it an address.
        void Update()
        {
            if (active == null) Open();
            if (active != this) return;
            if (refusal != socket.Refusal && socket.Refusal != null)
                Debug.LogWarning(socket.Refusal, this);
            refusal = socket.Refusal;
            LinkConnection latest = socket.Connection;
            if (connection != latest) Switch(latest);
            if (connection == null) return;

            while (connection.TryReceive(out LinkValues message)) Obey(message);
            if (physics != null && !reported.Equals((Time.fixedDeltaTime, physics.Gravity)))
                SendSettings();
            reporter.Flush();
        }

        void Open()
        {
            active = this;
            string dataPath = Application.dataPath;
            string game = LinkValues.Quoted("Unity " + Application.unityVersion);
            socket = new LinkSocket(() => FindAddress(dataPath),
                                    $"{{\"type\":\"hello\",\"protocol\":1,\"game\":{game}}}");
            Stepper.Require();
            Stepper.Stepping += BeforeStep;
            Stepper.Stepped += AfterStep;
        }

        // A development build finds the file too, if it was built into the project's folder.
        string FindAddress(string dataPath)
        {
            string given = address;
            if (string.IsNullOrWhiteSpace(given))
                given = Environment.GetEnvironmentVariable("ARCWRIGHT_LINK");
            if (!string.IsNullOrWhiteSpace(given)) return given.Trim();
            string project = dataPath;
            while (project != null && !Directory.Exists(Path.Combine(project, "ProjectSettings")))
                project = Path.GetDirectoryName(project);
            string file =
                project != null ? Path.Combine(project, "Library", "ArcwrightLink.txt") : "";
            return File.Exists(file) ? File.ReadAllText(file).Trim() : "";
        }

        // The game has to go on while Arcwright's window has the focus.
        void Switch(LinkConnection next)
        {
            if (connection == null) ranInBackground = Application.runInBackground;
            Application.runInBackground = next != null || ranInBackground;
            connection = next;
            reporter = next != null ? new LinkReporter(next) : null;
            physics = null;
            Revision = 0;
        }

        void BeforeStep()
        {
            if (Revision > 0) reporter.StartFlights(Revision);
        }

        void AfterStep() => reporter?.Sample();

        void Obey(LinkValues message)
        {
            string type = message.Text("type"), designName = message.Text("name");
            LinkValues values = message.Part("values");
            if (type == "world" && values != null)
            {
                Design.TakeWorld(values);
                physics = PhysicsModule.For(values.Number("dimensions") == 2 &&
                                            values.Text("engine") != "physx");
                SendSettings();
            }
            else if (type == "design" && values != null && designName != null)
            {
                values.Kind = message.Text("kind");
                Design.TakeDesign(designName, values);
            }
            else if (type == "revision")
            {
                Revision = (long)(message.Number("number") ?? Revision);
            }
            else if (type == "fire" && designName != null)
            {
                string problem = Fire(designName);
                if (problem == null) return;
                connection.Send($"{{\"type\":\"problem\",\"text\":{LinkValues.Quoted(problem)}}}");
            }
        }

        void SendSettings()
        {
            reported = (Time.fixedDeltaTime, physics.Gravity);
            var text = new StringBuilder("{\"type\":\"settings\",\"engine\":");
            text.Append(physics.Is2D ? "\"unity2d\"" : "\"physx\"").Append(",\"timestep\":");
            LinkReporter.Append(text, reported.timestep.AsTyped()).Append(",\"gravity\":[");
            connection.Send(LinkReporter.Append(text, reported.gravity.AsTyped()) + "]}");
        }

        // From a weapon of the game's that has it, or else from where the design is. Says why not.
        string Fire(string designName)
        {
            Weapon weapon = Stepper.weapons.Find(
                each => each.shot != null && each.shot.DesignName == designName &&
                        !ownWeapons.ContainsValue(each));
            if (weapon != null)
            {
                if (weapon.Ammunition == 0) weapon.Reload();
                weapon.Fire();
                return null;
            }
            Mover prefab = prefabs.Find(each => each != null && each.DesignName == designName);
            if (prefab == null || prefab.Design == null)
                return $"The game's link has no prefab for \"{designName}\".";
            Design design = prefab.Design.Current;
            var shot = design as ShotDesign;
            if (shot != null && shot.HasLauncher)
                return $"\"{designName}\" needs \"{shot.launcherName}\", which is not in the game.";

            Vector3 position = design.Origin.ToVector3();
            Quaternion rotation = design.Orientation.ToQuaternion();
            if (shot == null || shot.Rounds == 1)
            {
                Instantiate(prefab, position, rotation);
                return null;
            }
            if (!ownWeapons.TryGetValue(prefab, out weapon) || weapon == null)
            {
                weapon = ownWeapons[prefab] = new GameObject(designName).AddComponent<Weapon>();
                weapon.shot = prefab;
            }
            weapon.transform.SetPositionAndRotation(position, rotation);
            weapon.Fire();
            return null;
        }
#endif
    }
}
