name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Check that the tag is the manifest's version
        run: test "$GITHUB_REF_NAME" = "v$(jq -r .version system.json)"
      - run: bash .ci/run
        env:
          BOREAL_GENERATION: both
      - run: npm run release -- "$GITHUB_REPOSITORY"
      - run: gh release create "$GITHUB_REF_NAME" release/boreal.zip release/system.json --notes-file CHANGELOG.md
        env:
          GH_TOKEN: ${{ github.token }}
