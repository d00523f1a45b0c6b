// Compiles each native runner once per process and pipes jobs through it.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { ownFile, scratchFile } from '../files.mjs';
import { decodeBodyRows, decodeRows } from '../job.mjs';

// Both lists follow the structs in native_world.h.
const packObstacle = (obstacle) => [
  Number(obstacle.isSphere), obstacle.radius, obstacle.restitution, obstacle.friction,
  obstacle.rollRadians, ...obstacle.position, ...obstacle.halfSize, ...obstacle.orientation,
];
const packJob = (job) => [
  job.steps, job.timestep, Number(job.kinematic), job.mass, job.inertia, job.radius,
  job.linearDamping, job.angularDamping, job.gravityScale, job.restitution, job.friction,
  ...job.gravity, ...job.position, ...job.launchVelocity, ...job.impulse,
  ...job.constantForce, ...job.firstStepForce,
  job.obstacles.length, ...job.obstacles.flatMap(packObstacle),
];

// These lists follow the structs in native_box2d_bodies.cpp.
const SHAPES = ['sphere', 'capsule', 'box', 'hull', 'compound', 'polygon', 'polyline'];
const packList = (items, pack) => [items.length, ...items.flatMap(pack)];
const packPoints = ({ points }) => packList(points, ([x, y]) => [x, y]);
const packCollider = (collider) => [
  SHAPES.indexOf(collider.shape), collider.radius, collider.halfLength, ...collider.halfSize,
  ...collider.position, collider.rollRadians, collider.inertiaPerMass, ...packPoints(collider),
];
const packBody = (body) => [
  Number(body.kinematic), body.mass, body.inertia, body.radius,
  body.linearDamping, body.angularDamping, body.gravityScale, body.restitution, body.friction,
  ...body.position, ...body.launchVelocity, ...body.impulse, ...body.constantForce, ...body.firstStepForce,
  SHAPES.indexOf(body.shape), body.halfLength, ...body.halfSize, body.rollRadians, body.spin[2],
  Number(body.freezeRotation || body.locks[5]), Number(body.continuous === true), Number(body.canSleep),
  ...packList(body.colliders, packCollider),
];
const packBodiesJob = (job) => [
  job.steps, job.timestep, ...job.gravity, Number(job.bodies.every((body) => body.continuous !== false)),
  job.settings.velocityIterations ?? 8, job.settings.positionIterations ?? 3,
  ...packList(job.obstacles, (obstacle) => [...packObstacle(obstacle), SHAPES.indexOf(obstacle.shape), ...packPoints(obstacle)]),
  ...packList(job.bodies, packBody),
];

const SOURCES = {
  ball: ['runners/native.cpp', 'runners/native_box2d.cpp', 'runners/native_bullet.cpp'],
  bodies: ['runners/native_box2d_bodies.cpp'],
};

function compiledProgram(name) {
  const program = scratchFile(`native-${name}`);
  if (!fs.existsSync(program)) {
    const bulletFlags = execFileSync('pkg-config', ['--cflags', '--libs', 'bullet']);
    execFileSync('g++', [
      '-std=c++20', '-O1', '-ffp-contract=off', ...SOURCES[name].map(ownFile), '-o', program,
      ...bulletFlags.toString().trim().split(/\s+/), '-lbox2d',
    ]);
  }
  return program;
}

const pipeThrough = (name, options, numbers) =>
  execFileSync(compiledProgram(name), options, { input: new Float32Array(numbers), maxBuffer: 1 << 28 });

export const runNative = (engine, jobs) => decodeRows(jobs, pipeThrough('ball', [engine], jobs.flatMap(packJob)));

export const runBox2dBodies = (jobs) => decodeBodyRows(jobs, pipeThrough('bodies', [], jobs.flatMap(packBodiesJob)));
