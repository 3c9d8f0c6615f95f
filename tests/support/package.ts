import { execFileSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/**
 * Packs the package and unpacks it into `folder`, as npm does, and gives its place. The packages in `beside` are linked
 * from this checkout, since installing them would need the network and minutes of compiling.
 */
export function installPackage(folder, beside) {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const source = mkdtempSync(join(tmpdir(), 'haven-pack-'));
  const installed = join(folder, 'node_modules', manifest.name);
  for (const name of ['CHANGELOG.md', 'bin', 'dist', 'docs', 'openapi', 'scripts', 'src', 'template', 'tsconfig.json'])
    cpSync(name, join(source, name), { recursive: true });
  // The build is done, so the copy needs no `prepare`.
  writeFileSync(join(source, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  execFileSync('npm', ['pack', '--offline', '--silent'], { cwd: source });
  mkdirSync(installed, { recursive: true });
  const tarball = join(source, `${manifest.name}-${manifest.version}.tgz`);
  execFileSync('tar', ['-xzf', tarball, '--strip-components=1', '-C', installed]);
  rmSync(source, { recursive: true });
  for (const name of beside) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(realpathSync(join('node_modules', name)), link);
  }
  return installed;
}
