name: Publish remotes
on:
  push:
    branches: [main]
    paths: ['apps/**']
  workflow_dispatch:
    inputs:
      remote:
        description: The remote's folder under apps/
        type: string
        required: true
      version:
        description: The release's version; by default <package version>-r<run number>
        type: string
permissions:
  contents: read
jobs:
  choose:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    outputs:
      releases: ${{ steps.choose.outputs.releases }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - id: choose
        run: node scripts/github/choose-remotes.js >> "$GITHUB_OUTPUT"
        env:
          EVENT: ${{ github.event_name }}
          BEFORE: ${{ github.event.before }}
          REMOTE: ${{ inputs.remote }}
          VERSION: ${{ inputs.version }}
          RUN_NUMBER: ${{ github.run_number }}

  publish:
    name: ${{ matrix.remote }} ${{ matrix.version }}
    needs: choose
    if: needs.choose.outputs.releases != '[]'
    strategy:
      # One team's failure must not hold back another's release.
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.choose.outputs.releases) }}
    runs-on: ubuntu-latest
    timeout-minutes: 40
    environment: remote-${{ matrix.remote }}
    env:
      REMOTE: ${{ matrix.remote }}
      VERSION: ${{ matrix.version }}
    steps:
      - uses: actions/checkout@v7
        with:
          # For the API's earlier versions and the release's notes.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: npm test -- "$REMOTE"
      - run: npm run api -- --check
      - run: node bin/qmc.js release pack "$REMOTE" --version "$VERSION" --out "$RUNNER_TEMP/release.tgz"
      - name: Publish, without promoting
        run: node bin/qmc.js release publish "$RUNNER_TEMP/release.tgz"
        env:
          QMC_SERVER: ${{ vars.QMC_SERVER }}
          QMC_TOKEN: ${{ secrets.QMC_TOKEN }}
