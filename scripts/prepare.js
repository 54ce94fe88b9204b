// Installs and builds whatever is missing or out of date, and does nothing when all is current.
// It writes only to standard error, because `npm pack` and `npm start` own standard output.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const inRoot = (...parts) => path.join(root, ...parts);
const readJson = (...parts) => JSON.parse(fs.readFileSync(inRoot(...parts), 'utf8'));

const STAMP = inRoot('.build', 'stamp');
const BUILD_INPUTS = /^(package(-lock)?\.json|tsconfig.*\.json|vite.*\.ts)$/;
const BUILD_STEPS = [
  ['vite/bin/vite.js', 'build'],
  ['vite/bin/vite.js', 'build', '--mode', 'library'],
  ['vite/bin/vite.js', 'build', '--config', 'vite.web.config.ts'],
  ['typescript/bin/tsc', '-p', 'tsconfig.types.json'],
];

function run(command, args, options) {
  const { status } = spawnSync(command, args, { cwd: root, stdio: ['ignore', 2, 2], ...options });
  if (status === 0) return;
  console.error(`Demine could not be prepared: "${[command, ...args].join(' ')}" failed.`);
  process.exit(1);
}

function isInstalled() {
  const { packages } = readJson('package-lock.json');
  return Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    return (
      fs.existsSync(inRoot(folder, 'package.json')) &&
      readJson(folder, 'package.json').version === packages[folder].version
    );
  });
}

function install() {
  console.error('Installing dependencies...');
  // Spelled out, because under `npm install -g` or `npm pack --dry-run` npm's own settings are inherited.
  const args = [
    'ci',
    '--global=false',
    '--location=project',
    '--include=dev',
    '--ignore-scripts',
    '--dry-run=false',
    '--no-audit',
    '--no-fund',
  ];
  const npm = process.env.npm_execpath;
  // On Windows `npm` is a batch file, which only a shell can start.
  if (npm?.endsWith('npm-cli.js')) run(process.execPath, [npm, ...args, `--prefix=${root}`]);
  else run('npm', args, { shell: process.platform === 'win32' });
}

function fingerprintOfSource() {
  const sources = fs.readdirSync(inRoot('src'), { recursive: true }).map((file) => path.join('src', file));
  const hash = createHash('sha256');
  for (const file of [...sources, ...fs.readdirSync(root).filter((name) => BUILD_INPUTS.test(name))].sort()) {
    if (fs.statSync(inRoot(file)).isFile()) hash.update(file).update(fs.readFileSync(inRoot(file)));
  }
  return hash.digest('hex');
}

function isBuilt(fingerprint) {
  return (
    fs.existsSync(inRoot('dist', 'cli.js')) &&
    fs.existsSync(STAMP) &&
    fs.readFileSync(STAMP, 'utf8') === fingerprint
  );
}

function build(fingerprint) {
  console.error('Building Demine...');
  fs.rmSync(STAMP, { force: true });
  // A test runner's NODE_ENV would otherwise give a development build.
  const env = { ...process.env, NODE_ENV: 'production' };
  for (const [tool, ...args] of BUILD_STEPS)
    run(process.execPath, [inRoot('node_modules', tool), ...args], { env });
  fs.chmodSync(inRoot('dist', 'cli.js'), 0o755);
  const manPage = fs.openSync(inRoot('dist', 'demine.6'), 'w');
  run(process.execPath, [inRoot('dist', 'cli.js'), 'manual', '--lang', 'en'], {
    stdio: ['ignore', manPage, 2],
  });
  fs.closeSync(manPage);
  fs.mkdirSync(path.dirname(STAMP), { recursive: true });
  fs.writeFileSync(STAMP, fingerprint);
}

/**
 * During `npm install -g git+URL`, npm 11 links the global package folder to its temporary clone, unpacks
 * into the link, and then deletes the clone. An empty real folder in the link's place receives the package.
 */
function replaceLinkToTemporaryClone() {
  const { npm_config_global: isGlobal, npm_config_global_prefix: prefix } = process.env;
  if (isGlobal !== 'true' || !prefix || !path.basename(root).startsWith('git-clone')) return;
  const folder = path.join(
    prefix,
    process.platform === 'win32' ? '' : 'lib',
    'node_modules',
    readJson('package.json').name,
  );
  if (!fs.existsSync(folder) || !fs.lstatSync(folder).isSymbolicLink()) return;
  if (fs.realpathSync(folder) !== fs.realpathSync(root)) return;
  fs.unlinkSync(folder);
  fs.mkdirSync(folder);
}

if (!isInstalled()) install();
const fingerprint = fingerprintOfSource();
if (process.argv.includes('--force') || !isBuilt(fingerprint)) build(fingerprint);
replaceLinkToTemporaryClone();
