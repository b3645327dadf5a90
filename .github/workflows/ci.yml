name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
concurrency:
  group: ci-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: true
jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v7
        with:
          # The API is compared with earlier commits.
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      # For SeaweedFS.
      - uses: mamba-org/setup-micromamba@v3
      - run: bash .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: playwright-node-${{ matrix.node }}
          path: apps/e2e/test-results
          if-no-files-found: ignore

  installs:
    runs-on: ubuntu-latest
    timeout-minutes: 25
    strategy:
      fail-fast: false
      matrix:
        include:
          - { node: 20, npm: 10 }
          - { node: 22, npm: 11 }
          - { node: 24, npm: 12 }
          - { node: 26, npm: 12 }
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
      - run: npm install --global npm@${{ matrix.npm }}
      - run: npm run test:installs

  smoke:
    runs-on: ubuntu-latest
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 20
      - run: npm run build
      - run: npx cypress install
        working-directory: apps/e2e
      - run: bash apps/e2e/smoke/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: cypress
          path: apps/e2e/test-results
          if-no-files-found: ignore

  image:
    runs-on: ubuntu-latest
    timeout-minutes: 25
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Build the image, and wait until it is healthy
        run: docker compose -f docker/compose.yaml up --build --wait
      - run: curl --fail --silent --show-error --output /dev/null http://127.0.0.1:8080/login
      - name: It does not run as root
        run: docker compose -f docker/compose.yaml exec -T qmc sh -c 'test "$(id -u)" != 0'
      - if: failure()
        run: docker compose -f docker/compose.yaml logs

  workflows:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: docker://rhysd/actionlint:1.7.12
        with:
          args: -color
