import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fromCondaForge } from './conda-forge.js';
import { cached, type Report } from './download-cache.js';
import { firstSource } from './first-source.js';
import { programOnPath, runProgram } from './run-program.js';

const KAFKA_VERSION = '4.3.2';
const LOG4J_VERSION = '2.25.3';
const OLDEST_JAVA = 17;
const COPY_GOAL = 'org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies';

const ARTIFACTS = [
  ['org.apache.kafka', 'kafka_2.13', KAFKA_VERSION],
  ['org.apache.logging.log4j', 'log4j-core', LOG4J_VERSION],
  ['org.apache.logging.log4j', 'log4j-slf4j-impl', LOG4J_VERSION],
];

const POM = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>duelog</groupId><artifactId>kafka</artifactId><version>1</version><packaging>pom</packaging>
  <dependencies>${ARTIFACTS.map(
    ([group, artifact, version]) =>
      `<dependency><groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version></dependency>`,
  ).join('')}</dependencies>
</project>`;

const ADVICE =
  `Could not provide Kafka. Put Java ${OLDEST_JAVA} or later and Maven on the PATH, or install micromamba, ` +
  'or set KAFKA_BROKERS to brokers that you run.';

export interface KafkaProgram {
  java: string;
  classPath: string;
}

/** Apache Kafka's own jars from Maven Central, and a Java that runs them. */
export async function provideKafka(report: Report): Promise<KafkaProgram> {
  const java = await firstSource(ADVICE, {
    'Java on the PATH': () => inspectJava(programOnPath('java')),
    'Java from conda-forge': async () => inspectJava(await fromCondaForge('openjdk=21', 'java', report)),
  });

  const install = async (folder: string) => {
    await mkdir(folder);
    await writeFile(join(folder, 'pom.xml'), POM);
    const args = ['-B', '-q', '-f', join(folder, 'pom.xml'), COPY_GOAL, '-DoutputDirectory=libs'];
    const fetchWith = (maven: string) => runProgram(maven, args, { ...process.env, JAVA_HOME: java.home });
    await firstSource(ADVICE, {
      'Maven on the PATH': () => fetchWith(programOnPath('mvn')),
      'Maven from conda-forge': async () => fetchWith(await fromCondaForge('maven=3.9', 'mvn', report)),
    });
  };
  const title = `Apache Kafka ${KAFKA_VERSION}`;
  const folder = await cached({ id: `kafka-${KAFKA_VERSION}`, title, install }, report);
  return { java: java.path, classPath: join(folder, 'libs', '*') };
}

async function inspectJava(path: string) {
  const properties = await runProgram(path, ['-XshowSettings:properties', '-version']);
  const version = /java\.specification\.version = (.+)/.exec(properties)?.[1];
  if (!(Number(version) >= OLDEST_JAVA)) throw new Error(`${path} is version ${version}`);
  return { path, home: /java\.home = (.+)/.exec(properties)?.[1] };
}
