version: "2"
run:
  build-tags: [packaging]
formatters:
  enable: [gofmt]
