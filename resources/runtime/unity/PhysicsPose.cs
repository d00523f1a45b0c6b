using UnityEngine;

namespace Arcwright
{
    /// <summary>
    /// Where an object is after the last fixed step. The transform of an interpolated body lags.
    /// </summary>
    static class PhysicsPose
    {
        public static Vector3 PositionOf(Transform item)
        {
            if (item.TryGetComponent(out Rigidbody body)) return body.position;
            if (!item.TryGetComponent(out Rigidbody2D flat)) return item.position;
            return new Vector3(flat.position.x, flat.position.y, item.position.z);
        }

        public static Quaternion RotationOf(Transform item)
        {
            if (item.TryGetComponent(out Rigidbody body)) return body.rotation;
            if (!item.TryGetComponent(out Rigidbody2D flat)) return item.rotation;
            return Quaternion.AngleAxis(flat.rotation, Vector3.forward);
        }
    }
}
