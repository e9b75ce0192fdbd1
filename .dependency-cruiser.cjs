const tests = '\\.test\\.ts$|/fixtures/'
const forbid = (name, from, to) => ({ name, severity: 'error', from, to })

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid(
      'shared-is-pure',
      { path: '^src/shared', pathNot: tests },
      { path: '^src/(main|renderer)|node_modules/(electron|svelte)/' },
    ),
    forbid(
      'no-node-outside-main',
      { path: '^src/(shared|renderer)', pathNot: tests },
      { dependencyTypes: ['core'] },
    ),
    forbid('main-not-renderer', { path: '^src/main' }, { path: '^src/renderer' }),
    forbid('renderer-not-main', { path: '^src/renderer' }, { path: '^src/main' }),
    forbid(
      'electron-only-in-shell',
      { path: '^src', pathNot: '^src/main/(shell/|index\\.ts|preload\\.ts)' },
      { path: 'node_modules/electron/' },
    ),
    forbid('ui-knows-no-game', { path: '^src/renderer/ui' }, { path: '^src/(shared|renderer/(?!ui))' }),
    forbid(
      'views-take-props',
      { path: '^src/renderer/views' },
      { path: '^src/renderer/(state|features|app)' },
    ),
    forbid(
      'state-knows-no-feature',
      { path: '^src/renderer/state' },
      { path: '^src/renderer/(features|app)' },
    ),
    forbid(
      'features-stand-alone',
      { path: '^src/renderer/features/([^/]+)/' },
      { path: '^src/renderer/(features|app)/', pathNot: '^src/renderer/features/($1|common)/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
  },
}
