#!/usr/bin/env node
// A package manager links only a file that exists, and in a checkout dist/ is built after the install.
import '../dist/cli.cjs'
