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

// Both lists follow the structs in native_box2d_bodies.cpp.
const SHAPES = ['sphere', 'capsule', 'box'];
const packBody = (body) => [
  Number(body.kinematic), body.mass, body.inertia, body.radius,
  body.linearDamping, body.angularDamping, body.gravityScale, body.restitution, body.friction,
  ...body.position, ...body.launchVelocity, ...body.impulse, ...body.constantForce, ...body.firstStepForce,
  SHAPES.indexOf(body.shape), body.halfLength, ...body.halfSize, body.rollRadians, body.spin[2],
  Number(body.freezeRotation), Number(body.continuous === true), Number(body.canSleep),
];
const packBodiesJob = (job) => [
  job.steps, job.timestep, ...job.gravity, Number(job.bodies.every((body) => body.continuous !== false)),
  job.bodies.length, job.obstacles.length,
  ...job.bodies.flatMap(packBody), ...job.obstacles.flatMap(packObstacle),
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
      '-O1', '-ffp-contract=off', ...SOURCES[name].map(ownFile), '-o', program,
      ...bulletFlags.toString().trim().split(/\s+/), '-lbox2d',
    ]);
  }
  return program;
}

const pipeThrough = (name, options, numbers) =>
  execFileSync(compiledProgram(name), options, { input: new Float32Array(numbers), maxBuffer: 1 << 28 });

export const runNative = (engine, jobs) => decodeRows(jobs, pipeThrough('ball', [engine], jobs.flatMap(packJob)));

export const runBox2dBodies = (jobs) => decodeBodyRows(jobs, pipeThrough('bodies', [], jobs.flatMap(packBodiesJob)));
