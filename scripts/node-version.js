// Imported before anything else, and written so that any Node can read it.
if (parseInt(process.versions.node) < 20) {
  console.error(
    `Battleship needs Node 20 or later, and this is Node ${process.versions.node}. ` +
      'Install a newer one from nodejs.org.',
  );
  process.exit(1);
}
