namespace Arcwright
{
    using System;

    public enum DragModel { None, Constant, G1, G7 }

    /// <summary>How a body meets the air.</summary>
    [Serializable]
    public sealed class Air
    {
        public DragModel model;
        public double dragCoefficient = 0.47;
        public double area;                       // m²; 0 is that of a circle of the body's radius
        public double ballisticCoefficient = 0.4; // lb/in², for G1 and G7
        public double magnus;                     // spin lift; about 1 suits a real ball

        public bool Acts => model != DragModel.None || magnus != 0;

        /// <summary>Null for a model that has none.</summary>
        public DragTable Table =>
            model == DragModel.G1 ? DragTable.G1 : model == DragModel.G7 ? DragTable.G7 : null;

        /// <summary>In kg/m. With a table, it is for a coefficient of 1.</summary>
        public double DragScale(double density, double radius, double mass)
        {
            const double PoundPerSquareInch = 703.0696; // kg/m²
            if (model == DragModel.None) return 0;
            if (model == DragModel.Constant) return 0.5 * density * dragCoefficient * Area(radius);
            return mass * Math.PI / 8 * density / (PoundPerSquareInch * ballisticCoefficient);
        }

        /// <summary>In kg.</summary>
        public double LiftScale(double density, double radius) =>
            0.5 * density * Area(radius) * radius * magnus;

        double Area(double radius) => area > 0 ? area : Math.PI * radius * radius;
    }

    /// <summary>
    /// The G1 and G7 drag coefficients of the US Army Ballistic Research Laboratory, from Mach 0 to
    /// 5 in even steps, on which every published point lies.
    /// </summary>
    public sealed class DragTable
    {
        public const float StepsPerMach = 40;
        const int LastStep = 200;

        // Each is a Mach number and then its coefficient.
        public static readonly DragTable G1 = new DragTable(new[]
        {
            0, 0.2629, 0.05, 0.2558, 0.1, 0.2487, 0.15, 0.2413, 0.2, 0.2344,
            0.25, 0.2278, 0.3, 0.2214, 0.35, 0.2155, 0.4, 0.2104, 0.45, 0.2061,
            0.5, 0.2032, 0.55, 0.2020, 0.6, 0.2034, 0.7, 0.2165, 0.725, 0.2230,
            0.75, 0.2313, 0.775, 0.2417, 0.8, 0.2546, 0.825, 0.2706, 0.85, 0.2901,
            0.875, 0.3136, 0.9, 0.3415, 0.925, 0.3734, 0.95, 0.4084, 0.975, 0.4448,
            1, 0.4805, 1.025, 0.5136, 1.05, 0.5427, 1.075, 0.5677, 1.1, 0.5883,
            1.125, 0.6053, 1.15, 0.6191, 1.2, 0.6393, 1.25, 0.6518, 1.3, 0.6589,
            1.35, 0.6621, 1.4, 0.6625, 1.45, 0.6607, 1.5, 0.6573, 1.55, 0.6528,
            1.6, 0.6474, 1.65, 0.6413, 1.7, 0.6347, 1.75, 0.6280, 1.8, 0.6210,
            1.85, 0.6141, 1.9, 0.6072, 1.95, 0.6003, 2, 0.5934, 2.05, 0.5867,
            2.1, 0.5804, 2.15, 0.5743, 2.2, 0.5685, 2.25, 0.5630, 2.3, 0.5577,
            2.35, 0.5527, 2.4, 0.5481, 2.45, 0.5438, 2.5, 0.5397, 2.6, 0.5325,
            2.7, 0.5264, 2.8, 0.5211, 2.9, 0.5168, 3, 0.5133, 3.1, 0.5105,
            3.2, 0.5084, 3.3, 0.5067, 3.4, 0.5054, 3.5, 0.5040, 3.6, 0.5030,
            3.7, 0.5022, 3.8, 0.5016, 3.9, 0.5010, 4, 0.5006, 4.2, 0.4998,
            4.4, 0.4995, 4.6, 0.4992, 4.8, 0.4990, 5, 0.4988,
        });

        public static readonly DragTable G7 = new DragTable(new[]
        {
            0, 0.1198, 0.05, 0.1197, 0.1, 0.1196, 0.15, 0.1194, 0.2, 0.1193,
            0.25, 0.1194, 0.3, 0.1194, 0.35, 0.1194, 0.4, 0.1193, 0.45, 0.1193,
            0.5, 0.1194, 0.55, 0.1193, 0.6, 0.1194, 0.65, 0.1197, 0.7, 0.1202,
            0.725, 0.1207, 0.75, 0.1215, 0.775, 0.1226, 0.8, 0.1242, 0.825, 0.1266,
            0.85, 0.1306, 0.875, 0.1368, 0.9, 0.1464, 0.925, 0.1660, 0.95, 0.2054,
            0.975, 0.2993, 1, 0.3803, 1.025, 0.4015, 1.05, 0.4043, 1.075, 0.4034,
            1.1, 0.4014, 1.125, 0.3987, 1.15, 0.3955, 1.2, 0.3884, 1.25, 0.3810,
            1.3, 0.3732, 1.35, 0.3657, 1.4, 0.3580, 1.5, 0.3440, 1.55, 0.3376,
            1.6, 0.3315, 1.65, 0.3260, 1.7, 0.3209, 1.75, 0.3160, 1.8, 0.3117,
            1.85, 0.3078, 1.9, 0.3042, 1.95, 0.3010, 2, 0.2980, 2.05, 0.2951,
            2.1, 0.2922, 2.15, 0.2892, 2.2, 0.2864, 2.25, 0.2835, 2.3, 0.2807,
            2.35, 0.2779, 2.4, 0.2752, 2.45, 0.2725, 2.5, 0.2697, 2.55, 0.2670,
            2.6, 0.2643, 2.65, 0.2615, 2.7, 0.2588, 2.75, 0.2561, 2.8, 0.2533,
            2.85, 0.2506, 2.9, 0.2479, 2.95, 0.2451, 3, 0.2424, 3.1, 0.2368,
            3.2, 0.2313, 3.3, 0.2258, 3.4, 0.2205, 3.5, 0.2154, 3.6, 0.2106,
            3.7, 0.2060, 3.8, 0.2017, 3.9, 0.1975, 4, 0.1935, 4.2, 0.1861,
            4.4, 0.1793, 4.6, 0.1730, 4.8, 0.1672, 5, 0.1618,
        });

        readonly float[] coefficients = new float[LastStep + 1];

        DragTable(double[] points)
        {
            for (int step = 0, at = 0; step <= LastStep; step++)
            {
                double mach = step / (double)StepsPerMach;
                while (points[at + 2] < mach) at += 2;
                double share = (mach - points[at]) / (points[at + 2] - points[at]);
                double low = points[at + 1];
                coefficients[step] = (float)(low + (points[at + 3] - low) * share);
            }
        }

        /// <summary>On the line between two steps. Past the last, it stays the same.</summary>
        public float At(float step)
        {
            if (!(step < LastStep)) return coefficients[LastStep];
            int index = (int)step;
            float rise = (float)(coefficients[index + 1] - coefficients[index]);
            return (float)(coefficients[index] + (float)(rise * (float)(step - index)));
        }
    }
}
