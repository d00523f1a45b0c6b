using System;

namespace Arcwright
{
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
}
