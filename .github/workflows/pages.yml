# Publishes the site. In the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

# A deployment that has begun is left to finish.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/rutter
            ~/.cache/trunk
            ~/.cargo/registry
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', '.ci/tools.sh') }}
          restore-keys: tools-${{ runner.os }}-
      - run: rustup update stable && rustup default stable
      # Unlike `build`, this refuses a stale Cargo.lock or stale licence notices.
      - run: ./run package
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
