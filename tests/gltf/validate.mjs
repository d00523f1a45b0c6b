// Gives each file to the Khronos validator, and fails on any error or warning.
import fs from 'node:fs';
import validator from 'gltf-validator';

for (const file of process.argv.slice(2)) {
  const { issues, info } = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)));
  const faults = issues.messages.filter((message) => message.severity < 2);
  for (const { pointer, message } of faults) console.error(`${file}: ${pointer}: ${message}`);
  if (faults.length > 0 || info.animationCount !== 1) process.exitCode = 1;
}
if (!process.exitCode) console.log(`${process.argv.length - 2} glTF files are valid.`);
