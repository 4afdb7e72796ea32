packages:
  - packages/*
  - apps/*
  - examples/*
  - bench

# These three let `npm start` and `npm test` set a fresh clone up by themselves, on any system.
verifyDepsBeforeRun: install
shellEmulator: true
allowBuilds:
  esbuild: false
  msgpackr-extract: false
