// Starts Godot 4 once for each timestep and set of settings, and lets run.gd do the jobs. Godot gets
// each scene with z mirrored, as Arcwright's export writes it, and its rows are mirrored back.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ownFile, scratchFile } from '../../files.mjs';
import { decodeBodyRows, scale } from '../../job.mjs';

const RUNNER = process.env.GODOT4_RUNNER ?? ownFile('../../godot/run.mjs');
const SCENE = `[gd_scene format=3]
[ext_resource type="Script" path="res://run.gd" id="1"]
[node name="Recorder" type="Node"]
script = ExtResource("1")
`;

// Jolt reads its settings from the project. GodotPhysics has them on each space.
const JOLT_SETTINGS = {
  contactOffset: 'speculative_contact_distance',
  positionIterations: 'position_steps',
  velocityIterations: 'velocity_steps',
  sleepThreshold: 'sleep_velocity_threshold',
};

const settingLines = (settings) => Object.entries(JOLT_SETTINGS).filter(([key]) => settings[key] !== undefined)
  .map(([key, name]) => `jolt_physics_3d/simulation/${name}=${settings[key]}\n`).join('');

const projectFile = (backEnd, ticksPerSecond, settings) => `config_version=5
[application]
run/main_scene="res://main.tscn"
[physics]
3d/physics_engine="${backEnd}"
common/physics_ticks_per_second=${ticksPerSecond}
common/physics_jitter_fix=0.0
${backEnd === 'Jolt Physics' ? settingLines(settings) : ''}`;

const mirrored = ([x, y, z]) => [x, y, 0 - z];
const mirroredTurn = ([x, y, ...rest]) => [0 - x, 0 - y, ...rest]; // a spin or a quaternion

const placed = (solid) => ({
  ...solid,
  position: mirrored(solid.position),
  orientation: mirroredTurn(solid.orientation),
  points: solid.points.map(mirrored),
  colliders: solid.colliders?.map(placed),
});

// GodotPhysics ignores mass before a body's first step, so its impulse is divided here.
function packBody(backEnd, body) {
  if (body.kinematic) throw new Error('godot4 and godot4-jolt need dynamic bodies');
  return {
    ...placed(body),
    velocity: mirrored(body.launchVelocity),
    impulse: mirrored(scale(body.impulse, backEnd === 'GodotPhysics3D' ? Math.fround(1 / body.mass) : 1)),
    spin: mirroredTurn(body.spin),
    constantForce: mirrored(body.constantForce),
    launchForce: mirrored(body.launchForce),
    continuous: body.continuous ?? false,
  };
}

// Godot's front faces are clockwise, which the mirror makes of these triangles.
const facesOf = ({ vertices, triangles }) => triangles.flat().map((index) => mirrored(vertices[index]));

function runGroup(backEnd, jobs) {
  const [{ timestep, settings }] = jobs;
  const ticksPerSecond = Math.round(1 / timestep);
  if (Math.abs(ticksPerSecond * timestep - 1) > 1e-4) {
    throw new Error('Godot needs a timestep of 1 / (a whole number)');
  }
  const meshes = [...new Set(jobs.flatMap((job) => job.obstacles.flatMap(({ mesh }) => mesh ?? [])))];
  const packJob = (job) => ({
    steps: job.steps,
    spaceSettings: backEnd === 'GodotPhysics3D' ? settings : {},
    gravity: mirrored(job.gravity),
    bodies: job.bodies.map((body) => packBody(backEnd, body)),
    obstacles: job.obstacles.map((obstacle) => ({ ...placed(obstacle), mesh: meshes.indexOf(obstacle.mesh) })),
  });
  const project = fs.mkdtempSync(scratchFile('godot4-'));
  const write = (name, content) => fs.writeFileSync(path.join(project, name), content);
  write('project.godot', projectFile(backEnd, ticksPerSecond, settings));
  write('main.tscn', SCENE);
  write('run.gd', fs.readFileSync(ownFile('runners/godot4/run.gd')));
  write('jobs.json', JSON.stringify({ meshes: meshes.map(facesOf), jobs: jobs.map(packJob) }));
  const options = [RUNNER, project, '--timeout', '600', '--fixed-fps', String(ticksPerSecond)];
  const output = execFileSync(process.execPath, options, { stdio: 'pipe', maxBuffer: 1 << 28 });
  const lines = output.toString().split('\n').filter((line) => line.startsWith('rows '));
  return decodeBodyRows(jobs, Buffer.concat(lines.map((line) => Buffer.from(line.slice(5), 'base64'))));
}

// Godot reports a matrix, so the quaternion's sign is free; it is kept from jumping.
function mirrorBack(rows) {
  for (let step = 1; step < rows.length; step++) {
    const row = rows[step];
    const turn = mirroredTurn(row.slice(6, 10));
    const jumps = turn.reduce((sum, x, axis) => sum + x * rows[step - 1][6 + axis], 0) < 0;
    rows[step] = [
      ...mirrored(row), ...mirrored(row.slice(3)), ...turn.map((x) => (jumps ? 0 - x : x)),
      ...mirroredTurn(row.slice(10)),
    ];
  }
  return rows;
}

export function runGodot4(backEnd, jobs) {
  if (!fs.existsSync(RUNNER)) throw new Error(`${RUNNER} is missing; see the recorder's README.md`);
  const tracksByJob = new Map();
  const projectOf = (job) => JSON.stringify([job.timestep, job.settings]);
  for (const project of new Set(jobs.map(projectOf))) {
    const group = jobs.filter((job) => projectOf(job) === project);
    runGroup(backEnd, group)
      .forEach((tracks, index) => tracksByJob.set(group[index], tracks.map(mirrorBack)));
  }
  return jobs.map((job) => tracksByJob.get(job));
}
