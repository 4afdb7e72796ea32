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

# Installs would otherwise ask about the agent skills that some packages carry.
skills:
  dirs: []

# pnpm takes no release less than a day old, unless it is named here.
minimumReleaseAgeExclude:
  - '@better-auth/core@1.7.33'
  - '@better-auth/drizzle-adapter@1.7.33'
  - '@better-auth/kysely-adapter@1.7.33'
  - '@better-auth/memory-adapter@1.7.33'
  - '@better-auth/mongo-adapter@1.7.33'
  - '@better-auth/prisma-adapter@1.7.33'
  - '@better-auth/telemetry@1.7.33'
  - better-auth@1.7.33
  - better-call@1.4.10
  - zod@4.7.4
