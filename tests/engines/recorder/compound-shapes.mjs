// Compound projectiles. Each takes its numbers from between(low, high).
import { rounded } from './scenes.mjs';

const compound = (name, between, colliders) => ({ name, shape: 'compound', colliders, mass: between(0.5, 4) });
const three = (draw) => [draw(), draw(), draw()];
const anyTurn = (between) => three(() => between(-80, 80));

// Its origin is not its centre. Box2D takes no more than 8 corners.
function hull(between, planar, size) {
  const shift = three(() => between(-size / 4, size / 4));
  const points = Array.from({ length: 8 }, (_, index) => {
    const angle = (index + between(-0.3, 0.3)) * (Math.PI / 4);
    const direction = planar
      ? [Math.cos(angle), Math.sin(angle), 0]
      : [1, 2, 4].map((bit) => (index & bit ? 0.7 : -0.7) + between(-0.25, 0.25));
    return direction.map((x, axis) => (planar && axis === 2 ? 0 : rounded(x * size + shift[axis])));
  });
  return { shape: 'hull', points };
}

function anyCollider(between, planar) {
  const radius = between(0.08, 0.16);
  const shapes = [
    { shape: 'sphere', radius },
    { shape: 'capsule', radius, height: rounded(2 * radius + between(0.1, 0.4)) },
    { shape: 'box', size: three(() => between(0.15, 0.4)) },
    hull(between, planar, 0.2),
  ];
  const shape = shapes[Math.floor(between(0, 3.99))];
  return { ...shape, position: three(() => between(-0.22, 0.22)), rotation: anyTurn(between) };
}

export const COMPOUNDS = {
  hammer: (between) => compound('hammer', between, [
    { shape: 'capsule', radius: between(0.05, 0.08), height: between(0.6, 0.8) },
    { shape: 'box', position: [0, between(0.3, 0.4), 0], size: [between(0.3, 0.45), between(0.15, 0.2), between(0.15, 0.2)] },
  ]),
  dumbbell: (between) => compound('dumbbell', between, [
    { shape: 'sphere', position: [-0.25, 0, 0], radius: between(0.12, 0.2) },
    { shape: 'sphere', position: [0.25, 0, 0], radius: between(0.12, 0.2) },
    { shape: 'capsule', rotation: [0, 0, 90], radius: 0.05, height: 0.5 },
  ]),
  table: (between) => compound('table', between, [
    { shape: 'box', size: [between(0.6, 0.8), 0.12, between(0.4, 0.6)] },
    ...[-0.24, 0.24].map((x) => ({ shape: 'box', position: [x, -0.2, 0], size: [0.11, between(0.28, 0.32), 0.35] })),
  ]),
  rock: (between, planar) => compound('rock', between, [hull(between, planar, between(0.2, 0.35))]),
  bolt: (between) => compound('bolt', between, [
    { shape: 'capsule', position: [0.1, 0.2, 0], rotation: anyTurn(between), radius: between(0.1, 0.15), height: between(0.5, 0.8) },
  ]),
  jumble: (between, planar) =>
    compound('jumble', between, Array.from({ length: Math.floor(between(2, 6.99)) }, () => anyCollider(between, planar))),
};
