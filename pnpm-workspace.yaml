packages:
  - packages/*
  - examples/*
  - test/runners/*

# Jest and Vitest are optional peers of the root; each project names the version it runs.
autoInstallPeers: false
# No dependency needs its install script.
strictDepBuilds: false
