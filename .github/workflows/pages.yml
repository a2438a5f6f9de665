# Linted with actionlint, but never run. docs/web.md has the one setting that it needs.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

env:
  # The About screen shows this address. The default is where the Pages workflow publishes it.
  MOLEHILL_PRIVACY_URL: ${{ vars.MOLEHILL_PRIVACY_URL || format('https://{0}.github.io/{1}/privacy.html', github.repository_owner, github.event.repository.name) }}

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Build the site
        run: |
          rustup default 1.95.0
          make web OUT="$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
