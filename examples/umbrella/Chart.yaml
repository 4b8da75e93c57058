apiVersion: v2
name: models
description: Two pools in one release
version: 0.1.0
dependencies:
  - {name: epp-ha, alias: chat, version: ">=0.2.0", repository: "file://../../charts/epp-ha"}
  - {name: epp-ha, alias: code, version: ">=0.2.0", repository: "file://../../charts/epp-ha"}
