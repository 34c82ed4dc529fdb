name: CI

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:stable # .ci/run is written for Debian; Ubuntu's chromium is a snap
    timeout-minutes: 120
    steps:
      - name: Install what checking out and micromamba need
        run: |
          apt-get update -qq
          apt-get install -qq --no-install-recommends bzip2 ca-certificates curl git python3
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Trust the checkout, which the runner's user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: .ci/run

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Build the zips and the web app
        run: |
          pip install .
          handful bundle handful.zip
          handful bundle handful-six-games.zip --add eights --add hearts --add gofish
          handful web site --add eights --add hearts --add gofish
          cp site/index.html handful.html
      - name: Attach them to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" handful.zip handful-six-games.zip handful.html --clobber
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site

  # docs/web.md says how to turn this on.
  pages:
    if: vars.PUBLISH_PAGES == 'true'
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
