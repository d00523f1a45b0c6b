using System.Globalization;

namespace Arcwright
{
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
