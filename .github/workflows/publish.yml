name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: ./dev build dist/tresteg
      - name: Add the site as a zip, for schools with a host of their own
        run: cd dist && zip -qr tresteg-site.zip tresteg && mv tresteg-site.zip tresteg/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/tresteg
      - id: deploy
        uses: actions/deploy-pages@v4
