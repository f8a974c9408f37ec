# Builds each system's packages on that system, installs them and runs the self-test.
# Each is signed if the secrets and variables that docs/architecture.md lists are set.
name: Packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-22.04 # a build runs only on this C library or a newer one
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: |
          sudo make system
          sudo sh build_spec/debian.sh xauth xvfb
          python -m pip install -r requirements-build.txt
          python -m build_spec.package linux
          python -m build --wheel
      - name: Try the .deb
        run: |
          sudo apt-get install -y ./dist/*.deb
          xvfb-run -a binquire self-test
      - name: Try the wheel
        working-directory: ${{ runner.temp }}
        run: |
          python -m venv wheel
          wheel/bin/pip install "$GITHUB_WORKSPACE"/dist/*.whl
          xvfb-run -a wheel/bin/binquire self-test
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.whl
          if-no-files-found: error

  windows:
    runs-on: windows-2022
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Get NSIS
        shell: pwsh
        run: |
          choco install nsis --yes --no-progress
          "${env:ProgramFiles(x86)}\NSIS" >> $env:GITHUB_PATH
      - name: Prepare to sign
        if: vars.WINDOWS_KEY_VAULT_URL != ''
        env:
          VAULT: ${{ vars.WINDOWS_KEY_VAULT_URL }}
          CERTIFICATE: ${{ vars.WINDOWS_CERTIFICATE_NAME }}
          TIMESTAMPS: ${{ vars.WINDOWS_TIMESTAMP_URL }}
        run: | # the key never leaves the vault's hardware
          dotnet tool install --global AzureSignTool
          echo "WINDOWS_SIGN_COMMAND=azuresigntool sign -kvm -kvu $VAULT -kvc $CERTIFICATE -fd sha256 -td sha256 -tr $TIMESTAMPS" >>"$GITHUB_ENV"
      - run: python -m pip install -r requirements-build.txt
      - run: python -m build_spec.package windows
        env:
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
      - name: Try the installer
        shell: pwsh
        run: |
          Start-Process (Get-Item dist\*-setup.exe).FullName /S -Wait
          & "$env:LOCALAPPDATA\Programs\Binquire\binquire.exe" self-test
          exit $LASTEXITCODE
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            dist/*-setup.exe
            dist/*.zip
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Prepare to sign
        if: env.MACOS_SIGNING_IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          chain="$RUNNER_TEMP/signing.keychain-db" key=$(uuidgen)
          echo "$CERTIFICATE" | base64 --decode >"$RUNNER_TEMP/signing.p12"
          security create-keychain -p "$key" "$chain"
          security set-keychain-settings "$chain"
          security unlock-keychain -p "$key" "$chain"
          security import "$RUNNER_TEMP/signing.p12" -k "$chain" -P "$PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$key" "$chain"
          security list-keychains -d user -s "$chain"
      - run: |
          python -m pip install -r requirements-build.txt
          python -m build_spec.package macos
      - name: Try the app
        run: dist/macos/Binquire.app/Contents/MacOS/binquire self-test
      - name: Notarise
        if: env.MACOS_SIGNING_IDENTITY != ''
        env:
          ACCOUNT: ${{ secrets.APPLE_ID }}
          PASSWORD: ${{ secrets.APPLE_APP_PASSWORD }}
          TEAM: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          xcrun notarytool submit dist/*.dmg --apple-id "$ACCOUNT" --password "$PASSWORD" --team-id "$TEAM" --wait
          xcrun stapler staple dist/*.dmg
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: dist/*.dmg
          if-no-files-found: error
