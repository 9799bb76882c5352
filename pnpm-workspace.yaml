packages:
  - packages/*
  - examples/*
  - test/runners/*

# Jest and Vitest are optional peers of the root; each project names the version it runs.
autoInstallPeers: false
# No dependency needs its install script.
strictDepBuilds: false
# Vitest takes the newest Vite that it supports. This one is for test/runners/vite-6.
overrides:
  vitest@~4.0>vite: ^6.0.0
