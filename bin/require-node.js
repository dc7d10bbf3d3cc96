// Node 21 and 22.0 to 22.11 are later than 20.19, and yet cannot require an ES module.
const [major, minor] = process.versions.node.split('.').map(Number);
const canRequireModules = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);

if (!canRequireModules) {
  console.error(
    `Duelog needs Node 22.12 or later, or Node 20 from 20.19 on. This is ${process.versions.node}.`,
  );
  process.exit(1);
}
