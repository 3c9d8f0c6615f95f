import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { vi } from 'vitest';
import { findProgram } from '../../scripts/programs';
import { scratchFolder } from './environment';
import { freePort } from './ports';

/** Debian ships rsyslog's TLS driver as a package of its own. */
const hasTlsDriver = () =>
  ['/usr/lib', '/usr/lib64', ...readdirSync('/usr/lib').map((name) => `/usr/lib/${name}`)].some((folder) =>
    existsSync(`${folder}/rsyslog/lmnsd_ossl.so`),
  );

export const hasRsyslog = Boolean(findProgram('rsyslogd') && findProgram('openssl') && hasTlsDriver());

/** A self-signed certificate for one loopback address, as `<name>.pem` and `<name>.key`. */
export function makeCertificate(folder, name, address = '127.0.0.1') {
  const [cert, key] = [join(folder, `${name}.pem`), join(folder, `${name}.key`)];
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${name} -addext subjectAltName=IP:${address}`;
  execFileSync(findProgram('openssl'), [...request.split(' '), '-out', cert, '-keyout', key], { stdio: 'ignore' });
  return { cert, key };
}

const PROPERTIES = ['inputname', 'protocol-version', 'pri-text', 'app-name', 'msgid', 'msg'];

const configOf = (folder, ports, { cert, key }) => `
global(workDirectory="${folder}" parser.escapeControlCharactersOnReceive="off" defaultNetstreamDriverCAFile="${cert}"
  defaultNetstreamDriverCertFile="${cert}" defaultNetstreamDriverKeyFile="${key}")
module(load="imudp")
module(load="imptcp")
module(load="imtcp" streamDriver.name="ossl" streamDriver.mode="1" streamDriver.authMode="anon")
module(load="mmpstrucdata")
input(type="imudp" address="127.0.0.1" port="${ports.udp}" name="udp" ruleset="parsed")
input(type="imptcp" address="127.0.0.1" port="${ports.tcp}" name="tcp" ruleset="parsed")
input(type="imtcp" address="127.0.0.1" port="${ports.tls}" name="tls" ruleset="parsed")
template(name="json" type="list") {
  constant(value="{")
  ${PROPERTIES.map((name) => `property(name="${name}" format="jsonf") constant(value=",")`).join('\n')}
  constant(value="\\"at\\":\\"") property(name="timereported" dateFormat="rfc3339")
  constant(value="\\",\\"data\\":[") property(name="$!rfc5424-sd") constant(value="]}\\n")
}
ruleset(name="parsed") {
  action(type="mmpstrucdata" sd_name.lowercase="off")
  action(type="omfile" file="${folder}/messages" template="json")
}
`;

const accepts = (port) => {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect').finally(() => socket.destroy());
};

/** A real rsyslogd on loopback, which takes all three protocols and writes down how it parsed each message. */
export async function startRsyslog() {
  const folder = scratchFolder();
  const ports = { udp: await freePort(), tcp: await freePort(), tls: await freePort() };
  const certificate = makeCertificate(folder, 'collector');
  const [config, file] = [join(folder, 'rsyslog.conf'), join(folder, 'messages')];
  writeFileSync(config, configOf(folder, ports, certificate));
  let child;
  const collector = {
    ports,
    file,
    certificate: certificate.cert,
    async resume() {
      child = spawn(findProgram('rsyslogd'), ['-n', '-f', config, '-i', join(folder, 'pid')], { stdio: 'ignore' });
      await vi.waitFor(() => Promise.all([accepts(ports.tcp), accepts(ports.tls)]), 20_000);
    },
    async halt() {
      if (child.kill()) await once(child, 'exit');
    },
    received: (protocol) =>
      (existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [])
        .map((line) => JSON.parse(line))
        .filter(({ inputname }) => inputname === protocol)
        .map(({ data, ...message }) => ({ ...message, data: data[0]?.['haven@32473'] })),
    async stop() {
      await collector.halt();
      rmSync(folder, { recursive: true });
    },
  };
  await collector.resume();
  return collector;
}
