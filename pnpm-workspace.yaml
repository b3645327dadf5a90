packages:
  - apps/*
  - packages/*
  - scripts

# One version of each library that crosses a package boundary.
catalog:
  '@ant-design/icons': ^6.3.4
  '@module-federation/enhanced': ^2.9.7
  '@reduxjs/toolkit': ^2.16.0
  '@types/react': ^19.2.0
  '@types/react-dom': ^19.2.0
  antd: ^6.7.4
  # Later versions ship no prebuilt binary for Node 20, so installing would need a compiler.
  better-sqlite3: ~12.9.0
  dayjs: ^1.11.13
  fastify: ^5.12.10
  js-yaml: ^5.6.2
  kysely: ^0.28.21
  react: ^19.3.1
  react-dom: ^19.3.1
  react-redux: ^9.3.1
  sharp: ^0.35.6
  webpack: ^5.114.2
  zod: ^4.6.7

allowBuilds:
  # Its script only swaps in declarations for TypeScript 3.
  '@alicloud/openapi-core': false
  '@swc/core': false
  '@parcel/watcher': false
  better-sqlite3: true
  core-js: false
  core-js-pure: false
  # Its binary is large and only the smoke workflow needs it.
  cypress: false
  esbuild: false
  unrs-resolver: false

# Only the character maps of pdfjs-dist are used; nothing is drawn.
ignoredOptionalDependencies:
  - '@napi-rs/canvas'
