// Where a 3D compound's centre of mass is. A runner moves the colliders so that this is the body's
// origin and lets the engine weigh them, so a wrong centre shows as a wobble in the recording.
const minus = (a, b) => a.map((x, axis) => x - b[axis]);
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

function combined(masses) {
  const weight = masses.reduce((sum, mass) => sum + mass.weight, 0);
  const along = (axis) => masses.reduce((sum, mass) => sum + mass.weight * mass.centre[axis], 0) / weight;
  return { weight, centre: [0, 1, 2].map(along) };
}

// Tries every triangle for a face, so there must be few points, and no four in one plane.
function hullMass(points) {
  const [apex] = points;
  const tetrahedra = [];
  points.forEach((a, i) => points.slice(0, i).forEach((b, j) => points.slice(0, j).forEach((c) => {
    const normal = cross(minus(b, a), minus(c, a));
    const heights = points.map((point) => dot(minus(point, a), normal));
    if (Math.min(...heights) < -1e-12 && Math.max(...heights) > 1e-12) return;
    const centre = apex.map((x, axis) => (x + a[axis] + b[axis] + c[axis]) / 4);
    tetrahedra.push({ weight: Math.abs(heights[0]) / 6, centre });
  })));
  return combined(tetrahedra);
}

function boxedHullMass(points) {
  const extent = (axis) => Math.max(...points.map((p) => p[axis])) - Math.min(...points.map((p) => p[axis]));
  return { weight: extent(0) * extent(1) * extent(2), centre: [0, 0, 0] };
}

// In the collider's own axes.
export function massOf({ shape, radius, halfLength, halfSize, points }, engine) {
  if (shape === 'hull') return engine === 'godot4' ? boxedHullMass(points) : hullMass(points);
  const weight = shape === 'box'
    ? 8 * halfSize[0] * halfSize[1] * halfSize[2]
    : Math.PI * radius ** 2 * ((4 / 3) * radius + 2 * halfLength);
  return { weight, centre: [0, 0, 0] };
}

export const centreOf = (masses) => combined(masses).centre;
