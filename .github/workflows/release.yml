name: Release

on:
  push:
    tags: ['v*']

concurrency: release

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # The checks install Chromium and the databases from Debian's packages.
    container: node:26-trixie
    steps:
      - uses: actions/checkout@v7
      - run: git config --global --add safe.directory '*'
      - name: The tag is the packages' version
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./packages/core/package.json').version")"
      - run: .ci/run

  publish:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: read
      id-token: write # for provenance
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 26
          registry-url: https://registry.npmjs.org
      - run: npm run release -- --scope "$SCOPE"
        env:
          SCOPE: ${{ vars.NPM_SCOPE || '@game' }}
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
          NPM_CONFIG_PROVENANCE: 'true'
