packages:
  - apps/*
  - packages/*
  - scripts

# One version of each library that crosses a package boundary.
catalog:
  '@module-federation/enhanced': ^2.9.7
  '@reduxjs/toolkit': ^2.16.0
  '@types/react': ^19.2.0
  '@types/react-dom': ^19.2.0
  antd: ^6.7.4
  # Later versions ship no prebuilt binary for Node 20, so installing would need a compiler.
  better-sqlite3: ~12.9.0
  dayjs: ^1.11.13
  fastify: ^5.12.10
  kysely: ^0.28.21
  react: ^19.3.1
  react-dom: ^19.3.1
  react-redux: ^9.3.1
  webpack: ^5.114.2
  zod: ^4.6.7

allowBuilds:
  '@swc/core': false
  '@parcel/watcher': false
  better-sqlite3: true
  core-js-pure: false
  esbuild: false
  unrs-resolver: false
