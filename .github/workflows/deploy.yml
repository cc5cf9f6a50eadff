name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    # Pages are static, so an article with a future date appears at the first build on or after it.
    - cron: '17 5 * * *'
  workflow_dispatch:

permissions:
  contents: read

concurrency: ${{ github.workflow }}-${{ github.ref }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 21 }
      - run: npm test -- "$STAGES"
        env:
          # Unset, every stage runs. See docs/deploy.md.
          STAGES: ${{ vars.TEST_STAGES }}

  deploy:
    needs: test
    if: github.ref == 'refs/heads/main' && vars.FIREBASE_PROJECT != ''
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 24, cache: npm }
      - uses: google-github-actions/auth@v2
        with:
          workload_identity_provider: ${{ vars.WORKLOAD_IDENTITY_PROVIDER }}
          service_account: ${{ vars.DEPLOY_SERVICE_ACCOUNT }}
      - run: npm run deploy -- --project "$PROJECT"
        env:
          PROJECT: ${{ vars.FIREBASE_PROJECT }}
