// Compiles the native runner once per process and pipes jobs through it.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { ownFile, scratchFile } from '../files.mjs';
import { decodeRows } from '../job.mjs';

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

const SOURCES = ['runners/native.cpp', 'runners/native_box2d.cpp', 'runners/native_bullet.cpp'];

function compiledProgram() {
  const program = scratchFile('native');
  if (!fs.existsSync(program)) {
    const bulletFlags = execFileSync('pkg-config', ['--cflags', '--libs', 'bullet']);
    execFileSync('g++', [
      '-O1', '-ffp-contract=off', ...SOURCES.map(ownFile), '-o', program,
      ...bulletFlags.toString().trim().split(/\s+/), '-lbox2d',
    ]);
  }
  return program;
}

export function runNative(engine, jobs) {
  const input = new Float32Array(jobs.flatMap(packJob));
  const output = execFileSync(compiledProgram(), [engine], { input, maxBuffer: 1 << 28 });
  return decodeRows(jobs, output);
}
