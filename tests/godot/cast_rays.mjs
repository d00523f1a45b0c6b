// Casts random rays at a project's level in the real engine, and prints a *.collision.json file of the level with
// the rays as its "probes". The engine sees a copy of the project that has no scripts, pictures or sounds.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const USAGE = 'usage: node cast_rays.mjs PROJECT_DIR LEVEL_WITHIN_IT [RAYS [3D_PHYSICS_ENGINE]]';
const COPIED = /\.(tscn|tres|scn|res|meshlib|shape|glb|gltf|bin|(glb|gltf)\.import)$/;
const PHYSICAL = /PackedScene|Shape|PhysicsMaterial|Mesh|TileSet|Curve/;
const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

// The engine has neither the editor's table of uids nor a file system that ignores case, and it crashes on a file
// that is missing.
function stripped(text, files, byUid) {
  const dropped = new Set();
  const withTruePath = (heading) => {
    const attribute = (key) => new RegExp(` ${key}="(.*?)"`).exec(heading)?.[1];
    const [type, name, id] = [attribute('type'), attribute('path').replace('res://', ''), attribute('id')];
    const found = byUid.get(attribute('uid')) ?? files.find((each) => each.toLowerCase() === name.toLowerCase());
    const standIn = { PackedScene: 'arcwright_missing.tscn', Texture2D: 'arcwright_blank.tres' }[type];
    const kept = PHYSICAL.test(type) && files.includes(found) ? found : standIn;
    if (!kept) dropped.add(id);
    return kept ? `[ext_resource type="${type}" path="res://${kept}" id="${id}"]` : '';
  };
  return text.replace(/^\[ext_resource .*$/gm, withTruePath).replace(/^script = .*$/gm, '')
    .replace(/ExtResource\("(.*?)"\)/g, (reference, id) => (dropped.has(id) ? 'null' : reference));
}

function copyProject(project, copy) {
  const files = fs.readdirSync(project, { recursive: true }).filter((name) => COPIED.test(name) && name[0] !== '.');
  const read = (name) => fs.readFileSync(path.join(project, name));
  const byUid = new Map();
  for (const name of files.filter((each) => /\.(tscn|tres|import)$/.test(each))) {
    const uid = /^(?:\[gd_.* )?uid="(.*?)"/m.exec(read(name).subarray(0, 500))?.[1];
    if (uid) byUid.set(uid, name.replace(/\.import$/, ''));
  }
  for (const name of files) {
    const target = path.join(copy, name.replace(/\.import$/, '.options'));
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, /\.(tscn|tres)$/.test(name) ? stripped(read(name).toString(), files, byUid) : read(name));
  }
}

function castRays(project, level, rays, engine, copy) {
  const write = (name, text) => fs.writeFileSync(path.join(copy, name), text);
  copyProject(project, copy);
  const settings = fs.readFileSync(path.join(project, 'project.godot'), 'utf8');
  engine ??= /^3d\/physics_engine="Jolt/m.test(settings) ? 'Jolt Physics' : 'GodotPhysics3D';
  write('project.godot', 'config_version=5\n[application]\nrun/main_scene="res://arcwright_rays.tscn"\n' +
    `[physics]\n3d/physics_engine="${engine}"\n`);
  write('arcwright_rays.tscn', '[gd_scene format=3]\n[ext_resource type="Script" path="res://rays.gd" id="1"]\n' +
    '[node name="Rays" type="Node"]\nscript = ExtResource("1")\n');
  write('arcwright_missing.tscn', '[gd_scene format=3]\n[node name="Missing" type="Node3D"]\n');
  write('arcwright_blank.tres',
    '[gd_resource type="PlaceholderTexture2D" format=3]\n[resource]\nsize = Vector2(4096, 4096)\n');
  write('job.json', JSON.stringify({ level: `res://${level}`, rays: Number(rays) }));
  write('rays.gd', fs.readFileSync(beside('rays.gd')));
  write('arcwright_level_exporter.gd',
    fs.readFileSync(beside('../../resources/editor_scripts/godot4/arcwright_level_exporter.gd')));
  const run = spawnSync('node', [beside('run.mjs'), copy, '--timeout', '120'], { encoding: 'utf8', maxBuffer: 1e9 });
  const result = /^result (.*)$/m.exec(run.stdout)?.[1];
  if (!result) throw new Error(run.stdout + run.stderr);
  return result;
}

const [project, level, rays = 500, engine] = process.argv.slice(2);
if (!level) throw new Error(USAGE);
const copy = fs.mkdtempSync(path.join(os.tmpdir(), 'arcwright-rays-'));
try {
  console.log(castRays(project, level, rays, engine, copy));
} finally {
  fs.rmSync(copy, { recursive: true });
}
