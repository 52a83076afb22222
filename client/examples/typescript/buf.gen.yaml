version: v2
clean: true
inputs:
  - directory: ../../..
    paths:
      - ../../../proto/croupier/v1
      - ../../../engines/vanguard/proto/croupier
plugins:
  - local: protoc-gen-es
    out: gen
    opt: [target=ts, import_extension=js]
