namespace Arcwright
{
    /// <summary>
    /// What the script does to a body before each step: its speed cap, air and motor. The order of
    /// the operations is Arcwright's own, so that the bits agree.
    /// </summary>
    public struct ScriptForces
    {
        public bool act;            // the rest counts only if so
        public float maxSpeed;      // m/s; 0 is none
        public Float3 airVelocity;
        public float dragScale;     // kg/m
        public DragTable table;     // or null
        public float tableStepsPerSpeed;
        public float maxResistance; // N per m/s, which all but stops it in one step
        public float liftScale;     // kg
        public float thrust;        // N
        public int ignitionStep, burnoutStep;
        public Float3 freeAxes;     // 1 along each axis that it can move on, and otherwise 0

        public Float3 Capped(Float3 velocity)
        {
            bool isOver = maxSpeed > 0 && velocity.LengthSquared > (float)(maxSpeed * maxSpeed);
            return isOver ? velocity * (float)(maxSpeed / velocity.Length) : velocity;
        }

        /// <summary>For the step after so many since the launch. Spin is in rad/s.</summary>
        public Float3 ForceOn(Float3 velocity, Float3 spin, int taken)
        {
            Float3 airflow = velocity - airVelocity;
            Float3 force = airflow * -ResistanceAt(airflow.Length);
            if (liftScale != 0) force += Float3.Cross(spin * liftScale, airflow);
            if (ignitionStep <= taken && taken < burnoutStep && velocity.Length > 1e-6f)
                force += velocity * (float)(thrust / velocity.Length);
            return Float3.Scale(force, freeAxes);
        }

        float ResistanceAt(float airspeed)
        {
            float resistance = (float)(airspeed * dragScale);
            if (table != null)
                resistance = (float)(resistance * table.At((float)(airspeed * tableStepsPerSpeed)));
            return resistance < maxResistance ? resistance : maxResistance;
        }
    }
}
